apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-09-13T15:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: juniper
    namespace: edge
    uid: 1f8b9d31-0ccf-46b3-8761-d752c37a5cc8
  spec:
    controlPlaneEndpoint:
      host: api.juniper.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: juniper-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: HetznerCluster
      name: juniper
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: "* RemoteConnectionProbe: Remote connection probe failed\n* InfrastructureReady: target cluster not ready\n* ControlPlaneAvailable: Control plane not yet initialized\n* WorkersAvailable:\n  * MachineDeployment juniper-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      message: target cluster not ready
      observedGeneration: 2
      reason: TargetClusterControlPlaneNotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: Control plane not yet initialized
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: Control plane not yet initialized
      observedGeneration: 2
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-09-13T15:22:00Z'
      message: Remote connection probe failed
      observedGeneration: 2
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: '* MachineDeployment juniper-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: "* Machine juniper-cp-8c49f:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized\n  * Control plane components: Waiting for Cluster control plane to be initialized\n  * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: ReadyUnknown
      status: Unknown
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: "* Machines juniper-md-0-jtlv4-c8xlm, juniper-md-0-jtlv4-qb5s9:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n  * InfrastructureReady: bootstrap not ready yet\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: "* KubeadmControlPlane juniper-cp:\n  * Scaling up from 1 to 3 replicas is blocked because:\n    * waiting for control plane components to become healthy\n    * waiting for etcd cluster to become healthy"
      observedGeneration: 2
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 0
      desiredReplicas: 3
      readyReplicas: 0
      replicas: 1
      upToDateReplicas: 1
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:21:30Z'
          message: Scaling up control plane to 3 replicas (actual 1)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:00Z'
          message: Waiting for control plane provider to indicate the control plane has been initialized
          reason: WaitingForControlPlaneProviderInitialized
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-09-13T15:21:30Z'
          message: Scaling up control plane to 3 replicas (actual 1)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-09-13T15:21:00Z'
          message: target cluster not ready
          reason: TargetClusterControlPlaneNotReady
          severity: Info
          status: 'False'
          type: InfrastructureReady
    initialization:
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 0
      desiredReplicas: 2
      readyReplicas: 0
      replicas: 2
      upToDateReplicas: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerCluster
  metadata:
    creationTimestamp: '2026-09-13T15:20:00Z'
    finalizers:
    - hetznercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
    name: juniper
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: juniper
      uid: 1f8b9d31-0ccf-46b3-8761-d752c37a5cc8
    uid: 8f887087-d683-484c-91cb-5efe25cb87ff
  spec:
    controlPlaneEndpoint:
      host: api.juniper.example.com
      port: 6443
    controlPlaneRegions:
    - nbg1
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      message: target cluster not ready
      reason: TargetClusterControlPlaneNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      status: 'True'
      type: ControlPlaneEndpointSet
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      status: 'True'
      type: HCloudTokenAvailable
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      status: 'True'
      type: PlacementGroupsSynced
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      message: target cluster not ready
      reason: TargetClusterControlPlaneNotReady
      severity: Info
      status: 'False'
      type: TargetClusterReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-09-13T15:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
    name: juniper-cp
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: juniper
      uid: 1f8b9d31-0ccf-46b3-8761-d752c37a5cc8
    uid: 7a93ade7-f270-42d3-b9f2-a964b0cdfa8e
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: HCloudMachineTemplate
          name: juniper-cp
    replicas: 3
    version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: Control plane not yet initialized
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: "* Machine juniper-cp-8c49f:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized\n  * Control plane components: Waiting for Cluster control plane to be initialized\n  * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: 'Scaling up from 1 to 3 replicas is blocked because:

        * waiting for control plane components to become healthy

        * waiting for etcd cluster to become healthy'
      observedGeneration: 1
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotInitialized
      status: 'False'
      type: Initialized
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-09-13T15:21:00Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:21:30Z'
          message: Scaling up control plane to 3 replicas (actual 1)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:21:00Z'
          reason: WaitingForKubeadmInit
          severity: Info
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-09-13T15:21:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-13T15:22:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-09-13T15:21:30Z'
          message: Scaling up control plane to 3 replicas (actual 1)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Resized
        readyReplicas: 0
        unavailableReplicas: 1
        updatedReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-13T15:21:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: juniper-cp
    name: juniper-cp-8c49f
    namespace: edge
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: juniper-cp
      uid: 7a93ade7-f270-42d3-b9f2-a964b0cdfa8e
    uid: 59129ad5-9090-4623-bc28-f3f02b8f3fa5
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: juniper-cp-8c49f
      dataSecretName: juniper-cp-8c49f
    clusterName: juniper
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: HCloudMachine
      name: juniper-cp-8c49f
    providerID: hcloud://1011
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: '* NodeHealthy: Waiting for Cluster control plane to be initialized

        * Control plane components: Waiting for Cluster control plane to be initialized

        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized'
      observedGeneration: 3
      reason: ReadyUnknown
      status: Unknown
      type: Ready
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-13T15:21:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-13T15:22:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:22:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:21:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-13T15:22:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-13T15:22:30Z'
          message: Waiting for a node with matching ProviderID to exist
          reason: NodeProvisioning
          severity: Warning
          status: 'False'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    observedGeneration: 3
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-13T15:20:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-jtlv4
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4-c8xlm
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: juniper-md-0-jtlv4
      uid: f9798a76-84f1-417a-aff9-ebfa06279a66
    uid: bd7fca03-6f60-452e-9817-eae7f6a72ac5
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: juniper-md-0-jtlv4-c8xlm
    clusterName: juniper
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: HCloudMachine
      name: juniper-md-0-jtlv4-c8xlm
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n* InfrastructureReady: bootstrap not ready yet\n* NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-13T15:20:07Z'
      message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: bootstrap not ready yet
      observedGeneration: 1
      reason: BootstrapNotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: 0 of 2 completed
          reason: BootstrapNotReady
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:07Z'
          reason: WaitingForControlPlaneAvailable
          severity: Info
          status: 'False'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: bootstrap not ready yet
          reason: BootstrapNotReady
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-13T15:20:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-jtlv4
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4-qb5s9
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: juniper-md-0-jtlv4
      uid: f9798a76-84f1-417a-aff9-ebfa06279a66
    uid: f3c20d95-7e74-4c2c-8fbf-b17714de44fb
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: juniper-md-0-jtlv4-qb5s9
    clusterName: juniper
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: HCloudMachine
      name: juniper-md-0-jtlv4-qb5s9
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n* InfrastructureReady: bootstrap not ready yet\n* NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-13T15:20:07Z'
      message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: bootstrap not ready yet
      observedGeneration: 1
      reason: BootstrapNotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: 0 of 2 completed
          reason: BootstrapNotReady
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:07Z'
          reason: WaitingForControlPlaneAvailable
          severity: Info
          status: 'False'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: bootstrap not ready yet
          reason: BootstrapNotReady
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-13T15:21:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: juniper-cp
    name: juniper-cp-8c49f
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-cp-8c49f
      uid: 59129ad5-9090-4623-bc28-f3f02b8f3fa5
    uid: e175f5ff-9aed-4ce2-8303-418ba060aa9d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:21:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:21:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-13T15:21:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-13T15:21:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: juniper-cp-8c49f
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:21:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:21:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-13T15:21:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-13T15:20:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-jtlv4
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4-c8xlm
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-jtlv4-c8xlm
      uid: bd7fca03-6f60-452e-9817-eae7f6a72ac5
    uid: 474373ef-ebac-463c-bcbb-dde4d2fa6d38
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:07Z'
      message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:20:07Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:20:07Z'
          reason: WaitingForControlPlaneAvailable
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:07Z'
          reason: WaitingForControlPlaneAvailable
          severity: Info
          status: 'False'
          type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-13T15:20:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-jtlv4
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4-qb5s9
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-jtlv4-qb5s9
      uid: f3c20d95-7e74-4c2c-8fbf-b17714de44fb
    uid: e815cd21-ca10-49b3-a4dd-4ed430a9caf9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:07Z'
      message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:20:07Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-13T15:20:07Z'
          reason: WaitingForControlPlaneAvailable
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:07Z'
          reason: WaitingForControlPlaneAvailable
          severity: Info
          status: 'False'
          type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: HCloudMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-cp
    creationTimestamp: '2026-09-13T15:21:30Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: juniper-cp
    name: juniper-cp-8c49f
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-cp-8c49f
      uid: 59129ad5-9090-4623-bc28-f3f02b8f3fa5
    uid: 75bee78e-6e8a-4d80-994a-b9f4abe9d6b0
  spec:
    imageName: node-image
    providerID: hcloud://1011
    type: cpx31
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:22:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:22:30Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-09-13T15:22:30Z'
      status: 'True'
      type: HCloudTokenAvailable
    - lastTransitionTime: '2026-09-13T15:22:30Z'
      status: 'True'
      type: ServerAvailable
    - lastTransitionTime: '2026-09-13T15:22:30Z'
      status: 'True'
      type: ServerCreateSucceeded
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: HCloudMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-md-0
    creationTimestamp: '2026-09-13T15:20:01Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-jtlv4
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4-c8xlm
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-jtlv4-c8xlm
      uid: bd7fca03-6f60-452e-9817-eae7f6a72ac5
    uid: 66747282-e9ea-4ce7-8478-630c7e2a7719
  spec:
    imageName: node-image
    type: cpx31
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: bootstrap not ready yet
      reason: BootstrapNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: bootstrap not ready yet
      reason: BootstrapNotReady
      severity: Info
      status: 'False'
      type: BootstrapReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: HCloudMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-md-0
    creationTimestamp: '2026-09-13T15:20:01Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-jtlv4
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4-qb5s9
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-jtlv4-qb5s9
      uid: f3c20d95-7e74-4c2c-8fbf-b17714de44fb
    uid: c625e2d2-3fc5-4adb-8bcf-c993c261c454
  spec:
    imageName: node-image
    type: cpx31
  status:
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: bootstrap not ready yet
      reason: BootstrapNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: bootstrap not ready yet
      reason: BootstrapNotReady
      severity: Info
      status: 'False'
      type: BootstrapReady
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-13T15:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
    name: juniper-md-0
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: juniper
      uid: 1f8b9d31-0ccf-46b3-8761-d752c37a5cc8
    uid: c367d34d-68e0-4dc0-9e79-96acb0274f19
  spec:
    clusterName: juniper
    replicas: 2
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: juniper
        cluster.x-k8s.io/deployment-name: juniper-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: juniper
          cluster.x-k8s.io/deployment-name: juniper-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: juniper-md-0
        clusterName: juniper
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: HCloudMachineTemplate
          name: juniper-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: "* Machines juniper-md-0-jtlv4-c8xlm, juniper-md-0-jtlv4-qb5s9:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n  * InfrastructureReady: bootstrap not ready yet\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-09-13T15:20:00Z'
          message: Minimum availability requires 2 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:00Z'
          message: Minimum availability requires 2 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: Scaling up MachineSet to 2 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 2
        updatedReplicas: 2
    observedGeneration: 1
    phase: Running
    readyReplicas: 0
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/deployment-name=juniper-md-0
    upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-13T15:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      machine-template-hash: 2854753577-jtlv4
    name: juniper-md-0-jtlv4
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: juniper-md-0
      uid: c367d34d-68e0-4dc0-9e79-96acb0274f19
    uid: f9798a76-84f1-417a-aff9-ebfa06279a66
  spec:
    clusterName: juniper
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: juniper
        cluster.x-k8s.io/deployment-name: juniper-md-0
        machine-template-hash: 2854753577-jtlv4
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: juniper
          cluster.x-k8s.io/deployment-name: juniper-md-0
          machine-template-hash: 2854753577-jtlv4
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: juniper-md-0
        clusterName: juniper
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: HCloudMachineTemplate
          name: juniper-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: "* Machines juniper-md-0-jtlv4-c8xlm, juniper-md-0-jtlv4-qb5s9:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n  * InfrastructureReady: bootstrap not ready yet\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-13T15:20:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-13T15:20:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: Scaling up MachineSet to 2 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-13T15:20:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: 0 of 2 completed
          reason: BootstrapNotReady @ Machine/juniper-md-0-jtlv4-qb5s9
          severity: Info
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-09-13T15:20:01Z'
          message: Scaling up MachineSet to 2 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Resized
        fullyLabeledReplicas: 2
        readyReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/deployment-name=juniper-md-0,machine-template-hash=2854753577-jtlv4
    upToDateReplicas: 2
kind: List
metadata:
  resourceVersion: ''
