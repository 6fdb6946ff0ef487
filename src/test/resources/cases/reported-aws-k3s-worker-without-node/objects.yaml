apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-09T05:47:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: garnet
    namespace: team-b
    uid: 31e05651-457a-40a1-8cd9-b94a9ae69eca
  spec:
    controlPlaneEndpoint:
      host: api.garnet.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KThreesControlPlane
      name: garnet-cp
      namespace: team-b
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: garnet
      namespace: team-b
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2024-11-09T05:47:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
    name: garnet
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: garnet
      uid: 31e05651-457a-40a1-8cd9-b94a9ae69eca
    uid: aaf41577-ea49-46a3-a825-1d5155a9d581
  spec:
    controlPlaneEndpoint:
      host: api.garnet.example.com
      port: 6443
    region: eu-west-1
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: VpcReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KThreesControlPlane
  metadata:
    creationTimestamp: '2024-11-09T05:47:00Z'
    finalizers:
    - kthrees.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
    name: garnet-cp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: garnet
      uid: 31e05651-457a-40a1-8cd9-b94a9ae69eca
    uid: f74a5aa6-a7a9-4621-a412-2eba0e62ef07
  spec:
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: garnet-cp
        namespace: team-b
    replicas: 1
    version: v1.30.5+k3s1
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-09T05:48:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-11-09T05:51:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-09T05:50:30Z'
      status: 'True'
      type: Resized
    initialized: true
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=garnet,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.5+k3s1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-09T05:48:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: garnet-cp
    name: garnet-cp-w7whl
    namespace: team-b
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KThreesControlPlane
      name: garnet-cp
      uid: f74a5aa6-a7a9-4621-a412-2eba0e62ef07
    uid: 63102a27-d294-4f87-8c8f-468bb7ded933
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
        kind: KThreesConfig
        name: garnet-cp-w7whl
        namespace: team-b
      dataSecretName: garnet-cp-w7whl
    clusterName: garnet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: garnet-cp-w7whl
      namespace: team-b
    providerID: aws:///eu-west-1a/i-028b8b3921be1bbcf
    version: v1.30.5+k3s1
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:50:30Z'
      status: 'True'
      type: AgentHealthy
    - lastTransitionTime: '2024-11-09T05:48:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-09T05:50:30Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-09T05:50:30Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: garnet-cp-w7whl
      uid: d48d8dcc-596d-4e6d-9680-ddcd471f62ed
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-09T05:47:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/deployment-name: garnet-md-0
      cluster.x-k8s.io/set-name: garnet-md-0-rzrjv
      machine-template-hash: 2345272105-rzrjv
    name: garnet-md-0-rzrjv-bxvcq
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: garnet-md-0-rzrjv
      uid: ce1c0310-3f0f-41fd-bcc2-6d27552707c1
    uid: ce7fef15-3ce8-4133-a667-b9783ecfbed4
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
        kind: KThreesConfig
        name: garnet-md-0-rzrjv-bxvcq
        namespace: team-b
      dataSecretName: garnet-md-0-rzrjv-bxvcq
    clusterName: garnet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: garnet-md-0-rzrjv-bxvcq
      namespace: team-b
    providerID: aws:///eu-west-1a/i-0381b47339affbbf4
    version: v1.30.5+k3s1
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:47:07Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 3
    phase: Provisioned
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KThreesConfig
  metadata:
    creationTimestamp: '2024-11-09T05:48:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: garnet-cp
    name: garnet-cp-w7whl
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: garnet-cp-w7whl
      uid: 63102a27-d294-4f87-8c8f-468bb7ded933
    uid: 437dc5a7-16f5-4edb-8c7c-a0e8b74231bf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:48:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:48:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-09T05:48:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: garnet-cp-w7whl
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KThreesConfig
  metadata:
    creationTimestamp: '2024-11-09T05:47:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/deployment-name: garnet-md-0
      cluster.x-k8s.io/set-name: garnet-md-0-rzrjv
      machine-template-hash: 2345272105-rzrjv
    name: garnet-md-0-rzrjv-bxvcq
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: garnet-md-0-rzrjv-bxvcq
      uid: ce7fef15-3ce8-4133-a667-b9783ecfbed4
    uid: 485781ed-b378-4239-a322-4dd08d3bfc41
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:47:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:47:07Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-09T05:47:07Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: garnet-md-0-rzrjv-bxvcq
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: garnet-cp
    creationTimestamp: '2024-11-09T05:48:30Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: garnet-cp
    name: garnet-cp-w7whl
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: garnet-cp-w7whl
      uid: 63102a27-d294-4f87-8c8f-468bb7ded933
    uid: 61a9ba4e-0306-4cb9-b31a-b41abf7f4808
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-028b8b3921be1bbcf
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: ELBAttached
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2024-11-09T05:49:30Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: garnet-md-0
    creationTimestamp: '2024-11-09T05:47:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/deployment-name: garnet-md-0
      cluster.x-k8s.io/set-name: garnet-md-0-rzrjv
      machine-template-hash: 2345272105-rzrjv
    name: garnet-md-0-rzrjv-bxvcq
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: garnet-md-0-rzrjv-bxvcq
      uid: ce7fef15-3ce8-4133-a667-b9783ecfbed4
    uid: 752f79b2-3a70-4cf0-bace-0b75e6bef54b
  spec:
    instanceType: t3.large
    providerID: aws:///eu-west-1a/i-0381b47339affbbf4
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-09T05:47:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
    name: garnet-md-0
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: garnet
      uid: 31e05651-457a-40a1-8cd9-b94a9ae69eca
    uid: 947f6140-b1cc-42c5-b1ed-419ca442ce80
  spec:
    clusterName: garnet
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: garnet
        cluster.x-k8s.io/deployment-name: garnet-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: garnet
          cluster.x-k8s.io/deployment-name: garnet-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: KThreesConfigTemplate
            name: garnet-md-0
            namespace: team-b
        clusterName: garnet
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: garnet-md-0
          namespace: team-b
        version: v1.30.5+k3s1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-09T05:47:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:47:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-09T05:47:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=garnet,cluster.x-k8s.io/deployment-name=garnet-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-09T05:47:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garnet
      cluster.x-k8s.io/deployment-name: garnet-md-0
      machine-template-hash: 2345272105-rzrjv
    name: garnet-md-0-rzrjv
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: garnet-md-0
      uid: 947f6140-b1cc-42c5-b1ed-419ca442ce80
    uid: ce1c0310-3f0f-41fd-bcc2-6d27552707c1
  spec:
    clusterName: garnet
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: garnet
        cluster.x-k8s.io/deployment-name: garnet-md-0
        machine-template-hash: 2345272105-rzrjv
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: garnet
          cluster.x-k8s.io/deployment-name: garnet-md-0
          machine-template-hash: 2345272105-rzrjv
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: KThreesConfigTemplate
            name: garnet-md-0
            namespace: team-b
        clusterName: garnet
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: garnet-md-0
          namespace: team-b
        version: v1.30.5+k3s1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-09T05:47:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-09T05:47:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-09T05:52:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-09T05:47:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=garnet,cluster.x-k8s.io/deployment-name=garnet-md-0,machine-template-hash=2345272105-rzrjv
kind: List
metadata:
  resourceVersion: ''
