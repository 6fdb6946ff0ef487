package io.fleetwatch.model;

/** A change to the fleet, on its way from a management cluster's verticle to the fleet view. */
public sealed interface Update {
  /** The status, the causes or the tree changed; not always all three. */
  record ClusterChanged(ClusterReport report) implements Update {}

  record ClusterRemoved(ClusterKey key) implements Update {}

  record ManagementClusterChanged(ManagementCluster managementCluster) implements Update {}

  record ManagementClusterRemoved(String name) implements Update {}
}
