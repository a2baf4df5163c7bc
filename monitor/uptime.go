package monitor

import (
	"cmp"
	"math/big"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
)

// Uptime is what a probe of the server found. It bears only on SLAs that read `availability`.
type Uptime struct {
	Down  []calendar.Range `json:"down"`
	Blind []calendar.Range `json:"blind"` // when the probe could not tell, or was not running
	// Hosts has when each of a fleet's was down. That is an outage for a group that is on that host alone, and Partial for one that could be on any.
	Hosts map[string][]calendar.Range `json:"hosts,omitempty"`
	// Partial is when some of a fleet's hosts were down. Whose service that interrupted is not known.
	Partial []calendar.Range `json:"partial,omitempty"`
}

// host gives the one that all the series's queries must name, if there is one.
func (s *series) host() (string, bool) {
	if i := s.sla.GroupField("host"); i >= 0 {
		return s.group[i], true
	}
	return s.sla.Pins("host")
}

// outage is for how much of a window its service was down.
func (u *Uptime) outage(w *openWindow) time.Duration {
	if host, one := w.series.host(); one && u.Hosts[host] != nil {
		return w.overlap(joined(slices.Concat(u.Down, u.Hosts[host])))
	}
	return w.overlap(u.Down)
}

// joined sorts ranges in place, and joins those that touch.
func joined(ranges []calendar.Range) []calendar.Range {
	slices.SortFunc(ranges, func(a, b calendar.Range) int { return cmp.Compare(a.Start, b.Start) })
	kept := ranges[:0]
	for _, r := range ranges {
		if last := len(kept) - 1; last >= 0 && r.Start <= kept[last].End {
			kept[last].End = max(kept[last].End, r.End)
		} else {
			kept = append(kept, r)
		}
	}
	return kept
}

// doubt says why the uptime during a window is not known, or is empty.
func (u *Uptime) doubt(w *openWindow) string {
	partial := w.overlap(u.Partial) > 0
	if _, one := w.series.host(); !one {
		for _, down := range u.Hosts {
			partial = partial || w.overlap(down) > 0
		}
	}
	switch {
	case partial:
		return "one of the fleet's hosts was down, and whose service that interrupted is not known"
	case w.overlap(u.Blind) > 0:
		return "the availability probe was failing, or XCloud was not running, so an outage would have gone unseen"
	}
	return ""
}

func readsAvailability(sla *compiler.SLA) bool {
	return slices.ContainsFunc(sla.Aggregates, compiler.IsAvailability)
}

// openOutages gives every group a window wherever the server was down or unwatched,
// since a dead server has no query to open one. It does so for those about to close.
func (m *Monitor) openOutages(through int64) {
	shown := calendar.Always
	if m.forked {
		shown.End = m.Stride()
	}
	for _, o := range m.outages() {
		o.Range = o.Within(shown)
		if o.Start >= through || o.Empty() {
			continue
		}
		for i := range m.contracts {
			if c := &m.contracts[i]; readsAvailability(c.sla) {
				m.openDuring(c, outage{o.Within(c.sla.Effective), o.host}, through)
			}
		}
	}
}

// An outage is a time when a server was down or unwatched.
type outage struct {
	calendar.Range
	host string // empty if it could be any
}

func (o outage) bearsOn(s *series) bool {
	host, one := s.host()
	return o.host == "" || !one || host == o.host
}

// outages gives those that reach into open windows.
func (m *Monitor) outages() (all []outage) {
	u := m.options.Uptime
	if u == nil {
		return nil
	}
	open := m.OpenSince()
	add := func(host string, ranges []calendar.Range) {
		for _, r := range ranges {
			if r.End > open {
				all = append(all, outage{r, host})
			}
		}
	}
	add("", slices.Concat(u.Down, u.Blind, u.Partial))
	for host, down := range u.Hosts {
		add(host, down)
	}
	return all
}

// strideWindows is about how many windows outages open at a time.
const strideWindows = 50_000

