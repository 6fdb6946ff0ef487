package io.fleetwatch.bench;

import io.fleetwatch.bench.Recording.RecordedKind;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the synthetic server says about itself. */
final class Discovery {
  private Discovery() {}

  static Optional<JsonObject> at(String path) {
    if (path.equals("/version")) {
      return Optional.of(JsonObject.of("major", "1", "minor", "34"));
    }
    if (path.equals("/apis")) {
      Stream<JsonObject> groups =
          Recording.TYPES.stream().map(RecordedKind::apiVersion).distinct().map(Discovery::group);
      return Optional.of(JsonObject.of("kind", "APIGroupList", "groups", groups.toList()));
    }
    List<JsonObject> resources =
        Recording.TYPES.stream()
            .filter(type -> path.equals("/apis/" + type.apiVersion()))
            .map(Discovery::resource)
            .toList();
    return resources.isEmpty()
        ? Optional.empty()
        : Optional.of(
            JsonObject.of(
                "kind",
                "APIResourceList",
                "groupVersion",
                path.substring("/apis/".length()),
                "resources",
                resources));
  }

  private static JsonObject group(String apiVersion) {
    String[] parts = apiVersion.split("/", -1);
    JsonObject version = JsonObject.of("groupVersion", apiVersion, "version", parts[1]);
    return JsonObject.of(
        "name", parts[0], "versions", JsonArray.of(version), "preferredVersion", version);
  }

  private static JsonObject resource(RecordedKind type) {
    return JsonObject.of(
        "name", type.plural(),
        "kind", type.kind(),
        "namespaced", true,
        "verbs", JsonArray.of("get", "list", "watch"));
  }
}
