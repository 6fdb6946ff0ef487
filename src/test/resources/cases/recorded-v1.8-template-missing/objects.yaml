apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:01:48Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: elm
    namespace: no-template
    uid: 8db3d8c6-f882-483e-a3f0-fcd687d23bb2
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20004
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: elm-cp
      namespace: no-template
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: elm
      namespace: no-template
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:01Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:02:01Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2027-01-02T12:01:48Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
    name: elm-md-0
    namespace: no-template
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: elm
      uid: 8db3d8c6-f882-483e-a3f0-fcd687d23bb2
    uid: 41069e72-1a50-491c-a38e-0f2b872772cf
  spec:
    clusterName: elm
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: elm
        pool: elm-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: elm
          pool: elm-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: elm-md-0
        clusterName: elm
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: elm-large
        version: v1.30.2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:51Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: elm-cp
    name: elm-cp-5sw8t
    namespace: no-template
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: elm-cp
      uid: 32974d5c-0a8b-455e-a738-4d2a3b37ae1d
    uid: 48234faf-1595-44ab-9b9e-f7f024e8a374
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: elm-cp-5sw8t
        namespace: no-template
        uid: 77797f30-907d-4971-b288-66ea732be048
      dataSecretName: elm-cp-5sw8t
    clusterName: elm
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: elm-cp-5sw8t
      namespace: no-template
      uid: e3b8566b-ef86-4b57-b2c3-5a3afe76680d
    nodeDeletionTimeout: 10s
    providerID: in-memory://elm-cp-5sw8t
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:00Z'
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
      name: elm-cp-5sw8t
    observedGeneration: 3
    phase: Running
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: elm
    name: elm-cp
    namespace: no-template
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: elm
      uid: 8db3d8c6-f882-483e-a3f0-fcd687d23bb2
    uid: 32974d5c-0a8b-455e-a738-4d2a3b37ae1d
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
        name: elm-cp
        namespace: no-template
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:01Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:59Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:50Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:02:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:01Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:01Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=elm,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:01:58Z'
    creationTimestamp: '2027-01-02T12:01:51Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: elm-cp
    name: elm-cp-5sw8t
    namespace: no-template
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-cp-5sw8t
      uid: 48234faf-1595-44ab-9b9e-f7f024e8a374
    uid: 77797f30-907d-4971-b288-66ea732be048
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: elm
      controlPlaneEndpoint: 127.0.0.1:20004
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
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:52Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: elm-cp-5sw8t
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: no-template/elm
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: elm
    name: elm
    namespace: no-template
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: elm
      uid: 8db3d8c6-f882-483e-a3f0-fcd687d23bb2
    uid: 4e8417dc-3a44-49ac-ab1c-69fecfc2c219
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20004
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: elm-cp
    creationTimestamp: '2027-01-02T12:01:51Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: elm
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: elm-cp
    name: elm-cp-5sw8t
    namespace: no-template
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: elm-cp-5sw8t
      uid: 48234faf-1595-44ab-9b9e-f7f024e8a374
    uid: e3b8566b-ef86-4b57-b2c3-5a3afe76680d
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
    providerID: in-memory://elm-cp-5sw8t
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:01:58Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:01:56Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:01:54Z'
      status: 'True'
      type: VMProvisioned
    ready: true
kind: List
metadata:
  resourceVersion: ''