// Stride is the Unix millisecond through which to close next, so that a long outage does not open
// all its windows at once, or the end of time if none would. A preview shows no outage beyond it.
func (m *Monitor) Stride() int64 {
	var outages []calendar.Range
	for _, o := range m.outages() {
		outages = append(outages, o.Range)
	}
	if len(outages) == 0 {
		return calendar.Always.End
	}
	rate, shortest := 0.0, calendar.Always.End // windows a millisecond, and their least step
	for i := range m.contracts {
		if c := &m.contracts[i]; readsAvailability(c.sla) {
			m.adoptGroups(c)
			step := c.sla.Step.Milliseconds()
			rate, shortest = rate+float64(max(len(c.series), 1))/float64(step), min(shortest, step)
		}
	}
	if rate == 0 {
		return calendar.Always.End
	}
	left := max(int64(strideWindows/rate), shortest)
	for _, r := range joined(outages) {
		r.Start = max(r.Start, m.closed)
		if r.Length() > left {
			return r.Start + left
		}
		left -= max(r.End-r.Start, 0)
	}
	return calendar.Always.End
}

func (m *Monitor) openDuring(c *contract, during outage, through int64) {
	for _, g := range c.grids {
		at := during.Start
		if at < m.closed {
			at = max(at, g.Window(m.closed).Start)
		}
		for ; at < during.End && g.Window(at).End <= through; at = g.Window(at).End {
			span := g.spanAt(at)
			if c.series == nil && during.bearsOn(&c.only) {
				c.only.windowIn(span)
			}
			m.adoptGroups(c)
			for _, s := range c.series {
				if s.since < span.End && during.bearsOn(s) {
					s.windowIn(span)
				}
			}
		}
	}
}

// adoptGroups takes in those that had queries only before the monitor started.
func (m *Monitor) adoptGroups(c *contract) {
	if c.adopted || c.series == nil || m.options.Memory == nil {
		return
	}
	c.adopted = true
	for _, group := range m.options.Memory.Groups(c.sla) {
		s := m.seriesFor(c, &eval.Env{World: groupWorld{c.sla, group.Values}}, group.Since)
		s.since = min(s.since, group.Since)
	}
}

// A groupWorld answers for the fields of a group as one of its queries would.
type groupWorld struct {
	sla    *compiler.SLA
	values []string
}

func (w groupWorld) Text(_ int, field string) string          { return w.values[w.sla.GroupField(field)] }
func (groupWorld) Property(int, eval.View, *eval.Key) float64 { return eval.Unknown }

// overlap is how much of the window's judged time is in some ranges.
func (w *openWindow) overlap(ranges []calendar.Range) (length time.Duration) {
	sla := w.series.sla
	for _, r := range ranges {
		r = r.Within(w.span.Within(sla.Effective))
		if !r.Empty() {
			length += sla.Unexcluded(r)
		}
	}
	return length
}

// applyOutage lowers availability to the share of the time that the server was up, if that is less.
func (w *openWindow) applyOutage(judged *Window, facts *penalty.Facts, judgedTime time.Duration) (lowered []int) {
	sla, up := w.series.sla, judgedTime-judged.Outage
	share := eval.Exact{Rat: big.NewRat(int64(up), int64(judgedTime))}
	for i, a := range sla.Aggregates {
		if !compiler.IsAvailability(a) {
			continue
		}
		if !eval.Less.Exact(facts.Aggregates[i], share).True() {
			facts.Aggregates[i], lowered = share, append(lowered, i)
		}
		switch p := sla.Period; {
		case p == nil || p.Good != i:
		case p.Method == compiler.ByRequests: // a failed request for each second
			judged.Rated += int((judged.Outage + time.Second - 1) / time.Second)
		case p.Method == compiler.ByRatios && slices.Contains(lowered, i):
			judged.Good, judged.Rated = int(up.Milliseconds()), int(judgedTime.Milliseconds())
		}
	}
	return lowered
}
