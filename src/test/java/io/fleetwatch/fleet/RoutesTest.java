package io.fleetwatch.fleet;

import static io.fleetwatch.fleet.Lab.HEALTHY;
import static io.fleetwatch.fleet.Lab.PAUSED;
import static io.fleetwatch.fleet.Lab.STUCK;
import static org.assertj.core.api.Assertions.assertThat;

import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Sight;
import io.fleetwatch.model.SourceState;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoutesTest {
  private final Lab lab = new Lab();
  private final Feed direct = new Feed("direct", "one server");
  private final Feed proxy = new Feed("proxy", "one server");

  private Stream<String> shown() {
    return lab.clusters().stream().map(it -> it.managementCluster() + "/" + it.name());
  }

  @Test
  void showsAClusterOnceAndSaysWhy() {
    lab.start(proxy.put(HEALTHY).live(), direct.put(HEALTHY).live());

    assertThat(shown()).containsExactly("direct/alder");
    assertThat(lab.problems("direct")).isEmpty();
    assertThat(lab.problems("proxy")).map(Problem::code).containsExactly(Routes.SAME_SERVER);
  }

  @Test
  void isNotDisturbedByTheRouteThatHearsFirst() {
    lab.start(direct.live(), proxy.live());
    proxy.put(HEALTHY);
    assertThat(lab.news()).isEmpty();
    direct.put(HEALTHY);
    assertThat(lab.news()).containsExactly("direct/alder Healthy");
    direct.remove(HEALTHY);
    assertThat(lab.news()).containsExactly("direct/alder gone");
  }

  @Test
  void handsOverWhenARouteFailsOrLeaves() {
    lab.start(direct.put(HEALTHY).live(), proxy.put(HEALTHY).live());

    direct.down();
    assertThat(lab.news()).startsWith("proxy/alder Healthy", "direct/alder gone");
    proxy.down();
    assertThat(lab.news()).startsWith("proxy/alder stale");
    direct.live();
    assertThat(lab.news()).startsWith("direct/alder Healthy", "proxy/alder gone");
    proxy.live();
    lab.run(proxy);
    assertThat(shown()).containsExactly("proxy/alder");
    assertThat(lab.problems("proxy")).isEmpty();
  }

  @Test
  void renamesNothingWhenASecondRouteIsAdded() {
    lab.start(proxy.put(HEALTHY).live());
    lab.run(proxy, direct.put(HEALTHY).live());
    assertThat(shown()).containsExactly("proxy/alder");
  }

  @Test
  void joinsRoutesThatSeeDifferentNamespaces() {
    lab.start(direct.put(HEALTHY).tell(only("healthy")), proxy.put(STUCK).tell(only("slow-vm")));
    assertThat(shown()).containsExactly("direct/alder", "proxy/birch");
  }

  private static Sight only(String namespace) {
    return new Sight(
        SourceState.LIVE,
        List.of(),
        Map.of(new Sight.Scope(Kind.CLUSTER, namespace), Sight.Access.READABLE),
        Sight.Access.ABSENT,
        "one server");
  }

  @Test
  void showsAPausedClusterInTwoManagementClustersAsMoving() {
    Feed target = new Feed("target", "another server").put(HEALTHY).live();
    lab.start(direct.put(PAUSED).put(HEALTHY).live(), proxy.put(PAUSED).live(), target);
    assertThat(lab.clusters()).hasSize(3).noneMatch(ClusterStatus::moving);

    target.put(PAUSED);
    assertThat(lab.clusters())
        .filteredOn(ClusterStatus::moving)
        .map(it -> it.key().toString())
        .containsExactly("direct/paused/ginkgo", "target/paused/ginkgo");

    direct.remove(PAUSED);
    assertThat(lab.clusters()).hasSize(3).noneMatch(ClusterStatus::moving);
  }
}
