apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:52:55Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: larch
    namespace: rollout
    uid: 8e3c94d2-65b1-4e63-bc77-73a61a042c3c
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20011
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: larch-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: larch
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:23Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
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
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:57:23Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:59:13Z'
      message: "* MachineDeployment larch-md-0:\n  * Rolling out 2 not up-to-date replicas\n    * DevMachine is not up-to-date"
      observedGeneration: 2
      reason: RollingOut
      status: 'True'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:57Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: '* MachineDeployment larch-md-0: Scaling down from 3 to 2 replicas'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:57:06Z'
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
    - lastTransitionTime: '2027-01-02T11:59:15Z'
      message: "* Machine larch-md-0-5vww9-jfpnt:\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForStartupTimeout\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:52:57Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: "* Machines larch-md-0-h67wl-rgnz6, larch-md-0-h67wl-trnz5:\n  * DevMachine is not up-to-date"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:57Z'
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
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:57:14Z'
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
      availableReplicas: 2
      desiredReplicas: 2
      readyReplicas: 2
      replicas: 3
      upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '2'
    creationTimestamp: '2027-01-02T11:52:55Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
    name: larch-md-0
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: larch
      uid: 8e3c94d2-65b1-4e63-bc77-73a61a042c3c
    uid: 0952c14b-9185-4053-ad30-bc22e150e821
  spec:
    clusterName: larch
    replicas: 2
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: larch
        pool: larch-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: larch
          pool: larch-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: larch-md-0
        clusterName: larch
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: larch-md-0-v2
        version: v1.33.1
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:23Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: 'Rolling out 2 not up-to-date replicas

        * DevMachine is not up-to-date'
      observedGeneration: 2
      reason: RollingOut
      status: 'True'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:59:15Z'
      message: Scaling down from 3 to 2 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:59:15Z'
      message: "* Machine larch-md-0-5vww9-jfpnt:\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForStartupTimeout\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: "* Machines larch-md-0-h67wl-rgnz6, larch-md-0-h67wl-trnz5:\n  * DevMachine is not up-to-date"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:56Z'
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
    deprecated:
      v1beta1:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:23Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:23Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:59:14Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: MachineSetReady
        readyReplicas: 2
        unavailableReplicas: 1
        updatedReplicas: 1
    observedGeneration: 2
    phase: ScalingDown
    readyReplicas: 2
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=larch,pool=larch-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '2'
    creationTimestamp: '2027-01-02T11:59:11Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      machine-template-hash: 3312139359-5vww9
      pool: larch-md-0
    name: larch-md-0-5vww9
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: larch-md-0
      uid: 0952c14b-9185-4053-ad30-bc22e150e821
    uid: f13d6ced-2d25-4090-af3e-5f7c4eabbc5e
  spec:
    clusterName: larch
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: larch
        machine-template-hash: 3312139359-5vww9
        pool: larch-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: larch
          machine-template-hash: 3312139359-5vww9
          pool: larch-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: larch-md-0
        clusterName: larch
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: larch-md-0-v2
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:13Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:59:13Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:59:15Z'
      message: "* Machine larch-md-0-5vww9-jfpnt:\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForStartupTimeout\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:59:13Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:59:13Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:13Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:59:14Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:59:17Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:59:13Z'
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
    selector: cluster.x-k8s.io/cluster-name=larch,machine-template-hash=3312139359-5vww9,pool=larch-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:58Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: larch-md-0
      uid: 0952c14b-9185-4053-ad30-bc22e150e821
    uid: abb5f203-3c0f-4c80-9e4b-b94f413b1b74
  spec:
    clusterName: larch
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: larch
        machine-template-hash: 2834574696-h67wl
        pool: larch-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: larch
          machine-template-hash: 2834574696-h67wl
          pool: larch-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: larch-md-0
        clusterName: larch
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: larch-md-0
        version: v1.33.1
  status:
    availableReplicas: 2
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
    - lastTransitionTime: '2027-01-02T11:56:58Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:22Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:59:12Z'
      message: "* Machines larch-md-0-h67wl-rgnz6, larch-md-0-h67wl-trnz5:\n  * DevMachine is not up-to-date"
      observedGeneration: 1
      reason: NotUpToDate
      status: 'False'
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
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:22Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:58Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:57:17Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:22Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 2
        readyReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=larch,machine-template-hash=2834574696-h67wl,pool=larch-md-0
    upToDateReplicas: 0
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
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: larch-cp
    name: larch-cp-nv487
    namespace: rollout
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: larch-cp
      uid: f18d578d-fa44-4f1b-8ee2-744d36c505f5
    uid: 1a0d9d0a-854c-472c-ab94-37cce93e1863
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: larch-cp-nv487
      dataSecretName: larch-cp-nv487
    clusterName: larch
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: larch-cp-nv487
    providerID: in-memory://larch-cp-nv487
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
    - lastTransitionTime: '2027-01-02T11:56:25Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:29Z'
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
    - lastTransitionTime: '2027-01-02T11:57:15Z'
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
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:23Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:38Z'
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
        - lastTransitionTime: '2027-01-02T11:56:48Z'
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
      name: larch-cp-nv487
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:59:13Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-5vww9
      machine-template-hash: 3312139359-5vww9
      pool: larch-md-0
    name: larch-md-0-5vww9-jfpnt
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: larch-md-0-5vww9
      uid: f13d6ced-2d25-4090-af3e-5f7c4eabbc5e
    uid: dbd0f6eb-2b64-417a-89f7-012e19b8a8a8
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: larch-md-0-5vww9-jfpnt
      dataSecretName: larch-md-0-5vww9-jfpnt
    clusterName: larch
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: larch-md-0-5vww9-jfpnt
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: ''
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: "* InfrastructureReady:\n  * VMProvisioned: WaitingForStartupTimeout\n  * NodeProvisioned: WaitingForVMProvisioned\n* NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: '* VMProvisioned: WaitingForStartupTimeout

        * NodeProvisioned: WaitingForVMProvisioned'
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: Waiting for DevMachine to report spec.providerID
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: Waiting for DevMachine to report spec.providerID
      observedGeneration: 2
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: ''
      observedGeneration: 2
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:59:13Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:59:14Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:16Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:59:17Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:59:17Z'
          message: '* VMProvisioned: WaitingForStartupTimeout

            * NodeProvisioned: WaitingForVMProvisioned'
          reason: NotReady
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:59:14Z'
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
    creationTimestamp: '2027-01-02T11:56:44Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-h67wl
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl-rgnz6
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: larch-md-0-h67wl
      uid: abb5f203-3c0f-4c80-9e4b-b94f413b1b74
    uid: 55f66206-3887-4567-a89b-9ac283318885
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: larch-md-0-h67wl-rgnz6
      dataSecretName: larch-md-0-h67wl-rgnz6
    clusterName: larch
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: larch-md-0-h67wl-rgnz6
    providerID: in-memory://larch-md-0-h67wl-rgnz6
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:59:11Z'
      message: '* DevMachine is not up-to-date'
      observedGeneration: 3
      reason: NotUpToDate
      status: 'False'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:57:14Z'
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
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:16Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:21Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:21Z'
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
      name: larch-md-0-h67wl-rgnz6
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:35Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-h67wl
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl-trnz5
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: larch-md-0-h67wl
      uid: abb5f203-3c0f-4c80-9e4b-b94f413b1b74
    uid: d6e3c018-d332-4cf3-b858-814f041db25e
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: larch-md-0-h67wl-trnz5
      dataSecretName: larch-md-0-h67wl-trnz5
    clusterName: larch
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: larch-md-0-h67wl-trnz5
    providerID: in-memory://larch-md-0-h67wl-trnz5
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:59:11Z'
      message: '* DevMachine is not up-to-date'
      observedGeneration: 3
      reason: NotUpToDate
      status: 'False'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:57:14Z'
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
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:57:21Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:15Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:16Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:21Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:21Z'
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
      name: larch-md-0-h67wl-trnz5
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:52:55Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: larch
    name: larch-cp
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: larch
      uid: 8e3c94d2-65b1-4e63-bc77-73a61a042c3c
    uid: f18d578d-fa44-4f1b-8ee2-744d36c505f5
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
          name: larch-cp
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
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:16Z'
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
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:16Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:58Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:59Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:16Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:13Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:16Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:16Z'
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
    selector: cluster.x-k8s.io/cluster-name=larch,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:44Z'
    creationTimestamp: '2027-01-02T11:56:20Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: larch-cp
    name: larch-cp-nv487
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-cp-nv487
      uid: 1a0d9d0a-854c-472c-ab94-37cce93e1863
    uid: bb5f9e87-b223-464c-91cd-dae991b48cd2
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20011
      featureGates:
        ControlPlaneKubeletLocalMode: true
    initConfiguration:
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: larch-cp-nv487
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:29Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:29Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:29Z'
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
      cluster.x-k8s.io/cloned-from-name: larch-md-0
    creationTimestamp: '2027-01-02T11:59:13Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-5vww9
      machine-template-hash: 3312139359-5vww9
      pool: larch-md-0
    name: larch-md-0-5vww9-jfpnt
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-md-0-5vww9-jfpnt
      uid: dbd0f6eb-2b64-417a-89f7-012e19b8a8a8
    uid: 9fd3591d-71f4-40f5-a31e-6b28b9cfca88
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20011
          caCertHashes:
          - sha256:dd4b377f9f34d055b6683a377419fa10e596f7f75263d98ca7a26aac7cbf9f28
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:59:15Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: larch-md-0-5vww9-jfpnt
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:16Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:59:16Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:59:16Z'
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
      cluster.x-k8s.io/cloned-from-name: larch-md-0
    creationTimestamp: '2027-01-02T11:56:36Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-h67wl
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl-rgnz6
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-md-0-h67wl-rgnz6
      uid: 55f66206-3887-4567-a89b-9ac283318885
    uid: a633f7f4-0a42-487b-9962-6972d329e349
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20011
          caCertHashes:
          - sha256:dd4b377f9f34d055b6683a377419fa10e596f7f75263d98ca7a26aac7cbf9f28
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:52Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: larch-md-0-h67wl-rgnz6
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:14Z'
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
      cluster.x-k8s.io/cloned-from-name: larch-md-0
    creationTimestamp: '2027-01-02T11:56:31Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-h67wl
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl-trnz5
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-md-0-h67wl-trnz5
      uid: d6e3c018-d332-4cf3-b858-814f041db25e
    uid: 68f5616f-17ba-477c-a399-b75fcebeb131
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20011
          caCertHashes:
          - sha256:dd4b377f9f34d055b6683a377419fa10e596f7f75263d98ca7a26aac7cbf9f28
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:57:14Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:38Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: larch-md-0-h67wl-trnz5
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:14Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:57:14Z'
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
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: rollout/larch
    creationTimestamp: '2027-01-02T11:52:55Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
    name: larch
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: larch
      uid: 8e3c94d2-65b1-4e63-bc77-73a61a042c3c
    uid: 06bcb389-0fb4-4b1f-bc87-cda7e6da1a74
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20011
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:58Z'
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
      cluster.x-k8s.io/cloned-from-name: larch-cp
    creationTimestamp: '2027-01-02T11:56:16Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: larch-cp
    name: larch-cp-nv487
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-cp-nv487
      uid: 1a0d9d0a-854c-472c-ab94-37cce93e1863
    uid: 2b9986ca-3ac9-4f3a-8a1c-549d04dea393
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
    providerID: in-memory://larch-cp-nv487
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
    - lastTransitionTime: '2027-01-02T11:56:27Z'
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: larch-md-0-v2
    creationTimestamp: '2027-01-02T11:59:13Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-5vww9
      machine-template-hash: 3312139359-5vww9
      pool: larch-md-0
    name: larch-md-0-5vww9-jfpnt
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-md-0-5vww9-jfpnt
      uid: dbd0f6eb-2b64-417a-89f7-012e19b8a8a8
    uid: ab048890-1599-4179-b4b4-66f9bc0abffd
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
            startupDuration: 99h
            startupJitter: '0.2'
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: '* VMProvisioned: WaitingForStartupTimeout

        * NodeProvisioned: WaitingForVMProvisioned'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: ''
      observedGeneration: 1
      reason: WaitingForVMProvisioned
      status: 'False'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:59:16Z'
      message: ''
      observedGeneration: 1
      reason: WaitingForStartupTimeout
      status: 'False'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:59:15Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:59:17Z'
          message: 0 of 2 completed
          reason: WaitingForStartupTimeout
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:59:17Z'
          reason: WaitingForStartupTimeout
          severity: Info
          status: 'False'
          type: VMProvisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: larch-md-0
    creationTimestamp: '2027-01-02T11:56:38Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-h67wl
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl-rgnz6
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-md-0-h67wl-rgnz6
      uid: 55f66206-3887-4567-a89b-9ac283318885
    uid: e3f8c2a1-8799-44c0-8663-cfbf29ed51a0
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
    providerID: in-memory://larch-md-0-h67wl-rgnz6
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
    - lastTransitionTime: '2027-01-02T11:56:53Z'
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
      cluster.x-k8s.io/cloned-from-name: larch-md-0
    creationTimestamp: '2027-01-02T11:56:32Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-md-0
      cluster.x-k8s.io/set-name: larch-md-0-h67wl
      machine-template-hash: 2834574696-h67wl
      pool: larch-md-0
    name: larch-md-0-h67wl-trnz5
    namespace: rollout
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: larch-md-0-h67wl-trnz5
      uid: d6e3c018-d332-4cf3-b858-814f041db25e
    uid: 98c387ac-6f00-4585-bd87-0097d6426064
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
    providerID: in-memory://larch-md-0-h67wl-trnz5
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
    - lastTransitionTime: '2027-01-02T11:56:38Z'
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
kind: List
metadata:
  resourceVersion: ''
