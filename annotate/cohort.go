package annotate

import "slices"

// A Cohort is the queries of a fingerprint that took its usual plans, or those that did not.
// They are observed apart, since a few with a bad plan would pass for a change in all the rest.
type Cohort struct {
	Fingerprint uint64
	PlanChanged bool
}

// A division is a fingerprint's two cohorts. Either may be nil.
type division struct {
	usual, changed *tally
	newShapes      []uint64
}

func (o *Observation) cohortOf(g *Graph) Cohort {
	if o == nil || len(o.Earlier) == 0 {
		return Cohort{Fingerprint: g.Fingerprint}
	}
	d := o.divide(g.Fingerprint)
	return Cohort{g.Fingerprint, d.changed != nil && (d.usual == nil || slices.Contains(d.newShapes, g.Shape()))}
}

// tallyOf is nil if the cohort has no queries.
func (o *Observation) tallyOf(c Cohort) *tally {
	switch {
	case c.PlanChanged && len(o.Earlier) == 0:
		return nil
	case c.PlanChanged:
		return o.divide(c.Fingerprint).changed
	case len(o.Earlier) == 0:
		return o.Survey.sum(o.Survey.byFingerprint[c.Fingerprint])
	}
	return o.divide(c.Fingerprint).usual
}

// divide sets apart the plans that a fingerprint hardly used before, and now uses much more.
func (o *Observation) divide(fingerprint uint64) *division {
	const rare, rise, few = 0.05, 5, 3
	if d := o.divisions[fingerprint]; d != nil {
		return d
	}
	var before, usual, changed []tally
	for _, earlier := range o.settled() {
		before = append(before, earlier.Survey.byFingerprint[fingerprint]...)
	}
	if len(before) == 0 {
		before = o.Earlier[len(o.Earlier)-1].Survey.byFingerprint[fingerprint]
	}
	now, d := o.Survey.byFingerprint[fingerprint], new(division)
	for _, t := range now {
		// A few runs of a plan that was always rare are chance, however large their share of a quiet slice.
		if was := shareOf(t.shape, before); was == 0 || was < rare && t.queries > few && shareOf(t.shape, now) >= rise*was {
			changed, d.newShapes = append(changed, t), append(d.newShapes, t.shape)
		} else {
			usual = append(usual, t)
		}
	}
	if d.usual, d.changed = o.Survey.sum(usual), o.Survey.sum(changed); o.divisions == nil {
		o.divisions = map[uint64]*division{}
	}
	o.divisions[fingerprint] = d
	return d
}

// shareOf is that of the queries that took one shape of plan, or NaN if there are none.
func shareOf(shape uint64, tallies []tally) float64 {
	part, all := 0, 0
	for _, t := range tallies {
		if all += t.queries; t.shape == shape {
			part += t.queries
		}
	}
	return float64(part) / float64(all)
}
