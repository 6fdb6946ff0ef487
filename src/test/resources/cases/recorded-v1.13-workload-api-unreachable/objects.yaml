apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:52:56Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: maple
    namespace: unreachable
    uid: b883d473-f6d0-4a1a-87ab-1eaa6a11c88c
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20012
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: maple-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: maple
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:04:06Z'
      message: "* RemoteConnectionProbe: Remote connection probe failed, probe last succeeded at 2027-01-02T12:03:15Z\n* ControlPlaneAvailable: Failed to get etcd members\n* WorkersAvailable:\n  * MachineDeployment maple-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:04:06Z'
      message: Remote connection probe failed, probe last succeeded at 2027-01-02T12:03:15Z
      observedGeneration: 2
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2027-01-02T11:56:13Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:04:06Z'
      message: Failed to get etcd members
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T12:08:39Z'
      message: '* MachineDeployment maple-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: "* Machine maple-cp-22v59:\n  * NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z\n  * NodeKubeadmLabelsAndTaintsSet: Last successful probe at 2027-01-02T12:03:15Z\n  * Control plane components: Last successful probe at 2027-01-02T12:03:15Z\n  * EtcdMemberHealthy: Last successful probe at 2027-01-02T12:03:15Z"
      observedGeneration: 2
      reason: ReadyUnknown
      status: Unknown
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T12:08:38Z'
      message: "* Machine maple-md-0-pnjlz-crggg:\n  * NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z"
      observedGeneration: 2
      reason: ReadyUnknown
      status: Unknown
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:56:49Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:57Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:58Z'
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
        - lastTransitionTime: '2027-01-02T11:56:53Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:53Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:56:53Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:56:13Z'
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:56Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
    name: maple-md-0
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: maple
      uid: b883d473-f6d0-4a1a-87ab-1eaa6a11c88c
    uid: db1e8970-41a0-47ef-ba92-12d546e3e26b
  spec:
    clusterName: maple
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: maple
        pool: maple-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: maple
          pool: maple-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: maple-md-0
        clusterName: maple
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: maple-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T12:08:38Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:49Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: "* Machine maple-md-0-pnjlz-crggg:\n  * NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:56:49Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:57Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T12:08:37Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T12:08:37Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 1
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=maple,pool=maple-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:58Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      machine-template-hash: 2382382783-pnjlz
      pool: maple-md-0
    name: maple-md-0-pnjlz
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: maple-md-0
      uid: db1e8970-41a0-47ef-ba92-12d546e3e26b
    uid: 6713dfa7-1808-4cd1-a120-ccc39e6f9816
  spec:
    clusterName: maple
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: maple
        machine-template-hash: 2382382783-pnjlz
        pool: maple-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: maple
          machine-template-hash: 2382382783-pnjlz
          pool: maple-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: maple-md-0
        clusterName: maple
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: maple-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: "* Machine maple-md-0-pnjlz-crggg:\n  * NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:12Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:12Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=maple,machine-template-hash=2382382783-pnjlz,pool=maple-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    annotations:
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T11:56:21Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: maple-cp
    name: maple-cp-22v59
    namespace: unreachable
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: maple-cp
      uid: c94388f6-f6ad-4983-a46d-5f065377b216
    uid: dfc95015-0125-4c4a-bf3b-3924dea62a76
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: maple-cp-22v59
      dataSecretName: maple-cp-22v59
    clusterName: maple
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: maple-cp-22v59
    providerID: in-memory://maple-cp-22v59
    readinessGates:
    - conditionType: NodeKubeadmLabelsAndTaintsSet
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: '* NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z

        * NodeKubeadmLabelsAndTaintsSet: Last successful probe at 2027-01-02T12:03:15Z

        * Control plane components: Last successful probe at 2027-01-02T12:03:15Z

        * EtcdMemberHealthy: Last successful probe at 2027-01-02T12:03:15Z'
      observedGeneration: 3
      reason: ReadyUnknown
      status: Unknown
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:24Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:56:40Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: NodeKubeadmLabelsAndTaintsSet
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: SchedulerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:24Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:22Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:24Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:29Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:48Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
    nodeRef:
      name: maple-cp-22v59
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:37Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      cluster.x-k8s.io/set-name: maple-md-0-pnjlz
      machine-template-hash: 2382382783-pnjlz
      pool: maple-md-0
    name: maple-md-0-pnjlz-crggg
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: maple-md-0-pnjlz
      uid: 6713dfa7-1808-4cd1-a120-ccc39e6f9816
    uid: d669045b-baba-47af-bb9a-93867114b933
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: maple-md-0-pnjlz-crggg
      dataSecretName: maple-md-0-pnjlz-crggg
    clusterName: maple
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: maple-md-0-pnjlz-crggg
    providerID: in-memory://maple-md-0-pnjlz-crggg
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: '* NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z'
      observedGeneration: 3
      reason: ReadyUnknown
      status: Unknown
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 3
      reason: ConnectionDown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:38Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:01Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:11Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:11Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
    nodeRef:
      name: maple-md-0-pnjlz-crggg
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:52:56Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
    name: maple-cp
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: maple
      uid: b883d473-f6d0-4a1a-87ab-1eaa6a11c88c
    uid: c94388f6-f6ad-4983-a46d-5f065377b216
  spec:
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          certSANs:
          - localhost
          - 127.0.0.1
      initConfiguration:
        nodeRegistration:
          criSocket: unix:///var/run/containerd/containerd.sock
      joinConfiguration:
        nodeRegistration:
          criSocket: unix:///var/run/containerd/containerd.sock
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: maple-cp
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
        type: RollingUpdate
    version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T12:04:06Z'
      message: Failed to get etcd members
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:16Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:08:37Z'
      message: Last successful probe at 2027-01-02T12:03:15Z
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:24Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T12:08:38Z'
      message: "* Machine maple-cp-22v59:\n  * NodeHealthy: Last successful probe at 2027-01-02T12:03:15Z\n  * NodeKubeadmLabelsAndTaintsSet: Last successful probe at 2027-01-02T12:03:15Z\n  * Control plane components: Last successful probe at 2027-01-02T12:03:15Z\n  * EtcdMemberHealthy: Last successful probe at 2027-01-02T12:03:15Z"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:53:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:03Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:16Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:24Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:03Z'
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
    selector: cluster.x-k8s.io/cluster-name=maple,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:38Z'
    creationTimestamp: '2027-01-02T11:56:19Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: maple-cp
    name: maple-cp-22v59
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-cp-22v59
      uid: dfc95015-0125-4c4a-bf3b-3924dea62a76
    uid: 6642d3b8-f306-4fc5-992b-4b2afb6e0f46
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20012
      featureGates:
        ControlPlaneKubeletLocalMode: true
    initConfiguration:
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:24Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: maple-cp-22v59
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: maple-md-0
    creationTimestamp: '2027-01-02T11:56:32Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      cluster.x-k8s.io/set-name: maple-md-0-pnjlz
      machine-template-hash: 2382382783-pnjlz
      pool: maple-md-0
    name: maple-md-0-pnjlz-crggg
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-md-0-pnjlz-crggg
      uid: d669045b-baba-47af-bb9a-93867114b933
    uid: cfd9b206-aaae-44f2-ae72-6e61ce3acf06
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20012
          caCertHashes:
          - sha256:363391b0df806eca4cf4264561910f92d9d31ea011768df21a7fcbea2754e330
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:43Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: maple-md-0-pnjlz-crggg
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: unreachable/maple
    creationTimestamp: '2027-01-02T11:52:56Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: maple
    name: maple
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: maple
      uid: b883d473-f6d0-4a1a-87ab-1eaa6a11c88c
    uid: 5f1117b2-0b85-401c-b535-e3c7a0920498
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20012
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: maple-cp
    creationTimestamp: '2027-01-02T11:56:17Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: maple-cp
    name: maple-cp-22v59
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-cp-22v59
      uid: dfc95015-0125-4c4a-bf3b-3924dea62a76
    uid: 0e501731-3a37-4c53-943b-f3714e7205ab
  spec:
    backend:
      inMemory:
        apiServer:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
        etcd:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
        node:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
        vm:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
    providerID: in-memory://maple-cp-22v59
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:40Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:38Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T11:56:40Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:34Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:25Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:40Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:38Z'
          status: 'True'
          type: APIServerProvisioned
        - lastTransitionTime: '2027-01-02T11:56:40Z'
          status: 'True'
          type: EtcdProvisioned
        - lastTransitionTime: '2027-01-02T11:56:37Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:34Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: maple-md-0
    creationTimestamp: '2027-01-02T11:56:33Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      cluster.x-k8s.io/set-name: maple-md-0-pnjlz
      machine-template-hash: 2382382783-pnjlz
      pool: maple-md-0
    name: maple-md-0-pnjlz-crggg
    namespace: unreachable
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-md-0-pnjlz-crggg
      uid: d669045b-baba-47af-bb9a-93867114b933
    uid: a8e48092-5229-4e5b-beda-8b76535ae6e6
  spec:
    backend:
      inMemory:
        apiServer:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
        etcd:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
        node:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
        vm:
          provisioning:
            startupDuration: 2s
            startupJitter: '0.2'
    providerID: in-memory://maple-md-0-pnjlz-crggg
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:57:08Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:45Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:57:08Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
kind: List
metadata:
  resourceVersion: ''
