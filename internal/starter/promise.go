package starter

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// A promise is a form of contract, with the worst that the log showed under it.
type promise struct {
	Percentile, Minimum int
	SkipsFailed         bool

	WorstLatency, WorstFailures float64
	queries, judged             int
}

// forms go from the most telling to one that any log can meet.
var forms = []promise{
	{Percentile: 99, Minimum: 100},
	{Percentile: 95, Minimum: 20},
	{Percentile: 95, Minimum: 20, SkipsFailed: true},
	{Percentile: 95, Minimum: 1},
	{Percentile: 95, Minimum: 1, SkipsFailed: true},
}

// measure judges the log under every form, and returns the first that suits it.
func measure(paths []string, options logs.Options, per, window string) (*promise, error) {
	var source strings.Builder
	for i, form := range forms {
		fmt.Fprintf(&source, "sla form%d { window %s minimum %d require p%d(latency) <= 1s", i, window, form.Minimum, form.Percentile)
		if per != "" {
			source.WriteString(" per " + per)
		}
		if form.SkipsFailed {
			source.WriteString(" where !failed")
		}
		source.WriteString(" }\n")
	}
	program, err := compiler.Compile("forms", strings.NewReader(source.String()))
	if err != nil {
		return nil, err
	}
	var tried promises
	if _, err := replay.Run(replay.Job{Program: program, Paths: paths, Logs: options, Complete: true}, &tried); err != nil {
		return nil, err
	}
	const mostQueries = 0.9
	return &tried[slices.IndexFunc(tried, func(p promise) bool {
		return float64(p.judged) >= mostQueries*float64(p.queries) && !math.IsInf(p.WorstLatency, 0) || p.Minimum == 1 && p.SkipsFailed
	})], nil
}

// promises holds one for each form, and so for each SLA.
type promises []promise

func (all *promises) Reset() { *all = slices.Clone(forms) }

func (all *promises) Add(w *monitor.Window) error {
	p := &(*all)[w.SLA.Index]
	if p.queries += w.Queries; w.Queries >= p.Minimum {
		p.WorstFailures = max(p.WorstFailures, float64(w.Failed)/float64(w.Queries))
	}
	if w.Status == monitor.Met || w.Status == monitor.Violated {
		p.judged += w.Queries
		p.WorstLatency = max(p.WorstLatency, w.Metric.Float())
	}
	return nil
}

// LatencyLimit is in seconds.
func (p *promise) LatencyLimit() float64 { return withHeadroom(p.WorstLatency, 0.001) }

// FailureLimit is a share of a window's queries.
func (p *promise) FailureLimit() float64 { return withHeadroom(p.WorstFailures, 0.01) }

// LimitsFailures reports whether a limit on failures would promise anything.
func (p *promise) LimitsFailures() bool { return !p.SkipsFailed && p.FailureLimit() <= 0.5 }

// withHeadroom is the first round multiple of a power of ten that is a quarter above the worst.
func withHeadroom(worst, least float64) float64 {
	for decade := least; ; decade *= 10 {
		for _, multiple := range []float64{1, 2, 3, 5} {
			if limit := multiple * decade; limit >= 1.25*worst {
				return limit
			}
		}
	}
}
