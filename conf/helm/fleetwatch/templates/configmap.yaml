apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleetwatch.metadata" . | nindent 2 }}
data:
  fleetwatch.yaml: | {{- include "fleetwatch.config" . | nindent 4 }}
