apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-18T20:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: oak
    namespace: team-d
    uid: 5586dd6a-738f-47f0-9a5f-9cc8247dfec0
  spec:
    controlPlaneEndpoint:
      host: api.oak.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: oak-cp
      namespace: team-d
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: oak
      namespace: team-d
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T18:27:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:14:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-25T18:27:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-18T20:11:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    creationTimestamp: '2024-11-18T20:10:00Z'
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oak
      uid: 5586dd6a-738f-47f0-9a5f-9cc8247dfec0
    uid: f766a17d-f6f1-4427-ac23-b15ed518eaae
  spec:
    controlPlaneEndpoint:
      host: api.oak.example.com
      port: 6443
    server: vcenter.example.com
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:11:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:11:00Z'
      status: 'True'
      type: ClusterModulesAvailable
    - lastTransitionTime: '2024-11-18T20:11:00Z'
      status: 'True'
      type: VCenterAvailable
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-11-18T20:10:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-cp
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oak
      uid: 5586dd6a-738f-47f0-9a5f-9cc8247dfec0
    uid: 74de841c-dda7-495c-b3c1-fa09d8734d61
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: VSphereMachineTemplate
        name: oak-cp
        namespace: team-d
    replicas: 3
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T18:27:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:14:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-18T20:11:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-25T18:31:00Z'
      message: 'Following machines are reporting control plane errors: oak-cp-j9gxc'
      reason: ControlPlaneComponentsUnhealthy
      severity: Error
      status: 'False'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-11-18T20:14:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-11-18T20:14:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-25T18:27:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: MachinesSpecUpToDate
    - lastTransitionTime: '2024-11-25T18:28:00Z'
      message: Scaling down control plane to 3 replicas (actual 4)
      reason: ScalingDown
      severity: Warning
      status: 'False'
      type: Resized
    initialized: true
    observedGeneration: 2
    ready: true
    readyReplicas: 4
    replicas: 4
    selector: cluster.x-k8s.io/cluster-name=oak,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.5
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-18T20:14:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-8rbqn
    namespace: team-d
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: oak-cp
      uid: 74de841c-dda7-495c-b3c1-fa09d8734d61
    uid: 7244b1b3-80cb-4e8b-872c-6046208c14af
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-cp-8rbqn
        namespace: team-d
      dataSecretName: oak-cp-8rbqn
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-8rbqn
      namespace: team-d
    providerID: vsphere://d24c14e0-94bb-4c11-80bf-9dc6fd5de835
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-18T20:15:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:16:30Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-11-18T20:14:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-18T20:16:30Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-11-18T20:16:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-18T20:16:30Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-11-18T20:15:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-18T20:16:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-11-18T20:16:30Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: oak-cp-8rbqn
      uid: 9181f79a-32c9-4304-840f-f3cfc8dbdb76
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-18T20:11:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-b77dk
    namespace: team-d
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: oak-cp
      uid: 74de841c-dda7-495c-b3c1-fa09d8734d61
    uid: f8a53fd6-4d1b-4d27-b49f-b8977bee6c0d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-cp-b77dk
        namespace: team-d
      dataSecretName: oak-cp-b77dk
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-b77dk
      namespace: team-d
    providerID: vsphere://361f7204-706e-450c-947f-ccd3fdf664cc
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-18T20:12:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:13:30Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-11-18T20:11:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-18T20:13:30Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-11-18T20:13:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-18T20:13:30Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-11-18T20:12:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-18T20:13:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-11-18T20:13:30Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: oak-cp-b77dk
      uid: f5a91b7b-fcd3-4659-8e7d-eb353dee73c4
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-18T20:17:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-dgv8n
    namespace: team-d
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: oak-cp
      uid: 74de841c-dda7-495c-b3c1-fa09d8734d61
    uid: d0ae4e8d-735f-4739-b7c7-9479b890ed5a
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-cp-dgv8n
        namespace: team-d
      dataSecretName: oak-cp-dgv8n
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-dgv8n
      namespace: team-d
    providerID: vsphere://0a9ff269-ca74-4ca4-b608-358b37e24596
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-18T20:18:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:19:30Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-11-18T20:17:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-18T20:19:30Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-11-18T20:19:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-18T20:19:30Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-11-18T20:18:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-18T20:19:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-11-18T20:19:30Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: oak-cp-dgv8n
      uid: 9c0b1186-5c99-4936-b9d0-902ed925fb28
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-25T18:28:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-j9gxc
    namespace: team-d
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: oak-cp
      uid: 74de841c-dda7-495c-b3c1-fa09d8734d61
    uid: 018dd03a-f1db-4bb1-a7f7-13bc1178eaba
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-cp-j9gxc
        namespace: team-d
      dataSecretName: oak-cp-j9gxc
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-j9gxc
      namespace: team-d
    providerID: vsphere://53b78d53-9309-4055-ac8d-388d644c7ab6
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T18:30:00Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-11-25T18:28:06Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-25T18:30:00Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-11-25T18:31:00Z'
      message: 'Failed to connect to the etcd pod on the oak-cp-j9gxc node: could not establish a connection to any etcd node: context deadline exceeded'
      reason: MemberInspectionFailed
      status: Unknown
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-25T18:31:00Z'
      message: Pod etcd-oak-cp-j9gxc is missing
      reason: PodMissing
      severity: Error
      status: 'False'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-25T18:30:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-11-25T18:30:00Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: oak-cp-j9gxc
      uid: f4b2e0ee-f186-4bbf-8f30-fe32a4b768e5
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-18T20:10:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-gkcp6
      machine-template-hash: 119140957-gkcp6
    name: oak-md-0-gkcp6-fvd9b
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: oak-md-0-gkcp6
      uid: 63a4c917-8b0a-48c9-878b-4f471f36e9e7
    uid: 2ce00613-2ddc-41ba-9089-a5bf15b5f50d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-md-0-gkcp6-fvd9b
        namespace: team-d
      dataSecretName: oak-md-0-gkcp6-fvd9b
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-md-0-gkcp6-fvd9b
      namespace: team-d
    providerID: vsphere://2f035d21-3f76-428e-9028-a8762ebb9aab
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:10:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-18T20:16:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: oak-md-0-gkcp6-fvd9b
      uid: 688f337b-6efa-48c3-9944-f2e8b4f533d1
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-18T20:14:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-8rbqn
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-8rbqn
      uid: 7244b1b3-80cb-4e8b-872c-6046208c14af
    uid: 9a9523df-23eb-44ba-821c-a7e2d50c47b9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:14:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:14:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-18T20:14:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-cp-8rbqn
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-18T20:11:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-b77dk
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-b77dk
      uid: f8a53fd6-4d1b-4d27-b49f-b8977bee6c0d
    uid: 4f64cb49-e7b3-4ab5-a834-e4a541e024b2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:11:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:11:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-18T20:11:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-cp-b77dk
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-18T20:17:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-dgv8n
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-dgv8n
      uid: d0ae4e8d-735f-4739-b7c7-9479b890ed5a
    uid: c6bac9bd-31d3-45fb-bcf0-bc1bea38aa18
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:17:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:17:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-18T20:17:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-cp-dgv8n
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-25T18:28:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-j9gxc
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-j9gxc
      uid: 018dd03a-f1db-4bb1-a7f7-13bc1178eaba
    uid: 4084ec2a-bdce-419c-91aa-5bc887243839
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T18:28:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T18:28:06Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-25T18:28:06Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-cp-j9gxc
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-18T20:10:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-gkcp6
      machine-template-hash: 119140957-gkcp6
    name: oak-md-0-gkcp6-fvd9b
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-md-0-gkcp6-fvd9b
      uid: 2ce00613-2ddc-41ba-9089-a5bf15b5f50d
    uid: b65ecfea-7e38-4bda-8896-9559a2006198
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:10:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:10:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-18T20:10:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-md-0-gkcp6-fvd9b
    observedGeneration: 1
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-cp
    creationTimestamp: '2024-11-18T20:14:30Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-8rbqn
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-8rbqn
      uid: 7244b1b3-80cb-4e8b-872c-6046208c14af
    uid: c3d5d56c-8f4c-448d-ba61-4647d8c051d4
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://d24c14e0-94bb-4c11-80bf-9dc6fd5de835
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:15:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:15:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-cp
    creationTimestamp: '2024-11-18T20:11:30Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-b77dk
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-b77dk
      uid: f8a53fd6-4d1b-4d27-b49f-b8977bee6c0d
    uid: f1ad11e2-1d23-4040-b15a-5827f40241fa
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://361f7204-706e-450c-947f-ccd3fdf664cc
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:12:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:12:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-cp
    creationTimestamp: '2024-11-18T20:17:30Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-dgv8n
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-dgv8n
      uid: d0ae4e8d-735f-4739-b7c7-9479b890ed5a
    uid: f141e33e-ed9a-42ae-ae50-2bc80aac6588
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://0a9ff269-ca74-4ca4-b608-358b37e24596
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:18:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:18:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-cp
    creationTimestamp: '2024-11-25T18:28:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-j9gxc
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-j9gxc
      uid: 018dd03a-f1db-4bb1-a7f7-13bc1178eaba
    uid: 7cf6fc80-8811-4960-9a8f-adecce2f4405
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://53b78d53-9309-4055-ac8d-388d644c7ab6
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-md-0
    creationTimestamp: '2024-11-18T20:10:01Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-gkcp6
      machine-template-hash: 119140957-gkcp6
    name: oak-md-0-gkcp6-fvd9b
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-md-0-gkcp6-fvd9b
      uid: 2ce00613-2ddc-41ba-9089-a5bf15b5f50d
    uid: 3eedde91-4778-463f-99c4-8a39c380258b
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://2f035d21-3f76-428e-9028-a8762ebb9aab
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-11-18T20:14:30Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
    name: oak-cp-8rbqn
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-8rbqn
      uid: c3d5d56c-8f4c-448d-ba61-4647d8c051d4
    uid: 5fce575a-e2b2-43e0-aec2-946b1812c9b1
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:15:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:14:30Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-11-18T20:15:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-11-18T20:11:30Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
    name: oak-cp-b77dk
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-b77dk
      uid: f1ad11e2-1d23-4040-b15a-5827f40241fa
    uid: e8d3ae05-b0e5-43ea-9685-bdec1a078328
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:12:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:11:30Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-11-18T20:12:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-11-18T20:17:30Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
    name: oak-cp-dgv8n
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-dgv8n
      uid: f141e33e-ed9a-42ae-ae50-2bc80aac6588
    uid: 2d6817a1-a0b7-422e-8684-78bf29ba97b5
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:18:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:17:30Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-11-18T20:18:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-11-25T18:28:00Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
    name: oak-cp-j9gxc
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-cp-j9gxc
      uid: 7cf6fc80-8811-4960-9a8f-adecce2f4405
    uid: efc80fc1-7812-40ae-9bd0-1a8ad15ba198
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T18:28:00Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-11-25T18:29:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-11-18T20:10:01Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-md-0-gkcp6-fvd9b
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: oak-md-0-gkcp6-fvd9b
      uid: 3eedde91-4778-463f-99c4-8a39c380258b
    uid: f4956a08-938f-417e-96e4-6783b11814cd
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:10:01Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-18T20:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-md-0
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: oak
      uid: 5586dd6a-738f-47f0-9a5f-9cc8247dfec0
    uid: e690e8a0-fcea-4c2f-9532-34036bf7f5f3
  spec:
    clusterName: oak
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: oak
        cluster.x-k8s.io/deployment-name: oak-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: oak
          cluster.x-k8s.io/deployment-name: oak-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: oak-md-0
            namespace: team-d
        clusterName: oak
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: VSphereMachineTemplate
          name: oak-md-0
          namespace: team-d
        version: v1.30.5
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-18T20:16:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:16:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-18T20:16:00Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=oak,cluster.x-k8s.io/deployment-name=oak-md-0
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-18T20:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      machine-template-hash: 119140957-gkcp6
    name: oak-md-0-gkcp6
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: oak-md-0
      uid: e690e8a0-fcea-4c2f-9532-34036bf7f5f3
    uid: 63a4c917-8b0a-48c9-878b-4f471f36e9e7
  spec:
    clusterName: oak
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: oak
        cluster.x-k8s.io/deployment-name: oak-md-0
        machine-template-hash: 119140957-gkcp6
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: oak
          cluster.x-k8s.io/deployment-name: oak-md-0
          machine-template-hash: 119140957-gkcp6
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: oak-md-0
            namespace: team-d
        clusterName: oak
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: VSphereMachineTemplate
          name: oak-md-0
          namespace: team-d
        version: v1.30.5
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-18T20:16:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-18T20:10:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-18T20:15:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-18T20:16:00Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=oak,cluster.x-k8s.io/deployment-name=oak-md-0,machine-template-hash=119140957-gkcp6
kind: List
metadata:
  resourceVersion: ''
