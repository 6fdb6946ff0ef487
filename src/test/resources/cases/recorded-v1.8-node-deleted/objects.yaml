apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:02:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: juniper
    namespace: node-gone
    uid: 30a37f3a-e442-4595-8e2b-6886aa224647
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20009
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: juniper-cp
      namespace: node-gone
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: juniper
      namespace: node-gone
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:02:01Z'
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
    creationTimestamp: '2027-01-02T12:02:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
    name: juniper-md-0
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: juniper
      uid: 30a37f3a-e442-4595-8e2b-6886aa224647
    uid: c3be094d-d12b-4791-800a-1f015ff29124
  spec:
    clusterName: juniper
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: juniper
        pool: juniper-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: juniper
          pool: juniper-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: juniper-md-0
        clusterName: juniper
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: juniper-md-0
        version: v1.30.2
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T12:11:05Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:11:05Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=juniper,pool=juniper-md-0
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:02:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: juniper-md-0
      uid: c3be094d-d12b-4791-800a-1f015ff29124
    uid: 3df4a6eb-82f1-44b3-a379-c5a21475b52e
  spec:
    clusterName: juniper
    deletePolicy: Random
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: juniper
        machine-template-hash: 2448409734-hvvnf
        pool: juniper-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: juniper
          machine-template-hash: 2448409734-hvvnf
          pool: juniper-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: juniper-md-0
        clusterName: juniper
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: juniper-md-0
        version: v1.30.2
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:05Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=juniper,machine-template-hash=2448409734-hvvnf,pool=juniper-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:02:04Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: juniper-cp
    name: juniper-cp-dt2ph
    namespace: node-gone
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: juniper-cp
      uid: f94dccf0-d867-48b0-87bf-5a994459135b
    uid: b2126dcc-91fb-4207-8225-e7ec8f2e9050
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: juniper-cp-dt2ph
        namespace: node-gone
        uid: 33b851be-c7a2-4989-8d59-99f8e4cb349f
      dataSecretName: juniper-cp-dt2ph
    clusterName: juniper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: juniper-cp-dt2ph
      namespace: node-gone
      uid: a4c524cc-8e32-4569-adc6-a16c1559191d
    nodeDeletionTimeout: 10s
    providerID: in-memory://juniper-cp-dt2ph
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:05Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:16Z'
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
      name: juniper-cp-dt2ph
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:02:02Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-hvvnf
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf-5pkph
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: juniper-md-0-hvvnf
      uid: 3df4a6eb-82f1-44b3-a379-c5a21475b52e
    uid: eea0cc19-a46c-486f-b417-67389ee78537
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: juniper-md-0-hvvnf-5pkph
        namespace: node-gone
        uid: ac5423dc-a4a1-4bc0-8dad-7d15809a5649
      dataSecretName: juniper-md-0-hvvnf-5pkph
    clusterName: juniper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: juniper-md-0-hvvnf-5pkph
      namespace: node-gone
      uid: 27de6c9f-8908-4cab-80b2-39d018c2cac3
    nodeDeletionTimeout: 10s
    providerID: in-memory://juniper-md-0-hvvnf-5pkph
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:05:20Z'
      reason: NodeNotFound
      severity: Error
      status: 'False'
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
      name: juniper-md-0-hvvnf-5pkph
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:02:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-hvvnf
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf-qs8q6
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: juniper-md-0-hvvnf
      uid: 3df4a6eb-82f1-44b3-a379-c5a21475b52e
    uid: 3f738168-1e7b-49cc-9a0a-f1b44dd535cc
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: juniper-md-0-hvvnf-qs8q6
        namespace: node-gone
        uid: 54cf8366-aef5-4dda-9ac3-52e1c188cfc3
      dataSecretName: juniper-md-0-hvvnf-qs8q6
    clusterName: juniper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: juniper-md-0-hvvnf-qs8q6
      namespace: node-gone
      uid: 11d2e20f-0436-4e22-b97c-8b17d4f8ac57
    nodeDeletionTimeout: 10s
    providerID: in-memory://juniper-md-0-hvvnf-qs8q6
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:36Z'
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
      name: juniper-md-0-hvvnf-qs8q6
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:02:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: juniper
    name: juniper-cp
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: juniper
      uid: 30a37f3a-e442-4595-8e2b-6886aa224647
    uid: f94dccf0-d867-48b0-87bf-5a994459135b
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
        name: juniper-cp
        namespace: node-gone
      metadata: {}
    replicas: 1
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
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:02:06Z'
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
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:02:12Z'
    creationTimestamp: '2027-01-02T12:02:03Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: juniper-cp
    name: juniper-cp-dt2ph
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-cp-dt2ph
      uid: b2126dcc-91fb-4207-8225-e7ec8f2e9050
    uid: 33b851be-c7a2-4989-8d59-99f8e4cb349f
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: juniper
      controlPlaneEndpoint: 127.0.0.1:20009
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
    - lastTransitionTime: '2027-01-02T12:02:05Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:05Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:05Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: juniper-cp-dt2ph
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-md-0
    creationTimestamp: '2027-01-02T12:02:02Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-hvvnf
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf-5pkph
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-hvvnf-5pkph
      uid: eea0cc19-a46c-486f-b417-67389ee78537
    uid: ac5423dc-a4a1-4bc0-8dad-7d15809a5649
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20009
          caCertHashes:
          - sha256:0cc7a147bdbb0672b7042e32aa6cfeea8ed6465dbcf49cd47eae3db7cbd1916d
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: juniper-md-0-hvvnf-5pkph
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-md-0
    creationTimestamp: '2027-01-02T12:02:01Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-hvvnf
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf-qs8q6
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-hvvnf-qs8q6
      uid: 3f738168-1e7b-49cc-9a0a-f1b44dd535cc
    uid: 54cf8366-aef5-4dda-9ac3-52e1c188cfc3
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20009
          caCertHashes:
          - sha256:0cc7a147bdbb0672b7042e32aa6cfeea8ed6465dbcf49cd47eae3db7cbd1916d
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: juniper-md-0-hvvnf-qs8q6
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: node-gone/juniper
    creationTimestamp: '2027-01-02T12:01:59Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
    name: juniper
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: juniper
      uid: 30a37f3a-e442-4595-8e2b-6886aa224647
    uid: 025e0292-1fc5-475f-84cc-7ae3d7b4fbc0
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20009
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-cp
    creationTimestamp: '2027-01-02T12:02:03Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: juniper-cp
    name: juniper-cp-dt2ph
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-cp-dt2ph
      uid: b2126dcc-91fb-4207-8225-e7ec8f2e9050
    uid: a4c524cc-8e32-4569-adc6-a16c1559191d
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
    providerID: in-memory://juniper-cp-dt2ph
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:02:12Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:08Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-md-0
      cluster.x-k8s.io/paused: ''
    creationTimestamp: '2027-01-02T12:02:02Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-hvvnf
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf-5pkph
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-hvvnf-5pkph
      uid: eea0cc19-a46c-486f-b417-67389ee78537
    uid: 27de6c9f-8908-4cab-80b2-39d018c2cac3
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
    providerID: in-memory://juniper-md-0-hvvnf-5pkph
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:35Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: juniper-md-0
    creationTimestamp: '2027-01-02T12:02:01Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: juniper
      cluster.x-k8s.io/deployment-name: juniper-md-0
      cluster.x-k8s.io/set-name: juniper-md-0-hvvnf
      machine-template-hash: 2448409734-hvvnf
      pool: juniper-md-0
    name: juniper-md-0-hvvnf-qs8q6
    namespace: node-gone
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: juniper-md-0-hvvnf-qs8q6
      uid: 3f738168-1e7b-49cc-9a0a-f1b44dd535cc
    uid: 11d2e20f-0436-4e22-b97c-8b17d4f8ac57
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
    providerID: in-memory://juniper-md-0-hvvnf-qs8q6
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:34Z'
      status: 'True'
      type: VMProvisioned
    ready: true
kind: List
metadata:
  resourceVersion: ''
