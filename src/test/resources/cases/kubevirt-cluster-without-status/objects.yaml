apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:01:46Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: dogwood
    namespace: no-cp
    uid: cc657704-615c-47d9-aac6-b78ad00a6283
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20003
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dogwood-cp
      namespace: no-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtCluster
      name: dogwood
      namespace: no-cp
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    observedGeneration: 2
    phase: Provisioning
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:01:46Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
    name: dogwood-cp
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dogwood
      uid: cc657704-615c-47d9-aac6-b78ad00a6283
    uid: b923f523-d82f-4004-90f4-2dce8132ffd2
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
        kind: KubevirtMachineTemplate
        name: dogwood-cp
        namespace: no-cp
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtCluster
  metadata:
    annotations:
      example.com/owner: platform
      kubevirtcluster.infrastructure.cluster.x-k8s.io/listener: no-cp/dogwood
    creationTimestamp: '2027-01-02T12:01:46Z'
    finalizers:
    - kubevirtcluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
    name: dogwood
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dogwood
      uid: cc657704-615c-47d9-aac6-b78ad00a6283
    uid: a90e5e81-5759-4309-85a8-24f3725c64eb
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20003
kind: List
metadata:
  resourceVersion: ''
