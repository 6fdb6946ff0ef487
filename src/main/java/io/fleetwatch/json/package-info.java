/** The model's answers as JSON, both ways, for the API, the stream and the command line. */
@NullMarked
package io.fleetwatch.json;

import org.jspecify.annotations.NullMarked;
