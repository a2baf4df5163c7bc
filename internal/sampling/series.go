package sampling

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

// A tracker marks with NaN where one source's series have no value, since a sample otherwise stands in for missing ones.
type tracker struct {
	every      time.Duration
	properties []string
	live       map[string]collect.Sample // by seriesOf
}

func seriesOf(s collect.Sample) string { return fmt.Sprintf("%s%q", s.Name, s.Labels) }

// complete stamps an attempt's samples with their time, and adds the marks.
func (t *tracker) complete(samples []collect.Sample, at time.Time, failing bool) (all []collect.Sample) {
	unknown := func(s collect.Sample, at time.Time) {
		s.Time, s.Value = at, math.NaN()
		all = append(all, s)
	}
	missing, given := t.live, map[string]bool{}
	t.live = map[string]collect.Sample{}
	for _, s := range samples {
		id := seriesOf(s)
		if _, seen := missing[id]; !seen {
			unknown(s, at.Add(-t.every)) // a lone sample would hold for all time
		}
		if s.Time = at; math.IsInf(s.Value, 0) {
			s.Value = math.NaN()
		}
		all, t.live[id], given[s.Name] = append(all, s), s, true
		delete(missing, id)
	}
	for _, id := range slices.Sorted(maps.Keys(missing)) {
		s := missing[id]
		unknown(s, at)
		if failing && !given[s.Name] {
			t.live[id] = s
		}
	}
	for _, name := range t.properties {
		keyless := collect.Sample{Name: name}
		if _, marked := missing[seriesOf(keyless)]; failing && !given[name] && !marked {
			unknown(keyless, at)
		}
	}
	return all
}
