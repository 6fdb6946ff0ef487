package io.fleetwatch.bench;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Does two things at once. */
final class Meanwhile {
  private Meanwhile() {}

  /** Repeats a chore on another thread while the job runs. Returns the slowest one's millis. */
  static double during(Timing.Job job, Duration every, Timing.Job chore) throws Exception {
    CountDownLatch done = new CountDownLatch(1);
    FutureTask<Double> chores =
        new FutureTask<>(
            () -> {
              double slowest = 0;
              long next = System.nanoTime();
              do {
                slowest = Math.max(slowest, Timing.millis(chore));
                next += every.toNanos();
              } while (!done.await(next - System.nanoTime(), TimeUnit.NANOSECONDS));
              return slowest;
            });
    new Thread(chores).start();
    try {
      job.run();
    } finally {
      done.countDown();
    }
    return chores.get();
  }
}
