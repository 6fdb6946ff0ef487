{{- if .Values.serviceMonitor.enabled }}
{{- $endpoint := dict "port" "http" "path" "/metrics" "scheme" (include "fleetwatch.scheme" .) }}
{{- /* A cluster's namespace label must not give way to the pod's. */}}
{{- $_ := set $endpoint "honorLabels" true }}
{{- if include "fleetwatch.needsToken" . }}
{{- $_ := set $endpoint "authorization" (dict "credentials" (dict "name" (include "fleetwatch.secret" .) "key" "token")) }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "fleetwatch.metadata" . | nindent 2 }}
  {{- with .Values.serviceMonitor.labels }}
  {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  selector:
    matchLabels: {{- include "fleetwatch.selector" . | nindent 6 }}
  endpoints: {{- mergeOverwrite $endpoint .Values.serviceMonitor.endpoint | list | toYaml | nindent 4 }}
{{- end }}
