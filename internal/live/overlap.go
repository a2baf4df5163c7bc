package live

import (
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
)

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
	return slices.DeleteFunc(found, func(item Item) bool { return !sla.MayShareQueries(index.sla(item)) })
}
