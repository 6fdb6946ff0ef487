/** Where objects come from, and how they become slim records. */
@NullMarked
package io.fleetwatch.source;

import org.jspecify.annotations.NullMarked;
