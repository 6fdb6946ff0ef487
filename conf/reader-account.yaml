# An account with the role of reader-role.yaml, for a fleetwatch that runs elsewhere.
apiVersion: v1
kind: Namespace
metadata:
  name: fleetwatch
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: fleetwatch-reader
  namespace: fleetwatch
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: fleetwatch-reader
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: fleetwatch-reader}
subjects:
  - {kind: ServiceAccount, name: fleetwatch-reader, namespace: fleetwatch}
