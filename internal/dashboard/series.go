package dashboard

import (
	"slices"
	"strconv"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

const (
	seriesViolations = 10
	seriesStatements = 6
)

type seriesView struct {
	position
	Title string
	history
	Lines          []lineView
	Bounds         bounds
	Terms          []string
	Statements     []statementRow
	MoreStatements string
}

// A history is the windows of a span.
type history struct {
	Picker            spanPicker
	First, Last       time.Time
	Timeline          timeline
	Tally             string
	Violations        []windowRow
	Unlisted          int // violations
	EarlierViolations string
}

type lineView struct {
	report.LineView
	Attainment string
	Budget     *budget
	WorstURL   string
}

func (v *visit) series() (view seriesView, err error) {
	series, err := v.findSeries("id")
	if err != nil {
		return view, err
	}
	only := live.Filter{ID: series.ID}
	accounts := v.accounts(only)
	sla, err := v.latestSLA(accounts[0])
	if err != nil {
		return view, err
	}
	var violations []*live.Window
	if sla != nil {
		view.Terms = v.terms(sla)
		if view.history, violations, err = v.history(series, sla); err != nil {
			return view, err
		}
	}
	view.Title, view.position, view.Bounds = seriesLink(series).Text, v.position(only, accounts, violations), v.bounds(only, func(slack.Watch) bool { return true })
	for _, line := range slices.Backward(accounts[0].lines) {
		shown, err := v.lineView(line)
		if err != nil {
			return view, err
		}
		view.Lines = append(view.Lines, shown)
	}
	var more bool
	view.Statements, more, err = v.statementRows(live.StatementQuery{Filter: only, Limit: seriesStatements})
	if more {
		view.MoreStatements = address("statements", "series", strconv.Itoa(series.ID))
	}
	return view, err
}

// latestSLA is nil for a series of which only frozen statements are left.
func (v *visit) latestSLA(a *account) (*compiler.SLA, error) {
	if len(a.lines) > 0 {
		return a.lines[len(a.lines)-1].SLA, nil
	}
	latest, err := v.Windows(v.ctx, live.WindowQuery{Filter: live.Filter{ID: a.ID}, Limit: 1})
	if len(latest) == 0 {
		return nil, err
	}
	return latest[0].SLA, err
}

func (v *visit) history(series *live.Series, sla *compiler.SLA) (h history, violations []*live.Window, err error) {
	lengths := lengthsFor(sla)
	s := v.span(series, lengths)
	h.Picker = v.spanPicker(s, lengths)
	h.First, h.Last = s.instants(v.present())
	windows, err := v.Windows(v.ctx, live.WindowQuery{Filter: live.Filter{ID: series.ID}, From: h.First, To: s.until, Limit: mostWindows})
	if err != nil {
		return h, nil, err
	}
	if len(windows) == mostWindows { // an older version had shorter ones
		h.First = windows[len(windows)-1].Start
	}
	var tally monitor.Tally
	for _, w := range windows {
		tally.Count(&w.Window)
		if w.Status == monitor.Violated {
			violations = append(violations, w)
		}
	}
	h.Tally, h.Unlisted = report.TallyText(tally), max(0, len(violations)-seriesViolations)
	if h.Unlisted > 0 {
		h.EarlierViolations = s.endingAt(violations[seriesViolations].End, v.present()).url() + "#violations"
	}
	v.draw(&h.Timeline, seriesLink(series).Text, h.First, h.Last, windows)
	h.Violations, err = v.windowRows(violations[:len(violations)-h.Unlisted])
	return h, violations, err
}

func (v *visit) lineView(line live.Line) (lineView, error) {
	view := lineView{LineView: v.words.LineView(v.viewer.Line(line.Line)), Budget: v.budget(line)}
	view.Title = during(time.UnixMilli(line.During.Start), time.UnixMilli(line.During.End), line.SLA.Zone)
	if line.Period != nil {
		view.Attainment = report.AttainmentText(line.Period.Attainment)
	}
	if line.Worst.Status != monitor.Violated {
		return view, nil
	}
	end := line.Worst.End
	worst, err := v.Windows(v.ctx, live.WindowQuery{Filter: live.Filter{ID: line.Series.ID}, From: end.Add(-time.Millisecond), To: end, Limit: 1})
	if len(worst) > 0 {
		view.WorstURL = windowURL(worst[0])
	}
	return view, err
}
