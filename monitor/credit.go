package monitor

import (
	"fmt"
	"math/big"
	"sort"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/penalty"
)

// A Budget says how a period stands if all its remaining windows are met.
type Budget struct {
	Credit *big.Rat // what the credit would then be, before any cap
	// Left is how many more windows, or queries, can be bad before the credit rises to Next.
	Left int
	Next *big.Rat // nil if it cannot rise
}

// An outcome is a way that a period's windows might add up.
type outcome struct {
	judged   int
	bad      *big.Rat
	downtime time.Duration
}

func (o outcome) attainment() eval.Exact {
	if o.judged == 0 {
		return eval.Exact{}
	}
	if o.bad.IsInt() {
		return eval.Exact{Rat: big.NewRat(int64(o.judged)-o.bad.Num().Int64(), int64(o.judged))}
	}
	share := new(big.Rat).Quo(o.bad, big.NewRat(int64(o.judged), 1))
	return eval.Exact{Rat: share.Sub(big.NewRat(1, 1), share)}
}

// with adds some windows, and makes some bad.
func (o outcome) with(judged, bad int, window time.Duration) outcome {
	return outcome{o.judged + judged, new(big.Rat).Add(o.bad, big.NewRat(int64(bad), 1)), o.downtime + time.Duration(bad)*window}
}

func (p *Period) price(schedule *penalty.Schedule, o outcome) (penalty.Charge, error) {
	var slots [compiler.PeriodSlots]eval.Exact
	slots[compiler.AttainmentSlot], slots[compiler.DowntimeSlot] = o.attainment(), eval.Exactly(o.downtime.Seconds())
	slots[compiler.ProrataSlot] = eval.Exact{Rat: p.Prorata}
	return schedule.Price(&penalty.Facts{Aggregates: slots[:]})
}

// credit works out a period's attainment and credit, and adds that to the line's penalties.
func (line *Line) credit(currency unit.Currency) {
	p, terms := line.Period, line.SLA.Period
	p.Bad.Add(p.Bad, big.NewRat(int64(p.bad), 1))
	seen := outcome{p.Judged, p.Bad, p.Downtime}
	p.Attainment, p.Credit = seen.attainment(), new(big.Rat)
	if terms.Credit != nil && p.Judged+p.Doubtful > 0 {
		schedule := penalty.NewSchedule(terms.Credit)
		p.settleTier(schedule, seen, line.SLA)
		if p.Tier.Count > 0 {
			p.Credit = currency.Round(p.Tier.Amount())
		}
		if p.Caveat == "" {
			p.Budget = p.budget(schedule, seen, line.SLA)
		}
	}
	p.penalties = line.Amount
	line.Amount = new(big.Rat).Add(p.penalties, p.Credit)
	if terms.Cap != nil && line.Amount.Cmp(currency.Round(terms.Cap.Value)) > 0 {
		line.reduce(currency.Round(terms.Cap.Value), "capped at "+currency.Format(terms.Cap.Value))
	}
	if terms.Payout != nil && line.Amount.Sign() > 0 && line.Amount.Cmp(terms.Payout.Value) < 0 {
		line.reduce(new(big.Rat), "below the minimum payout of "+currency.Format(terms.Payout.Value))
	}
}

// reduce lowers what a line owes. It comes off the credit first, and then off the penalties.
func (line *Line) reduce(to *big.Rat, why string) {
	p := line.Period
	p.Credit = new(big.Rat)
	if to.Cmp(p.penalties) > 0 {
		p.Credit.Sub(to, p.penalties)
	}
	line.Amount, p.Adjustment = to, why
}

