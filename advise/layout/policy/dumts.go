package policy

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Variant is a form of D-UMTS. With the zero value, the expected cost is within
// 2·H(n) of the least possible, plus a constant, where n is the most states at once.
type Variant struct {
	Gamma float64 // a state is drawn in proportion to this power of the share that it skipped in the last phase
	Stay  bool    // a phase starts with no move
}

// Tuned moves less often in practice, and gives up the worst-case bound to do so.
var Tuned = Variant{Gamma: 1, Stay: true}

// dumts solves a uniform metrical task system whose states come and go.
type dumts struct {
	Variant
	alpha   float64
	random  *rand.Rand
	current int
	phase   []counter
	queries int   // in this phase
	waiting []int // for the next one
}

type counter struct {
	state   int
	cost    float64 // in this phase; the state is active while that is under alpha
	skipped float64 // the mean share, in the last
}

// NewDUMTS returns a policy whose draws follow from the seed.
func NewDUMTS(alpha float64, variant Variant, seed uint64) Policy {
	return &dumts{Variant: variant, alpha: alpha, random: rand.New(rand.NewPCG(seed, 0)), phase: []counter{{skipped: 1}}}
}

func (d *dumts) State() int    { return d.current }
func (d *dumts) Add(state int) { d.waiting = append(d.waiting, state) }

func (d *dumts) Remove(state int) {
	d.waiting = slices.DeleteFunc(d.waiting, func(other int) bool { return other == state })
	d.phase = slices.DeleteFunc(d.phase, func(c counter) bool { return c.state == state })
	d.settle()
}

func (d *dumts) Observe(costs []float64) {
	d.queries++
	for i := range d.phase {
		d.phase[i].cost += costs[d.phase[i].state]
	}
	d.settle()
}

func (d *dumts) isActive(c counter) bool { return c.cost < d.alpha }

func (d *dumts) canStay() bool {
	return slices.ContainsFunc(d.phase, func(c counter) bool { return c.state == d.current && d.isActive(c) })
}

func (d *dumts) settle() {
	if d.canStay() {
		return
	}
	if !slices.ContainsFunc(d.phase, d.isActive) {
		if d.startPhase(); d.Stay && d.canStay() {
			return
		}
	}
	d.current = d.draw()
}

// startPhase gives a new state the median score of the old.
func (d *dumts) startPhase() {
	var scores []float64
	for i, c := range d.phase {
		d.phase[i] = counter{state: c.state, skipped: 1 - c.cost/float64(max(1, d.queries))}
		scores = append(scores, d.phase[i].skipped)
	}
	median := 1.0
	if slices.Sort(scores); len(scores) > 0 {
		median = scores[len(scores)/2]
	}
	for _, state := range d.waiting {
		d.phase = append(d.phase, counter{state: state, skipped: median})
	}
	d.queries, d.waiting = 0, nil
}

func (d *dumts) draw() (state int) {
	const least = 1e-9 // so that states that skipped nothing are drawn evenly
	total := 0.0
	for _, c := range d.phase {
		if d.isActive(c) {
			weight := math.Pow(max(c.skipped, least), d.Gamma)
			if total += weight; d.random.Float64()*total < weight {
				state = c.state
			}
		}
	}
	return state
}
