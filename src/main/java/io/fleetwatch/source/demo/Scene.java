package io.fleetwatch.source.demo;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The state of one cluster, which the steps of its story change. */
final class Scene {
  /** A Machine. */
  record Member(String name, String version, Instant created, Stage stage, Instant since) {}

  /** The Machines of a control plane or MachineDeployment, oldest first. */
  final class Group {
    final String name;
    final List<Member> members = new ArrayList<>();
    String version = cluster.version();
    int wanted;
    boolean held;
    Instant changed = now;

    private Group(String role, int size) {
      name = cluster.name() + "-" + role;
      wanted = size;
      fill(Stage.RUNNING);
    }

    String setName(String ofVersion) {
      return name + "-" + cluster.suffix(name + ofVersion);
    }

    void add(Stage stage) {
      String parent = name.endsWith("-cp") ? name : setName(version);
      String own = cluster.suffix(name + members.size() + now.getEpochSecond());
      members.add(new Member(parent + "-" + own, version, now, stage, now));
      changed = now;
    }

    void fill(Stage stage) {
      while (members.size() < wanted) {
        add(stage);
      }
    }

    void move(int index, Stage stage) {
      Member old = members.get(index);
      members.set(index, new Member(old.name, old.version, old.created, stage, now));
      changed = now;
    }

    void moveNewest(Stage stage) {
      move(members.size() - 1, stage);
    }

    void moveAll(Stage stage) {
      IntStream.range(0, members.size()).forEach(index -> move(index, stage));
    }

    void dropDeleted() {
      members.removeIf(member -> member.stage.deleting());
      changed = now;
    }

    void upgrade() {
      version = Blueprint.NEXT_VERSION;
      changed = now;
    }
  }

  final Blueprint cluster;
  final Group controlPlane;
  final Group workers;
  final List<Group> deployments = new ArrayList<>();

  /** The time of the step that is being taken, or was taken last. */
  Instant now;

  Instant created;
  @Nullable Instant provisioned;
  @Nullable Instant initialized;
  @Nullable Instant paused;
  @Nullable Instant deleted;
  boolean exists = true;

  /** Another controller's finalizer holds the cluster's infrastructure. */
  boolean finalizerHolds;

  /** The cluster as it has been running for weeks when the demo starts. */
  Scene(Blueprint cluster, Instant demoStart) {
    this.cluster = cluster;
    now = demoStart.minus(Duration.ofDays(9).plusMinutes(cluster.pick("age", 300_000)));
    created = now;
    provisioned = now;
    initialized = now;
    controlPlane = new Group("cp", cluster.hosted() ? 0 : 3);
    workers = new Group("md-0", cluster.steady() ? 2 + cluster.pick("workers", 9) : 3);
    deployments.add(workers);
    if (cluster.steady() && cluster.pick("pools", 3) == 0) {
      deployments.add(new Group("gpu", cluster.pick("gpus", 4)));
    }
  }

  void create() {
    created = now;
    provisioned = null;
    initialized = null;
    controlPlane.members.clear();
    controlPlane.changed = now;
    workers.members.clear();
    workers.fill(Stage.WAITING);
  }

  /** A deleting Cluster removes its workers, then its control plane, then its infrastructure. */
  boolean removed(Group group) {
    return deleted != null && group.members.isEmpty();
  }
}
