apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-13T19:25:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: umber
    namespace: team-f
    uid: 202d3905-8dd7-4d5f-b46d-93d83724ed3b
  spec:
    controlPlaneEndpoint:
      host: api.umber.example.com
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: umber-cp
      namespace: team-f
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Cluster
      name: umber
      namespace: team-f
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:25:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      status: 'True'
      type: InfrastructureReady
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2024-11-13T19:25:00Z'
    finalizers:
    - metal3cluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
    name: umber
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: umber
      uid: 202d3905-8dd7-4d5f-b46d-93d83724ed3b
    uid: f5430c01-9471-4b89-ac4d-743ee4f799e2
  spec:
    controlPlaneEndpoint:
      host: api.umber.example.com
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      status: 'True'
      type: BaremetalInfrastructureReady
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-11-13T19:25:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
    name: umber-cp
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: umber
      uid: 202d3905-8dd7-4d5f-b46d-93d83724ed3b
    uid: 9fa462b0-0103-465b-9991-23a50867d027
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: Metal3MachineTemplate
        name: umber-cp
        namespace: team-f
    replicas: 1
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-13T19:26:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-13T19:27:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-13T19:28:30Z'
      status: 'True'
      type: Resized
    initialized: false
    observedGeneration: 1
    ready: false
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=umber,cluster.x-k8s.io/control-plane
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-13T19:26:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: umber-cp
    name: umber-cp-75f55
    namespace: team-f
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: umber-cp
      uid: 9fa462b0-0103-465b-9991-23a50867d027
    uid: 144cd512-1172-4872-8bac-4ccbfc4b82d7
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: umber-cp-75f55
        namespace: team-f
      dataSecretName: umber-cp-75f55
    clusterName: umber
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: umber-cp-75f55
      namespace: team-f
    version: v1.30.5
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-13T19:27:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:26:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-13T19:27:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-13T19:26:30Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 2
    phase: Provisioning
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-13T19:25:01Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/deployment-name: umber-md-0
      cluster.x-k8s.io/set-name: umber-md-0-6gwp6
      machine-template-hash: 2083874076-6gwp6
    name: umber-md-0-6gwp6-5wqsr
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: umber-md-0-6gwp6
      uid: 6a4cf581-ee09-4c47-a314-d8c69b590048
    uid: ef98b57b-479b-4853-bb4f-fee1e040b5c4
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: umber-md-0-6gwp6-5wqsr
        namespace: team-f
    clusterName: umber
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: umber-md-0-6gwp6-5wqsr
      namespace: team-f
    version: v1.30.5
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      message: 0 of 2 completed
      reason: WaitingForBootstrapReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:25:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      reason: WaitingForBootstrapReady
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    observedGeneration: 1
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-13T19:26:30Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: umber-cp
    name: umber-cp-75f55
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: umber-cp-75f55
      uid: 144cd512-1172-4872-8bac-4ccbfc4b82d7
    uid: 008fa4ed-81fd-418a-97d5-416055b4d374
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:26:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:26:36Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-13T19:26:36Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: umber-cp-75f55
    observedGeneration: 1
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2024-11-13T19:25:01Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/deployment-name: umber-md-0
      cluster.x-k8s.io/set-name: umber-md-0-6gwp6
      machine-template-hash: 2083874076-6gwp6
    name: umber-md-0-6gwp6-5wqsr
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: umber-md-0-6gwp6-5wqsr
      uid: ef98b57b-479b-4853-bb4f-fee1e040b5c4
    uid: e470511a-235d-4a54-b3e8-020be607bcca
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:25:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:25:07Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: DataSecretAvailable
    observedGeneration: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: umber-cp
      metal3.io/BareMetalHost: team-f/host-1
    creationTimestamp: '2024-11-13T19:26:30Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/control-plane: ''
      cluster.x-k8s.io/control-plane-name: umber-cp
    name: umber-cp-75f55
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: umber-cp-75f55
      uid: 144cd512-1172-4872-8bac-4ccbfc4b82d7
    uid: a79810f8-c93f-47f2-ae43-984f533a5657
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:27:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:27:00Z'
      status: 'True'
      type: AssociateBMH
    - lastTransitionTime: '2024-11-13T19:27:00Z'
      status: 'True'
      type: Metal3DataReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: Metal3MachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: umber-md-0
    creationTimestamp: '2024-11-13T19:25:01Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/deployment-name: umber-md-0
      cluster.x-k8s.io/set-name: umber-md-0-6gwp6
      machine-template-hash: 2083874076-6gwp6
    name: umber-md-0-6gwp6-5wqsr
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: umber-md-0-6gwp6-5wqsr
      uid: ef98b57b-479b-4853-bb4f-fee1e040b5c4
    uid: e6dff283-2bd0-42e7-8828-88e65885cf55
  spec:
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
  status:
    conditions:
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      reason: WaitingForBootstrapReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      reason: WaitingForBootstrapReady
      severity: Info
      status: 'False'
      type: AssociateBMH
    ready: false
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-11-10T19:25:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: host-0
    namespace: team-f
    uid: f47fe779-133a-48ed-a101-2b506235a66f
  spec:
    bmc:
      address: redfish://198.51.100.9/redfish/v1/Systems/1
      credentialsName: host-0-bmc
    online: true
  status:
    errorCount: 7
    errorMessage: 'Failed to get power state for node: Redfish exception occurred'
    errorType: registration error
    operationalStatus: error
    poweredOn: false
    provisioning:
      ID: 6e1adc39-140c-4f98-84c0-a479a5c79638
      state: registering
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-11-10T19:25:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
    name: host-1
    namespace: team-f
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Metal3Machine
      name: umber-cp-75f55
      uid: a79810f8-c93f-47f2-ae43-984f533a5657
    uid: 8a5fac4d-d1fc-4a97-b7d3-c16e8f05798a
  spec:
    bmc:
      address: redfish://198.51.100.7/redfish/v1/Systems/1
      credentialsName: host-1-bmc
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: umber-cp-75f55
      namespace: team-f
    image:
      checksum: http://192.0.2.2/images/node.qcow2.sha256sum
      url: http://192.0.2.2/images/node.qcow2
    online: true
  status:
    errorCount: 7
    errorMessage: 'host validation error: Validation of image href http://192.0.2.2/images/node.qcow2 failed, reason: Got HTTP code 404 instead of 200 in response to HEAD request.'
    errorType: provisioning error
    operationalStatus: error
    poweredOn: false
    provisioning:
      ID: 8b55d656-2d99-45ad-9320-788defc2364b
      state: provisioning
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2024-11-10T19:25:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: host-2
    namespace: team-f
    uid: 17c9f4fb-c1de-4e63-8a4a-54510b602024
  spec:
    bmc:
      address: redfish://198.51.100.8/redfish/v1/Systems/1
      credentialsName: host-2-bmc
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: 3cf5651c-d427-4b0b-bde6-57d2aa9619f6
      state: available
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-13T19:25:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
    name: umber-md-0
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: umber
      uid: 202d3905-8dd7-4d5f-b46d-93d83724ed3b
    uid: a159ad7a-07b0-49fc-a732-98a16a0876d8
  spec:
    clusterName: umber
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: umber
        cluster.x-k8s.io/deployment-name: umber-md-0
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: umber
          cluster.x-k8s.io/deployment-name: umber-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: umber-md-0
            namespace: team-f
        clusterName: umber
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: Metal3MachineTemplate
          name: umber-md-0
          namespace: team-f
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-13T19:25:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:25:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: MachineSetReady
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=umber,cluster.x-k8s.io/deployment-name=umber-md-0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2024-11-13T19:25:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: umber
      cluster.x-k8s.io/deployment-name: umber-md-0
      machine-template-hash: 2083874076-6gwp6
    name: umber-md-0-6gwp6
    namespace: team-f
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: umber-md-0
      uid: a159ad7a-07b0-49fc-a732-98a16a0876d8
    uid: 6a4cf581-ee09-4c47-a314-d8c69b590048
  spec:
    clusterName: umber
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: umber
        cluster.x-k8s.io/deployment-name: umber-md-0
        machine-template-hash: 2083874076-6gwp6
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: umber
          cluster.x-k8s.io/deployment-name: umber-md-0
          machine-template-hash: 2083874076-6gwp6
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: umber-md-0
            namespace: team-f
        clusterName: umber
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: Metal3MachineTemplate
          name: umber-md-0
          namespace: team-f
        version: v1.30.5
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-13T19:25:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      message: 0 of 2 completed
      reason: WaitingForBootstrapReady @ Machine/umber-md-0-6gwp6-5wqsr
      severity: Info
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2024-11-13T19:25:01Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=umber,cluster.x-k8s.io/deployment-name=umber-md-0,machine-template-hash=2083874076-6gwp6
kind: List
metadata:
  resourceVersion: ''
