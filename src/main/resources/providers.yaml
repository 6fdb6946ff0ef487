# What fleetwatch knows of Cluster API and its providers. docs/providers.md explains the form, which
# is also that of `rules` and `links` in the config file. The first rule that matches decides, and of
# two findings on one object that mean the same, the earlier rule's is shown.

links:
  - {from: KubevirtMachine.infrastructure.cluster.x-k8s.io, to: VirtualMachine.kubevirt.io, by: name}
  - {from: VirtualMachine.kubevirt.io, to: DataVolume.cdi.kubevirt.io, by: disks}
  - {from: KamajiControlPlane.controlplane.cluster.x-k8s.io, to: TenantControlPlane.kamaji.clastix.io, by: name}
  - {from: K0smotronControlPlane.controlplane.cluster.x-k8s.io, to: Cluster.k0smotron.io, by: cluster}
  - {from: VSphereMachine.infrastructure.cluster.x-k8s.io, to: VSphereVM.infrastructure.cluster.x-k8s.io, by: owner}
  - {from: VSphereVM.infrastructure.cluster.x-k8s.io, to: IPAddressClaim.ipam.cluster.x-k8s.io, by: owner}
  - {from: VSphereMachine.vmware.infrastructure.cluster.x-k8s.io, to: VirtualMachine.vmoperator.vmware.com, by: owner}
  - {from: VSphereMachine.vmware.infrastructure.cluster.x-k8s.io, to: VirtualMachineSetResourcePolicy.vmoperator.vmware.com, by: cluster}
  - {from: OpenStackMachine.infrastructure.cluster.x-k8s.io, to: OpenStackServer.infrastructure.cluster.x-k8s.io, by: name}
  - {from: Metal3Machine.infrastructure.cluster.x-k8s.io, to: BareMetalHost.metal3.io, by: annotation}
  - {from: HetznerBareMetalMachine.infrastructure.cluster.x-k8s.io, to: HetznerBareMetalHost.infrastructure.cluster.x-k8s.io, by: annotation}
  - {from: ProxmoxMachine.infrastructure.cluster.x-k8s.io, to: IPAddressClaim.ipam.cluster.x-k8s.io, by: owner}

