package annotate

import (
	"math"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// Suppose evaluates the graph again with some properties at other values, and the rest as
// observed, and returns the query's cost. With nil values all are as observed.
func (g *Graph) Suppose(values *Metrics) float64 {
	world := supposition{g.Observation(), values, g.Cohort()}
	// Moving a property may take a branch that reads another, so the list can grow.
	for seen := 0; ; {
		for ; seen < len(g.Readings()); seen++ {
			r := g.Readings()[seen]
			r.Current, _ = world.value(r.Instance)
			if rtt, value := world.roundTripIn(r.Property); !math.IsNaN(value) {
				g.Reading(rtt.Property.Index, nil) // the cost now rests on it too
			}
		}
		if cost := g.Reevaluate(); len(g.Readings()) == seen {
			return cost
		}
	}
}

// Supposed reports whether Suppose would take a reading from some values.
func (g *Graph) Supposed(r *Reading, values *Metrics) bool {
	_, supposed := supposition{g.Observation(), values, g.Cohort()}.value(r.Instance)
	return supposed
}

type supposition struct {
	observation *Observation
	values      *Metrics
	cohort      Cohort
}

// value follows a file's own formulas over other properties. The stock ones are
// left alone: they recover a measurement from what was seen, which stays as it was.
func (s supposition) value(i Instance) (value float64, supposed bool) {
	value = s.values.Value(i, "", time.Time{}, time.Time{})
	if !math.IsNaN(value) {
		return value, true
	}
	if p := i.Property; p.OwnFormula && len(p.Aggregates) == 0 {
		f := &formula{supposition: s}
		value = p.Value(&eval.Env{World: f})
		if f.supposed {
			return value, true
		}
	}
	value = s.fetchTime(i)
	if !math.IsNaN(value) {
		return value, true
	}
	return s.observation.Value(i), false
}

// roundTripIn gives the round trip that is part of a property, and its supposed value or NaN. The stock model
// cannot say this itself: blame would then move both back to their baselines, and count one delay twice.
func (s supposition) roundTripIn(p *compiler.Property) (rtt Instance, value float64) {
	if p.Name != "cloud.fetch_time" {
		return rtt, eval.Unknown
	}
	rtt.Property = s.observation.Program.Property("cloud.rtt")
	return rtt, s.values.Value(rtt, "", time.Time{}, time.Time{})
}

// fetchTime is the time for a fetch under a supposed round trip, or NaN. A fetch makes one
// round trip. Fetches are only estimated, so one that took less made that share of a trip.
func (s supposition) fetchTime(i Instance) float64 {
	rtt, supposed := s.roundTripIn(i.Property)
	if math.IsNaN(supposed) {
		return eval.Unknown
	}
	fetch, recorded, running := s.observation.Value(i), s.observation.Value(rtt), 1.0
	// The time for a fetch is net of the wait for a CPU, so its change must be too.
	if wait := s.observation.Value(Instance{Property: s.observation.Program.Property("cloud.cpu_wait")}); !math.IsNaN(wait) {
		running -= wait
	}
	return max(0, fetch+min(running, fetch/recorded)*(supposed-recorded))
}

// A formula is the eval.World of one property under a supposition.
type formula struct {
	supposition
	supposed bool // something that it read was
}

func (*formula) Text(int, string) string { return "" }

func (f *formula) Property(index int, view eval.View, key *eval.Key) float64 {
	if view == eval.Observed || view == eval.Baseline {
		return viewpoint{f.observation, f.cohort}.Property(index, view, key)
	}
	r := Reading{Instance: instance(f.observation.Program.Properties[index], key, f.cohort)}
	value, supposed := f.value(r.Instance)
	f.supposed = f.supposed || supposed
	if view == eval.Relative {
		r.Observed, r.Current = f.observation.Value(r.Instance), value
		return r.Relative()
	}
	return value
}
