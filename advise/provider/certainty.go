package provider

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

// doubt finds whatever would make a ranking a guess.
func (r *Ranking) doubt(offers []variants, s *survey) {
	if idle := r.idleColumns(s); len(idle) == len(s.uses) { // the offers would differ in nothing but price
		r.Doubts = append(r.Doubts, idle...)
	}
	for _, v := range offers {
		inexact := slices.ContainsFunc(v.whole.Lines, func(line *monitor.Line) bool { return !line.Exact() })
		if inexact && v.whole.caveat != "" && r.Doubts == nil {
			r.Doubt("under " + label(v.whole.offer) + ", " + v.whole.caveat)
		}
		r.AddStatement(v.whole.Statement)
	}
}

// idleColumns says why each that cannot affect the log cannot.
func (r *Ranking) idleColumns(s *survey) (reasons []string) {
	readsCost := slices.ContainsFunc(r.Program.SLAs, func(sla *compiler.SLA) bool { return sla.ReadsPlan })
	for _, u := range s.uses {
		if why := s.whyIdle(u, readsCost); why != "" {
			reasons = append(reasons, why)
		}
	}
	return reasons
}

// weigh says how sure the ranking is.
func (r *Ranking) weigh(s *survey) {
	const mostUnmodelled = 0.1 // of the log's time
	say := func(format string, args ...any) { r.Certainty = append(r.Certainty, fmt.Sprintf(format, args...)) }
	if r.Sure = true; len(s.uses) == 0 {
		say("No offer sets a property, so each owes what was recorded.")
		return
	}
	best := r.Bids[0]
	atWorst := new(big.Rat).Add(best.Cost, best.Most)
	rival := slices.IndexFunc(r.Bids, func(b *Bid) bool {
		return b != best && !slices.Equal(b.Settings, best.Settings) && new(big.Rat).Add(b.Cost, b.Least).Cmp(atWorst) < 0
	})
	if r.Sure = rival < 0; !r.Sure {
		say("If each modelled change is off by %s, %s could come first.", expense.Percent(modelError), label(r.Bids[rival].Offer))
	} else if len(r.Bids) > 1 {
		say("%s stays first if each modelled change is off by %s either way.", label(best.Offer), expense.Percent(modelError))
	}
	for _, why := range r.idleColumns(s) {
		say("%s.", why)
		r.Sure = false
	}
	if i := slices.IndexFunc(r.Bids, func(b *Bid) bool { return b != best && b.Expected.Sign() > 0 && s.stretchesTrips(b.Offer) }); i >= 0 {
		say("The penalty that a longer cloud.rtt adds to %s may be overstated: plans do not count round trips.", label(r.Bids[i].Offer))
		r.Sure = false
	}
	if r.Monthly && !r.CheckSize() {
		r.Sure = false
	}
	if share, cheaper := r.breakEven(); cheaper != nil && r.Monthly {
		say("It beats the cheaper %s if at least %s of a month goes like the log, and the rest owes nothing.", label(cheaper.Offer), expense.Percent(share))
	}
	c := r.Coverage
	all := max(c.NoPlan.Seconds+c.NotEvaluated.Seconds+c.Evaluated.Seconds, 1e-9)
	share := func(p Part) string {
		if p.Queries == 0 {
			return "0%"
		}
		return fmt.Sprintf("%s (%s of the time)", expense.Percent(float64(p.Queries)/float64(r.Queries)), expense.Percent(p.Seconds/all))
	}
	say("Of the queries, %s had no plan and %s could not be re-evaluated. Those keep their latency.", share(c.NoPlan), share(c.NotEvaluated))
	r.Sure = r.Sure && (c.NoPlan.Seconds+c.NotEvaluated.Seconds)/all <= mostUnmodelled
	if fit := s.modelled / s.measured; fit < 1-modelError || fit > 1+modelError {
		say("The model's cost is %s of the measured latency, so it fits this log poorly: try `xcloud calibrate`.", expense.Percent(fit))
		r.Sure = false
	}
}

// stretchesTrips reports whether an offer more than doubles some round trip, and with it the error in their estimated number.
func (s *survey) stretchesTrips(o *Offer) bool {
	return slices.ContainsFunc(o.Settings, func(set Setting) bool { return set.Name == "cloud.rtt" && set.Value > 2*s.useOf(set).least })
}

// breakEven is the least share of the expected penalties at which the best offer still beats every cheaper one.
func (r *Ranking) breakEven() (share float64, rival *Bid) {
	best := r.Bids[0]
	for _, b := range r.Bids[1:] {
		if dearer := new(big.Rat).Sub(best.Cost, b.Cost); dearer.Sign() > 0 {
			if needed, _ := dearer.Quo(dearer, new(big.Rat).Sub(b.Expected, best.Expected)).Float64(); needed > share {
				share, rival = needed, b
			}
		}
	}
	return share, rival
}

func (r *Ranking) noteAssumptions(s *survey, totals monitor.Totals) {
	if r.Monthly {
		r.NoteMonth(r.Program)
	} else {
		r.Note("The prices name no time, so each is set against this one log of %s. For monthly prices write 400/month, or pass --per month.", r.Length())
	}
	r.Note("Queueing is not modelled: a query that gets faster or slower does not change how long others wait.")
	for _, u := range s.uses {
		if u.known > 0 && u.known < u.read {
			r.Note("%s has no recorded value for %s, which it therefore leaves unchanged.", u.Property.Name, show.Counted(u.read-u.known, "query"))
		}
	}
	for _, reason := range s.reasons {
		r.Note("Not re-evaluated: %s.", reason)
	}
	if totals.CutShort > 0 {
		r.Note("%s timed out or were cancelled, and do so under every offer.", show.Counted(totals.CutShort, "query"))
	}
	if slices.ContainsFunc(r.Program.SLAs, func(sla *compiler.SLA) bool { return sla.ExcludedBlame != nil }) {
		r.Note("`exclude blame` goes by the properties as recorded, not as offered.")
	}
}
