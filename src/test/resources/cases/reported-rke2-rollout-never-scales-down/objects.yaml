apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-07-19T14:31:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: moss
    namespace: edge
    uid: 09eadd39-18b8-48a7-925f-dc7f3f96e6f4
  spec:
    controlPlaneEndpoint:
      host: api.moss.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: RKE2ControlPlane
      name: moss-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: moss
  status:
    conditions:
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NoWorkers
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-07-27T12:55:00Z'
      message: "* Machine moss-cp-mkgw8:\n  * Version v1.33.7+rke2r1, v1.34.3+rke2r1 required"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-07-27T12:55:00Z'
      message: "* RKE2ControlPlane moss-cp:\n  * Rolling out 1 not up-to-date replicas\n    * Version v1.33.7+rke2r1, v1.34.3+rke2r1 required"
      observedGeneration: 2
      reason: RollingOut
      status: 'True'
      type: RollingOut
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: '* RKE2ControlPlane moss-cp: Scaling down from 2 to 1 replicas'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 2
      desiredReplicas: 1
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 1
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-27T12:55:00Z'
          message: Rolling 1 replicas with outdated spec (1 replicas up to date)
          reason: RollingUpdateInProgress
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-07-19T14:35:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-07-27T12:55:00Z'
          message: Rolling 1 replicas with outdated spec (1 replicas up to date)
          reason: RollingUpdateInProgress
          severity: Warning
          status: 'False'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-07-19T14:32:00Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-07-19T14:31:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moss
    name: moss
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: moss
      uid: 09eadd39-18b8-48a7-925f-dc7f3f96e6f4
    uid: 53645f57-c81c-4e5f-b62f-bc015151a056
  spec:
    controlPlaneEndpoint:
      host: api.moss.example.com
      port: 6443
    region: eu-west-1
  status:
    conditions:
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      status: 'True'
      type: VpcReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: RKE2ControlPlane
  metadata:
    creationTimestamp: '2026-07-19T14:31:00Z'
    finalizers:
    - rke2.controlplane.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: moss
    name: moss-cp
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: moss
      uid: 09eadd39-18b8-48a7-925f-dc7f3f96e6f4
    uid: 42bb9c63-c22e-4c8e-8622-243edb91b407
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: moss-cp
    replicas: 1
    version: v1.34.3+rke2r1
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-27T12:55:00Z'
      message: "* Machine moss-cp-mkgw8:\n  * Version v1.33.7+rke2r1, v1.34.3+rke2r1 required"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: Scaling down from 2 to 1 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-07-27T12:55:00Z'
      message: 'Rolling out 1 not up-to-date replicas

        * Version v1.33.7+rke2r1, v1.34.3+rke2r1 required'
      observedGeneration: 2
      reason: RollingOut
      status: 'True'
      type: RollingOut
    - lastTransitionTime: '2026-07-19T14:32:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-07-19T14:35:00Z'
      message: ''
      observedGeneration: 2
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-19T14:31:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      controlPlaneInitialized: true
    observedGeneration: 2
    readyReplicas: 2
    replicas: 2
    upToDateReplicas: 1
    version: v1.33.7+rke2r1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-27T12:56:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: moss
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: moss-cp
    name: moss-cp-gh8wl
    namespace: edge
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: RKE2ControlPlane
      name: moss-cp
      uid: 42bb9c63-c22e-4c8e-8622-243edb91b407
    uid: 1b90b22e-e222-4c96-90cf-4de580f6eb2c
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: RKE2Config
        name: moss-cp-gh8wl
      dataSecretName: moss-cp-gh8wl
    clusterName: moss
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: moss-cp-gh8wl
    providerID: aws:///eu-west-1a/i-0f67edcf7c4fc57cf
    version: v1.34.3+rke2r1
  status:
    conditions:
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-07-27T12:56:06Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-27T12:57:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: AgentHealthy
    - lastTransitionTime: '2026-07-27T12:58:00Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-27T12:57:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-27T12:58:00Z'
          status: 'True'
          type: AgentHealthy
        - lastTransitionTime: '2026-07-27T12:56:06Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-27T12:58:00Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-07-27T12:57:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-27T12:58:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: moss-cp-gh8wl
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-19T14:32:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: moss
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: moss-cp
    name: moss-cp-mkgw8
    namespace: edge
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: RKE2ControlPlane
      name: moss-cp
      uid: 42bb9c63-c22e-4c8e-8622-243edb91b407
    uid: 9c314a1a-6c23-4675-b424-be999042dfe7
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: RKE2Config
        name: moss-cp-mkgw8
      dataSecretName: moss-cp-mkgw8
    clusterName: moss
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: moss-cp-mkgw8
    providerID: aws:///eu-west-1a/i-05b770aa89bb96ffb
    version: v1.33.7+rke2r1
  status:
    conditions:
    - lastTransitionTime: '2026-07-19T14:34:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-19T14:34:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-27T12:55:00Z'
      message: '* Version v1.33.7+rke2r1, v1.34.3+rke2r1 required'
      observedGeneration: 3
      reason: NotUpToDate
      status: 'False'
      type: UpToDate
    - lastTransitionTime: '2026-07-19T14:32:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-19T14:33:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-19T14:34:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-19T14:34:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-07-19T14:34:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: AgentHealthy
    - lastTransitionTime: '2026-07-19T14:34:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-07-19T14:32:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-19T14:32:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-19T14:33:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-19T14:34:30Z'
          status: 'True'
          type: AgentHealthy
        - lastTransitionTime: '2026-07-19T14:32:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-19T14:34:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-07-19T14:33:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-19T14:34:30Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: moss-cp-mkgw8
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: RKE2Config
  metadata:
    creationTimestamp: '2026-07-27T12:56:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moss
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: moss-cp
    name: moss-cp-gh8wl
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: moss-cp-gh8wl
      uid: 1b90b22e-e222-4c96-90cf-4de580f6eb2c
    uid: 69c845ab-cd4d-45dc-917a-efbdf960cd6c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-27T12:56:06Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-27T12:56:06Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-27T12:56:06Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-07-27T12:56:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: moss-cp-gh8wl
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: RKE2Config
  metadata:
    creationTimestamp: '2026-07-19T14:32:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moss
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: moss-cp
    name: moss-cp-mkgw8
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: moss-cp-mkgw8
      uid: 9c314a1a-6c23-4675-b424-be999042dfe7
    uid: ccad0996-be28-4e48-a4bb-64b0a8bd58f3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-19T14:32:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-19T14:32:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-19T14:32:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-07-19T14:32:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: moss-cp-mkgw8
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: moss-cp
    creationTimestamp: '2026-07-27T12:56:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moss
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: moss-cp
    name: moss-cp-gh8wl
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: moss-cp-gh8wl
      uid: 1b90b22e-e222-4c96-90cf-4de580f6eb2c
    uid: 454434bc-5462-43e5-afb9-fcdc83ecb761
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-0f67edcf7c4fc57cf
  status:
    conditions:
    - lastTransitionTime: '2026-07-27T12:57:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-27T12:57:00Z'
      status: 'True'
      type: ELBAttached
    - lastTransitionTime: '2026-07-27T12:57:00Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-07-27T12:57:00Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: moss-cp
    creationTimestamp: '2026-07-19T14:32:30Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moss
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: moss-cp
    name: moss-cp-mkgw8
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: moss-cp-mkgw8
      uid: 9c314a1a-6c23-4675-b424-be999042dfe7
    uid: bab81c06-8b4c-4768-b7ce-e27505647fd7
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-05b770aa89bb96ffb
  status:
    conditions:
    - lastTransitionTime: '2026-07-19T14:33:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-19T14:33:30Z'
      status: 'True'
      type: ELBAttached
    - lastTransitionTime: '2026-07-19T14:33:30Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-07-19T14:33:30Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
kind: List
metadata:
  resourceVersion: ''
