package io.fleetwatch.source.demo;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a condition says, apart from its type. */
record Reading(String status, String severity, String reason, String message, Instant since) {
  static Reading yes(Instant since) {
    return new Reading("True", "", "", "", since);
  }

  static Reading no(String reason, String message, Instant since) {
    return new Reading("False", "Info", reason, message, since);
  }

  static Reading unknown(String reason, String message, Instant since) {
    return new Reading("Unknown", "", reason, message, since);
  }

  /** True since the first time, if there is one, and until then a wait since the second. */
  static Reading once(@Nullable Instant done, String reason, Instant since) {
    return done != null ? yes(done) : no(reason, "", since);
  }

  boolean fine() {
    return status.equals("True");
  }

  Reading severity(String level) {
    return new Reading(status, level, reason, message, since);
  }

  /** As a parent repeats it when it is not fine. */
  Reading retold(String newReason, String newMessage) {
    return fine() ? this : new Reading(status, severity, newReason, newMessage, since);
  }
}
