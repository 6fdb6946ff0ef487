apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-07-13T08:11:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: kelp
    namespace: team-b
    uid: a346d2f2-a736-4642-8599-9a9746923232
  spec:
    controlPlaneEndpoint:
      host: api.kelp.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: AWSManagedControlPlane
      name: kelp-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSManagedCluster
      name: kelp
  status:
    conditions:
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-13T08:12:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NoWorkers
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-13T08:11:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-13T08:23:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-13T08:23:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-07-13T08:23:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-07-13T08:12:00Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2026-07-13T08:11:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kelp
    name: kelp-cp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kelp
      uid: a346d2f2-a736-4642-8599-9a9746923232
    uid: bbcb391f-26f2-4eae-ab19-7a4ed7e3634e
  spec:
    eksClusterName: kelp
    region: eu-west-1
    version: v1.34
  status:
    conditions:
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      status: 'True'
      type: EKSAddonsConfigured
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      reason: created
      severity: Info
      status: 'False'
      type: EKSControlPlaneCreating
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      status: 'True'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2026-07-13T08:23:00Z'
      status: 'True'
      type: IAMAuthenticatorConfigured
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: IAMControlPlaneRolesReady
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-07-13T08:13:00Z'
      status: 'True'
      type: VpcReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedCluster
  metadata:
    creationTimestamp: '2026-07-13T08:11:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kelp
    name: kelp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kelp
      uid: a346d2f2-a736-4642-8599-9a9746923232
    uid: 58f281c3-9993-44b3-a70d-e2b78ef9f1c7
  spec:
    controlPlaneEndpoint:
      host: api.kelp.example.com
      port: 6443
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool
  metadata:
    creationTimestamp: '2026-07-16T08:04:00Z'
    finalizers:
    - machinepool.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kelp
    name: kelp-mp-0
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: kelp
      uid: a346d2f2-a736-4642-8599-9a9746923232
    uid: 59c9dceb-642a-4823-85bc-27daddbb8357
  spec:
    clusterName: kelp
    replicas: 2
    template:
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: EKSConfig
            name: kelp-mp-0
          dataSecretName: kelp-mp-0
        clusterName: kelp
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachinePool
          name: kelp-mp-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-07-16T08:04:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-16T08:05:00Z'
          message: "failed to create AWSMachinePool: failed to create autoscaling group: ValidationError: The security group 'sg-06aa414c09a649bbe' does not exist\n\tstatus code: 400, request id: e8e7bd8d-6a3c-4153-a843-0c040d1e3d1e"
          reason: ASGProvisionFailed
          severity: Error
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-07-16T08:04:00Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-16T08:05:00Z'
          message: "failed to create AWSMachinePool: failed to create autoscaling group: ValidationError: The security group 'sg-06aa414c09a649bbe' does not exist\n\tstatus code: 400, request id: e8e7bd8d-6a3c-4153-a843-0c040d1e3d1e"
          reason: ASGProvisionFailed
          severity: Error
          status: 'False'
          type: InfrastructureReady
    initialization:
      bootstrapDataSecretCreated: true
    observedGeneration: 1
    phase: Provisioning
    readyReplicas: 0
    replicas: 0
    upToDateReplicas: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachinePool
  metadata:
    creationTimestamp: '2026-07-16T08:04:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kelp
    name: kelp-mp-0
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachinePool
      name: kelp-mp-0
      uid: 59c9dceb-642a-4823-85bc-27daddbb8357
    uid: 6825a033-efd3-48a7-a7bd-9b0a49ebf440
  spec:
    maxSize: 4
    minSize: 1
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T08:05:00Z'
      message: "failed to create AWSMachinePool: failed to create autoscaling group: ValidationError: The security group 'sg-06aa414c09a649bbe' does not exist\n\tstatus code: 400, request id: e8e7bd8d-6a3c-4153-a843-0c040d1e3d1e"
      reason: ASGProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-16T08:05:00Z'
      message: "failed to create AWSMachinePool: failed to create autoscaling group: ValidationError: The security group 'sg-06aa414c09a649bbe' does not exist\n\tstatus code: 400, request id: e8e7bd8d-6a3c-4153-a843-0c040d1e3d1e"
      reason: ASGProvisionFailed
      severity: Error
      status: 'False'
      type: ASGReady
    - lastTransitionTime: '2026-07-16T08:05:00Z'
      status: 'True'
      type: LaunchTemplateReady
    ready: false
    replicas: 0
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: EKSConfig
  metadata:
    creationTimestamp: '2026-07-16T08:04:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kelp
    name: kelp-mp-0
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachinePool
      name: kelp-mp-0
      uid: 59c9dceb-642a-4823-85bc-27daddbb8357
    uid: acd48a48-20b5-4928-9431-c0ebac0aa9b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-16T08:04:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-16T08:04:06Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: kelp-mp-0
    ready: true
kind: List
metadata:
  resourceVersion: ''
