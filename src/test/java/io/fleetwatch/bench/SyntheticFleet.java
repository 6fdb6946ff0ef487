package io.fleetwatch.bench;

import io.vertx.core.net.PfxOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Synthetic API servers, and a folder with a kubeconfig for each. Clusters count from 0. */
final class SyntheticFleet {
  private static final String PASSWORD = "not-a-secret";

  private final Workshop shop;
  private final Path folder;
  private final Path kubeconfigs;
  private final PfxOptions key;
  private final List<SyntheticServer> servers = new ArrayList<>();
  private int clusters;

  SyntheticFleet(Workshop shop) throws Exception {
    this.shop = shop;
    folder = Files.createTempDirectory(shop.folder, "fleet");
    kubeconfigs = Files.createDirectory(folder.resolve("kubeconfigs"));
    key = new PfxOptions().setPath(folder.resolve("key.p12").toString()).setPassword(PASSWORD);
    keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=bench", "-ext", "san=ip:" + Program.HOST);
    keytool("-exportcert", "-rfc", "-file", folder.resolve("ca.pem").toString());
  }

  private void keytool(String... arguments) throws Exception {
    shop.run(
        Stream.of(
                List.of(Workshop.jdkTool("keytool")),
                List.of(arguments),
                List.of("-keystore", key.getPath(), "-storepass", PASSWORD))
            .flatMap(List::stream)
            .toArray());
  }

  /** Spreads that many more clusters over that many more servers. */
  SyntheticFleet add(int sources, int count) throws IOException {
    for (int n = 0; n < sources; n++) {
      addServer((count + n) / sources, cluster -> Recording.WORKERS);
    }
    return this;
  }

  SyntheticServer addServer(int count, IntUnaryOperator workers) throws IOException {
    SyntheticServer server = new SyntheticServer(clusters, count, workers, key);
    shop.vertx.deployVerticle(server).await();
    servers.add(server);
    clusters += count;
    issueKubeconfig(servers.size() - 1);
    return server;
  }

  SyntheticServer server(int source) {
    return servers.get(source);
  }

  /** Each time with a new token. */
  void issueKubeconfig(int source) throws IOException {
    String text =
        """
        apiVersion: v1
        kind: Config
        current-context: bench
        contexts: [{name: bench, context: {cluster: bench, user: bench}}]
        clusters: [{name: bench, cluster: {server: "https://%s:%d", certificate-authority: ../ca.pem}}]
        users: [{name: bench, user: {token: t%d}}]
        """
            .formatted(Program.HOST, server(source).port(), System.nanoTime());
    Files.move(
        Files.writeString(folder.resolve("next"), text),
        kubeconfig(source),
        StandardCopyOption.ATOMIC_MOVE);
  }

  Path kubeconfig(int source) {
    return kubeconfigs.resolve(name(source) + ".yaml");
  }

  static String name(int source) {
    return "mc-" + source;
  }

  Program serve() throws IOException {
    return shop.serve(kubeconfigs);
  }

  /** Waits until the program shows the whole fleet, and returns the seconds that took. */
  double awaitServed(Program program) throws Exception {
    double seconds = program.awaitLive();
    program.awaitHealthy(clusters);
    return seconds;
  }

  /** Has the servers note when each of that many marks leaves them. */
  Arrivals departures(int marks) {
    Arrivals sent = new Arrivals(marks);
    servers.forEach(server -> server.noteIn(sent));
    return sent;
  }

  void put(int cluster, String machine) {
    servers.stream().filter(server -> server.holds(cluster)).forEach(server -> server.put(machine));
  }

  /** Churns the first worker of that many clusters, and returns when each mark left its server. */
  Arrivals churn(Churn churn, int first, int count) throws Exception {
    Arrivals sent = departures(churn.marks());
    churn.run(
        count,
        slot -> Recording.worker(first + slot, 0),
        (slot, machine) -> put(first + slot, machine));
    return sent;
  }
}
