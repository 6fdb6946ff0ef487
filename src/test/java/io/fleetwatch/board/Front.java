package io.fleetwatch.board;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.PoolOptions;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A reverse proxy on loopback that serves the board under a path prefix, and can misbehave. */
final class Front implements AutoCloseable {
  private static final String PREFIX = "/ops/fleet/";

  private final Vertx vertx = Vertx.vertx();
  private final HttpClient client = vertx.createHttpClient(new PoolOptions().setHttp1MaxSize(32));
  private final Set<HttpServerRequest> streams = ConcurrentHashMap.newKeySet();
  private final AtomicInteger refused = new AtomicInteger();
  private final HttpServer server;
  private volatile URI behind;
  private volatile int refusal;
  private volatile boolean silent;
  private volatile String lastStream = "";

  Front(URI behind) {
    this.behind = behind;
    server = vertx.createHttpServer().requestHandler(this::forward).listen(0, "127.0.0.1").await();
  }

  String url() {
    return "http://127.0.0.1:" + server.actualPort() + PREFIX;
  }

  int openStreams() {
    return streams.size();
  }

  int refusedStreams() {
    return refused.get();
  }

  String lastStream() {
    return lastStream;
  }

  /** Cuts the streams, and answers the API with this status. */
  void refuse(int status) {
    refusal = status;
    streams.forEach(stream -> stream.connection().close());
  }

  /** Keeps the streams open, and lets nothing through them. */
  void fallSilent() {
    silent = true;
  }

  void serve(URI url) {
    behind = url;
    silent = false;
    refusal = 0;
  }

  private void forward(HttpServerRequest request) {
    boolean stream = request.path().endsWith("/events");
    if (!request.uri().startsWith(PREFIX)) {
      request.response().setStatusCode(404).end();
    } else if (refusal != 0 && request.path().matches(".*/(api/.*|session)")) {
      refused.addAndGet(stream ? 1 : 0);
      request.response().setStatusCode(refusal).end();
    } else {
      client
          .request(
              request.method(),
              behind.getPort(),
              behind.getHost(),
              request.uri().substring(PREFIX.length() - 1))
          .compose(onward -> pass(request, onward, stream))
          .onSuccess(answer -> relay(answer, request.response(), stream))
          .onFailure(failure -> request.connection().close());
    }
  }

  private Future<HttpClientResponse> pass(
      HttpServerRequest request, HttpClientRequest onward, boolean stream) {
    if (stream) {
      lastStream = request.uri();
      streams.add(request);
      request
          .response()
          .closeHandler(
              closed -> {
                streams.remove(request);
                onward.reset();
              });
    }
    onward
        .exceptionHandler(failure -> request.connection().close())
        .headers()
        .addAll(request.headers());
    return onward.send();
  }

  private void relay(HttpClientResponse answer, HttpServerResponse response, boolean stream) {
    response.setStatusCode(answer.statusCode()).headers().addAll(answer.headers());
    if (stream) {
      response.setChunked(true);
      answer
          .exceptionHandler(failure -> response.reset())
          .endHandler(ended -> response.end())
          .handler(
              bytes -> {
                if (!silent) {
                  response.write(bytes);
                }
              });
    } else {
      answer.body().onSuccess(response::end);
    }
  }

  @Override
  public void close() {
    server.close().await();
    vertx.close().await();
  }
}
