apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-08-27T20:51:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: teak
    namespace: team-f
    uid: 6e50e53c-0433-4559-a312-e71f81bcbdfc
  spec:
    controlPlaneEndpoint:
      host: api.teak.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: teak-cp
      namespace: team-f
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Cluster
      name: teak
      namespace: team-f
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-08-27T20:52:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2024-08-27T20:51:00Z'
    finalizers:
    - metal3cluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: teak
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: teak
      uid: 6e50e53c-0433-4559-a312-e71f81bcbdfc
    uid: 0b65f102-ac0b-4906-adf4-896fe9dddac3
  spec:
    controlPlaneEndpoint:
      host: api.teak.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:52:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:52:00Z'
      status: 'True'
      type: BaremetalInfrastructureReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-08-27T20:51:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: teak-cp
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: teak
      uid: 6e50e53c-0433-4559-a312-e71f81bcbdfc
    uid: a53312ad-17f3-47bf-9896-e0a64435c67d
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: Metal3MachineTemplate
        name: teak-cp
        namespace: team-f
    replicas: 1
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-08-27T20:52:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-08-27T20:55:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=teak,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.5
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-08-27T20:52:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: teak-cp
    name: teak-cp-lv28p
    namespace: team-f
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: teak-cp
      uid: a53312ad-17f3-47bf-9896-e0a64435c67d
    uid: 7ae4ab42-e32f-44f8-8a48-2ac9a4e33cb0
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: teak-cp-lv28p
        namespace: team-f
      dataSecretName: teak-cp-lv28p
    clusterName: teak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-cp-lv28p
      namespace: team-f
    providerID: metal3://team-f/host-11/teak-cp-lv28p
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-08-27T20:52:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-08-27T20:54:30Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: teak-cp-lv28p
      uid: 99611e8f-43ff-45e4-a541-a79d2a56f8e6
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-08-27T20:51:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-7l454
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: teak-md-0-5b8l9
      uid: fea20dba-d687-4af7-9347-ed9ab0da8055
    uid: c09cfa89-d30c-4d6b-af43-27443ba7c682
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: teak-md-0-5b8l9-7l454
        namespace: team-f
      dataSecretName: teak-md-0-5b8l9-7l454
    clusterName: teak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-md-0-5b8l9-7l454
      namespace: team-f
    providerID: metal3://team-f/host-14/teak-md-0-5b8l9-7l454
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure
      severity: Warning
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: NodeHealthy
    failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta1, Kind=Metal3Machine with name "teak-md-0-5b8l9-7l454": Failed to get a BaremetalHost for the Metal3Machine'
    failureReason: CreateError
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: teak-md-0-5b8l9-7l454
      uid: dae8bf50-2ae7-4f2e-aaf4-a2ae197d441f
    observedGeneration: 3
    phase: Failed
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-08-27T20:51:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-ch777
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: teak-md-0-5b8l9
      uid: fea20dba-d687-4af7-9347-ed9ab0da8055
    uid: eb0fee69-e7aa-40f1-98c1-8563d0a2940b
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: teak-md-0-5b8l9-ch777
        namespace: team-f
      dataSecretName: teak-md-0-5b8l9-ch777
    clusterName: teak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-md-0-5b8l9-ch777
      namespace: team-f
    providerID: metal3://team-f/host-12/teak-md-0-5b8l9-ch777
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: teak-md-0-5b8l9-ch777
      uid: 0be5ea81-fc03-4156-8584-e0a728b37917
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-08-27T20:51:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-tq5xm
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: teak-md-0-5b8l9
      uid: fea20dba-d687-4af7-9347-ed9ab0da8055
    uid: a80110dc-5052-470a-8e43-b10f5227db46
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: teak-md-0-5b8l9-tq5xm
        namespace: team-f
      dataSecretName: teak-md-0-5b8l9-tq5xm
    clusterName: teak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-md-0-5b8l9-tq5xm
      namespace: team-f
    providerID: metal3://team-f/host-13/teak-md-0-5b8l9-tq5xm
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure
      severity: Warning
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: NodeHealthy
    failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta1, Kind=Metal3Machine with name "teak-md-0-5b8l9-tq5xm": Failed to get a BaremetalHost for the Metal3Machine'
    failureReason: CreateError
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: teak-md-0-5b8l9-tq5xm
      uid: 44cfe4cd-d59c-4a80-9f0b-658350bed875
    observedGeneration: 3
    phase: Failed
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-08-27T20:52:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: teak-cp
    name: teak-cp-lv28p
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-cp-lv28p
      uid: 7ae4ab42-e32f-44f8-8a48-2ac9a4e33cb0
    uid: b9aab712-6457-4261-82e3-58b6076f1400
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:52:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:52:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-08-27T20:52:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: teak-cp-lv28p
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-08-27T20:51:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-7l454
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-md-0-5b8l9-7l454
      uid: c09cfa89-d30c-4d6b-af43-27443ba7c682
    uid: f79c3214-28f6-478b-8ad1-7b03bb2e865b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: teak-md-0-5b8l9-7l454
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-08-27T20:51:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-ch777
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-md-0-5b8l9-ch777
      uid: eb0fee69-e7aa-40f1-98c1-8563d0a2940b
    uid: e2c97803-8b25-457d-851d-bd5f705015fa
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: teak-md-0-5b8l9-ch777
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-08-27T20:51:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-tq5xm
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-md-0-5b8l9-tq5xm
      uid: a80110dc-5052-470a-8e43-b10f5227db46
    uid: dd752e3e-8f3b-45d8-9790-8e0bd0f8692c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-08-27T20:51:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: teak-md-0-5b8l9-tq5xm
    observedGeneration: 1
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: teak-cp
      metal3.io/BareMetalHost: team-f/host-11
    creationTimestamp: '2024-08-27T20:52:30Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: teak-cp
    name: teak-cp-lv28p
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-cp-lv28p
      uid: 7ae4ab42-e32f-44f8-8a48-2ac9a4e33cb0
    uid: a7d36486-573b-49df-9062-45aebeeb30d3
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-11/teak-cp-lv28p
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-08-27T20:53:30Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: teak-md-0
      metal3.io/BareMetalHost: team-f/host-14
    creationTimestamp: '2024-08-27T20:51:01Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-7l454
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-md-0-5b8l9-7l454
      uid: c09cfa89-d30c-4d6b-af43-27443ba7c682
    uid: d596c8d9-8c7a-4ecf-ad9a-02ea295f2668
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-14/teak-md-0-5b8l9-7l454
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: teak-md-0
      metal3.io/BareMetalHost: team-f/host-12
    creationTimestamp: '2024-08-27T20:51:01Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-ch777
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-md-0-5b8l9-ch777
      uid: eb0fee69-e7aa-40f1-98c1-8563d0a2940b
    uid: f5288f17-0951-4ed2-a7f5-104f70336868
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-12/teak-md-0-5b8l9-ch777
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: teak-md-0
      metal3.io/BareMetalHost: team-f/host-13
    creationTimestamp: '2024-08-27T20:51:01Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      cluster.x-k8s.io/set-name: teak-md-0-5b8l9
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9-tq5xm
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teak-md-0-5b8l9-tq5xm
      uid: a80110dc-5052-470a-8e43-b10f5227db46
    uid: 00497901-38e5-4d67-9ed8-e2c69f3b4657
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    providerID: metal3://team-f/host-13/teak-md-0-5b8l9-tq5xm
  status:
    conditions:
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: KubernetesNodeReady
    - lastTransitionTime: '2024-08-27T20:56:00Z'
      status: 'True'
      type: Metal3DataReady
    ready: true
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-08-24T20:51:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: host-11
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: teak-cp-lv28p
      uid: a7d36486-573b-49df-9062-45aebeeb30d3
    uid: 7a195425-cca1-4074-a69c-f907c491ccc9
  spec:
    bmc:
      address: redfish://198.51.100.7/redfish/v1/Systems/1
      credentialsName: host-11-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-cp-lv28p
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
      ID: 92181caf-fac8-425f-a91f-5d050580cc4c
      state: provisioned
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-08-24T20:51:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: host-12
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: teak-md-0-5b8l9-ch777
      uid: f5288f17-0951-4ed2-a7f5-104f70336868
    uid: 8d7e76ba-7ec7-4384-bb70-15d369c914fb
  spec:
    bmc:
      address: redfish://198.51.100.15/redfish/v1/Systems/1
      credentialsName: host-12-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-md-0-5b8l9-ch777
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
      ID: 10ac2577-3797-4fc8-a042-ad0806cbc6fd
      state: provisioned
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-08-24T20:51:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: host-13
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: teak-md-0-5b8l9-tq5xm
      uid: 00497901-38e5-4d67-9ed8-e2c69f3b4657
    uid: 544b6214-6207-4d25-a781-43d53fb685f2
  spec:
    bmc:
      address: redfish://198.51.100.19/redfish/v1/Systems/1
      credentialsName: host-13-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-md-0-5b8l9-tq5xm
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
      ID: a8e77d8d-6675-417d-b55b-45a8176b9d8d
      state: provisioned
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-08-24T20:51:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: host-14
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: teak-md-0-5b8l9-7l454
      uid: d596c8d9-8c7a-4ecf-ad9a-02ea295f2668
    uid: 6e97dd97-37c5-4d04-b245-5cec0e978dfa
  spec:
    bmc:
      address: redfish://198.51.100.23/redfish/v1/Systems/1
      credentialsName: host-14-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teak-md-0-5b8l9-7l454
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
      ID: 3242e211-dbee-4cef-9d80-5e0d3a710ade
      state: provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-08-27T20:51:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: teak-md-0
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: teak
      uid: 6e50e53c-0433-4559-a312-e71f81bcbdfc
    uid: f7233d14-1238-4d02-900a-a6dcda7e64a9
  spec:
    clusterName: teak
    replicas: 3
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: teak
        cluster.x-k8s.io/deployment-name: teak-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: teak
          cluster.x-k8s.io/deployment-name: teak-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: teak-md-0
            namespace: team-f
        clusterName: teak
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: Metal3MachineTemplate
          name: teak-md-0
          namespace: team-f
        version: v1.30.5
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure @ Machine/teak-md-0-5b8l9-tq5xm
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 3
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=teak,cluster.x-k8s.io/deployment-name=teak-md-0
    unavailableReplicas: 0
    updatedReplicas: 3
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-08-27T20:51:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-md-0
      machine-template-hash: 577132732-5b8l9
    name: teak-md-0-5b8l9
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: teak-md-0
      uid: f7233d14-1238-4d02-900a-a6dcda7e64a9
    uid: fea20dba-d687-4af7-9347-ed9ab0da8055
  spec:
    clusterName: teak
    replicas: 3
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: teak
        cluster.x-k8s.io/deployment-name: teak-md-0
        machine-template-hash: 577132732-5b8l9
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: teak
          cluster.x-k8s.io/deployment-name: teak-md-0
          machine-template-hash: 577132732-5b8l9
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: teak-md-0
            namespace: team-f
        clusterName: teak
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: Metal3MachineTemplate
          name: teak-md-0
          namespace: team-f
        version: v1.30.5
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure @ Machine/teak-md-0-5b8l9-tq5xm
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-08-27T20:51:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'FailureReason: CreateError'
      reason: MachineHasFailure @ Machine/teak-md-0-5b8l9-tq5xm
      severity: Warning
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-08-27T20:57:00Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=teak,cluster.x-k8s.io/deployment-name=teak-md-0,machine-template-hash=577132732-5b8l9
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata:
    creationTimestamp: '2024-08-27T20:51:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teak
    name: teak-workers
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: teak
      uid: 6e50e53c-0433-4559-a312-e71f81bcbdfc
    uid: ce0c813f-62d1-4cb6-821e-51f9f1aae747
  spec:
    clusterName: teak
    maxUnhealthy: 40%
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: teak-md-0
    unhealthyConditions:
    - status: Unknown
      timeout: 5m0s
      type: Ready
  status:
    conditions:
    - lastTransitionTime: '2024-10-24T20:51:00Z'
      message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 40%)'
      reason: TooManyUnhealthy
      severity: Warning
      status: 'False'
      type: RemediationAllowed
    currentHealthy: 1
    expectedMachines: 3
    observedGeneration: 1
    remediationsAllowed: 0
    targets:
    - teak-md-0-5b8l9-7l454
    - teak-md-0-5b8l9-ch777
    - teak-md-0-5b8l9-tq5xm
kind: List
metadata:
  resourceVersion: ''
