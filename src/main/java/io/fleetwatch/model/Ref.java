package io.fleetwatch.model;

import java.util.Comparator;

/** The address of an object within one management cluster. */
public record Ref(Kind kind, String namespace, String name) implements Comparable<Ref> {
  private static final Comparator<Ref> ORDER =
      Comparator.comparing(Ref::name)
          .thenComparing(Ref::namespace)
          .thenComparing(ref -> ref.kind.name())
          .thenComparing(ref -> ref.kind.group());

  @Override
  public int compareTo(Ref other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return kind.name() + "/" + name;
  }
}
