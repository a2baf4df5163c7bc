package annotate

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// An Observation gives the properties' values over one Survey. It works each
// out when first asked, so it belongs to one goroutine.
type Observation struct {
	Program *compiler.Program
	Survey  *Survey
	Metrics *Metrics // may be nil
	// Earlier holds the compliant windows that baselines come from.
	Earlier []*Observation
	// IsNew reports whether a fingerprint first ran after those windows. It may be nil.
	IsNew func(fingerprint uint64) bool

	// overhang is added to the Survey's end, which a window leaves out and a query does not.
	overhang time.Duration

	values, baselines map[Instance]float64
	divisions         map[uint64]*division // by fingerprint
}

// Alone observes one query by itself, over the time in which it ran.
func (g *Graph) Alone(metrics *Metrics) *Observation {
	q := g.Fields.Query
	survey := NewSurvey(g.Program, q.Host, q.End.Add(-q.Latency), q.End)
	var trace Trace
	g.Trace(&trace)
	survey.Add(&trace)
	o := &Observation{Program: g.Program, Survey: survey, Metrics: metrics}
	if !q.End.IsZero() {
		o.overhang = time.Nanosecond
	}
	return o
}

func remember(cache *map[Instance]float64, i Instance, compute func() float64) float64 {
	value, ok := (*cache)[i]
	if !ok {
		value = compute()
		if *cache == nil {
			*cache = map[Instance]float64{}
		}
		(*cache)[i] = value
	}
	return value
}

// Value is a property's observed value, or NaN.
func (o *Observation) Value(i Instance) float64 {
	p := i.Property
	if p.Provenance == compiler.Param {
		return p.Normal
	}
	return remember(&o.values, i, func() float64 {
		switch p.Provenance {
		case compiler.FirstSeen:
			return eval.Truth(o.IsNew != nil && o.IsNew(i.Fingerprint))
		case compiler.PlanChanged:
			return eval.Truth(i.PlanChanged)
		}
		supplied := o.Metrics.Value(i, o.Survey.Host, o.Survey.From, o.Survey.To.Add(o.overhang))
		if p.Provenance == compiler.Supplied || !math.IsNaN(supplied) {
			return supplied
		}
		return o.derive(i)
	})
}

// Baseline is a property's promised or normal value, else its median over the Earlier windows, else NaN.
// That of a maximum is the greatest, since most windows miss what is rare.
func (o *Observation) Baseline(i Instance) float64 {
	if !math.IsNaN(i.Property.Normal) {
		return i.Property.Normal
	}
	i.PlanChanged = false
	return remember(&o.baselines, i, func() float64 {
		windows, isMax := o.Earlier, len(i.Property.Aggregates) == 1 && i.Property.Aggregates[0].Statistic == eval.Greatest
		if isMax {
			windows = o.settled()
		}
		var values []float64
		for _, earlier := range windows {
			if v := earlier.Value(i); !math.IsNaN(v) {
				values = append(values, v)
			}
		}
		if len(values) == 0 {
			return eval.Unknown
		}
		if isMax {
			return slices.Max(values)
		}
		slices.Sort(values)
		if i.Property.Type.Kind == eval.Bool {
			return values[(len(values)-1)/2]
		}
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	})
}

// settled is the Earlier windows less the last, if there are others: a change may have come while that was still met.
func (o *Observation) settled() []*Observation {
	if len(o.Earlier) < 2 {
		return o.Earlier
	}
	return o.Earlier[:len(o.Earlier)-1]
}

func (o *Observation) derive(i Instance) float64 {
	p := i.Property
	var t *tally
	if p.PerFingerprint {
		t = o.tallyOf(i.Cohort)
	} else {
		t = o.Survey.total()
	}
	if t == nil {
		return eval.Unknown
	}
	first := 0
	for _, before := range o.Program.Properties[:p.Index] {
		first += len(before.Aggregates)
	}
	slots := make([]float64, len(p.Aggregates))
	for j, a := range p.Aggregates {
		switch acc := &t.accumulators[first+j]; {
		case compiler.OverFingerprints(a):
			slots[j] = o.overFingerprints(a, i)
		case acc.Count < t.queries:
			slots[j] = eval.Unknown
		default:
			slots[j] = acc.Float(a, o.Survey.To.Sub(o.Survey.From))
		}
	}
	value := p.Value(&eval.Env{Slots: slots, World: viewpoint{o, i.Cohort}})
	if math.IsInf(value, 0) {
		return eval.Unknown
	}
	return value
}

// overFingerprints computes an aggregate of properties, weighing each cohort by its queries.
func (o *Observation) overFingerprints(a *eval.Aggregate, of Instance) float64 {
	fingerprints := maps.Keys(o.Survey.byFingerprint)
	if of.Property.PerFingerprint {
		fingerprints = slices.Values([]uint64{of.Fingerprint})
	}
	var sum eval.Accumulator
	queries := 0
	for fingerprint := range fingerprints {
		for _, cohort := range [...]Cohort{{fingerprint, false}, {fingerprint, true}} {
			t := o.tallyOf(cohort)
			if t == nil {
				continue
			}
			value := a.Value(&eval.Env{World: viewpoint{o, cohort}})
			if math.IsNaN(value) {
				return value
			}
			sum.Add(a, value*float64(t.queries))
			queries += t.queries
		}
	}
	sum.Count = queries
	return sum.Float(a, o.Survey.To.Sub(o.Survey.From))
}

// Owners gives each party's share of a property, as it bears on one cohort.
func (o *Observation) Owners(p *compiler.Property, cohort Cohort) (shares [compiler.PartyCount]float64) {
	if p.Owner == nil {
		shares[p.Party] = 1
		return shares
	}
	total := 0.0
	for party := range shares {
		var asked [compiler.PartyCount]float64
		asked[party] = 1
		shares[party] = max(0, p.Owner(&eval.Env{Slots: asked[:], World: viewpoint{o, cohort}}))
		total += shares[party]
	}
	if total <= 0 || math.IsNaN(total) || math.IsInf(total, 0) {
		shares, total = [compiler.PartyCount]float64{compiler.Nobody: 1}, 1
	}
	if p.Promised { // a broken promise that no other party explains is its maker's
		shares[p.Party], shares[compiler.Nobody] = shares[p.Party]+shares[compiler.Nobody], 0
	}
	for party := range shares {
		shares[party] /= total
	}
	return shares
}

// Reason says why a party answers for a property whose owner depends on its cause, or is empty.
func (o *Observation) Reason(p *compiler.Property, party compiler.Party, cohort Cohort) string {
	for _, r := range o.Program.Reasons {
		if p.Owner != nil && r.Party == party && r.Holds(&eval.Env{World: viewpoint{o, cohort}}) == 1 {
			return r.Text
		}
	}
	return ""
}

// A viewpoint is the eval.World of a property's expression, for one cohort.
type viewpoint struct {
	*Observation
	cohort Cohort
}

func (viewpoint) Text(int, string) string { return "" }

func (v viewpoint) Property(index int, view eval.View, key *eval.Key) float64 {
	i := instance(v.Program.Properties[index], key, v.cohort)
	switch view {
	case eval.Baseline:
		return v.Baseline(i)
	case eval.Relative:
		return 1
	}
	return v.Value(i)
}
