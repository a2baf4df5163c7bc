package dashboard

import (
	"strings"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/report"
)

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
