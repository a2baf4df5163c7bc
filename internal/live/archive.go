package live

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// An archive reads the closed windows as they were at one moment. It never changes.
type archive struct {
	store  *store.Store
	book   *book
	series []*Series
	doubts *replay.Doubts
	ends   calendar.Range // of the windows that it has
}

func (e *Engine) archive() archive {
	return archive{e.store, e.book, e.series.all, e.doubts, calendar.Range{Start: e.WindowsFrom + 1, End: e.savedClosed + 1}}
}

// ids gives the series that a filter selects, or nil for all.
func (a *archive) ids(f Filter) (ids []int) {
	if f.All() {
		return nil
	}
	ids = []int{}
	for _, s := range a.series {
		if f.Selects(s) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// rows reads pages of a query's Limit, so that no read stays open for long.
func (a *archive) rows(ctx context.Context, q store.WindowQuery) iter.Seq2[store.Window, error] {
	q.After = slices.MaxFunc([]store.WindowKey{q.After, {End: a.ends.Start}}, compareKeys)
	q.Before = slices.MinFunc([]store.WindowKey{q.Before, {End: a.ends.End}}, compareKeys)
	return func(yield func(store.Window, error) bool) {
		for {
			page, err := a.store.Windows(ctx, q)
			if err != nil {
				yield(store.Window{}, err)
				return
			}
			for _, row := range page {
				if !yield(row, nil) {
					return
				}
			}
			switch {
			case len(page) < q.Limit:
				return
			case q.NewestFirst:
				q.Before = page[len(page)-1].WindowKey
			default:
				q.After = page[len(page)-1].WindowKey
			}
		}
	}
}

// everything is a query for all the windows of some series.
func everything(series []int) store.WindowQuery {
	return store.WindowQuery{After: keyAfter(never), Before: keyAfter(calendar.Always.End), Series: series, Limit: 5000}
}

// each calls visit on the windows of a query until it reports false. It may keep them.
func (a *archive) each(ctx context.Context, q store.WindowQuery, visit func(*Window) bool) error {
	for row, err := range a.rows(ctx, q) {
		if err != nil {
			return err
		}
		t := a.book.byID[row.Term]
		if t == nil || row.Series > len(a.series) { // it is newer than the archive
			continue
		}
		r := pack.NewReader(string(row.Data))
		w := &Window{Window: monitor.UnpackWindow(r, t.sla), Series: a.series[row.Series-1], key: row.WindowKey}
		if r.Err != nil {
			return fmt.Errorf("window %s: %w", w.ID(), r.Err)
		}
		w.Group, w.Start, w.End = w.Series.group, time.UnixMilli(row.Start).UTC(), time.UnixMilli(row.End).UTC()
		if w.bill(t, a.doubts) && !visit(w) {
			break
		}
	}
	return nil
}
