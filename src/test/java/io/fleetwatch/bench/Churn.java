package io.fleetwatch.bench;

import java.util.function.Function;

/**
 * Changes at a steady rate. Every other one gives a worker disk pressure, with a mark in its
 * message, and the rest take it away again, so that each cluster ends as it began.
 *
 * @param rate changes a second
 */
record Churn(int rate, int seconds) {
  interface Writer {
    void write(int slot, String machine) throws Exception;
  }

  int marks() {
    return rate * seconds / 2;
  }

  /** Takes turns among the Machines that {@code machine} gives for the slots 0, 1, 2 and so on. */
  void run(int slots, Function<Integer, String> machine, Writer writer) throws Exception {
    int pressedAtOnce = Math.min(rate, slots / 2);
    long start = System.nanoTime();
    long period = 1_000_000_000L / rate;
    for (int n = 0; n < marks() + pressedAtOnce; n++) {
      Timing.sleepUntil(start + 2 * period * n);
      if (n < marks()) {
        writer.write(n % slots, Recording.pressed(machine.apply(n % slots), Arrivals.mark(n)));
      }
      Timing.sleepUntil(start + 2 * period * n + period);
      if (n >= pressedAtOnce) {
        int slot = (n - pressedAtOnce) % slots;
        writer.write(slot, machine.apply(slot));
      }
    }
    Thread.sleep(1000);
  }
}
