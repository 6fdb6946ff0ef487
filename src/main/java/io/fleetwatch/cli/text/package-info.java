/**
 * Answers as tables and trees. All text reaches the terminal as a {@code Line}, which keeps it
 * inert.
 */
@NullMarked
package io.fleetwatch.cli.text;

import org.jspecify.annotations.NullMarked;
