package io.fleetwatch.fleet;

import io.fleetwatch.model.Cause;
import io.fleetwatch.model.CauseGroup;
import io.fleetwatch.model.CauseList;
import io.fleetwatch.model.ClusterKey;
import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Health;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Gathers clusters whose first causes have one signature. */
final class CauseGroups {
  private static final Comparator<CauseGroup> MOST_SHARED_FIRST =
      Comparator.comparing(CauseGroup::count, Comparator.reverseOrder())
          .thenComparing(CauseGroup::health, Comparator.reverseOrder())
          .thenComparing(CauseGroup::firstSeen)
          .thenComparing(CauseGroup::signature);

  private final List<ClusterKey> clusters = new ArrayList<>();
  private final Map<String, String> common;
  private final Map<String, String> commonLabels;
  private Health worst;
  private Cause oldest;

  private CauseGroups(ClusterStatus first, Cause cause) {
    common = new TreeMap<>(traits(first));
    commonLabels = new TreeMap<>(first.labels());
    worst = first.health();
    oldest = cause;
  }

  static CauseList of(List<ClusterStatus> sorted) {
    Map<String, CauseGroups> groups = new HashMap<>();
    for (ClusterStatus cluster : sorted) {
      Cause cause = cluster.cause();
      if (cause != null) {
        groups
            .computeIfAbsent(cause.signature(), signature -> new CauseGroups(cluster, cause))
            .add(cluster, cause);
      }
    }
    return new CauseList(
        groups.values().stream().map(CauseGroups::group).sorted(MOST_SHARED_FIRST).toList());
  }

  private void add(ClusterStatus cluster, Cause cause) {
    clusters.add(cluster.key());
    keepShared(common, traits(cluster));
    keepShared(commonLabels, cluster.labels());
    worst = worst.atLeast(cluster.health()) ? worst : cluster.health();
    oldest = cause.since().isBefore(oldest.since()) ? cause : oldest;
  }

  private static void keepShared(Map<String, String> shared, Map<String, String> with) {
    shared.entrySet().removeIf(entry -> !entry.getValue().equals(with.get(entry.getKey())));
  }

  private static Map<String, String> traits(ClusterStatus cluster) {
    Map<String, String> traits = new HashMap<>();
    traits.put("managementCluster", cluster.managementCluster());
    traits.put("namespace", cluster.namespace());
    traits.put("provider", cluster.provider());
    traits.put("version", Objects.requireNonNullElse(cluster.version(), ""));
    traits.values().removeIf(String::isEmpty);
    return traits;
  }

  private CauseGroup group() {
    return new CauseGroup(
        oldest.signature(),
        oldest.code(),
        worst,
        clusters.size(),
        oldest.since(),
        oldest,
        common,
        commonLabels,
        clusters);
  }
}
