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

	// These are for messages that unpack to far more than is usual.
	openedAhead  = 3
	inboxTime    = time.Second
	mostTextRead = 256 << 20 // in a part, whose queries can all share one long text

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

	fetched, opened chan struct{}
	failed, bad     error // the store's fault, and the message's
}

func (l *letter) fetch(ctx context.Context, s *store.Store) {
	defer close(l.fetched)
	l.Data, l.failed = s.ArrivalData(ctx, l.ArrivalKey)
}

func (l *letter) open() {
	defer close(l.opened)
	<-l.fetched
	if l.failed != nil {
		return
	}
	l.Message, l.bad = fleet.Decode(l.Data)
	if l.bad != nil {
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
	text := 0
	for i := range queries {
		q := &queries[i]
		at := q.End.UnixMilli()
		if !representable.Holds(at) || q.Latency < 0 || q.Outcome > lastOutcome {
			return nil, during, fmt.Errorf("query %d has a time, a latency or an outcome that cannot be", i+1)
		}
		text += len(q.SQL.Raw) + len(q.User) + len(q.Database) + len(q.Application) + len(q.Host) + len(q.Client)
		if text > mostTextRead {
			return nil, during, errors.New("its queries are too large once unpacked")
		}
		during = spanning(during, instant(at))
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
	if err == nil {
		letters, more := e.pickDue(arrivals)
		var left int
		left, err = e.takeLetters(ctx, letters)
		more = more || left > 0
		if more != f.backlog {
			f.backlog = more
			e.outdated.Store(true)
		}
	}
	f.readAt = time.Now()
	if err == nil {
		err = e.reviewFleet(ctx)
	} else {
		f.backlog = false // or the loop would spin
	}
	e.saveAgents() // even after an error, as their places must commit with their queries
	e.note(inboxSource, "", err, nil)
}

// takeLetters stops at an error, or when it has had its share of time, and gives how many are left.
func (e *Engine) takeLetters(ctx context.Context, letters []*letter) (left int, err error) {
	for i, l := range letters {
		go l.fetch(ctx, e.store)
		if i < openedAhead {
			go l.open()
		}
	}
	start := time.Now()
	for i, l := range letters {
		<-l.opened
		if l.failed != nil || i > 0 && time.Since(start) > inboxTime {
			for _, rest := range letters[i:] {
				<-rest.fetched
			}
			return len(letters) - i, l.failed
		}
		if next := i + openedAhead; next < len(letters) {
			go letters[next].open()
		}
		e.takeLetter(l)
		evidence.Release(l.queries)
		letters[i] = nil
	}
	return 0, nil
}

// pickDue drops repeats, and leaves a message whose predecessor may still come.
func (e *Engine) pickDue(arrivals []store.Arrival) (letters []*letter, more bool) {
	f, now, size, repeats := &e.fleet, e.config.Now(), int64(0), 0
	reached, waiting := map[string]int64{}, map[string]time.Time{}
	for _, a := range arrivals {
		known := f.agents[a.Agent]
		last, picked := reached[a.Agent]
		if known != nil {
			last = max(last, known.Number)
		}
		since, waited := f.waiting[a.Agent]
		if !waited || picked {
			since = now
		}
		switch _, blocked := waiting[a.Agent]; {
		case known != nil && known.hasTaken(a.Number):
			e.change.Taken, repeats = append(e.change.Taken, a.ArrivalKey), repeats+1
		case blocked:
		case a.After > last && now.Sub(since) < patienceForLoss:
			waiting[a.Agent] = since
		case size >= inboxBytes:
			more = true
		default:
			letters, size = append(letters, &letter{Arrival: a, fetched: make(chan struct{}), opened: make(chan struct{})}), size+a.Size
			if a.Number > last {
				reached[a.Agent] = a.Number
			}
		}
	}
	f.waiting = waiting
	return letters, more || len(arrivals) == inboxPage && repeats+len(letters) > 0
}
