package simulate

import (
	"math/big"
	"time"

	"github.com/xcloud-sla/xcloud/monitor"
)

// A tally counts the queries of one run.
type tally struct {
	queries, late, stale, failed, expired, uncovered int
	freshness, totalWait                             float64
	worstWait                                        time.Duration
}

func (t *tally) waited(wait time.Duration) {
	t.totalWait, t.worstWait = t.totalWait+float64(wait), max(t.worstWait, wait)
}

func (t *tally) count(late, stale bool) {
	t.queries++
	if late {
		t.late++
	}
	if stale {
		t.stale++
	}
	if late || stale {
		t.failed++
	}
}

// add takes in one of some runs.
func (r *Result) add(t *tally, s *monitor.Statement, runs int) {
	weight := 1 / float64(t.queries*runs)
	owed, _ := s.Total.Float64()
	r.Penalty.Add(r.Penalty, new(big.Rat).Quo(s.Total, big.NewRat(int64(runs), 1)))
	r.PenaltyPerQuery += owed * weight
	r.AtLeast = r.AtLeast || s.Unknown+s.Partial > 0
	r.ViolatedWindows += float64(s.Violated) / float64(max(s.Met+s.Violated, 1)*runs)
	r.Late += float64(t.late) * weight
	r.Stale += float64(t.stale) * weight
	r.Failed += float64(t.failed) * weight
	r.Uncovered += float64(t.uncovered) * weight
	r.Expired += float64(t.expired) * weight
	r.Freshness += t.freshness / float64(max(t.queries-t.expired, 1)*runs)
	r.MeanWait += time.Duration(t.totalWait * weight)
	r.WorstWait = max(r.WorstWait, t.worstWait)
}
