apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-09-07T12:13:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: daisy
    namespace: dev
    uid: 51df293c-701f-4c23-bbdc-8de3ebf47cdc
  spec:
    controlPlaneEndpoint:
      host: api.daisy.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: daisy-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerCluster
      name: daisy
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: "* WorkersAvailable:\n  * MachineDeployment daisy-batch: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-07T12:14:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: '* MachineDeployment daisy-batch: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: '* MachineDeployment daisy-batch: Scaling up from 0 to 2 replicas is blocked because DockerMachineTemplate does not exist'
      observedGeneration: 2
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-07T12:13:00Z'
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
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-09-07T12:14:00Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 1
      desiredReplicas: 3
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerCluster
  metadata:
    creationTimestamp: '2026-09-07T12:13:00Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
    name: daisy
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: daisy
      uid: 51df293c-701f-4c23-bbdc-8de3ebf47cdc
    uid: c985ba28-efde-41f4-ba46-aa668563efca
  spec:
    controlPlaneEndpoint:
      host: api.daisy.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:14:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:14:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: LoadBalancerAvailable
    - lastTransitionTime: '2026-09-07T12:13:00Z'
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
    creationTimestamp: '2026-09-07T12:13:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
    name: daisy-cp
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: daisy
      uid: 51df293c-701f-4c23-bbdc-8de3ebf47cdc
    uid: 973d91d4-1427-4434-9a6f-b0de2c96cf40
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: daisy-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-07T12:14:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-09-07T12:17:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-09-07T12:14:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-09-07T12:17:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-07T12:15:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-09-07T12:16:30Z'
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
    selector: cluster.x-k8s.io/cluster-name=daisy,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-07T12:14:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: daisy-cp
    name: daisy-cp-vkxm5
    namespace: dev
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: daisy-cp
      uid: 973d91d4-1427-4434-9a6f-b0de2c96cf40
    uid: 3dda051a-de4a-494b-adc8-caedaa38122e
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: daisy-cp-vkxm5
      dataSecretName: daisy-cp-vkxm5
    clusterName: daisy
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: daisy-cp-vkxm5
    providerID: docker:////daisy-cp-vkxm5
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-07T12:14:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-07T12:15:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-09-07T12:16:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-07T12:15:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:16:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-09-07T12:14:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-07T12:16:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-09-07T12:16:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-09-07T12:16:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-09-07T12:15:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-07T12:16:30Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-09-07T12:16:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: daisy-cp-vkxm5
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-07T12:13:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/deployment-name: daisy-md-0
      cluster.x-k8s.io/set-name: daisy-md-0-qsfqc
      machine-template-hash: 448768947-qsfqc
    name: daisy-md-0-qsfqc-d7cdb
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: daisy-md-0-qsfqc
      uid: 4ffd2c6b-9a14-40cf-8a89-3c612f1b59e9
    uid: de90f142-025b-4722-9d6d-41122a0c518c
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: daisy-md-0-qsfqc-d7cdb
      dataSecretName: daisy-md-0-qsfqc-d7cdb
    clusterName: daisy
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: daisy-md-0-qsfqc-d7cdb
    providerID: docker:////daisy-md-0-qsfqc-d7cdb
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-07T12:13:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-07T12:18:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-07T12:18:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:13:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-07T12:18:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-07T12:19:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: daisy-md-0-qsfqc-d7cdb
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-07T12:14:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: daisy-cp
    name: daisy-cp-vkxm5
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: daisy-cp-vkxm5
      uid: 3dda051a-de4a-494b-adc8-caedaa38122e
    uid: 8aa515d4-3140-4e16-806c-d46330da9d7c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:14:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:14:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-07T12:14:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-07T12:14:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: daisy-cp-vkxm5
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-07T12:14:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:14:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-07T12:14:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-07T12:13:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/deployment-name: daisy-md-0
      cluster.x-k8s.io/set-name: daisy-md-0-qsfqc
      machine-template-hash: 448768947-qsfqc
    name: daisy-md-0-qsfqc-d7cdb
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: daisy-md-0-qsfqc-d7cdb
      uid: de90f142-025b-4722-9d6d-41122a0c518c
    uid: ec45f7db-ed66-4d1b-a11d-a38e4df81d03
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:13:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:13:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-07T12:13:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: daisy-md-0-qsfqc-d7cdb
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-07T12:13:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:13:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-07T12:13:07Z'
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
      cluster.x-k8s.io/cloned-from-name: daisy-cp
    creationTimestamp: '2026-09-07T12:14:30Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: daisy-cp
    name: daisy-cp-vkxm5
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: daisy-cp-vkxm5
      uid: 3dda051a-de4a-494b-adc8-caedaa38122e
    uid: 2f386e15-beaa-4163-9879-8d8d21691b68
  spec:
    providerID: docker:////daisy-cp-vkxm5
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:15:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:15:30Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-09-07T12:15:30Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-09-07T12:14:30Z'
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
      cluster.x-k8s.io/cloned-from-name: daisy-md-0
    creationTimestamp: '2026-09-07T12:13:01Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/deployment-name: daisy-md-0
      cluster.x-k8s.io/set-name: daisy-md-0-qsfqc
      machine-template-hash: 448768947-qsfqc
    name: daisy-md-0-qsfqc-d7cdb
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: daisy-md-0-qsfqc-d7cdb
      uid: de90f142-025b-4722-9d6d-41122a0c518c
    uid: 398af05e-e553-40a1-96d2-abdc23ad51a4
  spec:
    providerID: docker:////daisy-md-0-qsfqc-d7cdb
  status:
    conditions:
    - lastTransitionTime: '2026-09-07T12:18:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-07T12:18:00Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-09-07T12:18:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-09-07T12:13:01Z'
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
    creationTimestamp: '2026-09-10T10:58:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
    name: daisy-batch
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: daisy
      uid: 51df293c-701f-4c23-bbdc-8de3ebf47cdc
    uid: a612fdf4-0c61-48d4-9316-fc9a42754877
  spec:
    clusterName: daisy
    replicas: 2
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: daisy
        cluster.x-k8s.io/deployment-name: daisy-batch
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: daisy
          cluster.x-k8s.io/deployment-name: daisy-batch
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: daisy-batch
        clusterName: daisy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: daisy-batch
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: Scaling up from 0 to 2 replicas is blocked because DockerMachineTemplate does not exist
      observedGeneration: 1
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-10T10:58:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        readyReplicas: 0
        unavailableReplicas: 0
        updatedReplicas: 0
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=daisy,cluster.x-k8s.io/deployment-name=daisy-batch
    upToDateReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-07T12:13:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
    name: daisy-md-0
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: daisy
      uid: 51df293c-701f-4c23-bbdc-8de3ebf47cdc
    uid: b1d597d9-0a46-48c7-8f88-964021b801c2
  spec:
    clusterName: daisy
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: daisy
        cluster.x-k8s.io/deployment-name: daisy-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: daisy
          cluster.x-k8s.io/deployment-name: daisy-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: daisy-md-0
        clusterName: daisy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: daisy-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-09-07T12:19:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:19:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-09-07T12:19:00Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=daisy,cluster.x-k8s.io/deployment-name=daisy-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-07T12:13:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: daisy
      cluster.x-k8s.io/deployment-name: daisy-md-0
      machine-template-hash: 448768947-qsfqc
    name: daisy-md-0-qsfqc
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: daisy-md-0
      uid: b1d597d9-0a46-48c7-8f88-964021b801c2
    uid: 4ffd2c6b-9a14-40cf-8a89-3c612f1b59e9
  spec:
    clusterName: daisy
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: daisy
        cluster.x-k8s.io/deployment-name: daisy-md-0
        machine-template-hash: 448768947-qsfqc
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: daisy
          cluster.x-k8s.io/deployment-name: daisy-md-0
          machine-template-hash: 448768947-qsfqc
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: daisy-md-0
        clusterName: daisy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: daisy-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-09-07T12:19:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-07T12:13:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-07T12:13:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-09-07T12:19:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-07T12:13:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-07T12:18:00Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-09-07T12:19:00Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=daisy,cluster.x-k8s.io/deployment-name=daisy-md-0,machine-template-hash=448768947-qsfqc
    upToDateReplicas: 1
kind: List
metadata:
  resourceVersion: ''
