apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:52:51Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: ivy
    namespace: pressure
    uid: 225b9fa3-e7f1-4229-8904-51723cf2e54e
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20008
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: ivy-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: ivy
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:07Z'
      message: "* WorkersAvailable:\n  * MachineDeployment ivy-md-0: 1 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:41Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2027-01-02T11:56:10Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:45Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T11:56:55Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:59:07Z'
      message: '* MachineDeployment ivy-md-0: 1 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:59Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:02Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T11:59:06Z'
      message: "* Machine ivy-md-0-5kjhd-kq9kj:\n  * NodeHealthy:\n    * Node.DiskPressure: kubelet has disk pressure"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:53Z'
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
        - lastTransitionTime: '2027-01-02T11:56:45Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:45Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:56:45Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:56:10Z'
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:51Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
    name: ivy-md-0
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ivy
      uid: 225b9fa3-e7f1-4229-8904-51723cf2e54e
    uid: 60591cf1-4ecf-4088-a454-f9874dac582d
  spec:
    clusterName: ivy
    replicas: 2
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ivy
        pool: ivy-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ivy
          pool: ivy-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: ivy-md-0
        clusterName: ivy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: ivy-md-0
        version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:07Z'
      message: 1 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:59:06Z'
      message: "* Machine ivy-md-0-5kjhd-kq9kj:\n  * NodeHealthy:\n    * Node.DiskPressure: kubelet has disk pressure"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:11Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:11Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:57:11Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 2
        unavailableReplicas: 0
        updatedReplicas: 2
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=ivy,pool=ivy-md-0
    upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:53Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: ivy-md-0
      uid: 60591cf1-4ecf-4088-a454-f9874dac582d
    uid: a9305fac-8541-4814-a81c-8757ec83de05
  spec:
    clusterName: ivy
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ivy
        machine-template-hash: 3145767150-5kjhd
        pool: ivy-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ivy
          machine-template-hash: 3145767150-5kjhd
          pool: ivy-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: ivy-md-0
        clusterName: ivy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: ivy-md-0
        version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:59:06Z'
      message: "* Machine ivy-md-0-5kjhd-kq9kj:\n  * NodeHealthy:\n    * Node.DiskPressure: kubelet has disk pressure"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:57:05Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:57:05Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 2
        readyReplicas: 2
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=ivy,machine-template-hash=3145767150-5kjhd,pool=ivy-md-0
    upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    annotations:
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T11:56:16Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ivy-cp
    name: ivy-cp-254xf
    namespace: pressure
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: ivy-cp
      uid: 0242ee27-4eef-43b6-8b0b-757b65b9bbd8
    uid: 0d35bb7d-a157-4616-8ca0-e1279518f943
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ivy-cp-254xf
      dataSecretName: ivy-cp-254xf
    clusterName: ivy
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: ivy-cp-254xf
    providerID: in-memory://ivy-cp-254xf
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
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:23Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:56:32Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 3
      reason: Set
      status: 'True'
      type: NodeKubeadmLabelsAndTaintsSet
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:17Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:24Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:28Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:38Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:42Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2027-01-02T11:56:51Z'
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
      name: ivy-cp-254xf
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:32Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-5kjhd
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd-kq9kj
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ivy-md-0-5kjhd
      uid: a9305fac-8541-4814-a81c-8757ec83de05
    uid: 9dab7dda-a832-4209-af3c-d45961e2ce7a
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ivy-md-0-5kjhd-kq9kj
      dataSecretName: ivy-md-0-5kjhd-kq9kj
    clusterName: ivy
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: ivy-md-0-5kjhd-kq9kj
    providerID: in-memory://ivy-md-0-5kjhd-kq9kj
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:06Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:59:06Z'
      message: "* NodeHealthy:\n  * Node.DiskPressure: kubelet has disk pressure"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:59:06Z'
      message: '* Node.DiskPressure: kubelet has disk pressure'
      observedGeneration: 3
      reason: NodeNotHealthy
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:57:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:34Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:59:06Z'
          message: Node condition DiskPressure is True
          reason: NodeConditionsFailed
          severity: Warning
          status: 'False'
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
      name: ivy-md-0-5kjhd-kq9kj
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
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-5kjhd
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd-z6c6m
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ivy-md-0-5kjhd
      uid: a9305fac-8541-4814-a81c-8757ec83de05
    uid: 74f0f26f-351a-49f2-9741-64f53e9fd14a
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ivy-md-0-5kjhd-z6c6m
      dataSecretName: ivy-md-0-5kjhd-z6c6m
    clusterName: ivy
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: ivy-md-0-5kjhd-z6c6m
    providerID: in-memory://ivy-md-0-5kjhd-z6c6m
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:08Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:08Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:03Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:57:05Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:57:03Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:47Z'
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
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:52Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:58Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:09Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:57:05Z'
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
      name: ivy-md-0-5kjhd-z6c6m
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:52:51Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
    name: ivy-cp
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ivy
      uid: 225b9fa3-e7f1-4229-8904-51723cf2e54e
    uid: 0242ee27-4eef-43b6-8b0b-757b65b9bbd8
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
          name: ivy-cp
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
    - lastTransitionTime: '2027-01-02T11:56:55Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:12Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:42Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T11:56:51Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:42Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:12Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:56:51Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:20Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:04Z'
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
    selector: cluster.x-k8s.io/cluster-name=ivy,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:35Z'
    creationTimestamp: '2027-01-02T11:56:14Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ivy-cp
    name: ivy-cp-254xf
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-cp-254xf
      uid: 0d35bb7d-a157-4616-8ca0-e1279518f943
    uid: 5d5b03bc-6cfe-4845-ba02-82ad47d3b310
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20008
      featureGates:
        ControlPlaneKubeletLocalMode: true
    initConfiguration:
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:23Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:22Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:23Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:19Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: ivy-cp-254xf
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:23Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:22Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:23Z'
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
      cluster.x-k8s.io/cloned-from-name: ivy-md-0
    creationTimestamp: '2027-01-02T11:56:28Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-5kjhd
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd-kq9kj
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-md-0-5kjhd-kq9kj
      uid: 9dab7dda-a832-4209-af3c-d45961e2ce7a
    uid: 94c42dcf-114c-42f9-b488-c3799bea2340
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20008
          caCertHashes:
          - sha256:a4453285a4f10a99e3ff7dacdb9be5f16734c7326a3d2b8c860015774cd64307
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: ivy-md-0-5kjhd-kq9kj
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:47Z'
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
      cluster.x-k8s.io/cloned-from-name: ivy-md-0
    creationTimestamp: '2027-01-02T11:56:34Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-5kjhd
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd-z6c6m
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-md-0-5kjhd-z6c6m
      uid: 74f0f26f-351a-49f2-9741-64f53e9fd14a
    uid: e10610d1-c15c-4601-a43f-231f4d4c8f3f
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20008
          caCertHashes:
          - sha256:a4453285a4f10a99e3ff7dacdb9be5f16734c7326a3d2b8c860015774cd64307
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:47Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:47Z'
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
    dataSecretName: ivy-md-0-5kjhd-z6c6m
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:47Z'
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
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: pressure/ivy
    creationTimestamp: '2027-01-02T11:52:51Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
    name: ivy
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ivy
      uid: 225b9fa3-e7f1-4229-8904-51723cf2e54e
    uid: 136355aa-f134-480b-99d3-3235791449e0
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20008
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:54Z'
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
      cluster.x-k8s.io/cloned-from-name: ivy-cp
    creationTimestamp: '2027-01-02T11:56:13Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ivy-cp
    name: ivy-cp-254xf
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-cp-254xf
      uid: 0d35bb7d-a157-4616-8ca0-e1279518f943
    uid: 75236fba-825b-4f3e-87c8-93ff947499b5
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
    providerID: in-memory://ivy-cp-254xf
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T11:56:34Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T11:56:32Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          status: 'True'
          type: APIServerProvisioned
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          status: 'True'
          type: EtcdProvisioned
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:29Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: ivy-md-0
    creationTimestamp: '2027-01-02T11:56:29Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-5kjhd
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd-kq9kj
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-md-0-5kjhd-kq9kj
      uid: 9dab7dda-a832-4209-af3c-d45961e2ce7a
    uid: d03c39e1-9ba3-4663-8e92-8445de8d886d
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
    providerID: in-memory://ivy-md-0-5kjhd-kq9kj
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:00Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:01Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:01Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: ivy-md-0
    creationTimestamp: '2027-01-02T11:56:35Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-5kjhd
      machine-template-hash: 3145767150-5kjhd
      pool: ivy-md-0
    name: ivy-md-0-5kjhd-z6c6m
    namespace: pressure
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-md-0-5kjhd-z6c6m
      uid: 74f0f26f-351a-49f2-9741-64f53e9fd14a
    uid: a407008c-5818-4e5d-a97d-a83716833d58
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
    providerID: in-memory://ivy-md-0-5kjhd-z6c6m
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:03Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:03Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:59Z'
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
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:04Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:59Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
kind: List
metadata:
  resourceVersion: ''
