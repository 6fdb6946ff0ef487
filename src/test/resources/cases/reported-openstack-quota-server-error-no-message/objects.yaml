apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-09-22T14:53:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: reed
    namespace: team-e
    uid: 899998b4-1456-49a7-8a60-71532dc6b66a
  spec:
    controlPlaneEndpoint:
      host: api.reed.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: reed-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OpenStackCluster
      name: reed
  status:
    conditions:
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: "* WorkersAvailable:\n  * MachineDeployment reed-big: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-22T14:54:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: '* MachineDeployment reed-big: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: "* Machine reed-big-qqx76-q84l8:\n  * InfrastructureReady: WaitingForBootstrapData\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-22T14:53:00Z'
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
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-09-22T14:54:00Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 1
      desiredReplicas: 2
      readyReplicas: 1
      replicas: 2
      upToDateReplicas: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2026-09-22T14:53:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: reed
      uid: 899998b4-1456-49a7-8a60-71532dc6b66a
    uid: 0c206d32-a9fe-4482-8c95-0573652bd109
  spec:
    controlPlaneEndpoint:
      host: api.reed.example.com
      port: 6443
    identityRef:
      cloudName: openstack
      name: cloud-config
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-09-22T14:53:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed-cp
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: reed
      uid: 899998b4-1456-49a7-8a60-71532dc6b66a
    uid: 18fe1da9-4a07-4ee7-91d7-cfdab36cd6c7
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: OpenStackMachineTemplate
          name: reed-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-22T14:54:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-09-22T14:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-09-22T14:54:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-09-22T14:57:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-22T14:55:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-09-22T14:56:30Z'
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
    selector: cluster.x-k8s.io/cluster-name=reed,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-28T14:45:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-big
      cluster.x-k8s.io/set-name: reed-big-qqx76
      machine-template-hash: 1458598131-qqx76
    name: reed-big-qqx76-q84l8
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: reed-big-qqx76
      uid: f7be9919-7892-44ca-9517-fb076ce37702
    uid: e98639bd-fd72-4ba7-a1f0-b62205c57e85
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: reed-big-qqx76-q84l8
      dataSecretName: reed-big-qqx76-q84l8
    clusterName: reed
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OpenStackMachine
      name: reed-big-qqx76-q84l8
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: '* InfrastructureReady: WaitingForBootstrapData

        * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID'
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-28T14:45:07Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: WaitingForBootstrapData
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: Waiting for OpenStackMachine to report spec.providerID
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: Waiting for OpenStackMachine to report spec.providerID
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-28T14:45:01Z'
          message: 1 of 2 completed
          reason: WaitingForBootstrapData
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-28T14:45:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-28T14:45:01Z'
          reason: WaitingForBootstrapData
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-28T14:45:01Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
    observedGeneration: 2
    phase: Provisioning
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-22T14:54:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: reed-cp
    name: reed-cp-z5f7n
    namespace: team-e
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: reed-cp
      uid: 18fe1da9-4a07-4ee7-91d7-cfdab36cd6c7
    uid: 5e48b4a3-5943-4c9f-af6b-c84cc7f07617
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: reed-cp-z5f7n
      dataSecretName: reed-cp-z5f7n
    clusterName: reed
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OpenStackMachine
      name: reed-cp-z5f7n
    providerID: openstack:///0dfb234e-b621-4820-b095-f2e54ec8d2d9
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-22T14:54:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-22T14:55:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-09-22T14:56:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-22T14:55:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:56:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-09-22T14:54:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-22T14:56:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-09-22T14:56:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-09-22T14:56:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-09-22T14:55:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-22T14:56:30Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-09-22T14:56:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: reed-cp-z5f7n
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-22T14:53:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-md-0
      cluster.x-k8s.io/set-name: reed-md-0-wpf87
      machine-template-hash: 2791424594-wpf87
    name: reed-md-0-wpf87-rt8v8
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: reed-md-0-wpf87
      uid: 0bfba4ea-a5fd-4d6f-9a21-95e906aa98f7
    uid: 799c3d6a-63cc-4c73-9cc4-5c66839060d4
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: reed-md-0-wpf87-rt8v8
      dataSecretName: reed-md-0-wpf87-rt8v8
    clusterName: reed
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OpenStackMachine
      name: reed-md-0-wpf87-rt8v8
    providerID: openstack:///dd9f3b31-2c5f-4254-bb94-ffa3e71e8438
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-22T14:53:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-22T14:58:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-22T14:58:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:53:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-22T14:58:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-22T14:59:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: reed-md-0-wpf87-rt8v8
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-28T14:45:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-big
      cluster.x-k8s.io/set-name: reed-big-qqx76
      machine-template-hash: 1458598131-qqx76
    name: reed-big-qqx76-q84l8
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: reed-big-qqx76-q84l8
      uid: e98639bd-fd72-4ba7-a1f0-b62205c57e85
    uid: bdf8b0b5-c661-4b05-bb93-50727ace71af
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-28T14:45:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-28T14:45:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-28T14:45:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: reed-big-qqx76-q84l8
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-28T14:45:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-28T14:45:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-28T14:45:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-22T14:54:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: reed-cp
    name: reed-cp-z5f7n
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: reed-cp-z5f7n
      uid: 5e48b4a3-5943-4c9f-af6b-c84cc7f07617
    uid: 928bda48-1c36-4366-b867-01dda45ab762
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:54:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:54:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-22T14:54:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-22T14:54:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: reed-cp-z5f7n
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-22T14:54:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:54:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-22T14:54:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-22T14:53:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-md-0
      cluster.x-k8s.io/set-name: reed-md-0-wpf87
      machine-template-hash: 2791424594-wpf87
    name: reed-md-0-wpf87-rt8v8
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: reed-md-0-wpf87-rt8v8
      uid: 799c3d6a-63cc-4c73-9cc4-5c66839060d4
    uid: b1348e0b-695e-4d58-a4f7-d530b1886788
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:53:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:53:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-22T14:53:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: reed-md-0-wpf87-rt8v8
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-22T14:53:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:53:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-22T14:53:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: reed-big
    creationTimestamp: '2026-09-28T14:45:01Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-big
      cluster.x-k8s.io/set-name: reed-big-qqx76
      machine-template-hash: 1458598131-qqx76
    name: reed-big-qqx76-q84l8
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: reed-big-qqx76-q84l8
      uid: e98639bd-fd72-4ba7-a1f0-b62205c57e85
    uid: 2917862f-7512-49f3-8ef2-cb9d78693eea
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: reed-cp
    creationTimestamp: '2026-09-22T14:54:30Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: reed-cp
    name: reed-cp-z5f7n
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: reed-cp-z5f7n
      uid: 5e48b4a3-5943-4c9f-af6b-c84cc7f07617
    uid: 97fef450-a6c6-4dfc-a7e9-bbb8626219de
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
    providerID: openstack:///0dfb234e-b621-4820-b095-f2e54ec8d2d9
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:55:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:55:30Z'
      status: 'True'
      type: InstanceReady
    instanceState: ACTIVE
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: reed-md-0
    creationTimestamp: '2026-09-22T14:53:01Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-md-0
      cluster.x-k8s.io/set-name: reed-md-0-wpf87
      machine-template-hash: 2791424594-wpf87
    name: reed-md-0-wpf87-rt8v8
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: reed-md-0-wpf87-rt8v8
      uid: 799c3d6a-63cc-4c73-9cc4-5c66839060d4
    uid: 3fb6b195-20ad-4a9b-a86e-bd7febf0bf2c
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
    providerID: openstack:///dd9f3b31-2c5f-4254-bb94-ffa3e71e8438
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:58:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:58:00Z'
      status: 'True'
      type: InstanceReady
    instanceState: ACTIVE
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    creationTimestamp: '2026-09-28T14:45:01Z'
    finalizers:
    - openstackserver.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed-big-qqx76-q84l8
    namespace: team-e
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: reed-big-qqx76-q84l8
      uid: 2917862f-7512-49f3-8ef2-cb9d78693eea
    uid: 3f1a4393-f62c-4f67-83e4-6f3a974cd80a
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2026-09-28T14:46:00Z'
      reason: InstanceStateError
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-09-28T14:46:00Z'
      reason: InstanceStateError
      severity: Error
      status: 'False'
      type: InstanceReady
    instanceID: d8d7e497-6adf-4fa0-b055-d974df864471
    instanceState: ERROR
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    creationTimestamp: '2026-09-22T14:54:30Z'
    finalizers:
    - openstackserver.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed-cp-z5f7n
    namespace: team-e
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: reed-cp-z5f7n
      uid: 97fef450-a6c6-4dfc-a7e9-bbb8626219de
    uid: 4bea8a5b-768e-4a6e-92f1-7d8ce5f27da9
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:55:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:55:30Z'
      status: 'True'
      type: InstanceReady
    instanceID: 0dfb234e-b621-4820-b095-f2e54ec8d2d9
    instanceState: ACTIVE
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    creationTimestamp: '2026-09-22T14:53:01Z'
    finalizers:
    - openstackserver.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed-md-0-wpf87-rt8v8
    namespace: team-e
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: reed-md-0-wpf87-rt8v8
      uid: 3fb6b195-20ad-4a9b-a86e-bd7febf0bf2c
    uid: 28f12240-c64a-4b7b-abe6-ac5fdc553868
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2026-09-22T14:58:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-22T14:58:00Z'
      status: 'True'
      type: InstanceReady
    instanceID: dd9f3b31-2c5f-4254-bb94-ffa3e71e8438
    instanceState: ACTIVE
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-28T14:45:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed-big
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: reed
      uid: 899998b4-1456-49a7-8a60-71532dc6b66a
    uid: 783f4991-7d3e-476d-9bfb-b308591c18db
  spec:
    clusterName: reed
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: reed
        cluster.x-k8s.io/deployment-name: reed-big
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: reed
          cluster.x-k8s.io/deployment-name: reed-big
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: reed-big
        clusterName: reed
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: OpenStackMachineTemplate
          name: reed-big
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: "* Machine reed-big-qqx76-q84l8:\n  * InfrastructureReady: WaitingForBootstrapData\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-09-28T14:45:00Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-28T14:45:00Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-09-28T14:45:01Z'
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
    selector: cluster.x-k8s.io/cluster-name=reed,cluster.x-k8s.io/deployment-name=reed-big
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-22T14:53:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
    name: reed-md-0
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: reed
      uid: 899998b4-1456-49a7-8a60-71532dc6b66a
    uid: a9a71871-aeb0-4635-bde8-5c4fbdb6d02f
  spec:
    clusterName: reed
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: reed
        cluster.x-k8s.io/deployment-name: reed-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: reed
          cluster.x-k8s.io/deployment-name: reed-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: reed-md-0
        clusterName: reed
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: OpenStackMachineTemplate
          name: reed-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-09-22T14:59:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:59:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-09-22T14:59:00Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=reed,cluster.x-k8s.io/deployment-name=reed-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-28T14:45:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-big
      machine-template-hash: 1458598131-qqx76
    name: reed-big-qqx76
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: reed-big
      uid: 783f4991-7d3e-476d-9bfb-b308591c18db
    uid: f7be9919-7892-44ca-9517-fb076ce37702
  spec:
    clusterName: reed
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: reed
        cluster.x-k8s.io/deployment-name: reed-big
        machine-template-hash: 1458598131-qqx76
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: reed
          cluster.x-k8s.io/deployment-name: reed-big
          machine-template-hash: 1458598131-qqx76
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: reed-big
        clusterName: reed
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: OpenStackMachineTemplate
          name: reed-big
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: "* Machine reed-big-qqx76-q84l8:\n  * InfrastructureReady: WaitingForBootstrapData\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-28T14:45:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-28T14:45:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-09-28T14:45:01Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-09-28T14:45:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-28T14:45:01Z'
          message: 1 of 2 completed
          reason: WaitingForBootstrapData @ Machine/reed-big-qqx76-q84l8
          severity: Info
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-09-28T14:45:01Z'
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
    selector: cluster.x-k8s.io/cluster-name=reed,cluster.x-k8s.io/deployment-name=reed-big,machine-template-hash=1458598131-qqx76
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-22T14:53:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: reed
      cluster.x-k8s.io/deployment-name: reed-md-0
      machine-template-hash: 2791424594-wpf87
    name: reed-md-0-wpf87
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: reed-md-0
      uid: a9a71871-aeb0-4635-bde8-5c4fbdb6d02f
    uid: 0bfba4ea-a5fd-4d6f-9a21-95e906aa98f7
  spec:
    clusterName: reed
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: reed
        cluster.x-k8s.io/deployment-name: reed-md-0
        machine-template-hash: 2791424594-wpf87
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: reed
          cluster.x-k8s.io/deployment-name: reed-md-0
          machine-template-hash: 2791424594-wpf87
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: reed-md-0
        clusterName: reed
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: OpenStackMachineTemplate
          name: reed-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-09-22T14:59:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-22T14:53:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-22T14:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-09-22T14:59:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-22T14:53:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-22T14:58:00Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-09-22T14:59:00Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=reed,cluster.x-k8s.io/deployment-name=reed-md-0,machine-template-hash=2791424594-wpf87
    upToDateReplicas: 1
kind: List
metadata:
  resourceVersion: ''
