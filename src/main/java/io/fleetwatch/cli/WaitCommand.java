package io.fleetwatch.cli;

import io.fleetwatch.fleet.Filter;
import io.fleetwatch.model.BadInput;
import io.fleetwatch.model.Health;
import io.reactivex.rxjava3.core.Flowable;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "wait",
    description = "Block until clusters are Healthy, at a version, or deleted.",
    footer = {
      "",
      "The cluster need not exist yet. Its cause is printed whenever it changes.",
      "",
      "Examples:",
      "  fleetwatch wait team-a/oak",
      "  fleetwatch wait -l wave=1 --for version=v1.33.1 --timeout 2h",
      "  fleetwatch wait oak --for deleted --server https://fleet.example"
    })
final class WaitCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "CLUSTER",
      description = Address.FORM + ", or use --selector.")
  @Nullable String cluster;

  @Option(
      names = "--for",
      paramLabel = "GOAL",
      completionCandidates = Goals.class,
      description = "healthy (the default), deleted or version=V.")
  String goal = "healthy";

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "30m unless given; 0 looks once.")
  Duration timeout = Duration.ofMinutes(30);

  @Option(
      names = "--fail-on",
      paramLabel = "HEALTH",
      description =
          "Give up at this health or worse. Failed unless given, or waiting for deletion.")
  @Nullable Health failOn;

  @Option(names = "--keep-waiting", description = "Do not give up on a Failed cluster.")
  boolean keepWaiting;

  @Mixin ScopeOptions scope = new ScopeOptions();
  @Mixin AskOptions ask = new AskOptions();

  WaitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    // An unset variable in a pipeline must not turn into "every cluster".
    if (cluster == null && scope.selectors.stream().allMatch(String::isBlank)) {
      throw new BadInput("name a cluster to wait for, or give --selector");
    }
    if (keepWaiting && failOn != null) {
      throw new BadInput("give either --fail-on or --keep-waiting");
    }
    Address address = cluster == null ? null : Address.parse(cluster);
    Filter filter = scope.filter(ask.namespaces(), address == null ? Map.of() : address.query());
    Goal wanted = Goal.parse(goal);
    Health limit = failOn != null || keepWaiting || wanted.deleted() ? failOn : Health.FAILED;
    try (Answers answers = ask.open(terminal)) {
      return await(answers, filter, new Vigil(terminal, wanted, filter, address, limit));
    }
  }

  private int await(Answers answers, Filter filter, Vigil vigil) {
    Warnings warnings = new Warnings(terminal);
    Flowable<Long> deadline = Flowable.timer(timeout.toMillis(), TimeUnit.MILLISECONDS);
    Iterable<Glimpse> glimpses =
        timeout.isZero()
            ? List.of(new Glimpse.Seen(answers.clusters(filter)))
            : answers.follow(filter).takeUntil(deadline).blockingIterable(1);
    long started = System.nanoTime();
    for (Glimpse glimpse : glimpses) {
      warnings.show(glimpse);
      Optional<Integer> status = vigil.judge(glimpse, answers.now());
      if (status.equals(Optional.of(Exit.DONE))) {
        status = vigil.judge(answers.confirm(glimpse, filter), answers.now());
      }
      if (status.isPresent()) {
        return status.get();
      }
    }
    boolean early = Duration.ofNanos(System.nanoTime() - started).compareTo(timeout) < 0;
    return vigil.giveUp(early ? "a dump never changes" : "timed out");
  }

  static final class Goals implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of("healthy", "deleted", "version=").iterator();
    }
  }
}
