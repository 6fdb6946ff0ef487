apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:01:45Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: cedar
    namespace: no-node
    uid: 0a3bc6ac-3688-4678-ac6b-8721eaf91ffd
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20002
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: cedar-cp
      namespace: no-node
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: cedar
      namespace: no-node
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:57Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:45Z'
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
    creationTimestamp: '2027-01-02T12:01:45Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
    name: cedar-md-0
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: cedar
      uid: 0a3bc6ac-3688-4678-ac6b-8721eaf91ffd
    uid: 27a7ac86-b8d7-45a4-9076-34a55b93bd5d
  spec:
    clusterName: cedar
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: cedar
        pool: cedar-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: cedar
          pool: cedar-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: cedar-md-0
        clusterName: cedar
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: cedar-md-0
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=cedar,pool=cedar-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:46Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      machine-template-hash: 2383298810-89d9c
      pool: cedar-md-0
    name: cedar-md-0-89d9c
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: cedar-md-0
      uid: 27a7ac86-b8d7-45a4-9076-34a55b93bd5d
    uid: 128549df-e459-4c1b-b2e0-b234598c8ebf
  spec:
    clusterName: cedar
    deletePolicy: Random
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: cedar
        machine-template-hash: 2383298810-89d9c
        pool: cedar-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: cedar
          machine-template-hash: 2383298810-89d9c
          pool: cedar-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: cedar-md-0
        clusterName: cedar
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: cedar-md-0
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      message: 0 of 1 completed
      reason: WaitingForStartupTimeout @ Machine/cedar-md-0-89d9c-xdpt7
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=cedar,machine-template-hash=2383298810-89d9c,pool=cedar-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: cedar-cp
    name: cedar-cp-7cj8d
    namespace: no-node
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: cedar-cp
      uid: f8a3606e-4f49-4dbc-8ccc-23d6a749c001
    uid: 57ba76b9-2433-4f3a-8bc2-996825305fe2
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: cedar-cp-7cj8d
        namespace: no-node
        uid: 2fbccc4b-ed17-40bd-ae4c-50dd904d4455
      dataSecretName: cedar-cp-7cj8d
    clusterName: cedar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: cedar-cp-7cj8d
      namespace: no-node
      uid: fcacd55f-8283-4bcd-801f-8e47f1a4ac0e
    nodeDeletionTimeout: 10s
    providerID: in-memory://cedar-cp-7cj8d
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:56Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:01:58Z'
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
      name: cedar-cp-7cj8d
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T15:06:47Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      cluster.x-k8s.io/set-name: cedar-md-0-89d9c
      machine-template-hash: 2383298810-89d9c
      pool: cedar-md-0
    name: cedar-md-0-89d9c-xdpt7
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: cedar-md-0-89d9c
      uid: 128549df-e459-4c1b-b2e0-b234598c8ebf
    uid: ec936a85-3f7c-4a26-93c5-56f80a6fdd68
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: cedar-md-0-89d9c-xdpt7
        namespace: no-node
        uid: b4148580-75e2-41b5-b418-989cdbbb21af
      dataSecretName: cedar-md-0-89d9c-xdpt7
    clusterName: cedar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: cedar-md-0-89d9c-xdpt7
      namespace: no-node
      uid: 71c8f442-788c-4c53-9961-3246ea176af6
    nodeDeletionTimeout: 10s
    providerID: in-memory://cedar-md-0-89d9c-xdpt7
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 3
    phase: Provisioned
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:01:45Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cedar
    name: cedar-cp
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: cedar
      uid: 0a3bc6ac-3688-4678-ac6b-8721eaf91ffd
    uid: f8a3606e-4f49-4dbc-8ccc-23d6a749c001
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
        name: cedar-cp
        namespace: no-node
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:57Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=cedar,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:01:55Z'
    creationTimestamp: '2027-01-02T12:01:47Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: cedar-cp
    name: cedar-cp-7cj8d
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: cedar-cp-7cj8d
      uid: 57ba76b9-2433-4f3a-8bc2-996825305fe2
    uid: 2fbccc4b-ed17-40bd-ae4c-50dd904d4455
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: cedar
      controlPlaneEndpoint: 127.0.0.1:20002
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
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: cedar-cp-7cj8d
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: cedar-md-0
    creationTimestamp: '2027-01-02T15:06:47Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      cluster.x-k8s.io/set-name: cedar-md-0-89d9c
      machine-template-hash: 2383298810-89d9c
      pool: cedar-md-0
    name: cedar-md-0-89d9c-xdpt7
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: cedar-md-0-89d9c-xdpt7
      uid: ec936a85-3f7c-4a26-93c5-56f80a6fdd68
    uid: b4148580-75e2-41b5-b418-989cdbbb21af
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20002
          caCertHashes:
          - sha256:7fa359358ff7bc41306c9b8793e53f51a6250a8127f406576be1e07e2495f898
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: cedar-md-0-89d9c-xdpt7
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: no-node/cedar
    creationTimestamp: '2027-01-02T12:01:45Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: cedar
    name: cedar
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: cedar
      uid: 0a3bc6ac-3688-4678-ac6b-8721eaf91ffd
    uid: e2ba92fa-625e-413c-803b-4965e9e60ed8
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20002
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: cedar-cp
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: cedar-cp
    name: cedar-cp-7cj8d
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: cedar-cp-7cj8d
      uid: 57ba76b9-2433-4f3a-8bc2-996825305fe2
    uid: fcacd55f-8283-4bcd-801f-8e47f1a4ac0e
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
    providerID: in-memory://cedar-cp-7cj8d
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:01:55Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:01:53Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:01:51Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: cedar-md-0
    creationTimestamp: '2027-01-02T15:06:47Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: cedar
      cluster.x-k8s.io/deployment-name: cedar-md-0
      cluster.x-k8s.io/set-name: cedar-md-0-89d9c
      machine-template-hash: 2383298810-89d9c
      pool: cedar-md-0
    name: cedar-md-0-89d9c-xdpt7
    namespace: no-node
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: cedar-md-0-89d9c-xdpt7
      uid: ec936a85-3f7c-4a26-93c5-56f80a6fdd68
    uid: 71c8f442-788c-4c53-9961-3246ea176af6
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
          startupDuration: 99h0m0s
          startupJitter: '0.2'
      vm:
        provisioning:
          startupDuration: 2s
          startupJitter: '0.2'
    providerID: in-memory://cedar-md-0-89d9c-xdpt7
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      reason: WaitingForStartupTimeout
      severity: Info
      status: 'False'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T15:07:47Z'
      status: 'True'
      type: VMProvisioned
    ready: true
kind: List
metadata:
  resourceVersion: ''
