package server

import (
	"context"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/live"
)

// metrics count what this process has done. A ledgerCollector adds how the ledger stands.
type metrics struct {
	handler   http.Handler
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	posted    prometheus.Counter
	events    *prometheus.CounterVec
	counted   int64 // the ID of the last event
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), ledgerCollector{s})
	registry.MustRegister(s.config.Collectors...)
	add := promauto.With(registry)
	m := &metrics{
		handler:  promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "xcloud_http_requests_total", Help: "Requests answered."}, []string{"route", "code"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "xcloud_http_request_duration_seconds", Help: "The time taken to answer.", Buckets: []float64{.005, .025, .1, .25, 1, 5, 30},
		}, []string{"route"}),
		posted: add.NewCounter(prometheus.CounterOpts{Name: "xcloud_posted_queries_total", Help: "Queries acknowledged over HTTP, without repeats."}),
		events: add.NewCounterVec(prometheus.CounterOpts{Name: "xcloud_events_total", Help: "Events since the process started."}, []string{"kind"}),
	}
	for _, kind := range api.EventKinds {
		m.events.WithLabelValues(string(kind)) // from zero, so that the first is an increase
	}
	return m
}

func (m *metrics) instrument(route string, handle http.HandlerFunc) http.Handler {
	label := prometheus.Labels{"route": route}
	counted := promhttp.InstrumentHandlerCounter(m.requests.MustCurryWith(label), promhttp.InstrumentHandlerDuration(m.durations.MustCurryWith(label), handle))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isRelayed(r) { // the monitor that it came to counts it
			handle(w, r)
		} else {
			counted(w, r)
		}
	})
}

func (m *metrics) countEvents(ctx context.Context, engine *live.Engine) {
	for ctx.Err() == nil {
		news := engine.News()
		events, next, _ := engine.Events(ctx, live.Filter{}, m.counted, highestLimit) // after a failure, the next news tries again
		for _, event := range events {
			m.events.WithLabelValues(string(event.Kind)).Inc()
		}
		m.counted = next
		if len(events) == 0 {
			select {
			case <-news:
			case <-ctx.Done():
			}
		}
	}
}

func (s *Server) scrape(c *call) error {
	s.metrics.handler.ServeHTTP(c.w, c.Request)
	return nil
}
