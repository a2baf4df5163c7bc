package live

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

// announce records an event, unless one has had its key. The key and the series may be empty.
func (e *Engine) announce(key string, series *Series, event api.Event) {
	if e.holdsTooMuch() { // no window closes meanwhile, so it is only a warning or a source's news
		return
	}
	now := e.config.Now().UTC().Truncate(time.Millisecond)
	row := store.Event{Key: key, Recorded: now.UnixMilli()}
	event.Time = now
	if series != nil {
		row.Series, event.SLA, event.Group = series.ID, series.SLA, series.Group()
	}
	row.Document = encode(event)
	e.change.Events = append(e.change.Events, row)
}

func (e *Engine) announceViolation(w *Window) {
	if w.Status != monitor.Violated {
		return
	}
	event := api.Event{
		Kind: api.Violation, Start: w.Start, End: w.End, Window: w.ID(),
		Amount: e.book.billing.Currency.Decimal(w.Bill.Total()), Summary: report.ExplainWindow(e.book.billing, &w.Window),
	}
	if w.Blame != nil {
		event.Owner = compiler.Party(slices.Index(w.Blame.Shares[:], slices.Max(w.Blame.Shares[:]))).String()
	}
	e.announce("violation "+w.ID(), w.Series, event)
}

// announceRisks tells of each tier once a period, and of each crossed bound once a window.
func (e *Engine) announceRisks(s *Standing) {
	told := e.announced // which spares the store from dropping them again each second
	e.announced = map[string]bool{}
	isNew := func(key string) bool { e.announced[key] = true; return !told[key] }
	for _, line := range s.Lines {
		if !line.NearTier() {
			continue
		}
		next := s.Program.Currency.Decimal(line.Period.Budget.Next)
		if key := "tier " + line.StatementID() + " " + next; isNew(key) {
			e.announce(key, line.Series, api.Event{
				Kind: api.NearTier, Start: line.Period.Start, End: line.Period.End, Amount: next, Statement: line.StatementID(), Summary: report.Explain(s.Program, line.Line),
			})
		}
	}
	now := max(e.clock(), e.Latest)
	for _, o := range s.Outlooks {
		window := o.SLA.Grid().Window(now)
		for _, watch := range o.Watches {
			if key := fmt.Sprint("warning ", window.End, o.Series.ID, watch.Instance, watch.Host); watch.Pressing && !s.Behind && !e.announced[key] && isNew(key) {
				e.announce(key, o.Series, api.Event{
					Kind: api.Warning, Start: time.UnixMilli(window.Start).UTC(), End: time.UnixMilli(window.End).UTC(),
					Host: watch.Host, Owner: watch.Party.String(), Property: watch.String(), Summary: warning(o, watch),
				})
			}
		}
	}
}

func warning(o Outlook, w slack.Watch) string {
	format := w.Property.Type.Dimension.Format
	bound, _, _ := w.Against(w.Observed)
	return fmt.Sprintf("%s: %s is %s, beyond its bound of %s; it is normally %s.",
		show.Plain(o.Series.String(), 200), show.Plain(w.String(), 100), format(w.Observed), format(bound), format(w.Baseline))
}

// Events gives some of those after an ID, oldest first, and the ID to go on from, which is the same if there are no more.
// Those that concern no series pass only the zero Filter.
func (e *Engine) Events(ctx context.Context, f Filter, after int64, limit int) (events []api.Event, next int64, err error) {
	rows, err := e.store.Events(ctx, after, limit)
	next = after
	for _, row := range rows {
		var event api.Event
		if err := json.Unmarshal(row.Document, &event); err != nil {
			return nil, after, fmt.Errorf("event %d: %w", row.ID, err)
		}
		event.ID, next = row.ID, row.ID
		if f.All() || row.Series != 0 && f.Selects(seriesOfEvent(row.Series, event)) {
			events = append(events, event)
		}
	}
	return events, next, err
}

func seriesOfEvent(id int, event api.Event) *Series {
	s := &Series{ID: id, SLA: event.SLA}
	for field, value := range event.Group {
		s.Labels = append(s.Labels, collect.Tag{Key: field, Value: value})
	}
	return s
}

// LastEvent is the ID of the latest, or 0.
func (e *Engine) LastEvent(ctx context.Context) (int64, error) { return e.store.LastEvent(ctx) }

// News is closed when there are events that were not there at the time of the call.
func (e *Engine) News() <-chan struct{} { return e.news.wait() }

// Bookmark gives the event ID that was last set under a name, and whether one was.
func (e *Engine) Bookmark(ctx context.Context, name string) (id int64, set bool, err error) {
	var stored *int64
	err = store.ReadEntry(ctx, e.store, "bookmark "+name, &stored)
	if stored == nil {
		return 0, false, err
	}
	return *stored, true, err
}

// SetBookmark stores how far a reader of events has come.
func (e *Engine) SetBookmark(ctx context.Context, name string, id int64) error {
	return e.store.Commit(ctx, &store.Change{State: []store.Entry{{Name: "bookmark " + name, Value: encode(id)}}})
}

// A signal wakes all who wait for it.
type signal struct {
	mu   sync.Mutex
	next chan struct{}
}

func (s *signal) wait() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == nil {
		s.next = make(chan struct{})
	}
	return s.next
}

func (s *signal) send() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next != nil {
		close(s.next)
		s.next = nil
	}
}
