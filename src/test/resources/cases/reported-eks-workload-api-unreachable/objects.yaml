apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-04-26T07:02:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: jade
    namespace: team-b
    uid: 22f25f22-f6f2-4bbd-9426-5a59eef27e3b
  spec:
    controlPlaneEndpoint:
      host: https://api.jade.example.com
      port: 443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: jade-cp
      namespace: team-b
    infrastructureRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: jade-cp
      namespace: team-b
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
    v1beta2:
      conditions:
      - lastTransitionTime: '2025-06-25T04:33:00Z'
        message: "* RemoteConnectionProbe: Remote connection probe failed, probe last succeeded at 2025-06-25T04:32:00Z\n* WorkersAvailable:\n  * MachineDeployment jade-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)"
        observedGeneration: 2
        reason: NotAvailable
        status: 'False'
        type: Available
      - lastTransitionTime: '2025-04-26T07:14:00Z'
        message: ''
        observedGeneration: 2
        reason: Ready
        status: 'True'
        type: InfrastructureReady
      - lastTransitionTime: '2025-04-26T07:14:00Z'
        message: ''
        observedGeneration: 2
        reason: Available
        status: 'True'
        type: ControlPlaneAvailable
      - lastTransitionTime: '2025-04-26T07:14:00Z'
        message: ''
        observedGeneration: 2
        reason: Initialized
        status: 'True'
        type: ControlPlaneInitialized
      - lastTransitionTime: '2025-06-25T04:33:00Z'
        message: Remote connection probe failed, probe last succeeded at 2025-06-25T04:32:00Z
        observedGeneration: 2
        reason: ProbeFailed
        status: 'False'
        type: RemoteConnectionProbe
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: '* MachineDeployment jade-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)'
        observedGeneration: 2
        reason: NotAvailable
        status: 'False'
        type: WorkersAvailable
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NoReplicas
        status: 'True'
        type: ControlPlaneMachinesReady
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NoReplicas
        status: 'True'
        type: ControlPlaneMachinesUpToDate
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: "* Machines jade-md-0-4k9t6-wrhqs, jade-md-0-4k9t6-wzl44:\n  * NodeHealthy: Last successful probe at 2025-06-25T04:32:00Z"
        observedGeneration: 2
        reason: ReadyUnknown
        status: Unknown
        type: WorkerMachinesReady
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 2
        reason: UpToDate
        status: 'True'
        type: WorkerMachinesUpToDate
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NotRollingOut
        status: 'False'
        type: RollingOut
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 2
        reason: NotScalingUp
        status: 'False'
        type: ScalingUp
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NotScalingDown
        status: 'False'
        type: ScalingDown
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NotRemediating
        status: 'False'
        type: Remediating
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 2
        reason: NotDeleting
        status: 'False'
        type: Deleting
      workers:
        availableReplicas: 0
        desiredReplicas: 2
        readyReplicas: 0
        replicas: 2
        upToDateReplicas: 2
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2025-04-26T07:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
    name: jade-cp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: jade
      uid: 22f25f22-f6f2-4bbd-9426-5a59eef27e3b
    uid: 9b08fe09-2879-4efa-9c17-135cc579ce0d
  spec:
    eksClusterName: jade
    region: eu-west-1
    version: v1.32
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: EKSAddonsConfigured
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      reason: created
      severity: Info
      status: 'False'
      type: EKSControlPlaneCreating
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2025-04-26T07:14:00Z'
      status: 'True'
      type: IAMAuthenticatorConfigured
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: IAMControlPlaneRolesReady
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2025-04-26T07:04:00Z'
      status: 'True'
      type: VpcReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2025-04-26T07:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
    name: jade-md-0
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: jade
      uid: 22f25f22-f6f2-4bbd-9426-5a59eef27e3b
    uid: 885b8fd8-5568-44c8-be77-fb3b4c07d61d
  spec:
    clusterName: jade
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: jade
        cluster.x-k8s.io/deployment-name: jade-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: jade
          cluster.x-k8s.io/deployment-name: jade-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: EKSConfigTemplate
            name: jade-md-0
            namespace: team-b
        clusterName: jade
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: jade-md-0
          namespace: team-b
        version: v1.32.4
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=jade,cluster.x-k8s.io/deployment-name=jade-md-0
    unavailableReplicas: 0
    updatedReplicas: 2
    v1beta2:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
        observedGeneration: 1
        reason: NotAvailable
        status: 'False'
        type: Available
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: "* Machines jade-md-0-4k9t6-wrhqs, jade-md-0-4k9t6-wzl44:\n  * NodeHealthy: Last successful probe at 2025-06-25T04:32:00Z"
        observedGeneration: 1
        reason: ReadyUnknown
        status: Unknown
        type: MachinesReady
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 1
        reason: UpToDate
        status: 'True'
        type: MachinesUpToDate
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotRemediating
        status: 'False'
        type: Remediating
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 1
        reason: NotScalingUp
        status: 'False'
        type: ScalingUp
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotScalingDown
        status: 'False'
        type: ScalingDown
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotRollingOut
        status: 'False'
        type: RollingOut
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotDeleting
        status: 'False'
        type: Deleting
      readyReplicas: 0
      upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2025-04-26T07:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: jade-md-0
      uid: 885b8fd8-5568-44c8-be77-fb3b4c07d61d
    uid: f9571191-b009-4063-b18d-85ffe83903b5
  spec:
    clusterName: jade
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: jade
        cluster.x-k8s.io/deployment-name: jade-md-0
        machine-template-hash: 3244094217-4k9t6
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: jade
          cluster.x-k8s.io/deployment-name: jade-md-0
          machine-template-hash: 3244094217-4k9t6
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: EKSConfigTemplate
            name: jade-md-0
            namespace: team-b
        clusterName: jade
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: jade-md-0
          namespace: team-b
        version: v1.32.4
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:02:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=jade,cluster.x-k8s.io/deployment-name=jade-md-0,machine-template-hash=3244094217-4k9t6
    v1beta2:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: "* Machines jade-md-0-4k9t6-wrhqs, jade-md-0-4k9t6-wzl44:\n  * NodeHealthy: Last successful probe at 2025-06-25T04:32:00Z"
        observedGeneration: 1
        reason: ReadyUnknown
        status: Unknown
        type: MachinesReady
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 1
        reason: UpToDate
        status: 'True'
        type: MachinesUpToDate
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotRemediating
        status: 'False'
        type: Remediating
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 1
        reason: NotScalingUp
        status: 'False'
        type: ScalingUp
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotScalingDown
        status: 'False'
        type: ScalingDown
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-04-26T07:02:00Z'
        message: ''
        observedGeneration: 1
        reason: NotDeleting
        status: 'False'
        type: Deleting
      readyReplicas: 0
      upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-04-26T07:02:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      cluster.x-k8s.io/set-name: jade-md-0-4k9t6
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6-wrhqs
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: jade-md-0-4k9t6
      uid: f9571191-b009-4063-b18d-85ffe83903b5
    uid: 8c093f09-9db9-467e-a469-13b73b092010
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
        kind: EKSConfig
        name: jade-md-0-4k9t6-wrhqs
        namespace: team-b
      dataSecretName: jade-md-0-4k9t6-wrhqs
    clusterName: jade
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: jade-md-0-4k9t6-wrhqs
      namespace: team-b
    providerID: aws:///eu-west-1a/i-0f4544722a640a256
    version: v1.32.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:02:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: jade-md-0-4k9t6-wrhqs
      uid: 3cfcd54c-b534-412e-be64-c6d53d11d9b8
    observedGeneration: 3
    phase: Running
    v1beta2:
      conditions:
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: ''
        observedGeneration: 3
        reason: NotReady
        status: 'False'
        type: Available
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: '* NodeHealthy: Last successful probe at 2025-06-25T04:32:00Z'
        observedGeneration: 3
        reason: ReadyUnknown
        status: Unknown
        type: Ready
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 3
        reason: UpToDate
        status: 'True'
        type: UpToDate
      - lastTransitionTime: '2025-04-26T07:02:07Z'
        message: ''
        observedGeneration: 3
        reason: Ready
        status: 'True'
        type: BootstrapConfigReady
      - lastTransitionTime: '2025-04-26T07:15:00Z'
        message: ''
        observedGeneration: 3
        reason: Ready
        status: 'True'
        type: InfrastructureReady
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: Last successful probe at 2025-06-25T04:32:00Z
        observedGeneration: 3
        reason: ConnectionDown
        status: Unknown
        type: NodeHealthy
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: Last successful probe at 2025-06-25T04:32:00Z
        observedGeneration: 3
        reason: ConnectionDown
        status: Unknown
        type: NodeReady
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 3
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 3
        reason: NotDeleting
        status: 'False'
        type: Deleting
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-04-26T07:02:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      cluster.x-k8s.io/set-name: jade-md-0-4k9t6
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6-wzl44
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: jade-md-0-4k9t6
      uid: f9571191-b009-4063-b18d-85ffe83903b5
    uid: a7af12ed-79ed-4d51-816b-bc22ce1160cf
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
        kind: EKSConfig
        name: jade-md-0-4k9t6-wzl44
        namespace: team-b
      dataSecretName: jade-md-0-4k9t6-wzl44
    clusterName: jade
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: jade-md-0-4k9t6-wzl44
      namespace: team-b
    providerID: aws:///eu-west-1a/i-044e47b1b5a9f9ff0
    version: v1.32.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:02:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-04-26T07:16:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: jade-md-0-4k9t6-wzl44
      uid: a1866efb-87dc-47a7-9d82-3f99bbd97e65
    observedGeneration: 3
    phase: Running
    v1beta2:
      conditions:
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: ''
        observedGeneration: 3
        reason: NotReady
        status: 'False'
        type: Available
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: '* NodeHealthy: Last successful probe at 2025-06-25T04:32:00Z'
        observedGeneration: 3
        reason: ReadyUnknown
        status: Unknown
        type: Ready
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 3
        reason: UpToDate
        status: 'True'
        type: UpToDate
      - lastTransitionTime: '2025-04-26T07:02:07Z'
        message: ''
        observedGeneration: 3
        reason: Ready
        status: 'True'
        type: BootstrapConfigReady
      - lastTransitionTime: '2025-04-26T07:15:00Z'
        message: ''
        observedGeneration: 3
        reason: Ready
        status: 'True'
        type: InfrastructureReady
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: Last successful probe at 2025-06-25T04:32:00Z
        observedGeneration: 3
        reason: ConnectionDown
        status: Unknown
        type: NodeHealthy
      - lastTransitionTime: '2025-06-25T04:37:00Z'
        message: Last successful probe at 2025-06-25T04:32:00Z
        observedGeneration: 3
        reason: ConnectionDown
        status: Unknown
        type: NodeReady
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 3
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-04-26T07:02:01Z'
        message: ''
        observedGeneration: 3
        reason: NotDeleting
        status: 'False'
        type: Deleting
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: EKSConfig
  metadata:
    creationTimestamp: '2025-04-26T07:02:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      cluster.x-k8s.io/set-name: jade-md-0-4k9t6
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6-wrhqs
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: jade-md-0-4k9t6-wrhqs
      uid: 8c093f09-9db9-467e-a469-13b73b092010
    uid: 2b48cd21-be07-4bd7-9292-d7ea8e06a08e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T07:02:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:02:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: jade-md-0-4k9t6-wrhqs
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: EKSConfig
  metadata:
    creationTimestamp: '2025-04-26T07:02:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      cluster.x-k8s.io/set-name: jade-md-0-4k9t6
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6-wzl44
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: jade-md-0-4k9t6-wzl44
      uid: a7af12ed-79ed-4d51-816b-bc22ce1160cf
    uid: 583d304f-f7d9-4474-b76b-a1bcecfcc6ee
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T07:02:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:02:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: jade-md-0-4k9t6-wzl44
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: jade-md-0
    creationTimestamp: '2025-04-26T07:02:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      cluster.x-k8s.io/set-name: jade-md-0-4k9t6
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6-wrhqs
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: jade-md-0-4k9t6-wrhqs
      uid: 8c093f09-9db9-467e-a469-13b73b092010
    uid: 66f78592-dd6d-451a-a0f9-17752788083c
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-0f4544722a640a256
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: jade-md-0
    creationTimestamp: '2025-04-26T07:02:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: jade
      cluster.x-k8s.io/deployment-name: jade-md-0
      cluster.x-k8s.io/set-name: jade-md-0-4k9t6
      machine-template-hash: 3244094217-4k9t6
    name: jade-md-0-4k9t6-wzl44
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: jade-md-0-4k9t6-wzl44
      uid: a7af12ed-79ed-4d51-816b-bc22ce1160cf
    uid: adef687c-cc11-4f21-96d9-c2daf28cdd25
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-044e47b1b5a9f9ff0
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2025-04-26T07:15:00Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
kind: List
metadata:
  resourceVersion: ''
