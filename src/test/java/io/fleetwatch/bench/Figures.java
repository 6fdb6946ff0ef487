package io.fleetwatch.bench;

import java.util.Locale;

/** Prints each figure as it is measured, beside its target if it has one. */
final class Figures {
  private boolean missed;

  void heading(String text) {
    System.out.printf("%n%s%n", text);
  }

  void state(String measure, double value) {
    print(measure, value, "");
  }

  void atMost(String measure, double value, double target) {
    boolean met = value <= target;
    missed |= !met;
    print(measure, value, "at most " + number(target) + (met ? "" : "  MISSED"));
  }

  void lag(String measure, Arrivals heard, Arrivals reference) {
    double[] lags = heard.millisBehind(reference).toArray();
    atMost(measure + ", median, ms", Timing.percentile(lags, 50), 5);
    atMost(measure + ", p99, ms", Timing.percentile(lags, 99), 50);
    atMost("changes missed", heard.missed(), 0);
  }

  void miss() {
    missed = true;
  }

  boolean allMet() {
    return !missed;
  }

  private static void print(String measure, double value, String verdict) {
    System.out.println(
        "  %-52s %10s  %s".formatted(measure, number(value), verdict).stripTrailing());
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, value % 1 == 0 || value >= 100 ? "%.0f" : "%.3g", value);
  }
}
