package simulate

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/sched"
)

// A cluster is one run of one policy. Nothing is preempted, and deciding takes no time.
type cluster struct {
	*Workload
	servers   []*server
	dispatch  dispatch
	maxWait   time.Duration // or zero
	admitted  int
	pricer    *penalty.Pricer
	estimator *sched.Estimator // nil where run times are known
	monitor   *monitor.Monitor
	tally     tally

	now     time.Duration
	tasks   []*task // by the ID of their job
	idle    []*task
	running []*task                    // the last ends first
	pending map[string][]time.Duration // when each table's waiting updates arrived

	fields annotate.Fields
	env    eval.Env
	ended  [1]collect.Query
}

// A server has its own slots and queue. A query stays on the one that it was sent to.
type server struct {
	queue       *sched.Queue
	slots, busy int
	waitingWork time.Duration // as estimated
	wait        time.Duration // to expect, as of the latest dispatch
}

func (s *server) hasRoom() bool { return s.busy < s.slots }

type task struct {
	sched.Job
	*Arrival
	server *server
	ticket penalty.Ticket
	end    time.Duration
	stale  bool
}

const never = time.Duration(math.MaxInt64)

func newCluster(w *Workload, policy sched.Policy, options Options, seed uint64) (c *cluster, err error) {
	c = &cluster{Workload: w, monitor: monitor.New(w.Program, monitor.Options{Metrics: w.Metrics}), pending: map[string][]time.Duration{}}
	c.env.World = &c.fields
	if options.Estimator != nil {
		c.estimator = options.Estimator()
	}
	if c.pricer, err = penalty.NewPricer(w.Program, policy.Budgeted); err != nil {
		return nil, err
	}
	queue := options.Queue
	queue.Slots, queue.Seed, queue.Beta, queue.Hint = w.Slots, seed, cmp.Or(queue.Beta, w.Beta), cmp.Or(queue.Hint, w.Hint)
	if queue.MaxWait == 0 && !options.NoExpiry && (!w.Drains || policy.Name == sched.Default) {
		queue.MaxWait = c.pricer.Patience()
	}
	dispatcher, err := LookupDispatcher(cmp.Or(options.Dispatcher, dispatchers[0].Name))
	if err != nil {
		return nil, err
	}
	c.dispatch, c.maxWait = dispatcher.dispatch, queue.MaxWait
	for range max(w.Servers, 1) {
		waiting, err := policy.NewQueue(queue)
		if err != nil {
			return nil, err
		}
		c.servers = append(c.servers, &server{queue: waiting, slots: w.Slots})
	}
	return c, nil
}

// run serves the arrivals until none is left.
func (c *cluster) run(arrivals []Arrival) error {
	for len(arrivals) > 0 || len(c.running) > 0 {
		arrival, end := never, never
		if len(arrivals) > 0 {
			arrival = arrivals[0].At
		}
		if len(c.running) > 0 {
			end = c.running[len(c.running)-1].end
		}
		var err error
		changed, expiry := c.nextExpiry()
		switch {
		case expiry < min(arrival, end):
			c.now = expiry
			err = c.expire(changed)
		case arrival < end:
			c.now = arrival
			changed = c.admit(&arrivals[0])
			arrivals = arrivals[1:]
		default:
			c.now, changed = end, c.running[len(c.running)-1].server
			err = c.complete()
		}
		if err != nil {
			return err
		}
		for changed.hasRoom() && changed.queue.Len() > 0 {
			c.start(c.tasks[changed.queue.Next(c.now).ID])
		}
	}
	return nil
}

func (c *cluster) nextExpiry() (where *server, when time.Duration) {
	when = never
	for _, server := range c.servers {
		if at, expires := server.queue.Expiry(); expires && at < when {
			where, when = server, at
		}
	}
	return where, when
}

func (c *cluster) admit(a *Arrival) *server {
	if len(c.idle) == 0 {
		c.tasks = append(c.tasks, &task{Job: sched.Job{ID: len(c.tasks)}})
		c.idle = append(c.idle, c.tasks[len(c.tasks)-1])
	}
	t, kind := c.idle[len(c.idle)-1], a.Kind
	c.idle = c.idle[:len(c.idle)-1]
	t.Arrival, t.Estimate, t.Writes, t.ticket, t.stale = a, kind.Known, kind.Writes, penalty.Ticket{}, false
	if c.estimator != nil {
		t.Estimate = c.estimator.Estimate(kind.Shape)
	}
	if kind.Writes == "" {
		c.fields = annotate.Fields{Query: &kind.Query}
		t.ticket = c.pricer.Admit(&c.env, c.Start.Add(c.now))
	} else {
		c.pending[kind.Writes] = append(c.pending[kind.Writes], c.now)
	}
	t.Curve = t.ticket.Curve
	if t.server = c.servers[0]; len(c.servers) > 1 {
		t.server = c.dispatch(c, t)
	}
	c.admitted++
	t.server.waitingWork += t.Estimate.Mean
	t.server.queue.Enqueue(&t.Job, c.now)
	return t.server
}

func (c *cluster) start(t *task) {
	t.end = c.now + t.Runs
	t.server.busy, t.server.waitingWork = t.server.busy+1, t.server.waitingWork-t.Estimate.Mean
	place := sort.Search(len(c.running), func(i int) bool { return c.running[i].end <= t.end })
	c.running = slices.Insert(c.running, place, t)
	if t.Writes != "" {
		c.pending[t.Writes] = c.pending[t.Writes][1:]
		return
	}
	behind := 0
	for _, need := range t.Curve.Needs {
		updates := c.pending[need.Table]
		behind = max(behind, len(updates))
		t.stale = t.stale || len(updates) > 0 && c.now-updates[0] > need.Age
	}
	c.tally.freshness += 1 / float64(1+behind)
	c.tally.waited(c.now - t.At)
}

func (c *cluster) complete() error {
	t := c.running[len(c.running)-1]
	c.running = c.running[:len(c.running)-1]
	t.server.busy--
	t.server.queue.Done(&t.Job, c.now)
	if c.estimator != nil && t.Kind.Query.Outcome == collect.Completed {
		c.estimator.Observe(t.Kind.Shape, t.Runs)
	}
	return c.finish(t, t.Kind.Query.Outcome)
}

func (c *cluster) expire(from *server) error {
	t := c.tasks[from.queue.Expire(c.now).ID]
	from.waitingWork -= t.Estimate.Mean
	c.tally.expired++
	c.tally.waited(c.now - t.At)
	return c.finish(t, collect.CutShort)
}

// finish gives the monitor what a log would show of a query.
func (c *cluster) finish(t *task, outcome collect.Outcome) error {
	c.idle = append(c.idle, t)
	if t.Writes != "" {
		return nil
	}
	q := &c.ended[0]
	*q = t.Kind.Query
	if q.End, q.Latency, q.Outcome = c.Start.Add(c.now), 0, outcome; outcome == collect.Completed {
		q.Latency = c.now - t.At
	}
	t.ticket.End(q.End, outcome == collect.CutShort)
	c.tally.count(t.ticket.Limit > 0 && (outcome == collect.CutShort || q.Latency > t.ticket.Limit), t.stale)
	return c.monitor.Add(c.ended[:]...)
}

// statement is what `check` would make of the run.
func (c *cluster) statement() *monitor.Statement {
	windows, totals := c.monitor.Close(), c.monitor.Totals()
	ledger := monitor.NewLedger(c.Program, totals.First, nil)
	for i := range windows {
		ledger.Add(&windows[i])
	}
	return ledger.Close(totals.Last)
}
