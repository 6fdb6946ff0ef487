apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-08-22T17:51:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: clover
    namespace: dev
    uid: fbec526d-b476-4e11-af54-da3c5af7d632
  spec:
    controlPlaneEndpoint:
      host: api.clover.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: clover-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerCluster
      name: clover
  status:
    conditions:
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: "* WorkersAvailable:\n  * MachineDeployment clover-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-08-22T17:52:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: '* MachineDeployment clover-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: "* Machine clover-md-0-jg7bb-mmqn5:\n  * NodeHealthy: Waiting for a Node with spec.providerID docker:////clover-md-0-jg7bb-mmqn5 to exist"
      observedGeneration: 2
      reason: ReadyUnknown
      status: Unknown
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 1
      desiredReplicas: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-08-22T17:52:00Z'
          status: 'True'
          type: InfrastructureReady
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
    creationTimestamp: '2026-08-22T17:51:00Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
    name: clover
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: clover
      uid: fbec526d-b476-4e11-af54-da3c5af7d632
    uid: 397df2f2-4ec2-4ce1-b4ec-e4b1bff74b82
  spec:
    controlPlaneEndpoint:
      host: api.clover.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T17:52:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-22T17:52:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: LoadBalancerAvailable
    - lastTransitionTime: '2026-08-22T17:51:00Z'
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
    creationTimestamp: '2026-08-22T17:51:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
    name: clover-cp
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: clover
      uid: fbec526d-b476-4e11-af54-da3c5af7d632
    uid: b3222669-24b1-42dd-be27-e4b82e1d9dff
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: clover-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-22T17:52:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-08-22T17:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-22T17:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-08-22T17:52:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-08-22T17:55:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-08-22T17:53:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: Resized
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    initialization:
      controlPlaneInitialized: true
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=clover,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-08-22T17:52:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: clover-cp
    name: clover-cp-6bp82
    namespace: dev
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: clover-cp
      uid: b3222669-24b1-42dd-be27-e4b82e1d9dff
    uid: afbb105d-dac1-4ded-830c-4a53489634be
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: clover-cp-6bp82
      dataSecretName: clover-cp-6bp82
    clusterName: clover
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: clover-cp-6bp82
    providerID: docker:////clover-cp-6bp82
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-08-22T17:52:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-08-22T17:53:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-08-22T17:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-22T17:53:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-08-22T17:52:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-08-22T17:53:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-08-22T17:54:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: clover-cp-6bp82
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-08-24T17:49:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/deployment-name: clover-md-0
      cluster.x-k8s.io/set-name: clover-md-0-jg7bb
      machine-template-hash: 2736711739-jg7bb
    name: clover-md-0-jg7bb-mmqn5
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: clover-md-0-jg7bb
      uid: f566cfe3-89f0-446b-b41e-592284e68b58
    uid: 512cc6a6-a905-4a61-acb6-72961b8c7ff6
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: clover-md-0-jg7bb-mmqn5
      dataSecretName: clover-md-0-jg7bb-mmqn5
    clusterName: clover
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: clover-md-0-jg7bb-mmqn5
    providerID: docker:////clover-md-0-jg7bb-mmqn5
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: '* NodeHealthy: Waiting for a Node with spec.providerID docker:////clover-md-0-jg7bb-mmqn5 to exist'
      observedGeneration: 3
      reason: ReadyUnknown
      status: Unknown
      type: Ready
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-08-24T17:49:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-08-24T17:49:16Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: Waiting for a Node with spec.providerID docker:////clover-md-0-jg7bb-mmqn5 to exist
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: Waiting for a Node with spec.providerID docker:////clover-md-0-jg7bb-mmqn5 to exist
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-24T17:49:16Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-24T17:49:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-08-24T17:49:16Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-08-24T17:49:16Z'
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
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-08-22T17:52:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: clover-cp
    name: clover-cp-6bp82
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: clover-cp-6bp82
      uid: afbb105d-dac1-4ded-830c-4a53489634be
    uid: ce680024-8b2e-4fae-ba6d-9e54e9450865
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T17:52:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-22T17:52:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-08-22T17:52:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-08-22T17:52:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: clover-cp-6bp82
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-22T17:52:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-22T17:52:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-08-22T17:52:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-08-24T17:49:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/deployment-name: clover-md-0
      cluster.x-k8s.io/set-name: clover-md-0-jg7bb
      machine-template-hash: 2736711739-jg7bb
    name: clover-md-0-jg7bb-mmqn5
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: clover-md-0-jg7bb-mmqn5
      uid: 512cc6a6-a905-4a61-acb6-72961b8c7ff6
    uid: 349469c3-d3a1-4bb9-99b9-1abfe471950b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-08-24T17:49:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-24T17:49:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-08-24T17:49:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: clover-md-0-jg7bb-mmqn5
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-24T17:49:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-24T17:49:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-08-24T17:49:07Z'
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
      cluster.x-k8s.io/cloned-from-name: clover-cp
    creationTimestamp: '2026-08-22T17:52:30Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: clover-cp
    name: clover-cp-6bp82
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: clover-cp-6bp82
      uid: afbb105d-dac1-4ded-830c-4a53489634be
    uid: 0d7c64ee-dec8-4eb5-a804-920a32999716
  spec:
    providerID: docker:////clover-cp-6bp82
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T17:53:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-22T17:53:30Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-08-22T17:53:30Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-08-22T17:52:30Z'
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
      cluster.x-k8s.io/cloned-from-name: clover-md-0
    creationTimestamp: '2026-08-24T17:49:01Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/deployment-name: clover-md-0
      cluster.x-k8s.io/set-name: clover-md-0-jg7bb
      machine-template-hash: 2736711739-jg7bb
    name: clover-md-0-jg7bb-mmqn5
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: clover-md-0-jg7bb-mmqn5
      uid: 512cc6a6-a905-4a61-acb6-72961b8c7ff6
    uid: f6ea6537-eb72-43fa-980c-fab7114ef8ea
  spec:
    providerID: docker:////clover-md-0-jg7bb-mmqn5
  status:
    conditions:
    - lastTransitionTime: '2026-08-24T17:49:16Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-24T17:49:16Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-08-24T17:49:16Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-08-24T17:49:01Z'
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
    creationTimestamp: '2026-08-24T17:49:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
    name: clover-md-0
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: clover
      uid: fbec526d-b476-4e11-af54-da3c5af7d632
    uid: aa1743c1-66dd-4aad-a25c-c5be645e3971
  spec:
    clusterName: clover
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: clover
        cluster.x-k8s.io/deployment-name: clover-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: clover
          cluster.x-k8s.io/deployment-name: clover-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: clover-md-0
        clusterName: clover
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: clover-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: "* Machine clover-md-0-jg7bb-mmqn5:\n  * NodeHealthy: Waiting for a Node with spec.providerID docker:////clover-md-0-jg7bb-mmqn5 to exist"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-08-24T17:49:00Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-08-24T17:49:00Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-08-24T17:49:01Z'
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
    selector: cluster.x-k8s.io/cluster-name=clover,cluster.x-k8s.io/deployment-name=clover-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-08-24T17:49:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: clover
      cluster.x-k8s.io/deployment-name: clover-md-0
      machine-template-hash: 2736711739-jg7bb
    name: clover-md-0-jg7bb
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: clover-md-0
      uid: aa1743c1-66dd-4aad-a25c-c5be645e3971
    uid: f566cfe3-89f0-446b-b41e-592284e68b58
  spec:
    clusterName: clover
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: clover
        cluster.x-k8s.io/deployment-name: clover-md-0
        machine-template-hash: 2736711739-jg7bb
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: clover
          cluster.x-k8s.io/deployment-name: clover-md-0
          machine-template-hash: 2736711739-jg7bb
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: clover-md-0
        clusterName: clover
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: clover-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: "* Machine clover-md-0-jg7bb-mmqn5:\n  * NodeHealthy: Waiting for a Node with spec.providerID docker:////clover-md-0-jg7bb-mmqn5 to exist"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-24T17:49:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-24T17:49:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-08-24T17:49:01Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-08-24T17:49:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-08-24T17:49:16Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-08-24T17:49:01Z'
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
    selector: cluster.x-k8s.io/cluster-name=clover,cluster.x-k8s.io/deployment-name=clover-md-0,machine-template-hash=2736711739-jg7bb
    upToDateReplicas: 1
kind: List
metadata:
  resourceVersion: ''