// settleTier prices the period. With windows that cannot be judged, it takes the
// lesser of the credits if all were met and if all were violated.
func (p *Period) settleTier(schedule *penalty.Schedule, seen outcome, sla *compiler.SLA) {
	best, worst := seen.with(p.Doubtful, 0, 0), seen.with(p.Doubtful, p.Doubtful+p.unsettled, sla.Window)
	if p.Doubtful > 0 && sla.Period.Method == compiler.ByRequests { // they may hold any number of queries
		best.judged, best.bad, worst.judged, worst.bad = 1, new(big.Rat), 1, big.NewRat(1, 1)
	}
	tier, err := p.price(schedule, best)
	if p.Doubtful+p.unsettled > 0 && err == nil {
		var other penalty.Charge
		other, err = p.price(schedule, worst)
		if err == nil && other.Amount().Cmp(tier.Amount()) != 0 {
			p.Caveat = "the credit depends on " + p.doubtText() + ", so the least is given"
			if other.Amount().Cmp(tier.Amount()) < 0 {
				tier = other
			}
		}
	}
	if err != nil {
		p.Caveat = err.Error()
		return
	}
	p.Tier = tier
}

func (p *Period) doubtText() string {
	if p.Doubtful == 0 {
		return "whether a short run of violated windows goes on beyond the evidence"
	}
	return fmt.Sprintf("windows that cannot be judged (%d)", p.Doubtful)
}

// budget searches for the number of further bad windows at which the credit first rises.
func (p *Period) budget(schedule *penalty.Schedule, seen outcome, sla *compiler.SLA) *Budget {
	window := sla.Window
	if sla.Period.Method == compiler.ByRequests {
		window = 0
	} else {
		seen = seen.with(p.Remaining+p.Doubtful, 0, 0)
	}
	now, err := p.price(schedule, seen)
	if err != nil {
		return nil
	}
	// Floats are enough to find the place, since equal fractions round alike.
	bad := eval.Exact{Rat: seen.bad}.Float()
	facts := penalty.Facts{Query: &eval.Env{Slots: make([]float64, compiler.PeriodSlots)}}
	facts.Query.Slots[compiler.ProrataSlot] = eval.Exact{Rat: p.Prorata}.Float()
	good, owed := int(float64(seen.judged)-bad), eval.Exact{Rat: now.Amount()}
	first := sort.Search(good+1, func(more int) bool {
		facts.Query.Slots[compiler.AttainmentSlot] = (float64(seen.judged-more) - bad) / float64(seen.judged)
		facts.Query.Slots[compiler.DowntimeSlot] = (seen.downtime + time.Duration(more)*window).Seconds()
		then, err := schedule.Price(&facts)
		return more > 0 && err == nil && eval.Less.Exact(owed, eval.Exact{Rat: then.Amount()}).True()
	})
	budget := &Budget{Credit: owed.Rat}
	if next, err := p.price(schedule, seen.with(0, first, window)); first <= good && err == nil {
		budget.Left, budget.Next = first-1, next.Amount()
	}
	return budget
}

// keepGreatest leaves only the largest amount among the lines of a `greatest of`, for each group and period.
func keepGreatest(lines []*Line) {
	type contest struct {
		rivals int
		group  string
		start  int64
	}
	entries := map[contest][]*Line{}
	for _, line := range lines {
		if terms := line.SLA.Period; terms != nil && terms.Rivals != 0 {
			key := contest{terms.Rivals, strings.Join(line.Group, "\x00"), terms.Period(line.Period.during.Start).Start}
			entries[key] = append(entries[key], line)
		}
	}
	for _, rivals := range entries {
		// The versions of one SLA in a period add up.
		totals, winner := map[string]*big.Rat{}, rivals[0].SLA.Name
		for _, line := range rivals {
			if totals[line.SLA.Name] == nil {
				totals[line.SLA.Name] = new(big.Rat)
			}
			if totals[line.SLA.Name].Add(totals[line.SLA.Name], line.Amount).Cmp(totals[winner]) > 0 {
				winner = line.SLA.Name
			}
		}
		for _, line := range rivals {
			if line.SLA.Name != winner && line.Amount.Sign() > 0 {
				line.reduce(new(big.Rat), "only the greatest is paid, which is that of "+winner)
			}
		}
	}
}
