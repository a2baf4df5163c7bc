package live

import (
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
)

// An agent's messages form a chain. Where that breaks nothing may count twice, and what may be missing is doubted.

// numbersKept is how many of an agent's latest messages are known for sure when they come again.
const numbersKept = 128

// A lineage tells a repeat from another chain under the same name. It is not stored: a second agent soon shows itself again.
type lineage struct {
	taken []int64 // the latest numbers, in order

	// A run of messages that are older than the chain's last, and are not known to be repeats.
	stray                   int64
	strays                  calendar.Range // of their queries
	strayedSince, strayedAt time.Time

	// The last start from an earlier point.
	left    int64 // the number that the chain had reached
	leftAt  time.Time
	skipped calendar.Range
	twinned time.Time // when a chain that had been left last went on
}

func (a *agent) hasTaken(number int64) bool {
	_, found := slices.BinarySearch(a.taken, number)
	return found
}

func (a *agent) take(number int64) {
	if number <= a.Number {
		a.lineage = lineage{}
	}
	a.Number, a.taken = number, append(a.taken[max(0, len(a.taken)+1-numbersKept):], number)
}

// weighStray takes a message that is older than the last, and reports whether the agent is now on its chain.
// Numbers come from the agent's clock, so a second agent's can be lower, and so can those of one that started afresh.
func (e *Engine) weighStray(a *agent, l *letter) (takesOver bool) {
	now, number := e.config.Now(), l.Arrival.Number
	if l.bad != nil {
		return false
	}
	if now.Sub(a.strayedAt) > agentSilence {
		a.stray, a.strays, a.strayedSince = 0, calendar.Range{}, now
	}
	// While a backlog is taken, old repeats can go on coming too. Only an agent at work has new ones.
	age := now.Sub(time.Unix(0, number)) + time.Duration(l.Skew)*time.Millisecond
	a.strays = spanning(a.strays, l.during)
	if number > a.stray && age.Abs() < patienceForLoss {
		a.stray, a.strayedAt = number, now
	}
	const what = "sent queries that came too late to be counted, or two agents share its name"
	switch lasting := a.strayedAt.Sub(a.strayedSince) > patienceForLoss; {
	case lasting && a.Heard <= a.strayedSince.UnixMilli():
		return true
	case lasting:
		e.doubtAgent(a, a.strays, what)
	case len(a.taken) > 0 && number > a.taken[0]:
		e.doubtAgent(a, l.during, what)
	}
	return false
}

// mendChain doubts the time around a message that does not follow on from the last, and sees that nothing counts twice.
func (e *Engine) mendChain(a *agent, l *letter, last int64) {
	e.doubtAgent(a, a.Flushed, "came back after it was retired, when its unfinished queries had been counted")
	a.Flushed = calendar.Range{}
	switch {
	case l.After < last || l.Earlier.Count < a.Sent.Count:
		e.startAgain(a, l, last)
	case l.Earlier.Count > a.Sent.Count:
		lost := calendar.Range{Start: e.leftOff(a), End: e.credible(l.Earlier.Latest) + 1}
		if lost.Empty() { // they are older than the watermark
			lost.Start = a.Sent.Latest - e.config.Grace.Milliseconds()
		}
		if a.Sent.Count == 0 || l.Earlier.Earliest < a.Sent.Earliest {
			lost.Start = l.Earlier.Earliest
		}
		if e.Live && l.Earlier.Latest <= a.Sent.Latest { // its clock may have gone back
			lost.End = max(lost.End, e.config.Now().UnixMilli())
		}
		e.doubtAgent(a, lost, "sent queries that never reached the ledger")
	}
}

const startedAgain = "started again from an earlier point: its --data was removed or restored, or two agents share its name"

func (e *Engine) startAgain(a *agent, l *letter, last int64) {
	now, from := e.config.Now(), e.leftOff(a)
	if now.Sub(a.leftAt) > patienceForLoss {
		a.skipped = calendar.Range{}
	} else if l.After >= a.left {
		a.twinned = now
	}
	a.left, a.leftAt, a.Skip, a.mishap, a.mishapAt = last, now, a.Counted, "it "+startedAgain, now
	for _, gap := range a.Summary.Gaps { // which it may have forgotten
		e.extendGaps(gap, gap.Reason)
	}
	if a.Through == never {
		from = max(a.Sent.Earliest, l.Earlier.Earliest)
	}
	if from <= 0 { // nothing is known to have been logged
		return
	}
	if l.Earlier.Count == 0 && a.Seam == 0 {
		a.Seam = from
	}
	e.doubtAgent(a, calendar.Range{Start: from, End: e.credible(max(a.Counted, l.Earlier.Latest)) + 1}, startedAgain)
	e.doubtTwins(a)
}

// leftOff is the earliest end of a query that an agent may not have sent.
func (e *Engine) leftOff(a *agent) int64 {
	from := a.Through
	if a.Clock != never {
		from = min(from, a.Clock)
	}
	if !e.Live && a.Sent.Count > 0 { // time that ran on by the clock says nothing of an old log
		from = min(from, a.Sent.Latest)
	}
	return e.unsettled(a, from)
}

// closeSeam doubts the time between where a fresh agent left off and where its log now begins, as that part may have been removed.
func (e *Engine) closeSeam(a *agent, logged calendar.Range) {
	if a.Seam == 0 || logged.Empty() && !a.CaughtUp {
		return
	}
	if logged.Empty() {
		logged.Start = a.Through
	}
	if logged.Start > a.Skip {
		e.doubtAgent(a, calendar.Range{Start: a.Seam, End: e.credible(logged.Start)}, startedAgain)
	}
	a.Seam = 0
}

// doubtTwins doubts what was skipped as counted, once it is clear that it came from another agent.
func (e *Engine) doubtTwins(a *agent) {
	if e.config.Now().Sub(a.twinned) <= patienceForLoss {
		e.doubtAgent(a, a.skipped, startedAgain)
		a.skipped = calendar.Range{}
	}
}

// doubtAgent makes some time unknown for good.
func (e *Engine) doubtAgent(a *agent, during calendar.Range, what string) {
	during = during.Within(representable)
	if !during.Empty() {
		a.mishap, a.mishapAt = "it "+what, e.config.Now()
		e.extendGaps(gapDuring(during, "agent "+a.Name+" "+what), what)
	}
}

// extendGaps joins a gap to the nearby ones whose reasons end alike. Every commit has them all, so a lasting or widespread fault must not pile them up.
func (e *Engine) extendGaps(gap collect.Gap, what string) {
	const near = 15 * time.Second
	e.Gaps = slices.DeleteFunc(slices.Clone(e.Gaps), func(old collect.Gap) bool {
		if !strings.HasSuffix(old.Reason, what) || old.Lost != gap.Lost || gap.From.Sub(old.To) > near || old.From.Sub(gap.To) > near {
			return false
		}
		if old.Reason != gap.Reason {
			gap.Reason = "more than one agent " + what
		}
		gap.From, gap.To = slices.MinFunc([]time.Time{old.From, gap.From}, time.Time.Compare), slices.MaxFunc([]time.Time{old.To, gap.To}, time.Time.Compare)
		return true
	})
	e.takeGaps([]collect.Gap{gap})
}
