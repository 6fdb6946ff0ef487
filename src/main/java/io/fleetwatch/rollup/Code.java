package io.fleetwatch.rollup;

import io.fleetwatch.model.Names;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What kind of trouble a cause is, in one word and one sentence. */
enum Code {
  QUOTA_EXCEEDED(
      "A quota or limit of the account or project is used up.",
      "quota|limitexceeded|limit exceeded|exceeds? (the )?limit|maximum number of"),
  CREDENTIALS_REJECTED(
      "The provider's credentials are missing, wrong or not allowed to do this.",
      "authfailure|unauthori[sz]ed|unauthenticated|authenticat|authorization|credential|access ?denied|forbidden|permission|invalidclienttoken|expiredtoken|incorrect user name|not authorized|tokeninvalid|\\b40[13]\\b"),
  IMAGE_UNAVAILABLE(
      "The machine's image cannot be found or fetched.",
      "image|\\bami\\b|invalidami|find (vm )?template|templatenotfound"),
  NO_CAPACITY(
      "No host or zone has room for the machine.",
      "insufficient|capacity|no valid host|no ?available ?(bare ?metal ?)?host|cannot reserve|out of (memory|stock)|not enough|allocationfailed|skunotavailable|resource_?unavailable|pool_exhausted"),
  RATE_LIMITED(
      "The provider's API is refusing requests because there are too many.",
      "rate ?limit|requestlimit|throttl|too many requests"),
  ADDRESS_UNAVAILABLE(
      "No IP address could be had for the machine or the endpoint.",
      "ip ?address|ippool|poolexhausted|floating ?ip"),
  PROVIDER_UNREACHABLE(
      "The provider cannot reach the API of its cloud or hypervisor.",
      "unreachable|connection refused|no such host|i/o timeout|no route to host|x509|deadline exceeded"),
  NETWORK_FAILED(
      "A network, subnet, security group or load balancer could not be set up.",
      "network|subnet|vpc|load ?balancer|security ?group|gateway|\\bdns\\b|\\belb"),
  INSTANCE_LOST(
      "The machine's VM or host has stopped or is gone.",
      "has been deleted|terminated|instance ?(is )?(stopped|deleted|not ?found)|(server|vm) ?not ?found|no longer exists|state \\W?(stopped|shutoff)|cannot be found"),
  STORAGE_FAILED(
      "Storage for the machine's disk cannot be had.", "storage|volume|datastore|\\bpvc"),
  STORAGE_PROFILE_INCOMPLETE(
      "The disk has no storage class, or the class's storage profile lacks an access mode."),
  STORAGE_PENDING("The machine's disk is waiting for storage."),
  DISK_IMPORTING("The machine's image is being copied to its disk."),
  DISK_IMPORT_FAILED("The machine's image could not be copied to its disk."),
  UNSCHEDULABLE("No host of the infrastructure cluster can take the VM."),
  CRASH_LOOP("The VM keeps ending before it runs."),
  HOST_FAILED("The bare-metal host reports an error."),
  CLUSTER_MODULE_MISSING("The VM cannot be created until its vSphere cluster module exists."),
  PROVIDER_ERROR("The provider reports an error."),
  PROVIDER_SILENT("The object is not ready and does not say why; its controller's log may."),
  PROVISIONING("The provider is still building this."),
  BOOTSTRAP_FAILED("The data that turns a machine into a node could not be made or run."),
  WAITING("It waits for another object."),

  NO_PROVIDER_ID("The provider has not yet said which VM or host this machine is."),
  NODE_NOT_JOINED("The machine exists, but it has not joined the cluster as a node."),
  NODE_NOT_READY("The machine has joined, but its node is not ready for pods."),
  NODE_PRESSURE("The node is short of disk, memory or process IDs."),
  KUBELET_SILENT("The node has stopped reporting: its machine is down or cut off."),
  NODE_DELETED("The node was removed from the cluster, while its Machine still exists."),
  NODE_LOOKUP_FAILED("Cluster API could not look at the node, which may well be fine."),
  CONNECTION_DOWN("The management cluster cannot reach this cluster's API server."),
  HEALTH_CHECK_FAILED("A health check has marked the machine to be replaced."),
  REMEDIATION_BLOCKED("Unhealthy machines are not being replaced."),

