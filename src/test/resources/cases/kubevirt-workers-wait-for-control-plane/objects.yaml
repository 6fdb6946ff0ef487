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
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      status: 'True'
      type: InfrastructureReady
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:46Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
    name: dogwood-md-0
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dogwood
      uid: cc657704-615c-47d9-aac6-b78ad00a6283
    uid: eff221cc-fb01-477e-a037-0b6efa591976
  spec:
    clusterName: dogwood
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: dogwood
        pool: dogwood-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: dogwood
          pool: dogwood-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: dogwood-md-0
        clusterName: dogwood
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: KubevirtMachineTemplate
          name: dogwood-md-0
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=dogwood,pool=dogwood-md-0
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:01:47Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: dogwood-md-0
      uid: eff221cc-fb01-477e-a037-0b6efa591976
    uid: cb460546-e499-4771-8d0f-2e7d12cd6419
  spec:
    clusterName: dogwood
    deletePolicy: Random
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: dogwood
        machine-template-hash: 2311810098-lkjhc
        pool: dogwood-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: dogwood
          machine-template-hash: 2311810098-lkjhc
          pool: dogwood-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: dogwood-md-0
        clusterName: dogwood
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: KubevirtMachineTemplate
          name: dogwood-md-0
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable @ Machine/dogwood-md-0-lkjhc-n9zwd
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 2
    observedGeneration: 1
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=dogwood,machine-template-hash=2311810098-lkjhc,pool=dogwood-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:01:48Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: dogwood-cp
    name: dogwood-cp-vrpvd
    namespace: no-cp
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: dogwood-cp
      uid: b923f523-d82f-4004-90f4-2dce8132ffd2
    uid: 39d88dc0-2040-4be8-995e-395ea3d7e3e1
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: dogwood-cp-vrpvd
        namespace: no-cp
        uid: f47bd5f3-9165-4f69-bc8b-aa73244556cd
      dataSecretName: dogwood-cp-vrpvd
    clusterName: dogwood
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtMachine
      name: dogwood-cp-vrpvd
      namespace: no-cp
      uid: 15a4ec1e-bcdc-44ab-b1b0-327832dfbb18
    nodeDeletionTimeout: 10s
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      message: 1 of 2 completed
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      message: 0 of 2 completed
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 2
    phase: Provisioning
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      cluster.x-k8s.io/set-name: dogwood-md-0-lkjhc
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc-n9zwd
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: dogwood-md-0-lkjhc
      uid: cb460546-e499-4771-8d0f-2e7d12cd6419
    uid: e866319b-0639-460b-8905-31e371bc4564
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: dogwood-md-0-lkjhc-n9zwd
        namespace: no-cp
        uid: 1485f328-0f0f-4c59-9c95-2a87347c077f
    clusterName: dogwood
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtMachine
      name: dogwood-md-0-lkjhc-n9zwd
      namespace: no-cp
      uid: 005ce003-e53d-4c33-b891-56aa855590ee
    nodeDeletionTimeout: 10s
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      cluster.x-k8s.io/set-name: dogwood-md-0-lkjhc
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc-zspd9
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: dogwood-md-0-lkjhc
      uid: cb460546-e499-4771-8d0f-2e7d12cd6419
    uid: 6566d6d1-7d97-4a23-8ef8-d36476faedd4
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: dogwood-md-0-lkjhc-zspd9
        namespace: no-cp
        uid: 2fa19c97-e842-49e6-bfec-21da7240b113
    clusterName: dogwood
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtMachine
      name: dogwood-md-0-lkjhc-zspd9
      namespace: no-cp
      uid: 6a959159-68f6-4ea8-bc69-7b3e0f66dc57
    nodeDeletionTimeout: 10s
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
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
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:01:48Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:01:50Z'
      message: 0 of 1 completed
      reason: VMNotReady @ Machine/dogwood-cp-vrpvd
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=dogwood,cluster.x-k8s.io/control-plane
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2027-01-02T12:01:48Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: dogwood-cp
    name: dogwood-cp-vrpvd
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dogwood-cp-vrpvd
      uid: 39d88dc0-2040-4be8-995e-395ea3d7e3e1
    uid: f47bd5f3-9165-4f69-bc8b-aa73244556cd
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: dogwood
      controlPlaneEndpoint: 127.0.0.1:20003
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
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: dogwood-cp-vrpvd
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: dogwood-md-0
    creationTimestamp: '2027-01-02T12:01:47Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      cluster.x-k8s.io/set-name: dogwood-md-0-lkjhc
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc-n9zwd
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dogwood-md-0-lkjhc-n9zwd
      uid: e866319b-0639-460b-8905-31e371bc4564
    uid: 1485f328-0f0f-4c59-9c95-2a87347c077f
  spec:
    format: cloud-config
    joinConfiguration:
      discovery: {}
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: dogwood-md-0
    creationTimestamp: '2027-01-02T12:01:47Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      cluster.x-k8s.io/set-name: dogwood-md-0-lkjhc
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc-zspd9
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dogwood-md-0-lkjhc-zspd9
      uid: 6566d6d1-7d97-4a23-8ef8-d36476faedd4
    uid: 2fa19c97-e842-49e6-bfec-21da7240b113
  spec:
    format: cloud-config
    joinConfiguration:
      discovery: {}
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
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
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:46Z'
      status: 'True'
      type: LoadBalancerAvailable
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: dogwood-cp
    creationTimestamp: '2027-01-02T12:01:48Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: dogwood-cp
    name: dogwood-cp-vrpvd
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dogwood-cp-vrpvd
      uid: 39d88dc0-2040-4be8-995e-395ea3d7e3e1
    uid: 15a4ec1e-bcdc-44ab-b1b0-327832dfbb18
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      message: 0 of 2 completed
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:49Z'
      message: 'VM is not ready: Starting'
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: VMProvisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: dogwood-md-0
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      cluster.x-k8s.io/set-name: dogwood-md-0-lkjhc
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc-n9zwd
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dogwood-md-0-lkjhc-n9zwd
      uid: e866319b-0639-460b-8905-31e371bc4564
    uid: 005ce003-e53d-4c33-b891-56aa855590ee
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: VMProvisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: dogwood-md-0
    creationTimestamp: '2027-01-02T12:01:47Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dogwood
      cluster.x-k8s.io/deployment-name: dogwood-md-0
      cluster.x-k8s.io/set-name: dogwood-md-0-lkjhc
      machine-template-hash: 2311810098-lkjhc
      pool: dogwood-md-0
    name: dogwood-md-0-lkjhc-zspd9
    namespace: no-cp
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dogwood-md-0-lkjhc-zspd9
      uid: 6566d6d1-7d97-4a23-8ef8-d36476faedd4
    uid: 6a959159-68f6-4ea8-bc69-7b3e0f66dc57
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      message: 0 of 2 completed
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:01:47Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: VMProvisioned
kind: List
metadata:
  resourceVersion: ''
