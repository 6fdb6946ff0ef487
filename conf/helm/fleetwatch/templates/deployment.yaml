{{- $scheme := include "fleetwatch.scheme" . | upper }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "fleetwatch.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {{- include "fleetwatch.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "fleetwatch.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- /* The configuration is read at start, so a change to it has to replace the pods. */}}
      annotations: {{- merge (dict "checksum/config" (include "fleetwatch.config" . | sha256sum)) .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      serviceAccountName: {{ include "fleetwatch.name" . }}
      automountServiceAccountToken: {{ include "fleetwatch.readsOwnCluster" . | default "false" }}
      enableServiceLinks: false
      securityContext: {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- range $key, $value := pick .Values "initContainers" "nodeSelector" "tolerations" "affinity" }}
      {{- with $value }}
      {{ $key }}: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "fleetwatch.selector" . | nindent 14 }}
      containers:
        - name: fleetwatch
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --config, /etc/fleetwatch/config/fleetwatch.yaml]
          env:
            {{- if include "fleetwatch.needsToken" . }}
            - name: FLEETWATCH_TOKEN
              valueFrom:
                secretKeyRef: {name: {{ include "fleetwatch.secret" . | quote }}, key: token}
            {{- end }}
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: http, scheme: {{ $scheme }}}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http, scheme: {{ $scheme }}}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http, scheme: {{ $scheme }}}
            periodSeconds: 5
            timeoutSeconds: 5
          resources: {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          {{- /* With a subPath, a changed Secret would never reach the pod. */}}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: config, mountPath: /etc/fleetwatch/config, readOnly: true}
            - {name: secret, mountPath: /etc/fleetwatch/secret, readOnly: true}
            {{- if .Values.tokensSecret }}
            - {name: tokens, mountPath: /etc/fleetwatch/tokens, readOnly: true}
            {{- end }}
            {{- if .Values.kubeconfigs }}
            - {name: kubeconfigs, mountPath: /etc/fleetwatch/kubeconfigs, readOnly: true}
            {{- end }}
            {{- with .Values.volumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 256Mi}
        - name: config
          configMap: {name: {{ include "fleetwatch.name" . }}}
        - name: secret
          secret: {secretName: {{ include "fleetwatch.secret" . | quote }}}
        {{- with .Values.tokensSecret }}
        - name: tokens
          secret: {secretName: {{ quote . }}}
        {{- end }}
        {{- with .Values.kubeconfigs }}
        - name: kubeconfigs
          projected:
            sources:
              {{- range . }}
              - secret:
                  name: {{ required "each of kubeconfigs needs a secret" .secret | quote }}
                  {{- if or .key .name }}
                  items:
                    - key: {{ required "a kubeconfig with a name needs a key" .key | quote }}
                      path: "{{ .name | default .secret }}.kubeconfig"
                  {{- end }}
              {{- end }}
        {{- end }}
        {{- with .Values.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- if gt (int .Values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "fleetwatch.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "fleetwatch.selector" . | nindent 6 }}
{{- end }}
