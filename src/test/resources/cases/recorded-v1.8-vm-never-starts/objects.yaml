apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: birch
    namespace: slow-vm
    uid: 87d1cce1-4177-4874-8360-f4cb121551a6
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20001
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: birch-cp
      namespace: slow-vm
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: birch
      namespace: slow-vm
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:43Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:42Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch-md-0
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: birch
      uid: 87d1cce1-4177-4874-8360-f4cb121551a6
    uid: f9590c1e-9d55-4a5d-98fe-17e1c17c9d7b
  spec:
    clusterName: birch
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: birch
        pool: birch-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: birch
          pool: birch-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: birch-md-0
        clusterName: birch
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: birch-md-0
        version: v1.30.2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=birch,pool=birch-md-0
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:43Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch-md-1
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: birch
      uid: 87d1cce1-4177-4874-8360-f4cb121551a6
    uid: 53ee3dbe-5541-414c-bc1c-0caa6c90fb26
  spec:
    clusterName: birch
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: birch
        pool: birch-md-1
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: birch
          pool: birch-md-1
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: birch-md-1
        clusterName: birch
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: birch-md-1
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=birch,pool=birch-md-1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:43Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      machine-template-hash: 2574556285-69bdl
      pool: birch-md-0
    name: birch-md-0-69bdl
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: birch-md-0
      uid: f9590c1e-9d55-4a5d-98fe-17e1c17c9d7b
    uid: 4c307546-016c-4956-b9c8-8b23e4c30729
  spec:
    clusterName: birch
    deletePolicy: Random
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: birch
        machine-template-hash: 2574556285-69bdl
        pool: birch-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: birch
          machine-template-hash: 2574556285-69bdl
          pool: birch-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: birch-md-0
        clusterName: birch
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: birch-md-0
        version: v1.30.2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=birch,machine-template-hash=2574556285-69bdl,pool=birch-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:44Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-1
      machine-template-hash: 3012218987-d59fx
      pool: birch-md-1
    name: birch-md-1-d59fx
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: birch-md-1
      uid: 53ee3dbe-5541-414c-bc1c-0caa6c90fb26
    uid: 0bf5c9ca-fd29-4bb9-a592-a07cbca12e0a
  spec:
    clusterName: birch
    deletePolicy: Random
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: birch
        machine-template-hash: 3012218987-d59fx
        pool: birch-md-1
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: birch
          machine-template-hash: 3012218987-d59fx
          pool: birch-md-1
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: birch-md-1
        clusterName: birch
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: birch-md-1
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:45Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      message: 0 of 1 completed
      reason: WaitingForStartupTimeout @ Machine/birch-md-1-d59fx-j9rvk
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=birch,machine-template-hash=3012218987-d59fx,pool=birch-md-1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:45Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: birch-cp
    name: birch-cp-bdzsk
    namespace: slow-vm
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: birch-cp
      uid: 3e7243a3-7d6b-4dc1-8722-cdd1e1d14ba9
    uid: c7fb3752-7869-4bf3-a868-04a0a31bc2cc
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: birch-cp-bdzsk
        namespace: slow-vm
        uid: 74bc267d-0deb-48e3-b24f-a0c08767b18b
      dataSecretName: birch-cp-bdzsk
    clusterName: birch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: birch-cp-bdzsk
      namespace: slow-vm
      uid: c8c7bf45-26c9-4cc4-a737-4b467004627a
    nodeDeletionTimeout: 10s
    providerID: in-memory://birch-cp-bdzsk
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:45Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: SchedulerPodHealthy
    infrastructureReady: true
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
    nodeRef:
      apiVersion: v1
      kind: Node
      name: birch-cp-bdzsk
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:43Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-69bdl
      machine-template-hash: 2574556285-69bdl
      pool: birch-md-0
    name: birch-md-0-69bdl-sd82h
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: birch-md-0-69bdl
      uid: 4c307546-016c-4956-b9c8-8b23e4c30729
    uid: 4618b1ea-6768-432f-b03f-a9ab3b8c1172
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: birch-md-0-69bdl-sd82h
        namespace: slow-vm
        uid: 9ab5e20d-cc0d-4941-99b9-3729fc3824f0
      dataSecretName: birch-md-0-69bdl-sd82h
    clusterName: birch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: birch-md-0-69bdl-sd82h
      namespace: slow-vm
      uid: aba8133a-7277-48f5-a750-4f23e5a79411
    nodeDeletionTimeout: 10s
    providerID: in-memory://birch-md-0-69bdl-sd82h
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
    nodeRef:
      apiVersion: v1
      kind: Node
      name: birch-md-0-69bdl-sd82h
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:44Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-1
      cluster.x-k8s.io/set-name: birch-md-1-d59fx
      machine-template-hash: 3012218987-d59fx
      pool: birch-md-1
    name: birch-md-1-d59fx-j9rvk
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: birch-md-1-d59fx
      uid: 0bf5c9ca-fd29-4bb9-a592-a07cbca12e0a
    uid: af0a2dfb-99d0-4afc-9915-8a770b023665
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: birch-md-1-d59fx-j9rvk
        namespace: slow-vm
        uid: ad581d38-3143-4505-9642-043d5b290f66
      dataSecretName: birch-md-1-d59fx-j9rvk
    clusterName: birch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: birch-md-1-d59fx-j9rvk
      namespace: slow-vm
      uid: 45e16f5c-b674-4be8-9efa-a5c4cfd83ab1
    nodeDeletionTimeout: 10s
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      message: 1 of 2 completed
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      message: 0 of 2 completed
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 2
    phase: Provisioning
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch-cp
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: birch
      uid: 87d1cce1-4177-4874-8360-f4cb121551a6
    uid: 3e7243a3-7d6b-4dc1-8722-cdd1e1d14ba9
  spec:
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          certSANs:
          - localhost
          - 127.0.0.1
        controllerManager: {}
        dns: {}
        etcd: {}
        networking: {}
        scheduler: {}
      format: cloud-config
      initConfiguration:
        localAPIEndpoint: {}
        nodeRegistration:
          criSocket: unix:///var/run/containerd/containerd.sock
          imagePullPolicy: IfNotPresent
      joinConfiguration:
        discovery: {}
        nodeRegistration:
          criSocket: unix:///var/run/containerd/containerd.sock
          imagePullPolicy: IfNotPresent
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: InMemoryMachineTemplate
        name: birch-cp
        namespace: slow-vm
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=birch,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:01:52Z'
    creationTimestamp: '2027-01-02T12:01:45Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: birch-cp
    name: birch-cp-bdzsk
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-cp-bdzsk
      uid: c7fb3752-7869-4bf3-a868-04a0a31bc2cc
    uid: 74bc267d-0deb-48e3-b24f-a0c08767b18b
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: birch
      controlPlaneEndpoint: 127.0.0.1:20001
      controllerManager: {}
      dns: {}
      etcd: {}
      kubernetesVersion: v1.30.2
      networking: {}
      scheduler: {}
    format: cloud-config
    initConfiguration:
      localAPIEndpoint: {}
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:45Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:45Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:45Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: birch-cp-bdzsk
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: birch-md-0
    creationTimestamp: '2027-01-02T12:01:43Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-69bdl
      machine-template-hash: 2574556285-69bdl
      pool: birch-md-0
    name: birch-md-0-69bdl-sd82h
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-0-69bdl-sd82h
      uid: 4618b1ea-6768-432f-b03f-a9ab3b8c1172
    uid: 9ab5e20d-cc0d-4941-99b9-3729fc3824f0
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20001
          caCertHashes:
          - sha256:681c210ff386c019d15542884a0252b896dee8fec9b04cbfac6955da994177ec
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: birch-md-0-69bdl-sd82h
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: birch-md-1
    creationTimestamp: '2027-01-02T12:01:44Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-1
      cluster.x-k8s.io/set-name: birch-md-1-d59fx
      machine-template-hash: 3012218987-d59fx
      pool: birch-md-1
    name: birch-md-1-d59fx-j9rvk
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-1-d59fx-j9rvk
      uid: af0a2dfb-99d0-4afc-9915-8a770b023665
    uid: ad581d38-3143-4505-9642-043d5b290f66
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20001
          caCertHashes:
          - sha256:681c210ff386c019d15542884a0252b896dee8fec9b04cbfac6955da994177ec
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: birch-md-1-d59fx-j9rvk
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: slow-vm/birch
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
    name: birch
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: birch
      uid: 87d1cce1-4177-4874-8360-f4cb121551a6
    uid: 250a7446-0241-490c-922d-578203deef59
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20001
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: birch-cp
    creationTimestamp: '2027-01-02T12:01:44Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: birch-cp
    name: birch-cp-bdzsk
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-cp-bdzsk
      uid: c7fb3752-7869-4bf3-a868-04a0a31bc2cc
    uid: c8c7bf45-26c9-4cc4-a737-4b467004627a
  spec:
    behaviour:
      apiServer:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      etcd:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      node:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      vm:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
    providerID: in-memory://birch-cp-bdzsk
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:01:50Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: birch-md-0
    creationTimestamp: '2027-01-02T12:01:43Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-0
      cluster.x-k8s.io/set-name: birch-md-0-69bdl
      machine-template-hash: 2574556285-69bdl
      pool: birch-md-0
    name: birch-md-0-69bdl-sd82h
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-0-69bdl-sd82h
      uid: 4618b1ea-6768-432f-b03f-a9ab3b8c1172
    uid: aba8133a-7277-48f5-a750-4f23e5a79411
  spec:
    behaviour:
      apiServer:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      etcd:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      node:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      vm:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
    providerID: in-memory://birch-md-0-69bdl-sd82h
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: birch-md-1
    creationTimestamp: '2027-01-02T12:01:44Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: birch
      cluster.x-k8s.io/deployment-name: birch-md-1
      cluster.x-k8s.io/set-name: birch-md-1-d59fx
      machine-template-hash: 3012218987-d59fx
      pool: birch-md-1
    name: birch-md-1-d59fx-j9rvk
    namespace: slow-vm
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: birch-md-1-d59fx-j9rvk
      uid: af0a2dfb-99d0-4afc-9915-8a770b023665
    uid: 45e16f5c-b674-4be8-9efa-a5c4cfd83ab1
  spec:
    behaviour:
      apiServer:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      etcd:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      node:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
      vm:
        provisioning:
          startupDuration: 99h0m0s
          startupJitter: '0.2'
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      message: 0 of 2 completed
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: VMProvisioned
kind: List
metadata:
  resourceVersion: ''
