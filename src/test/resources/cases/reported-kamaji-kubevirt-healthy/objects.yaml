apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-09-10T19:27:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: zinnia
    namespace: tenants
    uid: 05ec909f-145a-4b43-bce6-ea08bfd1bc71
  spec:
    controlPlaneEndpoint:
      host: api.zinnia.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KamajiControlPlane
      name: zinnia-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: KubevirtCluster
      name: zinnia
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-10T19:28:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 2
      reason: Succeeded
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 2
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 2
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 2
      desiredReplicas: 2
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-10T19:31:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:31:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-09-10T19:31:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-09-10T19:28:00Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 2
      desiredReplicas: 2
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtCluster
  metadata:
    creationTimestamp: '2026-09-10T19:27:00Z'
    finalizers:
    - kubevirtcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
    name: zinnia
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: zinnia
      uid: 05ec909f-145a-4b43-bce6-ea08bfd1bc71
    uid: b2fed5d7-61bf-4bd9-9cd9-75b1316ae047
  spec:
    controlPlaneEndpoint:
      host: api.zinnia.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:28:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:28:00Z'
      status: 'True'
      type: LoadBalancerAvailable
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
  kind: KamajiControlPlane
  metadata:
    creationTimestamp: '2026-09-10T19:27:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
    name: zinnia-cp
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: zinnia
      uid: 05ec909f-145a-4b43-bce6-ea08bfd1bc71
    uid: 2b39defc-f3f0-4ebd-9b68-0bc249b14cc8
  spec:
    dataStoreName: default
    replicas: 2
    version: 1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: TenantControlPlaneCreated
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: TenantControlPlaneAddressReady
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: InfrastructureClusterPatched
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KamajiControlPlaneIsInitialized
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KubeadmResourcesCreated
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KamajiControlPlaneIsReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
    readyReplicas: 2
    replicas: 2
    selector: kamaji.clastix.io/name=zinnia-cp
    unavailableReplicas: 0
    updatedReplicas: 2
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-10T19:27:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
    name: zinnia-md-0
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: zinnia
      uid: 05ec909f-145a-4b43-bce6-ea08bfd1bc71
    uid: 54ba6d0a-4394-4fc6-a252-c5bcbdbac6dc
  spec:
    clusterName: zinnia
    replicas: 2
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: zinnia
        cluster.x-k8s.io/deployment-name: zinnia-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: zinnia
          cluster.x-k8s.io/deployment-name: zinnia-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: zinnia-md-0
        clusterName: zinnia
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: KubevirtMachineTemplate
          name: zinnia-md-0
        version: v1.34.3
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 2
        unavailableReplicas: 0
        updatedReplicas: 2
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=zinnia,cluster.x-k8s.io/deployment-name=zinnia-md-0
    upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-09-10T19:27:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: zinnia-md-0
      uid: 54ba6d0a-4394-4fc6-a252-c5bcbdbac6dc
    uid: aaa7a95d-ed69-43ea-85b3-72a83d5437f5
  spec:
    clusterName: zinnia
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: zinnia
        cluster.x-k8s.io/deployment-name: zinnia-md-0
        machine-template-hash: 516080220-jd4v9
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: zinnia
          cluster.x-k8s.io/deployment-name: zinnia-md-0
          machine-template-hash: 516080220-jd4v9
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: zinnia-md-0
        clusterName: zinnia
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: KubevirtMachineTemplate
          name: zinnia-md-0
        version: v1.34.3
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-10T19:27:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:27:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-09-10T19:32:00Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 2
        readyReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=zinnia,cluster.x-k8s.io/deployment-name=zinnia-md-0,machine-template-hash=516080220-jd4v9
    upToDateReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-10T19:27:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      cluster.x-k8s.io/set-name: zinnia-md-0-jd4v9
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9-slh7h
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: zinnia-md-0-jd4v9
      uid: aaa7a95d-ed69-43ea-85b3-72a83d5437f5
    uid: ba3bddc1-6c4e-4177-bebe-03638beeecae
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: zinnia-md-0-jd4v9-slh7h
      dataSecretName: zinnia-md-0-jd4v9-slh7h
    clusterName: zinnia
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: KubevirtMachine
      name: zinnia-md-0-jd4v9-slh7h
    providerID: kubevirt://zinnia-md-0-jd4v9-slh7h
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-10T19:32:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-10T19:32:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: zinnia-md-0-jd4v9-slh7h
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-09-10T19:27:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      cluster.x-k8s.io/set-name: zinnia-md-0-jd4v9
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9-tgxm8
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: zinnia-md-0-jd4v9
      uid: aaa7a95d-ed69-43ea-85b3-72a83d5437f5
    uid: 2d4e6e2f-ef83-44e8-b7e7-fe4fce9ff176
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: zinnia-md-0-jd4v9-tgxm8
      dataSecretName: zinnia-md-0-jd4v9-tgxm8
    clusterName: zinnia
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: KubevirtMachine
      name: zinnia-md-0-jd4v9-tgxm8
    providerID: kubevirt://zinnia-md-0-jd4v9-tgxm8
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-09-10T19:33:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-10T19:32:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-09-10T19:32:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-10T19:33:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: zinnia-md-0-jd4v9-tgxm8
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-10T19:27:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      cluster.x-k8s.io/set-name: zinnia-md-0-jd4v9
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9-slh7h
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: zinnia-md-0-jd4v9-slh7h
      uid: ba3bddc1-6c4e-4177-bebe-03638beeecae
    uid: 0060c37c-c1cb-4aff-93de-e09c876d3457
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: zinnia-md-0-jd4v9-slh7h
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-09-10T19:27:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      cluster.x-k8s.io/set-name: zinnia-md-0-jd4v9
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9-tgxm8
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: zinnia-md-0-jd4v9-tgxm8
      uid: 2d4e6e2f-ef83-44e8-b7e7-fe4fce9ff176
    uid: 7b62eb8d-d22e-4eee-964a-9d232dcb8e23
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-09-10T19:27:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-09-10T19:27:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: zinnia-md-0-jd4v9-tgxm8
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-09-10T19:27:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: zinnia-md-0
    creationTimestamp: '2026-09-10T19:27:01Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      cluster.x-k8s.io/set-name: zinnia-md-0-jd4v9
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9-slh7h
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: zinnia-md-0-jd4v9-slh7h
      uid: ba3bddc1-6c4e-4177-bebe-03638beeecae
    uid: 850d1740-f4e0-4b6b-b376-eb51b8be390f
  spec:
    providerID: kubevirt://zinnia-md-0-jd4v9-slh7h
    virtualMachineBootstrapCheck:
      checkStrategy: none
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: 'zinnia-md-0-jd4v9-slh7h is not a live migratable machine: cannot migrate VMI: PVC zinnia-md-0-jd4v9-slh7h-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
      reason: DisksNotLiveMigratable
      severity: Info
      status: 'False'
      type: VMLiveMigratable
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubevirtMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: zinnia-md-0
    creationTimestamp: '2026-09-10T19:27:01Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/deployment-name: zinnia-md-0
      cluster.x-k8s.io/set-name: zinnia-md-0-jd4v9
      machine-template-hash: 516080220-jd4v9
    name: zinnia-md-0-jd4v9-tgxm8
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: zinnia-md-0-jd4v9-tgxm8
      uid: 2d4e6e2f-ef83-44e8-b7e7-fe4fce9ff176
    uid: f120c02f-dae1-483c-bd89-a970fc5f9f00
  spec:
    providerID: kubevirt://zinnia-md-0-jd4v9-tgxm8
    virtualMachineBootstrapCheck:
      checkStrategy: none
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: 'zinnia-md-0-jd4v9-tgxm8 is not a live migratable machine: cannot migrate VMI: PVC zinnia-md-0-jd4v9-tgxm8-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
      reason: DisksNotLiveMigratable
      severity: Info
      status: 'False'
      type: VMLiveMigratable
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: VMProvisioned
    ready: true
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata:
    creationTimestamp: '2026-09-10T19:31:00Z'
    generation: 1
    labels:
      capk.cluster.x-k8s.io/kubevirt-machine-name: zinnia-md-0-jd4v9-slh7h
      capk.cluster.x-k8s.io/kubevirt-machine-namespace: tenants
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/role: worker
      kubevirt.io/vm: zinnia-md-0-jd4v9-slh7h
      name: zinnia-md-0-jd4v9-slh7h
    name: zinnia-md-0-jd4v9-slh7h
    namespace: tenants
    uid: 35944319-e03d-48d1-a817-cf231c437639
  spec:
    dataVolumeTemplates:
    - metadata:
        name: zinnia-md-0-jd4v9-slh7h-root
      spec:
        source:
          http:
            url: https://images.example.com/node.qcow2
        storage:
          resources:
            requests:
              storage: 20Gi
    runStrategy: Always
    template:
      spec:
        volumes:
        - dataVolume:
            name: zinnia-md-0-jd4v9-slh7h-root
          name: root
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: 'cannot migrate VMI: PVC zinnia-md-0-jd4v9-slh7h-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
      reason: DisksNotLiveMigratable
      status: 'False'
      type: LiveMigratable
    created: true
    printableStatus: Running
    ready: true
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata:
    creationTimestamp: '2026-09-10T19:31:00Z'
    generation: 1
    labels:
      capk.cluster.x-k8s.io/kubevirt-machine-name: zinnia-md-0-jd4v9-tgxm8
      capk.cluster.x-k8s.io/kubevirt-machine-namespace: tenants
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/role: worker
      kubevirt.io/vm: zinnia-md-0-jd4v9-tgxm8
      name: zinnia-md-0-jd4v9-tgxm8
    name: zinnia-md-0-jd4v9-tgxm8
    namespace: tenants
    uid: 1586c3c6-85a5-4bd7-8943-0b1e369a05c6
  spec:
    dataVolumeTemplates:
    - metadata:
        name: zinnia-md-0-jd4v9-tgxm8-root
      spec:
        source:
          http:
            url: https://images.example.com/node.qcow2
        storage:
          resources:
            requests:
              storage: 20Gi
    runStrategy: Always
    template:
      spec:
        volumes:
        - dataVolume:
            name: zinnia-md-0-jd4v9-tgxm8-root
          name: root
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: 'cannot migrate VMI: PVC zinnia-md-0-jd4v9-tgxm8-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
      reason: DisksNotLiveMigratable
      status: 'False'
      type: LiveMigratable
    created: true
    printableStatus: Running
    ready: true
- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata:
    creationTimestamp: '2026-09-10T19:31:30Z'
    generation: 1
    labels:
      capk.cluster.x-k8s.io/kubevirt-machine-name: zinnia-md-0-jd4v9-slh7h
      capk.cluster.x-k8s.io/kubevirt-machine-namespace: tenants
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/role: worker
      kubevirt.io/vm: zinnia-md-0-jd4v9-slh7h
      name: zinnia-md-0-jd4v9-slh7h
    name: zinnia-md-0-jd4v9-slh7h
    namespace: tenants
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: VirtualMachine
      name: zinnia-md-0-jd4v9-slh7h
      uid: 35944319-e03d-48d1-a817-cf231c437639
    uid: e325085d-dc7d-42fb-913c-d7b728d04928
  spec:
    volumes:
    - dataVolume:
        name: zinnia-md-0-jd4v9-slh7h-root
      name: root
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: 'cannot migrate VMI: PVC zinnia-md-0-jd4v9-slh7h-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
      reason: DisksNotLiveMigratable
      status: 'False'
      type: LiveMigratable
    nodeName: hv-1
    phase: Running
- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata:
    creationTimestamp: '2026-09-10T19:31:30Z'
    generation: 1
    labels:
      capk.cluster.x-k8s.io/kubevirt-machine-name: zinnia-md-0-jd4v9-tgxm8
      capk.cluster.x-k8s.io/kubevirt-machine-namespace: tenants
      cluster.x-k8s.io/cluster-name: zinnia
      cluster.x-k8s.io/role: worker
      kubevirt.io/vm: zinnia-md-0-jd4v9-tgxm8
      name: zinnia-md-0-jd4v9-tgxm8
    name: zinnia-md-0-jd4v9-tgxm8
    namespace: tenants
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: VirtualMachine
      name: zinnia-md-0-jd4v9-tgxm8
      uid: 1586c3c6-85a5-4bd7-8943-0b1e369a05c6
    uid: 2a4dfcce-c897-4370-8283-3e2459600b0e
  spec:
    volumes:
    - dataVolume:
        name: zinnia-md-0-jd4v9-tgxm8-root
      name: root
  status:
    conditions:
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:32:00Z'
      message: 'cannot migrate VMI: PVC zinnia-md-0-jd4v9-tgxm8-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
      reason: DisksNotLiveMigratable
      status: 'False'
      type: LiveMigratable
    nodeName: hv-1
    phase: Running
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata:
    creationTimestamp: '2026-09-10T19:31:00Z'
    generation: 1
    labels:
      kubevirt.io/created-by: 35944319-e03d-48d1-a817-cf231c437639
    name: zinnia-md-0-jd4v9-slh7h-root
    namespace: tenants
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: VirtualMachine
      name: zinnia-md-0-jd4v9-slh7h
      uid: 35944319-e03d-48d1-a817-cf231c437639
    uid: 11429ef9-ef7c-48c7-b5a9-aa0baf63c9bd
  spec:
    source:
      http:
        url: https://images.example.com/node.qcow2
    storage:
      resources:
        requests:
          storage: 20Gi
  status:
    claimName: zinnia-md-0-jd4v9-slh7h-root
    conditions:
    - lastTransitionTime: '2026-09-10T19:31:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: PVC zinnia-md-0-jd4v9-slh7h-root Bound
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2026-09-10T19:31:30Z'
      message: Import Complete
      reason: Completed
      status: 'False'
      type: Running
    phase: Succeeded
    progress: 100.0%
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata:
    creationTimestamp: '2026-09-10T19:31:00Z'
    generation: 1
    labels:
      kubevirt.io/created-by: 1586c3c6-85a5-4bd7-8943-0b1e369a05c6
    name: zinnia-md-0-jd4v9-tgxm8-root
    namespace: tenants
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: VirtualMachine
      name: zinnia-md-0-jd4v9-tgxm8
      uid: 1586c3c6-85a5-4bd7-8943-0b1e369a05c6
    uid: 312afd45-128e-46d2-8bc2-09afafa01d04
  spec:
    source:
      http:
        url: https://images.example.com/node.qcow2
    storage:
      resources:
        requests:
          storage: 20Gi
  status:
    claimName: zinnia-md-0-jd4v9-tgxm8-root
    conditions:
    - lastTransitionTime: '2026-09-10T19:31:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-09-10T19:31:00Z'
      message: PVC zinnia-md-0-jd4v9-tgxm8-root Bound
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2026-09-10T19:31:30Z'
      message: Import Complete
      reason: Completed
      status: 'False'
      type: Running
    phase: Succeeded
    progress: 100.0%
kind: List
metadata:
  resourceVersion: ''
