package live

import (
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/replay"
)

// doubts are what the evidence cannot support. They never change.
type doubts struct {
	*replay.Doubts
	unnamed []unnamed
}

// An unnamed is the times of the queries that some log gave without a field. It bears only on the SLAs that sort by that.
type unnamed struct {
	field string
	gaps  []collect.Gap
}

// noteUnnamed records the times of some queries from a log that lacks some fields.
func (e *Engine) noteUnnamed(queries []collect.Query, lacks []string) {
	const mostRanges = 200 // for a field; every commit has them all
	if len(lacks) == 0 || !hasTimed(queries) {
		return
	}
	minute := time.Minute.Milliseconds()
	var times []calendar.Range
	for i := range queries {
		at, last := queries[i].End.UnixMilli(), len(times)-1
		if last >= 0 && at >= times[last].Start-minute && at < times[last].End+minute {
			times[last] = spanning(times[last], instant(at))
		} else if representable.Holds(at) {
			times = append(times, instant(at))
		}
	}
	if e.Unnamed == nil {
		e.Unnamed = map[string][]calendar.Range{}
	}
	for _, field := range lacks {
		all := mergedWithin(slices.Concat(e.Unnamed[field], times), minute)
		for distance := 2 * minute; len(all) > mostRanges; distance *= 2 {
			all = mergedWithin(all, distance)
		}
		e.Unnamed[field] = all
	}
}

func (e *Engine) currentDoubts() *doubts {
	summary := e.summary()
	summary.Gaps = slices.Concat(summary.Gaps, e.Gaps)
	d := &doubts{Doubts: replay.DoubtsOf(e.book.billing, summary, e.config.Complete)}
	for _, field := range slices.Sorted(maps.Keys(e.Unnamed)) {
		sortsBy := func(sla *compiler.SLA) bool { return sla.SortsBy(field) }
		if slices.Contains(summary.Lacks, field) || !slices.ContainsFunc(e.book.billing.SLAs, sortsBy) { // those SLAs are unreadable, or there are none
			continue
		}
		u, reason := unnamed{field: field}, "a log did not say which "+field+" its queries belong to"
		for _, r := range e.Unnamed[field] {
			u.gaps = append(u.gaps, gapDuring(r, reason))
		}
		d.unnamed = append(d.unnamed, u)
	}
	return d
}

// updateDoubts takes in what the logs now show of themselves.
func (e *Engine) updateDoubts() {
	was := e.doubts
	e.doubts = e.currentDoubts()
	if !e.doubts.agreeBefore(was, e.Closed) {
		e.ledger, e.Amend = nil, withReason(e.Amend, "the log has shown more about whether it is complete")
	} else if e.ledger != nil {
		e.doubts.setGaps(e.ledger)
	}
}

// agreeBefore reports whether two sets of doubts are the same up to some time.
func (d *doubts) agreeBefore(other *doubts, end int64) bool {
	times := func(gaps []collect.Gap) (ranges []calendar.Range) {
		for _, gap := range gaps {
			r := calendar.Range{Start: gap.From.UnixMilli(), End: min(gap.To.UnixMilli()+1, end)}
			if !r.Empty() {
				ranges = append(ranges, r)
			}
		}
		return merged(ranges)
	}
	byField := func(d *doubts) map[string][]calendar.Range {
		all := map[string][]calendar.Range{}
		for _, u := range d.unnamed {
			if ranges := times(u.gaps); ranges != nil {
				all[u.field] = ranges
			}
		}
		return all
	}
	return slices.Equal(times(d.Gaps), times(other.Gaps)) && maps.Equal(d.Unreadable, other.Unreadable) &&
		maps.EqualFunc(byField(d), byField(other), slices.Equal)
}

// cast takes back a verdict that the evidence cannot support.
func (d *doubts) cast(w *Window) {
	d.Cast(&w.Window)
	for _, u := range d.unnamed {
		overlaps := func(gap collect.Gap) bool { return gap.From.Before(w.End) && !gap.To.Before(w.Start) }
		if !w.SLA.SortsBy(u.field) || !slices.ContainsFunc(u.gaps, overlaps) {
			continue
		}
		// A tenant's window can only lack such queries. Any other may hold some that are not its own.
		if slices.ContainsFunc(w.Series.Labels, func(label collect.Tag) bool { return label.Key == u.field && label.Value != "" }) {
			w.Doubt(u.gaps[0].Reason)
		} else {
			w.Void(u.gaps[0].Reason)
		}
	}
}
