package store

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xcloud-sla/xcloud/calendar"
)

// State gives an entry's value, or nil.
func (s *Store) State(ctx context.Context, name string) ([]byte, error) {
	return readState(ctx, s.db, name)
}

func readState(ctx context.Context, db database, name string) ([]byte, error) {
	return one[[]byte](ctx, db, "SELECT value FROM state WHERE name = $1", key(name))
}

// Contract gives the files that have a hash, or nil.
func (s *Store) Contract(ctx context.Context, hash string) ([]byte, error) {
	return one[[]byte](ctx, s.db, "SELECT files FROM contracts WHERE hash = $1", key(hash))
}

// Receipt gives the digest of the post that had a key, or nil.
func (s *Store) Receipt(ctx context.Context, post string) ([]byte, error) {
	return one[[]byte](ctx, s.db, "SELECT digest FROM receipts WHERE key = $1", key(post))
}

// Evidence lists, by their start and without their data, the batches that overlap a range or come after some Seq.
func (s *Store) Evidence(ctx context.Context, during calendar.Range, after int64) ([]Evidence, error) {
	return list(ctx, s.db, func(e *Evidence) []any { return []any{&e.Seq, &e.During.Start, &e.During.End, &e.Size} },
		`SELECT seq, starts, ends, size FROM evidence WHERE ends > $1 AND starts < $2
		 UNION SELECT seq, starts, ends, size FROM evidence WHERE seq > $3 ORDER BY starts, seq`, during.Start, during.End, after)
}

// EvidenceData gives a batch's data.
func (s *Store) EvidenceData(ctx context.Context, seq int64) ([]byte, error) {
	return one[[]byte](ctx, s.db, "SELECT data FROM evidence WHERE seq = $1", seq)
}

// EvidenceSize is the bytes of all batches.
func (s *Store) EvidenceSize(ctx context.Context) (int64, error) {
	return one[int64](ctx, s.db, "SELECT coalesce(sum(size), 0) FROM evidence")
}

// Gauges lists them by ID.
func (s *Store) Gauges(ctx context.Context) ([]Name, error) {
	return list(ctx, s.db, func(n *Name) []any { return []any{&n.ID, &n.Name} }, "SELECT id, name FROM gauges ORDER BY id")
}

// Samples gives those of a gauge from one Unix nanosecond to another, and a few on either side.
func (s *Store) Samples(ctx context.Context, gauge int, from, to int64, beyond int) (samples []Sample, err error) {
	type row struct {
		at    int64
		value sql.NullFloat64
	}
	const of = "SELECT at, value FROM samples WHERE gauge = $1 AND "
	rows, err := list(ctx, s.db, func(r *row) []any { return []any{&r.at, &r.value} },
		"SELECT * FROM ("+of+"at < $2 ORDER BY at DESC LIMIT $4) earlier UNION ALL "+of+"at >= $2 AND at < $3"+
			" UNION ALL SELECT * FROM ("+of+"at >= $3 ORDER BY at LIMIT $4) later ORDER BY at", gauge, from, to, beyond)
	for _, r := range rows {
		if !r.value.Valid {
			r.value.Float64 = math.NaN()
		}
		samples = append(samples, Sample{gauge, r.at, r.value.Float64})
	}
	return samples, err
}

// Series lists them by ID.
func (s *Store) Series(ctx context.Context) ([]Name, error) {
	return list(ctx, s.db, func(n *Name) []any { return []any{&n.ID, &n.Name, &n.Since} }, "SELECT id, name, since FROM series ORDER BY id")
}

// Fingerprints lists them all.
func (s *Store) Fingerprints(ctx context.Context) ([]Fingerprint, error) {
	return list(ctx, s.db, func(f *Fingerprint) []any { return []any{&f.Fingerprint, &f.Since} }, "SELECT fingerprint, since FROM fingerprints")
}

// A WindowQuery selects windows whose keys are between two others, which are left out.
type WindowQuery struct {
	After, Before WindowKey
	Series        []int // nil for all
	Violated      bool  // and no others
	NewestFirst   bool
	Limit         int
}

