package penalty

import (
	"math"
	"sort"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/sched"
)

// An account follows one group under one SLA, to forecast what its next slow
// query will cost. It looks ahead to queries that still wait, so it is no bill.
type account struct {
	*contract
	rank      float64
	rankedFee float64

	window   calendar.Range
	since    time.Time // the start of the window, or the first query if later
	lastRate float64   // of arrivals in the window before, for each second
	arrived  int       // in this window
	ended    int
	open     int // queries that have arrived and not ended
	misses   []misses

	period calendar.Range
	bad    float64 // windows of the period
	owed   float64 // in the period, credit apart
	credit float64 // that one more bad window brings nearer
	capped bool    // nothing more can be owed in the period
}

// misses counts the queries that are slower than one promise.
type misses struct {
	ended   int      // in this window
	overdue int      // still open, and bound to miss
	watched []*claim // in order of arrival, until they are due
}

// A claim is one query in one account.
type claim struct {
	account *account
	arrival time.Time
	own     sched.Curve // of the terms for each query
	overdue int         // promises
	ended   bool
	next    *claim // for the same query
}

// reach moves on to the window that holds a time.
func (a *account) reach(now time.Time) {
	at := now.UnixMilli()
	if at < a.window.End {
		return
	}
	first := a.since.IsZero()
	if !first {
		a.closeWindow()
	}
	a.window = a.sla.Grid().Window(at)
	if a.since = time.UnixMilli(a.window.Start); first {
		a.since = now
	}
	if terms := a.sla.Period; terms != nil {
		if !a.period.Holds(at) {
			a.period, a.bad, a.owed = terms.Period(at), 0, 0
		}
		a.valueCredit()
	}
}

func (a *account) closeWindow() {
	a.lastRate = float64(a.arrived) / time.UnixMilli(a.window.End).Sub(a.since).Seconds()
	bad := 0.0
	for i, p := range a.promises {
		missed := float64(a.misses[i].ended)
		broken := a.ended >= a.sla.Minimum && missed > p.allowed(float64(a.ended))
		if broken {
			a.owed += p.Fee
		}
		switch {
		case !p.Breaks || missed == 0:
		case a.sla.Period != nil && a.sla.Period.Method != compiler.ByWindows:
			bad = max(bad, missed/float64(a.ended))
		case broken:
			bad = 1
		}
		a.misses[i].ended = 0
	}
	a.bad, a.arrived, a.ended = a.bad+bad, 0, 0
}

// valueCredit spreads the credit's next rise over the bad windows that it would take, if all the others are met.
func (a *account) valueCredit() {
	terms, windows := a.sla.Period, float64(a.period.Length())/float64(a.sla.Window.Milliseconds())
	limit := math.Inf(1)
	if terms.Cap != nil {
		limit = eval.Exact{Rat: terms.Cap.Value}.Float()
	}
	owedAfter := func(more int) float64 {
		bad := min(a.bad+float64(more), windows)
		var slots [compiler.PeriodSlots]float64
		slots[compiler.AttainmentSlot], slots[compiler.DowntimeSlot], slots[compiler.ProrataSlot] = 1-bad/windows, bad*a.sla.Window.Seconds(), 1
		return min(limit, a.owed+eval.Otherwise.Apply(a.creditFor(&eval.Env{Slots: slots[:]}), 0))
	}
	now, most := owedAfter(0), int(windows)+1
	a.credit = 0
	if more := sort.Search(most, func(more int) bool { return owedAfter(more) > now }); more < most {
		a.credit = (owedAfter(more) - now) / float64(more)
	}
	a.capped = now >= limit || now > 0 && a.credit == 0 && a.sla.Penalty == nil && a.sla.Each == nil
}

// feeFor is all that hangs on a promise. Where the contract names no money, that is one unit.
func (a *account) feeFor(p promise) float64 {
	switch {
	case !p.Breaks:
		return p.Fee
	case p.Fee+a.credit == 0:
		return 1
	}
	return p.Fee + a.credit
}

func (a *account) fee() (fee float64) {
	for _, p := range a.promises {
		fee += a.feeFor(p)
	}
	return fee
}

// admit counts a query that arrives now.
func (a *account) admit(now time.Time) *claim {
	c := &claim{account: a, arrival: now}
	a.arrived++
	a.open++
	for i, p := range a.promises {
		m := &a.misses[i]
		for m.watched = append(m.watched, c); now.Sub(m.watched[0].arrival) > p.Limit; m.watched = m.watched[1:] {
			if due := m.watched[0]; !due.ended {
				due.overdue++
				m.overdue++
			}
		}
	}
	return c
}

// end counts a query in the window in which it ends, as the monitor will.
func (c *claim) end(now time.Time, latency time.Duration) {
	a := c.account
	a.reach(now)
	c.ended = true
	a.ended++
	a.open--
	a.owed += c.own.At(latency)
	for i, p := range a.promises {
		if i < c.overdue {
			a.misses[i].overdue--
		}
		if latency > p.Limit {
			a.misses[i].ended++
		}
	}
}

// budgetedSteps prices each promise by what is left of its budget.
func (a *account) budgetedSteps(now time.Time) []sched.Step {
	// The window before counts for a tenth of a window, so that the rate is steady from the start.
	elapsed, prior := now.Sub(a.since).Seconds(), a.sla.Window.Seconds()/10
	rate := (float64(a.arrived) + a.lastRate*prior) / (elapsed + prior)
	b := budget{Arrived: a.ended + a.open, ToCome: rate * time.UnixMilli(a.window.End).Sub(now).Seconds(), Rank: a.rank}
	steps := make([]sched.Step, len(a.promises))
	for i, p := range a.promises {
		p.Fee, b.Missed = a.feeFor(p), a.misses[i].ended+a.misses[i].overdue
		steps[i] = p.Step(b)
	}
	return steps
}

// flatSteps charges each slow query as if it alone broke the window.
func (a *account) flatSteps() []sched.Step {
	steps := make([]sched.Step, len(a.promises))
	for i, p := range a.promises {
		steps[i] = sched.Step{After: p.Limit, Rise: a.feeFor(p)}
	}
	return steps
}
