package io.fleetwatch.model;

/** The address of a cluster within the fleet. */
public record ClusterKey(String managementCluster, String namespace, String name)
    implements Comparable<ClusterKey> {
  @Override
  public int compareTo(ClusterKey other) {
    int order = managementCluster.compareTo(other.managementCluster);
    order = order != 0 ? order : namespace.compareTo(other.namespace);
    return order != 0 ? order : name.compareTo(other.name);
  }

  @Override
  public String toString() {
    return managementCluster + "/" + namespace + "/" + name;
  }
}
