apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T11:55:03Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    labels:
      env: prod
    name: poplar
    namespace: lifecycle
    uid: 42caf174-3944-4166-8308-63b79cf5c137
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: poplar-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DevCluster
      name: poplar
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: "* RemoteConnectionProbe: Remote connection not established yet\n* InfrastructureReady: DevCluster status.initialization.provisioned is false\n* ControlPlaneAvailable: Control plane not yet initialized\n* WorkersAvailable:\n  * MachineDeployment poplar-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)"
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: DevCluster status.initialization.provisioned is false
      observedGeneration: 1
      reason: NotReady
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: Control plane not yet initialized
      observedGeneration: 1
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: Control plane not yet initialized
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2027-01-02T11:55:09Z'
      message: '* MachineDeployment poplar-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)'
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2027-01-02T11:55:06Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:55:06Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:55:06Z'
      message: '* KubeadmControlPlane poplar-cp: Scaling up from 0 to 3 replicas

        * MachineDeployment poplar-md-0: Scaling up from 0 to 2 replicas'
      observedGeneration: 1
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:55:04Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane:
      availableReplicas: 0
      desiredReplicas: 3
      readyReplicas: 0
      replicas: 0
      upToDateReplicas: 0
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:55:05Z'
          reason: WaitingForControlPlane
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:55:05Z'
          message: Waiting for control plane provider to indicate the control plane has been initialized
          reason: WaitingForControlPlaneProviderInitialized
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2027-01-02T11:55:05Z'
          reason: WaitingForControlPlane
          severity: Info
          status: 'False'
          type: ControlPlaneReady
        - lastTransitionTime: '2027-01-02T11:55:05Z'
          reason: WaitingForInfrastructure
          severity: Info
          status: 'False'
          type: InfrastructureReady
    observedGeneration: 1
    phase: Provisioning
    workers:
      availableReplicas: 0
      desiredReplicas: 2
      readyReplicas: 0
      replicas: 0
      upToDateReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:55:03Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: poplar
    name: poplar-md-0
    namespace: lifecycle
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: poplar
      uid: 42caf174-3944-4166-8308-63b79cf5c137
    uid: 34d77d8c-c0e8-4024-b6a8-de93cbe3d960
  spec:
    clusterName: poplar
    replicas: 2
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: poplar
        pool: poplar-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: poplar
          pool: poplar-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: poplar-md-0
        clusterName: poplar
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: poplar-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:55:08Z'
      message: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: Scaling up from 0 to 2 replicas
      observedGeneration: 1
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:55:04Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:55:05Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:55:05Z'
          message: Minimum availability requires 2 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:55:05Z'
          message: Minimum availability requires 2 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2027-01-02T11:55:08Z'
          message: KubeadmControlPlane lifecycle/poplar-cp is provisioning ("ControlPlaneIsStable" preflight check failed)
          reason: PreflightCheckFailed
          severity: Error
          status: 'False'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 2
        updatedReplicas: 0
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=poplar,pool=poplar-md-0
    upToDateReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
      machinedeployment.clusters.x-k8s.io/max-replicas: '3'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2027-01-02T11:55:05Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: poplar
      cluster.x-k8s.io/deployment-name: poplar-md-0
      machine-template-hash: 736007946-l7t9q
      pool: poplar-md-0
    name: poplar-md-0-l7t9q
    namespace: lifecycle
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: poplar-md-0
      uid: 34d77d8c-c0e8-4024-b6a8-de93cbe3d960
    uid: ed4b76c8-4218-4785-a2a0-443423e4e483
  spec:
    clusterName: poplar
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: poplar
        machine-template-hash: 736007946-l7t9q
        pool: poplar-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: poplar
          machine-template-hash: 736007946-l7t9q
          pool: poplar-md-0
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: poplar-md-0
        clusterName: poplar
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: poplar-md-0
        version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: 'Scaling up from 0 to 2 replicas is blocked because:

        * KubeadmControlPlane lifecycle/poplar-cp is provisioning ("ControlPlaneIsStable" preflight check failed)'
      observedGeneration: 1
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:55:06Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2027-01-02T11:55:07Z'
          message: KubeadmControlPlane lifecycle/poplar-cp is provisioning ("ControlPlaneIsStable" preflight check failed)
          reason: PreflightCheckFailed
          severity: Error
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:55:07Z'
          message: KubeadmControlPlane lifecycle/poplar-cp is provisioning ("ControlPlaneIsStable" preflight check failed)
          reason: PreflightCheckFailed
          severity: Error
          status: 'False'
          type: MachinesCreated
        - lastTransitionTime: '2027-01-02T11:55:07Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2027-01-02T11:55:07Z'
          message: Scaling up MachineSet to 2 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Resized
        fullyLabeledReplicas: 0
        readyReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=poplar,machine-template-hash=736007946-l7t9q,pool=poplar-md-0
    upToDateReplicas: 0
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2027-01-02T11:55:03Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: poplar
    name: poplar-cp
    namespace: lifecycle
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: poplar
      uid: 42caf174-3944-4166-8308-63b79cf5c137
    uid: 29425d73-4ad7-4ab6-988c-d1ea6635d50b
  spec:
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          certSANs:
          - localhost
          - 127.0.0.1
      initConfiguration:
        nodeRegistration:
          criSocket: unix:///var/run/containerd/containerd.sock
      joinConfiguration:
        nodeRegistration:
          criSocket: unix:///var/run/containerd/containerd.sock
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: DevMachineTemplate
          name: poplar-cp
    replicas: 3
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
        type: RollingUpdate
    version: v1.33.1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: Control plane not yet initialized
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotInitialized
      status: 'False'
      type: Initialized
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: Waiting for Cluster status.infrastructureReady to be true
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: EtcdClusterHealthy
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: Waiting for Cluster status.infrastructureReady to be true
      observedGeneration: 1
      reason: InspectionFailed
      status: Unknown
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: Scaling up from 0 to 3 replicas
      observedGeneration: 1
      reason: ScalingUp
      status: 'True'
      type: ScalingUp
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2027-01-02T11:55:06Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2027-01-02T11:55:07Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2027-01-02T11:55:07Z'
          message: Scaling up control plane to 3 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2027-01-02T11:55:07Z'
          message: Scaling up control plane to 3 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Resized
        readyReplicas: 0
        unavailableReplicas: 0
        updatedReplicas: 0
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=poplar,cluster.x-k8s.io/control-plane
    upToDateReplicas: 0
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DevCluster
  metadata:
    creationTimestamp: '2027-01-02T11:55:03Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: poplar
    name: poplar
    namespace: lifecycle
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: poplar
      uid: 42caf174-3944-4166-8308-63b79cf5c137
    uid: d4e65bca-8389-4923-bfc3-5ee4fda6ae1a
  spec:
    backend:
      inMemory: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T11:55:06Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
kind: List
metadata:
  resourceVersion: ''
