apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-07-25T11:32:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: flint
      topology.cluster.x-k8s.io/owned: ''
    name: flint
    namespace: dev
    uid: 2d06cd41-f2ad-45cc-bfdb-d1d5cd7e4d78
  spec:
    controlPlaneEndpoint:
      host: api.flint.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: flint-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerCluster
      name: flint
    paused: true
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
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-25T11:33:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-07-25T11:33:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-07-25T11:33:30Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'False'
      type: TopologyReconciled
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2026-07-25T11:32:00Z'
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
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-07-25T11:33:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-08-09T06:32:00Z'
          message: Cluster spec.paused is set to true
          reason: Paused
          severity: Info
          status: 'False'
          type: TopologyReconciled
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 1
      desiredReplicas: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerCluster
  metadata:
    creationTimestamp: '2026-07-25T11:32:00Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      topology.cluster.x-k8s.io/owned: ''
    name: flint
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: flint
      uid: 2d06cd41-f2ad-45cc-bfdb-d1d5cd7e4d78
    uid: b95c4fa6-f3cb-45eb-ac9c-15826dbcea6a
  spec:
    controlPlaneEndpoint:
      host: api.flint.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:33:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:33:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: LoadBalancerAvailable
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-07-25T11:32:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      topology.cluster.x-k8s.io/owned: ''
    name: flint-cp
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: flint
      uid: 2d06cd41-f2ad-45cc-bfdb-d1d5cd7e4d78
    uid: bc4b9f5f-90ce-4d79-bce6-ffe51daa3823
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: flint-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-25T11:33:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-25T11:33:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-07-25T11:33:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-07-25T11:36:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-07-25T11:33:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-07-25T11:36:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-07-25T11:34:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-07-25T11:35:30Z'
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
    selector: cluster.x-k8s.io/cluster-name=flint,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-25T11:33:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: flint-cp
    name: flint-cp-l4f2w
    namespace: dev
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: flint-cp
      uid: bc4b9f5f-90ce-4d79-bce6-ffe51daa3823
    uid: 760f24fe-caeb-4788-a5ec-bacdbc4f6df9
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: flint-cp-l4f2w
      dataSecretName: flint-cp-l4f2w
    clusterName: flint
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: flint-cp-l4f2w
    providerID: docker:////flint-cp-l4f2w
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:33:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-07-25T11:33:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-25T11:34:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-07-25T11:35:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2026-07-25T11:33:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-25T11:34:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:35:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-07-25T11:33:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-25T11:35:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-07-25T11:35:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-07-25T11:35:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-07-25T11:34:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-25T11:35:30Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-07-25T11:35:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: flint-cp-l4f2w
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-25T11:32:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/deployment-name: flint-md-0
      cluster.x-k8s.io/set-name: flint-md-0-dc4mk
      machine-template-hash: 2055731467-dc4mk
    name: flint-md-0-dc4mk-g8q6p
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: flint-md-0-dc4mk
      uid: 36c7b0db-74a5-4625-be5a-27d15d4b80ef
    uid: 0940a826-e6c6-4230-8927-bc10ce7bb5d5
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: flint-md-0-dc4mk-g8q6p
      dataSecretName: flint-md-0-dc4mk-g8q6p
    clusterName: flint
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: flint-md-0-dc4mk-g8q6p
    providerID: docker:////flint-md-0-dc4mk-g8q6p
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-07-25T11:32:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-25T11:37:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-25T11:37:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:32:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-25T11:37:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-25T11:38:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: flint-md-0-dc4mk-g8q6p
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-07-25T11:33:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: flint-cp
    name: flint-cp-l4f2w
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: flint-cp-l4f2w
      uid: 760f24fe-caeb-4788-a5ec-bacdbc4f6df9
    uid: 9bc8180c-7594-4820-a050-f91244aefa04
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:33:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:33:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-25T11:33:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    dataSecretName: flint-cp-l4f2w
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-25T11:33:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:33:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-25T11:33:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-07-25T11:32:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/deployment-name: flint-md-0
      cluster.x-k8s.io/set-name: flint-md-0-dc4mk
      machine-template-hash: 2055731467-dc4mk
    name: flint-md-0-dc4mk-g8q6p
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: flint-md-0-dc4mk-g8q6p
      uid: 0940a826-e6c6-4230-8927-bc10ce7bb5d5
    uid: 025f10a4-df5d-45d2-9435-5046d0135fc6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:32:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:32:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-25T11:32:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    dataSecretName: flint-md-0-dc4mk-g8q6p
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-25T11:32:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:32:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-25T11:32:07Z'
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
      cluster.x-k8s.io/cloned-from-name: flint-cp
    creationTimestamp: '2026-07-25T11:33:30Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: flint-cp
    name: flint-cp-l4f2w
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: flint-cp-l4f2w
      uid: 760f24fe-caeb-4788-a5ec-bacdbc4f6df9
    uid: 79a93024-f4ec-4254-918b-953bed8a3e87
  spec:
    providerID: docker:////flint-cp-l4f2w
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:34:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:34:30Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-07-25T11:34:30Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DockerMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: flint-md-0
    creationTimestamp: '2026-07-25T11:32:01Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/deployment-name: flint-md-0
      cluster.x-k8s.io/set-name: flint-md-0-dc4mk
      machine-template-hash: 2055731467-dc4mk
    name: flint-md-0-dc4mk-g8q6p
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: flint-md-0-dc4mk-g8q6p
      uid: 0940a826-e6c6-4230-8927-bc10ce7bb5d5
    uid: 34b0992e-ea12-4e1c-ac93-f64b58c1bc1f
  spec:
    providerID: docker:////flint-md-0-dc4mk-g8q6p
  status:
    conditions:
    - lastTransitionTime: '2026-07-25T11:37:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-25T11:37:00Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ContainerProvisioned
    - lastTransitionTime: '2026-07-25T11:37:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: BootstrapExecSucceeded
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-07-25T11:32:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      topology.cluster.x-k8s.io/deployment-name: md-0
      topology.cluster.x-k8s.io/owned: ''
    name: flint-md-0
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: flint
      uid: 2d06cd41-f2ad-45cc-bfdb-d1d5cd7e4d78
    uid: d575c2bb-6ef4-4b84-bcdb-436ceb1657c3
  spec:
    clusterName: flint
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: flint
        cluster.x-k8s.io/deployment-name: flint-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: flint
          cluster.x-k8s.io/deployment-name: flint-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: flint-md-0
        clusterName: flint
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: flint-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-07-25T11:38:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:38:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-07-25T11:38:00Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=flint,cluster.x-k8s.io/deployment-name=flint-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-07-25T11:32:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: flint
      cluster.x-k8s.io/deployment-name: flint-md-0
      machine-template-hash: 2055731467-dc4mk
    name: flint-md-0-dc4mk
    namespace: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: flint-md-0
      uid: d575c2bb-6ef4-4b84-bcdb-436ceb1657c3
    uid: 36c7b0db-74a5-4625-be5a-27d15d4b80ef
  spec:
    clusterName: flint
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: flint
        cluster.x-k8s.io/deployment-name: flint-md-0
        machine-template-hash: 2055731467-dc4mk
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: flint
          cluster.x-k8s.io/deployment-name: flint-md-0
          machine-template-hash: 2055731467-dc4mk
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: flint-md-0
        clusterName: flint
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DockerMachineTemplate
          name: flint-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-25T11:38:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-25T11:32:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-09T06:32:00Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2026-07-25T11:32:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-07-25T11:38:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-25T11:32:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-07-25T11:37:00Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-07-25T11:38:00Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=flint,cluster.x-k8s.io/deployment-name=flint-md-0,machine-template-hash=2055731467-dc4mk
    upToDateReplicas: 1
kind: List
metadata:
  resourceVersion: ''
