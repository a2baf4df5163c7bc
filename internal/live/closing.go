package live

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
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
		if e.change.Windows = append(e.change.Windows, row); !billed {
			continue
		}
		if e.unsaved = append(e.unsaved, w); e.ledger != nil {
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

// soil marks a time whose closed windows must be judged again.
func (e *Engine) soil(r calendar.Range) {
	if n := len(e.Dirty); n == 0 || r.Within(e.Dirty[n-1]) != r {
		e.Dirty = merged(append(e.Dirty, r))
	}
}

// soilLate does that for those of some instants that are in closed time.
func (e *Engine) soilLate(count int, instant func(int) int64) {
	const coarse = 60_000 // milliseconds, which bounds the ranges, however scattered the instants are
	late := map[int64]calendar.Range{}
	for i := range count {
		if at := instant(i); at >= e.Since && at < e.Closed {
			r := cmp.Or(late[at/coarse], calendar.Range{Start: at, End: at})
			late[at/coarse] = calendar.Range{Start: min(r.Start, at), End: max(r.End, at+1)}
		}
	}
	if len(late) > 0 {
		e.Dirty = merged(slices.AppendSeq(e.Dirty, maps.Values(late)))
	}
}

// merged sorts ranges, and joins those that touch.
func merged(ranges []calendar.Range) (joined []calendar.Range) {
	for _, r := range slices.SortedFunc(slices.Values(ranges), func(a, b calendar.Range) int { return cmp.Compare(a.Start, b.Start) }) {
		if last := len(joined) - 1; last >= 0 && r.Start <= joined[last].End {
			joined[last].End = max(joined[last].End, r.End)
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}

// rejudge judges up to about an hour of dirty time again, and replaces the windows that differ.
func (e *Engine) rejudge(ctx context.Context) error {
	from := max(e.Dirty[0].Start, e.horizon())
	j := e.newJudge(ctx, e.book, from, false)
	piece := calendar.Range{Start: from, End: from}
	for _, r := range e.Dirty {
		if limit := max(from+time.Hour.Milliseconds(), j.around(from, e.Closed).End); r.Start < limit {
			piece.End = max(from, min(r.End, limit))
		}
	}
	if due := piece.Within(calendar.Range{Start: never, End: e.Closed}); !due.Empty() {
		through := j.around(due.End-1, e.Closed).End
		verdicts, err := e.judgeAgain(ctx, j, calendar.Range{Start: j.around(from, through).Start, End: through})
		if err != nil {
			return err
		}
		if err := e.replace(ctx, verdicts, from, through); err != nil {
			return err
		}
	}
	e.Dirty = slices.DeleteFunc(slices.Clone(e.Dirty), func(r calendar.Range) bool { return r.End <= piece.End })
	if len(e.Dirty) > 0 {
		e.Dirty[0].Start = max(e.Dirty[0].Start, piece.End)
	}
	e.change.Set(progressEntry, nil)
	return nil
}

func (e *Engine) judgeAgain(ctx context.Context, j *judge, during calendar.Range) (verdicts []verdict, err error) {
	batches, err := e.store.Evidence(ctx, during, e.Seq)
	if err = cmp.Or(err, e.resample(ctx, j, during)); err != nil {
		return nil, err
	}
	j.resume(e.judge.totals(e.totals.matched)) // for the time that the evidence covers
	err = e.replay(ctx, batches, func(batch store.Evidence, queries []collect.Query) {
		verdicts = append(verdicts, j.closeThrough(batch.During.Start)...)
		j.add(queries)
	})
	if err != nil {
		return nil, err
	}
	return append(verdicts, j.closeThrough(during.End)...), j.failure()
}

// replace stores the verdicts in place of the windows that end after one time and by another.
func (e *Engine) replace(ctx context.Context, verdicts []verdict, after, through int64) error {
	a, q, stored := e.archive(), everything(nil), map[store.WindowKey]store.Window{}
	q.After, q.Before = keyAfter(after), keyAfter(through)
	for row, err := range a.rows(ctx, q) {
		if err != nil {
			return err
		}
		stored[row.WindowKey] = row
	}
	for i := range verdicts {
		row, w, billed := e.file(&verdicts[i])
		old := stored[row.WindowKey]
		if delete(stored, row.WindowKey); !bytes.Equal(old.Data, row.Data) {
			e.revise(row)
		}
		if billed && (old.Status != string(monitor.Violated) || w.SLA.ReadsPlan) {
			e.announceViolation(&w)
		}
	}
	for _, gone := range stored {
		gone.Data = nil
		e.revise(gone)
	}
	return nil
}

// revise stores a window in place of one that the ledger has counted.
func (e *Engine) revise(row store.Window) {
	e.change.Windows = append(e.change.Windows, row)
	t := e.book.byID[row.Term]
	if t == nil {
		return
	}
	if e.revised[row.Series] = t; completion(t.sla, row.Start-runLength(t.sla)) <= e.Settled && len(e.Amend) == 0 {
		e.Amend = withReason(e.Amend, lateEvidence)
	}
	e.outdated.Store(true)
}
