package io.fleetwatch.source.demo;

import java.time.Instant;

/** What happens to a cluster, again and again. Time runs true, so a stuck story is a long one. */
@SuppressWarnings("ImmutableEnumChecker")
enum Story {
  STEADY(new Script().rest(Integer.MAX_VALUE)),

  PAUSED(new Script().then(0, it -> it.paused = it.now).rest(Integer.MAX_VALUE)),

  SCALES(new Script().addsAWorker().newestJoins(it -> it.workers).rest(25).dropsAWorker().rest(35)),

  /** In its provider's own way: a failed disk import, an exhausted quota. */
  WORKER_FAILS(
      new Script()
          .addsAWorker()
          .then(10, it -> it.workers.moveNewest(Stage.FAILING))
          .then(220, it -> it.workers.moveNewest(Stage.PROVISIONING))
          .newestJoins(it -> it.workers)
          .rest(50)
          .dropsAWorker()
          .rest(30)),

  KUBELET_FALLS_SILENT(
      new Script()
          .then(0, it -> it.workers.move(0, Stage.SILENT))
          .then(45, it -> it.workers.move(0, Stage.CONDEMNED))
          .rest(6)
          .oldestLeaves(it -> it.workers)
          .adds(it -> it.workers)
          .rest(150)),

  UPGRADES(new Script().upgrades(it -> it.controlPlane).upgrades(it -> it.workers).rest(240)),

  UPGRADE_IS_HELD(
      new Script()
          .then(0, it -> it.workers.held = true)
          .upgrades(it -> it.controlPlane)
          .then(0, it -> it.workers.upgrade())
          .rest(8 * 60 * 60)
          .then(0, it -> it.workers.held = false)
          .upgrades(it -> it.workers)
          .rest(120)),

  UPGRADE_STICKS(
      new Script()
          .upgrades(it -> it.controlPlane)
          .then(0, it -> it.workers.upgrade())
          .adds(it -> it.workers)
          .then(0, it -> it.workers.move(0, Stage.DRAIN_BLOCKED))
          .then(3 * 60 * 60, it -> it.workers.dropDeleted())
          .adds(it -> it.workers)
          .oldestLeaves(it -> it.workers)
          .adds(it -> it.workers)
          .oldestLeaves(it -> it.workers)
          .rest(120)),

  COMES_AND_GOES(
      new Script()
          .startsItsFirstMachine()
          .finishesCreation()
          .rest(120)
          .losesItsMachines()
          .vanishes()),

  CREATION_FAILS(
      new Script()
          .startsItsFirstMachine()
          .then(15, it -> it.controlPlane.moveNewest(Stage.FAILING))
          .then(15 * 60, it -> it.controlPlane.moveNewest(Stage.PROVISIONING))
          .finishesCreation()
          .rest(60)
          .losesItsMachines()
          .vanishes()),

  DELETION_STICKS(
      new Script()
          .startsItsFirstMachine()
          .finishesCreation()
          .rest(120)
          .then(0, it -> it.finalizerHolds = true)
          .losesItsMachines()
          .rest(70 * 60)
          .vanishes());

  private final Script script;

  Story(Script script) {
    this.script = script;
  }

  /** How many steps have been taken in all, so many seconds after the story first began. */
  long progress(long second) {
    int taken = 0;
    while (taken < script.steps.size()
        && script.steps.get(taken).second() <= second % script.seconds) {
      taken++;
    }
    return second / script.seconds * script.steps.size() + taken;
  }

  /** Each repeat starts from the cluster as it first was. */
  Scene scene(Blueprint cluster, Instant demoStart, long second) {
    Scene scene = new Scene(cluster, demoStart);
    long into = second % script.seconds;
    Instant began = demoStart.plusSeconds(second - into - cluster.headStart());
    for (Script.Step step : script.steps) {
      if (step.second() <= into) {
        scene.now = began.plusSeconds(step.second());
        step.action().accept(scene);
      }
    }
    return scene;
  }
}
