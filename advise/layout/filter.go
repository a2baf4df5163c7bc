package layout

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

// A span is a range of positions in a column's order, with both ends included. See table.Column.Position.
type span struct{ low, high int32 }

var everything = span{0, math.MaxInt32}

// spanOfRanks is empty, with low above high, if first is above last.
func spanOfRanks(first, last int32) span { return span{2*first + 1, 2*last + 1} }

func (s span) overlaps(other span) bool { return max(s.low, other.low) <= min(s.high, other.high) }

// A restriction is the values of one column that a query wants.
type restriction struct {
	column int    // in Workload.columns
	spans  []span // ascending and disjoint
}

func (r *restriction) overlaps(zone span) bool {
	i := 0
	if len(r.spans) > 1 {
		i, _ = slices.BinarySearchFunc(r.spans, zone.low, func(s span, low int32) int { return cmp.Compare(s.high, low) })
	}
	return i < len(r.spans) && r.spans[i].overlaps(zone)
}

// among narrows a set of up to 64 zones, a bit for each, to those that r overlaps.
func (r *restriction) among(zones []span, set uint64) (kept uint64) {
	for ; set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(set)
		if len(r.spans) == 1 && r.spans[0].overlaps(zones[i]) || len(r.spans) > 1 && r.overlaps(zones[i]) { // the first needs no call
			kept |= 1 << i
		}
	}
	return kept
}

// misses reports whether r lies wholly outside the values that the sample has.
func (r *restriction) misses(c *table.Column) bool {
	return !r.overlaps(spanOfRanks(0, c.Distinct()-1))
}

// A filter is all that one query wants, with at most one restriction for each column.
type filter []restriction

func (f filter) on(column int) *restriction {
	if i := slices.IndexFunc(f, func(r restriction) bool { return r.column == column }); i >= 0 {
		return &f[i]
	}
	return nil
}

func (f filter) and(column int, spans []span) filter {
	r := f.on(column)
	if r == nil {
		return append(f, restriction{column, spans})
	}
	var both []span
	for a, b := r.spans, spans; len(a) > 0 && len(b) > 0; {
		if s := (span{max(a[0].low, b[0].low), min(a[0].high, b[0].high)}); s.low <= s.high {
			both = append(both, s)
		}
		if a[0].high < b[0].high {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	r.spans = both
	return f
}
