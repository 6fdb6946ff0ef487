apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-20T20:57:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: maple
    namespace: team-c
    uid: 7c63da3c-98d0-4188-8f67-40e1ebaa6a4e
  spec:
    controlPlaneEndpoint:
      host: api.maple.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: maple-cp
      namespace: team-c
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: maple
      namespace: team-c
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    creationTimestamp: '2024-10-20T20:57:00Z'
    finalizers:
    - azurecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
    name: maple
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: maple
      uid: 7c63da3c-98d0-4188-8f67-40e1ebaa6a4e
    uid: 7f85e4cd-6a98-49e1-bcb8-5fb3780f2ac1
  spec:
    controlPlaneEndpoint:
      host: api.maple.example.com
      port: 6443
    location: westeurope
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: LoadBalancersReady
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: NetworkInfrastructureReady
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: ResourceGroupReady
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: VNetReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-10-20T20:57:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
    name: maple-cp
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: maple
      uid: 7c63da3c-98d0-4188-8f67-40e1ebaa6a4e
    uid: 2f8cd6a4-f455-4c91-8581-e416aa0327bc
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: AzureMachineTemplate
        name: maple-cp
        namespace: team-c
    replicas: 1
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-20T20:58:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-10-20T21:01:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=maple,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.5
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-20T20:58:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: maple-cp
    name: maple-cp-g597v
    namespace: team-c
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: maple-cp
      uid: 2f8cd6a4-f455-4c91-8581-e416aa0327bc
    uid: 91ada439-8576-4626-be81-a454c304fc34
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: maple-cp-g597v
        namespace: team-c
      dataSecretName: maple-cp-g597v
    clusterName: maple
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: maple-cp-g597v
      namespace: team-c
    providerID: azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/maple/providers/Microsoft.Compute/virtualMachines/maple-cp-g597v
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2024-10-20T20:58:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-10-20T21:00:30Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: maple-cp-g597v
      uid: f3f0ba7f-691b-4073-acaf-7f41c5a93e05
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-20T20:57:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      cluster.x-k8s.io/set-name: maple-md-0-58j96
      machine-template-hash: 217187877-58j96
    name: maple-md-0-58j96-27pfw
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: maple-md-0-58j96
      uid: d47f217a-2df9-47db-a73f-ef9187d6a1a0
    uid: 3afd1f5f-13f1-4dfd-ae0e-400b0e33e895
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: maple-md-0-58j96-27pfw
        namespace: team-c
      dataSecretName: maple-md-0-58j96-27pfw
    clusterName: maple
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: maple-md-0-58j96-27pfw
      namespace: team-c
    providerID: azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/maple/providers/Microsoft.Compute/virtualMachines/maple-md-0-58j96-27pfw
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T20:57:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-20T21:03:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: maple-md-0-58j96-27pfw
      uid: eaf8f72b-9f93-4eae-84f6-d85e19a6ca45
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-20T20:58:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: maple-cp
    name: maple-cp-g597v
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-cp-g597v
      uid: 91ada439-8576-4626-be81-a454c304fc34
    uid: edefcead-2a17-4df2-936c-f6d648e85d63
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T20:58:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T20:58:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-20T20:58:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: maple-cp-g597v
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-20T20:57:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      cluster.x-k8s.io/set-name: maple-md-0-58j96
      machine-template-hash: 217187877-58j96
    name: maple-md-0-58j96-27pfw
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-md-0-58j96-27pfw
      uid: 3afd1f5f-13f1-4dfd-ae0e-400b0e33e895
    uid: fc0be032-7070-450f-9d1b-f2f18490dd03
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T20:57:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T20:57:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-20T20:57:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: maple-md-0-58j96-27pfw
    observedGeneration: 1
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AzureMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: maple-cp
    creationTimestamp: '2024-10-20T20:58:30Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: maple-cp
    name: maple-cp-g597v
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-cp-g597v
      uid: 91ada439-8576-4626-be81-a454c304fc34
    uid: 0decbe2f-2721-4991-9b3a-55e0e6d254d3
  spec:
    osDisk:
      osType: Linux
    providerID: azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/maple/providers/Microsoft.Compute/virtualMachines/maple-cp-g597v
    vmSize: Standard_D2s_v3
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: BootstrapSucceeded
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: DisksReady
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: NetworkInterfacesReady
    - lastTransitionTime: '2024-10-20T20:59:30Z'
      status: 'True'
      type: VMRunning
    failureMessage: VM with provider id "azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/maple/providers/Microsoft.Compute/virtualMachines/maple-cp-g597v" has been deleted
    failureReason: UpdateError
    ready: false
    vmState: Deleted
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AzureMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: maple-md-0
    creationTimestamp: '2024-10-20T20:57:01Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      cluster.x-k8s.io/set-name: maple-md-0-58j96
      machine-template-hash: 217187877-58j96
    name: maple-md-0-58j96-27pfw
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: maple-md-0-58j96-27pfw
      uid: 3afd1f5f-13f1-4dfd-ae0e-400b0e33e895
    uid: 5f8164ea-445b-43ed-9175-9323b917b70a
  spec:
    osDisk:
      osType: Linux
    providerID: azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/maple/providers/Microsoft.Compute/virtualMachines/maple-md-0-58j96-27pfw
    vmSize: Standard_D2s_v3
  status:
    conditions:
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: BootstrapSucceeded
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: DisksReady
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: NetworkInterfacesReady
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: VMRunning
    failureMessage: VM with provider id "azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/maple/providers/Microsoft.Compute/virtualMachines/maple-md-0-58j96-27pfw" has been deleted
    failureReason: UpdateError
    ready: false
    vmState: Deleted
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-20T20:57:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
    name: maple-md-0
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: maple
      uid: 7c63da3c-98d0-4188-8f67-40e1ebaa6a4e
    uid: b8cdbe45-bdb9-47d6-ab44-730f12c28c09
  spec:
    clusterName: maple
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: maple
        cluster.x-k8s.io/deployment-name: maple-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: maple
          cluster.x-k8s.io/deployment-name: maple-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: maple-md-0
            namespace: team-c
        clusterName: maple
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AzureMachineTemplate
          name: maple-md-0
          namespace: team-c
        version: v1.30.5
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-20T21:03:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T21:03:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-20T21:03:00Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=maple,cluster.x-k8s.io/deployment-name=maple-md-0
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-20T20:57:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: maple
      cluster.x-k8s.io/deployment-name: maple-md-0
      machine-template-hash: 217187877-58j96
    name: maple-md-0-58j96
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: maple-md-0
      uid: b8cdbe45-bdb9-47d6-ab44-730f12c28c09
    uid: d47f217a-2df9-47db-a73f-ef9187d6a1a0
  spec:
    clusterName: maple
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: maple
        cluster.x-k8s.io/deployment-name: maple-md-0
        machine-template-hash: 217187877-58j96
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: maple
          cluster.x-k8s.io/deployment-name: maple-md-0
          machine-template-hash: 217187877-58j96
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: maple-md-0
            namespace: team-c
        clusterName: maple
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AzureMachineTemplate
          name: maple-md-0
          namespace: team-c
        version: v1.30.5
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-20T21:03:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-20T20:57:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-20T21:02:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-20T21:03:00Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=maple,cluster.x-k8s.io/deployment-name=maple-md-0,machine-template-hash=217187877-58j96
kind: List
metadata:
  resourceVersion: ''
