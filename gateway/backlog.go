package gateway

import (
	"time"
	"unsafe"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/penalty"
)

// maxBacklog bounds the memory of the queries that have not been collected.
const maxBacklog = 256 << 20

type backlog struct {
	queries []collect.Query
	bytes   int
	long    map[*byte]bool // the long texts that bytes counts
	lost    collect.Gap
}

func (b *backlog) add(q *collect.Query) {
	const overhead = 300
	if b.bytes < maxBacklog {
		b.queries, b.bytes = append(b.queries, *q), b.bytes+overhead+b.newBytes(q.SQL.Raw)
	} else if b.lost.To = q.End; !b.lost.Lost {
		b.lost.From, b.lost.Lost, b.lost.Reason = q.End, true, "the gateway had no room for its measurements, as they could not be stored"
	}
}

// newBytes is the memory that keeping a text takes. The executions of a prepared statement share theirs, and can come very fast.
func (b *backlog) newBytes(sql string) int {
	if len(sql) > smallBuffer {
		start := unsafe.StringData(sql)
		if b.long[start] {
			return 0
		} else if b.long == nil {
			b.long = map[*byte]bool{}
		}
		b.long[start] = true
	}
	return len(sql)
}

// settle ends a statement's ticket, and keeps its query if it ran or was refused.
func (g *gate) settle(ticket penalty.Ticket, q *collect.Query, now time.Time) {
	g.lock(now)
	defer g.mu.Unlock()
	if ticket.End(g.origin.Add(g.now), q != nil && q.Outcome == collect.CutShort); q != nil {
		g.backlog.add(q)
	}
}

// Collect hands over the queries that have ended since the last call, and a gap if some had to be dropped.
// Their SQL has its literals. Those that follow go into spare, which may be nil.
func (g *Gateway) Collect(spare []collect.Query) (queries []collect.Query, gaps []collect.Gap) {
	clear(spare)
	g.gate.mu.Lock()
	defer g.gate.mu.Unlock()
	b := g.gate.backlog
	if g.gate.backlog = (backlog{queries: spare[:0]}); b.lost.Lost {
		gaps = append(gaps, b.lost)
	}
	return b.queries, gaps
}
