package monitor

import (
	"errors"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/plan"
)

// offer counts the query in hand under a contract that selects it by its text,
// unless the contract's other conditions leave it out.
func (m *Monitor) offer(c *contract, p *planned, at int64) (covered bool) {
	selected := 1.0
	if !c.plain {
		selected = m.selected(c.sla, p, at)
		if selected == 0 || selected != 1 && !m.lacksEvidence() {
			return false
		}
	}
	c.matched++
	s := m.seriesFor(c, &m.env, at)
	if m.shape != nil && c.lowest != nil {
		m.noticeIn(s, m.shape, m.fields.Query.Latency, at)
	}
	for _, g := range c.grids {
		if m.hasClosed(g, at) {
			continue
		}
		switch w := s.windowIn(g.spanAt(at)); {
		case c.excludes(at):
			w.excluded++
		case selected != 1:
			w.Queries++
			w.unmeasured++
		default:
			m.count(w, p)
		}
	}
	return true
}

// selected is whether the query in hand meets an SLA's conditions beyond those on text. It may be unknown.
func (m *Monitor) selected(sla *compiler.SLA, p *planned, at int64) float64 {
	selected := eval.Truth(sla.Effective.Holds(at))
	if sla.Filter != nil {
		selected = eval.And.Apply(selected, sla.Filter(&m.env))
	}
	if sla.Allowed == nil {
		return selected
	}
	allowed, model := eval.Unknown, m.program.Model
	if m.fields.Query.Outcome == collect.CutShort {
		allowed = 1 // it leaves no plan, and cancelling must not improve a verdict
	} else if p != nil {
		allowed = eval.Truth(!slices.ContainsFunc(p.plan.Nodes, func(n *plan.Node) bool { return !sla.Allows(model, model.Classify(n)) }))
	}
	return eval.And.Apply(selected, allowed)
}

// lacksEvidence tells what an unknown value means for the query in hand. A failed
// query has no latency and BEGIN has no plan, so they stay out of what reads
// those. For any other query the value exists, and the evidence does not show it.
func (m *Monitor) lacksEvidence() bool {
	if m.fields.Query.Outcome == collect.Failed {
		return false
	}
	hasPlan := []string{"", "SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "VALUES", "TABLE", "EXECUTE"}
	return m.fields.Query.Plan.Raw != "" || m.fields.SQL() != ";" && slices.Contains(hasPlan, m.fields.Text(0, "command"))
}

// count adds the query in hand to a window.
func (m *Monitor) count(w *openWindow, p *planned) {
	q := m.fields.Query
	w.Queries++
	if q.Outcome != collect.Completed {
		w.Failed++
	}
	if q.Outcome == collect.CutShort {
		w.CutShort++
	}
	if q.QueueWait > 0 {
		w.Queued, w.Waited = w.Queued+1, w.Waited+q.QueueWait
	}
	for i, a := range w.series.aggregates {
		if value := a.Value(&m.env); !math.IsNaN(value) {
			w.accumulators[i].Add(a, value)
		} else if m.lacksEvidence() {
			w.unmeasured++
		}
	}
	if w.series.hasEach {
		m.charge(w)
	}
	if m.options.Blame && w.series.lowest != nil && m.env.Slots[w.series.lowest.Slot] > w.series.lowest.Threshold() {
		w.suspect(q, p, m.env.Slots)
	}
}

// charge applies the terms for each query.
func (m *Monitor) charge(w *openWindow) {
	q, terms := m.fields.Query, w.series.sla.Each
	if terms.Deadline > 0 && (q.Outcome == collect.CutShort || q.Latency > terms.Deadline) {
		w.Late++
	}
	if w.series.perQuery == nil {
		return
	}
	switch charge, err := w.series.perQuery.Price(&m.facts); {
	case err == nil && w.bill.Add(charge):
		w.Charged++
	case errors.Is(err, penalty.ErrNoAmount):
		w.unpriced++
		if q.Outcome == collect.CutShort {
			w.Charged++
		}
	case err != nil && m.lacksEvidence():
		w.unmeasured++
	}
}
