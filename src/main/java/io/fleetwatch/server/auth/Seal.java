package io.fleetwatch.server.auth;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.auth.JWTOptions;
import io.vertx.ext.auth.PubSecKeyOptions;
import io.vertx.ext.auth.authentication.TokenCredentials;
import io.vertx.ext.auth.jwt.JWTAuth;
import io.vertx.ext.auth.jwt.JWTAuthOptions;

/**
 * Signs claims that a browser keeps for us, so that every replica with the secret believes them.
 */
final class Seal {
  private final JWTAuth jwt;

  /** What is sealed for one purpose opens for no other. */
  Seal(Vertx vertx, String purpose, String secret) {
    PubSecKeyOptions key =
        new PubSecKeyOptions()
            .setAlgorithm("HS256")
            .setBuffer(Secrets.digest("fleetwatch " + purpose + " " + secret));
    // Cookies judges expiry, by the clock that also ends streams.
    JWTOptions options = new JWTOptions().setIgnoreExpiration(true).setNoTimestamp(true);
    jwt = JWTAuth.create(vertx, new JWTAuthOptions().addPubSecKey(key).setJWTOptions(options));
  }

  String close(JsonObject claims) {
    return jwt.generateToken(claims);
  }

  Future<JsonObject> open(String sealed) {
    return jwt.authenticate(new TokenCredentials(sealed))
        .map(user -> user.attributes().getJsonObject("accessToken"));
  }
}
