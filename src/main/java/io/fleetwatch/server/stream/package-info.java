/**
 * The event stream. One journal of changes serves all subscribers, each of which is little more
 * than a position in it.
 */
@NullMarked
package io.fleetwatch.server.stream;

import org.jspecify.annotations.NullMarked;
