package monitor

import (
	"slices"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A gapSet is some times at which the evidence may lack queries.
type gapSet struct {
	gaps    []collect.Gap
	slas    []bool                             // that it bears on, by index; nil for all
	widened map[calendar.Grid][]calendar.Range // the gaps, to whole windows
}

// SetGaps replaces all the gaps with some that bear on every SLA. With any that
// AddGaps then adds, they must be the same as before up to the last window added.
func (l *Ledger) SetGaps(gaps []collect.Gap) {
	l.gaps = nil
	l.AddGaps(gaps, nil)
}

// AddGaps adds gaps that bear only on the SLAs whose index is true in slas, or on all if that is nil.
func (l *Ledger) AddGaps(gaps []collect.Gap, slas []bool) {
	if len(gaps) > 0 { // clipped, since forks share the list
		l.gaps = append(slices.Clip(l.gaps), gapSet{gaps, slas, map[calendar.Grid][]calendar.Range{}})
	}
}

// Void records, before any window is added, that the evidence cannot show which
// queries an SLA covers. Its windows with no query are then unknown, not empty.
func (l *Ledger) Void(sla int) { l.books[sla].void = true }

// gapAt reports whether an SLA's window at some time may lack queries, and when that may next change.
func (l *Ledger) gapAt(sla *compiler.SLA, at int64) (inGap bool, change int64) {
	change = calendar.Always.End
	if l.books[sla.Index].void {
		return true, change
	}
	for _, set := range l.gaps {
		if set.slas == nil || set.slas[sla.Index] {
			in, until := calendar.Schedule{Once: set.on(sla.Grid())}.At(at)
			inGap, change = inGap || in, min(change, until)
		}
	}
	return inGap, change
}

// on widens the gaps to a grid's whole windows.
func (s gapSet) on(grid calendar.Grid) []calendar.Range {
	if s.widened[grid] == nil {
		for _, gap := range s.gaps {
			whole := calendar.Range{Start: grid.Window(gap.From.UnixMilli()).Start, End: grid.Window(gap.To.UnixMilli()).End}
			s.widened[grid] = append(s.widened[grid], whole)
		}
	}
	return s.widened[grid]
}
