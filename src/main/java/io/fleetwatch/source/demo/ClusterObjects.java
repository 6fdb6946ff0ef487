package io.fleetwatch.source.demo;

import io.fleetwatch.model.Marks;
import io.fleetwatch.source.demo.Scene.Group;
import io.fleetwatch.source.demo.Scene.Member;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The objects of a scene, from the Cluster down to its Machines. Children come first. */
final class ClusterObjects {
  private final Scene scene;
  private final Blueprint cluster;
  private final boolean modern;
  private final Manifest root;
  private final List<Manifest> all = new ArrayList<>();

  private ClusterObjects(Scene scene) {
    this.scene = scene;
    cluster = scene.cluster;
    modern = cluster.site().modern();
    root = Manifest.own(cluster, "", "Cluster", cluster.name(), scene.created);
  }

  static List<Manifest> of(Scene scene) {
    return scene.exists ? new ClusterObjects(scene).objects() : List.of();
  }

  private List<Manifest> objects() {
    Reading infrastructure =
        Reading.once(scene.provisioned, cluster.provider().clusterWait, scene.created);
    Reading serving =
        Reading.once(
            scene.initialized, modern ? "NotInitialized" : "WaitingForKubeadmInit", scene.created);
    root.label("env", cluster.site().env)
        .label("region", cluster.site().region)
        .label("team", cluster.team())
        .set("spec.paused", scene.paused != null)
        .set(
            "status.phase",
            scene.deleted != null
                ? "Deleting"
                : infrastructure.fine() ? "Provisioned" : "Provisioning")
        .deleted(scene.deleted, "cluster.cluster.x-k8s.io")
        .refer("spec.infrastructureRef", infrastructure(infrastructure))
        .refer("spec.controlPlaneRef", cluster.hosted() ? kamaji() : kubeadm(serving))
        .report(serving, modern ? "Available" : "Ready", "ControlPlaneInitialized")
        .report(serving, modern ? "ControlPlaneAvailable" : "ControlPlaneReady")
        .report(infrastructure, "InfrastructureReady");
    root.at("metadata.labels").remove(Marks.CLUSTER_NAME);
    if (modern) {
      root.report(
              serving.retold("ProbeFailed", "Remote connection not established yet"),
              "RemoteConnectionProbe")
          .activity(
              "Paused",
              scene.paused != null,
              "",
              Objects.requireNonNullElse(scene.paused, scene.created))
          .report(deletion(), "Deleting");
    }
    scene.deployments.stream().filter(group -> !scene.removed(group)).forEach(this::deployment);
    all.add(root);
    return all;
  }

  private Reading deletion() {
    if (scene.deleted == null) {
      return Reading.no("NotDeleting", "", scene.created);
    }
    String awaited =
        scene.removed(scene.controlPlane)
            ? "Infrastructure"
            : scene.removed(scene.workers) ? "ControlPlane" : "Workers";
    return new Reading("True", "", "WaitingFor" + awaited + "Deletion", "", scene.deleted);
  }

  private Manifest infrastructure(Reading ready) {
    Provider provider = cluster.provider();
    Manifest object =
        new Manifest(
                cluster,
                provider.apiVersion,
                provider.kindPrefix + "Cluster",
                cluster.name(),
                scene.created)
            .ownedBy(root)
            .set("status.ready", ready.fine())
            .report(ready, "Ready", provider.clusterCondition)
            .deleted(
                scene.removed(scene.controlPlane) ? scene.controlPlane.changed : null,
                scene.finalizerHolds
                    ? "dns.example.com/cleanup"
                    : provider.kindPrefix.toLowerCase(Locale.ROOT)
                        + "cluster.infrastructure.cluster.x-k8s.io");
    all.add(object);
    return object;
  }

  private Manifest kamaji() {
    String name = scene.controlPlane.name;
    String version = cluster.version();
    Manifest plane =
        new Manifest(
                cluster,
                "controlplane.cluster.x-k8s.io/v1alpha1",
                "KamajiControlPlane",
                name,
                scene.created)
            .ownedBy(root)
            .set("spec.version", version)
            .set("spec.replicas", 2)
            .set("status.version", version)
            .report(
                new Reading("True", "", "Succeeded", "", scene.created),
                "TenantControlPlaneCreated",
                "TenantControlPlaneAddressReady",
                "InfrastructureClusterPatched",
                "KamajiControlPlaneIsInitialized",
                "KubeadmResourcesCreated",
                "KamajiControlPlaneIsReady");
    List.of("externalManagedControlPlane", "initialized", "ready")
        .forEach(flag -> plane.set("status." + flag, true));
    List.of("replicas", "readyReplicas", "updatedReplicas")
        .forEach(count -> plane.set("status." + count, 2));
    all.add(
        new Manifest(
                cluster, "kamaji.clastix.io/v1alpha1", "TenantControlPlane", name, scene.created)
            .ownedBy(plane)
            .set("status.kubernetesResources.version.status", "Ready")
            .set("status.kubernetesResources.version.version", version));
    all.add(plane);
    return plane;
  }

