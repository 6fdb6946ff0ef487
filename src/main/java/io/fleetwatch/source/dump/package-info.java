/** Reads saved objects, from a file, a folder or a pipe, as one management cluster. */
@NullMarked
package io.fleetwatch.source.dump;

import org.jspecify.annotations.NullMarked;
