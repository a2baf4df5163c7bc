package capacity

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
)

const confidence = 0.95

// weigh says how sure the advice is, and what it assumes.
func (b *bench) weigh(least, most int) {
	say := func(format string, args ...any) { b.Certainty = append(b.Certainty, fmt.Sprintf(format, args...)) }
	say("It is the cheapest size in %d of %s of the log.", b.Best.Wins, show.Counted(b.Runs, "resampling"))
	near := slices.DeleteFunc(slices.Clone(b.Sizes), func(s *Size) bool { return s != b.Best && surelyDearer(s, b.Best) })
	switch {
	case b.Runs == 1:
		say("One run cannot tell sizes apart: pass more --runs.")
	case len(near) > 1:
		say("From %d to %s, the totals cannot be told apart with %s confidence: more --runs may settle it.", near[0].Count, b.counted(near[len(near)-1].Count), expense.Percent(confidence))
	default:
		say("On average the sizes beside it cost more, with %s confidence.", expense.Percent(confidence))
	}
	if b.atLeast {
		say("Some windows could not be judged or priced, so more may be owed than is shown.")
	}
	if b.Best.Count == most {
		say("No more than %s were tried.", b.counted(most))
	}
	b.Sure = b.CheckSize() && b.Runs > 1 && len(near) == 1 && !b.atLeast && b.Best.Count < most

	b.NoteMonth(b.Program)
	if least > 1 {
		b.Note("Fewer than %s cannot keep up with the traffic, and were not tried.", b.counted(least))
	}
	if b.Best.Expired > 0 {
		b.Note("At the best size %s of the queries expire in the queue, and are billed as cut short.", expense.Percent(b.Best.Expired))
	}
	b.Note("Each query runs for its logged latency, however many run beside it. Count as slots only what a server can really run at once.")
	if b.ServerSlots > 0 {
		b.Note("Any server can answer any query, as replicas can for reads.")
	}
	if slices.ContainsFunc(b.Program.SLAs, func(sla *compiler.SLA) bool { return sla.Each != nil && sla.Each.Freshness > 0 }) {
		b.Note("A log does not show pending updates, so `freshness` is not simulated.")
	}
}

// surelyDearer is a one-sided paired t-test on the totals of the runs.
func surelyDearer(s, than *Size) bool {
	if len(s.Runs) < 2 {
		return false
	}
	differences := make([]float64, len(s.Runs))
	for run := range differences {
		differences[run], _ = new(big.Rat).Sub(s.totalIn(run), than.totalIn(run)).Float64()
	}
	runs := float64(len(differences))
	mean, deviation := stat.MeanStdDev(differences, nil)
	return mean > distuv.StudentsT{Sigma: 1, Nu: runs - 1}.Quantile(confidence)*deviation/math.Sqrt(runs)
}
