package live

import (
	"cmp"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
)

func instant(at int64) calendar.Range { return calendar.Range{Start: at, End: at + 1} }

// spanning gives the least range that holds two, of which either may be empty.
func spanning(a, b calendar.Range) calendar.Range {
	switch {
	case a.Empty():
		return b
	case b.Empty():
		return a
	}
	return calendar.Range{Start: min(a.Start, b.Start), End: max(a.End, b.End)}
}

func spanOf(queries []collect.Query) (during calendar.Range) {
	for i := range queries {
		during = spanning(during, instant(queries[i].End.UnixMilli()))
	}
	return during
}

// representable is the time from 1970 to 2200, whose nanoseconds fit in 64 bits.
var representable = calendar.Range{Start: 0, End: 7_258_118_400_000}

// merged sorts ranges, and joins those that touch.
func merged(ranges []calendar.Range) []calendar.Range { return mergedWithin(ranges, 0) }

// mergedWithin also joins those that are up to some milliseconds apart.
func mergedWithin(ranges []calendar.Range, distance int64) (joined []calendar.Range) {
	for _, r := range slices.SortedFunc(slices.Values(ranges), func(a, b calendar.Range) int { return cmp.Compare(a.Start, b.Start) }) {
		if last := len(joined) - 1; last >= 0 && r.Start <= joined[last].End+distance {
			joined[last].End = max(joined[last].End, r.End)
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}

// gapDuring gives one whose records were lost.
func gapDuring(r calendar.Range, reason string) collect.Gap {
	return collect.Gap{From: time.UnixMilli(r.Start).UTC(), To: time.UnixMilli(r.End - 1).UTC(), Lost: true, Reason: reason}
}
