package monitor

import (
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
