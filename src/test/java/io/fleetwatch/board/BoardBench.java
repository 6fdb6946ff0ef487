package io.fleetwatch.board;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.model.Update;
import io.fleetwatch.testing.Reports;
import io.fleetwatch.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Times the board in Chromium with 10,000 clusters, and exits with 1 if a target is missed. */
public final class BoardBench {
  private static final int CLUSTERS = 10_000;
  private static final int SOURCES = 200;
  private static final int LOADS = 5;
  private static final int CHANGES_A_SECOND = 100;
  private static final int CHURN_MS = 10_000;
  private static final List<Health> UNWELL =
      List.of(Health.PROGRESSING, Health.UNKNOWN, Health.DEGRADED, Health.FAILED);

  /** Times end at the frame that shows the result. An input's time starts when it was made. */
  private static final String PROBES =
      """
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const until = async (test) => { do { await frame(); } while (!test()); return performance.now(); };
      const settled = () => document.querySelector("main[aria-busy=false] .list");
      window.usable = until(() => settled() && document.querySelector("canvas"));
      for (const type of ["keydown", "click"]) {
        addEventListener(type, (event) => { window.answered = until(settled).then((at) => at - event.timeStamp); }, true);
      }
      window.longTasks = [];
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
      """;

  private final Random random = new Random(1);
  private final TestServer server;
  private boolean met = true;

  private BoardBench(TestServer server) {
    this.server = server;
  }

  public static void main(String[] args) {
    BoardBench bench;
    try (TestServer server = TestServer.of()) {
      bench = new BoardBench(server);
      bench.run();
    }
    System.exit(bench.met ? 0 : 1);
  }

  private void run() {
    server.push(
        IntStream.range(0, SOURCES)
            .mapToObj(n -> Reports.source("site-" + n, SourceState.LIVE))
            .toArray(Update[]::new));
    server.push(IntStream.range(0, CLUSTERS).mapToObj(this::cluster).toArray(Update[]::new));
    System.out.printf(
        "%-44s %8s %8s %8s%n", "The board, 10,000 clusters (ms)", "median", "worst", "target");
    report(
        "usable, with an empty cache",
        IntStream.range(0, LOADS).mapToObj(load -> load()).toList(),
        1_500);

    Page page = open();
    report("keystroke answered", keystrokes(page), 100);
    report("filter or sort answered", clicks(page), 100);
    ScheduledExecutorService churn = Executors.newSingleThreadScheduledExecutor();
    ScheduledFuture<?> changes =
        churn.scheduleAtFixedRate(
            () -> server.push(cluster(random.nextInt(CLUSTERS))),
            0,
            1_000 / CHANGES_A_SECOND,
            TimeUnit.MILLISECONDS);
    report("long task at 100 changes/s, overview", longTasks(page), 100);
    page.keyboard().press("w");
    report("long task at 100 changes/s, wall", longTasks(page), 100);
    changes.cancel(false);
    churn.shutdown();
  }

  /** One in ten is in trouble, with one of thirty causes. */
  private Update cluster(int number) {
    Sample sample =
        Sample.of("site-" + number % SOURCES + "/team-" + number % 37 + "/shop-" + number)
            .label("tier", "t" + number % 3)
            .since(Duration.ofSeconds(random.nextInt(1_000_000)));
    if (random.nextInt(10) == 0) {
      sample.trouble(
          UNWELL.get(random.nextInt(UNWELL.size())),
          "Cause" + random.nextInt(30),
          "0/12 nodes are available: 12 Insufficient memory, for shop-" + number);
    }
    return sample.update();
  }

  private Page open() {
    Page page =
        Chromium.browser().newPage(new Browser.NewPageOptions().setViewportSize(1920, 1080));
    page.addInitScript(PROBES);
    page.navigate(server.url().toString());
    read(page, "usable");
    return page;
  }

  private double load() {
    try (Page page = open()) {
      return read(page, "usable");
    }
  }

  private static List<Double> keystrokes(Page page) {
    List<Double> times = new ArrayList<>();
    page.locator("#search").focus();
    for (String text : List.of("shop-1234", "memory", "tier=t1")) {
      List<String> keys = new ArrayList<>(text.chars().mapToObj(Character::toString).toList());
      keys.addAll(Collections.nCopies(text.length(), "Backspace"));
      for (String key : keys) {
        page.keyboard().press(key);
        times.add(read(page, "answered"));
      }
    }
    return times;
  }

  private static List<Double> clicks(Page page) {
    List<Double> times = new ArrayList<>();
    for (String target :
        List.of(
            ".tile.Failed",
            ".tile.Healthy",
            ".clear",
            ".causes .what",
            ".clear",
            ".source",
            ".clear",
            "th.col-name a",
            "th.col-since a",
            "th.col-version a",
            "th.col-health a")) {
      page.locator(target).first().click();
      times.add(read(page, "answered"));
    }
    return times;
  }

  /** The browser reports no task under 50 ms, so 0 stands for none. */
  private static List<Double> longTasks(Page page) {
    page.evaluate("longTasks.length = 0");
    page.waitForTimeout(CHURN_MS);
    List<?> tasks = (List<?>) page.evaluate("longTasks.length ? longTasks : [0]");
    return tasks.stream().map(task -> ((Number) task).doubleValue()).toList();
  }

  private static double read(Page page, String probe) {
    return ((Number) page.evaluate(probe)).doubleValue();
  }

  private void report(String what, List<Double> times, int target) {
    List<Double> sorted = times.stream().sorted().toList();
    double worst = sorted.get(sorted.size() - 1);
    met &= worst <= target;
    System.out.printf(
        "%-44s %8.0f %8.0f %8d%s%n",
        what, sorted.get(sorted.size() / 2), worst, target, worst <= target ? "" : "  MISSED");
  }
}
