package io.fleetwatch.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the word that a user meant to type. */
public final class Spelling {
  private Spelling() {}

  /** The nearest of the known words, if it is near enough to be a slip. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    int slips = Math.min(3, (typed.length() + 2) / 3);
    return known.stream()
        .filter(word -> Math.abs(word.length() - typed.length()) <= slips)
        .filter(word -> distance(typed, word) <= slips)
        .min(Comparator.comparingInt(word -> distance(typed, word)));
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.regionMatches(true, i, to, j, 1) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[to.length()];
  }
}
