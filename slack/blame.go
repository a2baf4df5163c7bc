package slack

import (
	"cmp"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// Shares gives each party's part of a breach. They add up to 1.
type Shares [compiler.PartyCount]float64

// Blame says who is accountable for a breach, and why.
type Blame struct {
	Shares Shares
	Causes []Cause // the largest first
	// Notes say what evidence was missing, and how to get it.
	Notes []string
}

// Unexplained is the blame when nothing can be said, for a reason.
func Unexplained(reason string) *Blame {
	return &Blame{Shares: Shares{compiler.Nobody: 1}, Notes: []string{reason}}
}

// A Cause is one property's part in a breach, with the query that it hurt most.
type Cause struct {
	annotate.Instance
	Party              compiler.Party
	Share              float64
	Observed, Baseline float64
	Bound              float64 // NaN if the query would break the limit even at the baseline
	Reason             string  // why it is this party's, where that depends on circumstances

	Operator string // where in the query's plan the cost grew most
	SQL      string // without literals
	Place    collect.Place
	// Graph is that query's plan as observed, and Node the operator's index in it.
	Graph *annotate.Graph
	Node  int

	harm float64 // what it added to that query
}

// An Inquiry gathers the queries that broke a limit.
type Inquiry struct {
	limit  *compiler.Limit
	shares Shares
	causes []*Cause
	notes  []string
	// usual is what the queries would have taken in all, with every property at its
	// baseline. It is kept only under a limit on their sum.
	usual float64
}

// NewInquiry starts one.
func NewInquiry(limit *compiler.Limit) *Inquiry { return &Inquiry{limit: limit} }

func (in *Inquiry) limitsSum() bool {
	return in.limit.Aggregate != nil && in.limit.Aggregate.Statistic == eval.Sum
}

func (in *Inquiry) note(sentences ...string) {
	for _, s := range sentences {
		if !slices.Contains(in.notes, s) {
			in.notes = append(in.notes, s)
		}
	}
}

// Weight is how much a query that took some seconds too long counts. Past the
// limit's own length it counts no more: one breach is as good as another, and a
// few very slow queries must not hide what slowed all the rest.
func Weight(limit *compiler.Limit, excess float64) float64 {
	if limit.Threshold() == 0 || limit.Aggregate != nil && limit.Aggregate.Sums() {
		return min(excess, maxExcess)
	}
	return min(excess, limit.Seconds)
}

// maxExcess stands for the endless time of a query that was cut short, in seconds.
const maxExcess = 3600

// AddUnexplained counts queries, of some total Weight, about which nothing can be said.
func (in *Inquiry) AddUnexplained(weight float64, reasons ...string) {
	in.shares[compiler.Nobody] += weight
	in.note(reasons...)
}

// Add examines an evaluated graph, which stands for some number of queries
// like it. The inquiry keeps the graph if it reports true.
func (in *Inquiry) Add(g *annotate.Graph, standsFor float64) (kept bool) {
	actual, observedCost := g.Slots[in.limit.Slot], g.Slots[g.Program.Model.Cost.Slot]
	caveats, missing := g.Caveats(), g.Missing()
	game, baselineCost := newGame(g)
	game.play(baselineCost, observedCost)
	game.setAll(true)

	var byParty Shares
	owners := make([]Shares, len(game.players))
	for i, p := range game.players {
		owners[i] = g.Observation().Owners(p.Property, g.Cohort())
		for party, part := range owners[i] {
			byParty[party] += part * p.effect
		}
	}
	// A party whose properties got better on the whole owes nothing, and earns nothing.
	explained := 0.0
	for party := range compiler.Nobody {
		byParty[party] = max(0, byParty[party])
		explained += byParty[party]
	}
	if math.IsNaN(explained+baselineCost+observedCost) || !game.compared {
		if !math.IsNaN(observedCost) && !game.compared {
			missing = []string{noBaseline}
		}
		in.AddUnexplained(standsFor*Weight(in.limit, actual-in.limit.Threshold()), slices.Concat(caveats, missing)...)
		return false
	}
	in.note(slices.Concat(caveats, missing)...)

	// What is left over the limit with everything at its baseline is nobody's doing, as far as the model can tell.
	excess := max(actual-baselineCost, actual-in.limit.Threshold())
	if in.limitsSum() { // no query has a limit of its own, so Conclude sees to that
		usual := baselineCost
		if observedCost > actual {
			usual *= actual / observedCost
		}
		excess, in.usual = max(0, actual-usual), in.usual+standsFor*usual
	}
	if excess == 0 {
		return false
	}
	whole := max(excess, explained+max(0, byParty[compiler.Nobody]))
	if math.IsInf(whole, 1) {
		whole = maxExcess
	}
	scale := standsFor * Weight(in.limit, excess) / whole
	byParty[compiler.Nobody] = whole - explained
	for party, seconds := range byParty {
		in.shares[party] += scale * seconds
	}
	for party := range compiler.Nobody {
		gross := 0.0
		for i, p := range game.players {
			gross += owners[i][party] * max(0, p.effect)
		}
		for i, p := range game.players {
			if harm := owners[i][party] * p.effect * byParty[party] / gross; harm > 0 {
				kept = in.addCause(g, p, party, scale*harm) || kept
			}
		}
	}
	return kept
}

const noBaseline = "there is no baseline: no earlier window met this SLA, and no property is `promised`"

func (in *Inquiry) addCause(g *annotate.Graph, p *player, party compiler.Party, harm float64) (kept bool) {
	i := slices.IndexFunc(in.causes, func(c *Cause) bool { return c.Property == p.Property && c.Key == p.Key && c.Party == party })
	if i < 0 {
		i, in.causes = len(in.causes), append(in.causes, &Cause{Party: party})
	}
	c := in.causes[i]
	c.Share += harm
	if harm <= c.harm {
		return false
	}
	c.Instance, c.Observed, c.Baseline, c.Graph, c.harm = p.Instance, p.Observed, p.baseline, g, harm
	return true
}

// Conclude sums up. Causes too small to matter are left out of the list, not the shares.
func (in *Inquiry) Conclude() *Blame {
	const smallest, most, worthExplaining = 0.02, 5, 0.1
	in.shares[compiler.Nobody] += max(0, in.usual-in.limit.Seconds)
	total := 0.0
	for _, share := range in.shares {
		total += share
	}
	if total == 0 {
		return Unexplained("no single query was over the limit")
	}
	blame := &Blame{}
	for party, share := range in.shares {
		blame.Shares[party] = share / total
	}
	if blame.Shares[compiler.Nobody] >= worthExplaining {
		blame.Notes = in.notes
	}
	slices.SortStableFunc(in.causes, func(a, b *Cause) int { return cmp.Compare(b.Share, a.Share) })
	for _, c := range in.causes[:min(len(in.causes), most)] {
		c.Share /= total
		if c.Share >= smallest {
			c.locate()
			blame.Causes = append(blame.Causes, *c)
		}
	}
	if len(blame.Causes)+len(blame.Notes) == 0 && blame.Shares[compiler.Nobody] >= worthExplaining {
		blame.Notes = []string{"no property that a party answers for was much worse than its baseline"}
	}
	in.bound(blame.Causes)
	return blame
}
