package compiler

import (
	"fmt"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// A claim is an SLA whose `where` is only equalities, so that it is plain which others share its queries.
type claim struct {
	*SLA
	values map[string][]string // that each field may have
}

func claimOf(sla *SLA) (cl claim, plain bool) {
	cl = claim{SLA: sla}
	if sla.Selector == nil {
		return cl, sla.Filter == nil
	}
	cl.values = map[string][]string{}
	for _, part := range sla.Selector.Node.Conjuncts() {
		if part.Op != eval.In || part.Args[0].Op != eval.Field {
			return cl, false
		}
		name := part.Args[0].Name
		values := possibleValues(part, name)
		if earlier, twice := cl.values[name]; twice {
			values = slices.DeleteFunc(values, func(v string) bool { return !slices.Contains(earlier, v) })
		}
		if cl.values[name] = values; len(values) == 0 {
			return cl, false
		}
	}
	return cl, sla.Filter == nil
}

func (cl claim) overlaps(other claim) bool {
	return !cl.Effective.Within(other.Effective).Empty() && cl.MayShareQueries(other.SLA)
}

// A claimIndex holds the claims that read the same fields.
type claimIndex struct {
	fields  []*eval.Node
	all     []claim
	byValue map[[2]string][]claim // by field and value
}

// near gives a short list that holds every claim which may overlap another.
func (index *claimIndex) near(cl claim) []claim {
	best := index.all
	for _, f := range index.fields {
		if values, both := cl.values[f.Name]; both {
			var sharing []claim
			for _, value := range values {
				if with := index.byValue[[2]string{f.Name, value}]; sharing == nil {
					sharing = slices.Clip(with)
				} else {
					sharing = append(sharing, with...)
				}
			}
			if len(sharing) < len(best) {
				best = sharing
			}
		}
	}
	return best
}

// conflicts warns of SLAs that cover the same queries and cannot both be meant.
func (c *checker) conflicts(slas []*SLA) {
	const mostCompared = 200 // for each SLA and index, so that the work grows in step with their number
	var indexes []*claimIndex
	for _, sla := range slas {
		cl, plain := claimOf(sla)
		if !plain {
			continue
		}
		var own *claimIndex
		for _, index := range indexes {
			near := index.near(cl)
			for _, other := range near[:min(len(near), mostCompared)] {
				if cl.overlaps(other) && c.conflict(sla, other.SLA) {
					break
				}
			}
			if len(index.fields) == len(cl.values) && !slices.ContainsFunc(index.fields, func(f *eval.Node) bool { return cl.values[f.Name] == nil }) {
				own = index
			}
		}
		if own == nil {
			own = &claimIndex{byValue: map[[2]string][]claim{}}
			if indexes = append(indexes, own); sla.Selector != nil {
				own.fields = sla.Selector.Fields
			}
		}
		own.all = append(own.all, cl)
		for name, values := range cl.values {
			for _, value := range values {
				own.byValue[[2]string{name, value}] = append(own.byValue[[2]string{name, value}], cl)
			}
		}
	}
}

// conflict warns about two SLAs that share queries, if there is cause, and reports whether there was.
func (c *checker) conflict(a, b *SLA) bool {
	if a.Template == nil && b.Template != nil {
		a, b = b, a
	}
	other := func() string { return fmt.Sprintf("`%s` (%s)", b.Name, b.At.Place()) }
	for _, mine := range a.Requirements {
		for _, theirs := range b.Requirements {
			subject, holds, ok := rangeOf(mine.Holds)
			theirSubject, theyHold, theyOK := rangeOf(theirs.Holds)
			if !ok || !theyOK || !sameAggregate(a, a.Aggregates[subject.Slot], b, b.Aggregates[theirSubject.Slot]) {
				continue
			}
			switch {
			case holds.within(theyHold).empty():
				c.warn(a.At, "", "`%s` contradicts `%s` of %s, which covers the same queries", mine.Text, theirs.Text, other())
				return true
			case a.Template != nil && b.Template == nil && mine.IsCeiling == theirs.IsCeiling && theyHold.within(holds) != theyHold:
				c.warn(a.At, "the application can keep its own sla and still break this one",
					"`%s` promises the client more than `%s` of %s, which covers the same queries", mine.Text, theirs.Text, other())
				return true
			}
		}
	}
	if !billsAlike(a, b) {
		return false
	}
	c.warn(a.At, "narrow one with `where`, or for credits write `greatest of "+b.Name+", "+a.Name+"`", "the same query can be billed twice: here and by %s", other())
	return true
}

func sameAggregate(a *SLA, x *eval.Aggregate, b *SLA, y *eval.Aggregate) bool {
	return x.Statistic == y.Statistic && sameTree(x.Of, y.Of) && (x.Quantile == nil || x.Quantile.Cmp(y.Quantile) == 0) &&
		(x.Statistic != eval.Sum || a.Window == b.Window)
}

// sameTree reports whether two expressions are written alike.
func sameTree(a, b *eval.Node) bool {
	sameValue := a.Value == b.Value || a.Value != nil && b.Value != nil && a.Value.Cmp(b.Value) == 0
	return a.Op == b.Op && a.Slot == b.Slot && sameValue && (a.Op == eval.If || a.Name == b.Name) && slices.EqualFunc(a.Args, b.Args, sameTree)
}

// billsAlike reports whether two SLAs owe money in the same way for the same sort of fault: slowness, or anything else.
func billsAlike(a, b *SLA) bool {
	if a.Period != nil && b.Period != nil && a.Period.Rivals != 0 && a.Period.Rivals == b.Period.Rivals {
		return false
	}
	if a.Each != nil && b.Each != nil && a.Each.Penalty != nil && b.Each.Penalty != nil {
		return true
	}
	aboutTime := func(sla *SLA) bool {
		return slices.ContainsFunc(sla.Requirements, func(r *Requirement) bool { return r.Limit != nil })
	}
	credits := func(sla *SLA) bool { return sla.Period != nil && sla.Period.Credit != nil }
	return aboutTime(a) == aboutTime(b) && (a.Penalty != nil && b.Penalty != nil || credits(a) && credits(b))
}
