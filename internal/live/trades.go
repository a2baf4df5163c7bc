package live

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A trade passes queries from a term that is leaving to one of another chain that has yet to start.
type trade struct{ from, to *term }

// switchTogether makes chains that trade queries switch at one moment, so that no query is missed or billed twice.
func (h *handover) switchTogether() error {
	partners := map[string][]string{}
	trades := h.trades()
	for _, t := range trades {
		from, to := chainOf(t.from.sla), chainOf(t.to.sla)
		partners[from], partners[to] = append(partners[from], to), append(partners[to], from)
		if old := t.from.sla; pricesPeriod(old) && pricesPeriod(t.to.sla) { // or both would price the open period
			t.to.Judged.Start = max(t.to.Judged.Start, min(old.Period.Period(h.at-1).End, old.Effective.End))
		}
	}
	byChain := chains(h.terms, slaOf)
	for _, t := range trades {
		var group []*term
		for keys := []string{chainOf(t.from.sla)}; len(keys) > 0; keys = keys[1:] {
			group, keys = append(group, byChain[keys[0]]...), append(keys, partners[keys[0]]...)
			delete(byChain, keys[0])
			delete(partners, keys[0])
		}
		if !h.postpone(group) {
			return fmt.Errorf("%s: sla %s takes over queries from %s, but the windows and periods of the SLAs concerned do not end together: "+
				"keep the old versions, and give old and new `effective` dates", t.to.sla.At.Place(), t.to.sla.Name, t.from.sla.Name)
		}
	}
	return nil
}

// closes reports whether a term's time has an end, which is yet to pass.
func (h *handover) closes(r calendar.Range) bool {
	return !r.Empty() && r.End >= h.at && r.End != calendar.Always.End
}

// opens reports whether a current term's time is yet to start.
func (h *handover) opens(r calendar.Range) bool {
	return r.Start >= h.at && r.End == calendar.Always.End
}

func (h *handover) trades() (alike []trade) {
	leaving := newOverlapIndex(slices.DeleteFunc(slices.Clone(h.terms), func(t *term) bool { return !h.closes(t.Judged) }), slaOf)
	var unlike []trade
	matched := map[*term]bool{}
	for _, to := range h.terms {
		if !h.opens(to.Judged) {
			continue
		}
		for _, from := range leaving.sharing(to.sla) {
			old, next := from.sla, to.sla
			sameTenant := len(next.Tenant) > 0 && slices.Equal(next.Tenant, old.Tenant)
			switch {
			case !h.givesWay(from, to):
			case hasPenalty(next) && hasPenalty(old), hasCredit(next) && hasCredit(old), next.Name == old.Name, next.Digest() == old.Digest():
				alike, matched[from], matched[to] = append(alike, trade{from, to}), true, true
			case sameTenant, (hasPenalty(next) || hasCredit(next)) && (hasPenalty(old) || hasCredit(old)):
				unlike = append(unlike, trade{from, to})
			}
		}
	}
	// A term that has its like on the other side was billed beside the rest, and not in their place.
	return append(alike, slices.DeleteFunc(unlike, func(t trade) bool { return matched[t.from] || matched[t.to] })...)
}

// givesWay reports whether some query of both terms may be one that the first's chain loses and the second's gains.
func (h *handover) givesWay(from, to *term) bool {
	old, next := chainOf(from.sla), chainOf(to.sla)
	meanwhile := calendar.Range{Start: h.at - 1, End: max(from.Judged.End, to.Judged.Start) + 1}
	applies := func(sla *compiler.SLA) bool { return !sla.Effective.Within(meanwhile).Empty() }
	if old == next || !applies(from.sla) || !applies(to.sla) {
		return false
	}
	covers := func(sla *compiler.SLA) bool { return applies(sla) && sla.CoversShared(from.sla, to.sla) }
	had := h.running(h.before[cmp.Or(h.formerly[next], next)])
	return h.renamed[old] == next || !slices.ContainsFunc(h.after[cmp.Or(h.renamed[old], old)], covers) && (had == nil || !covers(had.sla))
}

func hasPenalty(sla *compiler.SLA) bool {
	return sla.Penalty != nil || sla.Each != nil && sla.Each.Penalty != nil
}

func hasCredit(sla *compiler.SLA) bool { return sla.Period != nil && sla.Period.Credit != nil }

// postpone moves the switches of some chains' terms to one moment, and reports whether any suits them all.
func (h *handover) postpone(terms []*term) bool {
	at, found := h.commonEnd(terms)
	for _, t := range terms {
		if h.closes(t.Billed) && pricesPeriod(t.sla) {
			end := min(at, t.sla.Effective.End)
			if last := t.sla.Period.Period(end - 1); last.Start >= t.Billed.End && last.End != end {
				return false // it would owe a credit for a scrap of a later period
			}
		}
		for _, r := range []*calendar.Range{&t.Judged, &t.Billed} {
			if h.closes(*r) {
				r.End = at
			} else if h.opens(*r) {
				r.Start = at
			}
		}
		if i, noted := h.noted[chainOf(t.sla)]; noted {
			h.changes[i].From = time.UnixMilli(at).UTC()
		}
	}
	return found
}

// commonEnd is the first moment that cuts no running window, within a day of the last of some terms' switches.
func (h *handover) commonEnd(terms []*term) (at int64, found bool) {
	at = h.at
	for _, t := range terms {
		if h.closes(t.Judged) {
			at = max(at, t.Judged.End)
		} else if h.opens(t.Judged) {
			at = max(at, t.Judged.Start)
		}
	}
	for latest := at + day; !found && at <= latest; {
		tried := at
		for _, t := range terms {
			if h.closes(t.Judged) && t.Judged.End < at && t.sla.Effective.Holds(at-1) {
				at = min(t.sla.Grid().Window(at-1).End, t.sla.Effective.End)
			}
		}
		found = at == tried
	}
	return at, found
}
