package compiler

import (
	"bytes"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// MayShareQueries is false only if some field tells the queries of two SLAs apart. It does not look at their dates.
func (sla *SLA) MayShareQueries(other *SLA) bool {
	return sla.Selector == nil || other.Selector == nil || mayAllHold(sla.Selector.Node, other.Selector.Node)
}

// CoversShared is true only if the SLA covers every query that two others share. It does not look at their dates.
func (sla *SLA) CoversShared(a, b *SLA) bool {
	shared := append(a.conditions(), b.conditions()...)
	return !slices.ContainsFunc(sla.conditions(), func(condition *eval.Node) bool {
		form := condition.AppendForm(nil)
		repeated := slices.ContainsFunc(shared, func(n *eval.Node) bool { return bytes.Equal(n.AppendForm(nil), form) })
		return !repeated && mayAllHold(append(shared, &eval.Node{Op: eval.Not, Args: []*eval.Node{condition}})...)
	})
}

// conditions gives the parts of the SLA's `where`, which must all hold.
func (sla *SLA) conditions() (all []*eval.Node) {
	if sla.Selector != nil {
		all = sla.Selector.Node.Conjuncts()
	}
	if sla.filter != nil {
		all = append(all, sla.filter.Conjuncts()...)
	}
	return all
}

// mayAllHold is false only if some field has no value that suits every condition.
func mayAllHold(conditions ...*eval.Node) bool {
	var fields []string
	values := []string{"\x00"} // which stands for all that none names
	for _, condition := range conditions {
		condition.Walk(func(n *eval.Node) {
			if n.Op == eval.Const {
				values = append(values, n.Name)
			} else if n.Op == eval.Field && !slices.Contains(fields, n.Name) {
				fields = append(fields, n.Name)
			}
		})
	}
	for _, field := range fields {
		suits := func(value string) bool {
			return !slices.ContainsFunc(conditions, func(n *eval.Node) bool { return !canBe(true, n, collect.Tag{Key: field, Value: value}) })
		}
		if !slices.ContainsFunc(values, suits) {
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
