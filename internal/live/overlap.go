package live

import (
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// mayShareQueries is false only if some field tells the queries of two SLAs apart.
func mayShareQueries(a, b *compiler.SLA) bool {
	if a.Selector == nil || b.Selector == nil {
		return true
	}
	for _, field := range a.Selector.Fields {
		values := []string{"\x00"} // which stands for all that neither names
		for _, sla := range []*compiler.SLA{a, b} {
			sla.Selector.Node.Walk(func(n *eval.Node) {
				if n.Op == eval.Const {
					values = append(values, n.Name)
				}
			})
		}
		shared := slices.ContainsFunc(values, func(value string) bool {
			given := collect.Tag{Key: field.Name, Value: value}
			return canBe(true, a.Selector.Node, given) && canBe(true, b.Selector.Node, given)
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

// An overlapIndex finds the items whose SLAs may share queries with another, without comparing every pair of tenants.
type overlapIndex[Item any] struct {
	sla     func(Item) *compiler.SLA
	byField map[string]map[string][]Item // by a row's first field and its value, both empty for an SLA that is no row
}

func newOverlapIndex[Item any](items []Item, sla func(Item) *compiler.SLA) overlapIndex[Item] {
	index := overlapIndex[Item]{sla, map[string]map[string][]Item{}}
	for _, item := range items {
		var field, value string
		if s := sla(item); len(s.Tenant) > 0 {
			field, value = s.Per[0].Name, s.Tenant[0]
		}
		if index.byField[field] == nil {
			index.byField[field] = map[string][]Item{}
		}
		index.byField[field][value] = append(index.byField[field][value], item)
	}
	return index
}

// sharing gives them in no order.
func (index overlapIndex[Item]) sharing(sla *compiler.SLA) (found []Item) {
	for field, byValue := range index.byField {
		if value, pinned := sla.Pins(field); pinned {
			found = append(found, byValue[value]...)
			continue
		}
		for _, items := range byValue {
			found = append(found, items...)
		}
	}
	return slices.DeleteFunc(found, func(item Item) bool { return !mayShareQueries(sla, index.sla(item)) })
}
