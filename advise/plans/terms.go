package plans

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
)

// Terms are the SLAs that a query is held to.
type Terms []*compiler.SLA

// termsFor finds the SLAs in force that select a query by its text fields. A name narrows
// them, and overrides the `where` of an SLA that is the only one to have it.
func termsFor(program *compiler.Program, query *collect.Query, name string, now time.Time) (Terms, error) {
	unwanted := func(sla *compiler.SLA) bool {
		return !sla.Effective.Holds(now.UnixMilli()) || name != "" && sla.Name != name
	}
	wanted := slices.DeleteFunc(slices.Clone(program.SLAs), unwanted)
	routed := program.NewRouter().Route(&eval.Env{World: &annotate.Fields{Query: query}})
	switch selected := slices.DeleteFunc(slices.Clone(routed), unwanted); {
	case len(selected) > 0 || len(program.SLAs) == 0 && name == "":
		return selected, nil
	case len(wanted) == 1 && name != "":
		return wanted, nil
	case len(wanted) == 0 && name != "":
		return nil, fmt.Errorf("no sla named %q is in force; the file has %s", name, Terms(program.SLAs))
	case len(wanted) == 0:
		return nil, fmt.Errorf("no sla is in force today; see the dates of %s", Terms(program.SLAs))
	case name != "":
		return nil, fmt.Errorf("sla %s has terms for each tenant, and none covers this query; say whose it is with --as FIELD=VALUE, such as --as user=acme", name)
	}
	return nil, fmt.Errorf("no sla covers this query; say who sends it with --as FIELD=VALUE, such as --as user=acme, or give --sla NAME; the file has %s", Terms(wanted))
}

// Names lists the SLAs, each name once.
func (t Terms) Names() []string {
	names := make([]string, len(t))
	for i, sla := range t {
		names[i] = sla.Name
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (t Terms) String() string {
	if len(t) == 0 {
		return "none"
	}
	return strings.Join(t.Names(), ", ")
}

// Limit is the time above which a query counts against some term, or +Inf.
func (t Terms) Limit() float64 {
	lowest := math.Inf(1)
	for _, sla := range t {
		if sla.Each != nil && sla.Each.Limit != nil {
			lowest = min(lowest, sla.Each.Limit.Seconds)
		}
		for _, r := range sla.Requirements {
			if r.Limit != nil {
				lowest = min(lowest, r.Limit.Seconds)
			}
		}
	}
	return lowest
}

// Owed is what a plan would cost in penalties. An amount that cannot be known is nil.
type Owed struct {
	Query  *big.Rat // under `each query`
	Window *big.Rat // for a window that holds only this query
}

// owed prices the query in an Env.
func (t Terms) owed(query *eval.Env) Owed {
	owed := Owed{new(big.Rat), new(big.Rat)}
	for _, sla := range t {
		if sla.Each != nil && sla.Each.Penalty != nil {
			owed.Query = plus(owed.Query, sla.Each.Penalty, &penalty.Facts{Query: query})
		}
		facts := &penalty.Facts{}
		for _, a := range sla.Aggregates {
			var alone eval.Accumulator
			if value := a.Value(query); !math.IsNaN(value) {
				alone.Add(a, value)
			}
			facts.Aggregates = append(facts.Aggregates, alone.Exact(a, sla.Window))
		}
		// A requirement on counts or failures says nothing of a plan.
		broken := func(r *compiler.Requirement) bool {
			holds := r.Holds.Exact(facts.Leaf)
			return r.Limit != nil && holds.Known() && !holds.True()
		}
		if sla.Penalty != nil && slices.ContainsFunc(sla.Requirements, broken) {
			owed.Window = plus(owed.Window, sla.Penalty, facts)
		}
	}
	return owed
}

func plus(sum *big.Rat, clause *eval.Node, facts *penalty.Facts) *big.Rat {
	charge, err := penalty.NewSchedule(clause).Price(facts)
	if err != nil || sum == nil {
		return nil
	}
	return sum.Add(sum, charge.Amount())
}
