package report

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A chart's heights are in pixels and its widths in percent, so that it fits
// any screen while its text keeps its size.
const (
	plotHeight = 110
	mostBars   = 96
)

// A Chart is what the "chart" template draws.
type Chart struct {
	Title, Term string
	Link        string // from the title; may be empty
	Wide        bool
	Bars        []bar
	Limits      []rule
	Ticks       []tick
	From, To    string
	Notes       []string
}

type bar struct {
	Status              monitor.Status
	X, Width, Y, Height float64
	Hint                string
	Mark
}

// A Mark is what a live page adds to a window's bar.
type Mark struct {
	Link string
	Open bool
}

// A rule is a stretch of the limit's line.
type rule struct{ X1, X2, Y float64 }

type tick struct {
	Y       float64
	Label   string
	IsLimit bool
}

// A timeAxis divides the time that the logs cover into slots of whole windows.
// It counts in milliseconds, as a Duration may be too short.
type timeAxis struct {
	start, window, slot, slots int64
}

func newTimeAxis(first, last time.Time, some *monitor.Window) timeAxis {
	a := timeAxis{start: some.Start.UnixMilli(), window: some.SLA.Window.Milliseconds()}
	a.start -= enough(a.start-first.UnixMilli(), a.window) * a.window
	length := last.UnixMilli() + 1 - a.start
	a.slot = enough(length, mostBars*a.window) * a.window
	a.slots = enough(length, a.slot)
	return a
}

// enough is how many parts it takes to cover a length.
func enough(length, part int64) int64 { return (length + part - 1) / part }

// worst keeps the worst reading in each slot. An empty slot's has no window.
func (a timeAxis) worst(windows []*monitor.Window, g gauge) []reading {
	slots := make([]reading, a.slots)
	for _, w := range windows {
		// A window that rolls, or is of another version of the SLA, can start off the axis.
		kept := &slots[min(max(0, (w.Start.UnixMilli()-a.start)/a.slot), a.slots-1)]
		if r, ok := g.read(w); ok && (kept.window == nil || r.worseThan(*kept)) {
			*kept = r
		}
	}
	return slots
}

// label tells the time at which a slot starts.
func (a timeAxis) label(slot int64) string {
	layout := "15:04:05.999"
	if time.Minute.Milliseconds() <= a.slot {
		layout = "15:04"
	}
	if (24 * time.Hour).Milliseconds() <= a.slots*a.slot {
		layout = "2 Jan 15:04"
	}
	return time.UnixMilli(a.start + slot*a.slot).UTC().Format(layout)
}

// A scale maps values to heights. Bars rise from zero, unless every value is so
// near the limit that they would all look alike: then they start at the limit.
type scale struct {
	low, high, base float64
	top             float64 // what the greatest height stands for
}

func newScale(readings []reading) scale {
	low, high, limit, unbounded := math.Inf(1), math.Inf(-1), math.NaN(), false
	for _, r := range readings {
		if r.window == nil {
			continue
		}
		for _, v := range []float64{r.value, r.limit} {
			if show.Finite(v) != nil {
				low, high = min(low, v), max(high, v)
			}
		}
		limit, unbounded = eval.Otherwise.Apply(r.limit, limit), unbounded || math.IsInf(r.value, 1)
	}
	s := scale{low: min(low, 0), high: max(high, 0)}
	switch {
	case s.low == s.high:
		s.high = 1
	case low < high && low > 0.9*high && show.Finite(limit) != nil:
		s.low, s.base = low, limit
	}
	s.top = s.high
	if unbounded {
		s.top, s.high = math.Inf(1), s.high+(s.high-s.low)/3
	}
	return s
}

func (s scale) y(value float64) float64 {
	return hundredths(plotHeight * (s.high - min(max(value, s.low), s.high)) / (s.high - s.low))
}

func hundredths(v float64) float64 { return math.Round(100*v) / 100 }

func (p Plot) chart(g gauge) Chart {
	axis := newTimeAxis(p.First, p.Last, p.Windows[0])
	c := Chart{Title: p.Title, Term: g.term, Wide: axis.slots > mostBars/2, From: axis.label(0), To: axis.label(axis.slots) + " UTC"}
	if axis.slot > axis.window {
		c.Notes = append(c.Notes, "Each bar is the worst of "+show.Counted(int(axis.slot/axis.window), "window")+" in a row.")
	}
	readings := axis.worst(p.Windows, g)
	s, width := newScale(readings), 100/float64(axis.slots)
	if s.base != 0 {
		c.Notes = append(c.Notes, "Bars start at the limit.")
	}
	var limits []float64
	for i, r := range readings {
		if r.window == nil {
			continue
		}
		left := float64(i) * width
		c.Bars = append(c.Bars, newBar(r, s, left, width, p.Marks[r.window]))
		if show.Finite(r.limit) != nil {
			c.Limits, limits = append(c.Limits, rule{hundredths(left), hundredths(left + width), s.y(r.limit)}), append(limits, r.limit)
		}
	}
	limits = slices.Compact(limits)
	if len(limits) == 1 {
		c.Limits, c.Ticks = []rule{{0, 100, s.y(limits[0])}}, []tick{{s.y(limits[0]), g.format(limits[0]), true}}
	}
	for _, value := range []float64{s.top, s.low} {
		const labelHeight = 13
		if !slices.ContainsFunc(c.Ticks, func(t tick) bool { return math.Abs(t.Y-s.y(value)) < labelHeight }) {
			c.Ticks = append(c.Ticks, tick{s.y(value), g.format(value), false})
		}
	}
	return c
}

func newBar(r reading, s scale, left, width float64, mark Mark) bar {
	const thinnest, filled, strip = 2, 0.8, 5
	w := r.window
	b := bar{Mark: mark, Status: r.status, X: hundredths(left + width*(1-filled)/2), Width: hundredths(width * filled), Y: plotHeight + 1, Height: strip,
		Hint: fmt.Sprintf("%s, %s: %s, %s", title(w.SLA, w.Group), timeRange(w.Start, w.End), r.text(), r.status)}
	if mark.Open {
		b.Hint += " so far"
	}
	// A window with no value is marked under the axis, where no one will read it as one.
	if !math.IsNaN(r.value) {
		b.Height = max(thinnest, hundredths(math.Abs(s.y(r.value)-s.y(s.base))))
		b.Y = min(s.y(r.value), s.y(s.base), plotHeight-thinnest)
	}
	return b
}
