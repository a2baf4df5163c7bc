package slack

import (
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A Watch is a property's bound beside what it is now.
type Watch struct {
	Bound
	Host               string         // whose property it is, if the queries name one
	Party              compiler.Party // who answers for most of it
	Observed, Baseline float64
	// Pressing says that it has crossed its bound, and by itself takes much of some query's slack.
	// Slack is divided among many properties, so one can cross its bound and do little harm.
	Pressing bool
}

// Crossed reports whether the property has left its bound.
func (w Watch) Crossed() bool { return w.Observed < w.Low || w.Observed > w.High }

// An Underway is an evaluated graph of a query that has run for some seconds, or that stands for ones to come.
type Underway struct {
	Graph   *annotate.Graph
	Elapsed float64
}

// Watches splits the slack that some queries have at the baseline among them, by the
// work that each has left, and gives the bounds that follow. A query that cannot
// meet the limit whatever the properties do has no slack, and is left out.
func Watches(limit *compiler.Limit, queries []Underway) (watches []Watch) {
	const mostDone = 0.9 // a query that has outrun its cost is not done
	var plans []Plan
	known := map[annotate.Instance]Watch{}
	for _, q := range queries {
		done := min(q.Elapsed/q.Graph.Reevaluate(), mostDone)
		game, usual := newGame(q.Graph)
		if left := usual * (1 - done); game.compared && q.Elapsed+left <= limit.Seconds {
			plans = append(plans, Plan{Graph: q.Graph, Weight: left, Elapsed: q.Elapsed, Done: done})
			noteReadings(q.Graph, known)
		}
	}
	bounds, _ := Bounds(limit, plans)
	for _, b := range bounds {
		w, read := known[b.Instance]
		if _, _, limits := b.Against(w.Observed); read && limits && b.Low <= w.Baseline && w.Baseline <= b.High {
			w.Bound = b
			w.Pressing = w.Crossed() && slices.ContainsFunc(plans, func(p Plan) bool { return presses(b.Instance, p, limit) })
			watches = append(watches, w)
		}
	}
	return watches
}

// presses reports whether a property alone takes half of a plan's slack, and a fifth of the limit.
func presses(property annotate.Instance, p Plan, limit *compiler.Limit) bool {
	g := p.Graph
	i := slices.IndexFunc(g.Readings(), func(r *annotate.Reading) bool { return r.Instance == property })
	if i < 0 {
		return false
	}
	usual := g.Reevaluate()
	defer restore(g, currents(g))
	g.Readings()[i].Current = g.Readings()[i].Observed
	added, slack := (1-p.Done)*(g.Reevaluate()-usual), limit.Seconds-p.Elapsed-p.Weight
	return added >= max(slack/2, limit.Seconds/5)
}

func noteReadings(g *annotate.Graph, known map[annotate.Instance]Watch) {
	for _, r := range g.Readings() {
		if _, noted := known[r.Instance]; !noted && r.Property.Provenance < compiler.Param && !math.IsNaN(r.Observed) {
			owners := g.Observation().Owners(r.Property, g.Cohort())
			known[r.Instance] = Watch{
				Host: g.Observation().Survey.Host, Party: compiler.Party(slices.Index(owners[:], slices.Max(owners[:]))), Observed: r.Observed, Baseline: r.Current,
			}
		}
	}
}
