package live

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/replay"
)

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

func (e *Engine) currentDoubts() *replay.Doubts {
	summary := e.summary()
	summary.Gaps, summary.Unnamed = slices.Concat(summary.Gaps, e.Gaps), map[string][]collect.Gap{}
	for field, times := range e.Unnamed {
		if slices.Contains(summary.Lacks, field) { // then its SLAs are unreadable at all times
			continue
		}
		for _, r := range times {
			summary.Unnamed[field] = append(summary.Unnamed[field], gapDuring(r, "a log did not say which "+field+" its queries belong to"))
		}
	}
	return replay.DoubtsOf(e.book.billing, summary, e.config.Complete)
}

// setDoubts also tells of an SLA that the log cannot serve, which may have no window or statement to show it.
func (e *Engine) setDoubts() {
	e.doubts = e.currentDoubts()
	var problem error
	for _, index := range slices.Sorted(maps.Keys(e.doubts.Unreadable)) {
		if t := e.book.billers[index]; t.isCurrent() && problem == nil {
			problem = fmt.Errorf("sla %s cannot be judged: %s", t.sla.Name, e.doubts.Unreadable[index])
		}
	}
	e.note(fieldsSource, "", problem, nil)
}

// updateDoubts takes in what the logs now show of themselves.
func (e *Engine) updateDoubts() {
	was := e.doubts
	e.setDoubts()
	if !agreeBefore(e.Closed, e.doubts, was) {
		e.ledger, e.Amend = nil, withReason(e.Amend, "the log has shown more about whether it is complete")
	} else if e.ledger != nil {
		e.doubts.SetGaps(e.ledger)
	}
}

// agreeBefore reports whether two sets of doubts are the same up to some time.
func agreeBefore(end int64, d, other *replay.Doubts) bool {
	times := func(gaps []collect.Gap) (ranges []calendar.Range) {
		for _, gap := range gaps {
			r := calendar.Range{Start: gap.From.UnixMilli(), End: min(gap.To.UnixMilli()+1, end)}
			if !r.Empty() {
				ranges = append(ranges, r)
			}
		}
		return merged(ranges)
	}
	byField := func(d *replay.Doubts) map[string][]calendar.Range {
		all := map[string][]calendar.Range{}
		for field, gaps := range d.Unnamed() {
			if ranges := times(gaps); ranges != nil {
				all[field] = ranges
			}
		}
		return all
	}
	return slices.Equal(times(d.Gaps), times(other.Gaps)) && maps.Equal(d.Unreadable, other.Unreadable) &&
		maps.EqualFunc(byField(d), byField(other), slices.Equal)
}
