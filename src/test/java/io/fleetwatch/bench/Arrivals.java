package io.fleetwatch.bench;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** When each marked change first passed one point. Any thread may use it. */
final class Arrivals {
  private static final String START = "mark-";
  private static final int DIGITS = 7;

  private final AtomicLongArray nanos;
  private String tail = "";

  Arrivals(int marks) {
    nanos = new AtomicLongArray(marks);
  }

  static String mark(int number) {
    return String.format(Locale.ROOT, "%s%07d", START, number);
  }

  /** Takes a stream's text in pieces, which may end in the middle of a mark. */
  synchronized void scan(String piece) {
    long now = System.nanoTime();
    String text = tail + piece;
    int last = text.length() - START.length() - DIGITS;
    for (int at = text.indexOf(START); at >= 0 && at <= last; at = text.indexOf(START, at + 1)) {
      int digits = at + START.length();
      int number = Integer.parseInt(text, digits, digits + DIGITS, 10);
      if (number < nanos.length()) {
        nanos.compareAndSet(number, 0, now);
      }
    }
    tail = text.substring(Math.max(0, last + 1));
  }

  int missed() {
    return (int) IntStream.range(0, nanos.length()).filter(n -> nanos.get(n) == 0).count();
  }

  DoubleStream millisBehind(Arrivals earlier) {
    return IntStream.range(0, nanos.length())
        .filter(n -> nanos.get(n) != 0 && earlier.nanos.get(n) != 0)
        .mapToDouble(n -> (nanos.get(n) - earlier.nanos.get(n)) / 1e6);
  }
}
