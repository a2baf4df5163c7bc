package annotate

import (
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
)

func TestAPlanThatChangedInAMetWindowIsStillNew(t *testing.T) {
	window := func(oldPlan, newPlan int) *Observation {
		survey := NewSurvey(&compiler.Program{}, "", time.Time{}, time.Time{})
		for i := range oldPlan + newPlan {
			survey.Add(&Trace{Fingerprint: 1, Shape: map[bool]uint64{true: 1, false: 2}[i < oldPlan]})
		}
		return &Observation{Survey: survey}
	}
	for name, c := range map[string]struct {
		earlier []*Observation
		changed bool
	}{
		"in the last met window": {[]*Observation{window(40, 0), window(40, 0), window(25, 15)}, true},
		"after the only one":     {[]*Observation{window(40, 0)}, true},
		"both were always used":  {[]*Observation{window(25, 15), window(25, 15)}, false},
	} {
		now := window(0, 40)
		if now.Earlier = c.earlier; now.planChanged(1) != c.changed {
			t.Errorf("%s: changed is not %v", name, c.changed)
		}
	}
}
