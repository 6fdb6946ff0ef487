package io.fleetwatch.source.dump;

/** A reason to stop reading, in our own words: it holds nothing of what the file says. */
final class Refusal extends RuntimeException {
  Refusal(String why) {
    super(why);
  }
}
