apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:53:01Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: oak
    namespace: kubevirt
    uid: aa94e41e-f3e6-4468-b37f-366e20a4f7e4
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20014
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: oak-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: oak
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: "* WorkersAvailable:\n  * MachineDeployment oak-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:49Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2027-01-02T11:56:14Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T11:57:06Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:53:07Z'
      message: '* MachineDeployment oak-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:53:04Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:53:04Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:08Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: "* Machine oak-md-0-x9sfk-qhfm4:\n  * InfrastructureReady: 0 of 2 completed\n  * NodeHealthy: Waiting for KubevirtMachine to report spec.providerID"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:53:02Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:53:03Z'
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
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:56:14Z'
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
    creationTimestamp: '2027-01-02T11:53:01Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-md-0
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: oak
      uid: aa94e41e-f3e6-4468-b37f-366e20a4f7e4
    uid: 71b55c09-a870-4932-995e-294ed42d3bde
  spec:
    clusterName: oak
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: oak
        pool: oak-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: oak
          pool: oak-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: oak-md-0
        clusterName: oak
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: KubevirtMachineTemplate
          name: oak-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:53:06Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: "* Machine oak-md-0-x9sfk-qhfm4:\n  * InfrastructureReady: 0 of 2 completed\n  * NodeHealthy: Waiting for KubevirtMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:53:02Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:53:03Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:53:03Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:53:03Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:53Z'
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
    selector: cluster.x-k8s.io/cluster-name=oak,pool=oak-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:53:03Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      machine-template-hash: 3079315432-x9sfk
      pool: oak-md-0
    name: oak-md-0-x9sfk
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: oak-md-0
      uid: 71b55c09-a870-4932-995e-294ed42d3bde
    uid: fd2d84e0-6ce0-4b42-8c62-b44ffccce244
  spec:
    clusterName: oak
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: oak
        machine-template-hash: 3079315432-x9sfk
        pool: oak-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: oak
          machine-template-hash: 3079315432-x9sfk
          pool: oak-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: oak-md-0
        clusterName: oak
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: KubevirtMachineTemplate
          name: oak-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: "* Machine oak-md-0-x9sfk-qhfm4:\n  * InfrastructureReady: 0 of 2 completed\n  * NodeHealthy: Waiting for KubevirtMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:53:04Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:59:12Z'
          message: 0 of 1 completed
          reason: DVNotReady @ Machine/oak-md-0-x9sfk-qhfm4
          severity: Info
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:53:05Z'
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
    selector: cluster.x-k8s.io/cluster-name=oak,machine-template-hash=3079315432-x9sfk,pool=oak-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    annotations:
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T11:56:24Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-szdmg
    namespace: kubevirt
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: oak-cp
      uid: 427744ae-4712-4b38-bd17-52c46ba2a8dc
    uid: 20ec0c89-d967-4bdb-bc91-56c3c9ccd44e
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: oak-cp-szdmg
      dataSecretName: oak-cp-szdmg
    clusterName: oak
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: oak-cp-szdmg
    providerID: in-memory://oak-cp-szdmg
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
    - lastTransitionTime: '2027-01-02T11:57:06Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:06Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:57:01Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:56:41Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: Set
      status: 'True'
      type: NodeKubeadmLabelsAndTaintsSet
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:33Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:38Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2027-01-02T11:57:04Z'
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
      name: oak-cp-szdmg
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:41Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-x9sfk
      machine-template-hash: 3079315432-x9sfk
      pool: oak-md-0
    name: oak-md-0-x9sfk-qhfm4
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: oak-md-0-x9sfk
      uid: fd2d84e0-6ce0-4b42-8c62-b44ffccce244
    uid: 8dc5bc7a-2044-4c01-bebd-8e271759077e
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: oak-md-0-x9sfk-qhfm4
      dataSecretName: oak-md-0-x9sfk-qhfm4
    clusterName: oak
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: KubevirtMachine
      name: oak-md-0-x9sfk-qhfm4
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: '* InfrastructureReady: 0 of 2 completed

        * NodeHealthy: Waiting for KubevirtMachine to report spec.providerID'
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:56Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: 0 of 2 completed
      observedGeneration: 2
      reason: DVNotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: Waiting for KubevirtMachine to report spec.providerID
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: Waiting for KubevirtMachine to report spec.providerID
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 2
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:45Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:12Z'
          message: 1 of 2 completed
          reason: DVNotReady
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:05Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:59:12Z'
          message: 0 of 2 completed
          reason: DVNotReady
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
    observedGeneration: 2
    phase: Provisioning
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:53:01Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-cp
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: oak
      uid: aa94e41e-f3e6-4468-b37f-366e20a4f7e4
    uid: 427744ae-4712-4b38-bd17-52c46ba2a8dc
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
          name: oak-cp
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
    - lastTransitionTime: '2027-01-02T11:57:06Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:21Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:48Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:09Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:53:04Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:53:05Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:09Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:48Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:21Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:29Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:09Z'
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
    selector: cluster.x-k8s.io/cluster-name=oak,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:44Z'
    creationTimestamp: '2027-01-02T11:56:23Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-szdmg
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-szdmg
      uid: 20ec0c89-d967-4bdb-bc91-56c3c9ccd44e
    uid: 8ccff0f0-6165-4f4d-a1fd-c661f3274de5
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20014
      featureGates:
        ControlPlaneKubeletLocalMode: true
    initConfiguration:
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:30Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:28Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: oak-cp-szdmg
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:31Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:30Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:31Z'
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
      cluster.x-k8s.io/cloned-from-name: oak-md-0
    creationTimestamp: '2027-01-02T11:56:36Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-x9sfk
      machine-template-hash: 3079315432-x9sfk
      pool: oak-md-0
    name: oak-md-0-x9sfk-qhfm4
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-md-0-x9sfk-qhfm4
      uid: 8dc5bc7a-2044-4c01-bebd-8e271759077e
    uid: efd73a18-2ad2-4280-9aeb-5a20d3071b39
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20014
          caCertHashes:
          - sha256:9a52c60a3d32a63cb8d0c12c3170793618ac42de94af58706b9177d2f4ed0cd1
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:56Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:55Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:56Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: oak-md-0-x9sfk-qhfm4
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:56Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:55Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:56Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-md-0
    creationTimestamp: '2027-01-02T11:56:39Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-x9sfk
      machine-template-hash: 3079315432-x9sfk
      pool: oak-md-0
    name: oak-md-0-x9sfk-qhfm4
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-md-0-x9sfk-qhfm4
      uid: 8dc5bc7a-2044-4c01-bebd-8e271759077e
    uid: 557b00c0-9713-4c4d-ad78-bd092e164210
  spec:
    virtualMachineTemplate:
      metadata:
        namespace: kubevirt
      spec:
        dataVolumeTemplates:
        - metadata:
            name: scratch
          spec:
            pvc:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 2Gi
            source:
              blank: {}
        - metadata:
            name: boot
          spec:
            pvc:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 2Gi
            source:
              registry:
                url: docker://registry.example/os:22.04
        runStrategy: Always
        template:
          spec:
            domain:
              cpu:
                cores: 2
              devices:
                disks:
                - disk:
                    bus: virtio
                  name: boot
                - disk:
                    bus: virtio
                  name: scratch
              memory:
                guest: 4Gi
            volumes:
            - name: boot
              persistentVolumeClaim:
                claimName: boot
            - dataVolume:
                name: scratch
              name: scratch
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: 0 of 2 completed
      reason: DVNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: 'DataVolume oak-md-0-x9sfk-qhfm4-boot import is not running: DataVolume too small to contain image'
      reason: DVNotReady
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: kubevirt/oak
    creationTimestamp: '2027-01-02T11:53:01Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: oak
      uid: aa94e41e-f3e6-4468-b37f-366e20a4f7e4
    uid: 7750f96f-1aae-45da-9db8-5ec505a7d794
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20014
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:53:04Z'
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
      cluster.x-k8s.io/cloned-from-name: oak-cp
    creationTimestamp: '2027-01-02T11:56:22Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-szdmg
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-szdmg
      uid: 20ec0c89-d967-4bdb-bc91-56c3c9ccd44e
    uid: 0b3dfcfa-1dcc-4ec9-a4b8-18e35ae09b62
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
    providerID: in-memory://oak-cp-szdmg
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T11:56:41Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:30Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          status: 'True'
          type: APIServerProvisioned
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          status: 'True'
          type: EtcdProvisioned
        - lastTransitionTime: '2027-01-02T11:56:42Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:39Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
kind: List
metadata:
  resourceVersion: ''
