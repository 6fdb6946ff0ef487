apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:02:17Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    labels:
      env: prod
    name: oak
    namespace: kubevirt
    uid: 6571ba31-d6e8-482b-aa10-a601d3a6b383
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20014
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: oak-cp
      namespace: kubevirt
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: oak
      namespace: kubevirt
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:02:19Z'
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
    creationTimestamp: '2027-01-02T12:02:19Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-md-0
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: oak
      uid: 6571ba31-d6e8-482b-aa10-a601d3a6b383
    uid: 4b3fffbc-2d7c-4444-ad26-dd4d625defd9
  spec:
    clusterName: oak
    minReadySeconds: 0
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: oak
        pool: oak-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: oak
          pool: oak-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: oak-md-0
        clusterName: oak
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: KubevirtMachineTemplate
          name: oak-md-0
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=oak,pool=oak-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T12:02:20Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      machine-template-hash: 82995522-v4l5l
      pool: oak-md-0
    name: oak-md-0-v4l5l
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: oak-md-0
      uid: 4b3fffbc-2d7c-4444-ad26-dd4d625defd9
    uid: 6e186a17-915b-4645-b00c-9127ef5e3ba7
  spec:
    clusterName: oak
    deletePolicy: Random
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: oak
        machine-template-hash: 82995522-v4l5l
        pool: oak-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: oak
          machine-template-hash: 82995522-v4l5l
          pool: oak-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: oak-md-0
        clusterName: oak
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: KubevirtMachineTemplate
          name: oak-md-0
        version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:05:21Z'
      message: 0 of 1 completed
      reason: DVNotReady @ Machine/oak-md-0-v4l5l-rhcm2
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:21Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=oak,machine-template-hash=82995522-v4l5l,pool=oak-md-0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{"certSANs":["localhost","127.0.0.1"]},"controllerManager":{},"scheduler":{},"dns":{}}'
      pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    creationTimestamp: '2027-01-02T12:02:23Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-bzbr2
    namespace: kubevirt
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: oak-cp
      uid: 01bc3d58-9d4c-41bf-9c38-bf1a3e1c0bcb
    uid: 988206c7-aaae-45b4-885f-a4962650441a
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-cp-bzbr2
        namespace: kubevirt
        uid: a83ef15f-8196-4186-ab19-a32475f5394c
      dataSecretName: oak-cp-bzbr2
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryMachine
      name: oak-cp-bzbr2
      namespace: kubevirt
      uid: 2456622c-142d-45d1-9954-4f7a94889bdc
    nodeDeletionTimeout: 10s
    providerID: in-memory://oak-cp-bzbr2
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:24Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2027-01-02T12:02:31Z'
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
      name: oak-cp-bzbr2
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2027-01-02T12:02:20Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-v4l5l
      machine-template-hash: 82995522-v4l5l
      pool: oak-md-0
    name: oak-md-0-v4l5l-rhcm2
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: oak-md-0-v4l5l
      uid: 6e186a17-915b-4645-b00c-9127ef5e3ba7
    uid: e933aaf9-1b74-43f8-9c0f-afcb027bd36e
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oak-md-0-v4l5l-rhcm2
        namespace: kubevirt
        uid: c99b0a4b-f2a8-4758-9285-4cff0c43f227
      dataSecretName: oak-md-0-v4l5l-rhcm2
    clusterName: oak
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: KubevirtMachine
      name: oak-md-0-v4l5l-rhcm2
      namespace: kubevirt
      uid: e94d2f05-ddbf-4177-bcec-9dcae13ec8a3
    nodeDeletionTimeout: 10s
    version: v1.30.2
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2027-01-02T12:05:21Z'
      message: 1 of 2 completed
      reason: DVNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:52Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2027-01-02T12:05:21Z'
      message: 0 of 2 completed
      reason: DVNotReady
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 2
    phase: Provisioning
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:02:16Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak-cp
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oak
      uid: 6571ba31-d6e8-482b-aa10-a601d3a6b383
    uid: 01bc3d58-9d4c-41bf-9c38-bf1a3e1c0bcb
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
        name: oak-cp
        namespace: kubevirt
      metadata: {}
    replicas: 1
    rolloutStrategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
    version: v1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2027-01-02T12:02:22Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T12:02:24Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T12:02:31Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=oak,cluster.x-k8s.io/control-plane
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.2
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T12:02:30Z'
    creationTimestamp: '2027-01-02T12:02:23Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-bzbr2
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-bzbr2
      uid: 988206c7-aaae-45b4-885f-a4962650441a
    uid: a83ef15f-8196-4186-ab19-a32475f5394c
  spec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - 127.0.0.1
      clusterName: oak
      controlPlaneEndpoint: 127.0.0.1:20014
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
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:23Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-cp-bzbr2
    observedGeneration: 2
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-md-0
    creationTimestamp: '2027-01-02T12:02:20Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-v4l5l
      machine-template-hash: 82995522-v4l5l
      pool: oak-md-0
    name: oak-md-0-v4l5l-rhcm2
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-md-0-v4l5l-rhcm2
      uid: e933aaf9-1b74-43f8-9c0f-afcb027bd36e
    uid: c99b0a4b-f2a8-4758-9285-4cff0c43f227
  spec:
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: 127.0.0.1:20014
          caCertHashes:
          - sha256:60b3ae0416b497101d775cb67f1f8468812f3c3e2356b779d416358abc18f3b5
          token: canary.0000000000000000
      nodeRegistration:
        criSocket: unix:///var/run/containerd/containerd.sock
        imagePullPolicy: IfNotPresent
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:52Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:51Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2027-01-02T12:02:52Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: oak-md-0-v4l5l-rhcm2
    observedGeneration: 2
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-md-0
    creationTimestamp: '2027-01-02T12:02:20Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/deployment-name: oak-md-0
      cluster.x-k8s.io/set-name: oak-md-0-v4l5l
      machine-template-hash: 82995522-v4l5l
      pool: oak-md-0
    name: oak-md-0-v4l5l-rhcm2
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-md-0-v4l5l-rhcm2
      uid: e933aaf9-1b74-43f8-9c0f-afcb027bd36e
    uid: e94d2f05-ddbf-4177-bcec-9dcae13ec8a3
  spec:
    virtualMachineTemplate:
      metadata:
        namespace: kubevirt
      spec:
        dataVolumeTemplates:
        - metadata:
            name: scratch
          spec:
            pvc:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 2Gi
            source:
              blank: {}
        - metadata:
            name: boot
          spec:
            pvc:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 2Gi
            source:
              registry:
                url: docker://registry.example/os:22.04
        runStrategy: Always
        template:
          spec:
            domain:
              cpu:
                cores: 2
              devices:
                disks:
                - disk:
                    bus: virtio
                  name: boot
                - disk:
                    bus: virtio
                  name: scratch
              memory:
                guest: 4Gi
            volumes:
            - name: boot
              persistentVolumeClaim:
                claimName: boot
            - dataVolume:
                name: scratch
              name: scratch
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: 0 of 2 completed
      reason: DVNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: 'DataVolume oak-md-0-v4l5l-rhcm2-boot is not ready; Phase: ImportInProgress'
      reason: DVNotReady
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
      inmemorycluster.infrastructure.cluster.x-k8s.io/listener: kubevirt/oak
    creationTimestamp: '2027-01-02T12:02:16Z'
    finalizers:
    - inmemorycluster.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
    name: oak
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oak
      uid: 6571ba31-d6e8-482b-aa10-a601d3a6b383
    uid: 1d016ca1-140a-4b43-9b26-76b45dccbbdc
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20014
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: InMemoryMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: oak-cp
    creationTimestamp: '2027-01-02T12:02:23Z'
    finalizers:
    - inmemorymachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: oak-cp
    name: oak-cp-bzbr2
    namespace: kubevirt
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oak-cp-bzbr2
      uid: 988206c7-aaae-45b4-885f-a4962650441a
    uid: 2456622c-142d-45d1-9954-4f7a94889bdc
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
    providerID: in-memory://oak-cp-bzbr2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: APIServerProvisioned
    - lastTransitionTime: '2027-01-02T12:02:30Z'
      status: 'True'
      type: EtcdProvisioned
    - lastTransitionTime: '2027-01-02T12:02:28Z'
      status: 'True'
      type: NodeProvisioned
    - lastTransitionTime: '2027-01-02T12:02:26Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata:
    creationTimestamp: '2027-01-02T12:02:20Z'
    generation: 1
    labels:
      capk.cluster.x-k8s.io/kubevirt-machine-name: oak-md-0-v4l5l-rhcm2
      capk.cluster.x-k8s.io/kubevirt-machine-namespace: kubevirt
      cluster.x-k8s.io/cluster-name: oak
      cluster.x-k8s.io/role: worker
      kubevirt.io/vm: oak-md-0-v4l5l-rhcm2
      name: oak-md-0-v4l5l-rhcm2
    name: oak-md-0-v4l5l-rhcm2
    namespace: kubevirt
    uid: f66337ba-d124-57e5-ae86-05f68badc21f
  spec:
    dataVolumeTemplates:
    - metadata:
        name: oak-md-0-v4l5l-rhcm2-scratch
      spec:
        pvc:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 2Gi
        source:
          blank: {}
    - metadata:
        name: oak-md-0-v4l5l-rhcm2-boot
      spec:
        pvc:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 2Gi
        source:
          registry:
            url: docker://registry.example/os:22.04
    runStrategy: Always
    template:
      spec:
        domain:
          cpu:
            cores: 2
          devices:
            disks:
            - disk:
                bus: virtio
              name: boot
            - disk:
                bus: virtio
              name: scratch
          memory:
            guest: 4Gi
        volumes:
        - name: boot
          persistentVolumeClaim:
            claimName: oak-md-0-v4l5l-rhcm2-boot
        - dataVolume:
            name: oak-md-0-v4l5l-rhcm2-scratch
          name: scratch
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: VMI does not exist
      reason: VMINotExists
      status: 'False'
      type: Ready
    printableStatus: Provisioning
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata:
    creationTimestamp: '2027-01-02T12:02:20Z'
    generation: 1
    labels:
      kubevirt.io/created-by: f66337ba-d124-57e5-ae86-05f68badc21f
    name: oak-md-0-v4l5l-rhcm2-scratch
    namespace: kubevirt
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      controller: true
      kind: VirtualMachine
      name: oak-md-0-v4l5l-rhcm2
      uid: f66337ba-d124-57e5-ae86-05f68badc21f
    uid: 237a5b42-4aad-5222-9a25-15eb16e3b05c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: PVC Bound
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: Import Complete
      reason: Completed
      status: 'False'
      type: Running
    phase: Succeeded
    progress: 100.0%
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata:
    creationTimestamp: '2027-01-02T12:02:20Z'
    generation: 1
    labels:
      kubevirt.io/created-by: f66337ba-d124-57e5-ae86-05f68badc21f
    name: oak-md-0-v4l5l-rhcm2-boot
    namespace: kubevirt
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      controller: true
      kind: VirtualMachine
      name: oak-md-0-v4l5l-rhcm2
      uid: f66337ba-d124-57e5-ae86-05f68badc21f
    uid: 5b8161f3-f5a8-5efc-b473-ea796469ab7e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      message: PVC Bound
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      reason: TransferRunning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:02:20Z'
      reason: Pod is running
      status: 'True'
      type: Running
    phase: ImportInProgress
    progress: 45.20%
kind: List
metadata:
  resourceVersion: ''
