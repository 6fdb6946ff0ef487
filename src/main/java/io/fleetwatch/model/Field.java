package io.fleetwatch.model;

import java.util.List;

/**
 * Every field that fleetwatch keeps of an object, apart from metadata and conditions. What is not
 * listed here is never stored, so it can never be served.
 *
 * <p>A field has one path for each API version or provider that spells it differently. The first
 * path that an object has wins. {@code []} steps into each element of a list.
 */
public enum Field {
  CLUSTER_NAME(Type.TEXT, "spec.clusterName"),
  PAUSED(Type.FLAG, "spec.paused"),
  WANTED_REPLICAS(Type.NUMBER, "spec.replicas"),
  VERSION(Type.TEXT, "spec.version", "spec.topology.version", "spec.template.spec.version"),
  TOPOLOGY_CLASS(Type.TEXT, "spec.topology.classRef.name", "spec.topology.class"),
  STRATEGY(Type.TEXT, "spec.strategy.type", "spec.rollout.strategy.type"),
  /** Present on a control plane that runs on Machines. */
  MACHINE_TEMPLATE(
      Type.TEXT,
      "spec.machineTemplate.infrastructureRef.kind",
      "spec.machineTemplate.spec.infrastructureRef.kind",
      "spec.infrastructureTemplate.kind"),
  PROVIDER_ID(Type.TEXT, "spec.providerID"),
  INFRASTRUCTURE_REF(Type.REF, "spec.infrastructureRef", "spec.template.spec.infrastructureRef"),
  CONTROL_PLANE_REF(Type.REF, "spec.controlPlaneRef"),
  BOOTSTRAP_REF(Type.REF, "spec.bootstrap.configRef", "spec.template.spec.bootstrap.configRef"),
  GATES(Type.GATES, "spec.readinessGates", "spec.availabilityGates"),

  OBSERVED_GENERATION(Type.NUMBER, "status.observedGeneration"),
  PHASE(Type.TEXT, "status.phase"),
  READY(Type.FLAG, "status.ready"),
  INITIALIZED(
      Type.FLAG,
      "status.initialization.controlPlaneInitialized",
      "status.initialization.provisioned",
      "status.initialization.dataSecretCreated",
      "status.initialized"),
  FAILURE_REASON(
      Type.TEXT,
      "status.failureReason",
      "status.deprecated.v1beta1.failureReason",
      "status.errorType",
      "spec.status.errorType"),
  FAILURE_MESSAGE(
      Type.TEXT,
      "status.failureMessage",
      "status.deprecated.v1beta1.failureMessage",
      "status.errorMessage",
      "spec.status.errorMessage"),
  NODE_NAME(Type.TEXT, "status.nodeRef.name"),
  RUNNING_VERSION(
      Type.TEXT,
      "status.version",
      "status.nodeInfo.kubeletVersion",
      "status.kubernetesResources.version.version"),
  REPLICAS(Type.NUMBER, "status.replicas"),
  READY_REPLICAS(Type.NUMBER, "status.readyReplicas"),
  LEGACY_READY_REPLICAS(Type.NUMBER, "status.deprecated.v1beta1.readyReplicas"),
  UP_TO_DATE_REPLICAS(
      Type.NUMBER,
      "status.upToDateReplicas",
      "status.v1beta2.upToDateReplicas",
      "status.updatedReplicas"),
  HOSTED(Type.FLAG, "status.externalManagedControlPlane"),

  /** A provider's one word for what its VM, host or control plane is doing. */
  STATE(
      Type.TEXT,
      "status.instanceState",
      "status.printableStatus",
      "status.vmState",
      "status.powerState",
      "status.provisioning.state",
      "spec.status.provisioningState",
      "status.kubernetesResources.version.status"),
  RESTARTS(Type.NUMBER, "status.restartCount", "status.startFailure.consecutiveFailCount"),
  /** Present when what lies beneath the object is in another cluster. */
  ELSEWHERE(
      Type.TEXT,
      "spec.infraClusterSecretRef.name",
      "spec.deployment.externalClusterReference.deploymentNamespace"),
  VM_NAMESPACE(Type.TEXT, "spec.virtualMachineTemplate.metadata.namespace"),
  DISKS(Type.TEXTS, "spec.dataVolumeTemplates[].metadata.name"),
  WANTED_MODULES(Type.TEXTS, "spec.clusterModuleGroups[]", "spec.clustermodules[].groupname"),
  MODULES(
      Type.TEXTS,
      "status.clustermodules[].groupName",
      "status.clustermodules[].groupname",
      "status.clusterModules[].groupName");

  /** What a value is held as: String, Boolean, Long, Ref, or a list of String or of Gate. */
  public enum Type {
    TEXT,
    FLAG,
    NUMBER,
    REF,
    TEXTS,
    GATES
  }

  /** A condition that the user has added to an object's readiness. */
  public record Gate(String conditionType, boolean negative) {}

  private final Type type;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> paths;

  Field(Type type, String... paths) {
    this.type = type;
    this.paths = List.of(paths);
  }

  public Type type() {
    return type;
  }

  public List<String> paths() {
    return paths;
  }
}
