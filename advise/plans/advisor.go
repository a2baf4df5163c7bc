package plans

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calibrate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan"
)

// An Advisor prices plans with a program's model.
type Advisor struct {
	Program *compiler.Program
	Metrics *annotate.Metrics // may be nil
	Query   collect.Query     // its SQL, and who sends it
	SLA     string            // the name of the one to apply, or empty for all that cover the query
	Margin  float64           // how many times as fast a plan must be predicted to be; zero goes by the model's error
}

// Advise ranks some candidates, of which the first is the plan in use.
func (a *Advisor) Advise(search *Search) (*Advice, error) {
	terms, err := termsFor(a.Program, &a.Query, a.SLA, time.Now())
	if err != nil {
		return nil, err
	}
	advice := &Advice{Search: search, Terms: terms, Default: search.Candidates[0], advisor: a}
	if score, found := calibrate.Recorded(a.Program); found {
		advice.Calibration = &score
	}
	graph := annotate.NewGraph(a.Program)
	for _, c := range search.Candidates {
		a.price(graph, c)
	}
	if c := advice.Default; c.Unpriced != nil {
		return nil, fmt.Errorf("model %s cannot price the plan in use (%s): %s", a.Program.Model.Name, c.Name, strings.Join(c.Unpriced, "; "))
	}
	advice.choose()
	return advice, nil
}

func (a *Advisor) price(g *annotate.Graph, c *Candidate) {
	query := a.Query
	if query.Latency = c.Latency; c.Latency == 0 {
		query.Outcome = collect.Planned
	}
	g.Build(&query, c.Plan)
	g.Evaluate(g.Alone(a.Metrics))
	c.row = slices.Clone(g.Row(0))
	c.Predicted = c.row[a.Program.Model.Cost.Slot]
	if c.Unpriced = whyUnpriced(g, c); c.Unpriced != nil {
		c.Predicted = math.NaN()
	}
	for _, r := range g.Readings() {
		if r.Property.Provenance == compiler.Param && r.Property.Stock() && !c.timed() {
			c.Unfitted = append(c.Unfitted, r.Property.Name)
		}
	}
	slices.Sort(c.Unfitted)
}

// timed reports whether the plan itself shows how long its nodes took.
func (c *Candidate) timed() bool { return !math.IsNaN(c.Plan.Nodes[0].Figures[plan.TotalTime]) }

func whyUnpriced(g *annotate.Graph, c *Candidate) []string {
	switch {
	case hasDisableCost(c.Plan) && !c.timed():
		return []string{"it uses a node that an enable_ setting forbids, so its planner costs are 1e10 too high: plan it with that setting on"}
	case c.Predicted >= 0 && !math.IsInf(c.Predicted, 0):
		return nil
	case !g.CostUnknown():
		return []string{"its cost is negative or infinite: check the model's rules"}
	case math.IsNaN(c.Plan.Nodes[0].Figures[plan.PlannerCost]) && !c.timed():
		return []string{"it shows neither costs nor times: use EXPLAIN without COSTS OFF"}
	}
	if causes := slices.Concat(g.Caveats(), g.Missing()); len(causes) > 0 {
		return causes
	}
	return []string{"its rules read what only a run shows, such as actual rows, blocks or times: give them a fallback " +
		"on estimates, as in `self_time ?? planner_cost * 10us`, or give files from EXPLAIN (ANALYZE, BUFFERS)"}
}
