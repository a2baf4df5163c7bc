// Package policy decides when to move between states, such as a table's layouts.
// Each query costs from 0 to 1 in each state, and each move costs alpha.
package policy

import (
	"cmp"
	"slices"
)

// A Policy begins in state 0. States are small numbers, and one that is removed never returns.
type Policy interface {
	State() int
	Add(state int)
	// Remove may move the policy. Another state must remain.
	Remove(state int)
	// Observe follows each query with what it would have cost in each state, and may move the policy.
	Observe(costs []float64)
}

// savings is what each state would have saved over the current one, since both were known and the sums were cleared.
type savings struct {
	current int
	states  []saving
}

type saving struct {
	state int
	sum   float64
}

func (s *savings) State() int    { return s.current }
func (s *savings) Add(state int) { s.states = append(s.states, saving{state: state}) }

func (s *savings) Remove(state int) {
	s.states = slices.DeleteFunc(s.states, func(other saving) bool { return other.state == state })
	if state == s.current {
		s.move(s.best().state)
	}
}

func (s *savings) add(costs []float64) {
	for i := range s.states {
		s.states[i].sum += costs[s.current] - costs[s.states[i].state]
	}
}

func (s *savings) best() saving {
	return slices.MaxFunc(s.states, func(a, b saving) int { return cmp.Compare(a.sum, b.sum) })
}

func (s *savings) move(state int) {
	s.current = state
	for i := range s.states {
		s.states[i].sum = 0
	}
}

type regret struct {
	savings
	alpha float64
}

// NewRegret moves to a state once what it would have saved since the last move exceeds alpha.
func NewRegret(alpha float64) Policy { return &regret{savings{states: []saving{{}}}, alpha} }

func (r *regret) Observe(costs []float64) {
	r.add(costs)
	if best := r.best(); best.sum > r.alpha {
		r.move(best.state)
	}
}

// Greedy moves whenever it is shown a cheaper state, whatever a move costs.
type Greedy struct{ savings }

// NewGreedy returns one that stays until Consider is called.
func NewGreedy() *Greedy { return &Greedy{savings{states: []saving{{}}}} }

// Observe does nothing: Greedy looks only at what Consider is given.
func (*Greedy) Observe([]float64) {}

// Consider takes the cost of the latest queries in each state.
func (g *Greedy) Consider(costs []float64) {
	g.add(costs)
	if best := g.best(); best.sum > 0 {
		g.current = best.state
	}
	g.move(g.current)
}
