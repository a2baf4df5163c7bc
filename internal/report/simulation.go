package report

import (
	"fmt"
	"io"
	"slices"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/simulate"
)

// A Simulation is what each scheduling policy would have cost.
type Simulation struct {
	*simulate.Answer
	Logs logs.Summary // of those that were replayed
}

// Write writes the simulation as text, JSON or HTML. Only text has colour.
func (s *Simulation) Write(out io.Writer, format Format, colour bool) error {
	switch format {
	case JSON:
		return show.WriteIndented(out, s.document())
	case HTML:
		return s.writeHTML(out)
	}
	return s.writeText(out, colour)
}

// headline sets the best policy against the first, which by default is to have no scheduler.
func (s *Simulation) headline() string {
	chief, best, first := chiefMeasure(s.Comparison), bestOf(s.Comparison), &s.Results[0]
	outcome := chief.of(best) + " " + chief.name
	switch {
	case first.Uncovered > 1-1e-9: // a mean of runs, so perhaps not exactly 1
		return "No sla covers any of these queries, so there is nothing to compare."
	case len(s.Results) == 1:
		return fmt.Sprintf("%s: %s.", best.Policy.Name, outcome)
	case !slices.ContainsFunc(s.Results, func(r simulate.Result) bool { return chief.value(&r) != chief.value(best) }):
		if lateMeasure.of(best) != lateMeasure.of(first) {
			return fmt.Sprintf("Every policy ends with %s, but only %[3]s of queries are late under %[2]s, against %[4]s under %[5]s.",
				outcome, best.Policy.Name, lateMeasure.of(best), lateMeasure.of(first), first.Policy.Name)
		}
		return fmt.Sprintf("The policy makes no difference at this load: %s under each.", outcome)
	case chief.value(first) == chief.value(best):
		return fmt.Sprintf("No policy does better than %s: %s.", first.Policy.Name, outcome)
	}
	return fmt.Sprintf("%s does best: %s, against %s under %s (%s less).",
		best.Policy.Name, outcome, chief.of(first), first.Policy.Name, percent(1-chief.value(best)/chief.value(first)))
}

func (s *Simulation) setting() string {
	setting := fmt.Sprintf("%s: %s on %s at load %.2f", show.Plain(s.Name, 80), show.Counted(s.Queries, "query"), show.Counted(s.Slots, "slot"), s.Load)
	if s.Runs > 1 {
		return fmt.Sprintf("%s, mean of %d runs", setting, s.Runs)
	}
	return setting
}

// advice says what a replayed log's figures mean for its owner.
func (s *Simulation) advice() (sentences []string) {
	if s.Unqueued == nil {
		return nil
	}
	chief, best := chiefMeasure(s.Comparison), bestOf(s.Comparison)
	unqueued := fmt.Sprintf("With a slot for every query, and so no waiting: %s %s.", chief.of(s.Unqueued), chief.name)
	if chief.value(s.Unqueued) > 0 {
		unqueued += " That comes from queries that are slow by themselves, which no order mends: `xcloud check` says why they are."
	}
	sentences = append(sentences, unqueued)
	if chief.value(best) > chief.value(s.Unqueued) {
		sentences = append(sentences, s.capacityAdvice())
	}
	if first := &s.Results[0]; chief.value(best) < chief.value(first) && best.WorstWait > first.WorstWait {
		sentences = append(sentences, fmt.Sprintf("%s saves by making some queries wait longer: up to %s, against %s under %s. `--max-wait` bounds that.",
			best.Policy.Name, worstWaitMeasure.of(best), worstWaitMeasure.of(first), first.Policy.Name))
	}
	return sentences
}

// capacityAdvice names the fewest slots that were tried and left nothing to save.
func (s *Simulation) capacityAdvice() string {
	chief := chiefMeasure(s.Comparison)
	for _, study := range s.Studies {
		for _, c := range study.Cases {
			enough := slices.IndexFunc(c.Results, func(r simulate.Result) bool { return chief.value(&r) <= chief.value(s.Unqueued) })
			if c.Slots > s.Slots && enough >= 0 {
				return fmt.Sprintf("The rest comes from waiting. If the server can run %d queries at once, %s is enough to remove it.", c.Slots, c.Results[enough].Policy.Name)
			}
		}
	}
	return "The rest comes from waiting. If the server can run more queries at once, try more `--slots`."
}

func (s *Simulation) caveats() (caveats []string) {
	if slices.ContainsFunc(s.Results, func(r simulate.Result) bool { return r.AtLeast }) {
		caveats = append(caveats, "Some windows could not be judged or priced, so more may be owed than is shown.")
	}
	if s.Unqueued == nil {
		return caveats
	}
	caveats = append(caveats, "The waiting is simulated, as if a pool let only so many queries run. The bill for the log itself is that of `xcloud check`.", "Each query runs for its logged latency, however many run beside it. On a server that was itself crowded, fewer slots would shorten that.")
	if s.Unqueued.Uncovered > 0 {
		caveats = append(caveats, fmt.Sprintf("No sla covers %s of the queries.", fineShare(s.Unqueued.Uncovered)))
	}
	if hasTerms(s.Comparison, hasFreshness) {
		caveats = append(caveats, "A log does not show pending updates, so `freshness` is not simulated.")
	}
	if len(s.Logs.Gaps) > 0 {
		caveats = append(caveats, "The log leaves statements out, so the true load was higher: "+s.Logs.Gaps[0].Reason)
	}
	for _, field := range s.Logs.Lacks {
		if hasTerms(s.Comparison, func(sla *compiler.SLA) bool { return sla.SortsBy(field) }) {
			caveats = append(caveats, fmt.Sprintf("The log does not say which %s a query belongs to.", field))
		}
	}
	for _, f := range s.Logs.Files {
		if f.Unread > 0 {
			caveats = append(caveats, fmt.Sprintf("%s: %s not understood.", show.Plain(f.Name, 80), show.Counted(f.Unread, "line")))
		}
	}
	return abridged(caveats, 12)
}
