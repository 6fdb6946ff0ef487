package io.fleetwatch.fleet;

import io.fleetwatch.model.ClusterKey;
import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.model.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Joins the sources into one fleet. A cluster that two routes lead to is shown once, and one that
 * two management clusters hold is shown as moving.
 */
final class Routes {
  static final String SAME_SERVER = "SameServer";

  private final Map<String, Route> routes = new TreeMap<>();
  private final Map<String, ManagementCluster> announced = new HashMap<>();

  /** The routes to each server, best first. */
  private final Map<Object, List<Route>> byServer = new HashMap<>();

  /**
   * @param generation equal for sources that came together, and higher for later ones
   */
  List<Update> add(String name, long generation, Instant now) {
    Route route =
        new Route(new ManagementCluster(name, SourceState.SYNCING, now, List.of()), generation);
    routes.put(name, route);
    return regroup(List.of(route.server()), List.of(), List.of());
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
    Object server = route.server();
    if (!route.accept(batch)) {
      return show(touched, routes.values());
    }
    List<Update> updates = regroup(List.of(server, route.server()), touched, List.of());
    if (!orphans.equals(route.orphans())) {
      updates.add(0, new Update.OrphansChanged(name, route.orphans()));
    }
    return updates;
  }

  List<Update> remove(List<String> names) {
    List<Route> leaving = names.stream().map(this::route).toList();
    Set<Ref> touched = new TreeSet<>();
    for (Route route : leaving) {
      routes.remove(route.name());
      announced.remove(route.name());
      touched.addAll(route.published.keySet());
      route.published.clear();
    }
    List<Update> updates = regroup(leaving.stream().map(Route::server).toList(), touched, leaving);
    names.forEach(name -> updates.add(new Update.ManagementClusterRemoved(name)));
    return updates;
  }

  /** Ranks the routes to these servers anew, and shows what follows from that. */
  private List<Update> regroup(List<Object> servers, Collection<Ref> touched, List<Route> leaving) {
    Set<Route> affected = new LinkedHashSet<>();
    for (Object server : new LinkedHashSet<>(servers)) {
      affected.addAll(Objects.requireNonNullElse(byServer.remove(server), List.of()));
      List<Route> ranked =
          routes.values().stream()
              .filter(route -> route.server().equals(server))
              .sorted(Route.BEST_FIRST)
              .toList();
      if (!ranked.isEmpty()) {
        byServer.put(server, ranked);
        affected.addAll(ranked);
      }
    }
    Set<Ref> clusters = new LinkedHashSet<>(touched);
    if (affected.size() > 1) {
      affected.forEach(route -> clusters.addAll(route.published.keySet()));
    }
    List<Update> updates =
        show(clusters, Stream.concat(routes.values().stream(), leaving.stream()).toList());
    leaving.forEach(affected::remove);
    affected.forEach(route -> announce(route, updates));
    return updates;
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

  private List<Update> show(Collection<Ref> clusters, Collection<Route> among) {
    List<Update> updates = new ArrayList<>();
    clusters.forEach(cluster -> show(cluster, among, updates));
    return updates;
  }

  /** A cluster that changes hands comes before it goes, so that it never looks deleted. */
  private void show(Ref cluster, Collection<Route> among, List<Update> updates) {
    Map<Object, Route> speakers = new HashMap<>();
    Map<Route, ClusterReport> reports = new LinkedHashMap<>();
    List<Route> silenced = new ArrayList<>();
    for (Route route : among) {
      ClusterReport report = route.published.get(cluster);
      if (report != null
          && speakers.computeIfAbsent(route.server(), server -> speakerFor(cluster, route))
              == route) {
        reports.put(route, report);
      } else if (route.shown.containsKey(cluster)) {
        silenced.add(route);
      }
    }
    reports.forEach(
        (route, report) -> {
          ClusterReport next =
              Moves.isUnderWay(report, reports.values()) ? Reports.moving(report) : report;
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

  private List<Route> rivalsOf(Route route) {
    return Objects.requireNonNull(byServer.get(route.server()));
  }

  private Route route(String name) {
    return Objects.requireNonNull(routes.get(name));
  }
}
