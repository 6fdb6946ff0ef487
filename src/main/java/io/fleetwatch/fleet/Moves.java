package io.fleetwatch.fleet;

import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * {@code clusterctl move} pauses a cluster, copies it object by object, and deletes the original.
 */
final class Moves {
  private Moves() {}

  /** Takes the clusters of this namespace and name, one for each server. */
  static boolean isUnderWay(ClusterReport report, Collection<ClusterReport> namesakes) {
    return pausedInSight(report)
        && namesakes.stream().anyMatch(other -> pausedInSight(other) && copies(report, other));
  }

  private static boolean pausedInSight(ClusterReport report) {
    return report.status().paused() && !report.status().stale();
  }

  /** Machines have random names, so unrelated clusters of one name have none in common. */
  private static boolean copies(ClusterReport one, ClusterReport other) {
    Set<Ref> ours = machines(one);
    Set<Ref> theirs = machines(other);
    return !one.key().equals(other.key())
        && one.status().provider().equals(other.status().provider())
        && (ours.isEmpty() || theirs.isEmpty() || !Collections.disjoint(ours, theirs));
  }

  private static Set<Ref> machines(ClusterReport report) {
    return report.objects().stream()
        .map(Resource::ref)
        .filter(ref -> ref.kind().equals(Kind.MACHINE))
        .collect(Collectors.toSet());
  }
}
