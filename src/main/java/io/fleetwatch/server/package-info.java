/** The fleet over HTTP: the API, the event stream, metrics and the board's files. */
@NullMarked
package io.fleetwatch.server;

import org.jspecify.annotations.NullMarked;
