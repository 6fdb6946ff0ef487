apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-06-28T19:04:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: iris
    namespace: team-b
    uid: fdd50d1b-e71a-4340-aa48-639985dca76f
  spec:
    controlPlaneEndpoint:
      host: api.iris.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: iris-cp
      namespace: team-b
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      name: iris
      namespace: team-b
  status:
    conditions:
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-06-28T19:05:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
    v1beta2:
      conditions:
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: "* WorkersAvailable:\n  * MachineDeployment iris-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)"
        observedGeneration: 2
        reason: NotAvailable
        status: 'False'
        type: Available
      - lastTransitionTime: '2025-06-28T19:05:00Z'
        message: ''
        observedGeneration: 2
        reason: Ready
        status: 'True'
        type: InfrastructureReady
      - lastTransitionTime: '2025-06-28T19:16:00Z'
        message: ''
        observedGeneration: 2
        reason: Available
        status: 'True'
        type: ControlPlaneAvailable
      - lastTransitionTime: '2025-06-28T19:16:00Z'
        message: ''
        observedGeneration: 2
        reason: Initialized
        status: 'True'
        type: ControlPlaneInitialized
      - lastTransitionTime: '2025-06-28T19:16:00Z'
        message: ''
        observedGeneration: 2
        reason: ProbeSucceeded
        status: 'True'
        type: RemoteConnectionProbe
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: '* MachineDeployment iris-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)'
        observedGeneration: 2
        reason: NotAvailable
        status: 'False'
        type: WorkersAvailable
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NoReplicas
        status: 'True'
        type: ControlPlaneMachinesReady
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NoReplicas
        status: 'True'
        type: ControlPlaneMachinesUpToDate
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NoReplicas
        status: 'True'
        type: WorkerMachinesReady
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NoReplicas
        status: 'True'
        type: WorkerMachinesUpToDate
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NotRollingOut
        status: 'False'
        type: RollingOut
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: '* MachineDeployment iris-md-0: Scaling up from 0 to 2 replicas'
        observedGeneration: 2
        reason: ScalingUp
        status: 'True'
        type: ScalingUp
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NotScalingDown
        status: 'False'
        type: ScalingDown
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NotRemediating
        status: 'False'
        type: Remediating
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 2
        reason: NotDeleting
        status: 'False'
        type: Deleting
      workers:
        availableReplicas: 0
        desiredReplicas: 2
        readyReplicas: 0
        replicas: 0
        upToDateReplicas: 0
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2025-06-28T19:04:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: iris
    name: iris-cp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: iris
      uid: fdd50d1b-e71a-4340-aa48-639985dca76f
    uid: c79980c6-54a8-4ec2-98f1-13d07d2d6df5
  spec:
    eksClusterName: iris
    region: eu-west-1
    version: v1.32
  status:
    conditions:
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: EKSAddonsConfigured
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      reason: created
      severity: Info
      status: 'False'
      type: EKSControlPlaneCreating
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2025-06-28T19:16:00Z'
      status: 'True'
      type: IAMAuthenticatorConfigured
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: IAMControlPlaneRolesReady
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2025-06-28T19:06:00Z'
      status: 'True'
      type: VpcReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedCluster
  metadata:
    creationTimestamp: '2025-06-28T19:04:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: iris
    name: iris
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: iris
      uid: fdd50d1b-e71a-4340-aa48-639985dca76f
    uid: 16b0abb5-c6a0-4be9-90e1-afa3a49e9d2b
  spec:
    controlPlaneEndpoint:
      host: api.iris.example.com
      port: 6443
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2025-06-28T19:04:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: iris
    name: iris-md-0
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: iris
      uid: fdd50d1b-e71a-4340-aa48-639985dca76f
    uid: a90dd36e-b07e-4e88-b6a6-d4848c188af9
  spec:
    clusterName: iris
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: iris
        cluster.x-k8s.io/deployment-name: iris-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: iris
          cluster.x-k8s.io/deployment-name: iris-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: EKSConfigTemplate
            name: iris-md-0
            namespace: team-b
        clusterName: iris
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: iris-md-0
          namespace: team-b
        version: v1.32.4
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2025-06-28T19:04:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-06-28T19:04:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2025-06-28T19:04:00Z'
      message: AWSManagedControlPlane team-b/iris-cp is provisioning ("ControlPlaneIsStable" preflight check failed)
      reason: PreflightCheckFailed
      severity: Error
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=iris,cluster.x-k8s.io/deployment-name=iris-md-0
    unavailableReplicas: 2
    updatedReplicas: 0
    v1beta2:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
        observedGeneration: 1
        reason: NotAvailable
        status: 'False'
        type: Available
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NoReplicas
        status: 'True'
        type: MachinesReady
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NoReplicas
        status: 'True'
        type: MachinesUpToDate
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotRemediating
        status: 'False'
        type: Remediating
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: Scaling up from 0 to 2 replicas
        observedGeneration: 1
        reason: ScalingUp
        status: 'True'
        type: ScalingUp
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotScalingDown
        status: 'False'
        type: ScalingDown
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotRollingOut
        status: 'False'
        type: RollingOut
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotDeleting
        status: 'False'
        type: Deleting
      readyReplicas: 0
      upToDateReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2025-06-28T19:04:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: iris
      cluster.x-k8s.io/deployment-name: iris-md-0
      machine-template-hash: 2958929489-2bgjp
    name: iris-md-0-2bgjp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: iris-md-0
      uid: a90dd36e-b07e-4e88-b6a6-d4848c188af9
    uid: 00bbf313-b673-427c-9671-64a815d20a7e
  spec:
    clusterName: iris
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: iris
        cluster.x-k8s.io/deployment-name: iris-md-0
        machine-template-hash: 2958929489-2bgjp
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: iris
          cluster.x-k8s.io/deployment-name: iris-md-0
          machine-template-hash: 2958929489-2bgjp
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: EKSConfigTemplate
            name: iris-md-0
            namespace: team-b
        clusterName: iris
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: iris-md-0
          namespace: team-b
        version: v1.32.4
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2025-06-28T19:04:00Z'
      message: AWSManagedControlPlane team-b/iris-cp is provisioning ("ControlPlaneIsStable" preflight check failed)
      reason: PreflightCheckFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-06-28T19:04:00Z'
      message: AWSManagedControlPlane team-b/iris-cp is provisioning ("ControlPlaneIsStable" preflight check failed)
      reason: PreflightCheckFailed
      severity: Error
      status: 'False'
      type: MachinesCreated
    - lastTransitionTime: '2025-06-28T19:04:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=iris,cluster.x-k8s.io/deployment-name=iris-md-0,machine-template-hash=2958929489-2bgjp
    v1beta2:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NoReplicas
        status: 'True'
        type: MachinesReady
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NoReplicas
        status: 'True'
        type: MachinesUpToDate
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotRemediating
        status: 'False'
        type: Remediating
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: 'Scaling up from 0 to 2 replicas is blocked because:

          * AWSManagedControlPlane team-b/iris-cp is provisioning ("ControlPlaneIsStable" preflight check failed)'
        observedGeneration: 1
        reason: ScalingUp
        status: 'True'
        type: ScalingUp
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotScalingDown
        status: 'False'
        type: ScalingDown
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotPaused
        status: 'False'
        type: Paused
      - lastTransitionTime: '2025-06-28T19:04:00Z'
        message: ''
        observedGeneration: 1
        reason: NotDeleting
        status: 'False'
        type: Deleting
      readyReplicas: 0
      upToDateReplicas: 0
kind: List
metadata:
  resourceVersion: ''
