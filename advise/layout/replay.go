package layout

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/xcloud-sla/xcloud/advise/layout/policy"
)

const (
	window        = 200  // the latest queries, from which a candidate is built
	windowColumns = 3    // that it may use
	maxRounds     = 500  // of building candidates; a long log has them further apart
	maxLive       = 24   // layouts that the policies choose among at once
	novelty       = 0.08 // the mean difference in cost from each of those that a candidate needs
	seeds         = 9    // runs of D-UMTS
)

// A run is one policy's way through the workload.
type run struct {
	policy.Policy
	stays []stay
}

// A stay is a stretch of queries served in one layout.
type stay struct {
	state, first, queries int
	cost                  float64
}

func (r *run) serve(query int, costs []float64) {
	if r.State() != r.stays[len(r.stays)-1].state {
		r.stays = append(r.stays, stay{state: r.State(), first: query})
	}
	current := &r.stays[len(r.stays)-1]
	current.queries++
	current.cost += costs[current.state]
	r.Observe(costs)
}

// A replay takes the policies through the workload together. None sees a query before it has served it.
type replay struct {
	*builder
	states []*layout // by number; 0 is the present order
	live   []int
	greedy *policy.Greedy
	runs   []*run // Greedy, Regret, and D-UMTS with each seed
}

func newReplay(b *builder, terms Terms) *replay {
	r := &replay{builder: b, states: []*layout{b.build(order{kind: Present})}, live: []int{0}, greedy: policy.NewGreedy()}
	policies := []policy.Policy{r.greedy, policy.NewRegret(terms.Alpha)}
	for i := range uint64(seeds) {
		policies = append(policies, policy.NewDUMTS(terms.Alpha, policy.Tuned, terms.Seed+i))
	}
	r.runs = mapped(policies, func(p policy.Policy) *run { return &run{p, []stay{{}}} })

	costs := make([]float64, maxRounds+1)
	interval := max(window, len(b.queries)/maxRounds+1)
	for i, q := range b.queries {
		if i >= window && (i-window)%interval == 0 {
			r.review(b.queries[i-window : i])
		}
		for _, state := range r.live {
			costs[state] = r.states[state].cost(q.filter)
		}
		for _, one := range r.runs {
			one.serve(i, costs)
		}
	}
	return r
}

// review offers the policies a layout for the latest queries, unless they have one much like it.
func (r *replay) review(latest []query) {
	candidate := simplest(r.candidates(latest, windowColumns), latest)
	costs, isNew := candidate.costs(latest), true
	totals := make([]float64, len(r.states))
	for _, state := range r.live {
		known := r.states[state].costs(latest)
		totals[state] = floats.Sum(known)
		isNew = isNew && floats.Distance(costs, known, 1) > novelty*window
	}
	if isNew {
		if len(r.live) == maxLive {
			r.evict(totals)
		}
		for _, one := range r.runs {
			one.Add(len(r.states))
		}
		r.live, r.states, totals = append(r.live, len(r.states)), append(r.states, candidate), append(totals, floats.Sum(costs))
	}
	r.greedy.Consider(totals)
}

// latest is the queries since the workload last changed, which Greedy is the quickest to notice.
func (r *replay) latest() []query {
	stays := r.runs[0].stays
	count := min(max(window, stays[len(stays)-1].queries), jury, len(r.queries))
	return r.queries[len(r.queries)-count:]
}

// evict drops the dearest layout that no policy is in. There are more layouts than policies.
func (r *replay) evict(totals []float64) {
	idle := slices.DeleteFunc(slices.Clone(r.live), func(state int) bool {
		return slices.ContainsFunc(r.runs, func(one *run) bool { return one.State() == state })
	})
	dearest := slices.MaxFunc(idle, func(a, b int) int { return cmp.Compare(totals[a], totals[b]) })
	r.live = slices.DeleteFunc(r.live, func(state int) bool { return state == dearest })
	for _, one := range r.runs {
		one.Remove(dearest)
	}
}
