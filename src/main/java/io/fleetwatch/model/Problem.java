package io.fleetwatch.model;

import org.jspecify.annotations.Nullable;

/**
 * Something that keeps fleetwatch from seeing all of a management cluster.
 *
 * @param code one word for tools, such as {@code Forbidden}
 * @param message the thing, what was seen and the way out; never a credential
 * @param kind the kind that it is confined to, as {@code Machine.cluster.x-k8s.io}
 * @param namespace set whenever the message names anything within a namespace
 */
public record Problem(
    String code, String message, @Nullable String kind, @Nullable String namespace) {
  public static Problem of(String code, String message) {
    return new Problem(code, message, null, null);
  }
}
