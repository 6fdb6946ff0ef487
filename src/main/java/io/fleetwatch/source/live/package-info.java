/** Follows a live API server: discovery, list and watch, and what can be seen when they fail. */
@NullMarked
package io.fleetwatch.source.live;

import org.jspecify.annotations.NullMarked;
