package gateway

// Stats are counts, now or since the gateway was made.
type Stats struct {
	Clients int
	Slots   int // zero when observing
	Running int // transactions that hold a slot, which can exceed Slots since none waits once it has begun
	Waiting int // for a slot, or for an update to finish

	Expired, Overflowed, Cancelled, Abandoned int // ways to leave the queue without running
	Lapsed                                    int // slots taken back from a transaction that was idle or stuck
	Stale                                     int // queries started while an update that they needed was waiting or running
	FailedLogins, FailedConnections           int // for the client's own fault, and for the server's
}

// Stats gives them.
func (g *Gateway) Stats() Stats {
	stats := g.gate.snapshot()
	g.mu.Lock()
	defer g.mu.Unlock()
	stats.Clients = len(g.sessions)
	return stats
}

func (s *Stats) countWithdrawal(why *refusal) {
	if why == errCancelled {
		s.Cancelled++
	} else {
		s.Abandoned++
	}
}

func (g *gate) count(change func(*Stats)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change(&g.stats)
}

func (g *gate) snapshot() Stats {
	g.mu.Lock()
	defer g.mu.Unlock()
	stats := g.stats
	parked := g.countParked()
	if stats.Running, stats.Waiting = len(g.holders)-parked, g.queue.Len()+parked; !g.config.Observe {
		stats.Slots = g.slots
	}
	return stats
}
