package io.fleetwatch.rollup;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The time of one assessment. It remembers the next deadline that it was asked about. */
final class Clock {
  /** How far one watch may be behind another. */
  static final Duration LAG = Duration.ofSeconds(10);

  /** How long controllers may take to settle after something was created or has changed. */
  static final Duration GRACE = Duration.ofMinutes(2);

  final Duration patience;
  private final Instant now;
  private @Nullable Instant next;

  Clock(Instant now, Duration patience) {
    this.now = now;
    this.patience = patience;
  }

  static Instant latest(Instant one, @Nullable Instant other) {
    return other != null && other.isAfter(one) ? other : one;
  }

  static Instant orLongAgo(@Nullable Instant instant) {
    return instant == null ? Instant.EPOCH : instant;
  }

  boolean hasPassed(Duration span, Instant from) {
    Instant deadline = from.plus(span);
    if (now.isBefore(deadline) && (next == null || deadline.isBefore(next))) {
      next = deadline;
    }
    return !now.isBefore(deadline);
  }

  @Nullable Instant nextDeadline() {
    return next;
  }
}
