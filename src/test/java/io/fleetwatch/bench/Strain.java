package io.fleetwatch.bench;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** One part of the fleet works the process hard, and the rest must not feel it. */
record Strain(Workshop shop, Sizes sizes, Figures figures) {
  private static final int NEIGHBOURS = 100;

  void churnOneLargeCluster() throws Exception {
    int machines = sizes.machines.orElse(5000);
    int workers = machines - (Recording.MACHINES - Recording.WORKERS);
    Churn churn = sizes.churn(100, 20);
    figures.heading(
        "large-cluster: %d Machines, %d changes a second".formatted(machines, churn.rate()));
    SyntheticFleet fleet = new SyntheticFleet(shop);
    fleet.addServer(1 + NEIGHBOURS, cluster -> cluster == 0 ? workers : Recording.WORKERS);
    try (Program program = fleet.serve()) {
      figures.state("cold start, s", fleet.awaitServed(program));
      AtomicInteger changes = new AtomicInteger();
      Timing.Job press =
          () -> {
            int n = changes.getAndIncrement();
            fleet.put(0, Recording.pressed(Recording.worker(0, n % workers), "reading " + n));
          };
      Churn gentle = new Churn(20, churn.seconds());
      Meanwhile.during(
          () -> neighbours(fleet, program, gentle, 1),
          Duration.ofSeconds(1).dividedBy(churn.rate()),
          press);
      long recovery = System.nanoTime();
      for (int worker = 0; worker < Math.min(workers, changes.get()); worker++) {
        fleet.put(0, Recording.worker(0, worker));
      }
      fleet.awaitServed(program);
      figures.state("all its Machines recover, until Healthy, ms", Timing.millisSince(recovery));
      figures.state("peak resident memory, MiB", program.peakMib());
    }
  }

  void turnAllRed() throws Exception {
    int clusters = sizes.clusters.orElse(5000);
    figures.heading("outage: %d clusters turn Degraded at once".formatted(clusters));
    SyntheticFleet fleet = new SyntheticFleet(shop).add(sizes.sources.orElse(10), clusters);
    List<String> machines =
        IntStream.range(0, clusters)
            .mapToObj(n -> Recording.pressed(Recording.worker(n, 0), Arrivals.mark(n)))
            .toList();
    try (Program program = fleet.serve()) {
      fleet.awaitServed(program);
      Arrivals heard = shop.subscribe(program, 1, clusters).get(0).arrivals;
      probed(
          "until a subscriber has heard of all",
          program,
          () -> {
            IntStream.range(0, clusters).forEach(n -> fleet.put(n, machines.get(n)));
            Timing.await("a subscriber has heard of all", () -> heard.missed() == 0);
          });
      figures.state("/api/v1/causes, ms", Timing.millis(() -> program.get("/api/v1/causes")));
      figures.state("peak resident memory, MiB", program.peakMib());
    }
  }

  void relistOneSource() throws Exception {
    int clusters = sizes.clusters.orElse(1000);
    Churn churn = sizes.churn(100, 20);
    figures.heading(
        "relist: a source of %d clusters is listed again every 7 s".formatted(clusters));
    // With this many, some share an event loop with the large one.
    SyntheticFleet fleet =
        new SyntheticFleet(shop).add(1, clusters).add(sizes.sources.orElse(10), NEIGHBOURS);
    try (Program program = fleet.serve()) {
      fleet.awaitServed(program);
      Meanwhile.during(
          () -> neighbours(fleet, program, churn, clusters),
          Duration.ofSeconds(7),
          fleet.server(0)::expire);
      figures.state("peak resident memory, MiB", program.peakMib());
    }
  }

  private void neighbours(SyntheticFleet fleet, Program program, Churn churn, int first)
      throws Exception {
    Arrivals heard = shop.subscribe(program, 1, churn.marks()).get(0).arrivals;
    Timing.Job measure =
        () -> figures.lag("lag of other clusters", heard, fleet.churn(churn, first, NEIGHBOURS));
    figures.state("load, % of a core", program.loadDuring(measure));
  }

  private void probed(String measure, Program program, Timing.Job job) throws Exception {
    double slowest =
        Meanwhile.during(
            () -> figures.state(measure + ", ms", Timing.millis(job)),
            Duration.ofMillis(20),
            () -> program.get("/healthz"));
    figures.state("slowest /healthz meanwhile, ms", slowest);
  }

  void serveACrowd() throws Exception {
    int count = sizes.subscribers.orElse(1000);
    int clusters = sizes.clusters.orElse(1000);
    Churn churn = sizes.churn(50, 30);
    figures.heading(
        "subscribers: %d, a tenth stalled; %d clusters, %d changes a second"
            .formatted(count, clusters, churn.rate()));
    SyntheticFleet fleet = new SyntheticFleet(shop).add(sizes.sources.orElse(10), clusters);
    try (Program program = fleet.serve()) {
      fleet.awaitServed(program);
      List<Subscriber> all = shop.subscribe(program, count, churn.marks());
      all.subList(0, count / 10).forEach(Subscriber::stall);
      List<Arrivals> reading = all.stream().skip(count / 10).map(it -> it.arrivals).toList();
      Arrivals sent = fleet.churn(churn, 0, clusters);
      double[] lags = reading.stream().flatMapToDouble(it -> it.millisBehind(sent)).toArray();
      figures.state("lag, median, ms", Timing.percentile(lags, 50));
      figures.atMost("lag, p99, ms", Timing.percentile(lags, 99), 250);
      figures.atMost("changes missed", reading.stream().mapToInt(Arrivals::missed).sum(), 0);
      all.forEach(Subscriber::close);
      probed("all reconnect and read a snapshot", program, () -> shop.subscribe(program, count, 0));
      figures.state("peak resident memory, MiB", program.peakMib());
    }
  }
}
