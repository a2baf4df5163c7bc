package plans

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/xcloud-sla/xcloud/plan"
)

// The planner constant that is most often wrong, and its usual values for cached data and for a disk.
const (
	pageCost   = "random_page_cost"
	cachedPage = 1.1
	diskPage   = 4.0
)

// An opinion is the planner's cost for a whole plan if the data is cached, and if it is on a disk.
type opinion struct{ cached, disk float64 }

// restate gives a plan the planner costs that it would have under the server's own
// settings, which are the ones a model is fitted to. It reports whether it could.
//
// A plan's costs are linear in random_page_cost, so a second value that keeps the plan gives the line.
func (db *Database) restate(ctx context.Context, s Statement, e *explanation) (bool, error) {
	if hasDisableCost(e.plan) {
		return false, nil // and so large a cost hid the differences that the planner chooses by
	}
	own, _, _ := db.settings.Value(pageCost)
	used := own
	if i := slices.IndexFunc(e.settings, func(s plan.Setting) bool { return s.Name == pageCost }); i >= 0 {
		used, _ = strconv.ParseFloat(e.settings[i].Value, 64) // a move wrote it
	}
	// A shorter step is likelier to keep the plan, but magnifies the rounding of its costs.
	for _, step := range []float64{3, 1, 0.3, -0.3} {
		if used+step < 0 {
			continue
		}
		stepped, err := db.explain(ctx, s, e.settings.With(pageCost, fmt.Sprint(used+step)))
		if err != nil {
			return false, err
		}
		if stepped.identity != e.identity {
			continue
		}
		costAt := func(page float64, node int, cost plan.Figure) float64 {
			from, to := e.plan.Nodes[node].Figures[cost], stepped.plan.Nodes[node].Figures[cost]
			return max(0, from+(to-from)*(page-used)/step)
		}
		e.opinion = opinion{costAt(cachedPage, 0, plan.PlannerCost), costAt(diskPage, 0, plan.PlannerCost)}
		for i, n := range e.plan.Nodes {
			n.Figures[plan.StartupCost], n.Figures[plan.PlannerCost] = costAt(own, i, plan.StartupCost), costAt(own, i, plan.PlannerCost)
		}
		return true, nil
	}
	return false, nil
}
