package io.fleetwatch.cli;

import io.fleetwatch.cli.text.CausesPage;
import io.fleetwatch.fleet.Filter;
import io.fleetwatch.model.CauseList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "causes",
    description = "Group the fleet's trouble by cause, the most shared first.",
    footer = {
      "",
      "Examples:",
      "  fleetwatch causes --kubeconfig ~/.kube/fleet/",
      "  fleetwatch causes --server https://fleet.example --provider aws -o json"
    })
final class CausesCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin OutputOption output = new OutputOption();
  @Mixin FilterOptions filters = new FilterOptions();
  @Mixin AskOptions ask = new AskOptions();

  CausesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Filter filter = filters.filter(ask.namespaces());
    try (Answers answers = ask.open(terminal)) {
      Coverage coverage = Coverage.of(answers.clusters(filter), filter);
      CauseList causes = answers.causes(filter);
      output.print(
          terminal,
          causes,
          () -> CausesPage.lines(causes.causes(), answers.now(), terminal.columns()));
      return coverage.report(terminal);
    }
  }
}
