package io.fleetwatch.cli.text;

import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Replicas;
import io.fleetwatch.model.SourceState;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** One line about one thing, for commands that follow the fleet and for a source's problems. */
public final class News {
  private News() {}

  /** Holds no age, so it changes only when there is something new to say. */
  public static Line of(ClusterStatus cluster) {
    Replicas all = cluster.controlPlane().plus(cluster.workers());
    return Words.verdict(cluster.key().toString(), cluster)
        .add(", " + Words.version(cluster) + ", " + all.ready() + "/" + all.desired() + " ready")
        .join(": ", Words.why(cluster));
  }

  /** A line for each problem; none for a source that is Live and has none. */
  public static List<Line> troubles(ManagementCluster source) {
    Ink ink = source.state() == SourceState.DOWN ? Ink.RED : Ink.YELLOW;
    Line state =
        Line.of(source.name(), Ink.BOLD)
            .add(
                switch (source.state()) {
                  case LIVE -> "";
                  case SYNCING -> " is still syncing";
                  case PARTIAL -> " is Partial";
                  case DOWN -> " is Down";
                  case NO_CLUSTER_API -> " has no Cluster API";
                },
                ink);
    if (source.problems().isEmpty()) {
      return source.state() == SourceState.LIVE ? List.of() : List.of(state);
    }
    return source.problems().stream().map(problem -> state.add(": " + problem.message())).toList();
  }

  public static Line stamped(Instant at, Line line) {
    return Line.of(at.truncatedTo(ChronoUnit.SECONDS) + "  ", Ink.DIM).add(line);
  }
}
