package server

import (
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/slack"
)

var reportTypes = map[report.Format]string{report.JSON: jsonType, report.Text: textType, report.CSV: csvType, report.HTML: htmlType}

func (s *Server) report(c *call) error {
	if err := awaitTurn(c.Context(), s.limits.reports, "reports"); err != nil {
		return err
	}
	defer s.limits.reports.Release(1)
	c.allow(exportTimeout)
	standing, err := c.engine.Fresh(c.Context())
	if err != nil {
		return err
	}
	r, err := standing.Report(c.Context(), report.Format(c.format))
	if err != nil {
		return err
	}
	defer r.Close()
	c.setType(reportTypes[report.Format(c.format)])
	if err := r.Write(c.w, false); err != nil {
		s.abort(c, err)
	}
	return nil
}

func (s *Server) slas(c *call) error {
	standing := c.engine.Standing(c.Context())
	lines, open := map[int]live.Line{}, map[int]*live.Window{}
	for _, line := range standing.Lines {
		if latest, seen := lines[line.Series.ID]; c.filter.Selects(line.Series) && (!seen || line.During.Start > latest.During.Start) {
			lines[line.Series.ID] = line
		}
	}
	for i := range standing.Open {
		open[standing.Open[i].Series.ID] = &standing.Open[i]
	}
	return answerBySeries(c, lines, func(line live.Line) api.SLA {
		doc := api.SLA{Statement: c.viewer.Statement(line.Statement(standing.Program)), AtRisk: standing.Program.Currency.Decimal(line.AtRisk()), NearTier: line.NearTier()}
		if w := open[line.Series.ID]; w != nil {
			doc.OpenWindow = new(standing.WindowJSON(c.viewer.Window(w)))
		}
		return doc
	})
}

func (s *Server) windows(c *call) error    { return s.listWindows(c, false) }
func (s *Server) violations(c *call) error { return s.listWindows(c, true) }

func (s *Server) listWindows(c *call, violated bool) error {
	standing := c.engine.Standing(c.Context())
	windows, err := standing.Windows(c.Context(), live.WindowQuery{Filter: c.filter, From: c.from, To: c.to, Violated: violated, After: c.after, Limit: c.limit + 1})
	return answerPage(c, convert(convert(windows, c.viewer.Window), standing.WindowJSON), func(w api.Window) string { return w.ID }, err)
}

func (s *Server) window(c *call) error {
	standing := c.engine.Standing(c.Context())
	w, plans, err := standing.Window(c.Context(), c.filter, c.PathValue("id"))
	if err != nil {
		return err
	}
	doc := api.WindowDetail{Window: standing.WindowJSON(c.viewer.Window(w)), Plans: make([]api.Plan, len(plans))}
	for i, plan := range c.viewer.Plans(plans) {
		doc.Plans[i] = plan.Marked(w.Blame.Causes[i].Node)
	}
	return answer(c, doc, nil)
}

func (s *Server) bounds(c *call) error {
	outlooks := map[int]live.Outlook{}
	for _, o := range c.engine.Standing(c.Context()).Outlooks {
		if c.filter.Selects(o.Series) {
			outlooks[o.Series.ID] = o
		}
	}
	return answerBySeries(c, outlooks, func(o live.Outlook) api.Outlook {
		return api.Outlook{SLA: o.Series.SLA, Group: o.Series.Group(), Limit: o.Limit.Seconds, Running: o.Running, Bounds: convert(o.Watches, c.boundJSON)}
	})
}

func (c *call) boundJSON(w slack.Watch) api.Bound {
	return api.Bound{
		Property: w.Property.Name, Keys: c.viewer.Keys(w), Host: c.viewer.Confide(w.Host, ""), Owner: w.Party.String(), Crossed: w.Crossed(),
		Observed: show.Finite(w.Observed), Baseline: show.Finite(w.Baseline), Low: show.Finite(w.Low), High: show.Finite(w.High),
	}
}
