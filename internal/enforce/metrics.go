package enforce

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/gateway"
)

// Metrics are a gateway's, for Prometheus.
type Metrics struct {
	gateway      *gateway.Gateway
	waits, times prometheus.Histogram
}

const prefix = "xcloud_gateway_"

// NewMetrics gives a collector, whose histograms Feed fills.
func NewMetrics(g *gateway.Gateway) *Metrics {
	histogram := func(name, help string) prometheus.Histogram {
		return prometheus.NewHistogram(prometheus.HistogramOpts{Name: prefix + name, Help: help, Buckets: prometheus.ExponentialBuckets(0.001, 4, 9)})
	}
	return &Metrics{g, histogram("queue_seconds", "The time that each statement waited for a slot."), histogram("server_seconds", "The rest of each completed statement's latency.")}
}

func (m *Metrics) observe(queries []collect.Query) {
	for i := range queries {
		q := &queries[i]
		if m.waits.Observe(q.QueueWait.Seconds()); q.Outcome == collect.Completed {
			m.times.Observe((q.Latency - q.QueueWait).Seconds())
		}
	}
}

// Describe is for prometheus.Collector.
func (m *Metrics) Describe(to chan<- *prometheus.Desc) { prometheus.DescribeByCollect(m, to) }

// Collect is for prometheus.Collector.
func (m *Metrics) Collect(to chan<- prometheus.Metric) {
	m.waits.Collect(to)
	m.times.Collect(to)
	gauge := func(name, help string, value int) {
		to <- prometheus.MustNewConstMetric(prometheus.NewDesc(prefix+name, help, nil, nil), prometheus.GaugeValue, float64(value))
	}
	counter := func(name, help string, labels prometheus.Labels, value int) {
		to <- prometheus.MustNewConstMetric(prometheus.NewDesc(prefix+name+"_total", help, nil, labels), prometheus.CounterValue, float64(value))
	}
	s := m.gateway.Stats()
	gauge("clients", "Clients that are logged in.", s.Clients)
	gauge("slots", "Transactions that may run at once; 0 when observing.", s.Slots)
	gauge("running", "Transactions that hold a slot.", s.Running)
	gauge("waiting", "Transactions in the queue.", s.Waiting)
	for reason, count := range map[string]int{"expired": s.Expired, "overflowed": s.Overflowed, "cancelled": s.Cancelled, "abandoned": s.Abandoned} {
		counter("refused", "Transactions that never ran.", prometheus.Labels{"reason": reason}, count)
	}
	for fault, count := range map[string]int{"client": s.FailedLogins, "server": s.FailedConnections} {
		counter("failed_connections", "Connections that did not become sessions.", prometheus.Labels{"fault": fault}, count)
	}
	counter("lapsed_slots", "Slots taken back from a transaction that was idle or stuck.", nil, s.Lapsed)
	counter("stale_queries", "Queries started before an update that their freshness needed.", nil, s.Stale)
}
