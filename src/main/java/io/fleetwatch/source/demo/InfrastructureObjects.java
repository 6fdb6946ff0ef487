package io.fleetwatch.source.demo;

import io.fleetwatch.source.demo.Scene.Member;
import java.util.List;

/** A Machine's infrastructure object, and what its provider keeps beneath that. */
final class InfrastructureObjects {
  final Manifest machine;
  final Reading ready;

  private final Blueprint cluster;
  private final Provider provider;
  private final Member member;
  private final boolean failing;
  private final boolean up;

  InfrastructureObjects(Blueprint cluster, Member member) {
    this.cluster = cluster;
    this.member = member;
    provider = cluster.provider();
    failing = member.stage() == Stage.FAILING;
    up = member.stage().provisioned();
    ready = reading();
    machine =
        object(provider.apiVersion, provider.kindPrefix + "Machine", member.name())
            .set("status.ready", up)
            .report(ready, "Ready", provider.machineCondition);
  }

  List<Manifest> beneath() {
    if (member.stage() == Stage.WAITING) {
      return List.of();
    }
    return switch (provider) {
      case KUBEVIRT -> List.of(virtualMachine(), dataVolume());
      case VSPHERE -> List.of(mirror(provider.apiVersion, "VSphereVM"));
      case OPENSTACK ->
          List.of(mirror("infrastructure.cluster.x-k8s.io/v1alpha1", "OpenStackServer"));
      case METAL3 -> List.of(host());
      case AWS, AZURE -> List.of();
    };
  }

  private Reading reading() {
    if (up) {
      return Reading.yes(member.stage() == Stage.BOOTING ? member.since() : member.created());
    } else if (member.stage() == Stage.WAITING) {
      return Reading.no("WaitingForBootstrapData", "", member.since());
    } else if (provider == Provider.KUBEVIRT) {
      String why =
          failing
              ? "import is not running: " + provider.fault
              : "is not ready; Phase: ImportInProgress";
      return Reading.no(provider.faultReason, "DataVolume " + disk() + " " + why, member.since());
    }
    // A Metal3Machine says nothing of its host's errors.
    return failing && provider != Provider.METAL3
        ? Reading.no(provider.faultReason, provider.fault, member.since()).severity("Error")
        : Reading.no(provider.machineWait, "", member.since());
  }

  private Manifest mirror(String apiVersion, String kind) {
    return object(apiVersion, kind, member.name())
        .ownedBy(machine)
        .set("status.ready", up)
        .report(ready, "Ready", provider.machineCondition);
  }

  private Manifest virtualMachine() {
    Manifest vm =
        object("kubevirt.io/v1", "VirtualMachine", member.name())
            .set(
                "status.printableStatus",
                up ? "Running" : failing ? "DataVolumeError" : "Provisioning")
            .set("status.ready", up)
            .report(ready.retold("VMINotExists", "VMI does not exist"), "Ready");
    vm.at("spec")
        .putArray("dataVolumeTemplates")
        .addObject()
        .putObject("metadata")
        .put("name", disk());
    return vm;
  }

  private Manifest dataVolume() {
    Reading running =
        up
            ? Reading.no("Completed", "Import Complete", ready.since())
            : failing
                ? Reading.no("Error", provider.fault, ready.since())
                : Reading.yes(ready.since());
    return object("cdi.kubevirt.io/v1beta1", "DataVolume", disk())
        .set("status.phase", up ? "Succeeded" : "ImportInProgress")
        .set("status.restartCount", failing ? 3 : 0)
        .report(Reading.yes(member.created()), "Bound")
        .report(ready.retold(failing ? "" : "TransferRunning", ""), "Ready")
        .report(running, "Running");
  }

  private Manifest host() {
    String name = Provider.host(cluster, member.name());
    machine.at("metadata.annotations").put("metal3.io/BareMetalHost", cluster.team() + "/" + name);
    return object("metal3.io/v1alpha1", "BareMetalHost", name)
        .set("status.provisioning.state", up ? "provisioned" : "provisioning")
        .set("status.errorType", failing ? "provisioning error" : "")
        .set("status.errorMessage", failing ? provider.fault : "");
  }

  private String disk() {
    return member.name() + "-boot";
  }

  private Manifest object(String apiVersion, String kind, String name) {
    return new Manifest(cluster, apiVersion, kind, name, member.created());
  }
}
