package report

import (
	"fmt"
	"html/template"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

type violationsView struct {
	Shown  []WindowView
	Hidden int
}

// A WindowView is a verdict in words, with what the "causes" template draws.
type WindowView struct {
	Title, Period    string
	Finding, Measure string // a sentence, and its gist
	Owed, Arithmetic string
	Parties          []PartyView
	Causes           []causeView
	Unexplained      string
}

type causeView struct {
	Party        compiler.Party
	Sentence     string
	SQL, Latency string
	Plan         template.HTML // empty if it was not kept
	Unfolded     bool
}

func (r *Report) violationsView() (view violationsView, err error) {
	// A plan stays folded if a worse window had the same cause on the same operator.
	type sighting struct {
		property *compiler.Property
		operator string
	}
	seen := map[sighting]bool{}
	for _, w := range r.worstWindows(htmlViolations) {
		var plans []*draw.Diagram
		for i, c := range causesOf(w) {
			if c.Graph != nil && i < causesShown {
				plans = append(plans, draw.New(c.Place.String(), c.Graph))
			}
		}
		shown, err := r.WindowView(w, plans)
		if err != nil {
			return view, err
		}
		for i, c := range causesOf(w) {
			if cause, found := &shown.Causes[i], (sighting{c.Property, c.Operator}); cause.Unfolded {
				cause.Unfolded, seen[found] = !seen[found], true
			}
		}
		view.Shown = append(view.Shown, shown)
	}
	view.Hidden = r.Violated - len(view.Shown)
	return view, nil
}

const notableShare = 0.2

func causesOf(w *monitor.Window) []slack.Cause {
	if w.Blame == nil {
		return nil
	}
	return w.Blame.Causes
}

// WindowView words a verdict, and draws the plans of its first few causes.
func (r *Report) WindowView(w *monitor.Window, plans []*draw.Diagram) (WindowView, error) {
	view := WindowView{Title: title(w.SLA, w.Group), Period: windowRange(w), Finding: finding(w) + ".", Measure: worstText(w)}
	if len(w.Bill) > 0 {
		view.Owed, view.Arithmetic = r.money(w.Bill.Total()), r.billText(w.Bill)
	}
	if w.Blame == nil {
		return view, nil
	}
	view.Parties = r.PartyViews(w.Blame.Shares, nil)
	if len(w.Blame.Notes) > 0 {
		view.Unexplained = unexplainedText(w, w.Blame.Notes)
	}
	for i, c := range w.Blame.Causes {
		cause := causeView{Party: c.Party, Sentence: Sentence(c)}
		if i < len(plans) {
			if err := cause.draw(c, plans[i]); err != nil {
				return view, err
			}
			cause.Unfolded = i == 0 || c.Share >= notableShare
		}
		view.Causes = append(view.Causes, cause)
	}
	return view, nil
}

func (view *causeView) draw(c slack.Cause, diagram *draw.Diagram) (err error) {
	value := c.Property.Type.Dimension.Format
	view.SQL, view.Latency = show.Plain(c.SQL, longestSQL), unit.Duration.Format(diagram.Latency)
	view.Plan, err = diagram.Excerpt(c.Node, fmt.Sprintf("%v: %s, normally %s", c.Instance, value(c.Observed), value(c.Baseline)))
	return err
}
