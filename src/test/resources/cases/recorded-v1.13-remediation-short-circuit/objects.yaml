apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:52:53Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: kapok
    namespace: short-circuit
    uid: 4950de9f-b895-4190-8165-a7e177acd9dd
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20010
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: kapok-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: kapok
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:10Z'
      message: "* WorkersAvailable:\n  * MachineDeployment kapok-md-0: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:13Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2027-01-02T11:56:11Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:57:13Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:59:10Z'
      message: '* MachineDeployment kapok-md-0: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: Machines kapok-md-0-8b4gn-9mdhh, kapok-md-0-8b4gn-c4pf4 are not healthy (not to be remediated)
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:16Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "* Machines kapok-md-0-8b4gn-9mdhh, kapok-md-0-8b4gn-c4pf4:\n  * NodeHealthy:\n    * Node.Ready: Kubelet stopped posting node status.\n  * HealthCheckSucceeded:\n    * Health check failed:\n        * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:56Z'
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
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:56:11Z'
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
      replicas: 3
      upToDateReplicas: 3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:54Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok-md-0
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: kapok
      uid: 4950de9f-b895-4190-8165-a7e177acd9dd
    uid: 753526c0-4c3c-4f9b-825b-f3f2dba4289d
  spec:
    clusterName: kapok
    replicas: 3
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kapok
        pool: kapok-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kapok
          pool: kapok-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: kapok-md-0
        clusterName: kapok
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: kapok-md-0
        version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:09Z'
      message: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: Machines kapok-md-0-8b4gn-9mdhh, kapok-md-0-8b4gn-c4pf4 are not healthy (not to be remediated by MachineDeployment/MachineSet)
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:57:09Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "* Machines kapok-md-0-8b4gn-9mdhh, kapok-md-0-8b4gn-c4pf4:\n  * NodeHealthy:\n    * Node.Ready: Kubelet stopped posting node status.\n  * HealthCheckSucceeded:\n    * Health check failed:\n        * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:11Z'
          message: Minimum availability requires 3 replicas, current 1 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:59:11Z'
          message: Minimum availability requires 3 replicas, current 1 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2027-01-02T11:59:24Z'
          message: 1 of 3 completed
          reason: UnhealthyNode @ Machine/kapok-md-0-8b4gn-9mdhh
          severity: Warning
          status: 'False'
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 2
        updatedReplicas: 3
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=kapok,pool=kapok-md-0
    upToDateReplicas: 3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '3'
      machinedeployment.clusters.x-k8s.io/max-replicas: '4'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:56Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: kapok-md-0
      uid: 753526c0-4c3c-4f9b-825b-f3f2dba4289d
    uid: 394c0445-b48c-418e-8c71-3d2232260bb5
  spec:
    clusterName: kapok
    replicas: 3
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kapok
        machine-template-hash: 3974873062-8b4gn
        pool: kapok-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kapok
          machine-template-hash: 3974873062-8b4gn
          pool: kapok-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: kapok-md-0
        clusterName: kapok
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: kapok-md-0
        version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: Machines kapok-md-0-8b4gn-9mdhh, kapok-md-0-8b4gn-c4pf4 are not healthy (not to be remediated by MachineSet)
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
    - lastTransitionTime: '2027-01-02T11:57:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "* Machines kapok-md-0-8b4gn-9mdhh, kapok-md-0-8b4gn-c4pf4:\n  * NodeHealthy:\n    * Node.Ready: Kubelet stopped posting node status.\n  * HealthCheckSucceeded:\n    * Health check failed:\n        * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:58Z'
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
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:24Z'
          message: 1 of 3 completed
          reason: UnhealthyNode @ Machine/kapok-md-0-8b4gn-9mdhh
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:07Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:59:24Z'
          message: 1 of 3 completed
          reason: UnhealthyNode @ Machine/kapok-md-0-8b4gn-9mdhh
          severity: Warning
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:25Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 3
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=kapok,machine-template-hash=3974873062-8b4gn,pool=kapok-md-0
    upToDateReplicas: 3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    annotations:
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T11:56:20Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: kapok-cp
    name: kapok-cp-l4fgq
    namespace: short-circuit
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: kapok-cp
      uid: 4ae041f6-8c2c-4428-b5c2-4fb181151e6c
    uid: 277a69af-cbe3-419a-9d45-f3469066b0d0
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: kapok-cp-l4fgq
      dataSecretName: kapok-cp-l4fgq
    clusterName: kapok
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: kapok-cp-l4fgq
    providerID: in-memory://kapok-cp-l4fgq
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
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:23Z'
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
    - lastTransitionTime: '2027-01-02T11:56:43Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: Set
      status: 'True'
      type: NodeKubeadmLabelsAndTaintsSet
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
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
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:34Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:49Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2027-01-02T11:57:14Z'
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
      name: kapok-cp-l4fgq
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:33Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-9mdhh
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kapok-md-0-8b4gn
      uid: 394c0445-b48c-418e-8c71-3d2232260bb5
    uid: cbc2540d-d442-42c9-94b7-62b98e38799a
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: kapok-md-0-8b4gn-9mdhh
      dataSecretName: kapok-md-0-8b4gn-9mdhh
    clusterName: kapok
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: kapok-md-0-8b4gn-9mdhh
    providerID: in-memory://kapok-md-0-8b4gn-9mdhh
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:08Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "* NodeHealthy:\n  * Node.Ready: Kubelet stopped posting node status.\n* HealthCheckSucceeded:\n  * Health check failed:\n      * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:38Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:59:08Z'
      message: '* Node.Ready: Kubelet stopped posting node status.'
      observedGeneration: 3
      reason: NodeHealthyUnknown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:59:08Z'
      message: '* Node.Ready: Kubelet stopped posting node status.'
      observedGeneration: 3
      reason: NodeReadyUnknown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "Health check failed:\n  * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 3
      reason: UnhealthyNode
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T11:56:38Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:38Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:23Z'
          message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s
          reason: UnhealthyNode
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:17Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:59:23Z'
          message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s
          reason: UnhealthyNode
          severity: Warning
          status: 'False'
          type: HealthCheckSucceeded
        - lastTransitionTime: '2027-01-02T11:57:22Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:22Z'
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
      name: kapok-md-0-8b4gn-9mdhh
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:39Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-c4pf4
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kapok-md-0-8b4gn
      uid: 394c0445-b48c-418e-8c71-3d2232260bb5
    uid: 7b309df3-585c-418e-8501-a5b27faac4ed
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: kapok-md-0-8b4gn-c4pf4
      dataSecretName: kapok-md-0-8b4gn-c4pf4
    clusterName: kapok
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: kapok-md-0-8b4gn-c4pf4
    providerID: in-memory://kapok-md-0-8b4gn-c4pf4
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:09Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "* NodeHealthy:\n  * Node.Ready: Kubelet stopped posting node status.\n* HealthCheckSucceeded:\n  * Health check failed:\n      * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:46Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:24Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:59:09Z'
      message: '* Node.Ready: Kubelet stopped posting node status.'
      observedGeneration: 3
      reason: NodeHealthyUnknown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:59:09Z'
      message: '* Node.Ready: Kubelet stopped posting node status.'
      observedGeneration: 3
      reason: NodeReadyUnknown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: "Health check failed:\n  * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s"
      observedGeneration: 3
      reason: UnhealthyNode
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T11:56:46Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:41Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:46Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:23Z'
          message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s
          reason: UnhealthyNode
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:17Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:59:23Z'
          message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 10s
          reason: UnhealthyNode
          severity: Warning
          status: 'False'
          type: HealthCheckSucceeded
        - lastTransitionTime: '2027-01-02T11:57:24Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:24Z'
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
      name: kapok-md-0-8b4gn-c4pf4
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:48Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-ddwfw
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kapok-md-0-8b4gn
      uid: 394c0445-b48c-418e-8c71-3d2232260bb5
    uid: 563a01c8-6184-4eae-aeda-49be562db5aa
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: kapok-md-0-8b4gn-ddwfw
      dataSecretName: kapok-md-0-8b4gn-ddwfw
    clusterName: kapok
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: kapok-md-0-8b4gn-ddwfw
    providerID: in-memory://kapok-md-0-8b4gn-ddwfw
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:57:35Z'
      message: ''
      observedGeneration: 3
      reason: HealthCheckSucceeded
      status: 'True'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:16Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:17Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:35Z'
          status: 'True'
          type: HealthCheckSucceeded
        - lastTransitionTime: '2027-01-02T11:57:22Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:22Z'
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
      name: kapok-md-0-8b4gn-ddwfw
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata:
    creationTimestamp: '2027-01-02T11:52:59Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok-md-0
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: kapok
      uid: 4950de9f-b895-4190-8165-a7e177acd9dd
    uid: 7a97c3c9-ad28-4c85-a0f7-f897e9413985
  spec:
    checks:
      nodeStartupTimeoutSeconds: 600
      unhealthyNodeConditions:
      - status: 'False'
        timeoutSeconds: 10
        type: Ready
      - status: Unknown
        timeoutSeconds: 10
        type: Ready
    clusterName: kapok
    remediation:
      triggerIf:
        unhealthyLessThanOrEqualTo: 1
    selector:
      matchLabels:
        pool: kapok-md-0
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:23Z'
      message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 1)'
      observedGeneration: 1
      reason: TooManyUnhealthy
      status: 'False'
      type: RemediationAllowed
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    currentHealthy: 1
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:23Z'
          message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 1)'
          reason: TooManyUnhealthy
          severity: Warning
          status: 'False'
          type: RemediationAllowed
    expectedMachines: 3
    observedGeneration: 1
    remediationsAllowed: 0
    targets:
    - kapok-md-0-8b4gn-9mdhh
    - kapok-md-0-8b4gn-c4pf4
    - kapok-md-0-8b4gn-ddwfw
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:52:53Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok-cp
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: kapok
      uid: 4950de9f-b895-4190-8165-a7e177acd9dd
    uid: 4ae041f6-8c2c-4428-b5c2-4fb181151e6c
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
          name: kapok-cp
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
        type: RollingUpdate
    version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:14Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:57:13Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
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
    - lastTransitionTime: '2027-01-02T11:56:23Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:17Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:58Z'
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
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:17Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:14Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:23Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:31Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:17Z'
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
    selector: cluster.x-k8s.io/cluster-name=kapok,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:43Z'
    creationTimestamp: '2027-01-02T11:56:19Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: kapok-cp
    name: kapok-cp-l4fgq
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-cp-l4fgq
      uid: 277a69af-cbe3-419a-9d45-f3469066b0d0
    uid: 057e8174-b6d1-441e-ae79-512c50dcc34d
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20010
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
    - lastTransitionTime: '2027-01-02T11:56:25Z'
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
    dataSecretName: kapok-cp-l4fgq
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:25Z'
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
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T11:56:29Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-9mdhh
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-8b4gn-9mdhh
      uid: cbc2540d-d442-42c9-94b7-62b98e38799a
    uid: 1994d61d-b27e-40c3-9601-357fdb2614f3
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20010
          caCertHashes:
          - sha256:2dd9420f0b36b2f27aae7b63e5d35d7b925f402bbed659f2668c549998a5620d
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:37Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: kapok-md-0-8b4gn-9mdhh
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:15Z'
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
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T11:56:35Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-c4pf4
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-8b4gn-c4pf4
      uid: 7b309df3-585c-418e-8501-a5b27faac4ed
    uid: 3be50450-7848-4c90-a7a5-adeeff3a980a
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20010
          caCertHashes:
          - sha256:2dd9420f0b36b2f27aae7b63e5d35d7b925f402bbed659f2668c549998a5620d
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:45Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: kapok-md-0-8b4gn-c4pf4
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:15Z'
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
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T11:56:41Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-ddwfw
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-8b4gn-ddwfw
      uid: 563a01c8-6184-4eae-aeda-49be562db5aa
    uid: 5333e588-04b9-49dd-9c51-c028c1dcc77c
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20010
          caCertHashes:
          - sha256:2dd9420f0b36b2f27aae7b63e5d35d7b925f402bbed659f2668c549998a5620d
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:57:15Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:55Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: kapok-md-0-8b4gn-ddwfw
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:15Z'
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
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: short-circuit/kapok
    creationTimestamp: '2027-01-02T11:52:53Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: kapok
      uid: 4950de9f-b895-4190-8165-a7e177acd9dd
    uid: a3a77d22-bfcd-4e49-b250-87b72144aae6
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20010
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:56Z'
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
      cluster.x-k8s.io/cloned-from-name: kapok-cp
    creationTimestamp: '2027-01-02T11:56:16Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: kapok-cp
    name: kapok-cp-l4fgq
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-cp-l4fgq
      uid: 277a69af-cbe3-419a-9d45-f3469066b0d0
    uid: d2754616-da7b-4841-8744-527bf64ce219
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
    providerID: in-memory://kapok-cp-l4fgq
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:43Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:43Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T11:56:42Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:24Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:43Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:43Z'
          status: 'True'
          type: APIServerProvisioned
        - lastTransitionTime: '2027-01-02T11:56:43Z'
          status: 'True'
          type: EtcdProvisioned
        - lastTransitionTime: '2027-01-02T11:56:39Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:36Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T11:56:32Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-9mdhh
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-8b4gn-9mdhh
      uid: cbc2540d-d442-42c9-94b7-62b98e38799a
    uid: 7335902d-76fa-4d54-b362-85010a657e5d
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
    providerID: in-memory://kapok-md-0-8b4gn-9mdhh
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:57:19Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:37Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:21Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:21Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:57:19Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T11:56:37Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-c4pf4
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-8b4gn-c4pf4
      uid: 7b309df3-585c-418e-8501-a5b27faac4ed
    uid: 73927631-f67e-44df-bbc3-78747a5bd500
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
    providerID: in-memory://kapok-md-0-8b4gn-c4pf4
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:24Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:24Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:46Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:24Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:24Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:57:21Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T11:56:43Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-8b4gn
      machine-template-hash: 3974873062-8b4gn
      pool: kapok-md-0
    name: kapok-md-0-8b4gn-ddwfw
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-8b4gn-ddwfw
      uid: 563a01c8-6184-4eae-aeda-49be562db5aa
    uid: c80b0445-75fe-4c94-801b-3bf2ba0ade5f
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
    providerID: in-memory://kapok-md-0-8b4gn-ddwfw
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:57:20Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:22Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:22Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:57:20Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
kind: List
metadata:
  resourceVersion: ''
