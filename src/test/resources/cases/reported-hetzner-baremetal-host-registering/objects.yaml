apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-11T17:02:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: kestrel
    namespace: edge
    uid: 1cd6079f-0677-450d-8275-d08557e96aff
  spec:
    controlPlaneEndpoint:
      host: api.kestrel.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      kind: KamajiControlPlane
      name: kestrel-cp
      namespace: edge
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerCluster
      name: kestrel
      namespace: edge
  status:
    conditions:
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerCluster
  metadata:
    creationTimestamp: '2024-10-11T17:02:00Z'
    finalizers:
    - hetznercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kestrel
      uid: 1cd6079f-0677-450d-8275-d08557e96aff
    uid: e21c593a-4929-4578-897f-c9573d0ec9e4
  spec:
    controlPlaneEndpoint:
      host: api.kestrel.example.com
      port: 6443
    controlPlaneRegions:
    - nbg1
  status:
    conditions:
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: ControlPlaneEndpointSet
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: HCloudTokenAvailable
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: PlacementGroupsSynced
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: TargetClusterReady
    - lastTransitionTime: '2024-10-11T17:03:00Z'
      status: 'True'
      type: TargetClusterSecretReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
  kind: KamajiControlPlane
  metadata:
    creationTimestamp: '2024-10-11T17:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-cp
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kestrel
      uid: 1cd6079f-0677-450d-8275-d08557e96aff
    uid: 84f3e675-2c14-4331-aea5-4733c802a8cc
  spec:
    dataStoreName: default
    replicas: 2
    version: 1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: TenantControlPlaneCreated
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: TenantControlPlaneAddressReady
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: InfrastructureClusterPatched
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KamajiControlPlaneIsInitialized
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KubeadmResourcesCreated
    - lastTransitionTime: '2024-10-11T17:06:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KamajiControlPlaneIsReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
    readyReplicas: 2
    replicas: 2
    selector: kamaji.clastix.io/name=kestrel-cp
    unavailableReplicas: 0
    updatedReplicas: 2
    version: v1.30.5
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-11T17:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-md-0
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kestrel
      uid: 1cd6079f-0677-450d-8275-d08557e96aff
    uid: af571260-9e86-4f58-8545-e0777b4264ca
  spec:
    clusterName: kestrel
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kestrel
        cluster.x-k8s.io/deployment-name: kestrel-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kestrel
          cluster.x-k8s.io/deployment-name: kestrel-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: kestrel-md-0
            namespace: edge
        clusterName: kestrel
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: HetznerBareMetalMachineTemplate
          name: kestrel-md-0
          namespace: edge
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-10-11T17:02:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:02:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-10-11T17:02:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=kestrel,cluster.x-k8s.io/deployment-name=kestrel-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-11T17:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
      machine-template-hash: 2526124956-k7lx7
    name: kestrel-md-0-k7lx7
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: kestrel-md-0
      uid: af571260-9e86-4f58-8545-e0777b4264ca
    uid: 3942c014-5b64-4be2-bc9a-b0ca38b62cc3
  spec:
    clusterName: kestrel
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kestrel
        cluster.x-k8s.io/deployment-name: kestrel-md-0
        machine-template-hash: 2526124956-k7lx7
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kestrel
          cluster.x-k8s.io/deployment-name: kestrel-md-0
          machine-template-hash: 2526124956-k7lx7
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: kestrel-md-0
            namespace: edge
        clusterName: kestrel
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: HetznerBareMetalMachineTemplate
          name: kestrel-md-0
          namespace: edge
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-10-11T17:02:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:02:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-11T17:08:00Z'
      message: 1 of 2 completed
      reason: StillProvisioning @ Machine/kestrel-md-0-k7lx7-vv8cv
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-10-11T17:02:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=kestrel,cluster.x-k8s.io/deployment-name=kestrel-md-0,machine-template-hash=2526124956-k7lx7
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-11T17:02:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
      cluster.x-k8s.io/set-name: kestrel-md-0-k7lx7
      machine-template-hash: 2526124956-k7lx7
    name: kestrel-md-0-k7lx7-vv8cv
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kestrel-md-0-k7lx7
      uid: 3942c014-5b64-4be2-bc9a-b0ca38b62cc3
    uid: 29d598b9-46cf-474b-b7d1-e5e029deb091
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: kestrel-md-0-k7lx7-vv8cv
        namespace: edge
      dataSecretName: kestrel-md-0-k7lx7-vv8cv
    clusterName: kestrel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerBareMetalMachine
      name: kestrel-md-0-k7lx7-vv8cv
      namespace: edge
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-11T17:08:00Z'
      message: 1 of 2 completed
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:02:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-11T17:08:00Z'
      message: host is still provisioning - state "registering"
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-11T17:02:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 2
    phase: Provisioning
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-11T17:02:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
      cluster.x-k8s.io/set-name: kestrel-md-0-k7lx7
      machine-template-hash: 2526124956-k7lx7
    name: kestrel-md-0-k7lx7-vv8cv
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kestrel-md-0-k7lx7-vv8cv
      uid: 29d598b9-46cf-474b-b7d1-e5e029deb091
    uid: 7ddc6158-44e3-4401-9347-d6d86865f854
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-11T17:02:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:02:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-11T17:02:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: kestrel-md-0-k7lx7-vv8cv
    observedGeneration: 1
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerBareMetalMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: HetznerBareMetalMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kestrel-md-0
      infrastructure.cluster.x-k8s.io/HetznerBareMetalHost: edge/robot-1
    creationTimestamp: '2024-10-11T17:02:01Z'
    finalizers:
    - hetznerbaremetalmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
      cluster.x-k8s.io/set-name: kestrel-md-0-k7lx7
      machine-template-hash: 2526124956-k7lx7
    name: kestrel-md-0-k7lx7-vv8cv
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kestrel-md-0-k7lx7-vv8cv
      uid: 29d598b9-46cf-474b-b7d1-e5e029deb091
    uid: 201b72b8-152e-4b46-8868-fb0f012f79ef
  spec:
    installImage:
      image:
        name: node-image
        url: https://images.example.com/node.tar.gz
  status:
    conditions:
    - lastTransitionTime: '2024-10-11T17:08:00Z'
      message: host is still provisioning - state "registering"
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-11T17:07:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-11T17:07:00Z'
      status: 'True'
      type: HCloudTokenAvailable
    - lastTransitionTime: '2024-10-11T17:07:00Z'
      status: 'True'
      type: HostAssociateSucceeded
    - lastTransitionTime: '2024-10-11T17:08:00Z'
      message: host is still provisioning - state "registering"
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: HostReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerBareMetalHost
  metadata:
    creationTimestamp: '2024-10-09T18:42:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: robot-1
    namespace: edge
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: HetznerBareMetalMachine
      name: kestrel-md-0-k7lx7-vv8cv
      uid: 201b72b8-152e-4b46-8868-fb0f012f79ef
    uid: c61c394d-c8da-4fae-97fd-253f168ba606
  spec:
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerBareMetalMachine
      name: kestrel-md-0-k7lx7-vv8cv
      namespace: edge
    serverID: 1000001
    status:
      conditions:
      - lastTransitionTime: '2024-10-11T17:08:00Z'
        message: host is still provisioning - state "registering"
        reason: StillProvisioning
        severity: Info
        status: 'False'
        type: Ready
      - lastTransitionTime: '2024-10-11T17:07:00Z'
        status: 'True'
        type: CredentialsAvailable
      - lastTransitionTime: '2024-10-11T17:08:00Z'
        message: host is still provisioning - state "registering"
        reason: StillProvisioning
        severity: Info
        status: 'False'
        type: ProvisionSucceeded
      errorCount: 0
      errorMessage: ''
      hetznerClusterRef: kestrel
      ipv4: 203.0.113.10
      lastUpdated: '2024-10-11T18:41:00Z'
      provisioningState: registering
kind: List
metadata:
  resourceVersion: ''
