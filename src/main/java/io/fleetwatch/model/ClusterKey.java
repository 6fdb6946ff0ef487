package io.fleetwatch.model;

import java.util.Comparator;

/** The address of a cluster within the fleet. */
public record ClusterKey(String managementCluster, String namespace, String name)
    implements Comparable<ClusterKey> {
  private static final Comparator<ClusterKey> ORDER =
      Comparator.comparing(ClusterKey::managementCluster)
          .thenComparing(ClusterKey::namespace)
          .thenComparing(ClusterKey::name);

  @Override
  public int compareTo(ClusterKey other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return managementCluster + "/" + namespace + "/" + name;
  }
}
