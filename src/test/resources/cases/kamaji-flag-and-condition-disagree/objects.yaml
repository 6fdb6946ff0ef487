apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2027-01-02T12:12:10Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: sumac
    namespace: team-c
    uid: d5c20951-9de1-4a88-8752-049c5340c2bb
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 1
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      kind: KamajiControlPlane
      name: sumac
      namespace: team-c
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: InMemoryCluster
      name: sumac
      namespace: team-c
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:12:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-02T12:12:19Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2027-01-02T12:12:48Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2027-01-02T12:12:10Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: InMemoryCluster
  metadata:
    annotations:
      example.com/owner: platform
    creationTimestamp: '2027-01-02T12:12:10Z'
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: sumac
    name: sumac
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: sumac
      uid: d5c20951-9de1-4a88-8752-049c5340c2bb
    uid: 7e0ee575-0562-4b81-9a19-f3dfaae7e294
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 1
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
  kind: KamajiControlPlane
  metadata:
    creationTimestamp: '2027-01-02T12:12:10Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: sumac
    name: sumac
    namespace: team-c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: sumac
      uid: d5c20951-9de1-4a88-8752-049c5340c2bb
    uid: 5c99c470-de4c-4350-9d5c-14b3e193d42b
  spec:
    dataStoreName: default
    network:
      serviceType: LoadBalancer
    replicas: 2
    version: 1.30.2
  status:
    conditions:
    - lastTransitionTime: '2027-01-02T12:12:15Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: TenantControlPlaneCreated
    - lastTransitionTime: '2027-01-02T12:12:28Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: TenantcontrolPlaneAddressReady
    - lastTransitionTime: '2027-01-02T12:12:28Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: InfrastructureClusterPatched
    - lastTransitionTime: '2027-01-02T12:12:28Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KamajiControlPlaneIsInitialized
    - lastTransitionTime: '2027-01-02T12:12:32Z'
      message: ''
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: KubeadmResourcesCreated
    - lastTransitionTime: '2027-01-02T12:12:32Z'
      message: TenantControlPlane in Provisioning status, enqueue back
      observedGeneration: 1
      reason: Failed
      status: 'False'
      type: KamajiControlPlaneIsReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
    readyReplicas: 2
    replicas: 2
    selector: cluster.x-k8s.io/cluster-name=capi-quickstart
    unavailableReplicas: 0
    updatedReplicas: 2
    version: v1.23.10
kind: List
metadata:
  resourceVersion: ''
