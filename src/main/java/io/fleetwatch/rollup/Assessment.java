package io.fleetwatch.rollup;

import io.fleetwatch.model.ClusterReport;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What the rollup makes of a cluster. */
public sealed interface Assessment {
  /**
   * With the same objects, the report holds until {@code recheckAt}, or for ever if that is null.
   */
  record Judged(ClusterReport report, @Nullable Instant recheckAt) implements Assessment {}

  /** A kind that it needs has not synced yet. The index touches the cluster when that changes. */
  record Pending() implements Assessment {}

  /** There is no such Cluster. */
  record Gone() implements Assessment {}
}
