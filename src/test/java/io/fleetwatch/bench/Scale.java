package io.fleetwatch.bench;

import java.util.List;

/** A large fleet at rest: what it costs to hold, and to ask about. */
record Scale(Workshop shop, Sizes sizes, Figures figures) {
  private static final int SOURCES = 200;
  private static final int CLUSTERS = 10_000;

  private record Cost(double seconds, double cpuSeconds, double mib, int threads, double idle) {}

  void holdTheFleet() throws Exception {
    int sources = sizes.sources.orElse(SOURCES);
    int clusters = sizes.clusters.orElse(CLUSTERS);
    Cost tenth = cost(Math.max(1, sources / 10), clusters / 10, 1);
    Cost whole = cost(sources, clusters, sizes.seconds.orElse(60));
    figures.heading("scale: %d sources, %d clusters".formatted(sources, clusters));
    figures.state("cold start, s", whole.seconds);
    figures.state("CPU for that, s", whole.cpuSeconds);
    figures.atMost("peak resident memory, MiB", whole.mib, 1024);
    figures.atMost("threads", whole.threads, 49);
    figures.atMost("idle, % of a core", whole.idle, 2);
    figures.atMost("cold start, times that of a tenth", whole.seconds / tenth.seconds, 12);
    figures.atMost("CPU, times that of a tenth", whole.cpuSeconds / tenth.cpuSeconds, 12);
    figures.atMost("memory, times that of a tenth", whole.mib / tenth.mib, 12);
  }

  private Cost cost(int sources, int clusters, int idleSeconds) throws Exception {
    SyntheticFleet fleet = new SyntheticFleet(shop).add(sources, clusters);
    try (Program program = fleet.serve()) {
      double seconds = program.awaitLive();
      double cpuSeconds = program.cpuSeconds();
      fleet.awaitServed(program);
      long idleMillis = idleSeconds * 1000L;
      // The JIT compiler is busy for a while after the start.
      Thread.sleep(idleMillis);
      double idle = program.loadDuring(() -> Thread.sleep(idleMillis));
      return new Cost(seconds, cpuSeconds, program.peakMib(), program.threads(), idle);
    }
  }

  void askEachRoute() throws Exception {
    int clusters = sizes.clusters.orElse(CLUSTERS);
    figures.heading("routes: %d clusters, a tenth of them Degraded; ms".formatted(clusters));
    SyntheticFleet fleet = new SyntheticFleet(shop).add(sizes.sources.orElse(20), clusters);
    try (Program program = fleet.serve()) {
      fleet.awaitServed(program);
      int degraded = clusters / 10;
      for (int cluster = 0; cluster < degraded; cluster++) {
        fleet.put(cluster, Recording.pressed(Recording.worker(cluster, 0), "disk is full"));
      }
      program.awaitHealthy(clusters - degraded);
      for (String path :
          List.of(
              "/api/v1/clusters",
              "/api/v1/clusters?health=Degraded",
              "/api/v1/clusters?labelSelector=env%3Ddev",
              "/api/v1/clusters?q=c000001-md-0",
              "/api/v1/keys?q=in-memory",
              "/api/v1/clusters/" + SyntheticFleet.name(0) + "/" + Recording.address(0),
              "/api/v1/causes",
              "/api/v1/history",
              "/api/v1/export?managementCluster=mc-0",
              "/metrics",
              "/readyz",
              "/")) {
        figures.state(path + ", first", Timing.millis(() -> program.get(path)));
        figures.state(path + ", median", Timing.medianMillis(9, () -> program.get(path)));
      }
      figures.state(
          "/api/v1/events, until synced", Timing.millis(() -> shop.subscribe(program, 1, 0)));
      figures.atMost("peak resident memory, MiB", program.peakMib(), 1024);
    }
  }
}
