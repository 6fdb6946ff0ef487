package io.fleetwatch.cli;

import io.fleetwatch.cli.text.Line;
import io.fleetwatch.cli.text.News;
import io.fleetwatch.fleet.Filter;
import io.fleetwatch.model.BadInput;
import io.fleetwatch.model.ClusterList;
import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.SourceState;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** How far an answer can be trusted to hold every cluster. */
record Coverage(List<ManagementCluster> sources) {
  /** A filter that leaves no source would make any gate pass. */
  static Coverage of(ClusterList fleet, Filter filter) {
    Set<String> unknown = new TreeSet<>(filter.managementClusters());
    fleet.managementClusters().forEach(source -> unknown.remove(source.name()));
    if (!unknown.isEmpty()) {
      throw new BadInput("found no management cluster \"" + unknown.iterator().next() + "\"");
    }
    return new Coverage(fleet.managementClusters());
  }

  boolean syncing() {
    return sources.stream().anyMatch(source -> source.state() == SourceState.SYNCING);
  }

  /** Whether a cluster that is not listed is known not to exist. */
  boolean complete() {
    return sources.stream().noneMatch(Coverage::mayHideClusters)
        && sources.stream().anyMatch(source -> source.state() != SourceState.NO_CLUSTER_API);
  }

  boolean sees(ClusterStatus cluster) {
    return !cluster.stale()
        && sources.stream()
            .anyMatch(
                source -> source.name().equals(cluster.managementCluster()) && answers(source));
  }

  List<Line> troubles() {
    return sources.isEmpty()
        ? List.of(Line.of("there is no management cluster to read"))
        : sources.stream().flatMap(source -> News.troubles(source).stream()).toList();
  }

  /** Shows every problem, and gives the exit status of a command that has printed its answer. */
  int report(Terminal terminal) {
    troubles().forEach(terminal::warn);
    return complete() ? Exit.DONE : Exit.UNREADABLE;
  }

  private static boolean answers(ManagementCluster source) {
    return source.state() == SourceState.LIVE || source.state() == SourceState.PARTIAL;
  }

  private static boolean mayHideClusters(ManagementCluster source) {
    return switch (source.state()) {
      case SYNCING, DOWN -> true;
      case LIVE, NO_CLUSTER_API -> false;
      case PARTIAL ->
          source.problems().stream().map(Problem::kind).anyMatch(Kind.CLUSTER.toString()::equals);
    };
  }
}
