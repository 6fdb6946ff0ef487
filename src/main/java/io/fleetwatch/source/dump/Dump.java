package io.fleetwatch.source.dump;

import io.fleetwatch.model.Change;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Sight;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.source.Source;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Scheduler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A management cluster as it was saved. A kind of which it has no object is absent, not empty. */
record Dump(String name, Map<Kind, List<Resource>> objects) implements Source {
  /** A file's name is no context that kubectl knows. */
  @Override
  public String kubectlContext() {
    return "";
  }

  @Override
  public Flowable<Change> changes(Scheduler loop) {
    List<Change> changes = new ArrayList<>();
    Map<Sight.Scope, Sight.Access> kinds = new HashMap<>();
    for (Map.Entry<Kind, List<Resource>> kind : objects.entrySet()) {
      changes.add(new Change.Snapshot(kind.getKey(), null, kind.getValue()));
      kinds.put(new Sight.Scope(kind.getKey(), null), Sight.Access.READABLE);
    }
    changes.add(new Sight(SourceState.LIVE, problems(), kinds, Sight.Access.ABSENT, null));
    return Flowable.fromIterable(changes);
  }

  /**
   * The fleet reports a Machine or pool with no Cluster, but knows a provider's only through them.
   */
  private List<Problem> problems() {
    if (objects.isEmpty() || Kind.CORE.stream().anyMatch(objects::containsKey)) {
      return List.of();
    }
    return List.of(
        Problem.of(
            "ClusterMissing",
            "the dump has no Cluster, so none of its objects is judged; add the Clusters they belong to"));
  }
}
