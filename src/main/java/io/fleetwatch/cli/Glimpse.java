package io.fleetwatch.cli;

import io.fleetwatch.model.ClusterList;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;
import io.reactivex.rxjava3.schedulers.Schedulers;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** One moment of a fleet that is being followed. */
sealed interface Glimpse {
  /** Each glimpse costs a pass over the fleet, so they come no closer together than this. */
  long PACE_MILLIS = 100;

  record Seen(ClusterList fleet) implements Glimpse {}

  /** The server that we ask is out of reach, so nothing is known. */
  record Lost(String why) implements Glimpse {}

  /** The one thread that applies changes and looks at the result. */
  static Scheduler owner() {
    return Schedulers.single();
  }

  /** Looks now and then while changes are being applied. A slow reader gets the newest look. */
  static Flowable<Glimpse> paced(Flowable<?> applied, Supplier<Optional<Glimpse>> look) {
    return applied
        .throttleLast(PACE_MILLIS, TimeUnit.MILLISECONDS, owner())
        .mapOptional(change -> look.get())
        .onBackpressureLatest();
  }
}
