package plans

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
)

// Basis names what the choice rests on: measured, analysed, calibrated or uncalibrated.
func (a *Advice) Basis() string {
	switch {
	case a.ran():
		return "measured"
	case !slices.ContainsFunc(a.Candidates, func(c *Candidate) bool { return !c.timed() }):
		return "analysed"
	case a.Calibration != nil:
		return "calibrated"
	}
	return "uncalibrated"
}

// Confidence says how sure the advice is, in sentences.
func (a *Advice) Confidence() []string {
	if a.ran() {
		return slices.Concat(a.aboutRuns(), a.aboutCredits())
	}
	return slices.Concat(a.aboutModel(), a.aboutMargin(), a.aboutPlans(), a.aboutCredits())
}

// challenger is the candidate that replaced the default, or came nearest to. It may be nil.
func (a *Advice) challenger() *Candidate {
	if a.Winner != a.Default {
		return a.Winner
	}
	if c := a.Candidates[0]; c.Verdict == Unsure {
		return c
	}
	return nil
}

func (a *Advice) aboutRuns() []string {
	sentences := []string{fmt.Sprintf("A finished plan's time is the median of %d runs in turns, after one to warm the cache, with these values only.", rounds)}
	if c := a.challenger(); c != nil {
		sentences = append(sentences, fmt.Sprintf("The default took %s, and its rival %s. A rival must be %s as fast, save %s, and win every run.",
			a.Default.spread(), c.spread(), times(measuredMargin), duration(leastGain)))
	}
	agreement := "Without --run it would have advised the same."
	if a.Favourite != a.Winner {
		agreement = "Without --run it would have advised: " + a.Favourite.Name + "."
	}
	return append(sentences, fmt.Sprintf("The model predicted %s for the advised plan, which took %s.", duration(a.Winner.Predicted), a.Winner.measured()), agreement)
}

func (c *Candidate) spread() string {
	if c.cutShort() {
		return c.measured()
	}
	return duration(c.Runs.Least) + " to " + duration(c.Runs.Most)
}

func (a *Advice) aboutModel() []string {
	model := a.advisor.Program.Model.Name
	switch a.Basis() {
	case "analysed":
		return []string{"Model " + model + " priced each plan from the one run that its file shows."}
	case "calibrated":
		return []string{fmt.Sprintf("Nothing was run. In calibration, model %s had a median error of %.0f%%, and a p90 of %.0f%%.",
			model, 100*a.Calibration.Median, 100*a.Calibration.P90)}
	}
	return []string{
		"Nothing was run, and model " + model + " is not calibrated, so its times and what they owe may be far out.",
		"To fit it to this server: xcloud calibrate FILE.sla LOG > calibrated.sla, on a log with auto_explain plans.",
	}
}

func (a *Advice) aboutMargin() (sentences []string) {
	c := a.challenger()
	if c == nil {
		return nil
	}
	switch speedup, margin := times(a.Speedup(c)), times(a.Margin(c)); {
	case c == a.Winner:
		sentences = []string{fmt.Sprintf("A plan must be %s as fast to replace the one in use, and this one is %s.", margin, speedup)}
	case a.Speedup(c) < a.Margin(c):
		sentences = []string{fmt.Sprintf("The best rival seems %s as fast, short of the %s needed. Running both would settle it.", speedup, margin)}
	default:
		sentences = []string{fmt.Sprintf("The best rival seems %s as fast, but the planner does not agree. Running both would settle it.", speedup)}
	}
	if names := a.unfitted(c); names != nil && a.Calibration != nil {
		sentences = append(sentences, "The comparison rests on params that the log did not determine: "+strings.Join(names, ", ")+".")
	}
	return sentences
}

func (a *Advice) aboutPlans() (sentences []string) {
	if a.Winner != a.Default && !a.Winner.timed() {
		sentences = append(sentences, "It relies on the planner's row estimates. If those are far out, so is the advice.")
	}
	if a.Winner != a.Default && !a.Winner.timed() && a.Tried == 0 {
		sentences = append(sentences, "A model can flatter a plan that the planner shuns. Give the query and --db for a second opinion.")
	}
	if hidesCost(a.Default.Plan) || hidesCost(a.Winner.Plan) {
		sentences = append(sentences, "PostgreSQL hashes a subquery here, which can hide the cost of the step that uses it. "+
			"The time and what it owes may be far out: measure it, with --run or EXPLAIN ANALYZE.")
	}
	if a.Tried == 0 {
		sentences = append(sentences, a.aboutTables()...)
	}
	if a.Default.Compiled {
		sentences = append(sentences, "The default plan is compiled by JIT, which no model prices. Use --run to see whether jit = off is faster.")
	}
	if slices.ContainsFunc(a.Candidates, func(c *Candidate) bool { return c.timed() != a.Default.timed() }) {
		sentences = append(sentences, "Some plans were timed and others only estimated, so they compare poorly.")
	}
	if slices.ContainsFunc(a.Candidates, func(c *Candidate) bool {
		return !c.timed() && !slices.Equal(costConstants(c.Plan), costConstants(a.Default.Plan))
	}) {
		sentences = append(sentences, "The plans were made with different cost constants, which favours the one with the lowest. Give the query and --db to correct for that.")
	}
	return sentences
}

// aboutTables notices a file that may be the plan of another query.
func (a *Advice) aboutTables() []string {
	usual := relations(a.Default.Plan)
	for _, c := range a.Candidates {
		if !slices.Equal(relations(c.Plan), usual) {
			return []string{show.Plain(c.Name, 200) + " does not read the same tables as the plan in use: check that they are plans of one query."}
		}
	}
	return nil
}

func relations(p *plan.Plan) (names []string) {
	for _, n := range p.Nodes {
		if n.Relation != "" {
			names = append(names, n.Relation)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// costConstants are those that a plan shows, under EXPLAIN (SETTINGS).
func costConstants(p *plan.Plan) []plan.Setting {
	return slices.DeleteFunc(slices.Clone(p.Settings), func(s plan.Setting) bool {
		return !strings.HasSuffix(s.Name, "_cost") || strings.HasPrefix(s.Name, "jit")
	})
}

func (a *Advice) aboutCredits() []string {
	if slices.ContainsFunc(a.Terms, func(sla *compiler.SLA) bool { return sla.Period != nil && sla.Period.Credit != nil }) {
		return []string{"Credits depend on a whole period's traffic, and are not in the amounts."}
	}
	return nil
}
