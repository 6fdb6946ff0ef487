{{- define "fleetwatch.name" -}}
{{ ternary .Release.Name (printf "%s-fleetwatch" .Release.Name) (contains "fleetwatch" .Release.Name) | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "fleetwatch.secret" -}}
{{ .Values.existingSecret | default (include "fleetwatch.name" .) }}
{{- end }}

{{- define "fleetwatch.selector" -}}
app.kubernetes.io/name: fleetwatch
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "fleetwatch.labels" -}}
{{ include "fleetwatch.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "fleetwatch.metadata" -}}
name: {{ include "fleetwatch.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "fleetwatch.labels" . | nindent 2 }}
{{- end }}

{{/* The next two give "true" or nothing, which is what "if" can test. */}}
{{- define "fleetwatch.readsOwnCluster" -}}
{{ if kindIs "bool" .Values.ownCluster.enabled | ternary .Values.ownCluster.enabled (empty .Values.kubeconfigs) }}true{{ end }}
{{- end }}

{{- define "fleetwatch.needsToken" -}}
{{ if not (dig "auth" "open" false .Values.config) }}true{{ end }}
{{- end }}

{{- define "fleetwatch.scheme" -}}
{{ dig "server" "tls" dict .Values.config | empty | ternary "http" "https" }}
{{- end }}

{{- define "fleetwatch.config" -}}
{{- $config := deepCopy .Values.config }}
{{- $sources := $config.kubeconfigs | default list }}
{{- if .Values.kubeconfigs }}
{{- $sources = append $sources (dict "path" "/etc/fleetwatch/kubeconfigs") }}
{{- end }}
{{- if include "fleetwatch.readsOwnCluster" . }}
{{- $sources = append $sources (dict "name" .Values.ownCluster.name) }}
{{- end }}
{{- if not $sources }}
{{- fail "there is nothing to watch: list kubeconfigs, or set ownCluster.enabled" }}
{{- end }}
{{- $config = mergeOverwrite $config (dict "kubeconfigs" $sources "server" (dict "listen" "0.0.0.0:8080")) }}
{{- if .Values.tokensSecret }}
{{- $files := append (dig "auth" "tokenFiles" list $config) "/etc/fleetwatch/tokens" }}
{{- $config = mergeOverwrite $config (dict "auth" (dict "tokenFiles" $files)) }}
{{- end }}
{{- with dig "auth" "oidc" dict $config }}
{{- $_ := merge . (dict "sessionKeyFile" "/etc/fleetwatch/secret/session-key") }}
{{- end }}
{{- toYaml $config }}
{{- end }}
