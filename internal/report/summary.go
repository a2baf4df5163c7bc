package report

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

// headline is the verdict in one line.
func (r *Report) headline() string {
	windows := show.Counted(r.Windows(), "window")
	var text string
	switch r.Status() {
	case monitor.Violated:
		text = show.Thousands(r.Violated) + " of " + windows + " violated"
		if r.Unknown > 0 {
			text += ", and " + show.Thousands(r.Unknown) + " could not be judged"
		}
	case monitor.Unknown:
		if r.Unknown == 0 {
			return "the evidence is too poor to judge in full."
		}
		return "the evidence is too poor to judge " + show.Thousands(r.Unknown) + " of " + windows + "."
	case monitor.Met:
		text = show.Counted(r.Met, "window") + " judged, none violated"
	case monitor.Excluded:
		text = "no window was judged, and " + show.Thousands(r.Excluded) + " were excluded"
	default:
		return "no window had enough queries to be judged."
	}
	provisional := slices.ContainsFunc(r.Lines, func(line *monitor.Line) bool { return line.Period != nil && line.Period.Provisional() })
	switch {
	case !r.hasMoney():
		return text + "."
	case provisional && !r.exact(): // which is no least amount, since a credit can still fall
		return text + ". " + r.money(r.Total) + " is owed on what could be judged so far: the log covers only part of a period."
	case provisional:
		return text + ". " + r.money(r.Total) + " is owed so far: the log covers only part of a period."
	case r.exact():
		return text + ". " + r.money(r.Total) + " is owed."
	}
	return text + ". At least " + r.money(r.Total) + " is owed."
}

// Owed words an amount, which unless it is exact is the least that is owed.
func (r *Report) Owed(amount *big.Rat, exact bool) string {
	switch {
	case exact:
		return r.money(amount)
	case amount.Sign() == 0:
		return "an unknown amount"
	}
	return "at least " + r.money(amount)
}

