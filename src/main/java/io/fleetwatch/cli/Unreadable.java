package io.fleetwatch.cli;

/** No answer could be had. The message is one line that says why. */
final class Unreadable extends RuntimeException {
  private final boolean passing;

  Unreadable(String message) {
    this(message, false);
  }

  Unreadable(String message, boolean passing) {
    super(message);
    this.passing = passing;
  }

  /** Whether trying again may help. */
  boolean passing() {
    return passing;
  }
}
