apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-21T04:32:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    name: hazel
    namespace: team-b
    uid: 693b9558-7597-4885-a4b4-9c32067773c4
  spec:
    controlPlaneEndpoint:
      host: https://api.hazel.example.com
      port: 443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: hazel-cp
      namespace: team-b
    infrastructureRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: hazel-cp
      namespace: team-b
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 2
    phase: Provisioned
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2024-10-21T04:32:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hazel
    name: hazel-cp
    namespace: team-b
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: hazel
      uid: 693b9558-7597-4885-a4b4-9c32067773c4
    uid: 93b80283-2961-44cb-9f10-58bfee25c239
  spec:
    eksClusterName: hazel
    region: eu-west-1
    version: v1.30
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: EKSAddonsConfigured
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      reason: created
      severity: Info
      status: 'False'
      type: EKSControlPlaneCreating
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2024-10-21T04:44:00Z'
      status: 'True'
      type: IAMAuthenticatorConfigured
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: IAMControlPlaneRolesReady
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-10-21T04:34:00Z'
      status: 'True'
      type: VpcReady
    externalManagedControlPlane: true
    initialized: true
    ready: true
kind: List
metadata:
  resourceVersion: ''
