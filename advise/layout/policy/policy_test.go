package policy_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/advise/layout/policy"
)

// TestMain makes property tests repeatable. Pass -rapid.seed=0 to explore.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// A task is one query's cost in each state that exists by then. A removed state costs infinity.
type task []float64

func (t task) has(state int) bool { return state < len(t) && !math.IsInf(t[state], 1) }

func cost(p policy.Policy, alpha float64, tasks []task) (total float64) {
	previous, state := task{0}, 0
	for _, costs := range tasks {
		for added := len(previous); added < len(costs); added++ {
			p.Add(added)
		}
		for known := range previous {
			if previous.has(known) && !costs.has(known) {
				p.Remove(known)
			}
		}
		if p.State() != state {
			total, state = total+alpha, p.State()
		}
		total, previous = total+costs[state], costs
		p.Observe(costs)
	}
	return total
}

func meanCost(variant policy.Variant, alpha float64, tasks []task) (mean float64) {
	const seeds = 10
	for seed := range uint64(seeds) {
		mean += cost(policy.NewDUMTS(alpha, variant, seed), alpha, tasks) / seeds
	}
	return mean
}

// optimum is exact, by dynamic programming. It sees each task before it chooses.
func optimum(alpha float64, tasks []task) float64 {
	least := []float64{0}
	for _, costs := range tasks {
		moved := slices.Min(least) + alpha
		least = append(least, slices.Repeat([]float64{moved}, len(costs)-len(least))...)
		for state, c := range costs {
			least[state] = min(least[state], moved) + c
		}
	}
	return slices.Min(least)
}

func twiceHarmonic(n int) (sum float64) {
	for i := 1; i <= n; i++ {
		sum += 2 / float64(i)
	}
	return sum
}

// The constant is the cost of one unfinished phase, 2·H(n)·alpha.
func TestMeanCostIsWithinTwiceHarmonicOfTheOptimum(t *testing.T) {
	var worst [2]float64
	rapid.Check(t, func(t *rapid.T) {
		alpha := rapid.IntRange(2, 10).Draw(t, "alpha")
		tasks, most := drawTasks(t, alpha)
		bound := twiceHarmonic(most) * (optimum(float64(alpha), tasks) + float64(alpha))
		for i, variant := range []policy.Variant{{}, policy.Tuned} {
			mean := meanCost(variant, float64(alpha), tasks)
			if worst[i] = max(worst[i], mean/bound); mean > bound {
				t.Fatalf("%+v costs %g, over the bound of %g", variant, mean, bound)
			}
		}
	})
	t.Logf("the greatest share of the bound that was used: plain %.2f, tuned %.2f", worst[0], worst[1])
}

// drawTasks makes stretches of like tasks, between which states come and go.
func drawTasks(t *rapid.T, alpha int) (tasks []task, mostStates int) {
	live := make([]int, rapid.IntRange(2, 6).Draw(t, "states"))
	for i := range live {
		live[i] = i
	}
	known := len(live)
	for stretch := range rapid.IntRange(30, 100).Draw(t, "stretches") {
		switch change := rapid.IntRange(0, 9).Draw(t, "change"); {
		case change == 4 && len(live) < 8:
			live, known = append(live, known), known+1
		case change == 5 && len(live) > 1 && stretch > 0:
			gone := rapid.IntRange(0, len(live)-1).Draw(t, "gone")
			live = slices.Delete(live, gone, gone+1)
		}
		costs := slices.Repeat(task{math.Inf(1)}, known)
		for _, state := range live {
			costs[state] = rapid.SampledFrom([]float64{0, 1, 0.05, 0.5, 0.9}).Draw(t, "cost")
		}
		tasks = append(tasks, slices.Repeat([]task{costs}, rapid.IntRange(1, 5*alpha).Draw(t, "length"))...)
		mostStates = max(mostStates, len(live))
	}
	return tasks, mostStates
}

// This workload fills the counters one at a time, starting each phase with the state that ended the last.
func TestStayingAtAPhaseStartLosesTheBoundInTheWorstCase(t *testing.T) {
	const alpha, states = 10, 3
	var tasks []task
	for phase := range 200 {
		for i := range states {
			costs := make(task, states)
			costs[(phase*(states-1)+i)%states] = 1
			tasks = append(tasks, slices.Repeat([]task{costs}, alpha)...)
		}
	}
	least, bound := optimum(alpha, tasks), twiceHarmonic(states)
	plain, tuned := meanCost(policy.Variant{}, alpha, tasks)/least, meanCost(policy.Tuned, alpha, tasks)/least
	t.Logf("times the optimum: plain %.2f, tuned %.2f, bound %.2f", plain, tuned, bound)
	if plain > bound || tuned <= bound || tuned > twiceHarmonic(states-1)+1.1 {
		t.Error("want the plain form within the bound, and the tuned one at about 2·H(n-1) + 1")
	}
}

func TestWhenEachPolicyMoves(t *testing.T) {
	costs := []float64{0.5, 0.25}
	greedy := policy.NewGreedy()
	for _, c := range []struct {
		policy.Policy
		queries int
	}{
		{policy.NewRegret(10), 41},                     // the saving exceeds alpha
		{policy.NewDUMTS(10, policy.Tuned, 1), 2 * 20}, // the new state waits out one phase, and the old fills in the next
	} {
		c.Add(1)
		queries := 0
		for ; c.State() == 0 && queries < 100; queries++ {
			c.Observe(costs)
		}
		if queries != c.queries {
			t.Errorf("%T moved after %d queries, want %d", c.Policy, queries, c.queries)
		}
	}
	greedy.Add(1)
	if greedy.Consider(costs); greedy.State() != 1 {
		t.Error("Greedy did not move to a cheaper state")
	}
	if greedy.Remove(1); greedy.State() != 0 {
		t.Error("Greedy stayed in a removed state")
	}
}
