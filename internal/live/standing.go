package live

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A Standing is how things stood at one moment, with the open windows judged as they were. It never changes.
type Standing struct {
	At       time.Time
	Contract string            // the hash of the latest
	Program  *compiler.Program // with every SLA that has lines, each effective for the time that it bills
	Closed   time.Time         // every window that ends by it is closed; zero if none is
	Behind   bool              // there is more of the log to read, or late evidence or a long outage to judge

	Lines    []Line   // of the periods that are not frozen, by SLA, group and time
	Open     []Window // by their end, series and term
	Outlooks []Outlook
	Totals   monitor.Totals // since the ledger began
	Log      logs.Summary
	Rejected int64 // agents' messages that have been set aside

	archive
	unsaved []Window                 // closed, and not in the archive
	bounds  map[string][]fleet.Bound // by host
	since   int64
	tooLate int
	cost    time.Duration // of making it
}

// A Line is one of a statement's.
type Line struct {
	*monitor.Line
	Series   *Series
	Contract string   // the hash of the one that it is billed under
	Open     *big.Rat // the penalties of its open windows, which are part of its Amount; nil if there are none
}

// An Outlook is the bounds of one series.
type Outlook struct {
	monitor.Outlook
	Series *Series
}

// nearShare is the part of a budget that must be left for a period not to be near its next tier.
const nearShare = 0.25

// NearTier reports whether the line has spent most of what its period allows before the credit rises.
func (line Line) NearTier() bool {
	p := line.Period
	if p == nil || p.Budget == nil || p.Budget.Next == nil || p.Bad.Sign() == 0 || p.Remaining == 0 {
		return false
	}
	return float64(p.Budget.Left) <= nearShare*(float64(p.Budget.Left)+eval.Exact{Rat: p.Bad}.Float())
}

// AtRisk is what the line's open windows owe as they stand, plus the step to its next tier if that is near.
func (line Line) AtRisk() *big.Rat {
	risk := new(big.Rat)
	if line.Open != nil {
		risk.Set(line.Open)
	}
	if line.NearTier() {
		risk.Add(risk, line.Period.Budget.Next).Sub(risk, line.Period.Budget.Credit)
	}
	return risk
}

func (line Line) key() store.StatementKey {
	return store.StatementKey{Start: line.During.Start, Series: line.Series.ID}
}

// StatementID names the line's statement for good.
func (line Line) StatementID() string { return fmt.Sprintf("%d-%d", line.During.Start, line.Series.ID) }

// Statement gives the line as one that is not frozen.
func (line Line) Statement(program *compiler.Program) api.Statement {
	r := &report.Report{Program: program}
	s := api.Statement{
		ID: line.StatementID(), SLA: line.SLA.Name, Group: line.Series.Group(), Start: time.UnixMilli(line.During.Start).UTC(), End: time.UnixMilli(line.During.End).UTC(),
		Status: line.Status(), Currency: string(program.Currency), Exact: line.Exact(), Contract: line.Contract,
		Explanation: report.Explain(program, line.Line), Line: r.LineJSON(line.Line),
	}
	s.Amount = s.Line.Amount
	if line.Period != nil {
		s.Period = new(r.PeriodJSON(line.Line))
	}
	return s
}

// linesOf leaves out the periods that retention has cut into.
func (e *Engine) linesOf(statement *monitor.Statement) []Line {
	lines := make([]Line, 0, len(statement.Lines))
	for _, line := range statement.Lines {
		if t := e.book.billers[line.SLA.Index]; line.During.Start >= e.amendableFrom() {
			lines = append(lines, Line{Line: line, Series: e.seriesOf(t, line.Group, line.During.End), Contract: t.Contract})
		}
	}
	return lines
}

// Standing gives the latest. A small ledger's is up to the moment; a large one's can be some seconds old.
func (e *Engine) Standing(ctx context.Context) *Standing {
	const quick = 25 * time.Millisecond
	if e.standing.Load().cost < quick {
		ctx, cancel := context.WithTimeout(ctx, 2*quick)
		defer cancel()
		_, _ = e.Fresh(ctx) // or the last will do
	}
	return e.standing.Load()
}

// LastStanding is Standing for those who cannot wait at all.
func (e *Engine) LastStanding() *Standing { return e.standing.Load() }