// Windows gives them in order of their keys.
func (s *Store) Windows(ctx context.Context, q WindowQuery) ([]Window, error) {
	query := "SELECT ends, series, term, starts, status, data FROM windows"
	switch few := q.Series != nil && len(q.Series) <= fewSeries; {
	case few && q.Violated:
		query += " INDEXED BY violations_by_series"
	case few:
		query += " INDEXED BY windows_by_series"
	case q.Violated:
		query += " INDEXED BY violations"
	}
	query += " WHERE ends BETWEEN $1 AND $4 AND (ends, series, term) > ($1, $2, $3) AND (ends, series, term) < ($4, $5, $6)" + inSeries(q.Series)
	if q.Violated {
		query += " AND status = 'violated'"
	}
	query += map[bool]string{false: " ORDER BY ends, series, term", true: " ORDER BY ends DESC, series DESC, term DESC"}[q.NewestFirst]
	return list(ctx, s.db, func(w *Window) []any { return []any{&w.End, &w.Series, &w.Term, &w.Start, &w.Status, &w.Data} }, query+" LIMIT $7",
		q.After.End, q.After.Series, q.After.Term, q.Before.End, q.Before.Series, q.Before.Term, q.Limit)
}

// fewSeries is as many as are quicker to look up than to pick out from all the rest.
const fewSeries = 20

func inSeries(ids []int) string {
	if ids == nil {
		return ""
	}
	numbers := []string{"-1"}
	for _, id := range ids {
		numbers = append(numbers, strconv.Itoa(id))
	}
	if len(ids) == 1 {
		return " AND series = " + numbers[1]
	}
	return fmt.Sprintf(" AND series IN (%s)", strings.Join(numbers, ","))
}

// Plans gives those of a window, or nil.
func (s *Store) Plans(ctx context.Context, key WindowKey) ([]byte, error) {
	return one[[]byte](ctx, s.db, "SELECT data FROM plans WHERE ends = $1 AND series = $2 AND term = $3", key.End, key.Series, key.Term)
}

// Baselines gives the times of a series's latest met windows that have a scene and end by some time, oldest first.
func (s *Store) Baselines(ctx context.Context, series int, endingBy int64, limit int) ([]calendar.Range, error) {
	found, err := list(ctx, s.db, func(r *calendar.Range) []any { return []any{&r.Start, &r.End} },
		`SELECT w.starts, w.ends FROM windows w INDEXED BY windows_by_series JOIN scenes s ON s.ends = w.ends AND s.starts = w.starts
		 WHERE series = $1 AND w.ends <= $2 AND w.ends >= (SELECT min(ends) FROM scenes) AND status = 'met' ORDER BY w.ends DESC LIMIT $3`, series, endingBy, limit)
	slices.Reverse(found)
	return found, err
}

// Scene gives its data, or nil.
func (s *Store) Scene(ctx context.Context, during calendar.Range) ([]byte, error) {
	return one[[]byte](ctx, s.db, "SELECT data FROM scenes WHERE ends = $1 AND starts = $2", during.End, during.Start)
}

// A StatementQuery selects the statements that start at or after a time, and come before a key.
type StatementQuery struct {
	From   int64
	Before StatementKey
	Series []int // nil for all
	Limit  int
}

// Statements gives the latest revision of each, in descending order of their keys.
func (s *Store) Statements(ctx context.Context, q StatementQuery) ([]Statement, error) {
	return list(ctx, s.db, statementFields, `SELECT starts, series, revision, document FROM statements s
		WHERE starts >= $1 AND (starts, series) < ($2, $3)`+inSeries(q.Series)+`
		AND revision = (SELECT max(revision) FROM statements WHERE starts = s.starts AND series = s.series)
		ORDER BY starts DESC, series DESC LIMIT $4`, q.From, q.Before.Start, q.Before.Series, q.Limit)
}

// Revisions gives all of a statement's, oldest first.
func (s *Store) Revisions(ctx context.Context, key StatementKey) ([]Statement, error) {
	return list(ctx, s.db, statementFields,
		"SELECT starts, series, revision, document FROM statements WHERE starts = $1 AND series = $2 ORDER BY revision", key.Start, key.Series)
}

func statementFields(s *Statement) []any { return []any{&s.Start, &s.Series, &s.Revision, &s.Document} }

// Events gives those after an ID, oldest first.
func (s *Store) Events(ctx context.Context, after int64, limit int) ([]Event, error) {
	return list(ctx, s.db, func(e *Event) []any { return []any{&e.ID, &e.Series, &e.Document} },
		"SELECT id, series, document FROM events WHERE id > $1 ORDER BY id LIMIT $2", after, limit)
}

// LastEvent is the ID of the latest, or 0.
func (s *Store) LastEvent(ctx context.Context) (int64, error) {
	return one[int64](ctx, s.db, "SELECT coalesce(max(id), 0) FROM events")
}
