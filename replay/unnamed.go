package replay

import (
	"maps"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

// An unnamed is the times of the queries that some log gave without a field. It bears only on the SLAs that sort by that.
type unnamed struct {
	field string
	gaps  []collect.Gap
}

func unnamedIn(program *compiler.Program, summary logs.Summary) (all []unnamed) {
	for _, field := range slices.Sorted(maps.Keys(summary.Unnamed)) {
		if slices.Contains(sortedBy(program, field), true) {
			all = append(all, unnamed{field, summary.Unnamed[field]})
		}
	}
	return all
}

func (u unnamed) cast(w *monitor.Window) {
	if !w.SLA.SortsBy(u.field) {
		return
	}
	i := slices.IndexFunc(u.gaps, func(gap collect.Gap) bool { return gap.From.Before(w.End) && !gap.To.Before(w.Start) })
	// A tenant's window can only lack such queries. Any other may hold some that are not its own.
	switch {
	case i < 0:
	case valueOf(w, u.field) != "":
		w.Doubt(u.gaps[i].Reason)
	default:
		w.Void(u.gaps[i].Reason)
	}
}

// valueOf is the one value that a field has in a window's queries, or else empty.
func valueOf(w *monitor.Window, field string) string {
	if i := w.SLA.GroupField(field); i >= 0 {
		return w.Group[i]
	}
	value, _ := w.SLA.Pins(field)
	return value
}

// sortedBy marks the SLAs that sort queries by a field, and their rivals in a `greatest of`.
func sortedBy(program *compiler.Program, field string) []bool {
	marked, contests := make([]bool, len(program.SLAs)), map[int]bool{}
	for i, sla := range program.SLAs {
		marked[i] = sla.SortsBy(field)
		if marked[i] && sla.Period != nil && sla.Period.Rivals != 0 {
			contests[sla.Period.Rivals] = true
		}
	}
	for i, sla := range program.SLAs {
		if sla.Period != nil && contests[sla.Period.Rivals] {
			marked[i] = true
		}
	}
	return marked
}
