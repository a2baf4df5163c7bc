package slack

import (
	"math"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/plan"
)

// locate finds the operator whose own cost falls most when the cause alone is undone.
func (c *Cause) locate() {
	g := c.Graph
	reading := g.Readings()[slices.IndexFunc(g.Readings(), func(r *annotate.Reading) bool { return r.Instance == c.Instance })]
	reading.Current = c.Baseline
	undone := ownCosts(g)
	reading.Current = c.Observed
	most := 0.0
	for i, cost := range ownCosts(g) {
		if grown := cost - undone[i]; grown > most {
			c.Node, most = i, grown
		}
	}
	node := &g.Nodes[c.Node]
	c.Operator = node.Label()
	if node.Operator == plan.Flow {
		c.Operator = "the flow from " + g.Nodes[g.Index(node.Inputs[0])].Label() + " to " + node.Host
	}
	c.Reason = g.Observation().Reason(c.Property, c.Party, g.Cohort())
	c.SQL, c.Place = strings.Clone(g.Fields.Text(0, "text")), g.Fields.Query.Place
}

// ownCosts gives what each node adds to the cost of its inputs.
func ownCosts(g *annotate.Graph) []float64 {
	g.Reevaluate()
	slot := g.Program.Model.Cost.Slot
	costs := make([]float64, len(g.Nodes))
	for i, n := range g.Nodes {
		costs[i] = g.Row(i)[slot]
		for _, input := range n.Inputs {
			costs[i] -= eval.Otherwise.Apply(g.Slots[input+slot], 0) * g.Row(i)[compiler.PortionSlot]
		}
	}
	return costs
}

// bound splits the slack that the causes' queries had at the baseline, and gives each cause its property's bound.
func (in *Inquiry) bound(causes []Cause) {
	var plans []Plan
	spent := 0.0
	for _, c := range causes {
		if slices.ContainsFunc(plans, func(p Plan) bool { return p.Graph == c.Graph }) {
			continue
		}
		game, cost := newGame(c.Graph)
		if max(cost, in.usual) <= in.limit.Seconds {
			plans, spent = append(plans, Plan{Graph: c.Graph, Weight: cost}), spent+cost
			defer restore(c.Graph, observations(c.Graph))
		} else {
			game.setAll(true)
			c.Graph.Reevaluate()
		}
	}
	limit := *in.limit
	if in.usual > 0 { // these few get only their part of what all may take
		limit.Seconds *= spent / in.usual
	}
	bounds, _ := Bounds(&limit, plans)
	for i := range causes {
		c := &causes[i]
		c.Bound = math.NaN()
		if j := slices.IndexFunc(bounds, func(b Bound) bool { return b.Instance == c.Instance }); j >= 0 {
			if side, _, ok := bounds[j].Against(c.Observed); ok {
				c.Bound = side
			}
		}
	}
}

func observations(g *annotate.Graph) (values []float64) {
	for _, r := range g.Readings() {
		values = append(values, r.Observed)
	}
	return values
}
