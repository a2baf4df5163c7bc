package capacity

import (
	"cmp"
	"math/big"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/simulate"
)

// A Size is what some number of slots or servers comes to in a month.
type Size struct {
	Count      int
	Dispatcher string // empty for slots
	Load       float64
	Price      *big.Rat
	Penalty    *big.Rat   // the mean of the runs, rounded
	Runs       []*big.Rat // the penalty of each, rounded
	Late       float64    // as a share of the queries
	Expired    float64
	Wins       int // the runs in which it is the cheapest of the sizes tried
}

// Total is what sizes are compared by.
func (s *Size) Total() *big.Rat { return new(big.Rat).Add(s.Price, s.Penalty) }

func (s *Size) totalIn(run int) *big.Rat { return new(big.Rat).Add(s.Price, s.Runs[run]) }

// Range is the least and the greatest penalty of any run.
func (s *Size) Range() (least, most *big.Rat) {
	return slices.MinFunc(s.Runs, (*big.Rat).Cmp), slices.MaxFunc(s.Runs, (*big.Rat).Cmp)
}

// A bench simulates each size once. All sizes meet the same traffic, so their differences are not noise in it.
type bench struct {
	*Advice
	traffic *simulate.Resampling
	tried   []*Size
	err     error // the first; later sizes are then not simulated
}

func (b *bench) slotsIn(count int) int { return count * max(b.ServerSlots, 1) }

func (b *bench) priceOf(count int) *big.Rat {
	monthly := b.Price.Monthly()
	return b.Program.Currency.Round(monthly.Mul(monthly, big.NewRat(int64(count), 1)))
}

func (b *bench) size(count int, dispatcher string) *Size {
	if i := slices.IndexFunc(b.tried, func(s *Size) bool { return s.Count == count && s.Dispatcher == dispatcher }); i >= 0 {
		return b.tried[i]
	}
	w := b.traffic.Workload
	if w.Slots = count; b.ServerSlots > 0 {
		w.Servers, w.Slots = count, b.ServerSlots
	}
	s, _ := b.measure(&w, dispatcher)
	s.Count, s.Price, s.Load = count, b.priceOf(count), w.Load/float64(b.slotsIn(count))
	b.tried = append(b.tried, s)
	return s
}

// measure does the runs on every core, and also gives the statement of the first.
func (b *bench) measure(w *simulate.Workload, dispatcher string) (*Size, *monitor.Statement) {
	s := &Size{Dispatcher: dispatcher, Penalty: new(big.Rat)}
	results, statements := make([]*simulate.Result, b.Runs), make([]*monitor.Statement, b.Runs)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for run := 0; run < b.Runs && b.err == nil; run++ {
		options := b.Options
		options.Dispatcher, options.Seed = dispatcher, options.Seed+uint64(run)
		workers.Go(func() (err error) {
			results[run], statements[run], err = simulate.Run(w, b.Policy, options)
			return err
		})
	}
	if b.err = cmp.Or(b.err, workers.Wait()); b.err != nil {
		return s, nil
	}
	round := b.Program.Currency.Round
	for run, r := range results {
		owed := b.MonthlyPenalty(statements[run])
		s.Penalty.Add(s.Penalty, owed)
		s.Runs = append(s.Runs, round(owed))
		s.Late, s.Expired = s.Late+r.Late/float64(b.Runs), s.Expired+r.Expired/float64(b.Runs)
		b.atLeast = b.atLeast || r.AtLeast
	}
	s.Penalty = round(s.Penalty.Quo(s.Penalty, big.NewRat(int64(b.Runs), 1)))
	return s, statements[0]
}
