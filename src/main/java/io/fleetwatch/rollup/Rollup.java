package io.fleetwatch.rollup;

import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.Impact;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Node;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Replicas;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Rollout;
import java.time.Instant;
import java.util.List;

/** Judges clusters. Equal objects and time give an equal report, in whatever order they came. */
public final class Rollup {
  public Rollup(Catalog catalog, Patience patience) {}

  /**
   * Also tells the index what it looked for, so call it for each cluster that the index touches.
   */
  public Assessment assess(
      String managementCluster, String kubectlContext, Ref cluster, Index index, Instant now) {
    Resource object = index.get(cluster);
    if (object == null) {
      return new Assessment.Gone();
    }
    Node tree =
        new Node(
            "Cluster",
            Kind.CORE_GROUP,
            cluster.namespace(),
            cluster.name(),
            Health.UNKNOWN,
            null,
            null,
            null,
            null,
            null,
            null,
            object.conditions(),
            List.of());
    ClusterStatus status =
        new ClusterStatus(
            managementCluster,
            cluster.namespace(),
            cluster.name(),
            object.labels(),
            Health.UNKNOWN,
            Instant.EPOCH,
            false,
            false,
            false,
            false,
            false,
            null,
            false,
            "none",
            null,
            List.of(),
            Rollout.DONE,
            Impact.NONE,
            Replicas.NONE,
            Replicas.NONE,
            null);
    return new Assessment.Judged(new ClusterReport(status, List.of(), tree, List.of(object)), null);
  }
}
