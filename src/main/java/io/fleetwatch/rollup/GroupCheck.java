package io.fleetwatch.rollup;

import io.fleetwatch.model.Field;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Marks;
import io.fleetwatch.model.Replicas;
import io.fleetwatch.model.Resource;
import io.fleetwatch.model.Sight;
import io.fleetwatch.model.Truth;
import io.fleetwatch.rollup.Part.Role;
import java.util.List;

/** Holds a group of machines, or of control plane pods, against the number that is wanted. */
final class GroupCheck {
  private GroupCheck() {}

  static void inspect(Scene scene, Part group) {
    Resource object = group.object;
    List<Part> machines = group.machines();
    Replicas replicas = count(scene, group, machines);
    group.replicas = replicas;
    if (group.role == Role.SET) {
      // Why a Machine could not be made is only in the legacy set.
      Readings.read(
          scene,
          group,
          object.legacyConditions().stream()
              .filter(c -> c.type().equals("MachinesCreated"))
              .toList());
    }
    if (machines.size() >= replicas.desired()) {
      // Nothing clears this once no more Machines are wanted.
      group.findings.removeIf(finding -> "MachinesCreated".equals(finding.condition));
    }
    if (replicas.desired() == 0 && machines.isEmpty() && group.isGroup()) {
      group.findings.removeIf(finding -> !finding.speaks() || group.role == Role.SET);
      return;
    }
    if (group.role == Role.SET && group.parent != null && group.parent.role == Role.DEPLOYMENT) {
      return;
    }
    if (group.role == Role.SET
        && scene.access(Kind.MACHINE_DEPLOYMENT) == Sight.Access.ABSENT
        && object.owners().stream()
            .anyMatch(owner -> owner.ref().kind().equals(Kind.MACHINE_DEPLOYMENT))
        && !scene.isLeaving(group)) {
      Finding.infer(
          group,
          Meaning.WAIT,
          Code.CANNOT_SEE,
          "the MachineDeployment of " + object.ref() + " is not in the dump",
          null);
    } else if (lacksItsMachines(scene, group, machines)) {
      String message =
          "the Machines of "
              + object.ref()
              + (scene.access(Kind.MACHINE) == Sight.Access.UNREADABLE
                  ? " cannot be read"
                  : " are not in the dump, or no longer exist");
      group.addNote("Depth is limited: " + message + ".");
      Finding.infer(group, Meaning.WAIT, Code.CANNOT_SEE, message, null);
    } else if (!group.isTroubled()) {
      compare(scene, group, replicas, machines.size());
    }
    if (isHeld(group)) {
      group.any(GroupCheck::hold);
    }
  }

  /** Whether old machines stay on purpose. */
  static boolean isHeld(Part group) {
    Resource object = group.object;
    return (object.flag(Field.PAUSED) || object.text(Field.STRATEGY).equals("OnDelete"))
        && group.role == Role.DEPLOYMENT
        && isRolling(group);
  }

  static boolean isRolling(Part group) {
    Resource object = group.object;
    return group.status("RollingOut") == Truth.TRUE
        || group.status("MachinesSpecUpToDate") == Truth.FALSE
        || upToDate(group) < object.number(Field.REPLICAS);
  }

  /** An absent counter is 0 in a v1beta1 deployment, and otherwise not computed. */
  private static int upToDate(Part group) {
    Resource object = group.object;
    boolean counted =
        object.has(Field.UP_TO_DATE_REPLICAS)
            || (group.role == Role.DEPLOYMENT && !object.apiVersion().endsWith("v1beta2"));
    return object.number(counted ? Field.UP_TO_DATE_REPLICAS : Field.REPLICAS);
  }

  private static boolean hold(Part part) {
    if (part.isGroup()) {
      part.findings.stream()
          .filter(
              finding -> finding.code == Code.ROLLING_OUT || finding.reason.equals("ScalingDown"))
          .forEach(finding -> finding.meaning = Meaning.HELD);
    }
    return false;
  }

