package io.fleetwatch.bench;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The sizes that the user has set. Each scenario has defaults of its own. */
final class Sizes {
  @Option(names = "--sources", description = "Management clusters.")
  Optional<Integer> sources = Optional.empty();

  @Option(names = "--clusters", description = "Clusters of ten Machines each.")
  Optional<Integer> clusters = Optional.empty();

  @Option(names = "--machines", description = "Machines of the one large cluster.")
  Optional<Integer> machines = Optional.empty();

  @Option(names = "--subscribers", description = "Readers of the event stream.")
  Optional<Integer> subscribers = Optional.empty();

  @Option(names = "--rate", description = "Changes a second.")
  Optional<Integer> rate = Optional.empty();

  @Option(names = "--seconds", description = "How long the changes, or the idling, go on.")
  Optional<Integer> seconds = Optional.empty();

  Churn churn(int usualRate, int usualSeconds) {
    return new Churn(rate.orElse(usualRate), seconds.orElse(usualSeconds));
  }
}