  private Manifest kubeadm(Reading serving) {
    Group group = scene.controlPlane;
    Manifest plane =
        Manifest.own(cluster, "controlplane.", "KubeadmControlPlane", group.name, scene.created)
            .ownedBy(root)
            .set("spec.version", group.version)
            .deleted(
                scene.removed(scene.workers) ? scene.workers.changed : null,
                "kubeadm.controlplane.cluster.x-k8s.io")
            .report(serving, "Available")
            .report(Reading.yes(scene.created), "CertificatesAvailable");
    if (modern) {
      plane.set("status.initialization.controlPlaneInitialized", serving.fine());
    } else {
      plane
          .set("status.initialized", serving.fine())
          .set("status.ready", serving.fine())
          .report(serving.fine() ? enough(group, "ScalingUp") : serving, "Ready");
    }
    if (serving.fine()) {
      plane.report(serving, "EtcdClusterHealthy", "ControlPlaneComponentsHealthy");
      group.members.stream()
          .findFirst()
          .ifPresent(oldest -> plane.set("status.version", oldest.version()));
    }
    if (!scene.removed(group)) {
      group.members.forEach(member -> new MachineObjects(scene, group, member).addTo(all, plane));
      all.add(counted(plane, group, group.members, group.wanted));
    }
    return plane;
  }

  private void deployment(Group group) {
    Manifest deployment =
        member("MachineDeployment", group.name, scene.created)
            .ownedBy(root)
            .set("spec.paused", group.held)
            .set("spec.template.spec.version", group.version)
            .deleted(scene.deleted, "cluster.x-k8s.io/machinedeployment")
            .report(
                enough(group, modern ? "NotAvailable" : "WaitingForAvailableMachines"),
                "Available");
    group.members.stream()
        .collect(Collectors.groupingBy(Member::version, TreeMap::new, Collectors.toList()))
        .forEach((version, members) -> machineSet(deployment, group, version, members));
    all.add(counted(deployment, group, group.members, group.wanted));
    all.add(
        member("MachineHealthCheck", group.name, scene.created)
            .ownedBy(root)
            .set("status.expectedMachines", group.members.size())
            .set("status.currentHealthy", running(group.members))
            .report(Reading.yes(scene.created), "RemediationAllowed"));
  }

  private void machineSet(Manifest deployment, Group group, String version, List<Member> members) {
    Instant created = version.equals(cluster.version()) ? scene.created : members.get(0).created();
    Manifest set =
        member("MachineSet", group.setName(version), created)
            .ownedBy(deployment)
            .label(Marks.DEPLOYMENT_NAME, group.name)
            .set("spec.template.spec.version", version);
    members.forEach(member -> new MachineObjects(scene, group, member).addTo(all, set));
    all.add(
        counted(
            set, group, members, members.stream().filter(it -> !it.stage().deleting()).count()));
  }

  private Manifest counted(Manifest owner, Group group, List<Member> members, long wanted) {
    long current = members.stream().filter(it -> it.version().equals(group.version)).count();
    long unready = members.size() - running(members);
    owner
        .set("spec.replicas", wanted)
        .set("status.replicas", members.size())
        .set("status.readyReplicas", running(members))
        .set(modern ? "status.upToDateReplicas" : "status.updatedReplicas", current);
    if (!modern) {
      return owner;
    }
    String scaling = " from " + members.size() + " to " + wanted + " replicas";
    if (!owner.kind.equals("MachineSet")) {
      long outdated = members.size() - current;
      owner.activity(
          "RollingOut",
          outdated > 0,
          "Rolling out " + outdated + " not up-to-date replicas",
          group.changed);
    }
    return owner
        .report(
            unready == 0
                ? Reading.yes(group.changed)
                : Reading.no("NotReady", unready + " Machines are not ready", group.changed),
            "MachinesReady")
        .activity("ScalingUp", members.size() < wanted, "Scaling up" + scaling, group.changed)
        .activity("ScalingDown", members.size() > wanted, "Scaling down" + scaling, group.changed);
  }

  private static Reading enough(Group group, String reason) {
    long ready = running(group.members);
    String message =
        "Minimum availability requires "
            + group.wanted
            + " replicas, current "
            + ready
            + " available";
    return ready >= group.wanted
        ? Reading.yes(group.changed)
        : Reading.no(reason, message, group.changed).severity("Warning");
  }

  private static long running(List<Member> members) {
    return members.stream().filter(it -> it.stage() == Stage.RUNNING).count();
  }

  private Manifest member(String kind, String name, Instant created) {
    return Manifest.own(cluster, "", kind, name, created).set("spec.clusterName", cluster.name());
  }
}
