package io.fleetwatch.source;

import io.fleetwatch.model.Change;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;

/** One management cluster: a live server, a dump or the demo. Equal sources need no restart. */
public interface Source {
  String name();

  /** The context that a suggested kubectl command names; empty if there is none. */
  default String kubectlContext() {
    return name();
  }

  /**
   * Honours back-pressure, reports trouble as a {@link Sight} and never fails. Only a dump
   * completes.
   *
   * @param loop the thread that subscribes and receives, and the source of timers and time
   */
  Flowable<Change> changes(Scheduler loop);
}
