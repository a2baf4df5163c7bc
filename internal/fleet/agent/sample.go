package agent

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// mostHeld is how many samples and probes wait in memory for a spool that cannot take them. Later ones are dropped, and their time is unknown.
const mostHeld = 20_000

// sample runs the samplers of the current orders.
func (a *agent) sample(ctx context.Context) {
	properties, config := a.orders.Load().Properties, a.Sampling
	a.mu.Lock()
	a.draft.readings, a.watch.sources = map[string]sampling.Reading{}, map[string]*supervise.Health{}
	a.mu.Unlock()
	lasting := context.WithoutCancel(ctx) // new orders must not cut a write to the spool short
	if config.DB == "" && slices.ContainsFunc(properties, func(p sampling.Property) bool { return p.Language == compiler.SQL }) {
		config.Leave = compiler.SQL
		a.take(lasting, sampling.Reading{Source: "sql", Advice: []string{"The contract has properties from sql, which need --db on the agent."}})
	}
	sampling.Run(ctx, properties, config, func(r sampling.Reading) { a.take(lasting, r) })
}

func (a *agent) take(ctx context.Context, r sampling.Reading) {
	a.mu.Lock()
	defer a.mu.Unlock()
	d := &a.draft
	d.readings[r.Source] = sampling.Reading{Problem: r.Problem, Advice: r.Advice}
	if a.watch.sources[r.Source] == nil {
		a.watch.sources[r.Source] = &supervise.Health{Source: r.Source}
	}
	a.watch.sources[r.Source].Note(a.Logger, r.Problem)
	if r.Source == "activity" {
		d.running = nil
		for _, q := range r.Running {
			q.End, q.Latency = r.Time, q.Elapsed
			d.running = append(d.running, q.Query)
		}
	}
	if len(d.samples)+len(d.probes) >= mostHeld {
		return
	}
	if r.Reach != sampling.NotProbed {
		d.probes = append(d.probes, fleet.Probe{At: r.Time.UnixMilli(), Reach: r.Reach})
	}
	for _, s := range r.Samples {
		if !slices.ContainsFunc(s.Labels, func(label collect.Tag) bool { return strings.EqualFold(label.Key, "host") }) {
			s.Labels = append(slices.Clip(s.Labels), collect.Tag{Key: "host", Value: a.Host})
		}
		d.samples = append(d.samples, fleet.SampleOf(s))
	}
	crossings := a.watch.check(a.orders.Load().Bounds, r.Samples, r.Time)
	for _, c := range crossings {
		limit, _ := c.Bound.Beyond(c.Value)
		a.Logger.Warn("a property has left its bound", "property", c.Bound.String(), "value", c.Value, "bound", limit)
	}
	d.crossings = append(d.crossings, crossings...)
	if len(crossings) > 0 && d.log.known && !a.isFull() {
		_ = a.write(ctx, d.log, nil, nil) // or it goes with the next update
	}
}

// A watch tells what is new in the readings.
type watch struct {
	sources map[string]*supervise.Health
	beyond  map[string]time.Time // when each property was last seen beyond its bound
}

// check gives the properties that are beyond their bounds, and have not been for the last minute.
func (w *watch) check(bounds []fleet.Bound, samples []collect.Sample, now time.Time) (crossings []fleet.Crossing) {
	if w.beyond == nil {
		w.beyond = map[string]time.Time{}
	}
	for _, b := range bounds {
		for _, s := range samples {
			if _, crossed := b.Beyond(s.Value); crossed && b.Limits(s) {
				if now.Sub(w.beyond[b.String()]) > time.Minute {
					crossings = append(crossings, fleet.Crossing{Bound: b, Value: s.Value})
				}
				w.beyond[b.String()] = now
			}
		}
	}
	return crossings
}
