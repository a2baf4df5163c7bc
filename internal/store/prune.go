package store

import (
	"context"
	"time"
)

// A Horizon has the Unix millisecond by which each kind of row may go. Statements and contracts never do.
type Horizon struct {
	Evidence int64 // with the samples, scenes and plans of its time
	Windows  int64
	Receipts int64
	Events   int64
}

// Prune removes some of the rows beyond a horizon, and reports whether there may be more.
// It leaves each gauge some samples, as one can hold for a long time.
func (s *Store) Prune(ctx context.Context, h Horizon, samplesKept int) (more bool, err error) {
	gauges, err := s.Gauges(ctx)
	if err != nil {
		return false, err
	}
	err = s.write(ctx, func(t transaction) {
		remove := func(table, key, age string, by int64, most int64) {
			removed := t.changed("DELETE FROM "+table+" WHERE ("+key+") IN (SELECT "+key+" FROM "+table+" WHERE "+age+" <= $1 LIMIT $2)", by, most)
			more = more || removed == most
		}
		remove("evidence", "seq", "ends", h.Evidence, 200)
		remove("scenes", "ends, starts", "ends", h.Evidence, 200)
		remove("plans", "ends, series, term", "ends", h.Evidence, 5000)
		remove("windows", "ends, series, term", "ends", h.Windows, 20_000)
		remove("receipts", "key", "received", h.Receipts, 20_000)
		// Events are in order of time, so the first few tell whether any is old.
		more = t.changed("DELETE FROM events WHERE id IN (SELECT id FROM events ORDER BY id LIMIT 5000) AND recorded <= $1", h.Events) == 5000 || more
		for _, g := range gauges {
			t.run("DELETE FROM samples WHERE gauge = $1 AND at < (SELECT at FROM samples WHERE gauge = $1 AND at < $2 ORDER BY at DESC LIMIT 1 OFFSET $3)",
				g.ID, max(h.Evidence, 0)*int64(time.Millisecond), samplesKept)
		}
	})
	return more, err
}

// EvidenceCut is the earliest horizon that would remove some bytes of evidence, or all of it.
func (s *Store) EvidenceCut(ctx context.Context, bytes int64) (int64, error) {
	return one[int64](ctx, s.db, `SELECT coalesce(max(ends), 0) FROM (SELECT ends, sum(size) OVER (ORDER BY ends ROWS UNBOUNDED PRECEDING) - size AS earlier FROM evidence) running
		WHERE earlier < $1`, bytes)
}
