package live

import (
	"cmp"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect/logs"
)

const (
	maxAgentSkew = 5 * time.Second
	skewedRun    = 3 // messages; one can be held up on its way
)

// A hostClock reads the times in one message. Its own are Unix milliseconds.
type hostClock struct {
	now, skew int64
	made      int64 // the message, by the monitor's clock
	wrong     bool  // by more than maxSkew
}

func (e *Engine) readClock(a *agent, l *letter) hostClock {
	a.skew, a.skewed = time.Duration(l.Skew)*time.Millisecond, a.skewed+1
	if a.skew.Abs() <= maxAgentSkew {
		a.skewed = 0
	}
	c := hostClock{now: e.config.Now().UnixMilli(), skew: l.Skew}
	// A message that was held up looks slow too, but it is alone, and was not sent before the watermark.
	c.wrong = a.skew > maxSkew || a.skew < -maxSkew && (a.skewed >= skewedRun || c.now+c.skew < a.Through-maxSkew.Milliseconds())
	if c.wrong {
		a.wrongClock = c
	} else if c.now-a.wrongClock.now < logs.MaxDelay.Milliseconds() { // what it dated may still be on its way
		c.skew, c.wrong = a.wrongClock.skew, true
	}
	c.made = min(c.correct(time.Unix(0, a.Number)), c.now)
	return c
}

// misdates reports whether a time was read lately from a clock that is wrong. The log may have a clock of its own.
func (c hostClock) misdates(at int64) bool {
	off := at - c.now - c.skew
	return c.wrong && max(off, -off) < min(max(c.skew, -c.skew)/2, time.Hour.Milliseconds())
}

func (c hostClock) correct(t time.Time) int64 {
	if at := t.UnixMilli(); !c.misdates(at) {
		return at
	}
	return t.UnixMilli() - c.skew
}

// believes is false for the zero time too.
func (c hostClock) believes(at int64) bool { return at > 0 && at <= c.now+maxSkew.Milliseconds() }

// advance moves an agent's watermark. One that has read all its log is as far on as the fleet, however long that log has been quiet.
func (e *Engine) advance(a *agent, l *letter, clock hostClock) {
	if at := clock.correct(l.Clock); clock.believes(at) {
		a.Clock = at
		e.fleet.clock = max(e.fleet.clock, at)
	}
	if caughtUp := !l.ReadAt.IsZero(); caughtUp != a.CaughtUp {
		a.CaughtUp = caughtUp
		e.outdated.Store(true)
	}
	through := a.Clock
	if read := clock.correct(l.ReadAt); clock.believes(read) {
		through = min(read, e.fleetTime())
	}
	a.Through = max(a.Through, min(through, clock.now, cmp.Or(a.Probe.At, through)))
}

// fleetTime is the furthest that a watermark can be. Old logs are judged in their own time.
func (e *Engine) fleetTime() int64 {
	switch {
	case !e.Live && e.fleet.clock != never:
		return max(e.fleet.clock, e.log.clock.UnixMilli(), e.Latest, e.Closed+e.config.Grace.Milliseconds())
	case !e.Live && !e.hasEvidence():
		return never
	}
	return calendar.Always.End
}

// watermark is how far all the agents that windows wait for have come, and reports whether there are any.
func (f *fleetState) watermark() (through int64, awaited bool) {
	for name := range f.waiting {
		if f.agents[name] == nil { // its first message is on its way
			return never, true
		}
	}
	through = calendar.Always.End
	for a := range f.active() {
		if a.isAwaited() {
			through, awaited = min(through, a.Through), true
		}
	}
	return through, awaited
}

func (a *agent) isAwaited() bool { return a.Owed == never || a.isWell() }

// unsettled is the earliest end of a query that an agent may have left to send, if it has read its log up to some time.
func (e *Engine) unsettled(a *agent, read int64) int64 {
	from := max(read, representable.Start) - e.config.Grace.Milliseconds()
	if len(a.pending) > 0 {
		from = min(from, spanOf(a.pending).Start)
	}
	return max(from, representable.Start)
}

// trails reports whether windows have closed that an agent may still have queries for.
func (e *Engine) trails(a *agent) bool {
	return e.Closed != never && a.Through < e.Closed+e.config.Grace.Milliseconds()
}

// awaitsAgents reports whether more is on its way. In a large fleet some agent is always a moment behind, which does not count.
func (e *Engine) awaitsAgents() bool {
	f, lately := &e.fleet, e.config.Now().Add(-agentSilence).UnixMilli()
	for a := range f.active() {
		if a.isAwaited() && e.trails(a) || a.isWell() && !a.CaughtUp && a.Through < lately {
			return true
		}
	}
	for name := range f.waiting {
		if a := f.agents[name]; a == nil || a.Through < lately {
			return true
		}
	}
	return f.backlog
}
