package slack

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A player is a property that was observed away from its baseline.
type player struct {
	*annotate.Reading
	baseline float64
	effect   float64 // its Shapley value: the seconds of cost that it added
}

func (p *player) set(observed bool) {
	if observed {
		p.Current = p.Observed
	} else {
		p.Current = p.baseline
	}
}

// A game moves a graph's properties between their baselines and what was observed.
type game struct {
	graph   *annotate.Graph
	players []*player
	// compared says that some property had a baseline, whether or not it differed.
	compared bool
}

// newGame leaves every player at its baseline, and returns the cost there.
func newGame(g *annotate.Graph) (*game, float64) {
	game := &game{graph: g}
	// Moving a property may take a branch that reads another, so the list can grow.
	for seen := 0; ; {
		for _, r := range g.Readings()[seen:] {
			baseline := g.Observation().Baseline(r.Instance)
			if r.Property.Provenance >= compiler.Param || math.IsNaN(baseline) || math.IsNaN(r.Observed) {
				continue
			}
			game.compared = game.compared || len(g.Observation().Earlier) > 0 || r.Property.Promised || !r.Property.Stock()
			if baseline != r.Observed {
				game.players = append(game.players, &player{Reading: r, baseline: baseline})
				r.Current = baseline
			}
		}
		seen = len(g.Readings())
		if cost := g.Reevaluate(); len(g.Readings()) == seen {
			return game, cost
		}
	}
}

func (g *game) setAll(observed bool) {
	for _, p := range g.players {
		p.set(observed)
	}
}

// Up to alwaysExact players, every coalition is tried. Beyond that, those that
// hardly matter are settled first; if more than mostExact remain, orders are sampled.
const (
	alwaysExact = 4
	mostExact   = 10
	negligible  = 0.02
	mostOrders  = 32
	mostSteps   = 2048 // over all the orders
)

// play sets each player's effect. The effects add up to the observed cost less the baseline cost.
func (g *game) play(baselineCost, observedCost float64) {
	players := g.players
	if len(players) > alwaysExact {
		players = g.settleMinor(baselineCost, observedCost)
	}
	if len(players) <= mostExact {
		g.exact(players)
	} else {
		g.sampled(players)
	}
}

// settleMinor moves to their observed values the players that matter little
// both alone and last, and returns the others.
func (g *game) settleMinor(baselineCost, observedCost float64) (major []*player) {
	sway := make([]float64, len(g.players))
	moveEach := func(observed bool, from float64) {
		g.setAll(observed)
		for i, p := range g.players {
			p.set(!observed)
			sway[i] = max(sway[i], math.Abs(g.graph.Reevaluate()-from))
			p.set(observed)
		}
	}
	moveEach(true, observedCost)
	moveEach(false, baselineCost)
	least, cost := negligible*slices.Max(sway), baselineCost
	for i, p := range g.players {
		if sway[i] < least {
			p.set(true)
			if sway[i] > 0 {
				next := g.graph.Reevaluate()
				p.effect, cost = next-cost, next
			}
		} else {
			major = append(major, p)
		}
	}
	return major
}

func (g *game) exact(players []*player) {
	n := len(players)
	costs := make([]float64, 1<<n)
	for coalition := range costs {
		for i, p := range players {
			p.set(coalition&(1<<i) != 0)
		}
		costs[coalition] = g.graph.Reevaluate()
	}
	// chance[k] is the chance that some k given players, and no others, come before another in a random order.
	chance := []float64{1 / float64(n)}
	for k := 1; k < n; k++ {
		chance = append(chance, chance[k-1]*float64(k)/float64(n-k))
	}
	for coalition, cost := range costs {
		for i, p := range players {
			if coalition&(1<<i) == 0 {
				p.effect += chance[bits.OnesCount(uint(coalition))] * (costs[coalition|1<<i] - cost)
			}
		}
	}
}

// sampled averages over seeded random orders, each also played backwards.
func (g *game) sampled(players []*player) {
	orders := max(2, min(mostOrders, mostSteps/len(players))&^1)
	random := rand.New(rand.NewPCG(1, 1))
	for round := range orders {
		if round%2 == 0 {
			random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
		} else {
			slices.Reverse(players)
		}
		for _, p := range players {
			p.set(false)
		}
		cost := g.graph.Reevaluate()
		for _, p := range players {
			p.set(true)
			next := g.graph.Reevaluate()
			p.effect += (next - cost) / float64(orders)
			cost = next
		}
	}
}
