package io.fleetwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's own logic, with scripts standing in for Maven and Java. */
class LauncherTest {
  @TempDir Path folder;
  private Path home;

  @BeforeEach
  void install() throws IOException {
    home = folder.toRealPath().resolve("with space");
    script(home.resolve("bin/fleetwatch"), Files.readString(Path.of("bin/fleetwatch")));
    Files.createSymbolicLink(folder.resolve("link"), home.resolve("bin/fleetwatch"));
    script(
        folder.resolve("tools/mvn"),
        """
        #!/bin/sh
        cat; echo noise; echo build >> "$HOME/log"
        mkdir -p target/lib; echo jar > target/fleetwatch.jar
        [ ! -e src/main/broken ]
        """);
    script(
        folder.resolve("tools/bin/java"),
        """
        #!/bin/sh
        for word; do
          case $word in
            -XX:ArchiveClassesAtExit=*) cat; echo archive >> "$HOME/log"; echo x > "${word#*=}"; exit ;;
          esac
        done
        printf '%s\\n' "$@"; cat
        """);
  }

  @Test
  void aCheckoutIsBuiltOnceWhenTwoStartTogetherAndAgainAfterAChange() throws Exception {
    checkOut();
    for (Process each : List.of(start(), start())) {
      assertThat(output(each))
          .contains("SharedArchiveFile")
          .doesNotContain("noise")
          .endsWith("fleetwatch.jar\nstatus\n* two words\ninput");
    }
    output(start());
    assertThat(folder.resolve("log")).hasContent("build\narchive");
    Files.setLastModifiedTime(home.resolve("target/fleetwatch.jar"), FileTime.fromMillis(0));
    output(start());
    assertThat(folder.resolve("log")).hasContent("build\narchive\nbuild\narchive");
  }

  @Test
  void aFailedBuildLeavesNothingToRun() throws Exception {
    checkOut();
    Files.createFile(home.resolve("src/main/broken"));
    Process launcher = start();
    assertThat(output(launcher)).isEmpty();
    assertThat(launcher.exitValue()).isEqualTo(2);
    assertThat(home.resolve("target/fleetwatch.jar")).doesNotExist();
  }

  @Test
  void theLockOfAKilledBuildIsTakenOver() throws Exception {
    checkOut();
    Process gone = new ProcessBuilder("true").start();
    gone.waitFor();
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve("target")).resolve("build.lock"),
        Path.of("" + gone.pid()));
    assertThat(output(start())).endsWith("input");
  }

  @Test
  void aReleaseNeedsNoBuild() throws Exception {
    Files.createFile(home.resolve("fleetwatch.jar"));
    assertThat(output(start())).contains("-Xmx1g\n-jar\n" + home.resolve("fleetwatch.jar"));
    assertThat(folder.resolve("log")).hasContent("archive");
  }

  private void checkOut() throws IOException {
    Files.createDirectories(home.resolve("src/main"));
    Files.createDirectories(home.resolve("web"));
    Files.createFile(home.resolve("pom.xml"));
  }

  private Process start() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(folder.resolve("link").toString(), "status", "* two words");
    builder
        .environment()
        .putAll(
            Map.of(
                "HOME",
                folder.toString(),
                "JAVA_HOME",
                folder.resolve("tools").toString(),
                "PATH",
                folder.resolve("tools") + ":" + System.getenv("PATH"),
                "FLEETWATCH_JAVA_OPTS",
                "-Xms1g -Xmx1g"));
    Path input = Files.writeString(Files.createTempFile(folder, "input", ""), "input");
    return builder
        .directory(folder.toFile())
        .redirectInput(input.toFile())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private static String output(Process launcher) throws Exception {
    assertThat(launcher.waitFor(90, TimeUnit.SECONDS)).isTrue();
    return new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static void script(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.setPosixFilePermissions(
        Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
  }
}
