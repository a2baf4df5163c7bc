package live

import (
	"context"
	"maps"

	"github.com/xcloud-sla/xcloud/internal/store"
)

// Blame asks only whether a fingerprint first ran after some baseline, and no baseline is older than the evidence.
// So an older one's date is free to show that it still runs: it is moved up to the last sweep, and the next sweep drops those that were not.

// mostNewFingerprints is how many bring a sweep forward.
const mostNewFingerprints = 1_000_000

type fingerprints struct {
	since map[uint64]int64
	kept  int // by the last sweep
}

func (f *fingerprints) restore(ctx context.Context, s *store.Store) error {
	rows, err := s.Fingerprints(ctx)
	f.since, f.kept = make(map[uint64]int64, len(rows)), len(rows)
	for _, row := range rows {
		f.since[uint64(row.Fingerprint)] = row.Since
	}
	return err
}

// firstSeen notes that a fingerprint ran at a time, and gives its date.
func (e *Engine) firstSeen(fingerprint uint64, at int64) int64 {
	was, seen := e.fingerprints.since[fingerprint]
	since := at
	if seen {
		since = min(was, at)
	}
	since = max(since, e.Swept)
	if !seen || since != was {
		e.fingerprints.since[fingerprint] = since
		e.change.Fingerprints = append(e.change.Fingerprints, store.Fingerprint{Fingerprint: int64(fingerprint), Since: since})
	}
	return since
}

// sweepFingerprints forgets some of those that have not run since the last sweep, if another is due, and reports whether there may be more.
func (e *Engine) sweepFingerprints(ctx context.Context) (more bool, err error) {
	f, horizon := &e.fingerprints, e.EvidenceFrom-1
	due := e.Swept < horizon-e.config.Retain.Milliseconds() || len(f.since)-f.kept > mostNewFingerprints
	if !due || horizon <= e.Swept || len(f.since) == 0 {
		return false, nil
	}
	e.saveTotals()
	if !e.commit(ctx) {
		return false, nil
	}
	last := e.Swept
	maps.DeleteFunc(f.since, func(_ uint64, since int64) bool { return since < last })
	more, err = e.store.PruneFingerprints(ctx, last)
	if more || err != nil {
		return more, err
	}
	// A monitor remembers every fingerprint too, and asks about each only once.
	e.Swept = horizon
	judge, err := e.reopen(ctx, e.book)
	if err != nil {
		e.Swept = last
		return false, err
	}
	e.judge, f.kept = judge, len(f.since)
	e.change.Set(progressEntry, nil)
	return false, nil
}
