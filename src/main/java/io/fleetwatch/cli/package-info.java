/** The commands, and the wiring of all other packages by hand. */
@NullMarked
package io.fleetwatch.cli;

import org.jspecify.annotations.NullMarked;
