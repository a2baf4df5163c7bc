package gateway

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/sched"
)

// A turn is a session's claim on a slot. The gate's lock guards it, and its verdict may be read once it is woken.
type turn struct {
	sched.Job
	wake    func()
	verdict *refusal // why it may not run, or nil
	stall   stall

	state    turnState
	place    int // among the holders
	shape    sched.Shape
	arrived  time.Duration
	started  time.Duration
	since    time.Duration // of its present statement or pause
	paused   bool          // inside a transaction
	queued   bool          // the policy chose it, and wants to hear of its end
	typical  bool          // its time says something about its shape
	crowded  bool          // it started with every slot taken
	advisory int           // locks that its session may hold
	locking  bool          // it is counted as one that others may be waiting for
}

type turnState uint8

const (
	away    turnState = iota
	waiting           // in the queue
	parked            // it has a slot, and waits for an update to finish
	holding
	lapsed // it has lost its slot in the middle of a transaction
)

// A gate hands out the slots. It never calls a session while it waits for anything.
type gate struct {
	config Config
	origin time.Time

	mu      sync.Mutex
	now     time.Duration // since the origin; it never goes back
	pricing pricing
	queue   *sched.Queue
	maxWait time.Duration
	turns   []*turn // those that wait, by the ID of their job
	freeIDs []int
	holders []*turn
	writers []*turn // updates that have started and not ended, with a slot or without
	slots   int
	tuner   *tuner // nil if the slots are fixed
	lockers int    // turns that are locking
	timer   *time.Timer
	armed   bool
	backlog backlog
	stats   Stats
}

func newGate(program *compiler.Program, config Config) (*gate, error) {
	policy, err := sched.Lookup(config.Policy)
	if err != nil {
		return nil, err
	}
	g := &gate{config: config, origin: time.Now(), slots: config.Slots}
	if g.pricing, err = newPricing(program, policy); err != nil {
		return nil, err
	}
	if config.Observe {
		g.slots = math.MaxInt32
	} else if g.slots == 0 {
		g.tuner = newTuner()
		g.slots = g.tuner.slots
	}
	g.timer = time.AfterFunc(math.MaxInt64, g.tick)
	return g, g.fitQueue()
}

// fitQueue gives the queue the longest wait that suits the contract. Those in it keep their places.
func (g *gate) fitQueue() error {
	// A statement must be able to outwait a lease or two, and nobody waits for minutes.
	maxWait := cmp.Or(g.config.MaxWait, max(min(cmp.Or(g.pricing.Patience(), time.Minute), time.Minute), 2*g.config.Lease))
	if maxWait == g.maxWait {
		return nil
	}
	queue, err := g.pricing.policy.NewQueue(sched.Options{Slots: g.slots, MaxWait: maxWait})
	if err != nil {
		return err
	}
	waiters := slices.DeleteFunc(slices.Clone(g.turns), func(t *turn) bool { return t == nil })
	slices.SortStableFunc(waiters, func(a, b *turn) int { return cmp.Compare(a.arrived, b.arrived) })
	for _, t := range waiters {
		g.queue.Cancel(&t.Job)
		queue.Enqueue(&t.Job, t.arrived)
	}
	for _, t := range g.holders {
		t.queued = false // the new queue has not heard of it
	}
	g.queue, g.maxWait = queue, maxWait
	return nil
}

func (g *gate) lock(now time.Time) {
	g.mu.Lock()
	g.now = max(g.now, now.Sub(g.origin))
}

// enter prices the first statement of a transaction and asks for a slot. Unless it reports that the turn must wait, that has its verdict.
func (g *gate) enter(t *turn, who *collect.Query, r *request) (waits bool) {
	g.lock(r.arrived)
	defer g.mu.Unlock()
	r.ticket, t.Writes, t.shape = g.pricing.admit(who, r.statement, g.origin.Add(g.now))
	t.Curve, t.Estimate, t.arrived, t.verdict, t.queued = r.ticket.Curve, g.pricing.estimator.Estimate(t.shape), g.now, nil, false
	switch {
	case g.queue.Len() == 0 && len(g.holders) < g.slots:
		if g.start(t); t.state == holding {
			return false
		}
	case g.queue.Len() >= g.config.MaxQueue:
		t.verdict = errOverflow
		g.stats.Overflowed++
		return false
	default:
		if len(g.freeIDs) == 0 {
			g.freeIDs, g.turns = append(g.freeIDs, len(g.turns)), append(g.turns, nil)
		}
		t.ID, g.freeIDs = g.freeIDs[len(g.freeIDs)-1], g.freeIDs[:len(g.freeIDs)-1]
		g.turns[t.ID], t.state = t, waiting
		g.queue.Enqueue(&t.Job, g.now)
	}
	if !g.armed {
		g.armed = true
		g.timer.Reset(tickEvery)
	}
	return true
}

