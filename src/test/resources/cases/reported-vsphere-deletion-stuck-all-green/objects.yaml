apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-12T19:27:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-10-14T16:07:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: pine
      topology.cluster.x-k8s.io/owned: ''
    name: pine
    namespace: team-d
    uid: 92e7e3f4-a274-4beb-b9cb-dd5d362e3c37
  spec:
    controlPlaneEndpoint:
      host: api.pine.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: pine-cp
      namespace: team-d
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: pine
      namespace: team-d
    topology:
      class: standard
      controlPlane:
        replicas: 1
      version: v1.30.5
      workers:
        machineDeployments:
        - class: worker
          name: md-0
          replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-12T19:28:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-12T19:27:00Z'
      status: 'True'
      type: TopologyReconciled
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    creationTimestamp: '2024-10-12T19:27:00Z'
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      topology.cluster.x-k8s.io/owned: ''
    name: pine
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: pine
      uid: 92e7e3f4-a274-4beb-b9cb-dd5d362e3c37
    uid: 7d03a97b-89c1-4cd3-b053-22c6de0517a9
  spec:
    controlPlaneEndpoint:
      host: api.pine.example.com
      port: 6443
    server: vcenter.example.com
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:28:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:28:00Z'
      status: 'True'
      type: ClusterModulesAvailable
    - lastTransitionTime: '2024-10-12T19:28:00Z'
      status: 'True'
      type: VCenterAvailable
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-10-12T19:27:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      topology.cluster.x-k8s.io/owned: ''
    name: pine-cp
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: pine
      uid: 92e7e3f4-a274-4beb-b9cb-dd5d362e3c37
    uid: 59349523-a857-4efc-a261-12e0cdfe7303
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: VSphereMachineTemplate
        name: pine-cp
        namespace: team-d
    replicas: 1
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-12T19:28:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-10-12T19:31:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=pine,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.5
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-12T19:28:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: pine-cp
    name: pine-cp-6plw6
    namespace: team-d
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: pine-cp
      uid: 59349523-a857-4efc-a261-12e0cdfe7303
    uid: 282c9b7c-ec62-47a2-a12c-1b0a903eef3e
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: pine-cp-6plw6
        namespace: team-d
      dataSecretName: pine-cp-6plw6
    clusterName: pine
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: pine-cp-6plw6
      namespace: team-d
    providerID: vsphere://3fafe3f8-a2cd-46f6-94f3-1c0524174f76
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-10-12T19:28:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-10-12T19:30:30Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: pine-cp-6plw6
      uid: bb410462-427f-4382-807b-d6a2bc7c8685
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-12T19:27:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/deployment-name: pine-md-0
      cluster.x-k8s.io/set-name: pine-md-0-xqxmx
      machine-template-hash: 2915060949-xqxmx
    name: pine-md-0-xqxmx-lgm6l
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: pine-md-0-xqxmx
      uid: 33aa3007-6490-4105-b91a-9c939703fba5
    uid: 77e1efd1-7778-40a0-838d-05788d34bb70
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: pine-md-0-xqxmx-lgm6l
        namespace: team-d
      dataSecretName: pine-md-0-xqxmx-lgm6l
    clusterName: pine
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: pine-md-0-xqxmx-lgm6l
      namespace: team-d
    providerID: vsphere://3917f636-89c1-4ddb-8093-1f1840c00a42
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:27:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-12T19:33:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: pine-md-0-xqxmx-lgm6l
      uid: 6245157b-0fb4-4226-9308-4fac44e305b0
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-12T19:28:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: pine-cp
    name: pine-cp-6plw6
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: pine-cp-6plw6
      uid: 282c9b7c-ec62-47a2-a12c-1b0a903eef3e
    uid: b4b06ca2-9991-4a76-bec4-d3d2daca660b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:28:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:28:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-12T19:28:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: pine-cp-6plw6
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-12T19:27:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/deployment-name: pine-md-0
      cluster.x-k8s.io/set-name: pine-md-0-xqxmx
      machine-template-hash: 2915060949-xqxmx
    name: pine-md-0-xqxmx-lgm6l
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: pine-md-0-xqxmx-lgm6l
      uid: 77e1efd1-7778-40a0-838d-05788d34bb70
    uid: e21c39aa-6799-4cd8-ac3f-c04dfa023b57
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:27:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:27:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-12T19:27:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: pine-md-0-xqxmx-lgm6l
    observedGeneration: 1
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: pine-cp
    creationTimestamp: '2024-10-12T19:28:30Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: pine-cp
    name: pine-cp-6plw6
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: pine-cp-6plw6
      uid: 282c9b7c-ec62-47a2-a12c-1b0a903eef3e
    uid: 0b5fef9b-cbc3-4951-80f1-4c4a762808e1
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://3fafe3f8-a2cd-46f6-94f3-1c0524174f76
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: VSphereMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: pine-md-0
    creationTimestamp: '2024-10-12T19:27:01Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/deployment-name: pine-md-0
      cluster.x-k8s.io/set-name: pine-md-0-xqxmx
      machine-template-hash: 2915060949-xqxmx
    name: pine-md-0-xqxmx-lgm6l
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: pine-md-0-xqxmx-lgm6l
      uid: 77e1efd1-7778-40a0-838d-05788d34bb70
    uid: e274c1f1-295c-4ac8-a346-84a98f98300f
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    providerID: vsphere://3917f636-89c1-4ddb-8093-1f1840c00a42
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-10-12T19:28:30Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/control-plane: ''
    name: pine-cp-6plw6
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: pine-cp-6plw6
      uid: 0b5fef9b-cbc3-4951-80f1-4c4a762808e1
    uid: 33770daa-0bfd-4b5b-872c-872293f8d6c1
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:28:30Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-10-12T19:29:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    creationTimestamp: '2024-10-12T19:27:01Z'
    finalizers:
    - vspherevm.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
    name: pine-md-0-xqxmx-lgm6l
    namespace: team-d
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: pine-md-0-xqxmx-lgm6l
      uid: e274c1f1-295c-4ac8-a346-84a98f98300f
    uid: 76587b06-cd1a-49ff-b7c0-b08fa5443986
  spec:
    network:
      devices:
      - dhcp4: true
        networkName: k8s-nodes
    template: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:27:01Z'
      status: 'True'
      type: VCenterAvailable
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-12T19:27:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      topology.cluster.x-k8s.io/deployment-name: md-0
      topology.cluster.x-k8s.io/owned: ''
    name: pine-md-0
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pine
      uid: 92e7e3f4-a274-4beb-b9cb-dd5d362e3c37
    uid: a50e6b98-924b-4a67-b7f9-1e3d9553922f
  spec:
    clusterName: pine
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: pine
        cluster.x-k8s.io/deployment-name: pine-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: pine
          cluster.x-k8s.io/deployment-name: pine-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: pine-md-0
            namespace: team-d
        clusterName: pine
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: VSphereMachineTemplate
          name: pine-md-0
          namespace: team-d
        version: v1.30.5
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-12T19:33:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:33:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-12T19:33:00Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=pine,cluster.x-k8s.io/deployment-name=pine-md-0
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-12T19:27:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pine
      cluster.x-k8s.io/deployment-name: pine-md-0
      machine-template-hash: 2915060949-xqxmx
    name: pine-md-0-xqxmx
    namespace: team-d
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: pine-md-0
      uid: a50e6b98-924b-4a67-b7f9-1e3d9553922f
    uid: 33aa3007-6490-4105-b91a-9c939703fba5
  spec:
    clusterName: pine
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: pine
        cluster.x-k8s.io/deployment-name: pine-md-0
        machine-template-hash: 2915060949-xqxmx
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: pine
          cluster.x-k8s.io/deployment-name: pine-md-0
          machine-template-hash: 2915060949-xqxmx
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: pine-md-0
            namespace: team-d
        clusterName: pine
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: VSphereMachineTemplate
          name: pine-md-0
          namespace: team-d
        version: v1.30.5
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-12T19:33:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-12T19:27:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-12T19:32:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-12T19:33:00Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=pine,cluster.x-k8s.io/deployment-name=pine-md-0,machine-template-hash=2915060949-xqxmx
kind: List
metadata:
  resourceVersion: ''
