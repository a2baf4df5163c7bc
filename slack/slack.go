// Package slack turns a limit on latency into a bound on each property, and
// shares a breach of it among the parties. It knows nothing of any engine:
// all that comes from the model.
package slack

import (
	"cmp"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// A Plan is an evaluated graph, with its claim on slack that several must share.
type Plan struct {
	Graph  *annotate.Graph
	Weight float64
	// A running query has taken some seconds to do some share of its work, and no property can change that part.
	Elapsed, Done float64
}

// A Bound is the range that a property must stay in. An open side is infinite.
type Bound struct {
	annotate.Instance
	Low, High float64
}

// Against gives the side of the bound that a value is beyond, else the side
// that limits it. It reports false if there is neither.
func (b Bound) Against(value float64) (limit float64, atMost, ok bool) {
	if value < b.Low || math.IsInf(b.High, 1) {
		return b.Low, false, b.Low > math.SmallestNonzeroFloat64 || value < b.Low
	}
	return b.High, true, true
}

// Bounds splits the slack under a limit among plans, and pushes each part down
// to the properties. While every property is within its bound, the plans' costs
// meet the limit. It starts from each Reading's Current value, and reports false
// if a cost is unknown or no values of the properties can meet the limit.
func Bounds(limit *compiler.Limit, plans []Plan) ([]Bound, bool) {
	var bounds []Bound
	index := map[annotate.Instance]int{}
	for i, allowed := range split(limit, plans) {
		if math.IsInf(allowed, 1) {
			continue
		}
		u, ok := pushDown(plans[i].Graph, (allowed-plans[i].Elapsed)/(1-plans[i].Done))
		if !ok {
			return nil, false
		}
		for _, t := range u.terms {
			if t.reading == nil || t.room == everything {
				continue
			}
			at, seen := index[t.reading.Instance]
			if !seen {
				at, index[t.reading.Instance] = len(bounds), len(bounds)
				bounds = append(bounds, Bound{t.reading.Instance, everything.low, everything.high})
			}
			bounds[at].Low, bounds[at].High = max(bounds[at].Low, t.room.low), min(bounds[at].High, t.room.high)
		}
	}
	// Plans that were over the limit may need opposite things of one property.
	return bounds, !slices.ContainsFunc(bounds, func(b Bound) bool { return b.Low > b.High })
}

// split gives the cost that each plan is allowed.
func split(limit *compiler.Limit, plans []Plan) []float64 {
	allowed := slices.Repeat([]float64{limit.Seconds}, len(plans))
	if limit.Aggregate == nil || len(plans) == 0 {
		return allowed
	}
	costs := make([]float64, len(plans))
	spent, weights := 0.0, 0.0
	for i, p := range plans {
		costs[i] = p.Elapsed + (1-p.Done)*p.Graph.Reevaluate()
		spent, weights = spent+costs[i], weights+p.Weight
	}
	budget, within := limit.Seconds, len(plans)
	switch limit.Aggregate.Statistic {
	case eval.Mean:
		budget *= float64(len(plans))
		fallthrough
	case eval.Sum:
		for i, p := range plans {
			allowed[i] = costs[i] + (budget-spent)*eval.Otherwise.Apply(p.Weight/weights, 1/float64(len(plans)))
		}
	case eval.Percentile:
		within = limit.Aggregate.Rank(len(plans))
	case eval.Least:
		within = 1
	}
	// The costliest plans need no bound if the aggregate lets them exceed the limit.
	order := make([]int, len(plans))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(costs[a], costs[b]) })
	for _, i := range order[within:] {
		allowed[i] = math.Inf(1)
	}
	return allowed
}

func pushDown(g *annotate.Graph, limit float64) (*unrolling, bool) {
	cost := g.Reevaluate()
	if cost > limit {
		defer restore(g, currents(g))
		cost = relieve(g, limit)
	}
	if math.IsNaN(cost) || cost > limit {
		return nil, false
	}
	u, top := unroll(g)
	u.push(top, limit)
	return u, true
}

func currents(g *annotate.Graph) (values []float64) {
	for _, r := range g.Readings() {
		values = append(values, r.Current)
	}
	return values
}

func restore(g *annotate.Graph, values []float64) {
	for i, value := range values {
		g.Readings()[i].Current = value
	}
	g.Reevaluate()
}

// relieve handles slack that is negative: it improves all the properties by the
// least common factor that meets the limit, and returns the cost there.
func relieve(g *annotate.Graph, limit float64) float64 {
	const most = 1e6
	// With no slack at all, a property is held on its bad side, and free on the other.
	u, top := unroll(g)
	u.push(top, top.value)
	start := currents(g)
	directions := make([]float64, len(start))
	for i, r := range g.Readings() {
		if t := u.properties[r]; t != nil && r.Property.Type.Kind == eval.Number {
			directions[i] = eval.Truth(t.room.low > nearPole*t.value) - eval.Truth(!math.IsInf(t.room.high, 1))
		}
	}
	improve := func(factor float64) float64 {
		for i, direction := range directions {
			g.Readings()[i].Current = start[i] * math.Pow(factor, direction)
		}
		return g.Reevaluate()
	}
	tooLittle := furthest(func(step float64) bool { return step < most && improve(1+step) > limit })
	return improve(1 + math.Nextafter(tooLittle, far))
}
