apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-03T14:34:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: cedar
    namespace: team-a
    uid: 5a8edb91-6753-42df-a6db-5d976e3c46d3
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: cedar-cp
      namespace: team-a
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: cedar
      namespace: team-a
  status:
    conditions:
    - lastTransitionTime: '2024-11-03T14:34:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:34:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-03T14:34:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-03T14:36:48Z'
      message: 6 of 8 completed
      reason: BastionCreationStarted
      severity: Info
      status: 'False'
      type: InfrastructureReady
    observedGeneration: 2
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2024-11-03T14:34:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
    name: cedar
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: cedar
      uid: 5a8edb91-6753-42df-a6db-5d976e3c46d3
    uid: 27594c74-88e7-406d-a913-85c8ed06e3c6
  spec:
    bastion:
      enabled: true
    region: eu-west-1
  status:
    conditions:
    - lastTransitionTime: '2024-11-03T14:36:48Z'
      message: 6 of 8 completed
      reason: BastionCreationStarted
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:36:48Z'
      reason: BastionCreationStarted
      severity: Info
      status: 'False'
      type: BastionHostReady
    - lastTransitionTime: '2024-11-03T14:35:30Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2024-11-03T14:35:30Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2024-11-03T14:35:30Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2024-11-03T14:35:30Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2024-11-03T14:35:30Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-11-03T14:35:30Z'
      status: 'True'
      type: VpcReady
    ready: false
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-11-03T14:34:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
    name: cedar-cp
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: cedar
      uid: 5a8edb91-6753-42df-a6db-5d976e3c46d3
    uid: 6998a310-cc20-4cb3-bf50-48d4a405fb89
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: cedar-cp
        namespace: team-a
    replicas: 1
    version: v1.30.5
  status:
    initialized: false
    observedGeneration: 1
    ready: false
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=cedar,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-03T14:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
    name: cedar-md-0
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: cedar
      uid: 5a8edb91-6753-42df-a6db-5d976e3c46d3
    uid: 9fa71f0f-d121-4d0a-a441-eb2f50e58253
  spec:
    clusterName: cedar
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: cedar
        cluster.x-k8s.io/deployment-name: cedar-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: cedar
          cluster.x-k8s.io/deployment-name: cedar-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: cedar-md-0
            namespace: team-a
        clusterName: cedar
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: cedar-md-0
          namespace: team-a
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-03T14:34:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:34:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=cedar,cluster.x-k8s.io/deployment-name=cedar-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-03T14:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      machine-template-hash: 1784274801-mmqhw
    name: cedar-md-0-mmqhw
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: cedar-md-0
      uid: 9fa71f0f-d121-4d0a-a441-eb2f50e58253
    uid: 874f17db-9424-4d66-9000-33a0084e5ced
  spec:
    clusterName: cedar
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: cedar
        cluster.x-k8s.io/deployment-name: cedar-md-0
        machine-template-hash: 1784274801-mmqhw
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: cedar
          cluster.x-k8s.io/deployment-name: cedar-md-0
          machine-template-hash: 1784274801-mmqhw
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: cedar-md-0
            namespace: team-a
        clusterName: cedar
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: cedar-md-0
          namespace: team-a
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:34:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure @ Machine/cedar-md-0-mmqhw-wv4hw
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=cedar,cluster.x-k8s.io/deployment-name=cedar-md-0,machine-template-hash=1784274801-mmqhw
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-03T14:34:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      cluster.x-k8s.io/set-name: cedar-md-0-mmqhw
      machine-template-hash: 1784274801-mmqhw
    name: cedar-md-0-mmqhw-wv4hw
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: cedar-md-0-mmqhw
      uid: 874f17db-9424-4d66-9000-33a0084e5ced
    uid: 2efada89-d194-4253-9fae-2b2fd1401aa1
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: cedar-md-0-mmqhw-wv4hw
        namespace: team-a
    clusterName: cedar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: cedar-md-0-mmqhw-wv4hw
      namespace: team-a
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:34:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-03T14:34:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      cluster.x-k8s.io/set-name: cedar-md-0-mmqhw
      machine-template-hash: 1784274801-mmqhw
    name: cedar-md-0-mmqhw-wv4hw
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: cedar-md-0-mmqhw-wv4hw
      uid: 2efada89-d194-4253-9fae-2b2fd1401aa1
    uid: beacf13d-dbf9-486c-bf0b-d062bf95f752
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-03T14:34:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:34:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: cedar-md-0
    creationTimestamp: '2024-11-03T14:34:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      cluster.x-k8s.io/set-name: cedar-md-0-mmqhw
      machine-template-hash: 1784274801-mmqhw
    name: cedar-md-0-mmqhw-wv4hw
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: cedar-md-0-mmqhw-wv4hw
      uid: 2efada89-d194-4253-9fae-2b2fd1401aa1
    uid: 08b4d4f3-f632-4509-adc9-ed2ecacc2ec2
  spec:
    instanceType: t3.large
  status:
    conditions:
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-03T14:34:01Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
kind: List
metadata:
  resourceVersion: ''