// dequeued gives the turn of a job that has left the queue.
func (g *gate) dequeued(j *sched.Job) *turn {
	t := g.turns[j.ID]
	g.turns[j.ID], g.freeIDs, t.state = nil, append(g.freeIDs, j.ID), away
	return t
}

func (g *gate) start(t *turn) {
	g.occupy(t)
	t.stall.end()
	t.started, t.typical, t.crowded = g.now, true, len(g.holders) >= g.slots
	switch {
	case t.Writes != "":
		g.writers = append(g.writers, t)
	case g.awaitsUpdate(t):
		t.state = parked
	case g.isStale(t):
		g.stats.Stale++
	}
}

func (g *gate) occupy(t *turn) {
	if t.state != holding {
		t.state, t.place, g.holders = holding, len(g.holders), append(g.holders, t)
	}
	t.since, t.paused = g.now, false
}

func (g *gate) vacate(t *turn, state turnState) {
	if t.state == holding || t.state == parked {
		last := g.holders[len(g.holders)-1]
		g.holders[t.place], last.place = last, t.place
		g.holders = slices.Delete(g.holders, len(g.holders)-1, len(g.holders))
	}
	if t.state = state; t.queued {
		t.queued = false
		g.queue.Done(&t.Job, g.now)
	}
	g.countLocker(t)
}

// dispatch starts what there is room for.
func (g *gate) dispatch() {
	for len(g.holders) < g.slots && g.queue.Len() > 0 {
		t := g.dequeued(g.queue.Next(g.now))
		t.queued = true
		if g.start(t); t.state == holding {
			t.wake()
		}
	}
}

// leave ends a transaction.
func (g *gate) leave(t *turn, succeeded bool, now time.Time) {
	g.lock(now)
	defer g.mu.Unlock()
	if t.typical && succeeded {
		expected := t.Estimate.Mean
		if expected == 0 { // it queued before anything had been timed, as may all the clients
			expected = g.pricing.estimator.Estimate(t.shape).Mean
		}
		g.tune(t, expected)
		g.pricing.estimator.Observe(t.shape, g.now-t.started)
	}
	t.typical, t.paused = false, false
	g.vacate(t, away)
	if i := slices.Index(g.writers, t); i >= 0 {
		g.writers = slices.Delete(g.writers, i, i+1)
		g.unpark()
	}
	g.dispatch()
}

// tune tells the tuner for how long a turn has had its slot, which it is about to give up.
func (g *gate) tune(t *turn, expected time.Duration) {
	switch {
	case g.tuner == nil || t.state != holding:
		return
	case t.crowded:
		g.tuner.observe(t.shape.Template, g.now-t.started, expected)
	default:
		g.tuner.observeSpare(len(g.holders))
	}
	g.slots = g.tuner.slots
	g.queue.Resize(g.slots)
}

// decline gives back a slot that came too late to be used.
func (g *gate) decline(t *turn, why *refusal) {
	g.leave(t, false, time.Now())
	g.count(func(s *Stats) { s.countWithdrawal(why) })
}

// depart is leave for the end of a session.
func (g *gate) depart(t *turn) {
	g.noteLocks(t, -allLocks)
	g.leave(t, false, time.Now())
}

// pause notes that a transaction is waiting for its client.
func (g *gate) pause(t *turn, now time.Time) {
	g.lock(now)
	defer g.mu.Unlock()
	t.since, t.paused = g.now, true
	g.countLocker(t)
}

// resume gives a slot at once, even if none is free, to a session that holds locks.
func (g *gate) resume(t *turn, now time.Time) {
	g.lock(now)
	defer g.mu.Unlock()
	g.occupy(t)
	g.countLocker(t)
}

// extend lets a pipeline go on in its slot, if nobody else wants that, and no transaction must be told apart as an update.
func (g *gate) extend(t *turn) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	t.typical = false
	return g.config.Observe || t.state == holding && len(g.holders) <= g.slots && g.queue.Len() == 0 && len(g.pricing.updates) == 0
}

// withdraw refuses a turn, and reports false if it was not waiting.
func (g *gate) withdraw(t *turn, why *refusal) bool {
	g.lock(time.Now())
	defer g.mu.Unlock()
	switch t.state {
	case waiting:
		g.queue.Cancel(&t.Job)
		g.dequeued(&t.Job)
	case parked:
		g.vacate(t, away)
		g.dispatch()
	default:
		return false
	}
	g.stats.countWithdrawal(why)
	t.verdict, t.typical = why, false
	t.wake()
	return true
}
