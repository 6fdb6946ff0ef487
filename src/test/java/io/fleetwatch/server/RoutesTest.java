package io.fleetwatch.server;

import static io.fleetwatch.testing.Reports.cluster;
import static io.fleetwatch.testing.Reports.source;
import static org.assertj.core.api.Assertions.assertThat;

import io.fleetwatch.model.Health;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.testing.TestServer;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class RoutesTest {
  @Test
  void serves() throws IOException {
    try (var server =
            TestServer.of(source("eu", SourceState.LIVE), cluster("eu/a/oak", Health.DEGRADED));
        var events = server.events("api/v1/events")) {
      assertThat(server.get("api/v1/clusters").body()).contains("oak");
      assertThat(server.get("metrics").body()).contains("oak");
      assertThat(server.get("vendor/lit-html/lit-html.js").statusCode()).isEqualTo(200);
      assertThat(events.untilSynced()).hasSize(4);
    }
  }
}
