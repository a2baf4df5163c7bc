package live

import (
	"cmp"
	"fmt"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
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
