package io.fleetwatch.fleet;

import io.fleetwatch.model.ClusterKey;
import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.model.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Joins the sources into one fleet. A cluster that two routes lead to is shown once, and one that
 * two management clusters hold is shown as moving.
 */
final class Routes {
  static final String SAME_SERVER = "SameServer";

  private final Map<String, Route> routes = new TreeMap<>();
  private final Map<String, ManagementCluster> announced = new HashMap<>();

  /** For each route, all routes to its server, itself included, best first. */
  private final Map<Route, List<Route>> rivals = new HashMap<>();

  /**
   * @param generation equal for sources that came together, and higher for later ones
   */
  List<Update> add(String name, long generation, Instant now) {
    Route route =
        new Route(new ManagementCluster(name, SourceState.SYNCING, now, List.of()), generation);
    routes.put(name, route);
    return regroup(route, List.of());
  }

  Ledger.Opening opening(String name, long asOf) {
    Route route = route(name);
    return new Ledger.Opening(route.source(), Map.copyOf(route.published), asOf);
  }

  List<Update> accept(String name, Batch batch) {
    Route route = route(name);
    List<Ref> touched = new ArrayList<>(batch.removed());
    batch.changed().forEach(report -> touched.add(Reports.ref(report)));
    List<Resource> orphans = route.orphans();
    if (!route.accept(batch)) {
      return show(touched, routes.values());
    }
    List<Update> updates = regroup(route, touched);
    if (!orphans.equals(route.orphans())) {
      updates.add(0, new Update.OrphansChanged(name, route.orphans()));
    }
    return updates;
  }

  List<Update> remove(String name) {
    Route route = route(name);
    routes.remove(name);
    announced.remove(name);
    Set<Ref> touched = new TreeSet<>(route.published.keySet());
    route.published.clear();
    List<Update> updates = regroup(route, touched);
    rivals.remove(route);
    updates.add(new Update.ManagementClusterRemoved(name));
    return updates;
  }

  private List<Update> regroup(Route route, Collection<Ref> touched) {
    Set<Route> affected = new LinkedHashSet<>(rivals.getOrDefault(route, List.of()));
    affected.addAll(routesToServerOf(route));
    Set<Ref> clusters = new LinkedHashSet<>(touched);
    for (Route each : affected) {
      rivals.put(each, routesToServerOf(each));
      if (affected.size() > 1) {
        clusters.addAll(each.published.keySet());
      }
    }
    Set<Route> all = new LinkedHashSet<>(routes.values());
    all.add(route);
    List<Update> updates = show(clusters, all);
    affected.stream().filter(routes::containsValue).forEach(each -> announce(each, updates));
    return updates;
  }

  private List<Route> routesToServerOf(Route route) {
    return routes.values().stream()
        .filter(route::leadsToSameServer)
        .sorted(Route.BEST_FIRST)
        .toList();
  }

  private void announce(Route route, List<Update> updates) {
    ManagementCluster source = route.source();
    Route best = rivalsOf(route).get(0);
    if (best != route) {
      List<Problem> problems = new ArrayList<>(source.problems());
      problems.add(
          Problem.of(
              SAME_SERVER,
              "Leads to the same API server as "
                  + best.name()
                  + ", which shows the clusters that both can see."));
      source = new ManagementCluster(source.name(), source.state(), source.since(), problems);
    }
    if (!source.equals(announced.put(source.name(), source))) {
      updates.add(new Update.ManagementClusterChanged(source));
    }
  }

  /** A cluster that changes hands comes before it goes, so that it never looks deleted. */
  private List<Update> show(Collection<Ref> clusters, Collection<Route> among) {
    List<Update> updates = new ArrayList<>();
    for (Ref cluster : clusters) {
      Map<Route, ClusterReport> speakers = new LinkedHashMap<>();
      List<Route> silenced = new ArrayList<>();
      for (Route route : among) {
        ClusterReport report = route.published.get(cluster);
        if (report != null && speakerFor(cluster, route) == route) {
          speakers.put(route, report);
        } else if (route.shown.containsKey(cluster)) {
          silenced.add(route);
        }
      }
      speakers.forEach(
          (route, report) -> {
            ClusterReport next =
                moving(report, speakers.values()) ? Reports.moving(report) : report;
            if (!next.equals(route.shown.put(cluster, next))) {
              updates.add(new Update.ClusterChanged(next));
            }
          });
      for (Route route : silenced) {
        route.shown.remove(cluster);
        updates.add(
            new Update.ClusterRemoved(
                new ClusterKey(route.name(), cluster.namespace(), cluster.name())));
      }
    }
    return updates;
  }

  /** When no route can see the cluster, the one that saw it last has the newest report. */
  private Route speakerFor(Ref cluster, Route holder) {
    List<Route> candidates = rivalsOf(holder);
    if (candidates.size() == 1) {
      return holder;
    }
    List<Route> holders =
        candidates.stream().filter(route -> route.published.containsKey(cluster)).toList();
    return candidates.stream()
        .filter(route -> route.covers(cluster.namespace()))
        .findFirst()
        .or(() -> holders.stream().filter(route -> route.shown.containsKey(cluster)).findFirst())
        .orElse(holders.get(0));
  }

  /** clusterctl pauses the cluster, copies it object by object, and deletes the original. */
  private static boolean moving(ClusterReport report, Collection<ClusterReport> namesakes) {
    return pausedInSight(report)
        && namesakes.stream().anyMatch(other -> pausedInSight(other) && copies(report, other));
  }

  private static boolean pausedInSight(ClusterReport report) {
    return report.status().paused() && !report.status().stale();
  }

  /** Machines have random names, so unrelated clusters of one name have none in common. */
  private static boolean copies(ClusterReport one, ClusterReport other) {
    Set<Ref> ours = machines(one);
    Set<Ref> theirs = machines(other);
    return !one.key().equals(other.key())
        && one.status().provider().equals(other.status().provider())
        && (ours.isEmpty() || theirs.isEmpty() || !Collections.disjoint(ours, theirs));
  }

  private static Set<Ref> machines(ClusterReport report) {
    return report.objects().stream()
        .map(Resource::ref)
        .filter(ref -> ref.kind().equals(Kind.MACHINE))
        .collect(Collectors.toSet());
  }

  private List<Route> rivalsOf(Route route) {
    return Objects.requireNonNull(rivals.get(route));
  }

  private Route route(String name) {
    return Objects.requireNonNull(routes.get(name));
  }
}
