apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:01:52Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: hazel
    namespace: hook
    uid: fb54c52c-75b4-41d5-a196-ea8515dd7a54
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20007
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: hazel-cp
      namespace: hook
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: hazel
      namespace: hook
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:54Z'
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
    creationTimestamp: '2027-01-02T12:01:54Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hazel
    name: hazel-md-0
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: hazel
      uid: fb54c52c-75b4-41d5-a196-ea8515dd7a54
    uid: d86fcdc9-ff08-4ac0-822f-feb372490a42
  spec:
    clusterName: hazel
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: hazel
        pool: hazel-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: hazel
          pool: hazel-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: hazel-md-0
        clusterName: hazel
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: hazel-md-0
        version: v1.30.2
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: MachineSetReady
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=hazel,pool=hazel-md-0
    unavailableReplicas: 0
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:55Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: hazel-md-0
      uid: d86fcdc9-ff08-4ac0-822f-feb372490a42
    uid: 0b75b024-3f8f-4eb7-9a34-788eddc50526
  spec:
    clusterName: hazel
    deletePolicy: Random
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: hazel
        machine-template-hash: 735322049-mnsjt
        pool: hazel-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: hazel
          machine-template-hash: 735322049-mnsjt
          pool: hazel-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: hazel-md-0
        clusterName: hazel
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: hazel-md-0
        version: v1.30.2
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=hazel,machine-template-hash=735322049-mnsjt,pool=hazel-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:58Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: hazel-cp
    name: hazel-cp-t2srl
    namespace: hook
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: hazel-cp
      uid: 44521314-46eb-4656-9a88-9e6942d32260
    uid: 4600d431-8cf6-4d82-8c9b-aa38bc8e4351
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: hazel-cp-t2srl
        namespace: hook
        uid: 4ce7ac18-0ce0-42bc-b43b-876753bba9d3
      dataSecretName: hazel-cp-t2srl
    clusterName: hazel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: hazel-cp-t2srl
      namespace: hook
      uid: 3105d5cf-9035-4007-84df-4b5eb8d02a9f
    nodeDeletionTimeout: 10s
    providerID: in-memory://hazel-cp-t2srl
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:10Z'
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
      name: hazel-cp-t2srl
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      pre-drain.delete.hook.machine.cluster.x-k8s.io/backup-agent: backup-operator
    creationTimestamp: '2027-01-02T12:01:55Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2027-01-02T12:05:18Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 4
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      cluster.x-k8s.io/set-name: hazel-md-0-mnsjt
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt-c6ngl
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: hazel-md-0-mnsjt
      uid: 0b75b024-3f8f-4eb7-9a34-788eddc50526
    uid: 0b5e8be9-4a84-444e-b88c-f8ab9e15832e
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: hazel-md-0-mnsjt-c6ngl
        namespace: hook
        uid: 9cdc8933-20c2-49b4-831d-349b46afcf72
      dataSecretName: hazel-md-0-mnsjt-c6ngl
    clusterName: hazel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: hazel-md-0-mnsjt-c6ngl
      namespace: hook
      uid: cf811988-3720-4a9e-a36d-e5eb24fac547
    nodeDeletionTimeout: 10s
    providerID: in-memory://hazel-md-0-mnsjt-c6ngl
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:26Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:05:18Z'
      reason: WaitingExternalHook
      severity: Info
      status: 'False'
      type: PreDrainDeleteHookSucceeded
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
      name: hazel-md-0-mnsjt-c6ngl
    observedGeneration: 4
    phase: Deleting
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:56Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      cluster.x-k8s.io/set-name: hazel-md-0-mnsjt
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt-m9xbj
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: hazel-md-0-mnsjt
      uid: 0b75b024-3f8f-4eb7-9a34-788eddc50526
    uid: 62eb86c8-5618-48ab-a7d8-a4b74a649003
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: hazel-md-0-mnsjt-m9xbj
        namespace: hook
        uid: 1959ddda-9620-478b-b4d0-7caf9dc849e2
      dataSecretName: hazel-md-0-mnsjt-m9xbj
    clusterName: hazel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: hazel-md-0-mnsjt-m9xbj
      namespace: hook
      uid: 4f2e3382-c782-409c-9c36-ac763caffa66
    nodeDeletionTimeout: 10s
    providerID: in-memory://hazel-md-0-mnsjt-m9xbj
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:27Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:32Z'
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
      name: hazel-md-0-mnsjt-m9xbj
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:01:52Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hazel
    name: hazel-cp
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: hazel
      uid: fb54c52c-75b4-41d5-a196-ea8515dd7a54
    uid: 44521314-46eb-4656-9a88-9e6942d32260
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
        name: hazel-cp
        namespace: hook
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:57Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:02:10Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=hazel,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:02:06Z'
    creationTimestamp: '2027-01-02T12:01:58Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: hazel-cp
    name: hazel-cp-t2srl
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hazel-cp-t2srl
      uid: 4600d431-8cf6-4d82-8c9b-aa38bc8e4351
    uid: 4ce7ac18-0ce0-42bc-b43b-876753bba9d3
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: hazel
      controlPlaneEndpoint: 127.0.0.1:20007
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
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: hazel-cp-t2srl
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: hazel-md-0
    creationTimestamp: '2027-01-02T12:01:55Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      cluster.x-k8s.io/set-name: hazel-md-0-mnsjt
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt-c6ngl
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hazel-md-0-mnsjt-c6ngl
      uid: 0b5e8be9-4a84-444e-b88c-f8ab9e15832e
    uid: 9cdc8933-20c2-49b4-831d-349b46afcf72
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20007
          caCertHashes:
          - sha256:aa799efd42ca3f8ecad3ea4afe6860d5d5b0055776877ff68ee012578aa154ee
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:26Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:26Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:26Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: hazel-md-0-mnsjt-c6ngl
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: hazel-md-0
    creationTimestamp: '2027-01-02T12:01:56Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      cluster.x-k8s.io/set-name: hazel-md-0-mnsjt
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt-m9xbj
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hazel-md-0-mnsjt-m9xbj
      uid: 62eb86c8-5618-48ab-a7d8-a4b74a649003
    uid: 1959ddda-9620-478b-b4d0-7caf9dc849e2
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20007
          caCertHashes:
          - sha256:aa799efd42ca3f8ecad3ea4afe6860d5d5b0055776877ff68ee012578aa154ee
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:27Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:27Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:27Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: hazel-md-0-mnsjt-m9xbj
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: hook/hazel
    creationTimestamp: '2027-01-02T12:01:52Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
    name: hazel
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: hazel
      uid: fb54c52c-75b4-41d5-a196-ea8515dd7a54
    uid: 60f1a5d6-d45f-44d1-b2d0-3310d0525f51
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20007
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: hazel-cp
    creationTimestamp: '2027-01-02T12:01:58Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: hazel-cp
    name: hazel-cp-t2srl
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hazel-cp-t2srl
      uid: 4600d431-8cf6-4d82-8c9b-aa38bc8e4351
    uid: 3105d5cf-9035-4007-84df-4b5eb8d02a9f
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
    providerID: in-memory://hazel-cp-t2srl
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:06Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:02:07Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:02:04Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:02Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: hazel-md-0
    creationTimestamp: '2027-01-02T12:01:55Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      cluster.x-k8s.io/set-name: hazel-md-0-mnsjt
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt-c6ngl
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hazel-md-0-mnsjt-c6ngl
      uid: 0b5e8be9-4a84-444e-b88c-f8ab9e15832e
    uid: cf811988-3720-4a9e-a36d-e5eb24fac547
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
    providerID: in-memory://hazel-md-0-mnsjt-c6ngl
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:29Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: hazel-md-0
    creationTimestamp: '2027-01-02T12:01:56Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hazel
      cluster.x-k8s.io/deployment-name: hazel-md-0
      cluster.x-k8s.io/set-name: hazel-md-0-mnsjt
      machine-template-hash: 735322049-mnsjt
      pool: hazel-md-0
    name: hazel-md-0-mnsjt-m9xbj
    namespace: hook
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hazel-md-0-mnsjt-m9xbj
      uid: 62eb86c8-5618-48ab-a7d8-a4b74a649003
    uid: 4f2e3382-c782-409c-9c36-ac763caffa66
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
    providerID: in-memory://hazel-md-0-mnsjt-m9xbj
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:32Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: VMProvisioned
    ready: true
kind: List
metadata:
  resourceVersion: ''
