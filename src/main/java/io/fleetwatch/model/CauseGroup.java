package io.fleetwatch.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Clusters that share a cause.
 *
 * @param health the worst among them
 * @param example the oldest of their causes
 * @param common what all of them have in common: managementCluster, namespace, provider, version
 * @param commonLabels the labels that all of them carry
 */
public record CauseGroup(
    String signature,
    String code,
    Health health,
    int count,
    Instant firstSeen,
    Cause example,
    Map<String, String> common,
    Map<String, String> commonLabels,
    List<ClusterKey> clusters) {}
