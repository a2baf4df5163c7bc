package live

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/replay"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A Window is a verdict as it is billed. Its SLA is the version whose line it is on,
// and its Requirement is of the version that judged it. Its causes have no Graph.
type Window struct {
	monitor.Window
	Series *Series
	Open   bool // it is judged as it stands

	key   store.WindowKey
	plans []byte // if it is not in the store
}

// ID names the window for good.
func (w *Window) ID() string { return fmt.Sprintf("%d-%d-%d", w.key.End, w.key.Series, w.key.Term) }

func parseWindowID(id string) (key store.WindowKey, err error) {
	if _, err := fmt.Sscanf(id, "%d-%d-%d", &key.End, &key.Series, &key.Term); err != nil {
		return key, fmt.Errorf("window %.64q: %w", id, ErrNotFound)
	}
	return key, nil
}

func compareKeys(a, b store.WindowKey) int {
	return cmp.Or(cmp.Compare(a.End, b.End), cmp.Compare(a.Series, b.Series), cmp.Compare(a.Term, b.Term))
}

// keyAfter comes after every window that ends by a time, and before the rest.
func keyAfter(at int64) store.WindowKey { return store.WindowKey{End: at + 1} }

// plansKept is how many of a window's causes keep their plan.
const plansKept = 3

// file gives a verdict's row, and its window if some line bills it.
func (e *Engine) file(v *verdict) (row store.Window, w Window, billed bool) {
	series := e.seriesOf(v.term, v.Group, v.Start.UnixMilli())
	row = store.Window{WindowKey: store.WindowKey{End: v.End.UnixMilli(), Series: series.ID, Term: v.term.ID}, Start: v.Start.UnixMilli(), Status: string(v.Status)}
	data, plans := make(pack.Writer, 0, 48), pack.Writer(nil)
	v.Pack(&data)
	if v.Blame != nil && len(v.Blame.Causes) > 0 {
		plans.Count(min(plansKept, len(v.Blame.Causes)))
		for i := range v.Blame.Causes {
			if c := &v.Blame.Causes[i]; i < plansKept {
				draw.New(planName(c.Place), c.Graph).Pack(&plans)
			}
			v.Blame.Causes[i].Graph = nil
		}
	}
	row.Data, row.Plans = data, plans
	w = Window{Window: v.Window, Series: series, key: row.WindowKey, plans: plans}
	return row, w, w.bill(v.term, e.doubts)
}

// planName is empty for a plan that was posted.
func planName(place collect.Place) string {
	if place.File == "" {
		return ""
	}
	return place.String()
}

// bill puts the window on its line, and casts the doubts on it.
func (w *Window) bill(judgedBy *term, doubts *replay.Doubts) bool {
	biller := judgedBy.biller(w.Start.UnixMilli())
	if biller != nil {
		w.SLA = biller.billing
		doubts.Cast(&w.Window)
	}
	return biller != nil
}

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
