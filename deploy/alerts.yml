# Prometheus rules for `xcloud serve`. Add this file to rule_files, and name the scrape job xcloud.
# Scrape every monitor of a fleet. Only the one that judges has the ledger's metrics, so those alerts come once.
groups:
- name: xcloud-contracts
  rules:
  - alert: XCloudViolation
    expr: increase(xcloud_events_total{kind="violation"}[10m]) > 0
    labels: {severity: critical}
    annotations:
      summary: Windows have closed as violated. /api/v1/violations says whose, and who is accountable.
  - alert: XCloudMoneyAtRisk
    expr: xcloud_at_risk > 0
    for: 2m
    labels: {severity: warning}
    annotations:
      summary: '{{ $value | printf "%.2f" }} {{ $labels.currency }} is at risk under {{ $labels.sla }}.'
  - alert: XCloudNearTier
    expr: xcloud_near_tier > 0
    labels: {severity: warning}
    annotations:
      summary: 'Periods of {{ $labels.sla }} that are near their next credit tier: {{ $value }}.'
  - alert: XCloudBoundCrossed
    expr: xcloud_bounds_crossed > 0
    for: 1m
    labels: {severity: warning}
    annotations:
      summary: 'A property is beyond its bound (owner: {{ $labels.owner }}). /api/v1/bounds names it.'
  - alert: XCloudAmended
    expr: increase(xcloud_events_total{kind="amended"}[1h]) > 0
    labels: {severity: warning}
    annotations:
      summary: A frozen statement was amended, so a bill may need correcting.

- name: xcloud-monitor
  rules:
  - alert: XCloudDown
    expr: up{job="xcloud"} == 0
    for: 2m
    labels: {severity: critical}
    annotations:
      summary: XCloud cannot be scraped.
  - alert: XCloudNotReady
    expr: xcloud_ready == 0
    for: 2m
    labels: {severity: critical}
    annotations:
      summary: XCloud cannot read its log, write its ledger or reach NATS. Its log or /api/v1/sources says why.
  - alert: XCloudNoJudge
    # With several ledgers, give each one's targets a label of their own.
    expr: max without (instance) (xcloud_judging) == 0
    for: 2m
    labels: {severity: critical}
    annotations:
      summary: No monitor judges the ledger, so no window closes.
  - alert: XCloudMessagesSetAside
    expr: increase(xcloud_rejected_messages_total[1h]) > 0
    labels: {severity: warning}
    annotations:
      summary: Messages from agents were set aside, so queries may be missing. /api/v1/rejects says why.
  - alert: XCloudSourceFailing
    expr: xcloud_sources_failing > 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: 'A source is failing: {{ $labels.source }}. /api/v1/sources says why.'
  - alert: XCloudBehind
    expr: xcloud_behind == 1
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: XCloud is not keeping up with its evidence.
  - alert: XCloudVerdictsUnknown
    expr: xcloud_open_windows{status="unknown"} > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: 'The evidence is too poor to judge {{ $labels.sla }}. Each window''s caveat says why.'
  - alert: XCloudSLAUnreadable
    expr: xcloud_unreadable_slas > 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: '{{ $labels.sla }} reads something that the log lacks, so it is not being judged. The dashboard says what.'
  - alert: XCloudPostsRefused
    expr: sum without (code) (rate(xcloud_http_requests_total{route="/api/v1/batches", code!="200"}[5m])) > 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: Posted batches are being refused, so their queries are not counted.
