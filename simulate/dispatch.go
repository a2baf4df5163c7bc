package simulate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/sched"
)

// A Dispatcher chooses the server for each query as it arrives. It sees estimates, never a true run time.
type Dispatcher struct {
	Name, Summary string

	dispatch dispatch
}

type dispatch func(*cluster, *task) *server

var dispatchers = []Dispatcher{
	{"round-robin", "each server in turn", roundRobin},
	{"least-work", "a server with a free slot, or else the one with the least work left", leastWork},
	{"cost-aware", "as least-work, but a query that is late anyway joins the longest queue that costs it no more", costAware},
}

// Dispatchers lists them all, the simplest first.
func Dispatchers() []Dispatcher { return slices.Clone(dispatchers) }

// LookupDispatcher finds a dispatcher by its name.
func LookupDispatcher(name string) (Dispatcher, error) {
	var names []string
	for _, d := range dispatchers {
		if names = append(names, d.Name); d.Name == name {
			return d, nil
		}
	}
	return Dispatcher{}, fmt.Errorf("unknown dispatcher %q; choose from %s", name, strings.Join(names, ", "))
}

func roundRobin(c *cluster, _ *task) *server { return c.servers[c.admitted%len(c.servers)] }

func leastWork(c *cluster, _ *task) *server {
	if emptiest := slices.MinFunc(c.servers, func(a, b *server) int { return a.busy - b.busy }); emptiest.hasRoom() {
		return emptiest
	}
	c.forecastWaits()
	return slices.MinFunc(c.servers, func(a, b *server) int { return cmp.Compare(a.wait, b.wait) })
}

// forecastWaits takes every server to be full, and to work off its backlog on all its slots.
func (c *cluster) forecastWaits() {
	for _, s := range c.servers {
		s.wait = s.waitingWork / time.Duration(s.slots)
	}
	for _, t := range c.running {
		elapsed := c.now - (t.end - t.Runs)
		// One that has outlasted its estimate is not therefore about to end.
		t.server.wait += max(t.Estimate.Mean-elapsed, t.Estimate.Deviation) / time.Duration(t.server.slots)
	}
}

// costAware keeps the short queues for the queries that need them. One that is late wherever it goes,
// or has nothing at stake, takes a longer queue if its worst case there costs no more than its best case.
func costAware(c *cluster, t *task) *server {
	chosen := leastWork(c, t)
	best := chosen.wait + max(0, t.Estimate.Mean-t.Estimate.Deviation)
	if chosen.hasRoom() || canBeOnTime(&t.Curve, best) {
		return chosen
	}
	for _, s := range c.servers {
		worstWait := 2 * s.wait
		mayExpire := c.maxWait > 0 && worstWait >= c.maxWait
		if s.wait > chosen.wait && !mayExpire && costsNoMore(&t.Curve, worstWait+t.Estimate.Mean+2*t.Estimate.Deviation, best) {
			chosen = s
		}
	}
	return chosen
}

func costsNoMore(curve *sched.Curve, longer, shorter time.Duration) bool {
	return curve.At(longer) <= curve.At(shorter) && (curve.Deadline < shorter || curve.Deadline >= longer)
}

// canBeOnTime reports whether a query has something at stake, and loses none of it at some latency.
func canBeOnTime(curve *sched.Curve, latency time.Duration) bool {
	if len(curve.Steps) == 0 {
		return curve.Deadline > latency
	}
	return curve.At(latency) == 0
}
