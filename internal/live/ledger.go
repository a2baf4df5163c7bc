package live

import (
	"context"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

const lateEvidence = "evidence came late"

func withReason(reasons []string, reason string) []string {
	if slices.Contains(reasons, reason) {
		return reasons
	}
	return append(slices.Clip(reasons), reason)
}

// settle brings the closed windows, the ledger and the statements up to date, in that order.
func (e *Engine) settle(ctx context.Context) {
	var err error
	for start := time.Now(); len(e.Dirty) > 0 && err == nil && e.commit(ctx) && time.Since(start) < 5*time.Second; {
		err = e.rejudge(ctx)
	}
	if err == nil && e.commit(ctx) && e.hasEvidence() {
		err = e.recount(ctx)
		if err == nil && !e.isBehind() && (e.Closed >= e.due || len(e.Amend) > 0) {
			err = e.freeze(ctx)
		}
	}
	e.note(judgeSource, "", err, nil)
}

// recount reads the ledger's windows from the store: all of them, or those of the series that were revised.
func (e *Engine) recount(ctx context.Context) error {
	const mostOneByOne = 200
	a, ledger := e.archive(), e.ledger
	queries := []store.WindowQuery{everything(nil)}
	if ledger == nil || len(e.revised) > mostOneByOne {
		ledger = e.newLedger(e.Since)
	} else {
		queries = nil
		for id, revised := range e.revised {
			for _, t := range revised.chain {
				if group, ok := t.groupOf(e.series.all[id-1]); ok && t.billing != nil {
					ledger.Forget(t.billing, group)
				}
			}
			queries = append(queries, everything([]int{id}))
		}
	}
	for _, q := range queries {
		e.ledger = nil
		e.outdated.Store(true)
		if err := a.each(ctx, q, func(w *Window) bool { ledger.Add(&w.Window); return true }); err != nil {
			return err
		}
	}
	e.ledger = ledger
	clear(e.revised)
	return nil
}

func (e *Engine) newLedger(since int64) *monitor.Ledger {
	l := e.doubts.NewLedger(e.book.billing, time.UnixMilli(max(since, e.WindowsFrom)))
	l.Monthly = true
	return l
}
