package live

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
)

// clock is how far the evidence has come. It follows the records' own time, so an old
// log is judged as it would have been live. It stands still while a source may be behind.
func (e *Engine) clock() int64 {
	now := e.config.Now()
	watermark, agents := e.fleet.watermark()
	clock := min(now.UnixMilli(), watermark)
	switch following := e.config.Log != ""; {
	case !e.hasEvidence(), watermark == never, following && (e.log.problem != nil || e.log.clock.IsZero() && !e.log.caughtUp):
		return never
	case following && !e.log.clock.IsZero() && (!e.Live || !e.log.caughtUp):
		clock = min(clock, e.log.clock.UnixMilli())
	case !e.Live && e.Latest != never && (!agents || e.fleet.clock == never):
		clock = min(clock, e.Latest+now.Sub(e.posted).Milliseconds())
	}
	if e.Probe.At != 0 {
		clock = min(clock, e.Probe.At)
	}
	return clock
}

// mostHeld is how long windows wait for a query that the log has begun and not finished.
const mostHeld = 5 * time.Minute

func (e *Engine) closeWindows() {
	clock := e.clock()
	through := min(clock-e.config.Grace.Milliseconds(), e.judge.stride(), max(e.earliestAwaited(), clock-mostHeld.Milliseconds()))
	// A new version's baselines come from the store, so the old one's windows must get there first.
	if i, _ := slices.BinarySearch(e.book.cutovers, e.Closed+1); i < len(e.book.cutovers) {
		through = min(through, e.book.cutovers[i])
	}
	if through <= e.Closed {
		return
	}
	e.Closed = through
	verdicts := e.judge.closeThrough(e.Closed)
	e.change.Windows, e.unsaved = slices.Grow(e.change.Windows, len(verdicts)), slices.Grow(e.unsaved, len(verdicts))
	for i := range verdicts {
		row, w, billed := e.file(&verdicts[i])
		e.change.Windows = append(e.change.Windows, row)
		if !billed {
			continue
		}
		e.unsaved = append(e.unsaved, w)
		if e.ledger != nil {
			e.ledger.Add(&w.Window)
		}
		// The cost of a query was worked out before the samples of its last moments had come.
		if w.SLA.ReadsPlan && e.Sampled {
			e.soil(calendar.Range{Start: row.End - 1, End: row.End})
		} else {
			e.announceViolation(&w)
		}
	}
	if len(verdicts) == 0 {
		return
	}
	if err := e.judge.failure(); err != nil { // they were blamed without their baselines
		e.soil(calendar.Range{Start: verdicts[0].End.UnixMilli() - 1, End: e.Closed})
	}
	for _, k := range e.judge.tracks {
		k.metrics.Forget(time.UnixMilli(k.OpenSince()).Add(-longestQuery))
	}
	e.outdated.Store(true)
}
