# Prometheus rules for fleetwatch; docs/metrics.md explains them. Each rule folds the replicas into one.
# Test them with: promtool test rules conf/alerts-test.yaml
groups:
  - name: fleetwatch
    rules:
      - record: fleetwatch:cluster_troubled
        expr: max by (management_cluster, namespace, name) (fleetwatch_cluster_health{health=~"Degraded|Failed"})

      # The five minutes are the cluster's, not the cause's. A `for` on the alerts below would start
      # over whenever the cause changed, and so never fire for a cluster that keeps failing in new ways.
      - record: fleetwatch:cluster_lasting_cause
        expr: |
          max by (management_cluster, namespace, name, code, signature) (fleetwatch_cluster_cause)
            and on (management_cluster, namespace, name) fleetwatch:cluster_troubled
            and on (management_cluster, namespace, name) fleetwatch:cluster_troubled offset 5m

      - record: fleetwatch:cause_failing
        expr: |
          max by (code, signature) (
            fleetwatch:cluster_lasting_cause
              and on (management_cluster, namespace, name) fleetwatch_cluster_health{health="Failed"}
          )

      - record: fleetwatch:source_dark
        expr: max by (management_cluster) (fleetwatch_source_state{state=~"Live|Partial|NoClusterApi"}) == 0

      - alert: FleetwatchClustersFailed
        expr: count by (code, signature) (fleetwatch:cluster_lasting_cause) and fleetwatch:cause_failing
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.code }} has taken a control plane down. Clusters with this cause: {{ $value }}."
          description: "Run: fleetwatch causes --code {{ $labels.code }}"

      - alert: FleetwatchClustersDegraded
        expr: count by (code, signature) (fleetwatch:cluster_lasting_cause) unless fleetwatch:cause_failing
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.code }}, while the control planes serve. Clusters with this cause: {{ $value }}."
          description: "Run: fleetwatch causes --code {{ $labels.code }}"

      - alert: FleetwatchSourceDark
        expr: fleetwatch:source_dark
        for: 3m
        labels:
          severity: critical
        annotations:
          summary: "No replica can read {{ $labels.management_cluster }}, so no other alert covers its clusters."

      - alert: FleetwatchSourceImpaired
        expr: |
          max by (management_cluster) (fleetwatch_source_state{state=~"Syncing|Partial|Down"}) == 1
            unless fleetwatch:source_dark
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.management_cluster }} is read only in part, or by only some replicas."

      - alert: FleetwatchClustersUnknown
        expr: |
          count by (management_cluster) (
            max by (management_cluster, namespace, name) (fleetwatch_cluster_health{health="Unknown"})
          )
            unless on (management_cluster) fleetwatch_source_state{state=~"Syncing|Partial|Down"} == 1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "Clusters on {{ $labels.management_cluster }} that cannot be judged: {{ $value }}."

      - alert: FleetwatchAbsent
        expr: absent(fleetwatch_source_state)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "fleetwatch is not scraped, or has no source, so nothing watches the fleet."
