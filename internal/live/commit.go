package live

import (
	"context"
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/internal/store"
)

// mostUnsaved is how many samples and events wait in memory for a store that is failing.
const mostUnsaved = 50_000

func (e *Engine) holdsTooMuch() bool {
	return e.storeErr != nil && len(e.change.Samples)+len(e.change.Events) >= mostUnsaved
}

// commit stores all that has happened, and reports whether it could. After a failure it keeps the change for the next try.
func (e *Engine) commit(ctx context.Context) bool {
	if e.storeErr != nil && time.Since(e.failedAt) < time.Second {
		return false
	}
	if time.Since(e.totalsSaved) > 10*time.Second {
		e.saveTotals()
	}
	var err error
	if e.change.Rows() > 0 {
		e.change.Set(progressEntry, encode(e.progress))
		err = e.store.Commit(ctx, &e.change)
	}
	if err == nil {
		if len(e.change.Events) > 0 {
			e.news.send()
		}
		e.change, e.unsaved, e.savedClosed = store.Change{}, nil, e.Closed
	} else {
		err, e.failedAt = fmt.Errorf("%w: %w", ErrUnavailable, err), time.Now()
	}
	for _, b := range e.waiting {
		b.done <- err
	}
	e.waiting, e.storeErr = nil, err
	e.note(storeSource, "", err, nil)
	return err == nil
}