  private static Replicas count(Scene scene, Part group, List<Part> machines) {
    Resource object = group.object;
    String sizedBy = object.annotations().getOrDefault(Marks.REPLICAS_MANAGED_BY, "false");
    boolean ownsItsSize = object.has(Field.WANTED_REPLICAS) && sizedBy.equals("false");
    int desired =
        group.isDeleting()
            ? 0
            : object.number(ownsItsSize ? Field.WANTED_REPLICAS : Field.REPLICAS);
    int ready =
        machines.isEmpty()
                && (!group.isGroup()
                    || group.role == Role.POOL
                    || scene.access(Kind.MACHINE) != Sight.Access.READABLE)
            ? reportedReady(group)
            : (int) machines.stream().filter(Part::isReadyMachine).count();
    return new Replicas(desired, ready, upToDate(group));
  }

  /** A MachinePool's modern counter is a copy of its size; only the legacy one looks at Nodes. */
  private static int reportedReady(Part group) {
    Resource object = group.object;
    if (object.has(Field.LEGACY_READY_REPLICAS)
        && (group.role == Role.POOL || !object.has(Field.READY_REPLICAS))) {
      return object.number(Field.LEGACY_READY_REPLICAS);
    }
    boolean copied = group.role == Role.POOL && object.apiVersion().endsWith("v1beta2");
    return copied && group.status("ReplicasReady") == Truth.FALSE
        ? 0
        : object.number(Field.READY_REPLICAS);
  }

  private static boolean lacksItsMachines(Scene scene, Part group, List<Part> machines) {
    boolean claimed =
        group.object.number(Field.READY_REPLICAS) > 0
            || (scene.access(Kind.MACHINE) != Sight.Access.READABLE
                && group.object.number(Field.REPLICAS) > 0);
    return machines.isEmpty()
        && claimed
        && group.isGroup()
        && group.role != Role.POOL
        && !scene.isLeaving(group)
        && scene.clock.hasPassed(
            Clock.LAG, Clock.latest(Progress.disturbed(scene, group), group.object.created()));
  }

  /** Before v1.9, a control plane that cannot connect zeroes its count and changes nothing else. */
  private static boolean hasLostCount(Scene scene, Part group) {
    return group.role == Role.CONTROL_PLANE
        && scene.controlPlaneMachines.stream()
            .anyMatch(machine -> !Inspection.isJoining(scene, machine));
  }

  /** Finds what the counters show and no condition says, as in any rollout before v1.9. */
  private static void compare(Scene scene, Part group, Replicas replicas, int machines) {
    Resource object = group.object;
    String kind = object.kind().name();
    String what = group.isGroup() ? " machines" : " replicas";
    int ready =
        group.isGroup() ? Math.min(replicas.ready(), reportedReady(group)) : replicas.ready();
    if (group.isGroup()
        && object.conditions().isEmpty()
        && object.number(Field.REPLICAS) == 0
        && machines == 0) {
      Finding.infer(
          group,
          Meaning.SUMMARY,
          Code.PROVIDER_SILENT,
          kind
              + " wants "
              + replicas.desired()
              + what
              + " but has none, and reports nothing; check that its templates exist and its controller runs",
          null);
    } else if (ready == 0 && hasLostCount(scene, group)) {
      Finding.infer(
          group,
          Meaning.SUMMARY,
          Code.CONNECTION_DOWN,
          kind + " counts no ready node, although its Machines last saw theirs ready",
          null);
    } else if (isRolling(group)) {
      Finding.infer(
          group,
          Meaning.SUMMARY,
          Code.ROLLING_OUT,
          kind
              + " has "
              + replicas.upToDate()
              + " of "
              + object.number(Field.REPLICAS)
              + what
              + " up to date",
          null);
    } else if (ready < replicas.desired()
        && (group.isGroup() || object.has(Field.READY_REPLICAS))) {
      Finding.infer(
          group,
          Meaning.SUMMARY,
          Code.SCALING,
          kind + " has " + ready + " of " + replicas.desired() + what + " ready",
          null);
    } else if (machines > replicas.desired()) {
      Finding.infer(
          group,
          Meaning.SUMMARY,
          Code.SCALING,
          kind + " has " + machines + what + " but wants " + replicas.desired(),
          null);
    }
  }
}
