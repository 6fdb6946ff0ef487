{{- if not .Values.existingSecret }}
{{- $kept := lookup "v1" "Secret" .Release.Namespace (include "fleetwatch.name" .) | dig "data" dict }}
apiVersion: v1
kind: Secret
metadata: {{- include "fleetwatch.metadata" . | nindent 2 }}
data:
  {{- range list "token" "session-key" }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 48 | b64enc) }}
  {{- end }}
{{- end }}
