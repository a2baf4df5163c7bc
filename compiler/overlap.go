package compiler

import (
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// MayShareQueries is false only if some field tells the queries of two SLAs apart. It does not look at their dates.
func (sla *SLA) MayShareQueries(other *SLA) bool {
	if sla.Selector == nil || other.Selector == nil {
		return true
	}
	for _, field := range sla.Selector.Fields {
		values := []string{"\x00"} // which stands for all that neither names
		for _, each := range []*SLA{sla, other} {
			each.Selector.Node.Walk(func(n *eval.Node) {
				if n.Op == eval.Const {
					values = append(values, n.Name)
				}
			})
		}
		shared := slices.ContainsFunc(values, func(value string) bool {
			given := collect.Tag{Key: field.Name, Value: value}
			return canBe(true, sla.Selector.Node, given) && canBe(true, other.Selector.Node, given)
		})
		if !shared {
			return false
		}
	}
	return true
}

// canBe reports whether a condition can come out some way, when only one field is known.
func canBe(want bool, n *eval.Node, given collect.Tag) bool {
	switch n.Op {
	case eval.Not:
		return canBe(!want, n.Args[0], given)
	case eval.And, eval.Or:
		left, right := canBe(want, n.Args[0], given), canBe(want, n.Args[1], given)
		if want == (n.Op == eval.And) {
			return left && right
		}
		return left || right
	case eval.In:
		subject, values := n.Args[0], n.Args[1:]
		varies := slices.ContainsFunc(values, func(v *eval.Node) bool { return v.Op != eval.Const })
		if subject.Op == eval.Field && subject.Name == given.Key && !varies {
			return want == slices.ContainsFunc(values, func(v *eval.Node) bool { return v.Name == given.Value })
		}
	}
	return true
}
