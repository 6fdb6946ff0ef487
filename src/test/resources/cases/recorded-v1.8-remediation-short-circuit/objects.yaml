apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:02:02Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: kapok
    namespace: short-circuit
    uid: 936045fb-7410-4a9d-91b0-90f74488acf3
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20010
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: kapok-cp
      namespace: short-circuit
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: kapok
      namespace: short-circuit
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:17Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:02:04Z'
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
    creationTimestamp: '2027-01-02T12:02:03Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok-md-0
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kapok
      uid: 936045fb-7410-4a9d-91b0-90f74488acf3
    uid: a0e14a9d-9ae7-42fa-9910-89da1816caf5
  spec:
    clusterName: kapok
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kapok
        pool: kapok-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kapok
          pool: kapok-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: kapok-md-0
        clusterName: kapok
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: kapok-md-0
        version: v1.30.2
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T12:10:46Z'
      message: Minimum availability requires 3 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:10:46Z'
      message: Minimum availability requires 3 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: 1 of 3 completed
      reason: UnhealthyNode @ Machine/kapok-md-0-kkn5w-gjb29
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=kapok,pool=kapok-md-0
    unavailableReplicas: 3
    updatedReplicas: 3
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '3'
      machinedeployment.clusters.x-k8s.io/max-replicas: '4'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:02:04Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: kapok-md-0
      uid: a0e14a9d-9ae7-42fa-9910-89da1816caf5
    uid: 8380be6b-c0f9-4ceb-8c5a-01c015a019e2
  spec:
    clusterName: kapok
    deletePolicy: Random
    replicas: 3
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kapok
        machine-template-hash: 384224313-kkn5w
        pool: kapok-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kapok
          machine-template-hash: 384224313-kkn5w
          pool: kapok-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: kapok-md-0
        clusterName: kapok
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: InMemoryMachineTemplate
          name: kapok-md-0
        version: v1.30.2
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: 1 of 3 completed
      reason: UnhealthyNode @ Machine/kapok-md-0-kkn5w-gjb29
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: 1 of 3 completed
      reason: UnhealthyNode @ Machine/kapok-md-0-kkn5w-gjb29
      severity: Warning
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:42Z'
      status: 'True'
      type: Resized
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 0
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=kapok,machine-template-hash=384224313-kkn5w,pool=kapok-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:02:07Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: kapok-cp
    name: kapok-cp-x9vh5
    namespace: short-circuit
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: kapok-cp
      uid: a4ee411c-d058-4c4a-926e-4794cc90690f
    uid: 7cf547a9-ddb8-46cc-bfba-a4848f042b9c
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: kapok-cp-x9vh5
        namespace: short-circuit
        uid: 8163b67a-1e1a-4e56-8dca-c4b1e5ba7949
      dataSecretName: kapok-cp-x9vh5
    clusterName: kapok
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: kapok-cp-x9vh5
      namespace: short-circuit
      uid: 5a81cb35-9bda-4d26-839d-81fefd5da336
    nodeDeletionTimeout: 10s
    providerID: in-memory://kapok-cp-x9vh5
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:08Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:19Z'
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
      name: kapok-cp-x9vh5
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:02:05Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-gjb29
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kapok-md-0-kkn5w
      uid: 8380be6b-c0f9-4ceb-8c5a-01c015a019e2
    uid: d122fc63-d1f6-421a-8035-42651043eb5d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: kapok-md-0-kkn5w-gjb29
        namespace: short-circuit
        uid: 0c0b624c-1056-41b3-a1ae-cebed06582fd
      dataSecretName: kapok-md-0-kkn5w-gjb29
    clusterName: kapok
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: kapok-md-0-kkn5w-gjb29
      namespace: short-circuit
      uid: 807bb705-d0b5-4045-b364-73ddbd92fce9
    nodeDeletionTimeout: 10s
    providerID: in-memory://kapok-md-0-kkn5w-gjb29
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: Condition Ready on node is reporting status Unknown for more than 10s
      reason: UnhealthyNode
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:35Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: Condition Ready on node is reporting status Unknown for more than 10s
      reason: UnhealthyNode
      severity: Warning
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T12:02:40Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:40Z'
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
      name: kapok-md-0-kkn5w-gjb29
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:02:05Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-hgb4l
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kapok-md-0-kkn5w
      uid: 8380be6b-c0f9-4ceb-8c5a-01c015a019e2
    uid: 9e0a5de0-7594-468a-9fe8-cfd05e21d2f2
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: kapok-md-0-kkn5w-hgb4l
        namespace: short-circuit
        uid: d1cf1d39-a296-4962-b4c4-5a574bd99f1d
      dataSecretName: kapok-md-0-kkn5w-hgb4l
    clusterName: kapok
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: kapok-md-0-kkn5w-hgb4l
      namespace: short-circuit
      uid: ed3e0a7e-9277-4002-b708-6f6b0ce18a20
    nodeDeletionTimeout: 10s
    providerID: in-memory://kapok-md-0-kkn5w-hgb4l
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: Condition Ready on node is reporting status Unknown for more than 10s
      reason: UnhealthyNode
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: Condition Ready on node is reporting status Unknown for more than 10s
      reason: UnhealthyNode
      severity: Warning
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T12:02:41Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:41Z'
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
      name: kapok-md-0-kkn5w-hgb4l
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:02:06Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-ttrql
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kapok-md-0-kkn5w
      uid: 8380be6b-c0f9-4ceb-8c5a-01c015a019e2
    uid: 79aac775-bcbc-4b6f-aa14-bdbbe9281435
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: kapok-md-0-kkn5w-ttrql
        namespace: short-circuit
        uid: 60df0da3-0ea0-4a76-b9d2-1348b01a35e0
      dataSecretName: kapok-md-0-kkn5w-ttrql
    clusterName: kapok
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: kapok-md-0-kkn5w-ttrql
      namespace: short-circuit
      uid: 225a84a0-2682-435e-94f2-dd6c5718eeb9
    nodeDeletionTimeout: 10s
    providerID: in-memory://kapok-md-0-kkn5w-ttrql
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:42Z'
      status: 'True'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2027-01-02T12:02:42Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:42Z'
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
      name: kapok-md-0-kkn5w-ttrql
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata:
    creationTimestamp: '2027-01-02T12:02:14Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok-md-0
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kapok
      uid: 936045fb-7410-4a9d-91b0-90f74488acf3
    uid: 49284b67-1a12-4333-8f71-bfa5f275100d
  spec:
    clusterName: kapok
    maxUnhealthy: 1
    nodeStartupTimeout: 10m0s
    selector:
      matchLabels:
        pool: kapok-md-0
    unhealthyConditions:
    - status: 'False'
      timeout: 10s
      type: Ready
    - status: Unknown
      timeout: 10s
      type: Ready
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:05:31Z'
      message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 1)'
      reason: TooManyUnhealthy
      severity: Warning
      status: 'False'
      type: RemediationAllowed
    currentHealthy: 1
    expectedMachines: 3
    observedGeneration: 1
    remediationsAllowed: 0
    targets:
    - kapok-md-0-kkn5w-gjb29
    - kapok-md-0-kkn5w-hgb4l
    - kapok-md-0-kkn5w-ttrql
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:02:02Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok-cp
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kapok
      uid: 936045fb-7410-4a9d-91b0-90f74488acf3
    uid: a4ee411c-d058-4c4a-926e-4794cc90690f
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
        name: kapok-cp
        namespace: short-circuit
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:16Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:05Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:02:19Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:02:09Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:18Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=kapok,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:02:15Z'
    creationTimestamp: '2027-01-02T12:02:06Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: kapok-cp
    name: kapok-cp-x9vh5
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-cp-x9vh5
      uid: 7cf547a9-ddb8-46cc-bfba-a4848f042b9c
    uid: 8163b67a-1e1a-4e56-8dca-c4b1e5ba7949
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: kapok
      controlPlaneEndpoint: 127.0.0.1:20010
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
    - lastTransitionTime: '2027-01-02T12:02:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:08Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:08Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: kapok-cp-x9vh5
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T12:02:04Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-gjb29
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-kkn5w-gjb29
      uid: d122fc63-d1f6-421a-8035-42651043eb5d
    uid: 0c0b624c-1056-41b3-a1ae-cebed06582fd
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20010
          caCertHashes:
          - sha256:189af9e2be54b9bed233ff15fb3caa7ecd4c6357b49dc82121a19d5a41790aa0
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:35Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:35Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:35Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: kapok-md-0-kkn5w-gjb29
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T12:02:05Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-hgb4l
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-kkn5w-hgb4l
      uid: 9e0a5de0-7594-468a-9fe8-cfd05e21d2f2
    uid: d1cf1d39-a296-4962-b4c4-5a574bd99f1d
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20010
          caCertHashes:
          - sha256:189af9e2be54b9bed233ff15fb3caa7ecd4c6357b49dc82121a19d5a41790aa0
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: kapok-md-0-kkn5w-hgb4l
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T12:02:05Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-ttrql
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-kkn5w-ttrql
      uid: 79aac775-bcbc-4b6f-aa14-bdbbe9281435
    uid: 60df0da3-0ea0-4a76-b9d2-1348b01a35e0
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20010
          caCertHashes:
          - sha256:189af9e2be54b9bed233ff15fb3caa7ecd4c6357b49dc82121a19d5a41790aa0
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:37Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: kapok-md-0-kkn5w-ttrql
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: short-circuit/kapok
    creationTimestamp: '2027-01-02T12:02:02Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
    name: kapok
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kapok
      uid: 936045fb-7410-4a9d-91b0-90f74488acf3
    uid: f4d13c54-b1a0-4b12-8c28-d1e86c50f5bc
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20010
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-cp
    creationTimestamp: '2027-01-02T12:02:06Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: kapok-cp
    name: kapok-cp-x9vh5
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-cp-x9vh5
      uid: 7cf547a9-ddb8-46cc-bfba-a4848f042b9c
    uid: 5a81cb35-9bda-4d26-839d-81fefd5da336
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
    providerID: in-memory://kapok-cp-x9vh5
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:02:15Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:02:13Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:11Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T12:02:04Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-gjb29
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-kkn5w-gjb29
      uid: d122fc63-d1f6-421a-8035-42651043eb5d
    uid: 807bb705-d0b5-4045-b364-73ddbd92fce9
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
    providerID: in-memory://kapok-md-0-kkn5w-gjb29
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:40Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:40Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:38Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T12:02:05Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-hgb4l
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-kkn5w-hgb4l
      uid: 9e0a5de0-7594-468a-9fe8-cfd05e21d2f2
    uid: ed3e0a7e-9277-4002-b708-6f6b0ce18a20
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
    providerID: in-memory://kapok-md-0-kkn5w-hgb4l
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:41Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:39Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: kapok-md-0
    creationTimestamp: '2027-01-02T12:02:06Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: kapok
      cluster.x-k8s.io/deployment-name: kapok-md-0
      cluster.x-k8s.io/set-name: kapok-md-0-kkn5w
      machine-template-hash: 384224313-kkn5w
      pool: kapok-md-0
    name: kapok-md-0-kkn5w-ttrql
    namespace: short-circuit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kapok-md-0-kkn5w-ttrql
      uid: 79aac775-bcbc-4b6f-aa14-bdbbe9281435
    uid: 225a84a0-2682-435e-94f2-dd6c5718eeb9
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
    providerID: in-memory://kapok-md-0-kkn5w-ttrql
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:42Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:40Z'
      status: 'True'
      type: VMProvisioned
    ready: true
kind: List
metadata:
  resourceVersion: ''
