apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: fir
    namespace: no-secret
    uid: 4fdbe485-7d6d-48db-9262-c838770ae1e3
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20005
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: fir-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: fir
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: "* WorkersAvailable:\n  * MachineDeployment fir-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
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
    - lastTransitionTime: '2027-01-02T11:56:08Z'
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
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:52:56Z'
      message: '* MachineDeployment fir-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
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
    - lastTransitionTime: '2027-01-02T11:56:39Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:57Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T11:56:37Z'
      message: "* Machine fir-md-0-jt7sd-v5s8n:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to read content from secrets for spec.files\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForBootstrapData\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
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
    - lastTransitionTime: '2027-01-02T11:52:51Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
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
        - lastTransitionTime: '2027-01-02T11:56:42Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:42Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:56:42Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:56:08Z'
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
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fir
    name: fir-md-0
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: fir
      uid: 4fdbe485-7d6d-48db-9262-c838770ae1e3
    uid: 9828c316-606a-477e-b9ca-4d1439047bb0
  spec:
    clusterName: fir
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: fir
        pool: fir-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: fir
          pool: fir-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: fir-md-0
        clusterName: fir
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: fir-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:55Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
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
    - lastTransitionTime: '2027-01-02T11:56:37Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:37Z'
      message: "* Machine fir-md-0-jt7sd-v5s8n:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to read content from secrets for spec.files\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForBootstrapData\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:51Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:52Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:52:52Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:52:52Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:37Z'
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
    selector: cluster.x-k8s.io/cluster-name=fir,pool=fir-md-0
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
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/deployment-name: fir-md-0
      machine-template-hash: 1441578079-jt7sd
      pool: fir-md-0
    name: fir-md-0-jt7sd
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: fir-md-0
      uid: 9828c316-606a-477e-b9ca-4d1439047bb0
    uid: 6062e20c-5cd7-4416-9fde-9055222b8f52
  spec:
    clusterName: fir
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: fir
        machine-template-hash: 1441578079-jt7sd
        pool: fir-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: fir
          machine-template-hash: 1441578079-jt7sd
          pool: fir-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: fir-md-0
        clusterName: fir
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: fir-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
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
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:41Z'
      message: "* Machine fir-md-0-jt7sd-v5s8n:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to read content from secrets for spec.files\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForBootstrapData\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:41Z'
          message: 0 of 1 completed
          reason: NotReady @ Machine/fir-md-0-jt7sd-v5s8n
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:52:54Z'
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
    selector: cluster.x-k8s.io/cluster-name=fir,machine-template-hash=1441578079-jt7sd,pool=fir-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    annotations:
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T11:56:12Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: fir-cp
    name: fir-cp-jlt6d
    namespace: no-secret
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: fir-cp
      uid: 145c4c30-6dba-432f-9d02-45c429aba3a1
    uid: 3fe0457b-39d8-45b3-bb5a-da352c60c961
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: fir-cp-jlt6d
      dataSecretName: fir-cp-jlt6d
    clusterName: fir
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: fir-cp-jlt6d
    providerID: in-memory://fir-cp-jlt6d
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
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:13Z'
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
    - lastTransitionTime: '2027-01-02T11:56:32Z'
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
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Set
      status: 'True'
      type: NodeKubeadmLabelsAndTaintsSet
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:54Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T11:56:54Z'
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
    - lastTransitionTime: '2027-01-02T11:56:14Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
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
        - lastTransitionTime: '2027-01-02T11:56:21Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:54Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2027-01-02T11:56:24Z'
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
        - lastTransitionTime: '2027-01-02T11:56:34Z'
          reason: Ready
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:40Z'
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
      name: fir-cp-jlt6d
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T11:56:31Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/deployment-name: fir-md-0
      cluster.x-k8s.io/set-name: fir-md-0-jt7sd
      machine-template-hash: 1441578079-jt7sd
      pool: fir-md-0
    name: fir-md-0-jt7sd-v5s8n
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: fir-md-0-jt7sd
      uid: 6062e20c-5cd7-4416-9fde-9055222b8f52
    uid: 2f62f251-546b-4064-b415-c54050c3046f
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: fir-md-0-jt7sd-v5s8n
    clusterName: fir
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevMachine
      name: fir-md-0-jt7sd-v5s8n
    version: v1.33.1
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: "* BootstrapConfigReady:\n  * DataSecretAvailable: Failed to read content from secrets for spec.files\n* InfrastructureReady:\n  * VMProvisioned: WaitingForBootstrapData\n  * NodeProvisioned: WaitingForVMProvisioned\n* NodeHealthy: Waiting for DevMachine to report spec.providerID"
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: '* DataSecretAvailable: Failed to read content from secrets for spec.files'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: BootstrapConfigReady
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: '* VMProvisioned: WaitingForBootstrapData

        * NodeProvisioned: WaitingForVMProvisioned'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: Waiting for DevMachine to report spec.providerID
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: Waiting for DevMachine to report spec.providerID
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 1
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2027-01-02T11:56:32Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:38Z'
          message: 0 of 2 completed
          reason: NotReady
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:53Z'
          message: '* DataSecretAvailable: Failed to read content from secrets for spec.files'
          reason: NotReady
          status: 'False'
          type: BootstrapReady
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          message: '* VMProvisioned: WaitingForBootstrapData

            * NodeProvisioned: WaitingForVMProvisioned'
          reason: NotReady
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2027-01-02T11:56:35Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fir
    name: fir-cp
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: fir
      uid: 4fdbe485-7d6d-48db-9262-c838770ae1e3
    uid: 145c4c30-6dba-432f-9d02-45c429aba3a1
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
          name: fir-cp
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
    - lastTransitionTime: '2027-01-02T11:56:50Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T11:56:10Z'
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
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T11:56:44Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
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
    - lastTransitionTime: '2027-01-02T11:56:14Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:56:58Z'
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
    - lastTransitionTime: '2027-01-02T11:52:53Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:52:54Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:58Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:40Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2027-01-02T11:56:10Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2027-01-02T11:56:44Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2027-01-02T11:56:14Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:56:24Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:56:58Z'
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
    selector: cluster.x-k8s.io/cluster-name=fir,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.33.1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T11:56:32Z'
    creationTimestamp: '2027-01-02T11:56:12Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: fir-cp
    name: fir-cp-jlt6d
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fir-cp-jlt6d
      uid: 3fe0457b-39d8-45b3-bb5a-da352c60c961
    uid: f4df5d77-308d-4adf-b9aa-4be8b8f17294
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      controlPlaneEndpoint: 127.0.0.1:20005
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
    - lastTransitionTime: '2027-01-02T11:56:17Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: fir-cp-jlt6d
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
      cluster.x-k8s.io/cloned-from-name: fir-md-0
    creationTimestamp: '2027-01-02T11:56:26Z'
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/deployment-name: fir-md-0
      cluster.x-k8s.io/set-name: fir-md-0-jt7sd
      machine-template-hash: 1441578079-jt7sd
      pool: fir-md-0
    name: fir-md-0-jt7sd-v5s8n
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fir-md-0-jt7sd-v5s8n
      uid: 2f62f251-546b-4064-b415-c54050c3046f
    uid: dc7289b7-f8ee-4280-966d-89281f97d888
  spec:
    files:
    - contentFrom:
        secret:
          key: toml
          name: registry-mirror
      path: /etc/registry.toml
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20005
          caCertHashes:
          - sha256:7071988cb0f8fbcd022cca929917cbc3fea2ec76f1bc52c550913fb65df46837
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: '* DataSecretAvailable: Failed to read content from secrets for spec.files'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:49Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: Failed to read content from secrets for spec.files
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: DataSecretAvailable
    - lastTransitionTime: '2027-01-02T11:56:34Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          message: 'failed to resolve file source: secret not found: no-secret/registry-mirror: secrets "registry-mirror" not found'
          reason: DataSecretGenerationFailed
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:49Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2027-01-02T11:56:50Z'
          message: 'failed to resolve file source: secret not found: no-secret/registry-mirror: secrets "registry-mirror" not found'
          reason: DataSecretGenerationFailed
          severity: Warning
          status: 'False'
          type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: no-secret/fir
    creationTimestamp: '2027-01-02T11:52:50Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: fir
    name: fir
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: fir
      uid: 4fdbe485-7d6d-48db-9262-c838770ae1e3
    uid: b8e99f78-462a-437a-bd5b-ac8e2ff160b1
  spec:
    backend:
      inMemory: {}
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20005
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:52:53Z'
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
      cluster.x-k8s.io/cloned-from-name: fir-cp
    creationTimestamp: '2027-01-02T11:56:10Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: fir-cp
    name: fir-cp-jlt6d
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fir-cp-jlt6d
      uid: 3fe0457b-39d8-45b3-bb5a-da352c60c961
    uid: a8a65c8b-578c-4657-9bf1-6f2920f472b7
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
    providerID: in-memory://fir-cp-jlt6d
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:32Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:32Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T11:56:31Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T11:56:29Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:26Z'
      message: ''
      observedGeneration: 2
      reason: Provisioned
      status: 'True'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:17Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: APIServerProvisioned
        - lastTransitionTime: '2027-01-02T11:56:32Z'
          status: 'True'
          type: EtcdProvisioned
        - lastTransitionTime: '2027-01-02T11:56:29Z'
          status: 'True'
          type: NodeProvisioned
        - lastTransitionTime: '2027-01-02T11:56:26Z'
          status: 'True'
          type: VMProvisioned
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: fir-md-0
    creationTimestamp: '2027-01-02T11:56:28Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fir
      cluster.x-k8s.io/deployment-name: fir-md-0
      cluster.x-k8s.io/set-name: fir-md-0-jt7sd
      machine-template-hash: 1441578079-jt7sd
      pool: fir-md-0
    name: fir-md-0-jt7sd-v5s8n
    namespace: no-secret
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fir-md-0-jt7sd-v5s8n
      uid: 2f62f251-546b-4064-b415-c54050c3046f
    uid: da5f82f1-cc86-4396-aa1a-f88e4bf73ec1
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
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: '* VMProvisioned: WaitingForBootstrapData

        * NodeProvisioned: WaitingForVMProvisioned'
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 1
      reason: WaitingForVMProvisioned
      status: 'False'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T11:56:36Z'
      message: ''
      observedGeneration: 1
      reason: WaitingForBootstrapData
      status: 'False'
      type: VMProvisioned
    - lastTransitionTime: '2027-01-02T11:56:35Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          message: 0 of 2 completed
          reason: WaitingForBootstrapData
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:56:47Z'
          reason: WaitingForBootstrapData
          severity: Info
          status: 'False'
          type: VMProvisioned
kind: List
metadata:
  resourceVersion: ''
