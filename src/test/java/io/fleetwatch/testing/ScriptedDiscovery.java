package io.fleetwatch.testing;

import io.fleetwatch.model.Kind;
import io.reactivex.rxjava3.core.Observable;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** API discovery, in both its forms, for the kinds that a {@link ScriptedStore} serves. */
public final class ScriptedDiscovery {
  private final ScriptedStore store;
  private final Set<String> stale = new HashSet<>();
  private boolean aggregated = true;

  ScriptedDiscovery(ScriptedStore store) {
    this.store = store;
  }

  /** Answers as servers before Kubernetes 1.27 do. */
  public void withoutAggregation() {
    aggregated = false;
  }

  /** The versions, such as {@code kubevirt.io/v1}, that the server cannot describe. */
  public Set<String> stale() {
    return stale;
  }

  Optional<Response> answer(Request request) {
    String[] parts = request.path().split("/", -1);
    if (parts.length == 2) {
      return Optional.of(aggregated ? aggregated(request) : Response.ok(groups()));
    }
    return parts.length == 4 ? Optional.of(resources(parts[2], parts[3])) : Optional.empty();
  }

  private Response aggregated(Request request) {
    ObjectNode list = object().put("kind", "APIGroupDiscoveryList");
    for (String group : groupNames()) {
      ObjectNode item = list.withArray("items").addObject();
      item.putObject("metadata").put("name", group);
      for (String name : versions(group)) {
        ObjectNode version = item.withArray("versions").addObject().put("version", name);
        if (stale.contains(group + "/" + name)) {
          version.put("freshness", "Stale");
          continue;
        }
        for (Kind kind : kinds(group, name)) {
          ObjectNode resource = version.withArray("resources").addObject();
          resource.put("resource", Manifests.plural(kind));
          resource.putObject("responseKind").put("kind", kind.name());
        }
      }
    }
    String etag = "\"" + list.toString().hashCode() + "\"";
    return etag.equals(request.etag())
        ? new Response(304, Map.of(), Observable.empty())
        : Response.ok(list)
            .with("ETag", etag)
            .with(
                "Content-Type",
                "application/json;as=APIGroupDiscoveryList;v=v2;g=apidiscovery.k8s.io");
  }

  private JsonNode groups() {
    ObjectNode list = object();
    ArrayNode groups = list.putArray("groups");
    for (String name : groupNames()) {
      ObjectNode group = groups.addObject().put("name", name);
      group.putObject("preferredVersion").put("version", versions(name).get(0));
      versions(name).forEach(it -> group.withArray("versions").addObject().put("version", it));
    }
    return list;
  }

  private Response resources(String group, String version) {
    if (stale.contains(group + "/" + version)) {
      return Response.refusal(503, "service unavailable");
    }
    ObjectNode list = object();
    ArrayNode resources = list.putArray("resources");
    for (Kind kind : kinds(group, version)) {
      resources
          .addObject()
          .put("name", Manifests.plural(kind) + "/status")
          .put("kind", kind.name());
      resources.addObject().put("name", Manifests.plural(kind)).put("kind", kind.name());
    }
    return Response.ok(list);
  }

  private List<String> groupNames() {
    return store.versions().keySet().stream().map(Kind::group).distinct().toList();
  }

  private List<String> versions(String group) {
    return store.versions().entrySet().stream()
        .filter(served -> served.getKey().group().equals(group))
        .flatMap(served -> served.getValue().stream())
        .distinct()
        .toList();
  }

  private List<Kind> kinds(String group, String version) {
    return store.versions().keySet().stream()
        .filter(kind -> kind.group().equals(group) && store.versions().get(kind).contains(version))
        .toList();
  }

  private static ObjectNode object() {
    return JsonMapper.shared().createObjectNode();
  }
}
