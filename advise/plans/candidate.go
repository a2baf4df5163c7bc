// Package plans chooses among a query's plans by what a contract's model says each will cost.
//
// A Database finds the candidates, an Advisor prices and ranks them, and the
// Advice can then be checked by running the best of them.
package plans

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/plan"
)

// A Candidate is one way to run the query.
type Candidate struct {
	Name     string
	Settings Settings // that produce it
	Plan     *plan.Plan
	Compiled bool          // by JIT, which no model sees
	Latency  time.Duration // of an analysed plan, else zero

	Predicted float64  // seconds, or NaN
	Unpriced  []string // why it is NaN
	Unfitted  []string // the stock params behind it that calibration left alone
	Runs      *Runs    // nil unless it was run
	Owed      Owed
	Verdict   Verdict

	opinion opinion   // zero if the planner was not asked
	row     []float64 // the query's facts and attributes
}

// Seconds is the best knowledge of how long the candidate takes.
func (c *Candidate) Seconds() float64 {
	if c.Runs != nil {
		return c.Runs.Median
	}
	return c.Predicted
}

func (c *Candidate) cutShort() bool { return c.Runs != nil && c.Runs.CutShort }

// Settings are changes to the planner's, in the order they are made.
type Settings []plan.Setting

// With adds a change, leaving s as it was.
func (s Settings) With(name, value string) Settings {
	return append(slices.Clip(s), plan.Setting{Name: name, Value: value})
}

// SQL gives the statements that make the changes until the transaction ends.
func (s Settings) SQL() []string { return s.spell("SET LOCAL ", ";") }

func (s Settings) String() string { return strings.Join(s.spell("", ""), ", ") }

func (s Settings) spell(before, after string) []string {
	lines := make([]string, len(s))
	for i, setting := range s {
		lines[i] = before + setting.Name + " = " + setting.Value + after
	}
	return lines
}

// disableCost is what PostgreSQL before 18 adds to a node that it was told to avoid and could not.
const disableCost = 1e10

func hasDisableCost(p *plan.Plan) bool {
	return slices.ContainsFunc(p.Nodes, func(n *plan.Node) bool { return n.Figures[plan.StartupCost] >= disableCost })
}

// hidesCost reports whether a plan that did not run hashes a subquery, other than in a scan whose start-up cost pays for it.
func hidesCost(p *plan.Plan) bool {
	return slices.ContainsFunc(p.Nodes, func(n *plan.Node) bool {
		return slices.ContainsFunc(n.Children, func(child *plan.Node) bool {
			hashed := child.Figures[plan.Loops] == 1 && math.IsNaN(child.Figures[plan.ActualRows])
			return hashed && (len(n.Children) > 1 || n.Figures[plan.StartupCost] < child.Figures[plan.PlannerCost])
		})
	})
}
