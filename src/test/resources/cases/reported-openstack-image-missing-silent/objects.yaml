apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-09T12:15:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: quartz
    namespace: team-e
    uid: 09704127-c511-4115-9a32-198b1cad2feb
  spec:
    controlPlaneEndpoint:
      host: api.quartz.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: quartz-cp
      namespace: team-e
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: quartz
      namespace: team-e
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:15:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-09T12:16:00Z'
      status: 'True'
      type: InfrastructureReady
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2024-10-09T12:15:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
    name: quartz
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: quartz
      uid: 09704127-c511-4115-9a32-198b1cad2feb
    uid: 6f345007-a771-4030-a67b-ea78a275a810
  spec:
    controlPlaneEndpoint:
      host: api.quartz.example.com
      port: 6443
    identityRef:
      cloudName: openstack
      name: cloud-config
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-10-09T12:15:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
    name: quartz-cp
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: quartz
      uid: 09704127-c511-4115-9a32-198b1cad2feb
    uid: 02b1eed1-74bd-4f7a-a4ca-d2dce465ba5e
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachineTemplate
        name: quartz-cp
        namespace: team-e
    replicas: 1
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:16:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-10-09T12:16:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      message: 1 of 2 completed
      reason: WaitingForBootstrapData @ Machine/quartz-cp-g4lqg
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      message: Scaling up control plane to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    initialized: false
    observedGeneration: 1
    ready: false
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=quartz,cluster.x-k8s.io/control-plane
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-09T12:16:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: quartz-cp
    name: quartz-cp-g4lqg
    namespace: team-e
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: quartz-cp
      uid: 02b1eed1-74bd-4f7a-a4ca-d2dce465ba5e
    uid: 0b13ef24-387b-4cbc-a73c-8b34a0ae30a9
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: quartz-cp-g4lqg
        namespace: team-e
      dataSecretName: quartz-cp-g4lqg
    clusterName: quartz
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: quartz-cp-g4lqg
      namespace: team-e
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      message: 1 of 2 completed
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:16:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 2
    phase: Provisioning
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-09T12:15:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/deployment-name: quartz-md-0
      cluster.x-k8s.io/set-name: quartz-md-0-7xhwh
      machine-template-hash: 3580039620-7xhwh
    name: quartz-md-0-7xhwh-r4dnz
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: quartz-md-0-7xhwh
      uid: d8f324ee-3623-4f55-a146-06a15e8b7e76
    uid: 74c28a38-c8c6-4e21-afc8-7319731bb4b5
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: quartz-md-0-7xhwh-r4dnz
        namespace: team-e
    clusterName: quartz
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: quartz-md-0-7xhwh-r4dnz
      namespace: team-e
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      message: 0 of 2 completed
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:15:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-09T12:16:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: quartz-cp
    name: quartz-cp-g4lqg
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: quartz-cp-g4lqg
      uid: 0b13ef24-387b-4cbc-a73c-8b34a0ae30a9
    uid: 1278cc28-2b60-4a6e-ad4c-5ec5e649e519
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:16:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:16:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-09T12:16:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: quartz-cp-g4lqg
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-10-09T12:15:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/deployment-name: quartz-md-0
      cluster.x-k8s.io/set-name: quartz-md-0-7xhwh
      machine-template-hash: 3580039620-7xhwh
    name: quartz-md-0-7xhwh-r4dnz
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: quartz-md-0-7xhwh-r4dnz
      uid: 74c28a38-c8c6-4e21-afc8-7319731bb4b5
    uid: 7afc9f72-a5d6-4bf0-a717-4a953d865b8a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:15:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:15:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: quartz-cp
    creationTimestamp: '2024-10-09T12:16:30Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: quartz-cp
    name: quartz-cp-g4lqg
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: quartz-cp-g4lqg
      uid: 0b13ef24-387b-4cbc-a73c-8b34a0ae30a9
    uid: 1efedf5c-5af0-4311-ad07-b290bcdd7e46
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:16:30Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: quartz-md-0
    creationTimestamp: '2024-10-09T12:15:01Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/deployment-name: quartz-md-0
      cluster.x-k8s.io/set-name: quartz-md-0-7xhwh
      machine-template-hash: 3580039620-7xhwh
    name: quartz-md-0-7xhwh-r4dnz
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: quartz-md-0-7xhwh-r4dnz
      uid: 74c28a38-c8c6-4e21-afc8-7319731bb4b5
    uid: 778ee82a-6924-4643-a695-c5ccce3e8b6f
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    creationTimestamp: '2024-10-09T12:16:30Z'
    finalizers:
    - openstackserver.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
    name: quartz-cp-g4lqg
    namespace: team-e
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: quartz-cp-g4lqg
      uid: 1efedf5c-5af0-4311-ad07-b290bcdd7e46
    uid: b0e251ac-fd36-4231-b1e1-55e09e839ac3
  spec:
    flavor: m1.large
    image:
      filter:
        name: node-ubuntu-2204
  status:
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-09T12:15:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
    name: quartz-md-0
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: quartz
      uid: 09704127-c511-4115-9a32-198b1cad2feb
    uid: 912b3578-6fed-4b79-8269-537204d9bae2
  spec:
    clusterName: quartz
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: quartz
        cluster.x-k8s.io/deployment-name: quartz-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: quartz
          cluster.x-k8s.io/deployment-name: quartz-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: quartz-md-0
            namespace: team-e
        clusterName: quartz
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackMachineTemplate
          name: quartz-md-0
          namespace: team-e
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-10-09T12:15:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:15:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=quartz,cluster.x-k8s.io/deployment-name=quartz-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-10-09T12:15:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: quartz
      cluster.x-k8s.io/deployment-name: quartz-md-0
      machine-template-hash: 3580039620-7xhwh
    name: quartz-md-0-7xhwh
    namespace: team-e
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: quartz-md-0
      uid: 912b3578-6fed-4b79-8269-537204d9bae2
    uid: d8f324ee-3623-4f55-a146-06a15e8b7e76
  spec:
    clusterName: quartz
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: quartz
        cluster.x-k8s.io/deployment-name: quartz-md-0
        machine-template-hash: 3580039620-7xhwh
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: quartz
          cluster.x-k8s.io/deployment-name: quartz-md-0
          machine-template-hash: 3580039620-7xhwh
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: quartz-md-0
            namespace: team-e
        clusterName: quartz
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackMachineTemplate
          name: quartz-md-0
          namespace: team-e
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-09T12:15:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      message: 0 of 2 completed
      reason: WaitingForBootstrapData @ Machine/quartz-md-0-7xhwh-r4dnz
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-10-09T12:15:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=quartz,cluster.x-k8s.io/deployment-name=quartz-md-0,machine-template-hash=3580039620-7xhwh
kind: List
metadata:
  resourceVersion: ''
