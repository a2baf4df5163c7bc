package report

import (
	"cmp"
	"slices"

	"github.com/xcloud-sla/xcloud/monitor"
)

// worseThan counts the windows, listed worst first, that are at least as bad as another.
func worseThan(windows []*monitor.Window, w *monitor.Window) int {
	if i := slices.IndexFunc(windows, func(other *monitor.Window) bool { return w.Compare(other) > 0 }); i >= 0 {
		return i
	}
	return len(windows)
}

// worstWindows gives up to n violated windows, the worst first, and from as many lines as it can.
func (r *Report) worstWindows(n int) (worst []*monitor.Window) {
	for _, line := range r.Lines {
		if i := worseThan(worst, &line.Worst); line.Worst.Status == monitor.Violated && i < n {
			worst = slices.Insert(worst, i, &line.Worst)[:min(len(worst)+1, n)]
		}
	}
	for _, w := range r.worst {
		same := func(other *monitor.Window) bool {
			return other.SLA == w.SLA && other.Start.Equal(w.Start) && slices.Equal(other.Group, w.Group)
		}
		if len(worst) < n && !slices.ContainsFunc(worst, same) {
			worst = slices.Insert(worst, worseThan(worst, w), w)
		}
	}
	return worst
}

// gravestLines gives all the lines, or if there are more than n, those that owe most or are worst off.
func (r *Report) gravestLines(n int) (lines []*monitor.Line) {
	if len(r.Lines) <= n {
		return r.Lines
	}
	graver := func(a, b *monitor.Line) int {
		if byAmount := b.Amount.Cmp(a.Amount); byAmount != 0 {
			return byAmount
		}
		return cmp.Or(cmp.Compare(b.Violated, a.Violated), b.Worst.Compare(&a.Worst), -1)
	}
	for _, line := range r.Lines {
		if len(lines) < n || graver(lines[n-1], line) > 0 {
			i, _ := slices.BinarySearchFunc(lines, line, graver)
			lines = slices.Insert(lines, i, line)[:min(len(lines)+1, n)]
		}
	}
	return lines
}
