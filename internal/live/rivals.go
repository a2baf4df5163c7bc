package live

import (
	"maps"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
)

// rivalries has the sorted names in each `greatest of` of one contract, by its number.
type rivalries map[int][]string

func rivalriesOf(program *compiler.Program) rivalries {
	numbers, all := map[string]int{}, rivalries{}
	for _, sla := range program.SLAs {
		if sla.Period != nil && sla.Period.Rivals != 0 {
			numbers[sla.Name] = sla.Period.Rivals
		}
	}
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		all[numbers[name]] = append(all[numbers[name]], name)
	}
	return all
}

func (all rivalries) of(sla *compiler.SLA) []string {
	if sla.Period == nil {
		return nil
	}
	return all[sla.Period.Rivals]
}

// renumberRivals numbers each `greatest of` across contracts, as each contract counts its own from 1.
// One goes on from an earlier contract's if they share a name. The terms of earlier contracts come first.
func renumberRivals(billers []*term) {
	type rivalry struct {
		contract string
		number   int
	}
	numbers, taken, byName := map[rivalry]int{}, map[rivalry]bool{}, map[string]int{}
	for _, t := range billers {
		if t.rivals == nil {
			continue
		}
		own := rivalry{t.Contract, t.sla.Period.Rivals}
		if numbers[own] == 0 {
			number := len(numbers) + 1
			if i := slices.IndexFunc(t.rivals, func(name string) bool { return byName[name] != 0 && !taken[rivalry{t.Contract, byName[name]}] }); i >= 0 {
				number = byName[t.rivals[i]]
			}
			numbers[own], taken[rivalry{t.Contract, number}] = number, true
			for _, name := range t.rivals {
				byName[name] = number
			}
		}
		t.billing.Period = new(*t.sla.Period)
		t.billing.Period.Rivals = numbers[own]
	}
}
