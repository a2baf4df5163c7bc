package monitor

import (
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
)

// AddEvaluated is Add for one query whose plan the caller has evaluated, as it may have
// for several monitors. Contracts read the graph's attributes. With no plan the graph is nil.
func (m *Monitor) AddEvaluated(q *collect.Query, g *annotate.Graph) error {
	if m.isLate(q.End.UnixMilli()) {
		return ErrLate
	}
	if g == nil || m.reader == nil {
		m.add(q, nil)
		return nil
	}
	p := &planned{plan: g.Plan, sql: g.Fields.SQL(), row: slices.Clone(g.Row(0))}
	if m.options.Blame {
		g.Trace(&p.trace)
	}
	m.add(q, p)
	return nil
}
