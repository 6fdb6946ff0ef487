package io.fleetwatch.rollup;

import io.fleetwatch.model.Change;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Owner;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Sight;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one management cluster, and which clusters each of them matters to.
 *
 * <p>An object matters to the cluster that it names, and to each cluster whose last assessment
 * looked for it, whether it was there or not. So links are known to the rollup alone, and a changed
 * link touches both the old cluster and the new. Not thread-safe.
 */
public final class Index {
  private final Map<Kind, Map<Ref, Resource>> objects = new HashMap<>();
  private final Relation<Ref> members = new Relation<>();
  private final Relation<Ref> owned = new Relation<>();
  private final Relation<Ref> readers = new Relation<>();
  private final Map<Ref, List<Ref>> reads = new HashMap<>();
  private final Map<Ref, Instant> disturbed = new HashMap<>();
  private final Map<Ref, Resource> flawed = new TreeMap<>();
  private Sight sight = Sight.SYNCING;

  /** Returns the clusters whose assessment may have changed; none if the change is no news. */
  public Set<Ref> apply(Change change, Instant now) {
    Set<Ref> touched = new HashSet<>();
    if (change instanceof Change.Upsert upsert) {
      put(upsert.resource(), now, touched);
    } else if (change instanceof Change.Removal removal) {
      remove(removal.ref(), now, touched);
    } else if (change instanceof Change.Snapshot snapshot) {
      replace(snapshot, now, touched);
    } else if (change instanceof Sight next) {
      if (!next.kinds().equals(sight.kinds()) || next.otherwise() != sight.otherwise()) {
        touched.addAll(clusters());
      }
      sight = next;
    }
    return touched;
  }

  public Sight sight() {
    return sight;
  }

  public Set<Ref> clusters() {
    return Collections.unmodifiableSet(all(Kind.CLUSTER).keySet());
  }

  public @Nullable Resource get(Ref ref) {
    return all(ref.kind()).get(ref);
  }

  /** For each Cluster that does not exist, the objects that still name it. Sorted. */
  public Map<Ref, List<Resource>> orphans() {
    Map<Ref, List<Resource>> orphans = new TreeMap<>();
    for (Ref cluster : members.keys()) {
      if (get(cluster) == null
          && sight.access(Kind.CLUSTER, cluster.namespace()) != Sight.Access.PENDING
          && sight.access(Kind.CLUSTER, cluster.namespace()) != Sight.Access.UNREADABLE) {
        orphans.put(cluster, resolve(members.get(cluster)));
      }
    }
    return orphans;
  }

  /** The objects that could be read only in part. Sorted. */
  public Collection<Resource> flawed() {
    return Collections.unmodifiableCollection(flawed.values());
  }

  List<Resource> membersOf(Ref cluster) {
    return resolve(members.get(cluster));
  }

  List<Resource> ownedBy(Ref owner) {
    return resolve(owned.get(owner));
  }

  /**
   * When an object was last seen to go, to lose a Machine, or to change in a way that leaves no
   * timestamp. What depends on it may be a moment behind.
   */
  Instant disturbedAt(Ref ref) {
    return disturbed.getOrDefault(ref, Instant.EPOCH);
  }

  /** Records what an assessment of the cluster looked for. */
  void read(Ref cluster, List<Ref> looked) {
    List<Ref> before = reads.getOrDefault(cluster, List.of());
    if (before.equals(looked)) {
      return;
    }
    before.forEach(ref -> readers.remove(ref, cluster));
    looked.forEach(ref -> readers.add(ref, cluster));
    for (Ref ref : before) {
      if (readers.get(ref).isEmpty() && get(ref) == null) {
        disturbed.remove(ref);
      }
    }
    if (looked.isEmpty()) {
      reads.remove(cluster);
    } else {
      reads.put(cluster, List.copyOf(looked));
    }
  }

  private Map<Ref, Resource> all(Kind kind) {
    return objects.getOrDefault(kind, Map.of());
  }

  private List<Resource> resolve(Collection<Ref> refs) {
    List<Resource> found = new ArrayList<>(refs.size());
    for (Ref ref : refs) {
      found.add(Objects.requireNonNull(get(ref)));
    }
    found.sort(Comparator.comparing(Resource::ref));
    return found;
  }

  // A list reports no deletions, so whatever it lacks is gone.
  private void replace(Change.Snapshot snapshot, Instant now, Set<Ref> touched) {
    Set<Ref> gone = new HashSet<>();
    for (Ref held : all(snapshot.kind()).keySet()) {
      if (snapshot.namespace() == null || held.namespace().equals(snapshot.namespace())) {
        gone.add(held);
      }
    }
    for (Resource object : snapshot.all()) {
      gone.remove(object.ref());
      put(object, now, touched);
    }
    gone.forEach(ref -> remove(ref, now, touched));
  }

  private void put(Resource object, Instant now, Set<Ref> touched) {
    Resource old = get(object.ref());
    if (object.equals(old)) {
      return;
    }
    if (old != null) {
      unlink(old, touched);
      if (old.generation() != object.generation() || !old.fields().equals(object.fields())) {
        disturbed.put(object.ref(), now);
      }
    }
    objects.computeIfAbsent(object.kind(), kind -> new HashMap<>()).put(object.ref(), object);
    if (!object.flaw().isEmpty()) {
      flawed.put(object.ref(), object);
    }
    relate(object, members::add, owned::add, touched);
  }

  private void remove(Ref ref, Instant now, Set<Ref> touched) {
    Resource old = get(ref);
    if (old != null) {
      all(ref.kind()).remove(ref);
      unlink(old, touched);
      if (readers.get(ref).isEmpty()) {
        disturbed.remove(ref);
      } else {
        disturbed.put(ref, now);
      }
      for (Owner owner : old.owners()) {
        if (get(owner.ref()) != null) {
          disturbed.put(owner.ref(), now);
        }
      }
    }
  }

  private void unlink(Resource old, Set<Ref> touched) {
    flawed.remove(old.ref());
    relate(old, members::remove, owned::remove, touched);
  }

  private void relate(
      Resource object,
      BiConsumer<Ref, Ref> asMember,
      BiConsumer<Ref, Ref> asOwned,
      Set<Ref> touched) {
    touched.addAll(readers.get(object.ref()));
    Ref cluster = object.kind().equals(Kind.CLUSTER) ? object.ref() : object.cluster();
    if (cluster != null) {
      touched.add(cluster);
      if (!object.kind().equals(Kind.CLUSTER)) {
        asMember.accept(cluster, object.ref());
      }
      return;
    }
    for (Owner owner : object.owners()) {
      // What a core object owns is reached through its references.
      if (!owner.ref().kind().isCore()) {
        asOwned.accept(owner.ref(), object.ref());
        touched.addAll(readers.get(owner.ref()));
      }
    }
  }
}
