package io.fleetwatch.bench;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

/** Stopwatches and waits. */
final class Timing {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  interface Job {
    void run() throws Exception;
  }

  private Timing() {}

  static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  static double millis(Job job) throws Exception {
    long start = System.nanoTime();
    job.run();
    return millisSince(start);
  }

  static double medianMillis(int runs, Job job) throws Exception {
    double[] times = new double[runs];
    for (int run = 0; run < runs; run++) {
      times[run] = millis(job);
    }
    return percentile(times, 50);
  }

  static double percentile(double[] values, int percent) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return sorted.length == 0 ? Double.NaN : sorted[(int) ((sorted.length - 1L) * percent / 100)];
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      if (System.nanoTime() > deadline) {
        throw new IllegalStateException("gave up waiting until " + what);
      }
      Thread.sleep(50);
    }
  }

  static void sleepUntil(long nanos) {
    for (long left; (left = nanos - System.nanoTime()) > 0; ) {
      LockSupport.parkNanos(left);
    }
  }
}
