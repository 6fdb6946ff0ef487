apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-07-16T12:59:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      topology.cluster.x-k8s.io/owned: ''
    name: acorn
    namespace: dev
    uid: 7f4549ce-95dd-4992-b949-84d792c3828b
  spec:
    controlPlaneEndpoint:
      host: api.acorn.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: acorn-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerCluster
      name: acorn
    topology:
      classRef:
        name: standard
      controlPlane:
        replicas: 1
      version: v1.34.3
      workers:
        machineDeployments:
        - class: worker
          name: md-0
          replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: "* WorkersAvailable:\n  * MachineDeployment acorn-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-16T13:00:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: '* MachineDeployment acorn-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: "* Machine acorn-cp-lwj7q:\n  * NodeHealthy:\n    * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: "* Machine acorn-md-0-pxslr-7sgzn:\n  * NodeHealthy:\n    * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 2
      reason: ReconcileSucceeded
      status: 'True'
      type: TopologyReconciled
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 0
      desiredReplicas: 1
      readyReplicas: 0
      replicas: 1
      upToDateReplicas: 1
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-07-16T13:00:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-16T12:59:00Z'
          status: 'True'
          type: TopologyReconciled
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 0
      desiredReplicas: 1
      readyReplicas: 0
      replicas: 1
      upToDateReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerCluster
  metadata:
    creationTimestamp: '2026-07-16T12:59:00Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      topology.cluster.x-k8s.io/owned: ''
    name: acorn
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: acorn
      uid: 7f4549ce-95dd-4992-b949-84d792c3828b
    uid: 53125a8a-77c1-4db0-8b62-6fbf90719ecd
  spec:
    controlPlaneEndpoint:
      host: api.acorn.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T13:00:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-16T13:00:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: LoadBalancerAvailable
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-07-16T12:59:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      topology.cluster.x-k8s.io/owned: ''
    name: acorn-cp
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: acorn
      uid: 7f4549ce-95dd-4992-b949-84d792c3828b
    uid: a355bb82-2313-4bb8-a97e-de288edc6da4
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: acorn-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: "* Machine acorn-cp-lwj7q:\n  * NodeHealthy:\n    * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-07-16T13:00:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-07-16T13:03:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-07-16T13:00:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-07-16T13:03:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-07-16T13:01:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          status: 'True'
          type: Resized
        readyReplicas: 0
        unavailableReplicas: 1
        updatedReplicas: 1
    initialization:
      controlPlaneInitialized: true
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=acorn,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-16T13:00:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: acorn-cp
    name: acorn-cp-lwj7q
    namespace: dev
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: acorn-cp
      uid: a355bb82-2313-4bb8-a97e-de288edc6da4
    uid: e3a6b50d-d887-4dc2-9569-495d34f2f7ae
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: acorn-cp-lwj7q
      dataSecretName: acorn-cp-lwj7q
    clusterName: acorn
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: acorn-cp-lwj7q
    providerID: docker:////acorn-cp-lwj7q
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: "* NodeHealthy:\n  * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-07-16T13:00:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-16T13:01:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: '* Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      observedGeneration: 3
      reason: NodeNotHealthy
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: '* Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      observedGeneration: 3
      reason: NodeNotReady
      status: 'False'
      type: NodeReady
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-07-16T13:02:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T13:01:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-07-16T13:00:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-07-16T13:01:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          message: 'Node condition Ready is False. '
          reason: NodeConditionsFailed
          severity: Warning
          status: 'False'
          type: NodeHealthy
        - lastTransitionTime: '2026-07-16T13:02:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: acorn-cp-lwj7q
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-16T12:59:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/deployment-name: acorn-md-0
      cluster.x-k8s.io/set-name: acorn-md-0-pxslr
      machine-template-hash: 1145529339-pxslr
    name: acorn-md-0-pxslr-7sgzn
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: acorn-md-0-pxslr
      uid: 185f1835-8e08-473f-8c4e-8fcc5763f286
    uid: fa6cdca8-b4e9-4fa0-bf13-f30b8b2beda6
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: acorn-md-0-pxslr-7sgzn
      dataSecretName: acorn-md-0-pxslr-7sgzn
    clusterName: acorn
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: acorn-md-0-pxslr-7sgzn
    providerID: docker:////acorn-md-0-pxslr-7sgzn
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: "* NodeHealthy:\n  * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-07-16T12:59:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-16T13:04:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: '* Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      observedGeneration: 3
      reason: NodeNotHealthy
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: '* Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      observedGeneration: 3
      reason: NodeNotReady
      status: 'False'
      type: NodeReady
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T13:04:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-16T12:59:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-16T13:04:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-16T13:05:00Z'
          message: 'Node condition Ready is False. '
          reason: NodeConditionsFailed
          severity: Warning
          status: 'False'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: acorn-md-0-pxslr-7sgzn
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-07-16T13:00:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: acorn-cp
    name: acorn-cp-lwj7q
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: acorn-cp-lwj7q
      uid: e3a6b50d-d887-4dc2-9569-495d34f2f7ae
    uid: 3cccef0d-dce1-49f0-96a9-441deccec4b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T13:00:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-16T13:00:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-16T13:00:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: acorn-cp-lwj7q
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T13:00:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-16T13:00:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-16T13:00:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-07-16T12:59:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/deployment-name: acorn-md-0
      cluster.x-k8s.io/set-name: acorn-md-0-pxslr
      machine-template-hash: 1145529339-pxslr
    name: acorn-md-0-pxslr-7sgzn
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: acorn-md-0-pxslr-7sgzn
      uid: fa6cdca8-b4e9-4fa0-bf13-f30b8b2beda6
    uid: 59a077c9-f7c2-40b9-b0b0-a4a3f8977fbb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T12:59:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-16T12:59:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-16T12:59:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: acorn-md-0-pxslr-7sgzn
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T12:59:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-16T12:59:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-16T12:59:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DockerMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: acorn-cp
    creationTimestamp: '2026-07-16T13:00:30Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: acorn-cp
    name: acorn-cp-lwj7q
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: acorn-cp-lwj7q
      uid: e3a6b50d-d887-4dc2-9569-495d34f2f7ae
    uid: e1f3a234-00a4-4324-835e-45fba47c780b
  spec:
    providerID: docker:////acorn-cp-lwj7q
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T13:01:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-16T13:01:30Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-07-16T13:01:30Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-07-16T13:00:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DockerMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: acorn-md-0
    creationTimestamp: '2026-07-16T12:59:01Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/deployment-name: acorn-md-0
      cluster.x-k8s.io/set-name: acorn-md-0-pxslr
      machine-template-hash: 1145529339-pxslr
    name: acorn-md-0-pxslr-7sgzn
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: acorn-md-0-pxslr-7sgzn
      uid: fa6cdca8-b4e9-4fa0-bf13-f30b8b2beda6
    uid: 454dc27a-b7c3-4885-83e6-6de71a8b8c3a
  spec:
    providerID: docker:////acorn-md-0-pxslr-7sgzn
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T13:04:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-16T13:04:00Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-07-16T13:04:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-07-16T12:59:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      topology.cluster.x-k8s.io/deployment-name: md-0
      topology.cluster.x-k8s.io/owned: ''
    name: acorn-md-0
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: acorn
      uid: 7f4549ce-95dd-4992-b949-84d792c3828b
    uid: 139b0684-07bc-4542-99bf-b96b220b86c0
  spec:
    clusterName: acorn
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: acorn
        cluster.x-k8s.io/deployment-name: acorn-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: acorn
          cluster.x-k8s.io/deployment-name: acorn-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: acorn-md-0
        clusterName: acorn
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: acorn-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: "* Machine acorn-md-0-pxslr-7sgzn:\n  * NodeHealthy:\n    * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-07-16T12:59:00Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-07-16T12:59:00Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-07-16T12:59:01Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 1
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=acorn,cluster.x-k8s.io/deployment-name=acorn-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-07-16T12:59:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: acorn
      cluster.x-k8s.io/deployment-name: acorn-md-0
      machine-template-hash: 1145529339-pxslr
    name: acorn-md-0-pxslr
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: acorn-md-0
      uid: 139b0684-07bc-4542-99bf-b96b220b86c0
    uid: 185f1835-8e08-473f-8c4e-8fcc5763f286
  spec:
    clusterName: acorn
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: acorn
        cluster.x-k8s.io/deployment-name: acorn-md-0
        machine-template-hash: 1145529339-pxslr
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: acorn
          cluster.x-k8s.io/deployment-name: acorn-md-0
          machine-template-hash: 1145529339-pxslr
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: acorn-md-0
        clusterName: acorn
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: acorn-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-07-16T13:05:00Z'
      message: "* Machine acorn-md-0-pxslr-7sgzn:\n  * NodeHealthy:\n    * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-16T12:59:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-16T12:59:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-07-16T12:59:01Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-07-16T12:59:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-07-16T13:04:00Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-07-16T12:59:01Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=acorn,cluster.x-k8s.io/deployment-name=acorn-md-0,machine-template-hash=1145529339-pxslr
    upToDateReplicas: 1
kind: List
metadata:
  resourceVersion: ''
