package io.fleetwatch.cli;

import io.fleetwatch.model.ClusterList;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;
import io.reactivex.rxjava3.schedulers.Schedulers;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One moment of a fleet that is being followed. */
sealed interface Glimpse {
  /** Each glimpse costs a pass over the fleet, so they come no closer together than this. */
  long PACE_MILLIS = 100;

  record Seen(ClusterList fleet) implements Glimpse {}

  /** The server that we ask is out of reach, so nothing is known. */
  record Lost(String why) implements Glimpse {}

  /** Applies every change and looks now and then, on one thread. A slow reader gets the newest. */
  static <T> Flowable<Glimpse> paced(
      Flowable<T> changes, Consumer<T> apply, Supplier<Optional<Glimpse>> look) {
    Scheduler owner = Schedulers.single();
    return changes
        .observeOn(owner)
        .doOnNext(apply::accept)
        .throttleLast(PACE_MILLIS, TimeUnit.MILLISECONDS, owner)
        .mapOptional(change -> look.get())
        .onBackpressureLatest();
  }
}
