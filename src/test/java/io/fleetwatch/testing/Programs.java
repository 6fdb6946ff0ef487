package io.fleetwatch.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** Finds what a test needs from outside the JVM. A lack skips the test, or fails it in CI. */
public final class Programs {
  private Programs() {}

  /** The first of these names that is in {@code KUBEBUILDER_ASSETS} or on {@code PATH}. */
  public static Path find(String... names) {
    return Stream.of("KUBEBUILDER_ASSETS", "PATH")
        .flatMap(variable -> Stream.ofNullable(System.getenv(variable)))
        .flatMap(folders -> Stream.of(folders.split(File.pathSeparator)))
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name).toAbsolutePath()))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst()
        .orElseGet(() -> missing(names[0] + " is not on PATH", installing(names[0])));
  }

  /** The folder of a package in {@code web/node_modules}. */
  public static Path nodePackage(String name) {
    Path folder = Path.of("web", "node_modules", name).toAbsolutePath();
    return Files.isDirectory(folder)
        ? folder
        : missing(name + " is not in web/node_modules", "npm ci --prefix web");
  }

  /** Runs a program in a folder to a successful end, and gives what it printed. */
  public static String run(Path folder, Path program, List<String> arguments) throws IOException {
    ProcessBuilder command = new ProcessBuilder(program.toString());
    command.command().addAll(arguments);
    Process process = command.directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
    return output;
  }

  private static String installing(String program) {
    return switch (program) {
      case "kube-apiserver" -> "micromamba install -c conda-forge kubernetes-server";
      case "kubectl" -> "micromamba install -c conda-forge kubernetes-client";
      case "helm" -> "micromamba install -c conda-forge kubernetes-helm";
      case "etcd" -> "micromamba install -c conda-forge etcd";
      case "promtool" -> "apt-get install prometheus";
      case "node" -> "apt-get install nodejs";
      default -> "apt-get install " + program;
    };
  }

  private static Path missing(String what, String command) {
    String message = what + ". Get it with `" + command + "`, or run bin/test, which tries to.";
    if ("true".equals(System.getenv("CI"))) {
      throw new AssertionError(message);
    }
    System.err.println("SKIPPED: " + message);
    throw new TestAbortedException(message);
  }
}
