package io.fleetwatch.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fleetwatch.testing.Programs;
import io.fleetwatch.testing.RealApiServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Helm against the test server, with its own files kept in a folder. */
record Helm(RealApiServer server, Path home, String namespace) {
  static final Path CHART = Path.of("conf/helm/fleetwatch");

  /** Installs or upgrades the release {@code fleetwatch}. */
  void apply(String values) throws Exception {
    Path file = Files.writeString(home.resolve("values.yaml"), values);
    run(
        "upgrade",
        "--install",
        "--create-namespace",
        "fleetwatch",
        CHART.toString(),
        "-f",
        file.toString());
  }

  void run(String... arguments) throws Exception {
    ProcessBuilder command = new ProcessBuilder(Programs.find("helm").toString());
    command.command().addAll(List.of(arguments));
    command.command().addAll(List.of("--kubeconfig=" + server.kubeconfig(), "-n", namespace));
    command.environment().clear();
    command.environment().put("HOME", home.toString());
    Process helm = command.redirectErrorStream(true).start();
    String output = new String(helm.getInputStream().readAllBytes(), UTF_8);
    assertThat(helm.waitFor()).as(output).isZero();
  }
}
