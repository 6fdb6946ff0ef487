apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-18T10:44:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: elm
    namespace: team-a
    uid: e2995737-6a16-401e-a41e-400b1c5dff17
  spec:
    controlPlaneEndpoint:
      host: api.elm.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: elm-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: elm
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:50:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-06-18T10:50:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: "* Machine elm-md-0-29rdx-dsh6q:\n  * Deleting: Machine deletion in progress since more than 15m, stage: DrainingNode, delay likely due to PodDisruptionBudgets"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: "* Machine elm-md-0-29rdx-dsh6q:\n  * KubeadmConfig is not up-to-date"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: "* MachineDeployment elm-md-0:\n  * Rolling out 1 not up-to-date replicas\n    * KubeadmConfig is not up-to-date"
      observedGeneration: 2
      reason: RollingOut
      status: 'True'
      type: RollingOut
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: "* MachineDeployment elm-md-0:\n  * Scaling down from 2 to 1 replicas\n    * Machine elm-md-0-29rdx-dsh6q is in deletion since more than 15m, delay likely due to PodDisruptionBudgets"
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-06-18T10:44:00Z'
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
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-06-18T10:45:00Z'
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
      replicas: 2
      upToDateReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-06-18T10:44:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
    name: elm
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: elm
      uid: e2995737-6a16-401e-a41e-400b1c5dff17
    uid: 33183986-9d61-4401-b725-17e5a2e6f509
  spec:
    controlPlaneEndpoint:
      host: api.elm.example.com
      port: 6443
    region: eu-west-1
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      status: 'True'
      type: VpcReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-06-18T10:44:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
    name: elm-cp
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: elm
      uid: e2995737-6a16-401e-a41e-400b1c5dff17
    uid: 6ac6b3f8-3d7b-49c8-a96e-f04752f69829
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: elm-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-06-18T10:45:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-06-18T10:48:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-06-18T10:45:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-06-18T10:48:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-06-18T10:46:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-06-18T10:47:30Z'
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
    selector: cluster.x-k8s.io/cluster-name=elm,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-06-18T10:45:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: elm-cp
    name: elm-cp-rmds9
    namespace: team-a
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: elm-cp
      uid: 6ac6b3f8-3d7b-49c8-a96e-f04752f69829
    uid: fe0982a0-4dd6-4c99-843f-0ede5ce2301e
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: elm-cp-rmds9
      dataSecretName: elm-cp-rmds9
    clusterName: elm
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: elm-cp-rmds9
    providerID: aws:///eu-west-1a/i-08ce45893b9172574
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-06-18T10:45:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-06-18T10:46:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-06-18T10:47:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-06-18T10:46:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:47:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-06-18T10:45:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-06-18T10:47:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-06-18T10:47:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-06-18T10:47:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-06-18T10:46:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-06-18T10:47:30Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-06-18T10:47:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: elm-cp-rmds9
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-08T07:34:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      cluster.x-k8s.io/set-name: elm-md-0-29nfw
      machine-template-hash: 1948970170-29nfw
    name: elm-md-0-29nfw-b2zqt
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: elm-md-0-29nfw
      uid: 07dad0fc-bdf9-4588-950d-9b3eb27456e9
    uid: 245b5085-c6af-485d-a6b0-a001cac327e1
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: elm-md-0-29nfw-b2zqt
      dataSecretName: elm-md-0-29nfw-b2zqt
    clusterName: elm
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: elm-md-0-29nfw-b2zqt
    providerID: aws:///eu-west-1a/i-0b285cfbb8d83de4f
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-07-08T07:36:01Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-08T07:36:01Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-07-08T07:34:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-07-08T07:35:01Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-08T07:36:01Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-07-08T07:36:01Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-08T07:35:01Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-08T07:34:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-08T07:35:01Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-07-08T07:36:01Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: elm-md-0-29nfw-b2zqt
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-06-18T10:44:01Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-07-08T07:39:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      cluster.x-k8s.io/set-name: elm-md-0-29rdx
      machine-template-hash: 246207401-29rdx
    name: elm-md-0-29rdx-dsh6q
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: elm-md-0-29rdx
      uid: 54ec869e-cda7-45a9-8c37-7fe2a972f0b3
    uid: 3d92ad25-3f8c-4118-8b81-0087cea1dae7
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: elm-md-0-29rdx-dsh6q
      dataSecretName: elm-md-0-29rdx-dsh6q
    clusterName: elm
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: elm-md-0-29rdx-dsh6q
    providerID: aws:///eu-west-1a/i-0e3dbb21f781f7f7c
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: '* Deleting: Machine deletion in progress since more than 15m, stage: DrainingNode, delay likely due to PodDisruptionBudgets'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: '* KubeadmConfig is not up-to-date'
      observedGeneration: 3
      reason: NotUpToDate
      status: 'False'
      type: UpToDate
    - lastTransitionTime: '2026-06-18T10:44:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-06-18T10:49:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-18T10:50:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-06-18T10:50:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-06-18T10:44:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: 'Drain not completed yet (started at 2026-07-08T07:39:00Z):

        * Pod shop/orders-db-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget orders-db needs 1 healthy pods and has 1 currently'
      observedGeneration: 3
      reason: DrainingNode
      status: 'True'
      type: Deleting
    deletion:
      nodeDrainStartTime: '2026-07-08T07:39:00Z'
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-08T07:39:00Z'
          message: 'Drain not completed yet (started at 2026-07-08T07:39:00Z):

            * Pod shop/orders-db-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget orders-db needs 1 healthy pods and has 1 currently'
          reason: Draining
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:44:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-07-08T07:39:00Z'
          message: 'Drain not completed yet (started at 2026-07-08T07:39:00Z):

            * Pod shop/orders-db-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget orders-db needs 1 healthy pods and has 1 currently'
          reason: Draining
          severity: Info
          status: 'False'
          type: DrainingSucceeded
        - lastTransitionTime: '2026-06-18T10:49:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-06-18T10:50:00Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-07-08T07:39:00Z'
          status: 'True'
          type: PreDrainDeleteHookSucceeded
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: elm-md-0-29rdx-dsh6q
    observedGeneration: 3
    phase: Deleting
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-06-18T10:45:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: elm-cp
    name: elm-cp-rmds9
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-cp-rmds9
      uid: fe0982a0-4dd6-4c99-843f-0ede5ce2301e
    uid: f3ed349b-e70e-4f53-94e1-ad049e20589a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:45:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-18T10:45:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-06-18T10:45:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-06-18T10:45:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: elm-cp-rmds9
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-06-18T10:45:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:45:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-06-18T10:45:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-07-08T07:34:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      cluster.x-k8s.io/set-name: elm-md-0-29nfw
      machine-template-hash: 1948970170-29nfw
    name: elm-md-0-29nfw-b2zqt
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-md-0-29nfw-b2zqt
      uid: 245b5085-c6af-485d-a6b0-a001cac327e1
    uid: fd1d904e-e751-4b34-aa9c-aaf3f11f3983
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-07-08T07:34:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-08T07:34:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-08T07:34:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: elm-md-0-29nfw-b2zqt
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-07-08T07:34:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-08T07:34:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-07-08T07:34:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-06-18T10:44:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      cluster.x-k8s.io/set-name: elm-md-0-29rdx
      machine-template-hash: 246207401-29rdx
    name: elm-md-0-29rdx-dsh6q
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-md-0-29rdx-dsh6q
      uid: 3d92ad25-3f8c-4118-8b81-0087cea1dae7
    uid: 4c37ee18-c6ac-4f67-aab9-b5a13d73316f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:44:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-18T10:44:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-06-18T10:44:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-06-18T10:44:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: elm-md-0-29rdx-dsh6q
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-06-18T10:44:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:44:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-06-18T10:44:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: elm-cp
    creationTimestamp: '2026-06-18T10:45:30Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: elm-cp
    name: elm-cp-rmds9
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-cp-rmds9
      uid: fe0982a0-4dd6-4c99-843f-0ede5ce2301e
    uid: 39b9334f-9a15-4654-9a3c-4f63014be8ee
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-08ce45893b9172574
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:46:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-18T10:46:30Z'
      status: 'True'
      type: ELBAttached
    - lastTransitionTime: '2026-06-18T10:46:30Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-06-18T10:46:30Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: elm-md-0
    creationTimestamp: '2026-07-08T07:34:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      cluster.x-k8s.io/set-name: elm-md-0-29nfw
      machine-template-hash: 1948970170-29nfw
    name: elm-md-0-29nfw-b2zqt
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-md-0-29nfw-b2zqt
      uid: 245b5085-c6af-485d-a6b0-a001cac327e1
    uid: 87c6eb91-6281-47e5-88e8-cac8b64c6ce2
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-0b285cfbb8d83de4f
  status:
    conditions:
    - lastTransitionTime: '2026-07-08T07:35:01Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-08T07:35:01Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-07-08T07:35:01Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: elm-md-0
    creationTimestamp: '2026-06-18T10:44:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      cluster.x-k8s.io/set-name: elm-md-0-29rdx
      machine-template-hash: 246207401-29rdx
    name: elm-md-0-29rdx-dsh6q
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-md-0-29rdx-dsh6q
      uid: 3d92ad25-3f8c-4118-8b81-0087cea1dae7
    uid: 446765ab-9cd6-4fc5-85fa-f1ff8694f214
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-0e3dbb21f781f7f7c
  status:
    conditions:
    - lastTransitionTime: '2026-06-18T10:49:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-18T10:49:00Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-06-18T10:49:00Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '2'
    creationTimestamp: '2026-06-18T10:44:00Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: elm
    name: elm-md-0
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: elm
      uid: e2995737-6a16-401e-a41e-400b1c5dff17
    uid: a1e31a52-2510-4373-a5fd-a74cb4b921ec
  spec:
    clusterName: elm
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: elm
        cluster.x-k8s.io/deployment-name: elm-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: elm
          cluster.x-k8s.io/deployment-name: elm-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: elm-md-0-v2
        clusterName: elm
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: elm-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-18T10:50:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: "* Machine elm-md-0-29rdx-dsh6q:\n  * Deleting: Machine deletion in progress since more than 15m, stage: DrainingNode, delay likely due to PodDisruptionBudgets"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: "* Machine elm-md-0-29rdx-dsh6q:\n  * KubeadmConfig is not up-to-date"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: 'Scaling down from 2 to 1 replicas

        * Machine elm-md-0-29rdx-dsh6q is in deletion since more than 15m, delay likely due to PodDisruptionBudgets'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: 'Rolling out 1 not up-to-date replicas

        * KubeadmConfig is not up-to-date'
      observedGeneration: 2
      reason: RollingOut
      status: 'True'
      type: RollingOut
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2026-06-18T10:50:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:50:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-07-08T07:36:01Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 2
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 2
    phase: ScalingDown
    readyReplicas: 1
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=elm,cluster.x-k8s.io/deployment-name=elm-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '2'
    creationTimestamp: '2026-07-08T07:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      machine-template-hash: 1948970170-29nfw
    name: elm-md-0-29nfw
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: elm-md-0
      uid: a1e31a52-2510-4373-a5fd-a74cb4b921ec
    uid: 07dad0fc-bdf9-4588-950d-9b3eb27456e9
  spec:
    clusterName: elm
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: elm
        cluster.x-k8s.io/deployment-name: elm-md-0
        machine-template-hash: 1948970170-29nfw
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: elm
          cluster.x-k8s.io/deployment-name: elm-md-0
          machine-template-hash: 1948970170-29nfw
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: elm-md-0-v2
        clusterName: elm
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: elm-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-08T07:36:01Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-07-08T07:34:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-07-08T07:36:01Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-07-08T07:34:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-07-08T07:35:01Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-07-08T07:36:01Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=elm,cluster.x-k8s.io/deployment-name=elm-md-0,machine-template-hash=1948970170-29nfw
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-06-18T10:44:00Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/deployment-name: elm-md-0
      machine-template-hash: 246207401-29rdx
    name: elm-md-0-29rdx
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: elm-md-0
      uid: a1e31a52-2510-4373-a5fd-a74cb4b921ec
    uid: 54ec869e-cda7-45a9-8c37-7fe2a972f0b3
  spec:
    clusterName: elm
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: elm
        cluster.x-k8s.io/deployment-name: elm-md-0
        machine-template-hash: 246207401-29rdx
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: elm
          cluster.x-k8s.io/deployment-name: elm-md-0
          machine-template-hash: 246207401-29rdx
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: elm-md-0
        clusterName: elm
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: elm-md-0
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: "* Machine elm-md-0-29rdx-dsh6q:\n  * Deleting: Machine deletion in progress since more than 15m, stage: DrainingNode, delay likely due to PodDisruptionBudgets"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-07-08T07:34:00Z'
      message: "* Machine elm-md-0-29rdx-dsh6q:\n  * KubeadmConfig is not up-to-date"
      observedGeneration: 2
      reason: NotUpToDate
      status: 'False'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-06-18T10:44:01Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-07-08T07:39:00Z'
      message: 'Scaling down from 1 to 0 replicas

        * Machine elm-md-0-29rdx-dsh6q is in deletion since more than 15m, delay likely due to PodDisruptionBudgets'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-06-18T10:44:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-06-18T10:44:01Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-06-18T10:44:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-07-08T07:39:00Z'
          message: 'Drain not completed yet (started at 2026-07-08T07:39:00Z):

            * Pod shop/orders-db-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget orders-db needs 1 healthy pods and has 1 currently'
          reason: Draining @ Machine/elm-md-0-29rdx-dsh6q
          severity: Info
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-06-18T10:44:01Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 2
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=elm,cluster.x-k8s.io/deployment-name=elm-md-0,machine-template-hash=246207401-29rdx
    upToDateReplicas: 0
kind: List
metadata:
  resourceVersion: ''
