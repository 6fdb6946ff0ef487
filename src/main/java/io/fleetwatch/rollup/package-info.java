/** Judges one cluster from its objects and the time. No I/O, no clock, no logging. */
@NullMarked
package io.fleetwatch.rollup;

import org.jspecify.annotations.NullMarked;
