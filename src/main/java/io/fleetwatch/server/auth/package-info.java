/** Who may come in, and how much of the fleet each may see. */
@NullMarked
package io.fleetwatch.server.auth;

import org.jspecify.annotations.NullMarked;
