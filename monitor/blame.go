package monitor

import (
	"cmp"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/slack"
)

// explain blames a violated window, or remembers a met one as a baseline.
func (m *Monitor) explain(judged *Window, w *openWindow, c *closing) {
	s := w.series
	if judged.Status == Met && c.whole != nil {
		s.compliant = append(slices.Delete(s.compliant, 0, max(0, len(s.compliant)+1-BaselineWindows)), c.whole)
	}
	if judged.Status != Violated {
		return
	}
	limit := s.lowest
	if judged.Broken {
		limit = judged.Requirement.Limit
	} else if s.sla.Each.Limit != nil {
		limit = s.sla.Each.Limit
	}
	switch {
	case limit == nil:
		judged.Blame = slack.Unexplained("the term that was broken is not a limit on latency or cost, which is all that a model explains")
	case w.suspects == nil:
		judged.Blame = slack.Unexplained("no single query was over the limit")
	default:
		judged.Blame = m.inquire(limit, w, c)
	}
}

func (m *Monitor) inquire(limit *compiler.Limit, w *openWindow, c *closing) *slack.Blame {
	inquiry, s := slack.NewInquiry(limit), w.suspects
	if s.unplanned > 0 {
		inquiry.AddUnexplained(float64(s.unplanned)/1e9, cmp.Or(m.options.WhyNoPlans,
			"slow queries have no plan that can be read; to log plans, load auto_explain with log_min_duration = 0, log_analyze = on and log_buffers = on"))
	}
	if s.queued > 0 {
		inquiry.AddUnexplained(float64(s.queued)/1e9, "queries that the server ran within the limit were made late by waiting in the gateway's queue")
	}
	if s.cutShort > 0 {
		inquiry.AddUnexplained(float64(s.cutShort)/1e9, "queries that were cut short leave no plan to examine")
	}
	compliant := m.baselines(w.series, !m.forked)
	for i := range s.sample {
		suspect := &s.sample[i]
		if m.history.spare == nil {
			m.history.spare = m.reader.graphs[0].Sibling()
		}
		start, _ := c.slice(suspect.query.End.UnixMilli())
		g, o := m.history.spare, m.observation(c, compliant, sliceKey{suspect.query.Host, start})
		g.Build(&suspect.query, suspect.plan)
		if limit.Slot != compiler.LatencySlot {
			// The verdict came from the cost of each query by itself, so that is what must be explained.
			alone := g.Alone(m.options.Metrics)
			alone.Earlier, alone.IsNew = o.Earlier, o.IsNew
			o = alone
		}
		g.Evaluate(o)
		if g.Slots[limit.Slot] > limit.Threshold() && inquiry.Add(g, float64(s.planned)/float64(len(s.sample))) {
			m.history.spare = nil
		}
	}
	blame := inquiry.Conclude()
	for i := range blame.Causes {
		blame.Causes[i].Graph.Forget()
		if !m.options.KeepPlans {
			blame.Causes[i].Graph = nil
		}
	}
	return blame
}
