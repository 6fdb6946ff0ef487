package io.fleetwatch.rollup;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A set of values for each key. Nearly all keys have one value, which then costs no hash set. */
final class Relation<T> {
  private final Map<T, Set<T>> values = new HashMap<>();

  Set<T> keys() {
    return values.keySet();
  }

  Set<T> get(T key) {
    return values.getOrDefault(key, Set.of());
  }

  void add(T key, T value) {
    Set<T> held = values.get(key);
    if (held == null) {
      values.put(key, Set.of(value));
    } else if (held instanceof HashSet) {
      held.add(value);
    } else if (!held.contains(value)) {
      Set<T> grown = new HashSet<>(held);
      grown.add(value);
      values.put(key, grown);
    }
  }

  void remove(T key, T value) {
    Set<T> held = get(key);
    if (held.size() > 1) {
      held.remove(value);
    } else if (held.contains(value)) {
      values.remove(key);
    }
  }
}
