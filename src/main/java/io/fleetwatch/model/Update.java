package io.fleetwatch.model;

import java.util.List;

/** A change to the fleet, on its way from a management cluster's verticle to the fleet view. */
public sealed interface Update {
  /** The status, the causes or the tree changed; not always all three. */
  record ClusterChanged(ClusterReport report) implements Update {}

  record ClusterRemoved(ClusterKey key) implements Update {}

  record ManagementClusterChanged(ManagementCluster managementCluster) implements Update {}

  /** The objects that name a Cluster that is not there. */
  record OrphansChanged(String managementCluster, List<Resource> objects) implements Update {}

  record ManagementClusterRemoved(String name) implements Update {}
}
