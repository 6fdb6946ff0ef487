package io.fleetwatch.model;

import java.util.List;

/**
 * All that is known of one cluster.
 *
 * @param causes ranked; the first is the cause in {@code status}
 * @param objects what it was made from, which is what an export holds; one that is shared repeats
 */
public record ClusterReport(
    ClusterStatus status, List<Cause> causes, Node tree, List<Resource> objects) {
  public ClusterKey key() {
    return status.key();
  }
}
