// Package provider ranks offers of hosting by their price plus the penalties that a logged workload would owe on each.
package provider

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// modelError is how far off, either way, a modelled change is supposed to be when testing a ranking.
const modelError = 0.25

// A Ranking is how some offers compare on one log.
type Ranking struct {
	Program *compiler.Program
	// Monthly says that prices and expected penalties are for a month. Otherwise they are for the log.
	Monthly  bool
	Bids     []*Bid // the best first; as listed if there are Doubts
	Recorded Outcome
	Coverage Coverage
	// Sure says that the model speaks for most of the log, and that the best stays so within the model's error.
	Sure bool
	expense.Basis
}

// An Outcome is the logged workload under some properties.
type Outcome struct {
	*monitor.Statement          // what the log itself would have owed
	Expected           *big.Rat // for the time that the prices cover, rounded
	MeanLatency        float64  // in seconds
}

// A Bid is what one offer comes to.
type Bid struct {
	*Offer
	Cost *big.Rat // its price, for the same time as Expected
	Outcome
	Least, Most *big.Rat // Expected, within the model's error
	Effects     []Effect // the greatest first
}

// An Effect is what one of an offer's settings is worth: the difference that it makes, given the others.
type Effect struct {
	Setting
	Recorded float64  // the mean over the queries that read it, or NaN
	Saving   *big.Rat // of Expected; negative if it costs
	Faster   float64  // in mean latency
}

// Total is what offers are ranked by.
func (b *Bid) Total() *big.Rat { return new(big.Rat).Add(b.Cost, b.Expected) }

// variants are the scenarios that one offer needs.
type variants struct {
	whole, weaker, stronger *scenario
	without                 []*scenario // each of its settings
}

// Rank replays the job's logs once, under every offer. There must be at least one.
func Rank(offers []*Offer, job replay.Job) (*Ranking, error) {
	t := &trial{job: job, graph: annotate.NewGraph(job.Program)}
	recorded := t.scenario(nil, nil, 1)
	var all []variants
	for _, o := range offers {
		all = append(all, t.variantsOf(o))
	}
	if len(t.uses) > mostUses {
		return nil, fmt.Errorf("%s: the offers set %d properties, and at most %d are compared", offers[0].Place.File, len(t.uses), mostUses)
	}
	if err := t.run(); err != nil {
		return nil, err
	}
	totals := recorded.Totals
	r := &Ranking{
		Program: job.Program, Monthly: offers[0].Price.Per != 0, Coverage: t.coverage(),
		Basis: expense.Basis{Queries: totals.Completed + totals.Failed, From: totals.First, To: totals.Last},
	}
	r.AddLogs(recorded.Logs, &recorded.Doubts)
	r.Recorded = r.outcome(recorded)
	for i, o := range offers {
		r.Bids = append(r.Bids, r.bid(o, all[i], &t.survey))
	}
	r.doubt(all, &t.survey)
	if r.Doubts == nil {
		slices.SortStableFunc(r.Bids, func(a, b *Bid) int {
			return cmp.Or(a.Total().Cmp(b.Total()), a.Violated-b.Violated, cmp.Compare(a.MeanLatency, b.MeanLatency))
		})
		r.weigh(&t.survey)
	}
	r.noteAssumptions(&t.survey, totals)
	return r, nil
}

func (t *trial) variantsOf(o *Offer) variants {
	v := variants{whole: t.scenario(o, o.Settings, 1), weaker: t.scenario(o, o.Settings, 1-modelError), stronger: t.scenario(o, o.Settings, 1+modelError)}
	for i, s := range o.Settings {
		v.without = append(v.without, t.scenario(o, slices.Delete(slices.Clone(o.Settings), i, i+1), 1))
		if t.useOf(s) == nil {
			t.uses = append(t.uses, &use{Setting: s, values: valuesOf(t.job.Program, s), least: math.Inf(1)})
		}
	}
	return v
}

func (r *Ranking) outcome(s *scenario) Outcome {
	o := Outcome{s.Statement, s.Total, s.Totals.LatencySum / float64(max(s.Totals.Completed, 1))}
	if r.Monthly {
		o.Expected = r.Program.Currency.Round(r.MonthlyPenalty(s.Statement))
	}
	return o
}

func (r *Ranking) bid(o *Offer, v variants, s *survey) *Bid {
	b := &Bid{Offer: o, Cost: o.Price.Amount, Outcome: r.outcome(v.whole)}
	if r.Monthly {
		b.Cost = r.Program.Currency.Round(o.Price.Monthly())
	}
	amounts := []*big.Rat{b.Expected, r.outcome(v.weaker).Expected, r.outcome(v.stronger).Expected}
	b.Least, b.Most = slices.MinFunc(amounts, (*big.Rat).Cmp), slices.MaxFunc(amounts, (*big.Rat).Cmp)
	for i, setting := range o.Settings {
		// Without a value that only the offer supplies, there is no bill to compare.
		if without, u := r.outcome(v.without[i]), s.useOf(setting); v.without[i].caveat == "" && u.known > 0 {
			b.Effects = append(b.Effects, Effect{setting, u.sum / float64(u.direct), new(big.Rat).Sub(without.Expected, b.Expected), without.MeanLatency - b.MeanLatency})
		}
	}
	slices.SortStableFunc(b.Effects, func(x, y Effect) int {
		return cmp.Or(magnitude(y.Saving).Cmp(magnitude(x.Saving)), cmp.Compare(y.Faster*y.Faster, x.Faster*x.Faster))
	})
	return b
}

func magnitude(amount *big.Rat) *big.Rat { return new(big.Rat).Abs(amount) }

// Decider names what puts the best offer ahead of the next: the property that saves it most
// beside that one, or else "price". It is empty if there is no next, or they tie.
func (r *Ranking) Decider() string {
	if len(r.Bids) < 2 || r.Doubts != nil || r.Bids[0].Total().Cmp(r.Bids[1].Total()) == 0 {
		return ""
	}
	best, next := r.Bids[0], r.Bids[1]
	// What it saves in price may be more than what it saves in penalties.
	if new(big.Rat).Sub(next.Cost, best.Cost).Cmp(new(big.Rat).Sub(next.Expected, best.Expected)) >= 0 {
		return "price"
	}
	differing := slices.DeleteFunc(slices.Concat(best.Settings, next.Settings), func(s Setting) bool {
		return slices.Contains(best.Settings, s) && slices.Contains(next.Settings, s)
	})
	lead := func(s Setting) (money *big.Rat, seconds float64) {
		own, other := best.effectOf(s.Name), next.effectOf(s.Name)
		return new(big.Rat).Sub(own.Saving, other.Saving), own.Faster - other.Faster
	}
	return slices.MaxFunc(differing, func(a, b Setting) int {
		aMoney, aSeconds := lead(a)
		bMoney, bSeconds := lead(b)
		return cmp.Or(aMoney.Cmp(bMoney), cmp.Compare(aSeconds, bSeconds))
	}).Name
}

func (b *Bid) effectOf(name string) Effect {
	if i := slices.IndexFunc(b.Effects, func(e Effect) bool { return e.Name == name }); i >= 0 {
		return b.Effects[i]
	}
	return Effect{Saving: new(big.Rat)}
}

// Worst is the gravest window, or nil if none has a requirement.
func (o *Outcome) Worst() (worst *monitor.Window) {
	for _, line := range o.Lines {
		if w := &line.Worst; w.Requirement != nil && w.Metric.Known() && (worst == nil || w.Compare(worst) > 0) {
			worst = w
		}
	}
	return worst
}
