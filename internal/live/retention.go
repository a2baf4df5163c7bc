package live

import (
	"context"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/store"
)

const day = int64(24 * time.Hour / time.Millisecond)

type retention struct {
	size    int64 // of the evidence
	next    time.Time
	closed  int64 // at the last time
	pruning bool

	horizon, horizonOf int64 // for an EvidenceFrom
}

// amendableFrom is the earliest start of a period that still has all its windows, and the runs that lead into it.
func (p *progress) amendableFrom() int64 {
	if p.WindowsFrom == never {
		return never
	}
	return p.WindowsFrom + day
}

// prune removes a little of what is too old. It spares the evidence of open windows, and the windows of periods that are open or can be amended.
func (e *Engine) prune(ctx context.Context) {
	r := &e.retention
	overfull := r.size > e.config.MaxEvidence && r.closed != e.Closed && time.Until(r.next) < 59*time.Second
	if due := time.Now().After(r.next) || e.Closed-r.closed > day || overfull; e.Closed == never || !due && !r.pruning {
		return
	}
	var err error
	if !r.pruning {
		r.next, r.closed = time.Now().Add(time.Minute), e.Closed
		err = e.advanceHorizons(ctx)
		if err == nil && !e.commit(ctx) {
			return
		}
	}
	if now := e.config.Now(); err == nil {
		r.pruning, err = e.store.Prune(ctx, store.Horizon{
			Evidence: e.EvidenceFrom, Windows: e.WindowsFrom, Receipts: now.Add(-keyLifetime).UnixMilli(), Events: now.Add(-e.config.Retain).UnixMilli(),
		}, annotate.KeptBefore)
	}
	if err == nil && !r.pruning {
		r.pruning, err = e.sweepFingerprints(ctx)
	}
	if err == nil && !r.pruning && e.EvidenceFrom != never {
		r.size, err = e.store.EvidenceSize(ctx)
	}
	r.pruning = r.pruning && err == nil
	e.note(retentionSource, "", err, nil)
}

func (e *Engine) advanceHorizons(ctx context.Context) error {
	old := e.Closed - e.config.Retain.Milliseconds()
	evidence, windows := old, old
	if excess := e.retention.size - e.config.MaxEvidence; excess > 0 {
		cut, err := e.store.EvidenceCut(ctx, excess+e.config.MaxEvidence/20)
		if err != nil {
			return err
		}
		evidence = max(evidence, cut)
	}
	needed := e.Closed
	if len(e.Dirty) > 0 {
		needed = min(needed, e.Dirty[0].Start)
	}
	evidence = min(evidence, e.judge.around(needed, calendar.Always.End).Start)
	if evidence > max(e.EvidenceFrom, e.Since) {
		e.EvidenceFrom = evidence
		e.saveTotals()
		e.change.Set(progressEntry, nil)
	}
	if windows < max(e.WindowsFrom, e.Since)+day || e.Settled == never || e.EvidenceFrom == never || len(e.Amend) > 0 {
		return nil
	}
	for _, sla := range e.book.billing.SLAs {
		windows = min(windows, periodsOf(sla).Period(min(openPeriod(sla, e.Settled), e.EvidenceFrom)).Start-day)
	}
	// A day at a time, since the ledger must then be counted again.
	windows = min(windows, e.EvidenceFrom) / day * day
	if windows > max(e.WindowsFrom, e.Since) {
		past := func(r calendar.Range) bool { return r.End <= windows }
		e.WindowsFrom, e.ledger = windows, nil
		e.Gaps = slices.DeleteFunc(slices.Clone(e.Gaps), func(gap collect.Gap) bool { return gap.To.UnixMilli() < windows })
		for _, ranges := range []*[]calendar.Range{&e.Uptime.Down, &e.Uptime.Blind, &e.Uptime.Partial} {
			*ranges = slices.DeleteFunc(*ranges, past)
		}
		for _, byName := range []map[string][]calendar.Range{e.Uptime.Hosts, e.Unnamed} {
			for name, ranges := range byName {
				byName[name] = slices.DeleteFunc(ranges, past)
				if len(byName[name]) == 0 {
					delete(byName, name)
				}
			}
		}
		e.change.Set(progressEntry, nil)
	}
	return nil
}
