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
		delete(stored, row.WindowKey)
		if !bytes.Equal(old.Data, row.Data) {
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
	e.revised[row.Series] = t
	if completion(t.sla, row.Start-runLength(t.sla)) <= e.Settled && len(e.Amend) == 0 {
		e.Amend = withReason(e.Amend, lateEvidence)
	}
	e.outdated.Store(true)
}
