package monitor

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
)

// CloseThrough judges and returns the windows that end at or before a time,
// ordered by their end, then their SLA, then their group. A window exists only
// if some query fell in it.
func (m *Monitor) CloseThrough(t time.Time) (all []Window) {
	_ = m.CloseEach(t, func(windows []Window) error {
		all = append(all, windows...)
		return nil
	})
	return all
}

// End is after every window: close through it when the evidence ends.
var End = time.UnixMilli(calendar.Always.End)

// Close is CloseThrough for the end of the evidence.
func (m *Monitor) Close() []Window { return m.CloseThrough(End) }

// CloseEach is CloseThrough in little memory: it yields the windows of one end at a time, in a slice that it reuses.
// After an error from yield, the monitor is of no more use.
func (m *Monitor) CloseEach(t time.Time, yield func([]Window) error) error {
	through := t.UnixMilli()
	m.openOutages(through)
	m.closed = max(m.closed, through)
	due := m.takeDue(through)
	var windows []Window
	for i, s := range due {
		windows = m.closeSpan(windows, s)
		due[i] = nil // so that its open windows can be freed
		if i+1 < len(due) && due[i+1].End == s.End {
			continue
		}
		if len(m.grids) > 1 {
			slices.SortStableFunc(windows, func(a, b Window) int { return cmp.Compare(a.SLA.Index, b.SLA.Index) })
		}
		if err := yield(windows); err != nil {
			return err
		}
		windows = windows[:0]
	}
	return nil
}

// takeDue removes the spans that end by a time, and orders them by their end.
func (m *Monitor) takeDue(through int64) (due []*span) {
	for _, g := range m.grids {
		g.latest = nil
		for _, s := range g.spans {
			if s.End <= through {
				due = append(due, s)
				delete(g.spans, s.Start)
			}
		}
	}
	slices.SortStableFunc(due, func(a, b *span) int { return cmp.Compare(a.End, b.End) })
	return due
}

// inOrder gives a span's windows by SLA and group.
func (s *span) inOrder() []placed {
	open := make([]placed, 0, len(s.windows))
	for series, w := range s.windows {
		open = append(open, placed{series.sla.Index, series.group, w})
	}
	slices.SortFunc(open, func(a, b placed) int {
		if a.sla != b.sla {
			return a.sla - b.sla
		}
		return slices.Compare(a.group, b.group)
	})
	return open
}

// A placed has a window's place in that order at hand, as following pointers to it misses the cache.
type placed struct {
	sla   int
	group []string
	*openWindow
}

func (m *Monitor) closeSpan(windows []Window, s *span) []Window {
	windows = slices.Grow(windows, len(s.windows))
	scene := m.observe(s)
	for _, w := range s.inOrder() {
		if w.series.current == w.openWindow {
			w.series.current = nil
		}
		judged := w.judge(m.options.Uptime)
		if m.options.Blame {
			m.explain(&judged, w.openWindow, scene)
			judged.excuse()
		}
		windows = append(windows, judged)
	}
	return windows
}

// OpenWindows counts the windows that are open.
func (m *Monitor) OpenWindows() (count int) {
	for _, g := range m.grids {
		for _, s := range g.spans {
			count += len(s.windows)
		}
	}
	return count
}

// SkipTo treats the windows that end by a time as closed, for a monitor that starts in the middle of the evidence.
func (m *Monitor) SkipTo(t time.Time) { m.closed = max(m.closed, t.UnixMilli()) }

// Around widens an instant to hold every window that it is in and that ends by some time, all in Unix milliseconds.
func (m *Monitor) Around(at, endingBy int64) calendar.Range {
	around := calendar.Range{Start: at, End: at + 1}
	for _, g := range m.grids {
		if window := g.Window(at); window.End <= endingBy {
			around = calendar.Range{Start: min(around.Start, window.Start), End: max(around.End, window.End)}
		}
	}
	return around
}

// OpenSince is the Unix millisecond before which every window is closed.
func (m *Monitor) OpenSince() int64 {
	if m.closed <= calendar.Always.Start || m.closed >= calendar.Always.End {
		return m.closed
	}
	return m.Around(m.closed, math.MaxInt64).Start
}
