package io.fleetwatch.source.demo;

import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/**
 * One cluster of the demo. What is not given here follows from its name.
 *
 * @param headStart how many seconds of its story have passed when the demo starts
 */
record Blueprint(String name, Site site, Provider provider, Story story, int headStart) {
  static final String USUAL_VERSION = "v1.33.5";
  static final String NEXT_VERSION = "v1.34.1";

  private static final List<String> TEAMS =
      List.of("payments", "search", "data", "platform", "web");
  private static final List<String> VERSIONS =
      List.of("v1.32.9", USUAL_VERSION, USUAL_VERSION, NEXT_VERSION, NEXT_VERSION);
  private static final String NAME_LETTERS = "bcdfghjklmnpqrstvwxz2456789";

  String team() {
    return TEAMS.get(pick("team", TEAMS.size()));
  }

  /** Stories are written for three control plane Machines and three workers. */
  boolean steady() {
    return story == Story.STEADY;
  }

  /** Its control plane runs as Pods, under Kamaji. */
  boolean hosted() {
    return steady() && provider == Provider.KUBEVIRT && pick("hosted", 3) > 0;
  }

  String version() {
    return steady() ? VERSIONS.get(pick("version", VERSIONS.size())) : USUAL_VERSION;
  }

  int pick(String what, int choices) {
    return dice(what).nextInt(choices);
  }

  /** The five letters that Kubernetes puts at the end of a generated name. */
  String suffix(String what) {
    char[] letters = new char[5];
    SplittableRandom dice = dice(what);
    for (int i = 0; i < letters.length; i++) {
      letters[i] = NAME_LETTERS.charAt(dice.nextInt(NAME_LETTERS.length()));
    }
    return new String(letters);
  }

  UUID uuid(String what) {
    SplittableRandom dice = dice(what);
    return new UUID(dice.nextLong(), dice.nextLong());
  }

  private SplittableRandom dice(String what) {
    return new SplittableRandom(((long) name.hashCode() << 32) + what.hashCode());
  }
}
