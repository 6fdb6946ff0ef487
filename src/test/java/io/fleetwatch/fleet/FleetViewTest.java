package io.fleetwatch.fleet;

import static io.fleetwatch.fleet.Queries.filter;
import static io.fleetwatch.model.Health.DEGRADED;
import static io.fleetwatch.model.Health.FAILED;
import static io.fleetwatch.model.Health.HEALTHY;
import static io.fleetwatch.model.Health.PROGRESSING;
import static io.fleetwatch.testing.Reports.cluster;
import static io.fleetwatch.testing.Reports.key;
import static io.fleetwatch.testing.Reports.report;
import static io.fleetwatch.testing.Reports.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fleetwatch.model.Cause;
import io.fleetwatch.model.CauseGroup;
import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.ManagementCluster;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.model.Transition;
import io.fleetwatch.model.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class FleetViewTest {
  private static final Instant START = Instant.parse("2027-01-02T10:00:00Z");
  private static final String OAK = "eu/a/oak";

  private Instant now = START;
  private final FleetView view = new FleetView(() -> now);

  private void later(Update update) {
    now = now.plusSeconds(1);
    view.apply(update);
  }

  private List<Transition> transitions() {
    return view.history(Filter.ALL).transitions();
  }

  private static Update saying(String key, Health health, String message) {
    return new Update.ClusterChanged(report(key, health, Map.of("env", "prod"), message));
  }

  @Test
  void tellsListenersOfRealChangesOnly() {
    List<String> heard = new ArrayList<>();
    view.listen(
        new FleetView.Listener() {
          @Override
          public void clusterChanged(ClusterReport before, ClusterReport after) {
            heard.add(health(before) + ">" + health(after));
          }

          @Override
          public void managementClusterChanged(ManagementCluster before, ManagementCluster after) {
            heard.add(after.state().toString());
          }

          private Health health(ClusterReport report) {
            return report == null ? null : report.status().health();
          }
        });

    later(source("eu", SourceState.LIVE));
    later(cluster(OAK, HEALTHY));
    later(cluster(OAK, HEALTHY));
    later(cluster(OAK, FAILED));
    later(new Update.ClusterRemoved(key(OAK)));

    assertThat(heard).containsExactly("Live", "null>Healthy", "Healthy>Failed", "Failed>null");
  }

  @Test
  void staysReadyOnceSettled() {
    later(source("eu", SourceState.SYNCING));
    assertThat(view.ready()).isFalse();
    later(source("eu", SourceState.DOWN));
    later(source("us", SourceState.SYNCING));
    assertThat(view.ready()).isTrue();
  }

  @Test
  void isReadyWithoutASilentSource() {
    later(source("eu", SourceState.SYNCING));
    later(source("us", SourceState.LIVE));
    now = START.plus(FleetView.READINESS_WAIT);
    assertThat(view.ready()).isFalse();
    now = now.plusSeconds(2);
    assertThat(view.ready()).isTrue();
    assertThat(view.settled()).isFalse();
  }

  @Test
  void searchesTheNewestReport() {
    later(saying(OAK, DEGRADED, "out of quota"));
    assertThat(view.reports(filter("q=quota"))).hasSize(1);
    later(saying(OAK, DEGRADED, "no image"));
    assertThat(view.reports(filter("q=quota"))).isEmpty();
  }

  @Test
  void groupsCausesWithWhatTheirClustersShare() {
    later(cluster(OAK, DEGRADED));
    later(cluster("eu/b/elm", FAILED));
    later(cluster("us/b/fir", HEALTHY));

    CauseGroup group = view.causes(Filter.ALL).causes().get(0);
    assertThat(group.clusters()).containsExactly(key(OAK), key("eu/b/elm"));
    assertThat(group.health()).isEqualTo(FAILED);
    assertThat(group.common())
        .isEqualTo(Map.of("managementCluster", "eu", "provider", "kubevirt", "version", "v1.33.1"));
    assertThat(group.commonLabels()).isEqualTo(Map.of("env", "prod"));
  }

  @Test
  void recordsChangesButNotTheFirstReadNorNewNumbers() {
    later(source("eu", SourceState.SYNCING));
    later(cluster(OAK, HEALTHY));
    later(source("eu", SourceState.LIVE));
    later(saying(OAK, DEGRADED, "attempt 1 failed"));
    later(saying(OAK, DEGRADED, "attempt 2 failed"));
    later(cluster("eu/a/elm", PROGRESSING));
    later(new Update.ClusterRemoved(key(OAK)));

    assertThat(view.history(Filter.ALL).since()).isEqualTo(START);
    assertThat(transitions())
        .extracting(Transition::name, Transition::from, Transition::to)
        .containsExactly(
            tuple("oak", HEALTHY, DEGRADED),
            tuple("elm", null, PROGRESSING),
            tuple("oak", DEGRADED, null));
    assertThat(view.history(filter("health=Healthy")).transitions()).hasSize(1);
    assertThat(view.history(Filter.ALL, now.minusSeconds(1)).transitions()).hasSize(1);
  }

  @Test
  void recordsEachStepOfARolloutOnce() {
    later(cluster(OAK, HEALTHY));
    for (int rollout = 0; rollout < 2; rollout++) {
      Stream.of("boot", "drain", "boot", "drain").forEach(step -> later(progressing(step)));
      later(cluster(OAK, HEALTHY));
    }
    assertThat(transitions())
        .map(it -> it.cause() == null ? "done" : it.cause().signature())
        .containsExactly("boot", "drain", "done", "boot", "drain", "done");
  }

  private static Update progressing(String signature) {
    ClusterReport report = report(OAK, PROGRESSING);
    ObjectNode status = JsonMapper.shared().valueToTree(report.status());
    status.withObject("cause").put("signature", signature);
    return new Update.ClusterChanged(
        new ClusterReport(
            JsonMapper.shared().treeToValue(status, ClusterStatus.class),
            List.of(),
            report.tree(),
            List.of()));
  }

  @Test
  void namesTheCauseThatARecoveryEnded() {
    Stream.of(DEGRADED, FAILED, HEALTHY, PROGRESSING, HEALTHY)
        .forEach(health -> later(cluster(OAK, health)));

    assertThat(transitions())
        .map(Transition::endedCause)
        .containsExactly(null, report(OAK, FAILED).status().cause(), null, null);
  }

  @Test
  void marksFlappingUntilItCalmsDown() {
    Stream.of(HEALTHY, DEGRADED, FAILED, HEALTHY, DEGRADED, HEALTHY)
        .forEach(health -> later(cluster(OAK, health)));
    now = now.plus(History.FLAP_WINDOW);
    later(cluster(OAK, DEGRADED));

    assertThat(transitions())
        .map(Transition::flapping)
        .containsExactly(false, false, false, false, true, false);
  }

  @Test
  void takesAnUnsteadySourceForNoFlappingCluster() {
    for (int outage = 0; outage < History.FLAPS; outage++) {
      later(cluster(OAK, DEGRADED));
      later(new Update.ClusterChanged(Reports.stale(report(OAK, DEGRADED), now)));
    }
    assertThat(transitions()).isNotEmpty().noneMatch(Transition::flapping);
  }

  @Test
  void forgetsAfterADayAndSaysSo() {
    later(cluster(OAK, HEALTHY));
    later(cluster(OAK, FAILED));
    now = now.plus(History.MAX_AGE);
    later(cluster(OAK, HEALTHY));

    assertThat(view.history(Filter.ALL).since()).isEqualTo(now.minus(History.MAX_AGE));
    assertThat(transitions()).map(Transition::to).containsExactly(HEALTHY);
  }

  @Test
  void keepsOthersHistoryFromARestlessCluster() {
    later(source("eu", SourceState.LIVE));
    later(cluster("eu/a/elm", FAILED));
    for (int n = 0; n < 3 * History.MAX_PER_CLUSTER; n++) {
      later(cluster(OAK, n % 2 == 0 ? FAILED : HEALTHY));
    }
    assertThat(transitions()).hasSize(History.MAX_PER_CLUSTER + 1);
    assertThat(transitions().get(0).name()).isEqualTo("elm");
  }

  @Test
  void startsLaterOnceItsMemoryIsFull() {
    String message = "x".repeat((int) (History.MAX_BYTES / 10));
    later(source("eu", SourceState.LIVE));
    for (int n = 0; n < 20; n++) {
      later(saying("eu/a/c" + n, FAILED, message));
    }
    assertThat(transitions()).hasSize(9);
    assertThat(view.history(Filter.ALL).since()).isEqualTo(now.minusSeconds(9));
  }

  @Test
  void remembersTheErrorOfAReplacedMachine() {
    ClusterReport failing = report(OAK, DEGRADED, Map.of(), "no such image");
    later(new Update.ClusterChanged(failing));
    later(saying(OAK, PROGRESSING, "draining"));
    assertThat(earlierError()).isNull();

    later(withAnotherMachine());
    assertThat(earlierError()).isEqualTo(failing.status().cause());

    now = now.plus(History.MAX_AGE);
    assertThat(earlierError()).isNull();
  }

  @Test
  void forgetsTheErrorOfAMachineThatRecovered() {
    later(cluster(OAK, DEGRADED));
    later(cluster(OAK, HEALTHY));
    later(withAnotherMachine());
    assertThat(earlierError()).isNull();
  }

  private static Update withAnotherMachine() {
    ClusterReport oak = report(OAK, PROGRESSING);
    return new Update.ClusterChanged(
        new ClusterReport(
            oak.status(), oak.causes(), report("eu/a/new", PROGRESSING).tree(), List.of()));
  }

  private Cause earlierError() {
    return view.detail(key(OAK), Filter.ALL).orElseThrow().earlierError();
  }
}
