package io.fleetwatch.server.auth;

import io.vertx.ext.web.RoutingContext;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Whom a credential stands for.
 *
 * @param session set when the credential is a cookie
 * @param valid asked again for as long as a stream stays open
 */
record Identity(
    Via via, String name, Set<String> groups, @Nullable String session, BooleanSupplier valid) {
  enum Via {
    /** The token of whoever started the server. */
    OPERATOR,
    TOKEN,
    OIDC,
    PROXY
  }

  static Identity of(RoutingContext context) {
    Identity identity = context.get(Identity.class.getName());
    if (identity == null) {
      throw Refusals.unknown();
    }
    return identity;
  }

  void attachTo(RoutingContext context) {
    context.put(Identity.class.getName(), this);
  }

  Identity inSession(String id, BooleanSupplier live) {
    return new Identity(via, name, groups, id, () -> valid.getAsBoolean() && live.getAsBoolean());
  }
}
