package io.fleetwatch.server;

import io.fleetwatch.fleet.Filter;
import io.fleetwatch.fleet.FleetView;
import io.fleetwatch.json.Json;
import io.fleetwatch.model.ClusterKey;
import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.Resource;
import io.fleetwatch.server.stream.Broadcast;
import io.fleetwatch.server.stream.EncodedCluster;
import io.fleetwatch.source.ObjectWriter;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The API's questions. Each asks the view on its thread, and leaves the encoding to a worker. */
final class Routes {
  private static final byte[] COMMA = bytes(",");

  private final FleetView view;
  private final Broadcast broadcast;
  private final Answers answers;

  Routes(FleetView view, Broadcast broadcast, Answers answers) {
    this.view = view;
    this.broadcast = broadcast;
    this.answers = answers;
  }

  static Route readable(Route route) {
    return route.method(HttpMethod.GET).method(HttpMethod.HEAD);
  }

  void mount(Router router) {
    readable(router.route("/api/v1/clusters")).handler(this::clusters);
    readable(router.route("/api/v1/clusters/:source/:space/:name")).handler(this::cluster);
    readable(router.route("/api/v1/keys")).handler(this::keys);
    readable(router.route("/api/v1/causes")).handler(this::causes);
    readable(router.route("/api/v1/history")).handler(this::history);
    readable(router.route("/api/v1/export")).handler(this::export);
  }

  private void clusters(RoutingContext context) {
    Filter filter = Query.filtered(context).filter();
    List<EncodedCluster> clusters = broadcast.clusters(filter);
    List<ManagementCluster> sources = view.managementClusters(filter);
    answers.tagged(context, Answers.JSON, () -> clusterList(clusters, sources));
  }

  /** A {@link ClusterList}, put together from bytes that the stream has or will use. */
  private static List<byte[]> clusterList(
      List<EncodedCluster> clusters, List<ManagementCluster> sources) {
    List<byte[]> parts = new ArrayList<>(2 * clusters.size() + 4);
    parts.add(bytes("{\"clusters\":["));
    for (EncodedCluster cluster : clusters) {
      if (parts.size() > 1) {
        parts.add(COMMA);
      }
      parts.add(cluster.json());
    }
    parts.addAll(List.of(bytes("],\"managementClusters\":"), Json.bytes(sources), bytes("}")));
    return parts;
  }

  private void cluster(RoutingContext context) {
    Filter filter = Query.bare(context).filter();
    ClusterKey key =
        new ClusterKey(
            context.pathParam("source"), context.pathParam("space"), context.pathParam("name"));
    send(
        context,
        view.detail(key, filter)
            .orElseThrow(() -> new Refusal(404, "There is no cluster " + key + ".")));
  }

  private void keys(RoutingContext context) {
    List<ClusterReport> reports = view.reports(Query.filtered(context).filter());
    send(context, Map.of("clusters", reports.stream().map(it -> it.key().toString()).toList()));
  }

  private void causes(RoutingContext context) {
    send(context, view.causes(Query.filtered(context).filter()));
  }

  private void history(RoutingContext context) {
    Query query = Query.filtered(context, "since");
    send(context, view.history(query.filter(), query.instant("since").orElse(Instant.MIN)));
  }

  private void export(RoutingContext context) {
    Map<String, List<Resource>> bySource = view.objects(Query.filtered(context).filter());
    if (bySource.size() > 1) {
      throw Refusal.badParameter(
          "managementCluster",
          "managementCluster: a dump holds one management cluster; choose among "
              + String.join(", ", bySource.keySet()));
    }
    List<Resource> objects = bySource.values().stream().findFirst().orElse(List.of());
    Stream<byte[]> items =
        IntStream.range(0, objects.size() * 2 - 1)
            .mapToObj(at -> at % 2 == 1 ? COMMA : item(objects.get(at / 2)));
    Stream<byte[]> start = Stream.of(bytes("{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":["));
    context.response().putHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment");
    answers.streamed(
        context,
        Answers.JSON,
        Stream.concat(Stream.concat(start, items), Stream.of(bytes("]}"))).iterator());
  }

  private static byte[] item(Resource object) {
    return Json.generated(out -> ObjectWriter.write(object, out));
  }

  private void send(RoutingContext context, Object answer) {
    answers.tagged(context, Answers.JSON, () -> List.of(Json.bytes(answer)));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
