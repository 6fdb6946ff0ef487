package io.fleetwatch.cli;

import io.fleetwatch.cli.text.DetailPage;
import io.fleetwatch.fleet.Filter;
import io.fleetwatch.model.BadInput;
import io.fleetwatch.model.ClusterDetail;
import io.fleetwatch.model.ClusterList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "describe",
    description = "Show one cluster's cause in full, and its tree.",
    footer = {
      "",
      "Examples:",
      "  fleetwatch describe oak",
      "  fleetwatch describe team-a/oak --from dump.yaml --all",
      "  fleetwatch describe prod-eu/team-a/oak --server https://fleet.example"
    })
final class DescribeCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "CLUSTER", description = Address.FORM)
  String cluster = "";

  @Option(names = "--all", description = "Show every object and condition, with nothing folded.")
  boolean all;

  @Mixin OutputOption output = new OutputOption();
  @Mixin ScopeOptions scope = new ScopeOptions();
  @Mixin AskOptions ask = new AskOptions();

  DescribeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Address address = Address.parse(cluster);
    Filter filter = scope.filter(ask.namespaces(), address.query());
    try (Answers answers = ask.open(terminal)) {
      ClusterList fleet = answers.clusters(filter);
      Coverage coverage = Coverage.of(fleet, filter);
      ClusterDetail detail =
          address.find(fleet.clusters()).flatMap(found -> answers.detail(found.key())).orElse(null);
      if (detail == null) {
        if (coverage.report(terminal) == Exit.DONE) {
          throw new BadInput(address.notAmong(answers.clusters(Filter.ALL).clusters()));
        }
        throw new Unreadable("found no cluster \"" + address + "\" in what could be read");
      }
      output.print(
          terminal, detail, () -> DetailPage.lines(detail, all, answers.now(), terminal.columns()));
      coverage.troubles().forEach(terminal::warn);
      return coverage.sees(detail.cluster()) ? Exit.DONE : Exit.UNREADABLE;
    }
  }
}
