package dashboard

import (
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
)

func windowURL(w *live.Window) string { return "window?id=" + w.ID() }

type windowRow struct {
	report.WindowView
	URL    string
	Series link
	Status monitor.Status
	Open   bool
	Caveat string
}

func (v *visit) windowRow(w *live.Window, plans []*draw.Diagram) (windowRow, error) {
	w = v.viewer.Window(w)
	view, err := v.words.WindowView(&w.Window, v.viewer.Plans(plans))
	if view.Owed != "" {
		view.Owed = v.money(w.Bill.Total(), w.Caveat == "")
	}
	return windowRow{view, windowURL(w), seriesLink(w.Series), w.Status, w.Open, w.Caveat}, err
}

func (v *visit) windowRows(windows []*live.Window) (rows []windowRow, err error) {
	for _, w := range windows {
		row, err := v.windowRow(w, nil)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

type windowView struct {
	windowRow
	Account     report.AccountView
	Around      string // the series's page at that time
	Contestable bool
	PlansGone   bool
}

func (v *visit) window() (view windowView, err error) {
	w, plans, err := v.Window(v.ctx, v.scope, v.query.Get("id"))
	if err != nil {
		return view, err
	}
	around := span{series: w.Series, length: lengthsFor(w.SLA)[0]}
	view.Around = around.endingAt(w.End.Add(around.length/2), v.present()).url()
	if w.Blame != nil {
		// A window's penalty is not rounded, so it has shares but no parts.
		view.Account = v.words.AccountView(monitor.Account{Shares: w.Blame.Shares}, w.Bill.Total(), verdicts([]*live.Window{w}))
		view.Account.Blamed, view.Contestable, view.PlansGone = "this window", w.Contestable(), len(plans) == 0 && len(w.Blame.Causes) > 0
	}
	view.windowRow, err = v.windowRow(w, plans)
	return view, err
}
