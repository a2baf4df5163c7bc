package provider

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/plan/postgres"
	"github.com/xcloud-sla/xcloud/replay"
)

// A scenario is the logged workload under some settings. It has a monitor and a ledger of its own.
type scenario struct {
	offer    *Offer // the first to need it
	settings []Setting
	values   *annotate.Metrics
	strength float64 // how much of the modelled change comes about

	caveat string // the first of any window
	*replay.Result
}

func (s *scenario) Reset() { s.caveat = "" }

func (s *scenario) Add(w *monitor.Window) error {
	if s.caveat == "" {
		s.caveat = w.Caveat
	}
	return nil
}

// A trial evaluates each plan once as recorded, and again for each scenario.
type trial struct {
	job       replay.Job
	graph     *annotate.Graph
	scenarios []*scenario
	survey
}

// A recordedSink is that of the first scenario. The survey starts over when the replay does.
type recordedSink struct {
	*scenario
	survey *survey
}

func (s recordedSink) Reset() {
	s.scenario.Reset()
	s.survey.reset()
}

func valuesOf(program *compiler.Program, settings ...Setting) *annotate.Metrics {
	samples := make([]collect.Sample, len(settings))
	for i, s := range settings {
		samples[i] = collect.Sample{Name: s.Name, Value: s.Value}
	}
	values, _ := annotate.NewMetrics(program, samples) // their names, keys and units were checked on reading
	return values
}

// scenario finds or adds one. Offers share many: with no settings, any is the log as recorded.
func (t *trial) scenario(offer *Offer, settings []Setting, strength float64) *scenario {
	for _, s := range t.scenarios {
		if slices.Equal(s.settings, settings) && (s.strength == strength || len(settings) == 0) {
			return s
		}
	}
	s := &scenario{offer: offer, settings: settings, values: valuesOf(t.job.Program, settings...), strength: strength}
	t.scenarios = append(t.scenarios, s)
	return s
}

func (t *trial) run() error {
	sinks := []replay.Sink{recordedSink{t.scenarios[0], &t.survey}}
	for _, s := range t.scenarios[1:] {
		sinks = append(sinks, s)
	}
	results, err := replay.RunEach(t.job, sinks, func(batch []collect.Query, monitors []*monitor.Monitor) error {
		for i := range batch {
			if err := t.add(&batch[i], monitors); err != nil {
				return err
			}
		}
		return nil
	})
	for i, result := range results {
		t.scenarios[i].Result = result
	}
	return err
}

func (t *trial) add(q *collect.Query, monitors []*monitor.Monitor) error {
	g := t.evaluate(q)
	recorded := math.NaN()
	if g != nil {
		recorded = g.Row(0)[g.Program.Model.Cost.Slot]
	}
	for i, s := range t.scenarios {
		moved := *q
		if g != nil {
			if err := s.apply(g, recorded, &moved); err != nil {
				return err
			}
		}
		if err := monitors[i].AddEvaluated(&moved, g); err != nil {
			return err
		}
	}
	t.count(q, g, recorded)
	return nil
}

// evaluate costs a query by itself, as the monitor does. It gives nil if there is no plan to read.
func (t *trial) evaluate(q *collect.Query) *annotate.Graph {
	if q.Plan.Raw == "" {
		return nil
	}
	p, err := postgres.ParseLogged(q.Plan.String())
	if err != nil {
		t.explain(q.Place.String() + ": the plan cannot be read: " + err.Error())
		return nil
	}
	t.graph.Build(q, p)
	t.graph.Evaluate(t.graph.Alone(t.job.Monitor.Metrics))
	return t.graph
}

// longestLatency keeps an absurd offer from overflowing a Duration, in seconds.
const longestLatency = 1e6

// apply leaves the scenario's cost in the graph, and moves the query's latency by the change in it.
func (s *scenario) apply(g *annotate.Graph, recorded float64, q *collect.Query) error {
	cost := g.Suppose(s.values)
	if cost < 0 && !(recorded < 0) {
		return fmt.Errorf("%s: under `%s` the model gives a query a negative cost: check the offer's values and their units", s.offer.Place, show.Plain(s.offer.Name, 50))
	}
	slot, change := &g.Row(0)[g.Program.Model.Cost.Slot], (cost-recorded)*s.strength
	if math.IsNaN(change) {
		*slot = cost * s.strength // it may be known only under the offer
		return nil
	}
	*slot = max(0, recorded+change)
	if latency := q.Latency.Seconds(); change != 0 && q.Outcome == collect.Completed {
		if recorded > latency { // a model that overstates the query overstates the change too
			change *= latency / recorded
		}
		q.Latency = max(0, q.Latency+time.Duration(min(change, longestLatency)*1e9))
	}
	return nil
}
