package io.fleetwatch.fleet;

import io.fleetwatch.model.Ref;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/** When each cluster is next looked at, in milliseconds. Of two dates the earlier one holds. */
final class Agenda {
  static final long NEVER = Long.MAX_VALUE;

  private record Date(long at, long serial, Ref cluster) implements Comparable<Date> {
    @Override
    public int compareTo(Date other) {
      return at != other.at ? Long.compare(at, other.at) : Long.compare(serial, other.serial);
    }
  }

  private final TreeSet<Date> dates = new TreeSet<>();
  private final Map<Ref, Date> byCluster = new HashMap<>();
  private final Map<Ref, Long> resting = new HashMap<>();
  private long serial;

  void add(Ref cluster, long at) {
    Date date = new Date(Math.max(at, resting.getOrDefault(cluster, at)), serial++, cluster);
    Date before = byCluster.get(cluster);
    if (before != null) {
      if (before.at <= date.at) {
        return;
      }
      dates.remove(before);
    }
    byCluster.put(cluster, date);
    dates.add(date);
  }

  /** Puts off whatever is added for the cluster before it is next taken. */
  void rest(Ref cluster, long until) {
    resting.put(cluster, until);
  }

  long next() {
    return dates.isEmpty() ? NEVER : dates.first().at;
  }

  Ref take() {
    Ref cluster = Objects.requireNonNull(dates.pollFirst()).cluster;
    byCluster.remove(cluster);
    resting.remove(cluster);
    return cluster;
  }
}
