package monitor

import (
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
)

func (w *openWindow) judge(uptime *Uptime) Window {
	sla := w.series.sla
	judged := Window{
		SLA: sla, Group: w.series.group, Counts: w.Counts,
		Start: time.UnixMilli(w.span.Start).UTC(), End: time.UnixMilli(w.span.End).UTC(),
		Status: Met, Bill: w.bill, certainBill: w.bill,
	}
	blind := ""
	if uptime != nil && readsAvailability(sla) {
		judged.Outage, blind = uptime.outage(w), uptime.doubt(w)
	}
	switch {
	case w.Queries == 0 && judged.Outage == 0 && blind == "":
		judged.Status, judged.Queries = Excluded, w.excluded
		return judged
	case len(sla.Requirements) > 0:
		w.judgeRequirements(&judged)
	}
	if w.Late+w.Charged > 0 {
		judged.Status, judged.certain = Violated, true
	}
	if w.unpriced > 0 {
		judged.Caveat = penalty.ErrNoAmount.Error()
	}
	if w.unmeasured > 0 {
		judged.Doubt(fmt.Sprintf("sla %s needs a value that is unknown for some queries: they have no plan, or a property or a rule has no value", sla.Name))
	}
	if blind != "" {
		judged.Doubt(blind)
	}
	return judged
}

func (w *openWindow) judgeRequirements(judged *Window) {
	sla := w.series.sla
	judgedTime := sla.Unexcluded(w.span.Within(sla.Effective)) // which a rate is over
	facts := penalty.Facts{Aggregates: make([]eval.Exact, len(sla.Aggregates))}
	for i, a := range sla.Aggregates {
		facts.Aggregates[i] = w.accumulators[i].Exact(a, judgedTime)
	}
	if sla.Period != nil && sla.Period.Method != compiler.ByWindows {
		good := &w.accumulators[sla.Period.Good]
		judged.Good, judged.Rated = int(good.Float(&eval.Aggregate{Statistic: eval.Sum}, 0)), good.Count
	}
	var lowered []int
	if judged.Outage > 0 {
		lowered = w.applyOutage(judged, &facts, judgedTime)
	}
	byOutage := false // which needs no query to show it
	judged.Requirement = sla.Requirements[0]
	var undecided *compiler.Requirement
	for _, r := range slices.Backward(sla.Requirements) {
		switch holds := r.Holds.Exact(facts.Leaf); {
		case !holds.Known():
			undecided = r
		case !holds.True():
			judged.Requirement, judged.Broken = r, true
			byOutage = byOutage || r.Metric.Op == eval.Load && slices.Contains(lowered, r.Metric.Slot)
			judged.certain = judged.certain || r.StaysBroken || byOutage
		}
	}
	judged.Metric, judged.Bound = judged.Requirement.Metric.Exact(facts.Leaf), judged.Requirement.Bound.Exact(facts.Leaf)
	empty := slices.ContainsFunc(w.accumulators, func(acc eval.Accumulator) bool { return acc.Count == 0 })
	switch {
	case w.Queries < sla.Minimum && !byOutage || !judged.Broken && undecided != nil && empty:
		judged.Status, judged.Broken, judged.certain = Idle, false, false
	case judged.Broken:
		judged.Status = Violated
		w.price(judged, &facts)
	case undecided != nil:
		judged.Status, judged.Caveat = Unknown, "`"+undecided.Text+"` divides by zero or has no value"
	}
}

func (w *openWindow) price(judged *Window, facts *penalty.Facts) {
	if w.series.perWindow == nil {
		return
	}
	charge, err := w.series.perWindow.Price(facts)
	if err != nil {
		judged.Caveat = err.Error()
		return
	}
	judged.Bill = slices.Clone(judged.Bill)
	judged.Bill.Add(charge)
	if judged.certain {
		judged.certainBill = judged.Bill
	}
}
