package io.fleetwatch.bench;

import io.fleetwatch.bench.Recording.RecordedKind;
import io.fleetwatch.testing.RealApiServer;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpResponseExpectation;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.PemTrustOptions;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/**
 * Copies of the recorded cluster on a real API server, and a bare client to hold others against.
 */
final class RealFleet implements AutoCloseable {
  private static final Pattern WATCHED =
      Pattern.compile(
          "(?m)^apiserver_longrunning_requests\\{.*\\bresource=\"(\\w+)\".*verb=\"WATCH\".*} [1-9]");

  final int clusters;
  private final RealApiServer server = RealApiServer.start();
  private final HttpClient bare;

  RealFleet(Workshop shop, int clusters) {
    this.clusters = clusters;
    PemTrustOptions trust =
        new PemTrustOptions().addCertPath(server.certificateAuthority().toString());
    bare =
        shop.vertx.createHttpClient(
            new HttpClientOptions().setSsl(true).setTrustOptions(trust),
            new PoolOptions().setHttp1MaxSize(2 * Recording.TYPES.size()));
    List<String> templates =
        Recording.TYPES.stream().flatMap(type -> type.templates(Recording.WORKERS)).toList();
    server.load(
        IntStream.range(0, clusters)
            .boxed()
            .flatMap(n -> templates.stream().map(text -> compact(Recording.numbered(text, n))))
            .toList());
  }

  /** The loader keeps every object, and as trees they would take gigabytes. */
  private static JsonNode compact(String text) {
    ObjectNode object = (ObjectNode) Recording.JSON.readTree(text);
    keepAsText(object, "status");
    keepAsText(object.withObject("metadata"), "managedFields");
    return object;
  }

  private static void keepAsText(ObjectNode parent, String member) {
    if (parent.has(member)) {
      parent.putRawValue(member, new RawValue(parent.get(member).toString()));
    }
  }

  Path kubeconfig() {
    return server.kubeconfig();
  }

  /** How long the server takes to send every kind at once, from its cache, to nowhere. */
  double secondsToSendAll() throws Exception {
    Function<RecordedKind, Future<Void>> list =
        type -> get(type.path() + "?resourceVersion=0", chunk -> {}, HttpClientResponse::end);
    return Timing.medianMillis(
            3, () -> Future.all(Recording.TYPES.stream().map(list).toList()).await())
        / 1000;
  }

  /** Notes when each mark reaches a watch that does nothing else. */
  Arrivals watchBarely(int marks) {
    String path = Recording.MACHINE.path();
    String version =
        Recording.JSON
            .readTree(server.request("GET", path + "?limit=1", null).body())
            .at("/metadata/resourceVersion")
            .asString();
    Arrivals arrivals = new Arrivals(marks);
    get(
            path + "?watch=true&resourceVersion=" + version,
            chunk -> arrivals.scan(chunk.toString(StandardCharsets.ISO_8859_1)),
            response -> Future.succeededFuture())
        .await();
    return arrivals;
  }

  private Future<Void> get(
      String path, Handler<Buffer> body, Function<HttpClientResponse, Future<Void>> done) {
    return bare.request(
            new RequestOptions()
                .setAbsoluteURI(server.url() + path)
                .putHeader("Authorization", "Bearer " + server.token(RealApiServer.ADMIN)))
        .compose(
            request ->
                request
                    .send()
                    .expecting(HttpResponseExpectation.SC_OK)
                    .compose(
                        response ->
                            done.apply(response.handler(body).exceptionHandler(closed -> {}))));
  }

  /** A client of Kubernetes starts to watch a kind once it has taken in the list. */
  boolean everyKindIsWatched() {
    Set<String> watched =
        WATCHED
            .matcher(server.request("GET", "/metrics", null).body())
            .results()
            .map(found -> found.group(1))
            .collect(Collectors.toSet());
    return Recording.TYPES.stream().map(RecordedKind::plural).allMatch(watched::contains);
  }

  void churn(Churn churn) throws Exception {
    churn.run(
        clusters,
        cluster -> Recording.worker(cluster, 0),
        (cluster, machine) -> server.put(Recording.JSON.readTree(machine)));
  }

  @Override
  public void close() {
    server.close();
  }
}
