package io.fleetwatch.model;

import org.jspecify.annotations.Nullable;

/** The address of an object within one management cluster. */
public record Ref(Kind kind, String namespace, String name) implements Comparable<Ref> {
  @Override
  public int compareTo(Ref other) {
    int order = name.compareTo(other.name);
    order = order != 0 ? order : namespace.compareTo(other.namespace);
    order = order != 0 ? order : kind.name().compareTo(other.kind.name());
    return order != 0 ? order : kind.group().compareTo(other.kind.group());
  }

  // Written out for the same reason as Kind's: this is the key of every lookup.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Ref that
            && name.equals(that.name)
            && namespace.equals(that.namespace)
            && kind.equals(that.kind));
  }

  @Override
  public int hashCode() {
    return (name.hashCode() * 31 + kind.hashCode()) * 1_000_003 + namespace.hashCode();
  }

  @Override
  public String toString() {
    return kind.name() + "/" + name;
  }
}
