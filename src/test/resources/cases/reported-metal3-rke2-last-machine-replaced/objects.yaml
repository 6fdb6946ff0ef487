apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-25T13:22:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: willow
    namespace: team-f
    uid: ede109d6-0800-45a2-8cfb-81400a700043
  spec:
    controlPlaneEndpoint:
      host: api.willow.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: RKE2ControlPlane
      name: willow-cp
      namespace: team-f
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Cluster
      name: willow
      namespace: team-f
  status:
    conditions:
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T13:26:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-25T13:23:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2024-11-25T13:22:00Z'
    finalizers:
    - metal3cluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
    name: willow
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: willow
      uid: ede109d6-0800-45a2-8cfb-81400a700043
    uid: 735b9f09-daa2-4de2-90ac-6d2b4bc0841c
  spec:
    controlPlaneEndpoint:
      host: api.willow.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T13:23:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T13:23:00Z'
      status: 'True'
      type: BaremetalInfrastructureReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: RKE2ControlPlane
  metadata:
    creationTimestamp: '2024-11-25T13:22:00Z'
    finalizers:
    - rke2.controlplane.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: willow
    name: willow-cp
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: willow
      uid: ede109d6-0800-45a2-8cfb-81400a700043
    uid: 0e1afb90-048d-4efb-9a27-e7522770d33b
  spec:
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: Metal3MachineTemplate
        name: willow-cp
        namespace: team-f
    replicas: 3
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 0
      type: RollingUpdate
    version: v1.30.5+rke2r1
  status:
    conditions:
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T13:26:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-25T13:23:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-25T13:26:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-11-25T13:26:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-11-25T13:26:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-28T12:49:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      status: 'True'
      type: MachinesSpecUpToDate
    - lastTransitionTime: '2024-11-28T12:49:00Z'
      status: 'True'
      type: Resized
    initialized: true
    ready: true
    readyReplicas: 3
    replicas: 3
    unavailableReplicas: 0
    updatedReplicas: 2
    version: v1.29.9+rke2r1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-28T12:12:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-8x6q9
    namespace: team-f
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: RKE2ControlPlane
      name: willow-cp
      uid: 0e1afb90-048d-4efb-9a27-e7522770d33b
    uid: d6600e5a-548c-47ac-a30b-17159cc3de74
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: RKE2Config
        name: willow-cp-8x6q9
        namespace: team-f
      dataSecretName: willow-cp-8x6q9
    clusterName: willow
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: willow-cp-8x6q9
      namespace: team-f
    providerID: metal3://team-f/host-12/willow-cp-8x6q9
    version: v1.30.5+rke2r1
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-28T12:13:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T12:14:00Z'
      status: 'True'
      type: AgentHealthy
    - lastTransitionTime: '2024-11-28T12:12:06Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-28T12:14:00Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-28T12:13:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-28T12:14:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: willow-cp-8x6q9
      uid: 4b97e664-7a32-4c54-bfd4-179c2e83fb40
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-28T12:47:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-fn562
    namespace: team-f
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: RKE2ControlPlane
      name: willow-cp
      uid: 0e1afb90-048d-4efb-9a27-e7522770d33b
    uid: 9e6d56c4-f08b-4d75-8034-a0113c1021d5
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: RKE2Config
        name: willow-cp-fn562
        namespace: team-f
      dataSecretName: willow-cp-fn562
    clusterName: willow
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: willow-cp-fn562
      namespace: team-f
    providerID: metal3://team-f/host-13/willow-cp-fn562
    version: v1.30.5+rke2r1
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-28T12:48:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T12:49:00Z'
      status: 'True'
      type: AgentHealthy
    - lastTransitionTime: '2024-11-28T12:47:06Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-28T12:49:00Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-28T12:48:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-28T12:49:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: willow-cp-fn562
      uid: 8801dbac-5b89-4481-a345-3761115ef878
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-25T13:23:30Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-11-28T13:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-vpr64
    namespace: team-f
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: RKE2ControlPlane
      name: willow-cp
      uid: 0e1afb90-048d-4efb-9a27-e7522770d33b
    uid: 4716db16-de83-4d4c-bcf2-3cbe8cc454bc
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: RKE2Config
        name: willow-cp-vpr64
        namespace: team-f
      dataSecretName: willow-cp-vpr64
    clusterName: willow
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: willow-cp-vpr64
      namespace: team-f
    providerID: metal3://team-f/host-11/willow-cp-vpr64
    version: v1.29.9+rke2r1
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      message: Draining the node before deletion
      reason: Draining
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-25T13:25:30Z'
      status: 'True'
      type: AgentHealthy
    - lastTransitionTime: '2024-11-25T13:23:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      message: Draining the node before deletion
      reason: Draining
      severity: Info
      status: 'False'
      type: DrainingSucceeded
    - lastTransitionTime: '2024-11-25T13:25:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-25T13:24:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-25T13:25:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-11-28T13:20:00Z'
      status: 'True'
      type: PreDrainDeleteHookSucceeded
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: willow-cp-vpr64
      uid: 204ff674-4dbd-488d-9f40-8e1aa934487a
    observedGeneration: 3
    phase: Deleting
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: RKE2Config
  metadata:
    creationTimestamp: '2024-11-28T12:12:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-8x6q9
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: willow-cp-8x6q9
      uid: d6600e5a-548c-47ac-a30b-17159cc3de74
    uid: 79c6cc25-f876-40b4-9246-df2f61ec6b29
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-28T12:12:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T12:12:06Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-28T12:12:06Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: willow-cp-8x6q9
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: RKE2Config
  metadata:
    creationTimestamp: '2024-11-28T12:47:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-fn562
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: willow-cp-fn562
      uid: 9e6d56c4-f08b-4d75-8034-a0113c1021d5
    uid: 906955aa-6827-44de-a870-027a198aed0d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-28T12:47:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T12:47:06Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-28T12:47:06Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: willow-cp-fn562
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: RKE2Config
  metadata:
    creationTimestamp: '2024-11-25T13:23:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-vpr64
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: willow-cp-vpr64
      uid: 4716db16-de83-4d4c-bcf2-3cbe8cc454bc
    uid: 84db2812-6353-48da-8cdc-719e2a2de6fa
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T13:23:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T13:23:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-25T13:23:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: willow-cp-vpr64
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: willow-cp
      metal3.io/BareMetalHost: team-f/host-12
    creationTimestamp: '2024-11-28T12:12:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-8x6q9
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: willow-cp-8x6q9
      uid: d6600e5a-548c-47ac-a30b-17159cc3de74
    uid: da868b10-b792-4314-9f67-771159108d89
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-12/willow-cp-8x6q9
  status:
    conditions:
    - lastTransitionTime: '2024-11-28T12:13:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T12:13:00Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-11-28T12:13:00Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-11-28T12:13:00Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: willow-cp
      metal3.io/BareMetalHost: team-f/host-13
    creationTimestamp: '2024-11-28T12:47:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-fn562
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: willow-cp-fn562
      uid: 9e6d56c4-f08b-4d75-8034-a0113c1021d5
    uid: 8b96b946-f819-4df2-8573-1f93744d835a
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-13/willow-cp-fn562
  status:
    conditions:
    - lastTransitionTime: '2024-11-28T12:48:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T12:48:00Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-11-28T12:48:00Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-11-28T12:48:00Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: willow-cp
      metal3.io/BareMetalHost: team-f/host-11
    creationTimestamp: '2024-11-25T13:23:30Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: willow-cp
    name: willow-cp-vpr64
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: willow-cp-vpr64
      uid: 4716db16-de83-4d4c-bcf2-3cbe8cc454bc
    uid: 94fcb9fe-44ac-41df-82d1-f914dd51c443
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-11/willow-cp-vpr64
  status:
    conditions:
    - lastTransitionTime: '2024-11-25T13:24:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-25T13:24:30Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-11-25T13:24:30Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-11-25T13:24:30Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-11-22T13:22:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
    name: host-11
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: willow-cp-vpr64
      uid: 94fcb9fe-44ac-41df-82d1-f914dd51c443
    uid: 843e8431-e182-4343-b12a-802ea98c846e
  spec:
    bmc:
      address: redfish://198.51.100.7/redfish/v1/Systems/1
      credentialsName: host-11-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: willow-cp-vpr64
      namespace: team-f
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: d6324385-ebe8-44e6-b620-029ccdf74af9
      state: provisioned
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-11-22T13:22:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
    name: host-12
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: willow-cp-8x6q9
      uid: da868b10-b792-4314-9f67-771159108d89
    uid: fb9ceca4-7b42-470e-8527-89f6373df1d2
  spec:
    bmc:
      address: redfish://198.51.100.11/redfish/v1/Systems/1
      credentialsName: host-12-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: willow-cp-8x6q9
      namespace: team-f
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: 1e992973-5ff0-4075-a85d-1d8d83e6abff
      state: provisioned
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-11-22T13:22:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: willow
    name: host-13
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: willow-cp-fn562
      uid: 8b96b946-f819-4df2-8573-1f93744d835a
    uid: 81d9012e-ae4d-4e2a-8af4-34fcf3766b93
  spec:
    bmc:
      address: redfish://198.51.100.15/redfish/v1/Systems/1
      credentialsName: host-13-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: willow-cp-fn562
      namespace: team-f
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: 372cfc83-394b-48f9-a1b7-72d9efe71932
      state: provisioned
kind: List
metadata:
  resourceVersion: ''
