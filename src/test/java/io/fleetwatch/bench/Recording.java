package io.fleetwatch.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Numbered copies of a cluster that real controllers made: 36 objects, 10 of them Machines. */
final class Recording {
  static final int WORKERS = 7;
  static final int MACHINES = 10;
  static final JsonMapper JSON = JsonMapper.shared();

  /** Stand-ins for the number of a cluster and for that of a worker. */
  static final String CLUSTER = "zzzzzz";

  private static final String WORKER = "yyyyy";
  private static final Pattern UID = Pattern.compile("(\"uid\":\")[0-9a-f]{8}");
  private static final Pattern WORKER_NAME = Pattern.compile("rowan-md-0-\\w+-(\\w+)");

  /** A kind, with the text of its objects. All workers of a cluster are copies of one. */
  record RecordedKind(String apiVersion, String kind, List<String> others, List<String> worker) {
    String plural() {
      return kind.toLowerCase(Locale.ROOT) + "s";
    }

    String path() {
      return "/apis/" + apiVersion + "/" + plural();
    }

    /** Still with the stand-in for the cluster's number. */
    Stream<String> templates(int workers) {
      return Stream.concat(
          others.stream()
              .map(
                  text -> workers == WORKERS ? text : text.replaceAll(":7(?=[,}])", ":" + workers)),
          IntStream.range(0, workers)
              .boxed()
              .flatMap(n -> worker.stream().map(text -> text.replace(WORKER, digits(n, WORKER)))));
    }
  }

  static final List<RecordedKind> TYPES = read();
  static final RecordedKind MACHINE =
      TYPES.stream().filter(type -> type.kind.equals("Machine")).findFirst().orElseThrow();

  private Recording() {}

  private static List<RecordedKind> read() {
    Map<String, RecordedKind> types = new LinkedHashMap<>();
    JsonNode list =
        JSON.readTree(Recording.class.getResourceAsStream("/recordings/ten-machines-v1.13.json"));
    for (JsonNode object : list.get("items")) {
      RecordedKind type =
          types.computeIfAbsent(
              object.get("kind").asString(),
              kind ->
                  new RecordedKind(
                      object.get("apiVersion").asString(),
                      kind,
                      new ArrayList<>(),
                      new ArrayList<>()));
      ((ObjectNode) object.get("metadata")).put("namespace", "team-" + CLUSTER);
      String text = UID.matcher(object.toString()).replaceAll("$100" + CLUSTER);
      Matcher worker = WORKER_NAME.matcher(object.at("/metadata/name").asString());
      if (!worker.matches()) {
        type.others.add(text.replace("rowan", "c" + CLUSTER));
      } else if (type.worker.isEmpty()) {
        type.worker.add(asAnyWorker(text, worker.group(1)).replace("rowan", "c" + CLUSTER));
      }
    }
    return List.copyOf(types.values());
  }

  /** Each worker needs its own uids, except in the reference to the MachineSet that all share. */
  private static String asAnyWorker(String text, String suffix) {
    JsonNode object = JSON.readTree(text.replace(suffix, WORKER));
    ((ObjectNode) object.get("metadata")).put("uid", workerUid(object));
    for (JsonNode owner : object.at("/metadata/ownerReferences")) {
      if (owner.get("name").asString().endsWith(WORKER)) {
        ((ObjectNode) owner).put("uid", workerUid(owner));
      }
    }
    return object.toString();
  }

  private static String workerUid(JsonNode of) {
    return "00%s-0000-4000-8000-%07x%s"
        .formatted(CLUSTER, of.get("kind").asString().hashCode() & 0xfffffff, WORKER);
  }

  static String numbered(String template, int cluster) {
    return template.replace(CLUSTER, digits(cluster, CLUSTER));
  }

  private static String digits(int number, String standIn) {
    String text = Integer.toString(number);
    return "0".repeat(standIn.length() - text.length()) + text;
  }

  static String address(int cluster) {
    return numbered("team-" + CLUSTER + "/c" + CLUSTER, cluster);
  }

  /** All objects of a cluster of the recorded size, with the stand-in for its number. */
  static List<ObjectNode> templates() {
    return TYPES.stream()
        .flatMap(type -> type.templates(WORKERS))
        .map(text -> (ObjectNode) JSON.readTree(text))
        .toList();
  }

  static String worker(int cluster, int worker) {
    return numbered(MACHINE.worker.get(0).replace(WORKER, digits(worker, WORKER)), cluster);
  }

  /** The Machine once its Node reports disk pressure. */
  static String pressed(String machine, String message) {
    JsonNode object = JSON.readTree(machine);
    for (JsonNode condition : object.at("/status/conditions")) {
      if (condition.get("type").asString().equals("NodeHealthy")) {
        ((ObjectNode) condition)
            .put("status", "False")
            .put("reason", "NodeNotHealthy")
            .put("message", "* Node.DiskPressure: " + message);
      }
    }
    return object.toString();
  }
}
