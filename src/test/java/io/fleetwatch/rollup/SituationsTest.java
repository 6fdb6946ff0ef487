package io.fleetwatch.rollup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.fleetwatch.model.ClusterStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays {@code situations.txt}, which explains its own form. */
class SituationsTest {
  private final Map<String, List<String>> scripts = new HashMap<>();

  @TestFactory
  Stream<DynamicTest> situations() throws IOException {
    return Stream.of(Files.readString(Path.of("src/test/resources/situations.txt")).split("\n\n"))
        .map(block -> block.lines().filter(line -> !line.startsWith("#")).toList())
        .filter(lines -> !lines.isEmpty())
        .map(
            lines -> {
              scripts.put(lines.get(0), lines.subList(1, lines.size()));
              return dynamicTest(lines.get(0), () -> play(lines.get(0), true));
            });
  }

  private Story play(String title, boolean checked) {
    List<String> script = scripts.get(title);
    String start = script.get(0).substring("from ".length());
    Story story = scripts.containsKey(start) ? play(start, false) : Story.of(start);
    for (String line : script.subList(1, script.size())) {
      String[] words = (line + " ").split(" ", 3);
      String rest = words[2].strip();
      switch (words[0]) {
        case "patch" -> story.patchAll(words[1], rest);
        case "set" -> {
          String[] parts = (rest + " ").split(" ", 3);
          story.conditionAll(words[1], parts[0], Integer.parseInt(parts[1]), parts[2].strip());
        }
        case "recast" -> story.recast(words[1], rest);
        case "add" -> story.add(words[1] + " " + rest);
        case "own" -> story.own(words[1], rest);
        case "remove" -> story.remove(words[1]);
        case "later" -> story.later(Integer.parseInt(words[1]));
        case "=>" -> {
          if (checked) {
            ClusterStatus status = story.status();
            String message = status.cause() == null ? "" : ": " + status.cause().message();
            assertThat(Story.verdict(status) + message)
                .as(title)
                .matches("(?s)" + line.substring("=> ".length()) + ".*");
          }
        }
        default -> throw new IllegalArgumentException(line);
      }
    }
    return story;
  }
}
