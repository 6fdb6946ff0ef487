apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-26T13:00:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: birch
    namespace: team-a
    uid: e5cafed0-2f7b-4e30-a343-1fbb0a35884e
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: birch-cp
      namespace: team-a
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: birch
      namespace: team-a
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: 0 of 7 completed
      reason: VpcReconciliationFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: 0 of 7 completed
      reason: VpcReconciliationFailed
      severity: Warning
      status: 'False'
      type: InfrastructureReady
    observedGeneration: 2
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2024-11-26T13:00:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: birch
      uid: e5cafed0-2f7b-4e30-a343-1fbb0a35884e
    uid: d70d56fe-f8e6-4a40-a7bb-738e5aefcd25
  spec:
    region: eu-west-1
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: 0 of 7 completed
      reason: VpcReconciliationFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: "failed to create new managed VPC: failed to create vpc: AuthFailure: AWS was not able to validate the provided access credentials\n\tstatus code: 401, request id: ed74d4c8-67cb-4d2d-b38c-83e7dede710d"
      reason: VpcReconciliationFailed
      severity: Warning
      status: 'False'
      type: VpcReady
    ready: false
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-11-26T13:00:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch-cp
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: birch
      uid: e5cafed0-2f7b-4e30-a343-1fbb0a35884e
    uid: 2e860994-a2a2-4385-8272-3e3487254f92
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: birch-cp
        namespace: team-a
    replicas: 3
    version: v1.30.5
  status:
    initialized: false
    observedGeneration: 1
    ready: false
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=birch,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-26T13:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch-md-0
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: birch
      uid: e5cafed0-2f7b-4e30-a343-1fbb0a35884e
    uid: 43f84ba4-4a6c-463d-9359-dd5b4c6fc5d0
  spec:
    clusterName: birch
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: birch
        cluster.x-k8s.io/deployment-name: birch-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: birch
          cluster.x-k8s.io/deployment-name: birch-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: birch-md-0
            namespace: team-a
        clusterName: birch
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: birch-md-0
          namespace: team-a
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=birch,cluster.x-k8s.io/deployment-name=birch-md-0
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-26T13:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: birch-md-0
      uid: 43f84ba4-4a6c-463d-9359-dd5b4c6fc5d0
    uid: de29cf9b-a45d-4ea6-aadd-916d6810059a
  spec:
    clusterName: birch
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: birch
        cluster.x-k8s.io/deployment-name: birch-md-0
        machine-template-hash: 3060712618-dfx57
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: birch
          cluster.x-k8s.io/deployment-name: birch-md-0
          machine-template-hash: 3060712618-dfx57
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: birch-md-0
            namespace: team-a
        clusterName: birch
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: birch-md-0
          namespace: team-a
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure @ Machine/birch-md-0-dfx57-l7f6x
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=birch,cluster.x-k8s.io/deployment-name=birch-md-0,machine-template-hash=3060712618-dfx57
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-26T13:00:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-dfx57
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57-7sccz
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: birch-md-0-dfx57
      uid: de29cf9b-a45d-4ea6-aadd-916d6810059a
    uid: c2cac28e-febd-46a6-bec1-405f5f31af01
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: birch-md-0-dfx57-7sccz
        namespace: team-a
    clusterName: birch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: birch-md-0-dfx57-7sccz
      namespace: team-a
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-26T13:00:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-dfx57
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57-l7f6x
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: birch-md-0-dfx57
      uid: de29cf9b-a45d-4ea6-aadd-916d6810059a
    uid: abb34ad2-14d6-45ef-acc3-56d54f7b7c6b
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: birch-md-0-dfx57-l7f6x
        namespace: team-a
    clusterName: birch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: birch-md-0-dfx57-l7f6x
      namespace: team-a
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-26T13:00:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-dfx57
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57-7sccz
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-0-dfx57-7sccz
      uid: c2cac28e-febd-46a6-bec1-405f5f31af01
    uid: 8d587980-170f-4190-be4c-baa67ac44c05
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-26T13:00:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-dfx57
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57-l7f6x
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-0-dfx57-l7f6x
      uid: abb34ad2-14d6-45ef-acc3-56d54f7b7c6b
    uid: 3852724d-ef40-483f-af45-b5607d8c8716
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:07Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:07Z'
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
      cluster.x-k8s.io/cloned-from-name: birch-md-0
    creationTimestamp: '2024-11-26T13:00:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-dfx57
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57-7sccz
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-0-dfx57-7sccz
      uid: c2cac28e-febd-46a6-bec1-405f5f31af01
    uid: 176ae6c8-037a-44a0-970f-6ee23ca2a2aa
  spec:
    instanceType: t3.large
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: birch-md-0
    creationTimestamp: '2024-11-26T13:00:01Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-dfx57
      machine-template-hash: 3060712618-dfx57
    name: birch-md-0-dfx57-l7f6x
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-0-dfx57-l7f6x
      uid: abb34ad2-14d6-45ef-acc3-56d54f7b7c6b
    uid: d4e7b089-885e-4543-b8ee-2e4a7b06bb86
  spec:
    instanceType: t3.large
  status:
    conditions:
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      message: 0 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-26T13:00:01Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
kind: List
metadata:
  resourceVersion: ''
