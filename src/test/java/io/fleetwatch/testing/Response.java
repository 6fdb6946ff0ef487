package io.fleetwatch.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fleetwatch.model.Problem;
import io.fleetwatch.source.ApiClient;
import io.reactivex.rxjava3.core.Observable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What a {@link ScriptedApiServer} answers. */
public record Response(int status, Map<String, String> headers, Observable<String> body) {
  public static Response ok(Object json) {
    return stream(Observable.just(json.toString()));
  }

  public static Response stream(Observable<String> body) {
    return new Response(200, Map.of("Content-Type", "application/json"), body);
  }

  public static Response refusal(int status, String message) {
    return of(status(status, message));
  }

  public static Response of(JsonNode status) {
    return new Response(status.path("code").asInt(), Map.of(), Observable.just(status.toString()));
  }

  public static ObjectNode status(int code, String message) {
    ObjectNode status = JsonMapper.shared().createObjectNode();
    return status.put("kind", "Status").put("code", code).put("message", message);
  }

  /** A line of a watch. */
  public static String event(String type, Object json) {
    return "{\"type\":\"" + type + "\",\"object\":" + json + "}\n";
  }

  public static ApiClient.Unreachable unreachable(String code) {
    return new ApiClient.Unreachable(Problem.of(code, "The scripted server gave " + code + "."));
  }

  public Response with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Response(status, more, body);
  }

  /** The same body in pieces of so many characters, for a script to delay or cut. */
  public Response inPieces(int size, UnaryOperator<Observable<String>> script) {
    Observable<String> pieces =
        body.concatMapIterable(text -> List.of(text.split("(?s)(?<=\\G.{" + size + "})", -1)));
    return new Response(status, headers, script.apply(pieces));
  }

  /** Chunks lie in the middle of their arrays, and split characters wherever they fall. */
  Observable<ByteBuffer> chunks(int size) {
    return body.concatMapIterable(
        text -> {
          byte[] bytes = ("\"" + text + "}").getBytes(UTF_8);
          List<ByteBuffer> chunks = new ArrayList<>();
          for (int at = 1; at < bytes.length - 1; at += size) {
            chunks.add(ByteBuffer.wrap(bytes, at, Math.min(size, bytes.length - 1 - at)));
          }
          return chunks;
        });
  }
}