// TallyText counts windows by their verdict, the gravest first.
func TallyText(t monitor.Tally) string {
	statuses := []monitor.Status{monitor.Violated, monitor.Met, monitor.Unknown, monitor.Excluded, monitor.Idle}
	var parts []string
	for i, n := range []int{t.Violated, t.Met, t.Unknown, t.Excluded, t.Idle} {
		if n > 0 {
			parts = append(parts, show.Thousands(n)+" "+string(statuses[i]))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}

func worstText(w *monitor.Window) string {
	switch {
	case w.Status != monitor.Met && w.Status != monitor.Violated:
		return "-"
	case w.Requirement == nil || !w.Broken && w.Status == monitor.Violated:
		return show.Thousands(max(w.Charged, w.Late)) + " of " + show.Counted(w.Queries, "query")
	}
	return w.Requirement.MetricText + " " + metricText(w)
}

// caveats lists what could not be judged in full, and why.
func (r *Report) caveats() (lines []string) {
	for _, c := range r.reasons {
		lines = append(lines, show.Counted(c.windows, "window")+": "+c.text)
	}
	// The tenants of a table are neighbours in the program, and share a name.
	for slas := r.Program.SLAs; len(slas) > 0; {
		first, count := slas[0], 0
		var quiet []string
		for ; count < len(slas) && slas[count].Name == first.Name; count++ {
			if r.Totals.Matched[slas[count].Index] == 0 {
				quiet = append(quiet, groupText(slas[count], slas[count].Tenant))
			}
		}
		slas = slas[count:]
		switch {
		case len(quiet) == count:
			lines = append(lines, "sla "+first.Name+": "+cmp.Or(r.Unreadable[first.Index], "no query matched it"))
		case len(quiet) > 0 && first.Tenant != nil:
			lines = append(lines, fmt.Sprintf("sla %s: no query matched %s: %s", first.Name, show.Counted(len(quiet), "tenant"), strings.Join(abridged(quiet, 5), ", ")))
		}
		if first.Each != nil && first.Each.Freshness > 0 {
			lines = append(lines, "sla "+first.Name+": a log does not show the age of data, so `freshness` was not judged")
		}
	}
	return lines
}

// evidence says what was read and what was passed over.
func (r *Report) evidence() []string {
	t := r.Totals
	lines := []string{fmt.Sprintf("%s with a duration, %s in all, from %s.", show.Counted(t.Completed, "query"),
		unit.Duration.FormatDigits(t.LatencySum, 7), timeRange(t.First.Truncate(time.Second), t.Last.Truncate(time.Second)))}
	if t.Completed+t.Failed == 0 {
		lines = []string{"No query yet."}
	}
	if t.Failed > 0 {
		text := show.Thousands(t.Failed) + " more failed"
		if t.CutShort > 0 {
			text += ", of which " + show.Thousands(t.CutShort) + " timed out or were cancelled"
		}
		lines = append(lines, text+".")
	}
	if t.Uncovered > 0 {
		lines = append(lines, "No SLA covers "+show.Counted(t.Uncovered, "query")+uncoveredText(t.UncoveredUsers)+".")
	}
	if t.BrokenPlans > 0 {
		lines = append(lines, show.Counted(t.BrokenPlans, "plan")+" could not be read.")
	}
	var files []string
	records, unread := 0, 0
	for _, f := range r.Logs.Files {
		records, unread = records+f.Records, unread+f.Unread
		text := fmt.Sprintf("%s: %s, %s", show.Plain(f.Name, 300), f.Format, show.Counted(f.Records, "record"))
		if f.Prefix != "" {
			text += fmt.Sprintf(", prefix '%s'", show.Plain(f.Prefix, 200))
		}
		if f.Foreign > 0 {
			text += ", " + show.Counted(f.Foreign, "line") + " from other programs"
		}
		if f.Unread > 0 {
			files = slices.Insert(files, 0, fmt.Sprintf("%s, %s not understood (first at line %d).", text, show.Counted(f.Unread, "line"), f.FirstUnread))
		} else {
			files = append(files, text+".")
		}
	}
	if len(files) > 1 {
		lines = append(lines, fmt.Sprintf("%s hold %s, and %s not understood.", show.Counted(len(files), "file"), show.Counted(records, "record"), show.Counted(unread, "line")))
	}
	return slices.Concat(lines, abridged(files, 5), abridged(r.notes(), 10))
}

func (r *Report) notes() []string {
	notes := slices.Concat(r.Logs.Notes, r.Totals.Notes)
	if quiet := r.Totals.Silence; !quiet.Empty() && slices.ContainsFunc(r.Program.SLAs, func(sla *compiler.SLA) bool { return sla.Period != nil }) {
		notes = append(notes, "The longest stretch with no query at all is from "+timeRange(time.UnixMilli(quiet.Start).UTC(), time.UnixMilli(quiet.End).UTC())+
			". Its windows count as empty: check that no log file is missing.")
	}
	return notes
}

func abridged(lines []string, most int) []string {
	if len(lines) <= most+1 {
		return lines
	}
	return append(lines[:most:most], "… and "+show.Thousands(len(lines)-most)+" more.")
}

func unexplainedText(w *monitor.Window, notes []string) string {
	return percent(w.Blame.Shares[compiler.Nobody]) + " is unexplained: " + show.Plain(strings.Join(abridged(notes, 4), "; "), 2000) + "."
}

// Misgivings lists in a few lines what could not be read or judged, and what had to be assumed.
func (r *Report) Misgivings() []string {
	var unread []string
	for _, f := range r.Logs.Files {
		if f.Unread > 0 {
			unread = append(unread, fmt.Sprintf("%s:%d: the first of %s not understood", f.Name, f.FirstUnread, show.Counted(f.Unread, "line")))
		}
	}
	return slices.Concat(abridged(r.caveats(), 5), abridged(unread, 5), abridged(r.notes(), 5))
}

// uncoveredText names the users with the most queries that no SLA covers.
func uncoveredText(byUser map[string]int) string {
	const most = 5
	users := slices.SortedFunc(maps.Keys(byUser), func(a, b string) int { return cmp.Or(cmp.Compare(byUser[b], byUser[a]), cmp.Compare(a, b)) })
	if len(users) == 1 && users[0] == "" {
		return ""
	}
	var parts []string
	for _, user := range users[:min(most, len(users))] {
		parts = append(parts, show.Thousands(byUser[user])+" by "+show.Plain(cmp.Or(user, "no user"), 60))
	}
	if len(users) > most {
		parts = append(parts, "the rest by "+show.Counted(len(users)-most, "other user"))
	}
	return ": " + strings.Join(parts, ", ")
}
