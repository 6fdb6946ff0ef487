package io.fleetwatch.model;

import java.util.List;

/** The answer of {@code status} and {@code /api/v1/clusters}. */
public record ClusterList(
    List<ClusterStatus> clusters, List<ManagementCluster> managementClusters) {}
