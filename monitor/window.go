package monitor

import (
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/slack"
)

// A Status is a window's verdict.
type Status string

// The verdicts.
const (
	Met      Status = "met"
	Violated Status = "violated"
	Idle     Status = "idle"     // too few queries to judge
	Excluded Status = "excluded" // by its time, or by who is to blame
	Unknown  Status = "unknown"  // the evidence cannot tell
)

// Counts are the queries of a window.
type Counts struct {
	Queries  int // failed ones included
	Failed   int // those cut short included
	CutShort int
	Late     int           // past the deadline
	Charged  int           // under `each query`
	Queued   int           // that waited in a gateway
	Waited   time.Duration // by those, in all
}

// A Window is the verdict on one group of one SLA, for the queries that ended in [Start, End).
type Window struct {
	SLA        *compiler.SLA
	Group      []string // the value of each field of SLA.Per
	Start, End time.Time
	Counts
	Outage time.Duration // for which a probe found the server down, if the SLA reads availability
	Status Status
	// Caveat says why the Status is Unknown, or why more may be owed than the Bill shows.
	Caveat string

	// Requirement is the first that was broken, else the first, else nil. Metric and Bound are its two sides.
	Requirement   *compiler.Requirement
	Broken        bool
	Metric, Bound eval.Exact

	// Of the queries that the period's attainment goes by, if it goes by queries.
	Good, Rated int

	Bill  penalty.Bill
	Blame *slack.Blame // for a violated window, if asked for

	// What no missing query could undo.
	certain     bool
	certainBill penalty.Bill
}

// Doubt records that queries may be missing from the window. Its verdict stands
// only if more queries could not change it.
func (w *Window) Doubt(reason string) {
	if w.Status == Excluded {
		return
	}
	w.Bill, w.Caveat = w.certainBill, reason
	if !w.certain {
		w.Status, w.Blame = Unknown, nil
	}
}

// Void records that the window may hold the wrong queries, so that nothing about it is known.
func (w *Window) Void(reason string) {
	w.certain, w.certainBill = false, nil
	w.Doubt(reason)
}

// DoubtGaps doubts the window if it overlaps one of the gaps.
func (w *Window) DoubtGaps(gaps []collect.Gap) {
	for _, gap := range gaps {
		if gap.From.Before(w.End) && !gap.To.Before(w.Start) {
			w.Doubt(gap.Reason)
			return
		}
	}
}

// excusedShare is the blame of the parties whom the contract does not answer for.
func (w *Window) excusedShare() (share float64) {
	for party := range compiler.Nobody {
		if w.Blame != nil && slices.Contains(w.SLA.ExcludedBlame, party) {
			share += w.Blame.Shares[party]
		}
	}
	return share
}

// excuse excludes a violated window that is mostly their fault.
func (w *Window) excuse() {
	if w.excusedShare() > 0.5 {
		w.Status, w.Bill, w.Caveat = Excluded, nil, ""
	}
}

// Contestable reports whether a violated window might be excluded if its unexplained part were explained.
func (w *Window) Contestable() bool {
	return w.Status == Violated && w.SLA.ExcludedBlame != nil && w.excusedShare()+w.Blame.Shares[compiler.Nobody] > 0.5
}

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
