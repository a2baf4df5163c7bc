package live

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

// Series lists those that a filter selects, by ID.
func (s *Standing) Series(f Filter) []*Series {
	return slices.DeleteFunc(slices.Clone(s.series), func(series *Series) bool { return !f.Selects(series) })
}

// A WindowQuery selects windows.
type WindowQuery struct {
	Filter
	From, To time.Time // it ends after the one and by the other; either may be zero
	Violated bool      // and no others
	After    string    // the ID of the last on the page before, or empty
	Limit    int
}

// Windows gives a page of them, newest first, and so the open ones at its start.
func (s *Standing) Windows(ctx context.Context, q WindowQuery) (page []*Window, err error) {
	stored := everything(s.ids(q.Filter))
	stored.Violated, stored.NewestFirst, stored.Limit = q.Violated, true, min(q.Limit, stored.Limit)
	if !q.From.IsZero() {
		stored.After = keyAfter(q.From.UnixMilli())
	}
	if !q.To.IsZero() {
		stored.Before = keyAfter(q.To.UnixMilli())
	}
	if q.After != "" {
		key, err := parseWindowID(q.After)
		if err != nil {
			return nil, err
		}
		stored.Before = slices.MinFunc([]store.WindowKey{key, stored.Before}, compareKeys)
	}
	take := func(w *Window) bool {
		if !q.Violated || w.Status == monitor.Violated {
			page = append(page, w)
		}
		return len(page) < q.Limit
	}
	for _, recent := range [][]Window{s.Open, s.unsaved} {
		for i := range slices.Backward(recent) {
			w := &recent[i]
			if compareKeys(w.key, stored.After) > 0 && compareKeys(w.key, stored.Before) < 0 && q.Selects(w.Series) && !take(w) {
				return page, nil
			}
		}
	}
	err = s.each(ctx, stored, take)
	return page, err
}

// Window finds one that a filter selects, with the plans of its first few causes unless retention has removed them.
// The Node of a cause is the one to mark in its plan.
func (s *Standing) Window(ctx context.Context, f Filter, id string) (w *Window, plans []*draw.Diagram, err error) {
	key, err := parseWindowID(id)
	if err != nil {
		return nil, nil, err
	}
	for _, recent := range [][]Window{s.Open, s.unsaved} {
		if i, found := slices.BinarySearchFunc(recent, key, func(w Window, key store.WindowKey) int { return compareKeys(w.key, key) }); found {
			w = &recent[i]
		}
	}
	if w == nil {
		q := store.WindowQuery{After: key, Before: key, Limit: 1}
		q.After.Term, q.Before.Term = key.Term-1, key.Term+1
		err = s.each(ctx, q, func(found *Window) bool { w = found; return false })
		if w != nil {
			w.plans, err = s.store.Plans(ctx, key)
		}
	}
	if w == nil || !f.Selects(w.Series) {
		return nil, nil, cmp.Or(err, fmt.Errorf("window %.64q: %w", id, ErrNotFound))
	}
	if w.plans == nil || w.Blame == nil {
		return w, nil, err
	}
	r := pack.NewReader(string(w.plans))
	for range min(r.Len(), len(w.Blame.Causes)) {
		plans = append(plans, draw.Unpack(r))
	}
	return w, plans, r.Err
}

// WindowJSON gives one of the standing's windows as the API has it.
func (s *Standing) WindowJSON(w *Window) api.Window {
	doc := (&report.Report{Program: s.Program}).WindowJSON(&w.Window)
	doc.ID, doc.Open, doc.Group = w.ID(), w.Open, w.Series.Group()
	return doc
}

// A StatementQuery selects statements.
type StatementQuery struct {
	Filter
	From, To time.Time // it starts at or after the one, and before the other; either may be zero
	After    string    // the ID of the last on the page before, or empty
	Limit    int
}

func parseStatementID(id string) (key store.StatementKey, err error) {
	if _, err := fmt.Sscanf(id, "%d-%d", &key.Start, &key.Series); err != nil {
		return key, fmt.Errorf("statement %.64q: %w", id, ErrNotFound)
	}
	return key, nil
}

func compareStatements(a, b store.StatementKey) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.Series, b.Series))
}

// Statements gives a page of them, the latest period first: the last revision of each that is frozen, and the rest as they stand.
func (s *Standing) Statements(ctx context.Context, q StatementQuery) (page []api.Statement, err error) {
	stored := store.StatementQuery{From: calendar.Always.Start, Before: lastStatement, Series: s.ids(q.Filter), Limit: q.Limit}
	if !q.From.IsZero() {
		stored.From = q.From.UnixMilli()
	}
	if !q.To.IsZero() {
		stored.Before = store.StatementKey{Start: q.To.UnixMilli()}
	}
	if q.After != "" {
		key, err := parseStatementID(q.After)
		if err != nil {
			return nil, err
		}
		stored.Before = slices.MinFunc([]store.StatementKey{key, stored.Before}, compareStatements)
	}
	frozen, err := s.store.Statements(ctx, stored)
	open := slices.DeleteFunc(slices.Clone(s.Lines), func(line Line) bool {
		return line.During.Start < stored.From || compareStatements(line.key(), stored.Before) >= 0 || !q.Selects(line.Series)
	})
	slices.SortFunc(open, func(a, b Line) int { return compareStatements(b.key(), a.key()) })
	for err == nil && len(page) < q.Limit && len(frozen)+len(open) > 0 {
		if len(frozen) == 0 || len(open) > 0 && compareStatements(open[0].key(), frozen[0].StatementKey) > 0 {
			page, open = append(page, open[0].Statement(s.Program)), open[1:]
			continue
		}
		if len(open) > 0 && open[0].key() == frozen[0].StatementKey { // it was frozen a moment ago
			open = open[1:]
		}
		var statement api.Statement
		err = json.Unmarshal(frozen[0].Document, &statement)
		page, frozen = append(page, statement), frozen[1:]
	}
	return page, err
}

// Revisions gives all those of a statement that a filter selects, oldest first. One that is not frozen has just itself.
func (s *Standing) Revisions(ctx context.Context, f Filter, id string) (revisions []api.Statement, err error) {
	key, err := parseStatementID(id)
	if err != nil {
		return nil, err
	}
	if key.Series >= 1 && key.Series <= len(s.series) && f.Selects(s.series[key.Series-1]) {
		rows, err := s.store.Revisions(ctx, key)
		revisions = make([]api.Statement, len(rows))
		for i, row := range rows {
			err = cmp.Or(err, json.Unmarshal(row.Document, &revisions[i]))
		}
		if err != nil || len(rows) > 0 {
			return revisions, err
		}
		if i := slices.IndexFunc(s.Lines, func(line Line) bool { return line.key() == key }); i >= 0 {
			return []api.Statement{s.Lines[i].Statement(s.Program)}, nil
		}
	}
	return nil, fmt.Errorf("statement %.64q: %w", id, ErrNotFound)
}
