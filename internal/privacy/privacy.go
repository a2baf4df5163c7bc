// Package privacy keeps from a tenant what its own series could tell of the server, or of other tenants.
// What it is given may be shared, so it changes only copies.
package privacy

import (
	"regexp"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/slack"
)

// A Viewer is whom an answer is for. The zero Viewer is a tenant.
type Viewer struct{ operator bool }

// Of gives the viewer whose token has some scope.
func Of(scope live.Filter) Viewer { return Viewer{scope.All()} }

// Confide gives the operator a detail, and a tenant something in its place.
func (v Viewer) Confide(detail, instead string) string {
	if v.operator || detail == "" {
		return detail
	}
	return instead
}

var quoted = regexp.MustCompile(`"(?:\\.|[^"\\])*"`)

// unquoted blanks the texts in a contract's term, since `user != "acme"` names a tenant.
func unquoted(term string) string {
	if !strings.Contains(term, `"`) {
		return term
	}
	return quoted.ReplaceAllString(term, `"…"`)
}

func requirement(shared *compiler.Requirement) *compiler.Requirement {
	if shared == nil || !strings.Contains(shared.Text, `"`) {
		return shared
	}
	r := *shared
	r.Text, r.MetricText = unquoted(r.Text), unquoted(r.MetricText)
	return &r
}

func bill(shared penalty.Bill) penalty.Bill {
	b := slices.Clone(shared)
	for i := range b {
		b[i].Clause = unquoted(b[i].Clause)
	}
	return b
}

func verdict(w monitor.Window) monitor.Window {
	w.Requirement, w.Bill = requirement(w.Requirement), bill(w.Bill)
	if w.Caveat != "" { // it may name the log
		w.Caveat = "the evidence for it is incomplete"
	}
	if w.Blame != nil {
		w.Blame = new(*w.Blame)
		w.Blame.Causes = slices.Clone(w.Blame.Causes)
		for i := range w.Blame.Causes {
			w.Blame.Causes[i].Place = collect.Place{}
		}
	}
	return w
}

// Window gives a tenant one that names no log file and quotes no text.
func (v Viewer) Window(shared *live.Window) *live.Window {
	if v.operator {
		return shared
	}
	w := *shared
	w.Window = verdict(w.Window)
	if slices.ContainsFunc(w.SLA.Requirements, func(r *compiler.Requirement) bool { return requirement(r) != r }) {
		w.SLA = new(*w.SLA)
		w.SLA.Requirements = slices.Clone(w.SLA.Requirements)
		for i, r := range w.SLA.Requirements {
			w.SLA.Requirements[i] = requirement(r)
		}
	}
	return &w
}

// Line is Window for a line that is not frozen.
func (v Viewer) Line(shared *monitor.Line) *monitor.Line {
	if v.operator {
		return shared
	}
	line := *shared
	line.Bill, line.Worst = bill(line.Bill), verdict(line.Worst)
	if line.Period != nil {
		line.Period = new(*line.Period)
		line.Period.Tier.Clause = unquoted(line.Period.Tier.Clause)
	}
	return &line
}

// Statement gives a tenant one whose steps quote no text.
func (v Viewer) Statement(s api.Statement) api.Statement {
	if v.operator {
		return s
	}
	// Step by step, since a quote in the tenant's own name would upset the pairing in the whole.
	blank := func(clause *string) {
		s.Explanation, *clause = strings.ReplaceAll(s.Explanation, "("+*clause+")", "("+unquoted(*clause)+")"), unquoted(*clause)
	}
	s.Line.Charges = slices.Clone(s.Line.Charges)
	for i := range s.Line.Charges {
		blank(&s.Line.Charges[i].Clause)
	}
	if s.Period != nil {
		s.Period = new(*s.Period)
		blank(&s.Period.Tier)
	}
	return s
}

// Plans gives a tenant ones that name neither their place in the log nor the host that ran them.
// It changes them in place, as each request unpacks its own.
func (v Viewer) Plans(plans []*draw.Diagram) []*draw.Diagram {
	if v.operator {
		return plans
	}
	for _, p := range plans {
		host := p.Nodes[0].Host
		p.Name = ""
		for _, n := range p.Nodes {
			if n.Host == host {
				n.Host = annotate.LocalHost
			}
		}
	}
	return plans
}

// Keys gives a tenant none: those that run the same query are watched through one plan, which may be another's.
func (v Viewer) Keys(w slack.Watch) []string {
	if v.operator {
		return w.Key[:len(w.Property.Keys)]
	}
	return nil
}

// Property names what is watched, with its Keys.
func (v Viewer) Property(w slack.Watch) string {
	if len(v.Keys(w)) == 0 {
		return w.Property.Name
	}
	return w.String()
}

// Event gives a tenant less of a summary, which is stored as it was worded for the operator.
func (v Viewer) Event(e api.Event) api.Event {
	if v.operator {
		return e
	}
	switch before, _, quotes := strings.Cut(e.Summary, `"`); {
	case e.Kind == api.Violation:
		e.Summary = e.SLA + ": a window was violated."
	case e.Kind == api.Warning:
		e.Property, _, _ = strings.Cut(e.Property, "(")
		e.Host = ""
		e.Summary = e.SLA + ": " + e.Property + " is beyond its bound."
	case quotes:
		e.Summary = before + "…"
	}
	return e
}
