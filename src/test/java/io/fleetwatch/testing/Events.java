package io.fleetwatch.testing;

import io.fleetwatch.json.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** The client's end of an event stream. It reads only when asked, and blocks until then. */
public final class Events implements AutoCloseable {
  /** The id is null where the event has no such line. */
  public record Event(String name, String id, String data) {
    public JsonNode json() {
      return Json.read(data, JsonNode.class);
    }

    /** As {@code cluster oak}, or only the event's name. */
    @Override
    public String toString() {
      return (name + " " + json().path("name").asString("")).strip();
    }
  }

  private final HttpResponse<InputStream> response;
  private final BufferedReader lines;

  Events(HttpResponse<InputStream> response) {
    this.response = response;
    lines = new BufferedReader(new InputStreamReader(response.body(), StandardCharsets.UTF_8));
  }

  public HttpResponse<?> response() {
    return response;
  }

  /** Skips heartbeats. Null after a clean end; a cut connection throws. */
  public Event next() {
    Event event;
    do {
      event = read(lines);
    } while (event != null && event.name().equals("heartbeat"));
    return event;
  }

  /** Every event up to the next {@code synced}, that one included. */
  public List<Event> untilSynced() {
    List<Event> events = new ArrayList<>();
    do {
      events.add(Objects.requireNonNull(next(), "the stream ended before synced"));
    } while (!events.get(events.size() - 1).name().equals("synced"));
    return events;
  }

  /** The next whole event, or null at the end. */
  public static Event read(BufferedReader lines) {
    Map<String, String> fields = new HashMap<>();
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.isEmpty() && fields.containsKey("data")) {
          return new Event(fields.get("event"), fields.get("id"), fields.get("data"));
        }
        String[] field = line.split(": ?", 2);
        fields.put(field[0], field.length > 1 ? field[1] : "");
      }
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    response.body().close();
  }
}
