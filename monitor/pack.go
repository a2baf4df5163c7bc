package monitor

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/slack"
)

// What is written here is stored, so a change needs a new version of the store's schema.

var statuses = []Status{Met, Violated, Idle, Excluded, Unknown}

// Pack writes the verdict: all but the window's SLA, group and times, and its causes' graphs.
func (w *Window) Pack(to *pack.Writer) {
	to.Count(slices.Index(statuses, w.Status))
	for _, n := range w.numbers() {
		to.Count(*n)
	}
	to.Int(int64(w.Waited))
	to.Int(int64(w.Outage))
	to.Text(w.Caveat)
	to.Count(slices.Index(w.SLA.Requirements, w.Requirement) + 1)
	to.Bool(w.Broken)
	to.Bool(w.certain)
	w.Metric.Pack(to)
	w.Bound.Pack(to)
	w.Bill.Pack(to)
	w.certainBill.Pack(to)
	to.Bool(w.Blame != nil)
	if w.Blame != nil {
		w.Blame.Pack(to)
	}
}

func (w *Window) numbers() [8]*int {
	return [...]*int{&w.Queries, &w.Failed, &w.CutShort, &w.Late, &w.Charged, &w.Queued, &w.Good, &w.Rated}
}

// UnpackWindow undoes Window.Pack, given the SLA that judged it.
func UnpackWindow(r *pack.Reader, sla *compiler.SLA) Window {
	w := Window{SLA: sla, Status: statuses[r.Below(len(statuses))]}
	for _, n := range w.numbers() {
		*n = int(r.Uint())
	}
	w.Waited, w.Outage, w.Caveat = time.Duration(r.Int()), time.Duration(r.Int()), r.Text()
	if i := r.Below(len(sla.Requirements) + 1); i > 0 {
		w.Requirement = sla.Requirements[i-1]
	}
	w.Broken, w.certain, w.Metric, w.Bound = r.Bool(), r.Bool(), eval.UnpackExact(r), eval.UnpackExact(r)
	w.Bill, w.certainBill = penalty.UnpackBill(r), penalty.UnpackBill(r)
	if r.Bool() {
		w.Blame = slack.UnpackBlame(r)
	}
	return w
}

// Pack writes the totals, but for Matched.
func (t *Totals) Pack(w *pack.Writer) {
	for _, n := range t.numbers() {
		w.Count(*n)
	}
	w.Int(t.seconds)
	w.Int(int64(t.latency))
	w.Int(t.first)
	w.Int(t.last)
	w.Count(len(t.hours))
	for hour := range t.hours {
		w.Int(hour)
	}
	w.Count(len(t.uncovered))
	for user, count := range t.uncovered {
		w.Text(user)
		w.Count(*count)
	}
	w.Count(len(t.Slowest))
	for _, s := range t.Slowest {
		w.Int(int64(s.Latency))
		w.Int(s.End.UnixNano())
		w.Text(s.Place.File)
		w.Count(s.Place.Line)
		w.Text(s.User)
		w.Text(s.SQL)
	}
	w.Texts(t.Notes)
}

func (t *Totals) numbers() [6]*int {
	return [...]*int{&t.Completed, &t.Failed, &t.CutShort, &t.Uncovered, &t.Plans, &t.BrokenPlans}
}

// UnpackTotals undoes Totals.Pack.
func UnpackTotals(r *pack.Reader) Totals {
	t := Totals{hours: map[int64]bool{}, uncovered: map[string]*int{}}
	for _, n := range t.numbers() {
		*n = int(r.Uint())
	}
	t.seconds, t.latency, t.first, t.last = r.Int(), time.Duration(r.Int()), r.Int(), r.Int()
	for range r.Len() {
		t.hours[r.Int()] = true
	}
	for range r.Len() {
		user := r.Text()
		t.uncovered[user] = new(int(r.Uint()))
	}
	for range r.Len() {
		t.Slowest = append(t.Slowest, SlowQuery{
			Latency: time.Duration(r.Int()), End: time.Unix(0, r.Int()).UTC(),
			Place: collect.Place{File: r.Text(), Line: int(r.Uint())}, User: r.Text(), SQL: r.Text(),
		})
	}
	t.Notes = r.Texts()
	return t.clone()
}
