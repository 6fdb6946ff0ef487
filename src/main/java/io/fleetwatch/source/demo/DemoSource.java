package io.fleetwatch.source.demo;

import io.fleetwatch.model.Change;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Sight;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.source.Source;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * One management cluster of the demo.
 *
 * @param goesDark whether it cannot be reached for one minute in every six
 * @param headStart brings its first outage forward by so many seconds
 */
record DemoSource(String name, boolean goesDark, int headStart, List<Blueprint> clusters)
    implements Source {
  private static final int DARK_EVERY = 360;
  private static final int DARK_FROM = 90;
  private static final int DARK_UNTIL = 150;

  private static final Sight LIVE =
      new Sight(SourceState.LIVE, List.of(), Map.of(), Sight.Access.READABLE, null);

  @Override
  public Flowable<Change> changes(Scheduler loop) {
    return Flowable.defer(() -> new Run(loop).changes());
  }

  /** What one subscriber has been told. */
  private final class Run {
    private final Scheduler loop;
    private final Instant start;
    private final List<Performance> performances;
    private Sight sight = LIVE;

    Run(Scheduler loop) {
      this.loop = loop;
      start = now().truncatedTo(ChronoUnit.SECONDS);
      performances = clusters.stream().map(cluster -> new Performance(cluster, start)).toList();
    }

    /** The loop gets a turn after each cluster of the first listing. A dropped tick is made up. */
    Flowable<Change> changes() {
      Flowable<Change> listing =
          Flowable.fromIterable(performances)
              .concatMap(it -> Flowable.fromCallable(() -> it.advanceTo(0)).subscribeOn(loop), 1)
              .concatMapIterable(changes -> changes, 1);
      Flowable<Change> news =
          Flowable.interval(1, TimeUnit.SECONDS, loop)
              .onBackpressureDrop()
              .concatMapIterable(tick -> news(), 1);
      return Flowable.concat(listing, Flowable.just(LIVE), news);
    }

    private List<Change> news() {
      long second = Math.max(0, Duration.between(start, now()).toSeconds());
      long inCycle = (second + headStart) % DARK_EVERY;
      boolean dark = goesDark && inCycle >= DARK_FROM && inCycle < DARK_UNTIL;
      List<Change> changes = new ArrayList<>();
      if (!dark) {
        performances.forEach(it -> changes.addAll(it.advanceTo(second)));
      }
      if (dark == sight.equals(LIVE)) {
        sight = dark ? Sight.down(outage()) : LIVE;
        changes.add(sight);
      }
      return changes;
    }

    private Problem outage() {
      return Problem.of(
          "Unreachable",
          "cannot reach https://" + name + ".example.com:6443: connection timed out");
    }

    private Instant now() {
      return Instant.ofEpochMilli(loop.now(TimeUnit.MILLISECONDS));
    }
  }
}
