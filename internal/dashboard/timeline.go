package dashboard

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
)

// mostWindows is as many as a page reads from the store: enough for a week of minutes.
const mostWindows = 10_100

// A timeline is charts with their legend.
type timeline struct {
	Charts  []report.Chart
	HasOpen bool
}

func (t timeline) Legend() []monitor.Status { return report.Legend(t.Charts) }

// draw adds the charts of some windows of one SLA, and gives those that it added.
func (v *visit) draw(t *timeline, title string, first, last time.Time, windows []*live.Window) []report.Chart {
	if len(windows) == 0 {
		return nil
	}
	plot := report.Plot{Title: title, Last: last, Marks: make(map[*monitor.Window]report.Mark, len(windows))}
	for _, w := range windows {
		w = v.viewer.Window(w)
		plot.Windows = append(plot.Windows, &w.Window)
		plot.Marks[&w.Window], t.HasOpen = report.Mark{Link: windowURL(w), Open: w.Open}, t.HasOpen || w.Open
	}
	// A young ledger's windows fill the chart, but a few do not swell to.
	const fewestBars = 12
	oldest := slices.MinFunc(windows, func(a, b *live.Window) int { return a.Start.Compare(b.Start) })
	begun := earlier(earlier(v.Totals.First, oldest.Start), last.Add(-(fewestBars-1)*oldest.SLA.Window))
	plot.First = later(first, begun)
	before := len(t.Charts)
	t.Charts = append(t.Charts, plot.Charts()...)
	return t.Charts[before:]
}
