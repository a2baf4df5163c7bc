package plans

import (
	"cmp"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calibrate"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/plan"
)

// Advice is a ranking of plans, and the one to use.
type Advice struct {
	*Search         // with its candidates from the fastest
	Terms           Terms
	Default, Winner *Candidate
	Favourite       *Candidate       // the winner before anything was run
	Calibration     *calibrate.Score // nil if the model was never calibrated

	advisor *Advisor
}

// A Verdict says what became of a candidate.
type Verdict string

// The verdicts.
const (
	Advised  Verdict = "advised"
	Slower   Verdict = "slower"   // than the advised plan
	Unsure   Verdict = "unsure"   // it seems as fast or faster, but not clearly
	Pruned   Verdict = "pruned"   // it is beyond the limit
	NotRun   Verdict = "not run"  // while others were
	Stopped  Verdict = "stopped"  // its run took too long
	Unpriced Verdict = "unpriced" // the model gives it no cost
)

// How many times as fast as the default a plan must be to replace it.
const (
	measuredMargin = 1.2
	leastMargin    = 1.5  // of a calibrated model, which may still be wrong about plans unlike those it was fitted to
	plannerMargin  = 1.25 // in planner cost, where that is asked as well
	blindMargin    = 3    // where the model's error is not known
)

// Margin is how many times as fast as the default a candidate must be.
func (a *Advice) Margin(c *Candidate) float64 {
	switch {
	case c.Runs != nil:
		return measuredMargin
	case a.advisor.Margin > 0:
		return a.advisor.Margin
	case c.timed() && a.Default.timed():
		return measuredMargin
	case a.Calibration == nil:
		return blindMargin
	case a.unfitted(c) != nil:
		return max(blindMargin, 1+a.Calibration.P90)
	}
	return max(leastMargin, 1+a.Calibration.P90)
}

// disputed reports whether the planner fails to back a candidate, even with the page cost that favours it.
// The stock estimate needs that second opinion: a log holds few plans of the kinds that the planner
// shuns, and a printed plan hides the rows that a filter drops and how scattered the others are.
func (a *Advice) disputed(c *Candidate) bool {
	usual, stockEstimate := a.Default.opinion, a.advisor.Program.Model.Attribute("planner_work") != nil
	switch {
	case !stockEstimate || a.advisor.Margin > 0 || c.Runs != nil:
		return false
	case a.Tried == 0: // a file has only its printed cost, which is asked where the estimate is a guess
		return hidesCost(c.Plan) && a.Default.Plan.Nodes[0].Figures[plan.PlannerCost] <= plannerMargin*c.Plan.Nodes[0].Figures[plan.PlannerCost]
	}
	return usual.cached <= plannerMargin*c.opinion.cached && usual.disk <= plannerMargin*c.opinion.disk
}

// unfitted lists the params that calibration left alone, and that bear on just one of a candidate and the default.
func (a *Advice) unfitted(c *Candidate) (names []string) {
	for _, name := range slices.Concat(c.Unfitted, a.Default.Unfitted) {
		if slices.Contains(c.Unfitted, name) != slices.Contains(a.Default.Unfitted, name) {
			names = append(names, name)
		}
	}
	return names
}

// Speedup is how many times as fast as the default a candidate is.
func (a *Advice) Speedup(c *Candidate) float64 { return a.Default.Seconds() / c.Seconds() }

func (a *Advice) ran() bool { return a.Default.Runs != nil }

func (a *Advice) beyondLimit(c *Candidate) bool { return c.Seconds() > a.Terms.Limit() }

func (a *Advice) clearlyBetter(c *Candidate) bool {
	if a.ran() && (c.Runs == nil || !c.Runs.beat(a.Default.Runs)) {
		return false
	}
	return a.Speedup(c) > 1 && a.Speedup(c) >= a.Margin(c) && !a.disputed(c)
}

// choose ranks the candidates by what is known of them now.
func (a *Advice) choose() {
	tier := func(c *Candidate) float64 { return eval.Truth(c.Runs == nil) + eval.Truth(c.Unpriced != nil) }
	slices.SortStableFunc(a.Candidates, func(x, y *Candidate) int {
		return cmp.Or(cmp.Compare(tier(x), tier(y)), cmp.Compare(x.Seconds(), y.Seconds()))
	})
	a.Winner = a.winner()
	a.Favourite = cmp.Or(a.Favourite, a.Winner)
	for _, c := range a.Candidates {
		c.Verdict, c.Owed = a.verdict(c), a.owed(c)
	}
}

// winner is the default, unless others are clearly better. Of those that are about as good as the best, it needs the fewest settings.
func (a *Advice) winner() *Candidate {
	better := slices.DeleteFunc(slices.Clone(a.Candidates), func(c *Candidate) bool { return !a.clearlyBetter(c) })
	if len(better) == 0 {
		return a.Default
	}
	best := better[0]
	better = slices.DeleteFunc(better, func(c *Candidate) bool {
		return c.Seconds() > measuredMargin*best.Seconds() || a.beyondLimit(c) != a.beyondLimit(best)
	})
	return slices.MinFunc(better, func(x, y *Candidate) int { return cmp.Compare(len(x.Settings), len(y.Settings)) })
}

func (a *Advice) verdict(c *Candidate) Verdict {
	switch {
	case c == a.Winner:
		return Advised
	case math.IsNaN(c.Seconds()):
		return Unpriced
	case c.cutShort():
		return Stopped
	case a.beyondLimit(c) && !a.beyondLimit(a.Candidates[0]): // if all are, the least bad is still wanted
		return Pruned
	case a.ran() && c.Runs == nil:
		return NotRun
	case c.Seconds() <= a.Winner.Seconds():
		return Unsure
	}
	return Slower
}

func (a *Advice) owed(c *Candidate) Owed {
	if math.IsNaN(c.Seconds()) {
		return Owed{}
	}
	c.row[compiler.LatencySlot], c.row[a.advisor.Program.Model.Cost.Slot] = c.Seconds(), c.Seconds()
	return a.Terms.owed(&eval.Env{Slots: c.row, World: &annotate.Fields{Query: &a.advisor.Query}})
}
