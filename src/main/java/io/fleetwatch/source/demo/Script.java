package io.fleetwatch.source.demo;

import io.fleetwatch.source.demo.Scene.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Steps, each some seconds after the one before, and the runs of steps that stories share. */
final class Script {
  /** One thing that happens, so many seconds into the story. */
  record Step(int second, Consumer<Scene> action) {}

  final List<Step> steps = new ArrayList<>();
  int seconds;

  Script then(int after, Consumer<Scene> action) {
    seconds += after;
    steps.add(new Step(seconds, action));
    return this;
  }

  Script rest(int forSeconds) {
    seconds += forSeconds;
    return this;
  }

  Script addsAWorker() {
    return then(0, it -> it.workers.wanted++).then(0, it -> it.workers.add(Stage.PROVISIONING));
  }

  Script dropsAWorker() {
    return then(0, it -> it.workers.wanted--).oldestLeaves(it -> it.workers);
  }

  Script newestJoins(Function<Scene, Group> group) {
    return then(9, it -> group.apply(it).moveNewest(Stage.BOOTING))
        .then(7, it -> group.apply(it).moveNewest(Stage.RUNNING));
  }

  Script oldestLeaves(Function<Scene, Group> group) {
    return then(0, it -> group.apply(it).move(0, Stage.DRAINING))
        .then(8, it -> group.apply(it).dropDeleted());
  }

  Script adds(Function<Scene, Group> group) {
    return then(0, it -> group.apply(it).add(Stage.PROVISIONING)).newestJoins(group);
  }

  /** Replaces all three Machines, one at a time. */
  Script upgrades(Function<Scene, Group> group) {
    then(0, it -> group.apply(it).upgrade());
    for (int replaced = 0; replaced < 3; replaced++) {
      adds(group).oldestLeaves(group);
    }
    return this;
  }

  Script startsItsFirstMachine() {
    return then(0, Scene::create)
        .then(12, it -> it.provisioned = it.now)
        .then(0, it -> it.controlPlane.add(Stage.PROVISIONING));
  }

  Script finishesCreation() {
    return newestJoins(it -> it.controlPlane)
        .then(0, it -> it.initialized = it.now)
        .then(0, it -> it.workers.moveAll(Stage.PROVISIONING))
        .adds(it -> it.controlPlane)
        .then(0, it -> it.workers.moveAll(Stage.BOOTING))
        .adds(it -> it.controlPlane)
        .then(4, it -> it.workers.moveAll(Stage.RUNNING));
  }

  Script losesItsMachines() {
    return then(0, it -> it.deleted = it.now)
        .then(0, it -> it.workers.moveAll(Stage.DRAINING))
        .then(12, it -> it.workers.dropDeleted())
        .then(0, it -> it.controlPlane.moveAll(Stage.DRAINING))
        .then(12, it -> it.controlPlane.dropDeleted());
  }

  Script vanishes() {
    return then(8, it -> it.exists = false).rest(20);
  }
}
