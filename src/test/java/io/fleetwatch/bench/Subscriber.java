package io.fleetwatch.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpResponseExpectation;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A reader of the event stream. */
final class Subscriber implements AutoCloseable {
  private static final Pattern SYNCED = Pattern.compile("event: ?synced");

  final Arrivals arrivals;
  private final Promise<Subscriber> synced = Promise.promise();
  private final HttpClientResponse response;
  private String tail = "";

  private Subscriber(HttpClientResponse response, int marks) {
    this.response = response;
    arrivals = new Arrivals(marks);
    response.handler(this::read).exceptionHandler(synced::tryFail);
  }

  /** Succeeds once the snapshot has been read. */
  static Future<Subscriber> connect(HttpClient client, Program program, int marks) {
    return client
        .request(HttpMethod.GET, program.port, Program.HOST, "/api/v1/events")
        .compose(
            request ->
                request
                    .send()
                    .expecting(HttpResponseExpectation.SC_OK)
                    .compose(response -> new Subscriber(response, marks).synced.future()))
        .timeout(5, TimeUnit.MINUTES);
  }

  private void read(Buffer chunk) {
    String text = chunk.toString(StandardCharsets.ISO_8859_1);
    if (synced.future().isComplete()) {
      arrivals.scan(text);
    } else if ((tail + text).contains("synced") && SYNCED.matcher(tail + text).find()) {
      synced.complete(this);
    } else {
      tail = text.substring(Math.max(0, text.length() - SYNCED.pattern().length()));
    }
  }

  void stall() {
    response.pause();
  }

  @Override
  public void close() {
    response.request().connection().close();
  }
}
