package io.fleetwatch.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/** One-shot commands on dumps, from the launcher's start to its end. */
record Commands(Workshop shop, Sizes sizes, Figures figures) {
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .enable(
              YAMLWriteFeature.MINIMIZE_QUOTES, YAMLWriteFeature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS)
          .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER)
          .build();

  /** A List as kubectl writes it, with the text of one cluster's items. */
  private record Format(
      String extension, String head, String items, String separator, String foot) {}

  void readDumps() throws Exception {
    int clusters = sizes.clusters.orElse(1000);
    figures.heading("commands: dumps of one cluster and of %d".formatted(clusters));
    for (Format format : formats()) {
      Path small = dump(format, 1);
      String in = ", " + format.extension;
      figures.atMost("status, small" + in + ", s", seconds(5, "status", "--from", small), 0.6);
      figures.atMost(
          "describe, small" + in + ", s",
          seconds(5, "describe", Recording.address(0), "--from", small),
          0.6);
      double tenth = seconds(1, "status", "--from", dump(format, clusters / 10));
      double whole = seconds(1, "status", "--from", dump(format, clusters));
      figures.state("status, large" + in + ", s", whole);
      figures.atMost("status, large" + in + ", times that of a tenth", whole / tenth, 12);
    }
  }

  private static List<Format> formats() {
    List<ObjectNode> objects = Recording.templates();
    objects.forEach(object -> ((ObjectNode) object.get("metadata")).remove("managedFields"));
    return List.of(
        new Format(
            "yaml",
            "apiVersion: v1\nitems:\n",
            YAML.writeValueAsString(objects),
            "",
            "kind: List\n"),
        new Format(
            "json",
            "{\"apiVersion\": \"v1\", \"items\": [\n",
            objects.stream().map(JsonNode::toPrettyString).collect(Collectors.joining(",\n")),
            ",\n",
            "], \"kind\": \"List\"}\n"));
  }

  private Path dump(Format format, int clusters) throws IOException {
    Path file = shop.folder.resolve("dump." + format.extension);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(format.head);
      for (int cluster = 0; cluster < clusters; cluster++) {
        out.write(
            (cluster == 0 ? "" : format.separator) + Recording.numbered(format.items, cluster));
      }
      out.write(format.foot);
    }
    return file;
  }

  private double seconds(int runs, Object... arguments) throws Exception {
    Object[] command = Stream.concat(Stream.of(shop.launcher), Stream.of(arguments)).toArray();
    return Timing.medianMillis(runs, () -> shop.run(command)) / 1000;
  }
}
