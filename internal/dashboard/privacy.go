package dashboard

import (
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/slack"
)

// This file keeps from a tenant what its own series could tell of the server, or of other tenants.

// confide gives the operator a detail, and a tenant something in its place.
func (v *visit) confide(detail, instead string) string {
	if v.scope.All() || detail == "" {
		return detail
	}
	return instead
}

// discreet gives a window that names no log file. The standing's own is shared, and stays as it is.
func (v *visit) discreet(shared *live.Window) *live.Window {
	if v.scope.All() {
		return shared
	}
	w := *shared
	w.Caveat = v.confide(w.Caveat, "the evidence for it is incomplete")
	if w.Blame != nil {
		w.Blame = new(*w.Blame)
		w.Blame.Causes = slices.Clone(w.Blame.Causes)
		for i := range w.Blame.Causes {
			w.Blame.Causes[i].Place = collect.Place{}
		}
	}
	return &w
}

// propertyName gives a tenant no keys: those that run the same query are watched through one plan, which may be another's.
func (v *visit) propertyName(w slack.Watch) string {
	return v.confide(draw.Plain(w.String(), 100), w.Property.Name)
}

// terms gives a tenant none that quotes text, as `where user != "acme"` does.
func (v *visit) terms(sla *compiler.SLA) []string {
	terms := report.Terms(v.Program, sla)
	if v.scope.All() {
		return terms
	}
	terms[0] = "Is judged in " + report.WindowsText(sla) + "."
	for i, term := range terms {
		if strings.ContainsAny(term, `"'`) {
			terms[i] = "Has a term that is not shown, since it may name other tenants."
		}
	}
	return terms
}