  CONTROL_PLANE_STARTING("The control plane has not come up yet."),
  CONTROL_PLANE_DOWN("The control plane reports that it is not available."),
  COMPONENT_UNHEALTHY("A control plane component is missing or failing on a machine."),
  ETCD_UNHEALTHY("An etcd member is missing or unwell."),
  CERTIFICATES_FAILED("The cluster's certificates could not be made or read."),

  SCALING("The number of ready machines is not yet the number asked for."),
  ROLLING_OUT("Machines are being replaced with ones of the new version or template."),
  HELD("Somebody has put this change on hold."),
  PREFLIGHT_BLOCKED("A preflight check keeps new machines from being created."),
  TEMPLATE_MISSING("A template that new machines are made from does not exist."),
  MACHINE_CREATION_FAILED("New machines could not be created."),
  TOPOLOGY_FAILED("The cluster's topology could not be applied from its ClusterClass."),
  GATE_CLOSED("A condition that was made a gate for readiness is not met."),
  HOOK_PENDING("Another controller holds this step with a hook."),
  NOT_OBSERVED("The controller has not reported on the newest spec; it may be stopped or failing."),
  OBJECT_MISSING("An object that is referred to does not exist."),
  CANNOT_SEE("fleetwatch cannot read something that it needs to judge this."),

  DELETING("It is being deleted."),
  DRAINING("The node's pods are being moved off it."),
  DRAIN_BLOCKED("Pods cannot be evicted from the node, as when a disruption budget forbids it."),
  VOLUME_ATTACHED("Volumes are still attached to the node."),
  FINALIZER_PENDING("Another controller's finalizer keeps the object from going."),
  DELETION_FAILED("The object could not be deleted.");

  /** Where two patterns fit, the more telling goes first. */
  private static final List<Code> TOLD_FROM_TEXT =
      List.of(
          RATE_LIMITED,
          QUOTA_EXCEEDED,
          CREDENTIALS_REJECTED,
          NO_CAPACITY,
          INSTANCE_LOST,
          IMAGE_UNAVAILABLE,
          ADDRESS_UNAVAILABLE,
          PROVIDER_UNREACHABLE,
          NETWORK_FAILED,
          STORAGE_FAILED);

  private static final Set<Code> LOSSES =
      EnumSet.of(
          INSTANCE_LOST,
          NODE_NOT_JOINED,
          NODE_NOT_READY,
          NODE_PRESSURE,
          KUBELET_SILENT,
          NODE_DELETED,
          NODE_LOOKUP_FAILED,
          CONNECTION_DOWN,
          HEALTH_CHECK_FAILED,
          REMEDIATION_BLOCKED,
          CONTROL_PLANE_DOWN,
          COMPONENT_UNHEALTHY,
          ETCD_UNHEALTHY,
          OBJECT_MISSING,
          TEMPLATE_MISSING);

  private static final Set<Code> DELETION_STAGES =
      EnumSet.of(DRAINING, DRAIN_BLOCKED, VOLUME_ATTACHED, HOOK_PENDING);

  private static final Set<Code> SELF_EXPLANATORY =
      EnumSet.of(KUBELET_SILENT, NODE_DELETED, NODE_NOT_JOINED, NO_PROVIDER_ID);

  private static final Map<String, Code> BY_NAME = new HashMap<>();

  static {
    for (Code code : values()) {
      BY_NAME.put(code.word, code);
    }
  }

  private final String word = Names.pascal(this);
  private final String explanation;
  private final @Nullable Pattern signs;

  Code(String explanation) {
    this.explanation = explanation;
    this.signs = null;
  }

  Code(String explanation, String signs) {
    this.explanation = explanation;
    this.signs = Pattern.compile(signs);
  }

  static @Nullable Code named(@Nullable String name) {
    return BY_NAME.get(name);
  }

  /** The code for an error that no rule gives one. */
  static Code toldFrom(String text) {
    String lowerCase = text.toLowerCase(Locale.ROOT);
    for (Code code : TOLD_FROM_TEXT) {
      if (code.signs != null && code.signs.matcher(lowerCase).find()) {
        return code;
      }
    }
    return PROVIDER_ERROR;
  }

  String explanation() {
    return explanation;
  }

  /** Whether this is just what deleting something looks like. */
  boolean isLoss() {
    return LOSSES.contains(this);
  }

  /** Whether its messages differ only in how each Cluster API version words the one fact. */
  boolean isSelfExplanatory() {
    return SELF_EXPLANATORY.contains(this);
  }

  boolean isDeletionStage() {
    return DELETION_STAGES.contains(this);
  }

  @Override
  public String toString() {
    return word;
  }
}
