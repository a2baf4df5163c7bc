package monitor

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/slack"
)

// mostSuspects is how many of a window's slow queries blame examines. When there
// are more it takes a uniform sample, which does not depend on the order of reading.
const mostSuspects = 200

// suspects are the queries of a window that were over its contract's lowest limit.
type suspects struct {
	planned int
	sample  []suspect // in order of their lots
	// The total slack.Weight, in nanoseconds, of those with no plan.
	unplanned, queued, cutShort int64
}

type suspect struct {
	lot   uint64
	query collect.Query
	plan  *plan.Plan
}

func (w *openWindow) suspect(q *collect.Query, p *planned, row []float64) {
	if w.suspects == nil {
		w.suspects = &suspects{}
	}
	s, limit := w.suspects, w.series.lowest
	if p == nil || q.Outcome != collect.Completed {
		weight := int64(1e9 * slack.Weight(limit, row[limit.Slot]))
		switch {
		case q.Outcome == collect.CutShort:
			s.cutShort += weight
		case q.QueueWait > 0 && (q.Latency-q.QueueWait).Seconds() <= limit.Threshold():
			s.queued += weight
		default:
			s.unplanned += weight
		}
		return
	}
	s.planned++
	lot := rand.NewPCG(uint64(q.End.UnixMilli()), uint64(q.Latency)).Uint64()
	i, _ := slices.BinarySearchFunc(s.sample, lot, func(s suspect, lot uint64) int { return cmp.Compare(s.lot, lot) })
	if i == mostSuspects {
		return
	}
	s.sample = slices.Insert(s.sample[:min(len(s.sample), mostSuspects-1)], i, suspect{lot, kept(q, p), p.plan})
}

// kept is a query to hold beside its plan. That is decoded already, so only the statement's text stays.
func kept(q *collect.Query, p *planned) collect.Query {
	light := *q
	light.Plan, light.SQL, p.plan.SQL = collect.Text{}, collect.Text{Raw: p.sql}, ""
	return light.Clone()
}
