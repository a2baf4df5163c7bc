package postgres

import (
	"errors"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/plan"
)

// No log holds a zero byte, so these cannot start a logged plan. The digit is the format's version.
const (
	scrubbedPlan  = "\x00plan1"
	scrubbedError = "\x00error1"
)

// Scrub turns a logged plan into a compact form with no literals, which
// ParseLogged reads to the same result. Of the SQL's tags it keeps those named.
func Scrub(logged string, tags []string) string {
	p, err := ParseLogged(logged)
	if err != nil {
		return scrubbedError + err.Error()
	}
	w := append(make(pack.Writer, 0, 256+len(p.SQL)+96*len(p.Nodes)), scrubbedPlan...)
	w.Text(sqltext.Scrub(p.SQL, tags))
	w.Float(p.ExecutionTime)
	w.Float(p.PlanningTime)
	w.Count(len(p.Settings))
	for _, s := range p.Settings {
		w.Text(s.Name)
		w.Text(s.Value)
	}
	place := make(map[*plan.Node]int, len(p.Nodes))
	for i, n := range p.Nodes {
		place[n] = i
	}
	w.Count(len(p.Nodes))
	for _, n := range p.Nodes {
		for _, text := range [...]string{string(n.Operator), n.Name, n.Relation, n.Index, n.Host} {
			w.Text(text)
		}
		w.Count(int(n.Role))
		for _, figure := range n.Figures {
			w.Float(figure)
		}
		w.Count(place[n.Reads]) // the root is no CTE, so 0 is none
		w.Count(len(n.Children))
		for _, child := range n.Children {
			w.Count(place[child])
		}
	}
	return string(w)
}

// ScrubbedSQL gives the statement in a result of Scrub, or nothing.
func ScrubbedSQL(scrubbed string) string {
	if body, ok := strings.CutPrefix(scrubbed, scrubbedPlan); ok {
		return pack.NewReader(body).Text()
	}
	return ""
}

func parseScrubbed(text string) (*plan.Plan, error) {
	body, ok := strings.CutPrefix(strings.Clone(text), scrubbedPlan)
	if message, failed := strings.CutPrefix(body, scrubbedError); !ok && failed {
		return nil, errors.New(message)
	} else if !ok {
		return nil, errNoPlan
	}
	r := pack.NewReader(body)
	p := &plan.Plan{SQL: r.Text(), ExecutionTime: r.Float(), PlanningTime: r.Float()}
	for range r.Len() {
		p.Settings = append(p.Settings, plan.Setting{Name: r.Text(), Value: r.Text()})
	}
	nodes := make([]plan.Node, r.Below(min(maxNodes+1, len(body)/int(plan.FigureCount))))
	depths := make([]int, len(nodes))
	for i := range nodes {
		n := &nodes[i]
		*n = plan.Node{Operator: plan.Operator(r.Text()), Name: r.Text(), Relation: r.Text(), Index: r.Text(), Host: r.Text(), Role: plan.Role(r.Below(int(plan.CTE) + 1))}
		for f := range n.Figures {
			n.Figures[f] = r.Float()
		}
		if cte := r.Below(len(nodes)); cte > 0 {
			n.Reads = &nodes[cte]
		}
		for range r.Len() {
			child := r.Below(len(nodes))
			if child <= i || depths[child] > 0 || depths[i] >= maxDepth { // it must be a tree
				return nil, pack.ErrDamaged
			}
			n.Children, depths[child] = append(n.Children, &nodes[child]), depths[i]+1
		}
		p.Nodes = append(p.Nodes, n)
	}
	readsInput := func(n *plan.Node) bool { return n.Reads != nil && n.Reads.Role == plan.Input }
	if r.Err != nil || len(nodes) == 0 || slices.ContainsFunc(p.Nodes, readsInput) || slices.Contains(depths[1:], 0) {
		return nil, pack.ErrDamaged
	}
	return p, nil
}
