# For `promtool test rules`. Each series is healthy for ten minutes, and each alert is checked just before and once it fires.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
- interval: 1m
  input_series:
  - {series: 'xcloud_events_total{kind="violation"}', values: 0x9 1x30}
  - {series: 'xcloud_at_risk{sla="shop", currency="USD"}', values: 0x9 2.5x30}
  - {series: 'xcloud_near_tier{sla="shop"}', values: 0x9 3x30}
  - {series: 'xcloud_bounds_crossed{owner="cloud"}', values: 0x9 1x30}
  - {series: 'xcloud_events_total{kind="amended"}', values: 0x9 1x30}
  - {series: 'up{job="xcloud"}', values: 1x9 0x30}
  - {series: 'xcloud_ready', values: 1x9 0x30}
  - {series: 'xcloud_sources_failing{source="probe"}', values: 0x9 1x30}
  - {series: 'xcloud_behind', values: 0x9 1x30}
  - {series: 'xcloud_open_windows{sla="shop", status="unknown"}', values: 0x9 4x30}
  - {series: 'xcloud_unreadable_slas{sla="shop"}', values: 0x9 1x30}
  - {series: 'xcloud_http_requests_total{route="/api/v1/batches", code="503"}', values: 0x9 5+5x30}
  alert_rule_test:
  - {alertname: XCloudViolation, eval_time: 9m}
  - {alertname: XCloudViolation, eval_time: 11m, exp_alerts: [{exp_labels: {severity: critical, kind: violation},
      exp_annotations: {summary: "Windows have closed as violated. /api/v1/violations says whose, and who is accountable."}}]}
  - {alertname: XCloudMoneyAtRisk, eval_time: 11m}
  - {alertname: XCloudMoneyAtRisk, eval_time: 12m, exp_alerts: [{exp_labels: {severity: warning, sla: shop, currency: USD},
      exp_annotations: {summary: "2.50 USD is at risk under shop."}}]}
  - {alertname: XCloudNearTier, eval_time: 9m}
  - {alertname: XCloudNearTier, eval_time: 10m, exp_alerts: [{exp_labels: {severity: warning, sla: shop},
      exp_annotations: {summary: "Periods of shop that are near their next credit tier: 3."}}]}
  - {alertname: XCloudBoundCrossed, eval_time: 10m}
  - {alertname: XCloudBoundCrossed, eval_time: 11m, exp_alerts: [{exp_labels: {severity: warning, owner: cloud},
      exp_annotations: {summary: "A property is beyond its bound (owner: cloud). /api/v1/bounds names it."}}]}
  - {alertname: XCloudAmended, eval_time: 9m}
  - {alertname: XCloudAmended, eval_time: 11m, exp_alerts: [{exp_labels: {severity: warning, kind: amended},
      exp_annotations: {summary: "A frozen statement was amended, so a bill may need correcting."}}]}
  - {alertname: XCloudDown, eval_time: 11m}
  - {alertname: XCloudDown, eval_time: 12m, exp_alerts: [{exp_labels: {severity: critical, job: xcloud},
      exp_annotations: {summary: "XCloud cannot be scraped."}}]}
  - {alertname: XCloudNotReady, eval_time: 11m}
  - {alertname: XCloudNotReady, eval_time: 12m, exp_alerts: [{exp_labels: {severity: critical},
      exp_annotations: {summary: "XCloud cannot read its log, write its ledger or reach NATS. Its log or /api/v1/sources says why."}}]}
  - {alertname: XCloudSourceFailing, eval_time: 14m}
  - {alertname: XCloudSourceFailing, eval_time: 15m, exp_alerts: [{exp_labels: {severity: warning, source: probe},
      exp_annotations: {summary: "A source is failing: probe. /api/v1/sources says why."}}]}
  - {alertname: XCloudBehind, eval_time: 24m}
  - {alertname: XCloudBehind, eval_time: 25m, exp_alerts: [{exp_labels: {severity: warning},
      exp_annotations: {summary: "XCloud is not keeping up with its evidence."}}]}
  - {alertname: XCloudVerdictsUnknown, eval_time: 24m}
  - {alertname: XCloudVerdictsUnknown, eval_time: 25m, exp_alerts: [{exp_labels: {severity: warning, sla: shop, status: unknown},
      exp_annotations: {summary: "The evidence is too poor to judge shop. Each window's caveat says why."}}]}
  - {alertname: XCloudSLAUnreadable, eval_time: 14m}
  - {alertname: XCloudSLAUnreadable, eval_time: 15m, exp_alerts: [{exp_labels: {severity: critical, sla: shop},
      exp_annotations: {summary: "shop reads something that the log lacks, so it is not being judged. The dashboard says what."}}]}
  - {alertname: XCloudPostsRefused, eval_time: 19m}
  - {alertname: XCloudPostsRefused, eval_time: 20m, exp_alerts: [{exp_labels: {severity: warning, route: /api/v1/batches},
      exp_annotations: {summary: "Posted batches are being refused, so their queries are not counted."}}]}
# A fleet: a judges for five minutes, then b for five, and then neither.
- interval: 1m
  input_series:
  - {series: 'xcloud_judging{instance="a"}', values: 1x4 0x30}
  - {series: 'xcloud_judging{instance="b"}', values: 0x4 1x4 0x30}
  - {series: 'xcloud_rejected_messages_total{instance="a"}', values: 7x4 stale}
  - {series: 'xcloud_rejected_messages_total{instance="b"}', values: _x5 7 7 7 8 8 stale}
  alert_rule_test:
  - {alertname: XCloudNoJudge, eval_time: 9m}
  - {alertname: XCloudNoJudge, eval_time: 11m}
  - {alertname: XCloudNoJudge, eval_time: 12m, exp_alerts: [{exp_labels: {severity: critical},
      exp_annotations: {summary: "No monitor judges the ledger, so no window closes."}}]}
  - {alertname: XCloudMessagesSetAside, eval_time: 7m}
  - {alertname: XCloudMessagesSetAside, eval_time: 8m, exp_alerts: [{exp_labels: {severity: warning, instance: b},
      exp_annotations: {summary: "Messages from agents were set aside, so queries may be missing. /api/v1/rejects says why."}}]}
