package io.fleetwatch.source.demo;

import io.fleetwatch.model.Marks;
import io.fleetwatch.source.demo.Scene.Group;
import io.fleetwatch.source.demo.Scene.Member;
import java.util.List;

/** A Machine with its bootstrap config and infrastructure. */
final class MachineObjects {
  private static final String SILENCE = "Kubelet stopped posting node status.";
  private static final String BLOCKED =
      "Drain not completed yet:\n* Pod queue/kafka-2: cannot evict pod as it would violate the pod's"
          + " disruption budget. The disruption budget kafka needs 3 healthy pods and has 3 currently";

  private final Scene scene;
  private final Blueprint cluster;
  private final Group group;
  private final Member member;
  private final Stage stage;
  private final boolean modern;
  private final InfrastructureObjects infrastructure;
  private final Reading bootstrap;

  MachineObjects(Scene scene, Group group, Member member) {
    this.scene = scene;
    this.group = group;
    this.member = member;
    cluster = scene.cluster;
    stage = member.stage();
    modern = cluster.site().modern();
    infrastructure = new InfrastructureObjects(cluster, member);
    bootstrap =
        stage != Stage.WAITING
            ? Reading.yes(member.created())
            : modern
                ? notYet("NotAvailable", "Waiting for Cluster control plane to be initialized")
                : notYet("WaitingForControlPlaneAvailable", "");
  }

  void addTo(List<Manifest> all, Manifest owner) {
    Manifest config =
        Manifest.own(cluster, "bootstrap.", "KubeadmConfig", member.name(), member.created())
            .set(
                modern ? "status.initialization.dataSecretCreated" : "status.ready",
                bootstrap.fine())
            .report(bootstrap, "Ready", "DataSecretAvailable");
    Manifest machine =
        machine()
            .ownedBy(owner)
            .refer("spec.bootstrap.configRef", config)
            .refer("spec.infrastructureRef", infrastructure.machine);
    // Deepest first, so that no reference ever leads to an object that has yet to arrive.
    all.addAll(infrastructure.beneath());
    all.addAll(List.of(config.ownedBy(machine), infrastructure.machine.ownedBy(machine), machine));
  }

  private Manifest machine() {
    Manifest machine =
        Manifest.own(cluster, "", "Machine", member.name(), member.created())
            .set("spec.clusterName", cluster.name())
            .set("spec.version", member.version())
            .set("status.phase", phase())
            .deleted(stage.deleting() ? member.since() : null, "machine.cluster.x-k8s.io")
            .report(ready(), "Ready")
            .report(bootstrap, modern ? "BootstrapConfigReady" : "BootstrapReady")
            .report(infrastructure.ready, "InfrastructureReady")
            .report(node(), "NodeHealthy");
    if (stage.provisioned()) {
      machine.set("spec.providerID", cluster.provider().providerId(cluster, member.name()));
    }
    if (stage.joined()) {
      machine
          .set("status.nodeRef.name", cluster.provider().nodeName(cluster, member.name()))
          .set("status.nodeInfo.kubeletVersion", member.version());
    }
    reportRole(machine);
    reportChange(machine);
    return machine;
  }

  private void reportRole(Manifest machine) {
    if (group == scene.controlPlane) {
      machine.label(Marks.CONTROL_PLANE, "");
      if (stage == Stage.RUNNING) {
        machine.report(ready(), "APIServerPodHealthy", "EtcdPodHealthy", "EtcdMemberHealthy");
      }
      return;
    }
    machine.label(Marks.DEPLOYMENT_NAME, group.name);
    if (stage == Stage.CONDEMNED) {
      String why = "Condition Ready on Node is reporting status Unknown for more than 45s";
      machine
          .report(notYet("UnhealthyNode", why).severity("Warning"), "HealthCheckSucceeded")
          .report(notYet("WaitingForRemediation", "").severity("Warning"), "OwnerRemediated");
    } else if (stage.joined()) {
      machine.report(Reading.yes(member.created()), "HealthCheckSucceeded");
    }
  }

  private void reportChange(Manifest machine) {
    String drain = stage == Stage.DRAIN_BLOCKED ? BLOCKED : "Drain not completed yet";
    if (modern) {
      String outdated = "* Version " + member.version() + ", " + group.version + " required";
      machine
          .report(
              member.version().equals(group.version)
                  ? Reading.yes(member.created())
                  : Reading.no("NotUpToDate", outdated, group.changed),
              "UpToDate")
          .report(
              stage.deleting()
                  ? new Reading("True", "", "DrainingNode", drain, member.since())
                  : Reading.no("NotDeleting", "", member.created()),
              "Deleting");
    } else if (stage.deleting()) {
      machine.report(notYet("Draining", drain), "DrainingSucceeded");
    }
  }

  /** As in real life, the summary loses the provider's text, and the older one ignores the Node. */
  private Reading ready() {
    Reading provider = infrastructure.ready;
    if (stage.deleting()) {
      return modern
          ? notYet("NotReady", "* Deleting: Machine deletion in progress")
          : notYet("Draining", "");
    } else if (!modern) {
      return provider.retold(provider.reason(), (bootstrap.fine() ? 1 : 0) + " of 2 completed");
    }
    return provider.fine()
        ? node().retold("ReadyUnknown", "* NodeHealthy: " + node().message())
        : provider.retold("NotReady", "* InfrastructureReady: " + provider.reason());
  }

  private Reading node() {
    if (stage.silent()) {
      return modern
          ? unknown("NodeHealthyUnknown", "* Node.AllConditions: " + SILENCE)
          : unknown("NodeConditionsFailed", "Node condition Ready is Unknown. " + SILENCE);
    } else if (stage.joined()) {
      return Reading.yes(member.since());
    } else if (stage.provisioned()) {
      return modern
          ? unknown("InspectionFailed", "Waiting for a Node with spec.providerID to exist")
          : notYet("NodeProvisioning", "").severity("Warning");
    }
    String kind = infrastructure.machine.kind;
    return modern
        ? unknown("InspectionFailed", "Waiting for " + kind + " to report spec.providerID")
        : notYet("WaitingForNodeRef", "");
  }

  private String phase() {
    return switch (stage) {
      case WAITING -> "Pending";
      case PROVISIONING, FAILING -> "Provisioning";
      case BOOTING -> "Provisioned";
      case RUNNING, SILENT, CONDEMNED -> "Running";
      case DRAINING, DRAIN_BLOCKED -> "Deleting";
    };
  }

  private Reading notYet(String reason, String message) {
    return Reading.no(reason, message, member.since());
  }

  private Reading unknown(String reason, String message) {
    return Reading.unknown(reason, message, member.since());
  }
}
