package calibrate

import (
	"math"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// Queries are dealt into folds. One is left out of the fit, and the other two
// lend each other their derived properties, so that no query sees its own.
const (
	leftOutFold = 0
	folds       = 3
	minTrials   = 5 // leaves minWitnesses for the fit
)

// lenders gives, for each fold, those whose measurements it may see.
var lenders = [folds][]int{{1, 2}, {2}, {1}}

// A trial is a query as it was known before it ran, beside how long it took.
type trial struct {
	graph   *annotate.Graph
	fold    int
	latency float64
}

func (t trial) plannerCost() float64 { return t.graph.Row(0)[plan.PlannerCost] }

func (t trial) cost() float64 { return t.graph.Reevaluate() }

func (t trial) costWith(params []*compiler.Property, values []float64) float64 {
	for j, param := range params {
		r := t.graph.Reading(param.Index, nil)
		r.Observed, r.Current = values[j], values[j]
	}
	return t.cost()
}

// relativeError is signed: a prediction that is too low gives a negative one.
func (t trial) relativeError(predicted float64) float64 { return predicted/t.latency - 1 }

// A history holds the measurements of one fold on one host.
type history struct {
	fold int
	host string
}

// trials evaluates a program on each sampled query whose plan can be read.
func (s *Sample) trials(program *compiler.Program, metrics *annotate.Metrics) []trial {
	from, to := s.span()
	surveys := map[history]*annotate.Survey{}
	measured := annotate.NewGraph(program)
	var trace annotate.Trace
	var trials []trial
	for i := range s.kept {
		q := &s.kept[i].query
		p, err := postgres.ParseLogged(q.Plan.String())
		if err != nil {
			continue
		}
		t := trial{graph: measured.Sibling(), fold: len(trials) % folds, latency: q.Latency.Seconds()}
		measured.Build(q, p)
		measured.Trace(&trace)
		key := history{t.fold, q.Host}
		if surveys[key] == nil {
			surveys[key] = annotate.NewSurvey(program, q.Host, from, to)
		}
		surveys[key].Add(&trace)
		buildUnrun(t.graph, *q, p)
		trials = append(trials, t)
	}

	observations := map[history]*annotate.Observation{}
	for _, t := range trials {
		key := history{t.fold, t.graph.Fields.Query.Host}
		if observations[key] == nil {
			// The lenders hold a share of the log, so rates need that share of its time.
			share := float64(len(lenders[t.fold])*len(s.kept)) / float64(folds*s.eligible)
			lent := annotate.NewSurvey(program, key.host, from, from.Add(time.Duration(share*float64(to.Sub(from)))))
			for _, fold := range lenders[t.fold] {
				if survey := surveys[history{fold, key.host}]; survey != nil {
					lent.Merge(survey)
				}
			}
			observations[key] = &annotate.Observation{Program: program, Survey: lent, Metrics: metrics}
		}
		t.graph.Evaluate(observations[key])
		supply(t.graph, metrics)
	}
	return trials
}

func startOf(q *collect.Query) time.Time { return q.End.Add(-q.Latency) }

// span is the time from the first sampled query's start to the last one's.
func (s *Sample) span() (from, to time.Time) {
	for i := range s.kept {
		start := startOf(&s.kept[i].query)
		if i == 0 || start.Before(from) {
			from = start
		}
		if start.After(to) {
			to = start
		}
	}
	return from, to
}

// buildUnrun builds the graph of a query at its start, erasing all but estimates from its plan.
func buildUnrun(g *annotate.Graph, q collect.Query, p *plan.Plan) {
	unknown := math.NaN()
	for _, n := range p.Nodes {
		hashed := n.Role == plan.SubPlan && n.Figures[plan.Loops] == 1
		for figure := range plan.FigureCount {
			switch figure {
			case plan.EstimatedRows, plan.Width, plan.PlannerCost, plan.StartupCost:
			default:
				n.Figures[figure] = unknown
			}
		}
		if hashed { // which EXPLAIN shows before the plan runs
			n.Figures[plan.Loops] = 1
		}
	}
	p.ExecutionTime, p.PlanningTime = unknown, unknown
	q.End, q.Latency, q.LockWait = startOf(&q), 0, 0
	q.Outcome = collect.Planned
	g.Build(&q, p)
}

// supply gives sampled properties the values that they had when the query started.
func supply(g *annotate.Graph, metrics *annotate.Metrics) {
	q := g.Fields.Query
	for i := 0; i < len(g.Readings()); i++ { // a new value may lead to more readings
		r := g.Readings()[i]
		value := metrics.Value(r.Instance, q.Host, q.End, q.End)
		if r.Property.Provenance != compiler.Param && !math.IsNaN(value) {
			r.Observed, r.Current = value, value
			g.Reevaluate()
		}
	}
}