rules:
  # Every kind. Most conditions of a healthy cluster are these, at rest.
  - {condition: Paused|Deleting|RollingOut|ScalingUp|ScalingDown|Remediating|Updating|UpToDate|.*MachinesUpToDate, means: harmless}
  - {kind: .*, reason: .* @ .*, means: summary, code: Scaling}
  - {kind: HetznerBareMetalHost, condition: failure, reason: .*reboot triggered, means: wait}
  - {kind: .*BareMetalHost, condition: failure, message: (?i)image|checksum, means: error, code: ImageUnavailable}
  - {kind: .*BareMetalHost, condition: failure, means: error, code: HostFailed}
  - {condition: failure, means: error}
  - {kind: \w+\.cluster\.x-k8s\.io, condition: phase, reason: Failed, means: consequence}

  # Machine: deletion
  - {kind: Machine, condition: Deleting, status: "True", reason: DrainingNode, message: (?i)disruption budget|cannot evict|failed to evict, means: wait, code: DrainBlocked}
  - {kind: Machine, condition: Deleting, status: "True", reason: DrainingNode, means: wait, code: Draining}
  - {kind: Machine, condition: Deleting, status: "True", reason: WaitingForVolumeDetach, means: wait, code: VolumeAttached}
  - {kind: Machine|Cluster, condition: Deleting, status: "True", reason: WaitingFor.*Hook, means: wait, code: HookPending}
  - {kind: Machine, condition: DrainingSucceeded, reason: DrainingFailed, means: error, code: DrainBlocked}
  - {kind: Machine, condition: DrainingSucceeded, message: (?i)disruption budget|cannot evict, means: wait, code: DrainBlocked}
  - {kind: Machine, condition: DrainingSucceeded, means: wait, code: Draining}
  - {kind: Machine, condition: VolumeDetachSucceeded, means: wait, code: VolumeAttached}
  - {kind: Machine, condition: Pre(Drain|Terminate)DeleteHookSucceeded, means: wait, code: HookPending}
  - {kind: Machine, condition: NodeHealthy, reason: DeletionFailed, means: wait, code: DeletionFailed}
  - {kind: Machine, reason: Deleting|Deleted|NodeDoesNotExist, means: harmless}

  # Machine: its Node
  - {kind: Machine, condition: NodeHealthy, reason: NodeNotFound|NodeDeleted, means: error, code: NodeDeleted}
  - {kind: Machine, condition: NodeHealthy|NodeReady, message: 'Kubelet stopped posting|Ready is Unknown', means: error, code: KubeletSilent}
  - {kind: Machine, condition: NodeHealthy, message: 'Pressure(:(?! Condition not yet)| is True)', means: error, code: NodePressure}
  - {kind: Machine, condition: NodeHealthy|NodeReady, reason: NodeHealthyUnknown|NodeReadyUnknown, message: not yet reported|never posted, means: settling, code: NodeNotReady}
  - {kind: Machine, condition: NodeHealthy|NodeReady, status: Unknown, reason: NodeConditionsFailed|NodeHealthyUnknown|NodeReadyUnknown, means: error, code: KubeletSilent}
  - {kind: Machine, condition: NodeHealthy|NodeReady, reason: NodeConditionsFailed|NodeNotHealthy|NodeNotReady, means: settling, code: NodeNotReady}
  - {kind: Machine, condition: NodeHealthy, reason: NodeProvisioning, means: wait, code: NodeNotJoined}
  - {kind: Machine, condition: NodeHealthy, message: ^Waiting for a Node, means: wait, code: NodeNotJoined}
  - {kind: Machine, condition: NodeHealthy, message: ^Waiting for Cluster control plane, means: blocked, code: ControlPlaneStarting}
  - {kind: Machine, condition: NodeHealthy, message: ^Waiting for .* to report, means: blocked, code: NoProviderId}
  - {kind: Machine, condition: NodeHealthy, reason: WaitingForNodeRef, means: blocked, code: NoProviderId}
  - {kind: Machine|.*ControlPlane, reason: InspectionFailed, message: ^Waiting for, means: summary}
  - {kind: Machine|.*ControlPlane, reason: ConnectionDown, means: blind, code: ConnectionDown}
  - {kind: Machine, condition: NodeHealthy|NodeReady, reason: .*InspectionFailed|InternalError, means: blind, code: NodeLookupFailed}
  - {kind: Machine, condition: NodeHealthy|NodeReady, means: settling, code: NodeNotReady}

  # Machine: control plane components
  - {kind: Machine, condition: EtcdMemberHealthy|.*PodHealthy|AgentHealthy, message: ^Failed to get the node which, means: summary, code: ConnectionDown}
  - {kind: Machine, condition: Etcd(Pod|Member)Healthy, reason: PodProvisioning|Provisioning, means: wait, code: EtcdUnhealthy}
  - {kind: Machine, condition: EtcdPodHealthy, reason: PodMissing|DoesNotExist, means: settling, code: EtcdUnhealthy}
  - {kind: Machine, condition: Etcd(Pod|Member)Healthy, status: Unknown, means: blind, code: EtcdUnhealthy}
  - {kind: Machine, condition: EtcdMemberHealthy, message: composed by members|Failed get answer, means: blind, code: EtcdUnhealthy}
  - {kind: Machine, condition: EtcdMemberHealthy, message: Missing etcd member|have an etcd member|(?i)learner|no leader, means: settling, code: EtcdUnhealthy}
  - {kind: Machine, condition: Etcd(Pod|Member)Healthy|.*PodHealthy|AgentHealthy, message: (?i)^Missing node|Node does not exist, means: settling, code: NodeDeleted}
  - {kind: Machine, condition: Etcd(Pod|Member)Healthy, means: error, code: EtcdUnhealthy}
  - {kind: Machine, condition: .*PodHealthy|AgentHealthy, reason: PodProvisioning|Provisioning, means: wait, code: ComponentUnhealthy}
  - {kind: Machine, condition: .*PodHealthy|AgentHealthy, status: Unknown, means: blind, code: ComponentUnhealthy}
  - {kind: Machine, condition: .*PodHealthy, reason: PodFailed|Failed, means: error, code: ComponentUnhealthy}
  - {kind: Machine, condition: .*PodHealthy|AgentHealthy, means: settling, code: ComponentUnhealthy}
  - {kind: Machine, condition: NodeKubeadmLabelsAndTaintsSet, means: wait, code: ComponentUnhealthy}

  # Machine: health checks and updates
  - {kind: Machine, condition: HealthCheckSucceeded, reason: HasRemediate.*Annotation, means: wait, code: HealthCheckFailed}
  - {kind: Machine, condition: HealthCheckSucceeded, status: "False", means: consequence, code: HealthCheckFailed}
  - {kind: Machine, condition: (Owner|Externally)Remediated, reason: CannotBeRemediated|.*Failed|.*NotFound, means: consequence, code: RemediationBlocked}
  - {kind: Machine, condition: (Owner|Externally)Remediated, means: summary, code: HealthCheckFailed}
  - {kind: MachineHealthCheck, condition: RemediationAllowed, means: consequence, code: RemediationBlocked}
  - {kind: Machine, condition: Updating, status: "True", reason: .*Failed, means: error, code: RollingOut, explanation: The machine could not be updated in place.}
  - {kind: Machine, condition: Updating, status: "True", means: wait, code: RollingOut, explanation: The machine is being updated in place.}
  - {kind: Machine, condition: Available, reason: WaitingForMinReadySeconds, means: wait, code: Scaling}
  - {kind: Machine, condition: Available, means: harmless}

  # Cluster
  - {kind: Cluster.cluster.x-k8s.io, condition: RemoteConnectionProbe, status: "False", means: error, code: ConnectionDown}
  - {kind: Cluster, condition: TopologyReconciled, reason: .*Paused|Deleting|Deleted, means: harmless}
  - {kind: Cluster, condition: TopologyReconciled, message: the object has been modified, means: blind, code: TopologyFailed}
  - {kind: Cluster, condition: TopologyReconciled, reason: .*ReconcileFailed, means: error, code: TopologyFailed}
  - {kind: Cluster, condition: TopologyReconciled, reason: .*ClassNotReconciled|InternalError, means: blind, code: TopologyFailed}
  - {kind: Cluster, condition: TopologyReconciled, reason: .*UpgradeDeferred, means: held}
  - {kind: Cluster, condition: TopologyReconciled, reason: LifecycleHookBlocking, means: wait, code: HookPending}
  - {kind: Cluster, condition: TopologyReconciled, message: (?i)hooks?\b.* blocking, means: wait, code: HookPending}
  - {kind: Cluster, condition: TopologyReconciled, means: summary, code: RollingOut}
  - {kind: Cluster|Machine|MachinePool, reason: InvalidConditionReported|IncorrectExternalRef, means: error}

  # Groups of machines, control planes among them
  - {kind: Machine(Set|Deployment)|.*ControlPlane, condition: ScalingUp, status: "True", message: (?s)is blocked because.*Template.* do(es)? not exist, means: error, code: TemplateMissing}
  - {kind: MachineSet, condition: ScalingUp, status: "True", message: (?s)^(?!.*ControlPlaneIsStable).*do not conform to, means: error, code: PreflightBlocked}
  - {kind: MachineSet, condition: MachinesCreated, message: (?s)^(?!.*ControlPlaneIsStable).*do not conform to, means: error, code: PreflightBlocked}
  - {kind: MachineSet, condition: ScalingUp, status: "True", message: preflight check failed|is blocked because, means: blocked, code: PreflightBlocked}
  - {kind: MachineSet, condition: MachinesCreated, reason: PreflightCheckFailed, means: blocked, code: PreflightBlocked}
  - {kind: MachineSet|.*ControlPlane, condition: MachinesCreated, reason: .*TemplateCloningFailed, message: not found, means: error, code: TemplateMissing}
  - {kind: MachineSet|.*ControlPlane, condition: MachinesCreated, status: "False", means: error, code: MachineCreationFailed}
  - {kind: .*ControlPlane, condition: CertificatesAvailable, means: error, code: CertificatesFailed}
  - {kind: TalosControlPlane, condition: EtcdClusterHealthyCondition, severity: Warning|Error, means: settling, code: EtcdUnhealthy}
  - {kind: TalosControlPlane, condition: ControlPlaneComponentsHealthy, severity: Warning|Error, means: settling, code: ComponentUnhealthy}
  - {kind: .*ControlPlane, condition: (EtcdCluster|ControlPlaneComponents)Healthy(Condition)?, reason: .*InspectionFailed, means: blind, code: ConnectionDown}
  - {kind: .*ControlPlane, condition: EtcdClusterHealthy(Condition)?, message: (?i)corresponding machine, means: blind, code: EtcdUnhealthy}
  - {kind: .*ControlPlane, condition: ControlPlaneComponentsHealthy, message: (?i)corresponding machine, means: blind, code: ComponentUnhealthy}
  - {kind: TalosControlPlane, condition: MachinesBootstrapped, means: blocked, code: ControlPlaneStarting}
  - {kind: .*ControlPlane, condition: Initialized, means: summary, code: ControlPlaneStarting}
  - {kind: .*ControlPlane, condition: Available, reason: WaitingFor.*, means: summary, code: ControlPlaneStarting}
  - {kind: .*ControlPlane, condition: Available, message: not yet initialized, means: summary, code: ControlPlaneStarting}
  - {kind: KamajiControlPlane, condition: Available, means: summary, code: ControlPlaneStarting}
  - {kind: K0s(motron)?ControlPlane, condition: ControlPlaneReady, means: settling, code: ControlPlaneDown}
  - {kind: (Kubeadm|RKE2|KThrees|Talos|K0s|K0smotron)ControlPlane, condition: Available, status: "False", means: settling, code: ControlPlaneDown}
  - {kind: (Kubeadm|RKE2|KThrees|Talos|K0s)ControlPlane, condition: Available, means: blind, code: ConnectionDown}
  - {kind: .*ControlPlane, condition: ScalingUp|ScalingDown, status: "True", message: is blocked because, means: summary, code: Scaling}
  - {kind: Cluster|MachineDeployment|.*ControlPlane, condition: RollingOut, status: "True", means: summary, code: RollingOut}
  - {kind: .*ControlPlane, condition: MachinesSpecUpToDate|ControlPlaneUpToDate, means: summary, code: RollingOut}
  - {kind: .*ControlPlane, condition: NodeMetadataUpToDate, means: harmless}
  - {kind: Cluster|Machine(Set|Deployment)|.*ControlPlane, condition: ScalingUp|ScalingDown|Remediating|ControlPlaneScaling, status: "True", means: summary, code: Scaling}
  - {kind: .*ControlPlane, condition: EtcdClusterHealthy(Condition)?, means: summary, code: EtcdUnhealthy}
  - {kind: .*ControlPlane, condition: ControlPlaneComponentsHealthy, means: summary, code: ComponentUnhealthy}
  - {kind: Machine(Set|Deployment|Pool)|.*ControlPlane, condition: Resized|MachinesReady|MachineSetReady|ReplicasReady, means: summary, code: Scaling}
  - {kind: Machine(Set|Deployment|Pool)|(Kubeadm|RKE2|KThrees|Talos|K0s)ControlPlane, condition: Ready|Available, means: summary, code: Scaling}
  - {kind: (Cluster|Machine|MachinePool).cluster.x-k8s.io, condition: Infrastructure.*|Bootstrap(Config)?Ready|ControlPlane(Ready|Available|Initialized|MachinesReady)|Workers?(Available|MachinesReady), means: summary}
  - {kind: (Cluster|Machine).cluster.x-k8s.io, condition: Ready|Available, means: summary}

  # Bootstrap configs
  - {kind: .*Config, severity: Info, message: \byet\b, means: blocked}
  - {kind: .*Config, condition: DataSecretAvailable|Available, reason: .*GenerationFailed, means: error, code: BootstrapFailed}
  - {kind: .*Config, condition: DataSecretAvailable, message: ^Failed to|^Please check controller logs, means: error, code: BootstrapFailed}
  - {kind: .*Config, condition: CertificatesAvailable, reason: .*Failed|.*Corrupted|InternalError, means: error, code: CertificatesFailed}

  # KubeVirt
  - {kind: KubevirtCluster, message: is not ready yet$, means: wait}
  - {kind: KubevirtMachine, condition: VMLiveMigratable, means: harmless}
  - {kind: KubevirtMachine, reason: BootstrapFailed|Bootstrapping, means: wait, code: NodeNotJoined}
  - {kind: KubevirtMachine, reason: Unschedulable, means: error, code: Unschedulable}
  - {kind: KubevirtMachine, reason: DVImagePullFailed, means: error, code: ImageUnavailable}
  - {kind: KubevirtMachine|DataVolume, message: too small to contain, means: error, code: DiskImportFailed, explanation: The disk is smaller than the image being imported into it.}
  - {kind: KubevirtMachine, reason: DVFailed, means: error, code: DiskImportFailed}
  - {kind: KubevirtMachine, message: 'import is not running: (?!\s*$|Import Complete|(?i:.*scratch space)|.*ContainerCreating)', means: error, code: DiskImportFailed}
  - {kind: KubevirtMachine, reason: DVPending, means: wait, code: StoragePending}
  - {kind: KubevirtMachine, reason: DVNotReady, means: wait, code: DiskImporting}
  - {kind: KubevirtMachine, message: 'not ready: ErrorUnschedulable', means: error, code: Unschedulable}
  - {kind: KubevirtMachine, message: 'not ready: (ErrImagePull|ImagePullBackOff)', means: error, code: ImageUnavailable}
  - {kind: KubevirtMachine, message: 'not ready: CrashLoopBackOff', means: error, code: CrashLoop}
  - {kind: KubevirtMachine, message: 'not ready: (ErrorPvcNotFound|DataVolumeError)', means: error, code: StorageFailed}
  - {kind: KubevirtMachine, message: 'not ready: (Stopped|Paused)', means: settling, code: InstanceLost}
  - {kind: KubevirtMachine, reason: VMNotReady, means: wait}
  - {kind: VirtualMachine.kubevirt.io, condition: Synchronized, reason: ErrImagePull|ImagePullBackOff, means: error, code: ImageUnavailable}
  - {kind: VirtualMachine.kubevirt.io, condition: Synchronized, status: "False", means: error}
  - {kind: VirtualMachine.kubevirt.io, condition: PodScheduled, reason: Unschedulable, means: error, code: Unschedulable}
  - {kind: VirtualMachine.kubevirt.io, condition: Failure|ManualRecoveryRequired|DecentralizedLiveMigrationFailure, status: "True", means: error}
  - {kind: VirtualMachine.kubevirt.io, condition: Paused, status: "True", means: error, code: InstanceLost}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: ErrorUnschedulable, means: error, code: Unschedulable}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: ErrImagePull|ImagePullBackOff, means: error, code: ImageUnavailable}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: CrashLoopBackOff, means: error, code: CrashLoop}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: ErrorPvcNotFound|DataVolumeError, means: consequence, code: StorageFailed}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: Stopped|Paused, means: settling, code: InstanceLost}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: WaitingForVolumeBinding, means: wait, code: StoragePending}
  - {kind: VirtualMachine.kubevirt.io, condition: Ready, means: wait}
  - {kind: VirtualMachine.kubevirt.io, condition: state, reason: (?!Running|Migrating).*, means: wait}
  - {kind: VirtualMachine.kubevirt.io, means: harmless}
  - {kind: DataVolume, condition: Bound, reason: ErrClaimNotValid, means: error, code: StorageProfileIncomplete}
  - {kind: DataVolume, condition: Running, reason: ImagePullFailed, means: error, code: ImageUnavailable}
  - {kind: DataVolume, condition: Running, reason: Unschedulable, means: error, code: Unschedulable}
  - {kind: DataVolume, condition: Running, reason: .*Error.*|CrashLoopBackOff|OOMKilled, means: error, code: DiskImportFailed}
  - {kind: DataVolume, reason: ErrExceededQuota, means: error, code: QuotaExceeded}
  - {kind: DataVolume, reason: ClaimLost|CloneWithoutSource|Err.*, means: error, code: StorageFailed}
  - {kind: DataVolume, condition: phase, reason: Failed, means: error, code: DiskImportFailed}
  - {kind: DataVolume, condition: Bound, status: "False", means: wait, code: StoragePending}
  - {kind: DataVolume, condition: phase, reason: Pending.*|WaitForFirstConsumer, means: wait, code: StoragePending}
  - {kind: DataVolume, condition: phase|Ready, means: wait, code: DiskImporting}
  - {kind: DataVolume, means: harmless}

  # Kamaji: its reasons are back to front, so only the type and the message count.
  - {kind: KamajiControlPlane, message: the object has been modified, means: wait, code: ControlPlaneStarting}
  - {kind: KamajiControlPlane, condition: FoundExternalReferenceClient|TenantControlPlaneCreated, means: error}
  - {kind: KamajiControlPlane, condition: Tenant(C|c)ontrolPlaneAddressReady, means: wait, code: ControlPlaneStarting, explanation: 'The control plane has no address yet; if that lasts, suspect its Service or Kamaji itself.'}
  - {kind: KamajiControlPlane, message: in Sleeping status, means: held, explanation: The control plane is scaled to zero on purpose.}
  - {kind: KamajiControlPlane, message: in WriteLimited status, means: held, explanation: The control plane refuses some writes on purpose.}
  - {kind: KamajiControlPlane, message: in NotReady status, means: settling, code: ControlPlaneDown}
  - {kind: KamajiControlPlane, message: enqueue back$, means: wait, code: ControlPlaneStarting}
  - {kind: KamajiControlPlane, condition: .*Patched|KubeadmResourcesCreated|KamajiControlPlaneIs.*, means: error}
  - {kind: TenantControlPlane, condition: state, reason: Sleeping|WriteLimited, means: held, explanation: The control plane is scaled to zero or refuses some writes on purpose.}
  - {kind: TenantControlPlane, condition: ReplicaFailure, status: "True", means: error}
  - {kind: TenantControlPlane, condition: Progressing, reason: ProgressDeadlineExceeded, means: error, code: ComponentUnhealthy}
  - {kind: TenantControlPlane, condition: state, reason: NotReady, means: settling, code: ControlPlaneDown}
  - {kind: TenantControlPlane, condition: Available, means: wait, code: ControlPlaneStarting}
  - {kind: TenantControlPlane, condition: state, reason: Upgrading|Migrating|CertificateAuthorityRotating, means: wait, code: RollingOut, explanation: The control plane's pods are being replaced.}
  - {kind: TenantControlPlane, condition: state, reason: (?!Ready).*, means: wait, code: ControlPlaneStarting}

  # vSphere
  - {kind: VSphereCluster, reason: VCenterVersionIncompatible|InvalidVCenterVersion, means: harmless}
  - {kind: VSphereCluster, condition: Ready, message: '^\* ClusterModulesReady: [^\n]*(?i:version)[^\n]*$', means: harmless}
  - {kind: VSphereCluster, reason: MissingVCenterVersion, means: error}
  - {kind: VSphereCluster, condition: (ClusterModules|ResourcePolicy|LoadBalancer|ProviderServiceAccounts|ServiceDiscovery)Ready, status: "False", reason: NotReady, means: error}
  - {kind: VSphereVM, condition: GuestSoftPowerOffSucceeded, means: harmless}
  - {kind: VSphere(Cluster|VM), condition: VCenterAvailable, status: "False", means: error}
  - {kind: VSphere(Machine|VM), reason: NotFoundByBIOSUUID, means: error, code: InstanceLost}
  - {kind: VSphere(Machine|VM), reason: TaskFailure|CloningFailed|PoweringOnFailed|VMCreationFailed, means: error}
  - {kind: VSphere(Machine|VM), reason: TaskFailed|NotProvisioned, means: error}
  - {kind: VSphereVM, condition: IPAddressClaim.*, reason: IPAddressInvalid|IPAddressClaimNotFound|NotFulfilled, message: (?s)^(?!.*(Waiting|not yet|being created)), means: error, code: AddressUnavailable}
  - {kind: VSphereVM, condition: PCIDevicesDetached, status: "False", means: error}
  - {kind: IPAddressClaim, reason: PoolExhausted|PoolNotReady|AllocationFailed, means: error, code: AddressUnavailable}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: VirtualMachineImageReady, status: "False", means: error, code: ImageUnavailable}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: VirtualMachineNetworkReady, message: (?i)not ready yet|timed out waiting, means: wait}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: VirtualMachine(Class|Bootstrap|Storage|Network|Prereq|Condition(VMSetResourcePolicy|Placement))Ready|VirtualMachineCreated, status: "False", reason: (?!NotReady$).+, means: error}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: VirtualMachine(Class|Bootstrap|Storage|Network|Prereq|Condition(VMSetResourcePolicy|Placement))Ready|VirtualMachineCreated, means: wait}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: GuestCustomization, reason: GuestCustomizationFailed, means: error, code: BootstrapFailed}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: GuestBootstrap, status: "False", means: error, code: BootstrapFailed}
  - {kind: VirtualMachine.vmoperator.vmware.com, condition: state, reason: (?i)poweredOff|suspended, means: settling, code: InstanceLost}
  - {kind: VirtualMachine.vmoperator.vmware.com, means: harmless}

  # AWS, Azure and GCP
  - {kind: ROSAControlPlane, condition: ROSAControlPlaneUpgrading, reason: failed, means: error}
  - {kind: AWS.*|ROSA.*|GCP.*, condition: (EKS|ROSA|Rosa|GKE).*(Creating|Updating|Upgrading|Deleting), status: "True", means: wait}
  - {kind: AWS.*|ROSA.*|GCP.*, condition: (EKS|ROSA|Rosa|GKE).*(Creating|Updating|Upgrading|Deleting)|InstanceRefreshStarted, means: harmless}
  - {kind: AWSMachine, reason: InstanceStopped|InstanceTerminated|InstanceNotFound, means: error, code: InstanceLost}
  - {kind: AWSMachine, condition: state, reason: stopped|stopping|terminated|shutting-down, means: error, code: InstanceLost}
  - {kind: AWSMachine, reason: ELBAttachFailed, severity: Info, means: blocked}
  - {kind: AWSMachinePool, reason: ASGNotFound, message: ^$, means: wait}
  - {kind: AzureMachinePoolMachine, reason: NodeConditionsFailed, means: settling, code: NodeNotReady}
  - {kind: AzureMachinePoolMachine, reason: NodeNotFound, means: error, code: NodeDeleted}
  - {kind: Azure.*, condition: ScaleSetDesiredReplicas|ScaleSetModelUpdated, reason: (?!.*Failed).*, means: wait, code: Scaling}
  - {kind: AzureMachine, condition: state, reason: Deleted, means: error, code: InstanceLost}
  - {kind: AzureMachine, condition: state, reason: Failed, means: error}
  - {kind: GCPMachine, condition: state, reason: STOPPED|STOPPING|SUSPENDED|TERMINATED, means: error, code: InstanceLost}

  # OpenStack, Metal3, Hetzner, k0smotron
  - {kind: OpenStack(Machine|Server), reason: InstanceDeleted|InstanceNotFound, means: error, code: InstanceLost}
  - {kind: OpenStack(Machine|Server), reason: InstanceStateError|InstanceCreateFailed|InvalidMachineSpec|DependencyFailed, means: error}
  - {kind: OpenStack(Machine|Server), condition: state, reason: ERROR, means: error}
  - {kind: OpenStack(Machine|Server), condition: state, reason: SHUTOFF|STOPPED|DELETED|SOFT_DELETED, means: error, code: InstanceLost}
  - {kind: Metal3Machine, condition: AssociateB.*, message: (?i)no available host, means: wait, code: NoCapacity}
  - {kind: Metal3Machine, condition: KubernetesNodeReady, reason: SettingProviderIDOnNodeFailed|MissingBMH, means: settling}
  - {kind: Metal3Machine, reason: Associate(M3|Metal3Machine)MetaDataFailed, message: (?i)requeu, means: wait}
  - {kind: BareMetalHost, condition: state, reason: registering|inspecting|preparing|provisioning|deprovisioning, means: wait}
  - {kind: BareMetalHost, means: harmless}
  - {kind: H(etzner|Cloud).*, condition: (HCloud|Robot)?RateLimitExceeded, status: "True", means: error, code: RateLimited}
  - {kind: H(etzner|Cloud).*, condition: HetznerAPIReachable, status: "False", means: error, code: RateLimited}
  - {kind: H(etzner|Cloud).*, condition: RemediationSkipped|(HCloud|Robot)?RateLimitExceeded, means: harmless}
  - {kind: HetznerBareMetalHost, condition: ActionCompleted, status: "False", means: error, code: HostFailed}
  - {kind: H(etzner|Cloud).*, reason: TargetClusterControlPlaneNotReady|KubeConfigNotFound|KubeAPIServerNotResponding|BootstrapNotReady, means: blocked}
  - {kind: HCloudMachine, reason: ServerOff, means: settling, code: InstanceLost}
  - {kind: HetznerBareMetal.*, reason: StillProvisioning, means: wait}
  - {kind: HetznerBareMetalMachine, reason: NoAvailableHost, means: error, code: NoCapacity}
  - {kind: Cluster.k0smotron.io, reason: NotFound, means: wait, code: ControlPlaneStarting}

  # Any other condition of any provider.
  - {reason: 'No(t)?(Errors?|Fail(ed|ures?)|Issues?)|AsExpected', means: harmless}
  - {condition: .*(Degraded|Failed|Failure|Error|Stalled|Exceeded|Pressure), means: harmless}
  - {condition: .*(Degraded|Failed|Failure|Stalled), status: "True", means: error}
  - {reason: (?i)Waiting(For)?(Cluster|.*ControlPlane|.*Bootstrap|DataSecret|Metal3Cluster|.*Provisioned).*, means: blocked}
  - {message: ^Waiting for Cluster, means: blocked}
  - {severity: Info, message: (?i)\byet\b|will retry, means: wait}
  - {reason: (?i).*(Deletion|Deleting|Delete)Failed, means: error, code: DeletionFailed}
  - {reason: (Instance|Container|Server|VM)(Deleted|Terminated|Stopped), means: error, code: InstanceLost}
  - {reason: InternalError, means: blind, code: ProviderError}
  - {reason: (?i)(?!Waiting).*(Fail(?!ureDomain|over)|Error|Invalid|NotFound|Unreachable|Unauthorized|Forbidden|Exceeded|Exhausted|Insufficient|Corrupt|Missing$|TimedOut).*, means: error}
  - {condition: .*(Scaling|Creating|Updating|Upgrading|Deleting|Reconciling), severity: (?!Error).*, means: harmless}
  - {reason: (?i)Wait.*|.*(ing|Started|InProgress|Deleted), severity: (?!Error).*, message: (?is)^(?!.*(quota|insufficient|denied|unauthorized)), means: wait}
  - {severity: Error, means: error}
  - {message: (?i)\b(failed to|unable to|could not|error:|denied|forbidden|unauthorized|quota|insufficient), means: error}
