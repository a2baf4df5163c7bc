package annotate

import (
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/plan"
)

// Forecast gives a scheduler what the model makes of a plan: its cost, or zero
// if that is unknown, and the first table that it reads. The metrics may be nil.
func (g *Graph) Forecast(q *collect.Query, p *plan.Plan, metrics *Metrics) (cost time.Duration, table string) {
	g.Build(q, p)
	g.Evaluate(g.Alone(metrics))
	if seconds := g.Row(0)[g.Program.Model.Cost.Slot]; seconds > 0 && seconds < 1e6 {
		cost = time.Duration(seconds * 1e9)
	}
	if i := slices.IndexFunc(p.Nodes, func(n *plan.Node) bool { return n.Relation != "" }); i >= 0 {
		table = strings.Clone(p.Nodes[i].Relation)
	}
	return cost, table
}
