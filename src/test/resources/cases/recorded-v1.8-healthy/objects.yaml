apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:01:41Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: alder
    namespace: healthy
    uid: a8cdcb46-faf0-4bc3-b9f3-0f95c46c0736
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20000
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: alder-cp
      namespace: healthy
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: alder
      namespace: healthy
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:42Z'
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
      cluster.x-k8s.io/cluster-name: alder
    name: alder-gpu
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: alder
      uid: a8cdcb46-faf0-4bc3-b9f3-0f95c46c0736
    uid: b794c2a3-22a5-4596-98d8-29715a49ac6b
  spec:
    clusterName: alder
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: alder
        pool: alder-gpu
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: alder
          pool: alder-gpu
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: alder-gpu
        clusterName: alder
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: alder-gpu
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    selector: cluster.x-k8s.io/cluster-name=alder,pool=alder-gpu
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:41Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder
    name: alder-md-0
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: alder
      uid: a8cdcb46-faf0-4bc3-b9f3-0f95c46c0736
    uid: f9145896-e5ea-45d3-9f7a-8abf0fca192e
  spec:
    clusterName: alder
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: alder
        pool: alder-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: alder
          pool: alder-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: alder-md-0
        clusterName: alder
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: alder-md-0
        version: v1.30.2
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=alder,pool=alder-md-0
    unavailableReplicas: 0
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '0'
      machinedeployment.clusters.x-k8s.io/max-replicas: '1'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:42Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-gpu
      machine-template-hash: 336703909-vjxcf
      pool: alder-gpu
    name: alder-gpu-vjxcf
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: alder-gpu
      uid: b794c2a3-22a5-4596-98d8-29715a49ac6b
    uid: 1d11b021-8a99-4378-9cb0-3126fab069b0
  spec:
    clusterName: alder
    deletePolicy: Random
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: alder
        machine-template-hash: 336703909-vjxcf
        pool: alder-gpu
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: alder
          machine-template-hash: 336703909-vjxcf
          pool: alder-gpu
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: alder-gpu
        clusterName: alder
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: alder-gpu
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    selector: cluster.x-k8s.io/cluster-name=alder,machine-template-hash=336703909-vjxcf,pool=alder-gpu
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:42Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: alder-md-0
      uid: f9145896-e5ea-45d3-9f7a-8abf0fca192e
    uid: b5cf5a8b-138d-44f9-9aad-30a3aef6406d
  spec:
    clusterName: alder
    deletePolicy: Random
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: alder
        machine-template-hash: 842053143-7sk6x
        pool: alder-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: alder
          machine-template-hash: 842053143-7sk6x
          pool: alder-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: alder-md-0
        clusterName: alder
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: alder-md-0
        version: v1.30.2
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=alder,machine-template-hash=842053143-7sk6x,pool=alder-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:02:03Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-kxdrm
    namespace: healthy
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: alder-cp
      uid: 80330efe-ce24-426e-9744-0ffc884b84f3
    uid: 2a30fcba-f321-4f5b-97d6-6cc89680182d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: alder-cp-kxdrm
        namespace: healthy
        uid: 9e384e4f-3d93-46f1-8140-8eb3a99eb3da
      dataSecretName: alder-cp-kxdrm
    clusterName: alder
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: alder-cp-kxdrm
      namespace: healthy
      uid: 4ff38a0e-b91e-49bf-aeec-3ff95e2fe70c
    nodeDeletionTimeout: 10s
    providerID: in-memory://alder-cp-kxdrm
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:14Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:04Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:14Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:14Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:14Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:14Z'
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
      name: alder-cp-kxdrm
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:54Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-s8qgn
    namespace: healthy
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: alder-cp
      uid: 80330efe-ce24-426e-9744-0ffc884b84f3
    uid: 01b7fb6c-8608-4a8d-9848-ab03b0ed12d4
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: alder-cp-s8qgn
        namespace: healthy
        uid: f70e6b24-0b5d-4024-b526-37380696898a
      dataSecretName: alder-cp-s8qgn
    clusterName: alder
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: alder-cp-s8qgn
      namespace: healthy
      uid: a2bf4b01-26a2-4822-8b87-67f35e12df29
    nodeDeletionTimeout: 10s
    providerID: in-memory://alder-cp-s8qgn
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:56Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:02Z'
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
      name: alder-cp-s8qgn
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:44Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-xvcd5
    namespace: healthy
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: alder-cp
      uid: 80330efe-ce24-426e-9744-0ffc884b84f3
    uid: 7cdeec9b-ea22-4ecd-9214-177b3c3710f7
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: alder-cp-xvcd5
        namespace: healthy
        uid: 06a6f3b5-92b7-49f6-a166-e4e43e832925
      dataSecretName: alder-cp-xvcd5
    clusterName: alder
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: alder-cp-xvcd5
      namespace: healthy
      uid: ddaec32c-7d39-4ac4-ae54-a39b42a2e9b9
    nodeDeletionTimeout: 10s
    providerID: in-memory://alder-cp-xvcd5
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:01:52Z'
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
      name: alder-cp-xvcd5
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      cluster.x-k8s.io/set-name: alder-md-0-7sk6x
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x-mtfrp
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: alder-md-0-7sk6x
      uid: b5cf5a8b-138d-44f9-9aad-30a3aef6406d
    uid: 9ffbf348-35cf-486b-a67f-294bb0ca2125
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: alder-md-0-7sk6x-mtfrp
        namespace: healthy
        uid: 1892b4ae-c5ff-4ea5-8a2c-1d9e5301a827
      dataSecretName: alder-md-0-7sk6x-mtfrp
    clusterName: alder
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: alder-md-0-7sk6x-mtfrp
      namespace: healthy
      uid: 0d82a8a7-4dd7-4a1f-bf9f-75b974237373
    nodeDeletionTimeout: 10s
    providerID: in-memory://alder-md-0-7sk6x-mtfrp
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      status: 'True'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:20Z'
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
      name: alder-md-0-7sk6x-mtfrp
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      cluster.x-k8s.io/set-name: alder-md-0-7sk6x
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x-zdxhc
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: alder-md-0-7sk6x
      uid: b5cf5a8b-138d-44f9-9aad-30a3aef6406d
    uid: bf6a0531-25d3-4153-8f4f-fec92ad1ef5d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: alder-md-0-7sk6x-zdxhc
        namespace: healthy
        uid: 3b3afeae-78b1-43c7-bc5f-83b1d7610d52
      dataSecretName: alder-md-0-7sk6x-zdxhc
    clusterName: alder
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: alder-md-0-7sk6x-zdxhc
      namespace: healthy
      uid: 392290a8-f3aa-4edf-b483-5e34bf5619d8
    nodeDeletionTimeout: 10s
    providerID: in-memory://alder-md-0-7sk6x-zdxhc
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      status: 'True'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:19Z'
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
      name: alder-md-0-7sk6x-zdxhc
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata:
    creationTimestamp: '2027-01-02T12:01:42Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder
    name: alder-md-0
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: alder
      uid: a8cdcb46-faf0-4bc3-b9f3-0f95c46c0736
    uid: 8ed45fa6-b2b2-4bb4-bba5-41bb811c429f
  spec:
    clusterName: alder
    maxUnhealthy: 100%
    nodeStartupTimeout: 10m0s
    selector:
      matchLabels:
        pool: alder-md-0
    unhealthyConditions:
    - status: 'False'
      timeout: 10s
      type: Ready
    - status: Unknown
      timeout: 10s
      type: Ready
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:42Z'
      status: 'True'
      type: RemediationAllowed
    currentHealthy: 2
    expectedMachines: 2
    observedGeneration: 1
    remediationsAllowed: 2
    targets:
    - alder-md-0-7sk6x-mtfrp
    - alder-md-0-7sk6x-zdxhc
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:01:41Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder
    name: alder-cp
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: alder
      uid: a8cdcb46-faf0-4bc3-b9f3-0f95c46c0736
    uid: 80330efe-ce24-426e-9744-0ffc884b84f3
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
        name: alder-cp
        namespace: healthy
      metadata: {}
    replicas: 3
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:43Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 3
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=alder,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 3
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:01:51Z'
    creationTimestamp: '2027-01-02T12:02:02Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-kxdrm
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-cp-kxdrm
      uid: 2a30fcba-f321-4f5b-97d6-6cc89680182d
    uid: 9e384e4f-3d93-46f1-8140-8eb3a99eb3da
  spec:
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
    joinConfiguration:
      controlPlane:
        localAPIEndpoint: {}
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20000
          caCertHashes:
          - sha256:9b47a7f5cdca3c93d89ec291b2c263d1c36bef56f7da48bccefa6df7ec78b21f
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:04Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:04Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:04Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: alder-cp-kxdrm
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:01:51Z'
    creationTimestamp: '2027-01-02T12:01:53Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-s8qgn
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-cp-s8qgn
      uid: 01b7fb6c-8608-4a8d-9848-ab03b0ed12d4
    uid: f70e6b24-0b5d-4024-b526-37380696898a
  spec:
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
    joinConfiguration:
      controlPlane:
        localAPIEndpoint: {}
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20000
          caCertHashes:
          - sha256:9b47a7f5cdca3c93d89ec291b2c263d1c36bef56f7da48bccefa6df7ec78b21f
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: alder-cp-s8qgn
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:01:51Z'
    creationTimestamp: '2027-01-02T12:01:44Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-xvcd5
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-cp-xvcd5
      uid: 7cdeec9b-ea22-4ecd-9214-177b3c3710f7
    uid: 06a6f3b5-92b7-49f6-a166-e4e43e832925
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: alder
      controlPlaneEndpoint: 127.0.0.1:20000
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
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:44Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: alder-cp-xvcd5
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-md-0
    creationTimestamp: '2027-01-02T12:01:42Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      cluster.x-k8s.io/set-name: alder-md-0-7sk6x
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x-mtfrp
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-md-0-7sk6x-mtfrp
      uid: 9ffbf348-35cf-486b-a67f-294bb0ca2125
    uid: 1892b4ae-c5ff-4ea5-8a2c-1d9e5301a827
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20000
          caCertHashes:
          - sha256:9b47a7f5cdca3c93d89ec291b2c263d1c36bef56f7da48bccefa6df7ec78b21f
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: alder-md-0-7sk6x-mtfrp
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-md-0
    creationTimestamp: '2027-01-02T12:01:42Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      cluster.x-k8s.io/set-name: alder-md-0-7sk6x
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x-zdxhc
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-md-0-7sk6x-zdxhc
      uid: bf6a0531-25d3-4153-8f4f-fec92ad1ef5d
    uid: 3b3afeae-78b1-43c7-bc5f-83b1d7610d52
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20000
          caCertHashes:
          - sha256:9b47a7f5cdca3c93d89ec291b2c263d1c36bef56f7da48bccefa6df7ec78b21f
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: alder-md-0-7sk6x-zdxhc
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: healthy/alder
    creationTimestamp: '2027-01-02T12:01:41Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
    name: alder
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: alder
      uid: a8cdcb46-faf0-4bc3-b9f3-0f95c46c0736
    uid: d3cdeb4d-6b2a-425d-a114-19edc45bcf2e
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20000
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-cp
    creationTimestamp: '2027-01-02T12:02:02Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-kxdrm
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-cp-kxdrm
      uid: 2a30fcba-f321-4f5b-97d6-6cc89680182d
    uid: 4ff38a0e-b91e-49bf-aeec-3ff95e2fe70c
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
    providerID: in-memory://alder-cp-kxdrm
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-cp
    creationTimestamp: '2027-01-02T12:01:53Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-s8qgn
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-cp-s8qgn
      uid: 01b7fb6c-8608-4a8d-9848-ab03b0ed12d4
    uid: a2bf4b01-26a2-4822-8b87-67f35e12df29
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
    providerID: in-memory://alder-cp-s8qgn
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-cp
    creationTimestamp: '2027-01-02T12:01:44Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: alder-cp
    name: alder-cp-xvcd5
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-cp-xvcd5
      uid: 7cdeec9b-ea22-4ecd-9214-177b3c3710f7
    uid: ddaec32c-7d39-4ac4-ae54-a39b42a2e9b9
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
    providerID: in-memory://alder-cp-xvcd5
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-md-0
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      cluster.x-k8s.io/set-name: alder-md-0-7sk6x
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x-mtfrp
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-md-0-7sk6x-mtfrp
      uid: 9ffbf348-35cf-486b-a67f-294bb0ca2125
    uid: 0d82a8a7-4dd7-4a1f-bf9f-75b974237373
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
    providerID: in-memory://alder-md-0-7sk6x-mtfrp
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:17Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: alder-md-0
    creationTimestamp: '2027-01-02T12:01:42Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-md-0
      cluster.x-k8s.io/set-name: alder-md-0-7sk6x
      machine-template-hash: 842053143-7sk6x
      pool: alder-md-0
    name: alder-md-0-7sk6x-zdxhc
    namespace: healthy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-md-0-7sk6x-zdxhc
      uid: bf6a0531-25d3-4153-8f4f-fec92ad1ef5d
    uid: 392290a8-f3aa-4edf-b483-5e34bf5619d8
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
    providerID: in-memory://alder-md-0-7sk6x-zdxhc
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:17Z'
      status: 'True'
      type: VMProvisioned
    ready: true
kind: List
metadata:
  resourceVersion: ''
