package penalty

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/sched"
)

// A promise is a latency that most of a window's queries must keep.
type promise struct {
	Limit time.Duration
	// So many may be slower: a share of the window's queries, plus a count.
	Share, Count float64
	Fee          float64 // what breaking it adds to the window's penalty
	Breaks       bool    // the window is then violated; otherwise it is a dearer tier
}

// A budget is how a tenant stands against one promise, part of the way through a window.
type budget struct {
	Arrived, Missed int
	ToCome          float64 // the further queries to expect
	Rank            float64 // among the tenants, from 0 for the first to be given up to 1 for the last
}

// These were chosen by simulation.
const (
	rankSpread   = 19683 // 3^9: of ten tenants, each outweighs the one below threefold
	trustedShare = 0.3   // of the misses that queries yet to come will allow
	reserve      = 3     // misses
	spareWeight  = 0.007
	lostWeight   = 1e-6
)

// Step is what one more slow query is taken to cost. That is little while the
// tenant has misses to spare, and next to nothing once the window is lost. Among tenants
// at risk the ranks are far apart, since sharing the misses out would lose every window.
func (p promise) Step(b budget) sched.Step {
	arrived, missed := float64(b.Arrived), float64(b.Missed)
	surelyToCome := max(0, b.ToCome-2*math.Sqrt(b.ToCome))
	spare := p.Count + p.Share*(arrived+trustedShare*surelyToCome) - missed - reserve
	switch {
	case missed > p.allowed(arrived+b.ToCome):
		return sched.Step{After: p.Limit, Rise: p.Fee / rankSpread * lostWeight}
	case spare > 0:
		return sched.Step{After: p.Limit, Rise: p.Fee / rankSpread * spareWeight / math.Sqrt(math.Sqrt(1+spare))}
	}
	return sched.Step{After: p.Limit, Rise: p.Fee * math.Pow(rankSpread, b.Rank-1)}
}

func (p promise) allowed(queries float64) float64 { return p.Count + p.Share*queries }

// promisesOf reads an SLA's requirements on latency, by rising limit. No order of queries bears on the others.
func promisesOf(sla *compiler.SLA) (promises []promise) {
	for _, r := range sla.Requirements {
		if r.Limit == nil || r.Limit.Slot != compiler.LatencySlot {
			continue
		}
		aggregate, bound := sla.Aggregates[r.Metric.Slot], eval.Exact{Rat: r.Bound.Value}.Float()
		p := promise{Limit: toDuration(r.Limit.Seconds), Fee: feeOf(sla, r), Breaks: true}
		switch {
		case r.IsShare && r.IsCeiling:
			p.Share = bound
		case r.IsShare:
			p.Share = 1 - bound
		case aggregate.Statistic == eval.Percentile:
			p.Share = 1 - eval.Exact{Rat: aggregate.Quantile}.Float()
			promises = append(promises, dearerTiers(sla, r, p)...)
		case aggregate.Statistic == eval.Greatest:
			promises = append(promises, dearerTiers(sla, r, p)...)
		case r.IsCeiling && aggregate.Statistic == eval.Sum && aggregate.Of.Type.Kind == eval.Bool:
			p.Count = bound
		default:
			// A mean or a sum has no count of misses. It is never taken to be lost, nor to have any to spare.
			p.Count = math.NaN()
		}
		promises = append(promises, p)
	}
	slices.SortStableFunc(promises, func(a, b promise) int { return cmp.Compare(a.Limit, b.Limit) })
	return promises
}

// feeOf is the penalty of a window that only just breaks a requirement. Any other aggregate counts as one.
func feeOf(sla *compiler.SLA, r *compiler.Requirement) float64 {
	if sla.Penalty == nil {
		return 0
	}
	bound := eval.Exact{Rat: r.Bound.Value}.Float()
	margin := max(bound/1000, 1e-9)
	if !r.IsCeiling {
		margin = -margin
	}
	fee := sla.Penalty.Exact(func(n *eval.Node) eval.Exact {
		if n.Slot == r.Metric.Slot {
			return eval.Exactly(bound + margin)
		}
		return eval.Exactly(1)
	})
	return max(0, eval.Otherwise.Apply(fee.Float(), 0))
}

// dearerTiers gives a promise for each latency beyond the limit at which the window's penalty rises again.
func dearerTiers(sla *compiler.SLA, r *compiler.Requirement, first promise) (tiers []promise) {
	const most = 8
	if sla.Penalty == nil {
		return nil
	}
	curve := sched.Curve{Steps: stepsOf(sla.Penalty, r.Metric.Slot, func(*eval.Node) eval.Exact { return eval.Exactly(1) })}
	for i, s := range curve.Steps {
		if s.After > first.Limit && curve.Stake(i) > 0 && len(tiers) < most {
			tiers = append(tiers, promise{Limit: s.After, Share: first.Share, Fee: curve.Stake(i)})
		}
	}
	// A slope that starts at or before the limit has no step of its own beyond it.
	if slope := curve.At(2*first.Limit) - curve.At(first.Limit+1); len(tiers) == 0 && slope > 0 {
		tiers = append(tiers, promise{Limit: 2 * first.Limit, Share: first.Share, Fee: slope})
	}
	return tiers
}
