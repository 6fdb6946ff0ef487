apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 3
    labels:
      env: prod
    name: ginkgo
    namespace: paused
    uid: e63cf5c8-7c2f-498e-b1a8-53e0677cc3bd
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20006
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: ginkgo-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: ginkgo
    paused: true
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:40Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2027-01-02T11:56:09Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:41Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:40Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:56Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T11:57:08Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:52Z'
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
        - lastTransitionTime: '2027-01-02T11:56:41Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:41Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:56:41Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:56:09Z'
          status: 'True'
          type: InfrastructureReady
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
    name: ginkgo-md-0
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ginkgo
      uid: e63cf5c8-7c2f-498e-b1a8-53e0677cc3bd
    uid: 4fad1f90-24a3-41e5-97fa-ea26ebf0340f
  spec:
    clusterName: ginkgo
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ginkgo
        pool: ginkgo-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ginkgo
          pool: ginkgo-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: ginkgo-md-0
        clusterName: ginkgo
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: ginkgo-md-0
        version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:10Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:57:08Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:57:10Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=ginkgo,pool=ginkgo-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:52:52Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/deployment-name: ginkgo-md-0
      machine-template-hash: 1605891613-m5rbv
      pool: ginkgo-md-0
    name: ginkgo-md-0-m5rbv
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: ginkgo-md-0
      uid: 4fad1f90-24a3-41e5-97fa-ea26ebf0340f
    uid: bb64c472-4458-4aa0-b4c3-57a99c8d38ee
  spec:
    clusterName: ginkgo
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ginkgo
        machine-template-hash: 1605891613-m5rbv
        pool: ginkgo-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ginkgo
          machine-template-hash: 1605891613-m5rbv
          pool: ginkgo-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: ginkgo-md-0
        clusterName: ginkgo
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: ginkgo-md-0
        version: v1.33.1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:56:36Z'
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
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2027-01-02T11:57:09Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:36Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:57:09Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=ginkgo,machine-template-hash=1605891613-m5rbv,pool=ginkgo-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    annotations:
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T11:56:13Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ginkgo-cp
    name: ginkgo-cp-rftlm
    namespace: paused
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: ginkgo-cp
      uid: a8b27605-1c3f-43e1-adae-2ad5f7b9aadd
    uid: 0bb3fca3-c83b-47c8-a0dd-50ab904041f0
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ginkgo-cp-rftlm
      dataSecretName: ginkgo-cp-rftlm
    clusterName: ginkgo
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: ginkgo-cp-rftlm
    providerID: in-memory://ginkgo-cp-rftlm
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
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:16Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:56:27Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: Set
      status: 'True'
      type: NodeKubeadmLabelsAndTaintsSet
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:17Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:17Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:20Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:23Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:33Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:41Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2027-01-02T11:56:50Z'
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
      name: ginkgo-cp-rftlm
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/deployment-name: ginkgo-md-0
      cluster.x-k8s.io/set-name: ginkgo-md-0-m5rbv
      machine-template-hash: 1605891613-m5rbv
      pool: ginkgo-md-0
    name: ginkgo-md-0-m5rbv-dz5t8
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ginkgo-md-0-m5rbv
      uid: bb64c472-4458-4aa0-b4c3-57a99c8d38ee
    uid: 943e0064-0e2a-46df-9edd-e0a2749a3add
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ginkgo-md-0-m5rbv-dz5t8
      dataSecretName: ginkgo-md-0-m5rbv-dz5t8
    clusterName: ginkgo
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: ginkgo-md-0-m5rbv-dz5t8
    providerID: in-memory://ginkgo-md-0-m5rbv-dz5t8
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:05Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:57:05Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:33Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:48Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:57:04Z'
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
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:33Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: 'True'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:33Z'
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
        - lastTransitionTime: '2027-01-02T11:57:01Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:57:05Z'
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
      name: ginkgo-md-0-m5rbv-dz5t8
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
    name: ginkgo-cp
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ginkgo
      uid: e63cf5c8-7c2f-498e-b1a8-53e0677cc3bd
    uid: a8b27605-1c3f-43e1-adae-2ad5f7b9aadd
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
          name: ginkgo-cp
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
    - lastTransitionTime: '2027-01-02T11:56:53Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:11Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:40Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T11:56:50Z'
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
    - lastTransitionTime: '2027-01-02T11:56:16Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:57Z'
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
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 1
      reason: Paused
      status: 'True'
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
        - lastTransitionTime: '2027-01-02T11:56:57Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:40Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:11Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:16Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:56:57Z'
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
    selector: cluster.x-k8s.io/cluster-name=ginkgo,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:31Z'
    creationTimestamp: '2027-01-02T11:56:13Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ginkgo-cp
    name: ginkgo-cp-rftlm
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ginkgo-cp-rftlm
      uid: 0bb3fca3-c83b-47c8-a0dd-50ab904041f0
    uid: 9c565c39-4cc7-4255-8ef0-097193832896
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20006
      featureGates:
        ControlPlaneKubeletLocalMode: true
    initConfiguration:
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:19Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:20Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 2
      reason: Paused
      status: 'True'
      type: Paused
    dataSecretName: ginkgo-cp-rftlm
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:20Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:19Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:20Z'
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
      cluster.x-k8s.io/cloned-from-name: ginkgo-md-0
    creationTimestamp: '2027-01-02T11:56:26Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/deployment-name: ginkgo-md-0
      cluster.x-k8s.io/set-name: ginkgo-md-0-m5rbv
      machine-template-hash: 1605891613-m5rbv
      pool: ginkgo-md-0
    name: ginkgo-md-0-m5rbv-dz5t8
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ginkgo-md-0-m5rbv-dz5t8
      uid: 943e0064-0e2a-46df-9edd-e0a2749a3add
    uid: edb3b7a2-913d-41d4-a841-a046ecb4a55c
  spec:
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20006
          caCertHashes:
          - sha256:e6c4a4dc77b3deb443c7580ff0167cb19545fcba08c4d259af5e02b09287775a
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:48Z'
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
    - lastTransitionTime: '2027-01-02T11:56:48Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 2
      reason: Paused
      status: 'True'
      type: Paused
    dataSecretName: ginkgo-md-0-m5rbv-dz5t8
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:48Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:48Z'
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
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: paused/ginkgo
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
    name: ginkgo
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ginkgo
      uid: e63cf5c8-7c2f-498e-b1a8-53e0677cc3bd
    uid: 2ad75335-9e09-4980-8250-00809f96c4aa
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20006
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 2
      reason: Paused
      status: 'True'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: ginkgo-cp
    creationTimestamp: '2027-01-02T11:56:12Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ginkgo-cp
    name: ginkgo-cp-rftlm
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ginkgo-cp-rftlm
      uid: 0bb3fca3-c83b-47c8-a0dd-50ab904041f0
    uid: 67dd4159-3f20-4e11-8323-597a634183fe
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
    providerID: in-memory://ginkgo-cp-rftlm
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T11:56:30Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T11:56:27Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:25Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 2
      reason: Paused
      status: 'True'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:31Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:31Z'
          status: 'True'
          type: APIServerProvisioned
        - lastTransitionTime: '2027-01-02T11:56:31Z'
          status: 'True'
          type: EtcdProvisioned
        - lastTransitionTime: '2027-01-02T11:56:27Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:25Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: ginkgo-md-0
    creationTimestamp: '2027-01-02T11:56:28Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: ginkgo
      cluster.x-k8s.io/deployment-name: ginkgo-md-0
      cluster.x-k8s.io/set-name: ginkgo-md-0-m5rbv
      machine-template-hash: 1605891613-m5rbv
      pool: ginkgo-md-0
    name: ginkgo-md-0-m5rbv-dz5t8
    namespace: paused
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ginkgo-md-0-m5rbv-dz5t8
      uid: 943e0064-0e2a-46df-9edd-e0a2749a3add
    uid: 6eb4037b-80e9-4f0d-8c2d-ac9a31f15b9b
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
    providerID: in-memory://ginkgo-md-0-m5rbv-dz5t8
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:57:04Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:57:00Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:59:03Z'
      message: Cluster spec.paused is set to true
      observedGeneration: 2
      reason: Paused
      status: 'True'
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
        - lastTransitionTime: '2027-01-02T11:57:00Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
kind: List
metadata:
  resourceVersion: ''
