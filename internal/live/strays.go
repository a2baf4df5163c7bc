package live

import (
	"context"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/evidence"
)

// Every window since the ledger's start counts, with queries or without, so a misdated query must not move that start.
// A stray is a query that over a day of silence parts from it. Strays are held, and count once more evidence bears them out.

const (
	longestSilence = 24 * time.Hour

	// A run of strays is a backlog, and no mistake, if it has some over a long time, or very many.
	backlogQueries = 10
	backlogLength  = time.Hour
	mostStrays     = 10_000
)

// strays are those being held.
type strays struct {
	count int
	data  []byte // as evidence
}

func (e *Engine) restoreStrays(ctx context.Context) error {
	data, err := e.store.State(ctx, straysEntry)
	if err != nil || len(data) == 0 {
		return err
	}
	held, err := evidence.Decode(data)
	e.strays = strays{len(held), data}
	return err
}

// weighStrays takes a batch's strays out of it, and puts in the held ones that it bears out.
func (e *Engine) weighStrays(b *batch) {
	if len(b.Queries) == 0 || b.encoded.During.Start >= e.Since {
		return
	}
	start := b.Queries[0].End
	if e.hasEvidence() {
		start = time.UnixMilli(e.Since)
	}
	if e.strays.count == 0 && start.Sub(time.UnixMilli(b.encoded.During.Start)) <= longestSilence {
		return
	}
	var all []collect.Query
	if e.strays.count > 0 {
		all, _ = evidence.Decode(e.strays.data) // it was encoded here, or checked when it was restored
	}
	all = append(all, b.Queries...)
	start = credibleStart(all, start)

	var counted, held []collect.Query
	for _, q := range all {
		if q.End.Before(start) {
			held = append(held, q)
		} else {
			counted = append(counted, q)
		}
	}
	e.strays = strays{count: len(held)}
	if len(held) > 0 {
		e.strays.data = evidence.Encode(held, e.needs.Load()).Data
	}
	e.change.Set(straysEntry, e.strays.data)
	e.outdated.Store(true)
	b.Queries = counted
	b.encode(e.needs.Load())
}

// credibleStart moves a start back over the queries that lead up to it, or to the earliest backlog.
func credibleStart(queries []collect.Query, start time.Time) time.Time {
	ends := []time.Time{start}
	for i := range queries {
		if queries[i].End.Before(start) {
			ends = append(ends, queries[i].End)
		}
	}
	slices.SortFunc(ends, time.Time.Compare)
	first := 0 // of the run
	for i, end := range ends {
		if i > 0 && end.Sub(ends[i-1]) > longestSilence {
			first = i
		}
		count := i + 1 - first
		if count >= mostStrays || count >= backlogQueries && end.Sub(ends[first]) >= backlogLength {
			break
		}
	}
	return ends[first]
}
