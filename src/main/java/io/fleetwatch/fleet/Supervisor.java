package io.fleetwatch.fleet;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.fleetwatch.model.Update;
import io.fleetwatch.rollup.Rollup;
import io.fleetwatch.source.Source;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;
import io.reactivex.rxjava3.processors.UnicastProcessor;
import io.reactivex.rxjava3.subjects.CompletableSubject;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts, restarts and stops a tracker for each source, and merges what they publish. */
final class Supervisor {
  /** Spreads the handshakes, plugins and first lists of sources that start together. */
  static final long STAGGER_MILLIS = 10;

  /** After this many updates the home thread's sockets get a turn. */
  private static final int UPDATES_PER_TURN = 100;

  /** Gives a tracker the thread that it runs on. */
  interface Host {
    Flowable<Batch> run(Function<Scheduler, Flowable<Batch>> tracker);
  }

  /** Work for the home thread, which alone may touch the state of this class. */
  private interface Step {
    List<Update> take();
  }

  private static final class Run {
    final Source source;
    final CompletableSubject stopped = CompletableSubject.create();

    /** When the reports that it took over were current, until it has announced itself. */
    @Nullable Long inheritedAsOf;

    Run(Source source, long inheritedAsOf) {
      this.source = source;
      this.inheritedAsOf = inheritedAsOf;
    }
  }

  private final Rollup rollup;
  private final InstantSource clock;
  private final Host host;
  private final Scheduler home;
  private final Routes routes = new Routes();
  private final Map<String, Run> runs = new TreeMap<>();
  private final UnicastProcessor<Flowable<Step>> trackers = UnicastProcessor.create();
  private long generation;
  private long emitted;

  Supervisor(Rollup rollup, InstantSource clock, Host host, Scheduler home) {
    this.rollup = rollup;
    this.clock = clock;
    this.host = host;
    this.home = home;
  }

  /** For one subscriber. Each tracker has one batch waiting at most, and they take turns. */
  Flowable<Update> updates(Flowable<List<Source>> sources) {
    Flowable<Step> rosters = sources.onBackpressureLatest().map(roster -> () -> enrol(roster));
    return trackers
        .startWithItem(rosters)
        .flatMap(steps -> steps, false, Integer.MAX_VALUE, 1)
        .observeOn(home, false, 1)
        .concatMapIterable(Step::take, 1)
        .concatMap(this::paced, 1)
        .subscribeOn(home);
  }

  private Flowable<Update> paced(Update update) {
    return ++emitted % UPDATES_PER_TURN == 0
        ? Flowable.timer(1, MILLISECONDS, home).map(tick -> update)
        : Flowable.just(update);
  }

  private List<Update> enrol(List<Source> roster) {
    generation++;
    Map<String, Source> wanted = new TreeMap<>();
    roster.forEach(source -> wanted.putIfAbsent(source.name(), source));
    List<Update> updates = new ArrayList<>();
    int started = 0;
    for (Source source : wanted.values()) {
      Run before = runs.get(source.name());
      if (before == null) {
        updates.addAll(routes.add(source.name(), generation, clock.instant()));
      }
      if (before == null || !before.source.equals(source)) {
        start(source, before, started++ * STAGGER_MILLIS);
      }
    }
    List<String> gone = runs.keySet().stream().filter(name -> !wanted.containsKey(name)).toList();
    gone.forEach(name -> Objects.requireNonNull(runs.remove(name)).stopped.onComplete());
    updates.addAll(routes.remove(gone));
    return updates;
  }

  private void start(Source source, @Nullable Run before, long delay) {
    long asOf = home.now(MILLISECONDS);
    if (before != null) {
      before.stopped.onComplete();
      // Restarts in quick succession must not keep old reports looking current.
      asOf = Objects.requireNonNullElse(before.inheritedAsOf, asOf);
    }
    Run run = new Run(source, asOf);
    runs.put(source.name(), run);
    Ledger.Opening opening = routes.opening(source.name(), asOf);
    trackers.onNext(
        host.run(loop -> new Tracker(source, opening, rollup, clock, loop).batches())
            .delaySubscription(delay, MILLISECONDS, home)
            .takeUntil(run.stopped.toFlowable())
            .map(batch -> () -> accept(run, batch)));
  }

  /** The successor of a stopped run starts from what had been accepted, and makes up the rest. */
  private List<Update> accept(Run run, Batch batch) {
    if (run.stopped.hasComplete()) {
      return List.of();
    }
    if (batch.standing() != null) {
      run.inheritedAsOf = null;
    }
    return routes.accept(run.source.name(), batch);
  }
}
