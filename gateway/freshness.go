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

// lacksUpdate reports whether one that a query needs is running.
func (g *gate) lacksUpdate(t *turn) bool {
	if len(t.Curve.Needs) == 0 || t.Writes != "" || g.config.Observe {
		return false
	}
	return slices.ContainsFunc(g.holders, func(other *turn) bool { return other.Writes != "" && g.needs(t, other.Writes, other.arrived) })
}

func (g *gate) lacksQueuedUpdate(t *turn) bool {
	for update := range g.queue.Updates {
		if g.needs(t, update.Writes, update.Arrival()) {
			return true
		}
	}
	return false
}

func (g *gate) unpark() {
	for _, t := range g.holders {
		if t.state == parked && !g.lacksUpdate(t) {
			t.state, t.started, t.since = holding, g.now, g.now
			t.wake()
		}
	}
}
