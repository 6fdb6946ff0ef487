apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-08-27T10:51:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      topology.cluster.x-k8s.io/owned: ''
    name: ivy
    namespace: lab
    uid: a463cca0-cae6-459a-9bbb-43ba0e0a7fe9
  spec:
    controlPlaneEndpoint:
      host: api.ivy.example.com
      port: 6443
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: ivy-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: ProxmoxCluster
      name: ivy
    topology:
      classRef:
        name: standard
      controlPlane:
        replicas: 1
      version: v1.35.0
      workers:
        machineDeployments:
        - class: worker
          name: md-0
          replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-09-26T10:46:00Z'
      message: '* TopologyReconciled: error reconciling the Cluster topology: failed to create patch helper for ProxmoxMachineTemplate lab/ivy-cp: server side apply dry-run failed for modified object: admission webhook "validation.proxmoxmachinetemplate.infrastructure.cluster.x-k8s.io" denied the request: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io "ivy-cp" is invalid: spec: Forbidden: ProxmoxMachineTemplate is immutable'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-08-27T10:52:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 3
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 3
      reason: ProbeSucceeded
      status: 'True'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 3
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 3
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-09-26T10:46:00Z'
      message: 'error reconciling the Cluster topology: failed to create patch helper for ProxmoxMachineTemplate lab/ivy-cp: server side apply dry-run failed for modified object: admission webhook "validation.proxmoxmachinetemplate.infrastructure.cluster.x-k8s.io" denied the request: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io "ivy-cp" is invalid: spec: Forbidden: ProxmoxMachineTemplate is immutable'
      observedGeneration: 3
      reason: ReconcileFailed
      status: 'False'
      type: TopologyReconciled
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 1
      desiredReplicas: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-08-27T10:52:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-09-26T10:46:00Z'
          message: 'error reconciling the Cluster topology: failed to create patch helper for ProxmoxMachineTemplate lab/ivy-cp: server side apply dry-run failed for modified object: admission webhook "validation.proxmoxmachinetemplate.infrastructure.cluster.x-k8s.io" denied the request: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io "ivy-cp" is invalid: spec: Forbidden: ProxmoxMachineTemplate is immutable'
          reason: TopologyReconcileFailed
          severity: Error
          status: 'False'
          type: TopologyReconciled
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 3
    phase: Provisioned
    workers:
      availableReplicas: 1
      desiredReplicas: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: ProxmoxCluster
  metadata:
    creationTimestamp: '2026-08-27T10:51:00Z'
    finalizers:
    - proxmoxcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      topology.cluster.x-k8s.io/owned: ''
    name: ivy
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: ivy
      uid: a463cca0-cae6-459a-9bbb-43ba0e0a7fe9
    uid: 8571b5bd-5606-408a-939e-3351b2aec790
  spec:
    allowedNodes:
    - pve-a
    - pve-b
    controlPlaneEndpoint:
      host: api.ivy.example.com
      port: 6443
    dnsServers:
    - 192.0.2.53
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:52:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:52:00Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: ProxmoxAvailable
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-08-27T10:51:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      topology.cluster.x-k8s.io/owned: ''
    name: ivy-cp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: ivy
      uid: a463cca0-cae6-459a-9bbb-43ba0e0a7fe9
    uid: cc1efc8f-6308-4e19-adf3-ff574aeb7208
  spec:
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: ProxmoxMachineTemplate
          name: ivy-cp
    replicas: 1
    version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-27T10:52:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-08-27T10:55:00Z'
      message: ''
      observedGeneration: 1
      reason: Healthy
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-08-27T10:52:00Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: ControlPlaneComponentsHealthy
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: EtcdClusterHealthy
        - lastTransitionTime: '2026-08-27T10:55:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-08-27T10:53:30Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: Resized
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    initialization:
      controlPlaneInitialized: true
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=ivy,cluster.x-k8s.io/control-plane
    upToDateReplicas: 1
    version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-08-27T10:52:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ivy-cp
    name: ivy-cp-rrbfb
    namespace: lab
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: ivy-cp
      uid: cc1efc8f-6308-4e19-adf3-ff574aeb7208
    uid: 1565ad48-e6c9-4947-a502-e0753667b369
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ivy-cp-rrbfb
      dataSecretName: ivy-cp-rrbfb
    clusterName: ivy
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: ProxmoxMachine
      name: ivy-cp-rrbfb
    providerID: proxmox://d412a17f-5395-402a-8645-3b65b57da742
    readinessGates:
    - conditionType: APIServerPodHealthy
    - conditionType: ControllerManagerPodHealthy
    - conditionType: SchedulerPodHealthy
    - conditionType: EtcdPodHealthy
    - conditionType: EtcdMemberHealthy
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-08-27T10:52:36Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-08-27T10:53:30Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: SchedulerPodHealthy
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Running
      status: 'True'
      type: EtcdPodHealthy
    - lastTransitionTime: '2026-08-27T10:54:30Z'
      message: ''
      observedGeneration: 3
      reason: Healthy
      status: 'True'
      type: EtcdMemberHealthy
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-27T10:53:30Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: APIServerPodHealthy
        - lastTransitionTime: '2026-08-27T10:52:36Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: ControllerManagerPodHealthy
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: EtcdMemberHealthy
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: EtcdPodHealthy
        - lastTransitionTime: '2026-08-27T10:53:30Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: NodeHealthy
        - lastTransitionTime: '2026-08-27T10:54:30Z'
          status: 'True'
          type: SchedulerPodHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: ivy-cp-rrbfb
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-08-27T10:51:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-h65dv
      machine-template-hash: 1219493264-h65dv
    name: ivy-md-0-h65dv-vhvnl
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ivy-md-0-h65dv
      uid: 0c434d1b-88bc-4a89-ade0-ef0c160eed17
    uid: ef052933-d594-41b2-9040-9499ca292f21
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: ivy-md-0-h65dv-vhvnl
      dataSecretName: ivy-md-0-h65dv-vhvnl
    clusterName: ivy
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: ProxmoxMachine
      name: ivy-md-0-h65dv-vhvnl
    providerID: proxmox://82c30b84-bed4-4297-a704-8c16704a87e3
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-08-27T10:51:07Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-08-27T10:56:00Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 3
      reason: NodeReady
      status: 'True'
      type: NodeReady
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 3
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-27T10:56:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:51:07Z'
          status: 'True'
          type: BootstrapReady
        - lastTransitionTime: '2026-08-27T10:56:00Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-08-27T10:57:00Z'
          status: 'True'
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: ivy-md-0-h65dv-vhvnl
    observedGeneration: 3
    phase: Running
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-08-27T10:52:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ivy-cp
    name: ivy-cp-rrbfb
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-cp-rrbfb
      uid: 1565ad48-e6c9-4947-a502-e0753667b369
    uid: d50d8771-d11e-4c30-9eb1-771c531ec355
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:52:36Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:52:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-08-27T10:52:36Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: ivy-cp-rrbfb
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-27T10:52:36Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:52:36Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-08-27T10:52:36Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-08-27T10:51:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-h65dv
      machine-template-hash: 1219493264-h65dv
    name: ivy-md-0-h65dv-vhvnl
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-md-0-h65dv-vhvnl
      uid: ef052933-d594-41b2-9040-9499ca292f21
    uid: 7c039006-51dd-4458-b592-0f285ef21f9b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:51:07Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:51:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-08-27T10:51:07Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    dataSecretName: ivy-md-0-h65dv-vhvnl
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-08-27T10:51:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:51:07Z'
          status: 'True'
          type: CertificatesAvailable
        - lastTransitionTime: '2026-08-27T10:51:07Z'
          status: 'True'
          type: DataSecretAvailable
    initialization:
      dataSecretCreated: true
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: ProxmoxMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: ivy-cp
    creationTimestamp: '2026-08-27T10:52:30Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: ivy-cp
    name: ivy-cp-rrbfb
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-cp-rrbfb
      uid: 1565ad48-e6c9-4947-a502-e0753667b369
    uid: eb1f2e31-b77d-4e62-af33-473271273df7
  spec:
    memoryMiB: 16384
    providerID: proxmox://d412a17f-5395-402a-8645-3b65b57da742
    sourceNode: pve-a
    templateID: 9000
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:53:30Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:53:30Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: VirtualMachineProvisioned
    - lastTransitionTime: '2026-08-27T10:52:30Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: ProxmoxMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: ivy-md-0
    creationTimestamp: '2026-08-27T10:51:01Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      cluster.x-k8s.io/set-name: ivy-md-0-h65dv
      machine-template-hash: 1219493264-h65dv
    name: ivy-md-0-h65dv-vhvnl
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ivy-md-0-h65dv-vhvnl
      uid: ef052933-d594-41b2-9040-9499ca292f21
    uid: f96eaf4a-b74a-45ed-8db9-15649133c37b
  spec:
    memoryMiB: 16384
    providerID: proxmox://82c30b84-bed4-4297-a704-8c16704a87e3
    sourceNode: pve-a
    templateID: 9000
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T10:56:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-27T10:56:00Z'
      message: ''
      observedGeneration: 1
      reason: Provisioned
      status: 'True'
      type: VirtualMachineProvisioned
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    initialization:
      provisioned: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-08-27T10:51:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      topology.cluster.x-k8s.io/deployment-name: md-0
      topology.cluster.x-k8s.io/owned: ''
    name: ivy-md-0
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: ivy
      uid: a463cca0-cae6-459a-9bbb-43ba0e0a7fe9
    uid: 09b72d25-67cc-4cf4-8602-5b808ba6b7d5
  spec:
    clusterName: ivy
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ivy
        cluster.x-k8s.io/deployment-name: ivy-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ivy
          cluster.x-k8s.io/deployment-name: ivy-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: ivy-md-0
        clusterName: ivy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: ProxmoxMachineTemplate
          name: ivy-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-08-27T10:57:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:57:00Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-08-27T10:57:00Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=ivy,cluster.x-k8s.io/deployment-name=ivy-md-0
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-08-27T10:51:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ivy
      cluster.x-k8s.io/deployment-name: ivy-md-0
      machine-template-hash: 1219493264-h65dv
    name: ivy-md-0-h65dv
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: ivy-md-0
      uid: 09b72d25-67cc-4cf4-8602-5b808ba6b7d5
    uid: 0c434d1b-88bc-4a89-ade0-ef0c160eed17
  spec:
    clusterName: ivy
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ivy
        cluster.x-k8s.io/deployment-name: ivy-md-0
        machine-template-hash: 1219493264-h65dv
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ivy
          cluster.x-k8s.io/deployment-name: ivy-md-0
          machine-template-hash: 1219493264-h65dv
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: ivy-md-0
        clusterName: ivy
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: ProxmoxMachineTemplate
          name: ivy-md-0
        version: v1.34.3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-08-27T10:57:00Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-08-27T10:51:01Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-08-27T10:51:00Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-08-27T10:57:00Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-08-27T10:51:00Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-08-27T10:56:00Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-08-27T10:57:00Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=ivy,cluster.x-k8s.io/deployment-name=ivy-md-0,machine-template-hash=1219493264-h65dv
    upToDateReplicas: 1
kind: List
metadata:
  resourceVersion: ''
