package io.fleetwatch.testing;

import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Ref;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Kubernetes objects as JSON trees, for the API servers of the tests. */
public final class Manifests {
  private static final YAMLMapper YAML = new YAMLMapper();

  private Manifests() {}

  /** The items of a dump that is one {@code List}, in YAML or JSON. */
  public static List<ObjectNode> read(Path dump) {
    JsonNode list =
        dump.toString().endsWith(".json")
            ? JsonMapper.shared().readTree(dump)
            : YAML.readTree(dump);
    return list.path("items").valueStream().map(ObjectNode.class::cast).toList();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is no dependency of ours.
  public static ObjectNode parse(String yaml, Object... arguments) {
    return (ObjectNode) YAML.readTree(yaml.formatted(arguments));
  }

  public static Kind kind(JsonNode object) {
    return Kind.of(object.path("apiVersion").asString(), object.path("kind").asString());
  }

  public static String version(JsonNode object) {
    return object.path("apiVersion").asString().replaceFirst(".*/", "");
  }

  public static Ref ref(JsonNode object) {
    JsonNode metadata = object.path("metadata");
    return new Ref(
        kind(object), metadata.path("namespace").asString(), metadata.path("name").asString());
  }

  public static String plural(Kind kind) {
    String name = kind.name().toLowerCase(Locale.ROOT);
    return name.replaceFirst("s$", "se").replaceFirst("y$", "ie") + "s";
  }
}
