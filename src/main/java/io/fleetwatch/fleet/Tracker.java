package io.fleetwatch.fleet;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Sight;
import io.fleetwatch.rollup.Assessment;
import io.fleetwatch.rollup.Index;
import io.fleetwatch.rollup.Rollup;
import io.fleetwatch.source.Source;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;
import io.reactivex.rxjava3.processors.PublishProcessor;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Follows one source on one thread, and drives its {@link Ledger}. */
final class Tracker {
  private static final Object WAKE = new Object();

  private final Source source;
  private final Rollup rollup;
  private final Scheduler loop;
  private final Ledger ledger;
  private final PublishProcessor<Long> due = PublishProcessor.create();
  private long alarmAt = Agenda.NEVER;
  private boolean failureLogged;

  Tracker(
      Source source, Ledger.Opening opening, Rollup rollup, InstantSource clock, Scheduler loop) {
    this.source = source;
    this.rollup = rollup;
    this.loop = loop;
    ledger = new Ledger(opening, this::assess, clock, () -> loop.now(MILLISECONDS));
  }

  /**
   * For one subscriber. A batch is made only when it is asked for, from the newest objects, so a
   * slow subscriber costs nothing and misses no final state. Never fails and never ends.
   */
  Flowable<Batch> batches() {
    return Flowable.merge(due.switchMap(this::alarm), changes())
        .startWithItem(WAKE)
        .onBackpressureLatest()
        // The hop lets all changes of one read from the socket arrive before any is judged.
        .observeOn(loop, false, 1)
        .mapOptional(wake -> publish())
        .subscribeOn(loop, false)
        .unsubscribeOn(loop);
  }

  private Flowable<Object> changes() {
    return Flowable.defer(() -> source.changes(loop))
        .onErrorReturn(this::broken)
        .doOnNext(ledger::apply)
        .doOnComplete(ledger::complete)
        .cast(Object.class)
        .concatWith(Flowable.just(WAKE));
  }

  /** Even work that is overdue waits for a timer, which gives the loop's sockets their turn. */
  private Flowable<Long> alarm(long at) {
    return Flowable.timer(Math.max(1, at - loop.now(MILLISECONDS)), MILLISECONDS, loop)
        .doOnNext(rung -> alarmAt = Agenda.NEVER);
  }

  private Optional<Batch> publish() {
    Optional<Batch> batch = ledger.publish();
    // An alarm that comes early only finds nothing to do, and setting one costs more than that.
    if (ledger.nextDue() < alarmAt) {
      alarmAt = ledger.nextDue();
      due.onNext(alarmAt);
    }
    return batch;
  }

  /** A fault of ours on one cluster's objects must not take the other clusters with it. */
  private Assessment assess(Ref cluster, Index index, Instant now) {
    try {
      return rollup.assess(source.name(), source.kubectlContext(), cluster, index, now);
    } catch (RuntimeException e) {
      log("could not judge " + cluster.namespace() + "/" + cluster.name(), e);
      Resource object = index.get(cluster);
      return object == null
          ? new Assessment.Gone()
          : new Assessment.Judged(Reports.unjudged(source.name(), object), now.plusSeconds(60));
    }
  }

  private Sight broken(Throwable failure) {
    failureLogged = false;
    log("stopped reading", failure);
    return Sight.down(
        Problem.of("InternalError", "fleetwatch stopped reading. Please report it, with the log."));
  }

  private void log(String what, Throwable failure) {
    if (!failureLogged) {
      failureLogged = true;
      LoggerFactory.getLogger(Tracker.class).error("{}: {}", source.name(), what, failure);
    }
  }
}
