package io.fleetwatch.source.demo;

import io.fleetwatch.model.Change;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays one cluster's story, as the changes that a watch would report. */
final class Performance {
  private final Blueprint cluster;
  private final Instant demoStart;
  private long progress = -1;
  private Map<Ref, Resource> shown = new LinkedHashMap<>();

  Performance(Blueprint cluster, Instant demoStart) {
    this.cluster = cluster;
    this.demoStart = demoStart;
  }

  List<Change> advanceTo(long demoSecond) {
    long second = demoSecond + cluster.headStart();
    long reached = cluster.story().progress(second);
    if (reached == progress) {
      return List.of();
    }
    progress = reached;
    List<Change> changes = new ArrayList<>();
    Map<Ref, Resource> next = new LinkedHashMap<>();
    for (Manifest manifest : ClusterObjects.of(cluster.story().scene(cluster, demoStart, second))) {
      Resource object = manifest.read();
      next.put(object.ref(), object);
      if (!object.equals(shown.remove(object.ref()))) {
        changes.add(new Change.Upsert(object));
      }
    }
    shown.keySet().forEach(ref -> changes.add(new Change.Removal(ref)));
    if (!cluster.steady()) {
      shown = next;
    }
    return changes;
  }
}
