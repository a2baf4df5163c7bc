package annotate

import (
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
)

// Missing says which of the properties read are unknown, and how to supply each.
// If the cost is unknown for want of some of them, it names only those.
func (g *Graph) Missing() (sentences []string) {
	wanted := g.unknown()
	if g.CostUnknown() && len(wanted) > 1 {
		if needed := g.needed(wanted); len(needed) > 0 {
			wanted = needed
		}
	}
	for _, r := range wanted {
		switch p := r.Property; {
		case p.Needs != "":
			sentences = append(sentences, p.Name+" is unknown: it needs "+p.Needs)
		case p.Provenance == compiler.Supplied:
			sentences = append(sentences, r.String()+" is unknown: supply it with --metrics")
		case !p.Stock():
			sentences = append(sentences, p.Name+" is unknown: its expression divides by zero or reads what was not measured")
		}
	}
	return sentences
}

func (g *Graph) unknown() []*Reading {
	return slices.DeleteFunc(slices.Clone(g.Readings()), func(r *Reading) bool { return !math.IsNaN(r.Observed) || r.Property.PlanFact() })
}

// needed gives the readings that leave the cost unknown even if the others have a value.
func (g *Graph) needed(unknown []*Reading) (needed []*Reading) {
	undefined := len(g.Undefined)
	for _, r := range unknown {
		r.Current = 1
	}
	for _, r := range unknown {
		r.Current = r.Observed
		if math.IsNaN(g.Reevaluate()) {
			needed = append(needed, r)
		}
		r.Current = 1
	}
	for _, r := range unknown {
		r.Current = r.Observed
	}
	g.Reevaluate()
	g.Undefined = g.Undefined[:undefined] // a made-up value may have divided by zero
	return needed
}
