package io.fleetwatch.bench;

import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Churn, outages, relists and reloads, after which the process must hold no more than before. */
record Soak(Workshop shop, Sizes sizes, Figures figures) {
  private static final Duration BETWEEN_FAULTS = Duration.ofSeconds(15);

  /** Longer than a blip, so that clusters go stale. */
  private static final Duration OUTAGE = Duration.ofSeconds(12);

  /** The history of so few clusters reaches its bound early, and so does not pass for a leak. */
  private static final int CHURNED = 10;

  private record Holdings(double heapMib, int threads, int sockets) {}

  void run() throws Exception {
    int sources = sizes.sources.orElse(10);
    Churn whole = sizes.churn(50, 900);
    figures.heading("soak: %d sources for %d s".formatted(sources, whole.seconds()));
    SyntheticFleet fleet = new SyntheticFleet(shop).add(sources, sizes.clusters.orElse(500));
    try (Program program = fleet.serve()) {
      fleet.awaitServed(program);
      Churn third = new Churn(whole.rate(), whole.seconds() / 3);
      Holdings early = after(third, fleet, program, sources);
      Holdings halfway = after(third, fleet, program, sources);
      Holdings end = after(third, fleet, program, sources);
      figures.state("live heap after a third, MiB", early.heapMib);
      figures.state("live heap after two thirds, MiB", halfway.heapMib);
      figures.atMost("live heap at the end, MiB", end.heapMib, early.heapMib * 1.1);
      // Worker pools start their threads one by one, as work comes.
      figures.atMost("threads at the end", end.threads, early.threads + 2);
      figures.atMost("sockets at the end", end.sockets, early.sockets);
      figures.state("peak resident memory, MiB", program.peakMib());
    }
  }

  private Holdings after(Churn churn, SyntheticFleet fleet, Program program, int sources)
      throws Exception {
    AtomicInteger faults = new AtomicInteger();
    Meanwhile.during(
        () -> fleet.churn(churn, 0, CHURNED),
        BETWEEN_FAULTS,
        () -> {
          shop.subscribe(program, 5, 0).forEach(Subscriber::close);
          program.get("/metrics");
          int n = faults.getAndIncrement();
          fault(fleet, n % 4, n / 4 % sources);
        });
    Thread.sleep(OUTAGE.toMillis());
    fleet.awaitServed(program);
    return new Holdings(program.liveHeapMib(), program.threads(), program.sockets());
  }

  private static void fault(SyntheticFleet fleet, int kind, int source) throws Exception {
    switch (kind) {
      case 0 -> fleet.server(source).restartAfter(OUTAGE);
      case 1 -> fleet.issueKubeconfig(source);
      case 2 -> fleet.server(source).expire();
      default -> removeForAWhile(fleet, source);
    }
  }

  private static void removeForAWhile(SyntheticFleet fleet, int source) throws Exception {
    Files.delete(fleet.kubeconfig(source));
    Thread.sleep(OUTAGE.toMillis());
    fleet.issueKubeconfig(source);
  }
}
