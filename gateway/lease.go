package gateway

import (
	"sync/atomic"
	"time"

	"github.com/xcloud-sla/xcloud/sched"
)

const (
	tickEvery = 5 * time.Millisecond // while anything waits
	// idleHold is how long a transaction keeps its slot while it waits for its client.
	idleHold = 25 * time.Millisecond
	// shortLease is the least that a statement gets before it is suspected of waiting for a lock.
	shortLease = 100 * time.Millisecond
)

// A stall is a wait for the client in the middle of a statement: to send the rest, or to read rows. It needs no lock.
type stall struct{ since atomic.Pointer[time.Time] }

func (s *stall) begin() { s.since.Store(new(time.Now())) }

func (s *stall) end() {
	if s.since.Load() != nil {
		s.since.Store(nil)
	}
}

func (s *stall) length() time.Duration {
	if since := s.since.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

// tick bounds every wait: for the queue, and for a slot that is not being used.
func (g *gate) tick() {
	g.lock(time.Now())
	defer g.mu.Unlock()
	for j := g.queue.Expire(g.now); j != nil; j = g.queue.Expire(g.now) {
		g.expire(j)
	}
	// A policy may run an update that is overdue, but none refuses one.
	for j := range g.queue.Updates {
		if g.now-j.Arrival() <= 2*g.maxWait {
			break
		}
		g.queue.Cancel(j)
		g.expire(j)
	}
	for i := len(g.holders) - 1; i >= 0; i-- {
		t := g.holders[i]
		stalled := t.stall.length() > idleHold
		if t.state == holding && (stalled || g.now-t.since > g.lease(t)) {
			idle := stalled || t.paused
			if t.typical && idle { // or slots that wait for slow clients would never be seen to leave the server idle
				g.tune(t, idleHold)
			}
			t.typical = t.typical && !idle && g.lockers == 0
			g.vacate(t, lapsed)
			g.stats.Lapsed++
		}
	}
	g.unpark()
	g.dispatch()
	if g.armed = g.queue.Len() > 0 || g.countParked() > 0; g.armed {
		g.timer.Reset(tickEvery)
	}
}

func (g *gate) expire(j *sched.Job) {
	t := g.dequeued(j)
	t.verdict = errExpired
	g.stats.Expired++
	t.wake()
}

// lease is how long a turn can keep its slot without a word. The gateway cannot see a statement
// wait for a lock. But while a session that may hold one is idle, a very late statement is taken to.
func (g *gate) lease(t *turn) time.Duration {
	switch {
	case t.paused:
		return idleHold
	case g.lockers > 0:
		return min(g.config.Lease, max(shortLease, 10*t.Estimate.Mean))
	}
	return g.config.Lease
}

func (g *gate) countLocker(t *turn) {
	switch locking := t.advisory > 0 || t.state == lapsed && t.paused; {
	case locking && !t.locking:
		g.lockers++
	case t.locking && !locking:
		g.lockers--
	default:
		return
	}
	t.locking = !t.locking
}

// noteLocks takes a change in the advisory locks that a session may hold.
func (g *gate) noteLocks(t *turn, change int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	t.advisory = max(t.advisory+change, 0)
	g.countLocker(t)
}
