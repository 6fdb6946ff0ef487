package io.fleetwatch.fleet;

import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.rollup.Index;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects that no cluster's report accounts for, as problems of their management cluster. */
final class Findings {
  /** Kinds are watched apart, so a Machine may be seen before its Cluster or after it. */
  static final Duration ORPHAN_GRACE = Duration.ofSeconds(10);

  /** Of each code. One more problem counts the rest. */
  static final int MAX_PROBLEMS = 20;

  private static final int MAX_NAMES = 3;

  private Map<Ref, Long> reportAt = Map.of();
  private List<Problem> problems = List.of();
  private List<Resource> orphanedObjects = List.of();

  /**
   * Returns when to review again, should nothing change.
   *
   * @param old tells the objects that have had their grace already
   */
  long review(Index index, long now, Predicate<Resource> old) {
    Map<Ref, Long> dates = new HashMap<>();
    List<Problem> orphans = new ArrayList<>();
    List<Resource> objects = new ArrayList<>();
    long next = Agenda.NEVER;
    for (Map.Entry<Ref, List<Resource>> entry : index.orphans().entrySet()) {
      Ref cluster = entry.getKey();
      long at =
          entry.getValue().stream().anyMatch(old)
              ? now
              : reportAt.getOrDefault(cluster, now + ORPHAN_GRACE.toMillis());
      dates.put(cluster, at);
      if (at <= now) {
        orphans.add(orphaned(cluster, entry.getValue()));
        objects.addAll(entry.getValue());
      } else {
        next = Math.min(next, at);
      }
    }
    reportAt = dates;
    orphanedObjects = List.copyOf(objects);
    List<Problem> flaws = index.flawed().stream().map(Findings::flawed).toList();
    problems = Stream.concat(bounded(orphans), bounded(flaws)).toList();
    return next;
  }

  List<Problem> problems() {
    return problems;
  }

  List<Resource> orphans() {
    return orphanedObjects;
  }

  private static Problem orphaned(Ref cluster, List<Resource> objects) {
    String named =
        objects.stream()
            .limit(MAX_NAMES)
            .map(object -> object.ref().toString())
            .collect(Collectors.joining(", "));
    String rest =
        objects.size() > MAX_NAMES ? " and " + (objects.size() - MAX_NAMES) + " more" : "";
    return new Problem(
        "ClusterMissing",
        "Cluster "
            + cluster.namespace()
            + "/"
            + cluster.name()
            + " is not there, but is named by "
            + named
            + rest
            + ". Restore the Cluster or remove what is left of it.",
        null,
        cluster.namespace());
  }

  private static Problem flawed(Resource object) {
    Ref ref = object.ref();
    return new Problem(
        "MalformedObject",
        ref.kind().name()
            + " "
            + ref.namespace()
            + "/"
            + ref.name()
            + " could be read only in part: "
            + object.flaw(),
        ref.kind().toString(),
        ref.namespace());
  }

  private static Stream<Problem> bounded(List<Problem> all) {
    if (all.size() <= MAX_PROBLEMS) {
      return all.stream();
    }
    Problem rest =
        Problem.of(all.get(0).code(), (all.size() - MAX_PROBLEMS) + " more of the same sort.");
    return Stream.concat(all.stream().limit(MAX_PROBLEMS), Stream.of(rest));
  }
}
