package gateway

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/sched"
)

// A policy starts the updates that a query needs before the query. With more than one slot
// that is not enough, since they have not committed. So the query is parked until they have.

// keepsFresh reports whether a policy heeds `freshness`.
func keepsFresh(policy sched.Policy) bool {
	return policy.Name == sched.Default || policy.Name == "on-demand" || policy.Name == "qos-ls"
}

// needs reports whether a query must see an update of a table that arrived at some time.
func (g *gate) needs(t *turn, table string, arrived time.Duration) bool {
	return slices.ContainsFunc(t.Curve.Needs, func(n sched.Need) bool { return n.Table == table && t.started-arrived > n.Age })
}

// awaitsUpdate reports whether one that a query needs is running, and has not done so for longer than a lease.
func (g *gate) awaitsUpdate(t *turn) bool {
	if len(t.Curve.Needs) == 0 || !g.pricing.keepsFresh || g.config.Observe {
		return false
	}
	return slices.ContainsFunc(g.writers, func(w *turn) bool { return g.now-w.started <= g.config.Lease && g.needs(t, w.Writes, w.arrived) })
}

// isStale reports whether one that a query needs is running or waiting.
func (g *gate) isStale(t *turn) bool {
	if len(t.Curve.Needs) == 0 {
		return false
	}
	for update := range g.queue.Updates {
		if g.needs(t, update.Writes, update.Arrival()) {
			return true
		}
	}
	return slices.ContainsFunc(g.writers, func(w *turn) bool { return g.needs(t, w.Writes, w.arrived) })
}

func (g *gate) unpark() {
	for _, t := range g.holders {
		if t.state == parked && !g.awaitsUpdate(t) {
			if g.isStale(t) {
				g.stats.Stale++
			}
			t.state, t.started, t.since = holding, g.now, g.now
			t.wake()
		}
	}
}

func (g *gate) countParked() (count int) {
	for _, t := range g.holders {
		if t.state == parked {
			count++
		}
	}
	return count
}
