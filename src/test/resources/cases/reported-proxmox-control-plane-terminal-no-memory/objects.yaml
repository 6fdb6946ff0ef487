apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-19T11:48:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: gorse
    namespace: lab
    uid: 3ce2c861-6342-4fd6-9f32-ff41c4a99398
  spec:
    controlPlaneEndpoint:
      host: api.gorse.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: gorse-cp
      namespace: lab
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxCluster
      name: gorse
      namespace: lab
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:56Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-19T11:48:56Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-19T11:48:38Z'
      status: 'True'
      type: InfrastructureReady
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxCluster
  metadata:
    creationTimestamp: '2024-11-19T11:48:00Z'
    finalizers:
    - proxmoxcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
    name: gorse
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: gorse
      uid: 3ce2c861-6342-4fd6-9f32-ff41c4a99398
    uid: 81c94502-4b0c-4d1e-86fa-f263f053ec53
  spec:
    allowedNodes:
    - pve-a
    controlPlaneEndpoint:
      host: api.gorse.example.com
      port: 6443
    dnsServers:
    - 192.0.2.53
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:38Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:38Z'
      status: 'True'
      type: ClusterReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-11-19T11:48:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
    name: gorse-cp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: gorse
      uid: 3ce2c861-6342-4fd6-9f32-ff41c4a99398
    uid: 133db67f-e9c4-49d8-acf8-1623c18de3f7
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: ProxmoxMachineTemplate
        name: gorse-cp
        namespace: lab
    replicas: 1
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:56Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:38Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-19T11:48:38Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-19T11:49:12Z'
      message: 1 of 2 completed
      reason: CloningFailed @ Machine/gorse-cp-v5sl2
      severity: Warning
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-11-19T11:48:56Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    initialized: false
    observedGeneration: 1
    ready: false
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=gorse,cluster.x-k8s.io/control-plane
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-19T11:48:56Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: gorse-cp
    name: gorse-cp-v5sl2
    namespace: lab
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: gorse-cp
      uid: 133db67f-e9c4-49d8-acf8-1623c18de3f7
    uid: 6535fb84-3197-4d66-b2d2-5aff4e886120
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: gorse-cp-v5sl2
        namespace: lab
      dataSecretName: gorse-cp-v5sl2
    clusterName: gorse
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxMachine
      name: gorse-cp-v5sl2
      namespace: lab
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-19T11:49:12Z'
      message: 1 of 2 completed
      reason: CloningFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:49:02Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-19T11:49:12Z'
      message: 'cannot reserve 8589934592B of memory on node pve-a: 0B available memory left'
      reason: CloningFailed
      severity: Warning
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-19T11:48:56Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1alpha1, Kind=ProxmoxMachine with name "gorse-cp-v5sl2": cannot reserve 8589934592B of memory on node pve-a: 0B available memory left'
    failureReason: InsufficientResources
    observedGeneration: 2
    phase: Failed
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-19T11:48:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/deployment-name: gorse-md-0
      cluster.x-k8s.io/set-name: gorse-md-0-jm7sl
      machine-template-hash: 3544819220-jm7sl
    name: gorse-md-0-jm7sl-xmgmp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: gorse-md-0-jm7sl
      uid: ec55e3b2-d343-42fa-9675-4ef60f83719c
    uid: 19c5892f-6b86-4561-bd7e-e6623b3d7c66
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: gorse-md-0-jm7sl-xmgmp
        namespace: lab
    clusterName: gorse
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxMachine
      name: gorse-md-0-jm7sl-xmgmp
      namespace: lab
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      message: 0 of 2 completed
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-19T11:48:56Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: gorse-cp
    name: gorse-cp-v5sl2
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gorse-cp-v5sl2
      uid: 6535fb84-3197-4d66-b2d2-5aff4e886120
    uid: f93056b2-b1e0-40cf-938b-43c69da9a6b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:49:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:49:02Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-19T11:49:02Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: gorse-cp-v5sl2
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-19T11:48:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/deployment-name: gorse-md-0
      cluster.x-k8s.io/set-name: gorse-md-0-jm7sl
      machine-template-hash: 3544819220-jm7sl
    name: gorse-md-0-jm7sl-xmgmp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gorse-md-0-jm7sl-xmgmp
      uid: 19c5892f-6b86-4561-bd7e-e6623b3d7c66
    uid: eaee894e-8fed-4a0b-96b1-b9bf724dcbfd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: gorse-cp
    creationTimestamp: '2024-11-19T11:48:56Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: gorse-cp
    name: gorse-cp-v5sl2
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gorse-cp-v5sl2
      uid: 6535fb84-3197-4d66-b2d2-5aff4e886120
    uid: 147f0cac-8c8e-43fe-81b7-ea9489467e60
  spec:
    memoryMiB: 8192
    sourceNode: pve-a
    templateID: 9000
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:49:12Z'
      message: 'cannot reserve 8589934592B of memory on node pve-a: 0B available memory left'
      reason: CloningFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:49:12Z'
      message: 'cannot reserve 8589934592B of memory on node pve-a: 0B available memory left'
      reason: CloningFailed
      severity: Warning
      status: 'False'
      type: VMProvisioned
    failureMessage: 'cannot reserve 8589934592B of memory on node pve-a: 0B available memory left'
    failureReason: InsufficientResources
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: gorse-md-0
    creationTimestamp: '2024-11-19T11:48:01Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/deployment-name: gorse-md-0
      cluster.x-k8s.io/set-name: gorse-md-0-jm7sl
      machine-template-hash: 3544819220-jm7sl
    name: gorse-md-0-jm7sl-xmgmp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gorse-md-0-jm7sl-xmgmp
      uid: 19c5892f-6b86-4561-bd7e-e6623b3d7c66
    uid: ad657387-f4ad-492e-bbf8-a218306435c6
  spec:
    memoryMiB: 8192
    sourceNode: pve-a
    templateID: 9000
  status:
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-19T11:48:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
    name: gorse-md-0
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: gorse
      uid: 3ce2c861-6342-4fd6-9f32-ff41c4a99398
    uid: eb3bc215-4517-4a1d-8aad-0cd8a282bbc6
  spec:
    clusterName: gorse
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: gorse
        cluster.x-k8s.io/deployment-name: gorse-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: gorse
          cluster.x-k8s.io/deployment-name: gorse-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: gorse-md-0
            namespace: lab
        clusterName: gorse
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: ProxmoxMachineTemplate
          name: gorse-md-0
          namespace: lab
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=gorse,cluster.x-k8s.io/deployment-name=gorse-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-19T11:48:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gorse
      cluster.x-k8s.io/deployment-name: gorse-md-0
      machine-template-hash: 3544819220-jm7sl
    name: gorse-md-0-jm7sl
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: gorse-md-0
      uid: eb3bc215-4517-4a1d-8aad-0cd8a282bbc6
    uid: ec55e3b2-d343-42fa-9675-4ef60f83719c
  spec:
    clusterName: gorse
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: gorse
        cluster.x-k8s.io/deployment-name: gorse-md-0
        machine-template-hash: 3544819220-jm7sl
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: gorse
          cluster.x-k8s.io/deployment-name: gorse-md-0
          machine-template-hash: 3544819220-jm7sl
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: gorse-md-0
            namespace: lab
        clusterName: gorse
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: ProxmoxMachineTemplate
          name: gorse-md-0
          namespace: lab
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-19T11:48:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      message: 0 of 2 completed
      reason: WaitingForBootstrapData @ Machine/gorse-md-0-jm7sl-xmgmp
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-11-19T11:48:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=gorse,cluster.x-k8s.io/deployment-name=gorse-md-0,machine-template-hash=3544819220-jm7sl
kind: List
metadata:
  resourceVersion: ''