// Fresh gives a standing that counts every post acknowledged so far, however long that takes.
func (e *Engine) Fresh(ctx context.Context) (*Standing, error) {
	if !e.outdated.Load() {
		return e.standing.Load(), nil
	}
	err := e.do(ctx, func() {
		if e.outdated.Load() {
			e.refresh(context.WithoutCancel(ctx))
		}
	})
	return e.standing.Load(), err
}

func (e *Engine) refresh(ctx context.Context) {
	start := time.Now()
	e.settle(ctx)
	e.commit(ctx)
	verdicts, totals := e.judge.preview(e.pending(), e.totals.matched)
	s := &Standing{
		At: e.config.Now(), Contract: e.book.hash, Program: e.book.billing, Totals: totals.Totals, Log: e.fleet.describe(e.summary()),
		Behind: e.isBehind() && e.log.problem == nil, unsaved: slices.Clone(e.unsaved), since: e.Since, tooLate: e.TooLate, Rejected: e.fleet.rejected,
	}
	if e.Closed != never {
		s.Closed = time.UnixMilli(e.Closed).UTC()
	}
	s.Totals.Matched = make([]int, len(s.Program.SLAs))
	for _, t := range e.book.terms {
		if biller := t.biller(t.inForce().End - 1); biller != nil {
			s.Totals.Matched[biller.billing.Index] += totals.matched[t.ID]
		}
	}
	if !totals.First.IsZero() {
		s.since = min(s.since, totals.First.UnixMilli())
	}
	s.Open = make([]Window, 0, len(verdicts))
	unaccounted := e.openGaps()
	for i := range verdicts {
		if _, w, billed := e.file(&verdicts[i]); billed {
			w.Open = true
			if e.log.problem != nil {
				w.Doubt("the log cannot be read: " + e.log.problem.Error())
			}
			w.DoubtGaps(unaccounted)
			s.Open = append(s.Open, w)
		}
	}
	slices.SortFunc(s.Open, func(a, b Window) int { return compareKeys(a.key, b.key) })
	slices.SortFunc(s.unsaved, func(a, b Window) int { return compareKeys(a.key, b.key) })
	e.addLines(s)
	e.addOutlooks(s)
	s.archive, s.cost = e.archive(), time.Since(start)
	e.standing.Store(s)
	e.outdated.Store(len(e.Dirty) > 0)
	e.announceRisks(s)
}

func (e *Engine) isBehind() bool {
	return len(e.Dirty) > 0 || e.config.Log != "" && !e.log.caughtUp || e.awaitsAgents() || e.judge.stride() < calendar.Always.End
}

func (e *Engine) addLines(s *Standing) {
	var ledger *monitor.Ledger
	switch {
	case e.ledger != nil:
		ledger = e.ledger.Fork()
	case !e.hasEvidence() && len(s.Open) > 0: // all of it is pending
		ledger = e.newLedger(s.since)
	default:
		if last := e.standing.Load(); last != nil && last.Program == s.Program { // until the store can be read
			s.Lines = last.Lines
		}
		return
	}
	until, open := max(e.Closed-1, s.since, e.credible(s.Totals.Last.UnixMilli())), map[*Series][]*Window{}
	for i := range s.Open {
		w := &s.Open[i]
		if w.Start.UnixMilli() > s.At.UnixMilli()+day { // no mistake in a zone explains that
			continue
		}
		ledger.Add(&w.Window)
		until = max(until, w.Start.UnixMilli())
		if len(w.Bill) > 0 {
			open[w.Series] = append(open[w.Series], w)
		}
	}
	s.Lines = slices.DeleteFunc(e.linesOf(ledger.Close(time.UnixMilli(until))), func(line Line) bool {
		return line.During.Start < e.Settled && completion(line.SLA, line.During.Start) <= e.Settled
	})
	for i := range s.Lines {
		line := &s.Lines[i]
		for _, w := range open[line.Series] {
			if w.SLA == line.SLA && line.During.Holds(max(w.Start.UnixMilli(), w.SLA.Effective.Start)) {
				line.Open = new(big.Rat).Add(cmp.Or(line.Open, new(big.Rat)), w.Bill.Total())
			}
		}
	}
}

func (e *Engine) addOutlooks(s *Standing) {
	first, now := e.judge.tracks[0], max(e.clock(), e.Latest)
	if now == never {
		return
	}
	for _, o := range first.Outlooks(time.UnixMilli(now), e.allRunning()) {
		s.Outlooks = append(s.Outlooks, Outlook{o, e.seriesOf(first.terms[o.SLA.Index], o.Group, now)})
	}
	s.bounds = tightestBounds(s.Outlooks)
}
