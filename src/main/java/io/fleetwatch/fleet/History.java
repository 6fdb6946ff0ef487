package io.fleetwatch.fleet;

import io.fleetwatch.model.Cause;
import io.fleetwatch.model.ClusterKey;
import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.Timeline;
import io.fleetwatch.model.Transition;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The recent changes of health and cause, within fixed bounds of age and memory. */
final class History {
  static final Duration MAX_AGE = Duration.ofDays(1);

  /** About 60,000 transitions with messages of the usual length. */
  static final long MAX_BYTES = 64L << 20;

  /** Keeps one restless cluster from pushing out the history of all others. */
  static final int MAX_PER_CLUSTER = 200;

  /** A cluster flaps once it has gone into or out of trouble this often within the window. */
  static final int FLAPS = 4;

  static final Duration FLAP_WINDOW = Duration.ofHours(1);

  private static final long BYTES_PER_ENTRY = 900;

  /** Compared by identity, as two transitions may be alike in every way. */
  private static final class Entry {
    final Transition transition;
    final ClusterStatus status;
    final boolean crossing;

    Entry(Transition transition, ClusterStatus status, boolean crossing) {
      this.transition = transition;
      this.status = status;
      this.crossing = crossing;
    }

    long bytes() {
      return BYTES_PER_ENTRY + length(status.cause()) + length(transition.endedCause());
    }

    private static int length(@Nullable Cause cause) {
      return cause == null ? 0 : cause.message().length();
    }

    boolean matches(Filter filter) {
      return filter.matchesInAnyHealth(status, () -> SearchText.of(status))
          && (filter.health().isEmpty()
              || filter.health().contains(status.health())
              || (transition.from() != null && filter.health().contains(transition.from())));
    }
  }

  private final Set<Entry> all = new LinkedHashSet<>();
  private final Map<ClusterKey, Deque<Entry>> byCluster = new HashMap<>();
  private Instant start;
  private long bytes;

  History(Instant start) {
    this.start = start;
  }

  void appeared(ClusterStatus cluster, Instant now) {
    add(null, cluster, cluster, now);
  }

  void changed(ClusterStatus before, ClusterStatus after, Instant now) {
    boolean newCause = !signature(before).equals(signature(after));
    if (before.health() != after.health() || (newCause && !repeatsAStep(after))) {
      add(before, after, after, now);
    }
  }

  /** A rollout takes each Machine through the same steps, which would crowd out all else. */
  private boolean repeatsAStep(ClusterStatus cluster) {
    Iterator<Entry> newestFirst = entriesOf(cluster.key()).descendingIterator();
    while (cluster.health() == Health.PROGRESSING && newestFirst.hasNext()) {
      Transition earlier = newestFirst.next().transition;
      if (earlier.to() != Health.PROGRESSING) {
        return false;
      }
      if (earlier.cause() != null && earlier.cause().signature().equals(signature(cluster))) {
        return true;
      }
    }
    return false;
  }

  private Deque<Entry> entriesOf(ClusterKey cluster) {
    return byCluster.getOrDefault(cluster, new ArrayDeque<>(0));
  }

  void left(ClusterStatus cluster, Instant now) {
    add(cluster, null, cluster, now);
  }

  /** A filter's health matches both ends of a transition, so that recoveries are shown too. */
  Timeline timeline(Filter filter, Instant after, Instant now) {
    trim(now);
    return new Timeline(after.isAfter(start) ? after : start, select(all, filter, after));
  }

  List<Transition> of(ClusterKey cluster, Filter filter, Instant now) {
    trim(now);
    return select(entriesOf(cluster), filter, Instant.MIN);
  }

  private static List<Transition> select(Collection<Entry> entries, Filter filter, Instant after) {
    return entries.stream()
        .filter(entry -> entry.transition.at().isAfter(after) && entry.matches(filter))
        .map(entry -> entry.transition)
        .toList();
  }

  /**
   * @param cluster the later of the two that is there
   */
  private void add(
      @Nullable ClusterStatus before,
      @Nullable ClusterStatus after,
      ClusterStatus cluster,
      Instant now) {
    boolean crossing = before != null && after != null && inTrouble(before) != inTrouble(after);
    Deque<Entry> own = byCluster.computeIfAbsent(cluster.key(), key -> new ArrayDeque<>(2));
    Transition transition =
        new Transition(
            now,
            cluster.managementCluster(),
            cluster.namespace(),
            cluster.name(),
            before == null ? null : before.health(),
            after == null ? null : after.health(),
            after == null ? null : after.cause(),
            endedCause(before, after),
            crossings(own, now.minus(FLAP_WINDOW)) + (crossing ? 1 : 0) >= FLAPS);
    Entry entry = new Entry(transition, cluster, crossing);
    own.add(entry);
    all.add(entry);
    bytes += entry.bytes();
    if (own.size() > MAX_PER_CLUSTER) {
      forget(own.getFirst());
    }
    trim(now);
  }

  /** Changed labels may have given the cluster to another tenant, whose past this is not. */
  private static @Nullable Cause endedCause(
      @Nullable ClusterStatus before, @Nullable ClusterStatus after) {
    if (before == null || !inTrouble(before)) {
      return null;
    }
    boolean ended = after == null || (!inTrouble(after) && after.labels().equals(before.labels()));
    return ended ? before.cause() : null;
  }

  private static long crossings(Deque<Entry> entries, Instant after) {
    return entries.stream()
        .filter(entry -> entry.crossing && entry.transition.at().isAfter(after))
        .count();
  }

  private void trim(Instant now) {
    Instant horizon = now.minus(MAX_AGE);
    start = horizon.isAfter(start) ? horizon : start;
    while (!all.isEmpty()) {
      Entry oldest = all.iterator().next();
      Instant at = oldest.transition.at();
      if (bytes <= MAX_BYTES && !at.isBefore(horizon)) {
        return;
      }
      start = at.isAfter(start) ? at : start;
      forget(oldest);
    }
  }

  private void forget(Entry entry) {
    all.remove(entry);
    bytes -= entry.bytes();
    byCluster.computeIfPresent(
        entry.status.key(), (key, own) -> own.remove(entry) && own.isEmpty() ? null : own);
  }

  private static String signature(ClusterStatus cluster) {
    return cluster.cause() == null ? "" : cluster.cause().signature();
  }

  /** Losing sight of a cluster is neither its failure nor its recovery. */
  private static boolean inTrouble(ClusterStatus cluster) {
    return Objects.requireNonNullElse(cluster.lastKnownHealth(), cluster.health())
        .atLeast(Health.DEGRADED);
  }
}
