package io.fleetwatch.model;

/** How many machines or control plane pods are asked for, ready, and on the current spec. */
public record Replicas(int desired, int ready, int upToDate) {
  public static final Replicas NONE = new Replicas(0, 0, 0);

  public Replicas plus(Replicas other) {
    return new Replicas(desired + other.desired, ready + other.ready, upToDate + other.upToDate);
  }
}
