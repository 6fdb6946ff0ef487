package io.fleetwatch.cli;

import picocli.CommandLine.Option;

/** Every command has it; only the program as a whole has a version. */
final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
