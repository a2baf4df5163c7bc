package report

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

type timelineView struct {
	Charts []Chart
	Hidden int // lines that have no chart of their own
	Legend []monitor.Status
}

// timelineView charts the gravest lines. If that leaves some out, it starts with the whole of their SLAs.
func (r *Report) timelineView() (view timelineView) {
	lines := r.gravestLines(htmlCharts)
	view.Hidden = len(r.Lines) - len(lines)
	if view.Hidden > 0 {
		var slas []*compiler.SLA
		for _, line := range lines {
			if len(line.SLA.Per) > len(line.SLA.Tenant) && !slices.Contains(slas, line.SLA) {
				slas = append(slas, line.SLA)
				view.Charts = append(view.Charts, r.overview(line.SLA)...)
			}
		}
	}
	for _, line := range lines {
		windows := r.windowsWhere(func(w *monitor.Window) bool {
			inPeriod := line.Period == nil || w.End.After(line.Period.Start) && w.Start.Before(line.Period.End)
			return w.SLA == line.SLA && inPeriod && slices.Equal(w.Group, line.Group)
		})
		view.Charts = append(view.Charts, r.charts(lineTitle(line), windows)...)
	}
	view.Legend = Legend(view.Charts)
	return view
}

// Legend lists the verdicts that some charts show.
func Legend(charts []Chart) (legend []monitor.Status) {
	for _, status := range []monitor.Status{monitor.Met, monitor.Violated, monitor.Unknown, monitor.Excluded, monitor.Idle} {
		shows := func(c Chart) bool { return slices.ContainsFunc(c.Bars, func(b bar) bool { return b.Status == status }) }
		if slices.ContainsFunc(charts, shows) {
			legend = append(legend, status)
		}
	}
	return legend
}

func (r *Report) windowsWhere(keep func(*monitor.Window) bool) (windows []*monitor.Window) {
	for _, w := range r.windows {
		if keep(w) {
			windows = append(windows, w)
		}
	}
	return windows
}

func (r *Report) overview(sla *compiler.SLA) []Chart {
	windows, groups := r.windowsWhere(func(w *monitor.Window) bool { return w.SLA == sla }), 0
	for i, line := range r.Lines {
		if line.SLA == sla && (groups == 0 || !slices.Equal(line.Group, r.Lines[i-1].Group)) {
			groups++
		}
	}
	if groups == 1 {
		return nil
	}
	charts := r.charts(sla.Name+", the worst of "+show.Counted(groups, "group"), windows)
	for i := range charts {
		charts[i].Wide = true
	}
	return charts
}

func (r *Report) charts(title string, windows []*monitor.Window) []Chart {
	return Plot{Title: title, First: r.Totals.First, Last: r.Totals.Last, Windows: windows}.Charts()
}

// A Plot is some windows of one SLA, between two instants.
type Plot struct {
	Title       string
	First, Last time.Time
	Windows     []*monitor.Window
	Marks       map[*monitor.Window]Mark // may be nil
}

// Charts draws the windows once for each term that they report on.
func (p Plot) Charts() (charts []Chart) {
	if len(p.Windows) == 0 {
		return nil
	}
	// Requirements go by their text, since the windows may be of several versions or tenants.
	sla := p.Windows[0].SLA
	requirements := slices.Clone(sla.Requirements)
	for _, w := range p.Windows {
		if w.Requirement != nil && !slices.ContainsFunc(requirements, func(r *compiler.Requirement) bool { return reportsOn(w, r) }) {
			requirements = append(requirements, w.Requirement)
		}
	}
	for i, requirement := range requirements {
		if slices.ContainsFunc(p.Windows, func(w *monitor.Window) bool { return reportsOn(w, requirement) }) {
			c := p.chart(requirementGauge(requirement))
			if i >= len(sla.Requirements) {
				c.Notes = append(c.Notes, "From another version of the SLA.")
			} else if i > 0 {
				c.Notes = append(c.Notes, "Shown only where it was the first requirement to be broken.")
			}
			charts = append(charts, c)
		}
	}
	if sla.Each != nil {
		charts = append(charts, p.chart(eachQueryGauge))
	}
	return charts
}

func reportsOn(w *monitor.Window, r *compiler.Requirement) bool {
	return w.Requirement != nil && w.Requirement.Text == r.Text
}

// A gauge is one term of an SLA, as something to plot.
type gauge struct {
	term   string
	format func(value float64) string
	// read reports false for a window that says nothing of the term.
	read func(w *monitor.Window) (reading, bool)
}

type reading struct {
	window       *monitor.Window
	status       monitor.Status // under this term alone
	value, limit float64        // NaN where there is none
	text         func() string  // which few readings need
}

func (r reading) worseThan(other reading) bool {
	return cmp.Or(r.status.Compare(other.status), cmp.Compare(r.excess(), other.excess())) > 0
}

// excess is how far the value is on the wrong side of the limit.
func (r reading) excess() float64 {
	distance := math.Abs(r.value - eval.Otherwise.Apply(r.limit, 0))
	if r.status == monitor.Met {
		return -distance
	}
	return distance
}

func newReading(w *monitor.Window, broken bool, value, limit float64, text func() string) reading {
	switch {
	case w.Status != monitor.Met && w.Status != monitor.Violated:
		return reading{w, w.Status, math.NaN(), limit, func() string { return show.Counted(w.Queries, "query") }}
	case broken:
		return reading{w, monitor.Violated, value, limit, text}
	}
	return reading{w, monitor.Met, value, limit, text}
}

func requirementGauge(r *compiler.Requirement) gauge {
	digits := 4
	if r.IsShare {
		digits = 5 // for 99.999%
	}
	return gauge{
		term:   "`" + r.Text + "`",
		format: func(value float64) string { return formatMetric(r, value, digits) },
		read: func(w *monitor.Window) (reading, bool) {
			if w.Requirement != nil && !reportsOn(w, r) {
				return reading{}, false
			}
			return newReading(w, w.Broken, w.Metric.Float(), w.Bound.Float(), func() string { return metricText(w) }), true
		},
	}
}

var eachQueryGauge = gauge{
	term:   "share of queries charged or late",
	format: func(share float64) string { return unit.Number.FormatDigits(100*share, 3) + "%" },
	read: func(w *monitor.Window) (reading, bool) {
		over := max(w.Charged, w.Late)
		text := func() string { return show.Thousands(over) + " of " + show.Counted(w.Queries, "query") }
		return newReading(w, over > 0, float64(over)/float64(w.Queries), math.NaN(), text), true
	},
}
