package io.fleetwatch.fleet;

import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one source has to tell at a time.
 *
 * @param identity that of its API server, where known
 * @param standing null unless it changed; it holds once the clusters have been applied
 */
record Batch(
    List<ClusterReport> changed,
    List<Ref> removed,
    @Nullable String identity,
    @Nullable Standing standing) {

  /** How a source is shown, and what its published clusters were judged by. */
  record Standing(ManagementCluster source, Sight sight, List<Resource> orphans) {}
}
