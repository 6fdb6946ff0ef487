/** The whole fleet, kept current: sources in, updates out, and the view that answers from them. */
@NullMarked
package io.fleetwatch.fleet;

import org.jspecify.annotations.NullMarked;
