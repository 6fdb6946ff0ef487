package io.fleetwatch.fleet;

import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Sight;
import io.fleetwatch.model.SourceState;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One source as the fleet knows it: all that it has published, and the part of it that is shown.
 */
final class Route {
  /** A route that joins later never takes the clusters, and so their names, from a sound one. */
  static final Comparator<Route> BEST_FIRST =
      Comparator.<Route, Boolean>comparing(route -> route.source.state() != SourceState.LIVE)
          .thenComparing(route -> !Ledger.inSight(route.source.state()))
          .thenComparingLong(route -> route.generation)
          .thenComparing(Route::name);

  final Map<Ref, ClusterReport> published = new HashMap<>();
  final Map<Ref, ClusterReport> shown = new HashMap<>();
  private final long generation;
  private ManagementCluster source;
  private Sight sight = Sight.SYNCING;
  private List<Resource> orphans = List.of();

  /** The last one known, as a source that is down has none. */
  private @Nullable String identity;

  Route(ManagementCluster source, long generation) {
    this.source = source;
    this.generation = generation;
  }

  String name() {
    return source.name();
  }

  ManagementCluster source() {
    return source;
  }

  List<Resource> orphans() {
    return orphans;
  }

  /** Returns whether its standing or its identity changed. */
  boolean accept(Batch batch) {
    batch.changed().forEach(report -> published.put(Reports.ref(report), report));
    batch.removed().forEach(published::remove);
    boolean identified = batch.identity() != null && !batch.identity().equals(identity);
    if (identified) {
      identity = batch.identity();
    }
    if (batch.standing() != null) {
      source = batch.standing().source();
      sight = batch.standing().sight();
      orphans = batch.standing().orphans();
    }
    return identified || batch.standing() != null;
  }

  /** Equal for routes to one server. */
  Object server() {
    return identity == null ? this : identity;
  }

  /** Routes to one server may have been granted different namespaces. */
  boolean covers(String namespace) {
    return Ledger.inSight(sight.state())
        && sight.access(Kind.CLUSTER, namespace) == Sight.Access.READABLE;
  }
}
