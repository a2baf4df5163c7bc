package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// Agents' messages reach the store's inbox through any monitor, at least once and in any order.
// The engine takes each agent's in order, and removes them in the commit that counts them.

const (
	inboxEvery = 200 * time.Millisecond
	inboxPage  = 2000
	inboxBytes = 1 << 20 // taken at once; as queries they fill some 40 times that

	// patienceForLoss is how long a message waits for the one before it.
	patienceForLoss = time.Minute
)

// Deliver returns once an agent's message is on the disk. sent is its fleet.SentHeader.
func (e *Engine) Deliver(ctx context.Context, data []byte, sent string) error {
	arrival, err := fleet.Arrive(data, sent, e.config.Now())
	if err != nil {
		return fmt.Errorf("%w: %w", ErrRefused, err)
	}
	if err := e.store.Deliver(ctx, []store.Arrival{arrival}, nil); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return nil
}

// A letter is an arrival being fetched and decoded.
type letter struct {
	store.Arrival
	*fleet.Message
	queries, pending, running []collect.Query
	during                    calendar.Range // of the queries

	opened      chan struct{}
	failed, bad error // the store's fault, and the message's
}

func (l *letter) open(ctx context.Context, s *store.Store) {
	defer close(l.opened)
	if l.Data, l.failed = s.ArrivalData(ctx, l.ArrivalKey); l.failed != nil {
		return
	}
	if l.Message, l.bad = fleet.Decode(l.Data); l.bad != nil {
		return
	}
	var bad [3]error
	l.queries, l.during, bad[0] = decodeQueries(l.Queries, collect.CutShort)
	l.pending, _, bad[1] = decodeQueries(l.Pending, collect.CutShort)
	l.running, _, bad[2] = decodeQueries(l.Running, collect.Planned)
	l.bad = errors.Join(bad[:]...)
}

func decodeQueries(data []byte, lastOutcome collect.Outcome) (queries []collect.Query, during calendar.Range, err error) {
	if len(data) == 0 {
		return nil, during, nil
	}
	queries, err = evidence.Decode(data)
	during = calendar.Range{Start: representable.End, End: representable.Start}
	for i := range queries {
		q := &queries[i]
		at := q.End.UnixMilli()
		if !representable.Holds(at) || q.Latency < 0 || q.Outcome > lastOutcome {
			return nil, during, fmt.Errorf("query %d has a time, a latency or an outcome that cannot be", i+1)
		}
		during = calendar.Range{Start: min(during.Start, at), End: max(during.End, at+1)}
	}
	return queries, during, err
}

// readInbox takes some of the messages that are due.
func (e *Engine) readInbox(ctx context.Context) {
	f := &e.fleet
	if !f.backlog && time.Since(f.readAt) < inboxEvery {
		return
	}
	arrivals, err := e.store.Arrivals(ctx, inboxPage)
	letters, more := e.pickDue(arrivals)
	for _, l := range letters {
		go l.open(ctx, e.store)
	}
	for _, l := range letters {
		if <-l.opened; err == nil && l.failed == nil {
			e.takeLetter(l)
		} else if err == nil {
			err = l.failed
		}
	}
	if backlog := more && err == nil; backlog != f.backlog {
		f.backlog = backlog
		e.outdated.Store(true)
	}
	if f.readAt = time.Now(); err == nil {
		err = e.reviewFleet(ctx)
	}
	e.note(inboxSource, "", err, nil)
}

// pickDue drops repeats, and leaves a message whose predecessor may still come.
func (e *Engine) pickDue(arrivals []store.Arrival) (letters []*letter, more bool) {
	f, now, size := &e.fleet, e.config.Now(), int64(0)
	reached, waiting := map[string]int64{}, map[string]time.Time{}
	for _, a := range arrivals {
		last, picked := reached[a.Agent]
		if known := f.agents[a.Agent]; !picked && known != nil {
			last = known.Number
		}
		since, waited := f.waiting[a.Agent]
		if !waited || picked {
			since = now
		}
		switch _, blocked := waiting[a.Agent]; {
		case a.Number <= last:
			e.change.Taken = append(e.change.Taken, a.ArrivalKey)
		case blocked:
		case a.After > last && now.Sub(since) < patienceForLoss:
			waiting[a.Agent] = since
		case size >= inboxBytes:
			more = true
		default:
			letters, size, reached[a.Agent] = append(letters, &letter{Arrival: a, opened: make(chan struct{})}), size+a.Size, a.Number
		}
	}
	f.waiting = waiting
	return letters, more || len(arrivals) == inboxPage && len(e.change.Taken)+len(letters) > 0
}
