package advise

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"gonum.org/v1/gonum/mathext"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// An Outcome is what one candidate would have come to.
type Outcome struct {
	Fees, Credits, Penalties big.Rat
	// Cases are the judged tenant-periods, or windows if there are no periods.
	// Those that are Owing owe money, or were violated if the contract names none.
	Cases, Owing int

	violated int // windows
}

// Owed is what `check` would bill.
func (o *Outcome) Owed() *big.Rat { return new(big.Rat).Add(&o.Credits, &o.Penalties) }

// Profit is the fees less what is owed.
func (o *Outcome) Profit() *big.Rat { return new(big.Rat).Sub(&o.Fees, o.Owed()) }

// Risk is the share of cases that owe, or 0 with none.
func (o *Outcome) Risk() float64 { return float64(o.Owing) / float64(max(o.Cases, 1)) }

const confidence = 0.95

// RiskAtMost is the one-sided Clopper-Pearson bound on the true risk, were the cases independent.
func (o *Outcome) RiskAtMost() float64 {
	if o.Owing == o.Cases {
		return 1
	}
	return mathext.InvRegIncBeta(float64(o.Owing+1), float64(o.Cases-o.Owing), confidence)
}

func (o *Outcome) add(other *Outcome) {
	o.Fees.Add(&o.Fees, &other.Fees)
	o.Credits.Add(&o.Credits, &other.Credits)
	o.Penalties.Add(&o.Penalties, &other.Penalties)
	o.Cases, o.Owing, o.violated = o.Cases+other.Cases, o.Owing+other.Owing, o.violated+other.violated
}

// Evidence is what a quote rests on.
type Evidence struct {
	Queries     int       `json:"queries"`
	Uncovered   int       `json:"uncovered"` // by the contract
	From        time.Time `json:"from"`
	To          time.Time `json:"to"`
	Unit        string    `json:"unit"`        // of a case: tenant-period or window
	Periods     int       `json:"periods"`     // in the calendar
	Provisional int       `json:"provisional"` // of those
	Coverage    float64   `json:"coverage"`    // of the least covered of those
}

// A tally turns the ledger's lines into each tenant's outcomes. It computes no amount of its own but the fees.
type tally struct {
	quote      *Quote
	candidates []compiler.Arguments
	variants   []compiler.Variant

	owing  map[series]int // windows, for SLAs without periods
	doubts map[string]bool
}

type series struct {
	sla   int
	group string
}

func seriesOf(sla *compiler.SLA, group []string) series {
	return series{sla.Index, strings.Join(group, "\x00")}
}

func (t *tally) Reset() { t.owing, t.doubts = map[series]int{}, map[string]bool{} }

func (t *tally) Add(w *monitor.Window) error {
	if w.Caveat != "" {
		t.doubts[w.Caveat] = true
	}
	if w.SLA.Period == nil && w.Status == monitor.Violated && (len(w.Bill) > 0 || !namesMoney(w.SLA)) {
		t.owing[seriesOf(w.SLA, w.Group)]++
	}
	return nil
}

func namesMoney(sla *compiler.SLA) bool {
	return sla.Penalty != nil || sla.Each != nil && sla.Each.Penalty != nil || sla.Period != nil && sla.Period.Credit != nil
}

// A bill is all the lines of one tenant and period, under one candidate.
type bill struct {
	tenant    string
	candidate int
	start     int64
}

func (t *tally) settle(result *replay.Result) {
	q := t.quote
	bills, tenants := map[bill]*Outcome{}, map[string]*Tenant{}
	owners := t.rivalOwners(result.Lines)
	paid := map[bill]*compiler.SLA{}
	for _, line := range result.Lines {
		v := t.variants[line.SLA.Index]
		key := bill{tenant: tenantOf(line, v), candidate: v.Candidate}
		if line.Period != nil {
			key.start = line.SLA.Period.Period(line.Period.Start.UnixMilli()).Start
			key.tenant = cmp.Or(owners[contestOf(line)], key.tenant)
		}
		if bills[key] == nil {
			bills[key] = &Outcome{}
		}
		bills[key].add(t.outcome(line))
		if q.Fee != nil && v.Customer != nil && paid[key] != line.SLA {
			paid[key] = line.SLA
			bills[key].Fees.Add(&bills[key].Fees, t.fee(line, v))
		}
	}
	q.Evidence = evidenceOf(result)
	for key, o := range bills {
		if q.Evidence.Periods > 0 {
			o.Cases, o.Owing = min(o.Cases, 1), min(o.Owing, 1)
		}
		if tenants[key.tenant] == nil {
			tenants[key.tenant] = &Tenant{Name: key.tenant, Outcomes: make([]Outcome, len(q.Candidates))}
		}
		tenants[key.tenant].Outcomes[key.candidate].add(o)
		q.Candidates[key.candidate].add(o)
	}
	q.Tenants = slices.SortedFunc(maps.Values(tenants), func(a, b *Tenant) int { return cmp.Compare(a.Name, b.Name) })
	t.doubt(result)
}

func tenantOf(line *monitor.Line, v compiler.Variant) string {
	name, group := line.SLA.Name, line.Group
	if v.Customer != nil && v.Customer.Single {
		group = line.SLA.Tenant
	}
	for i, value := range group {
		name += " " + line.SLA.Per[i].Name + "=" + cmp.Or(value, `""`)
	}
	return name
}

func contestOf(line *monitor.Line) series {
	return series{line.SLA.Period.Rivals, strings.Join(line.Group, "\x00")}
}

// rivalOwners finds the one tenant that all the members of each `greatest of` bill.
func (t *tally) rivalOwners(lines []*monitor.Line) map[series]string {
	owners := map[series]string{}
	for _, line := range lines {
		if v := t.variants[line.SLA.Index]; v.Customer != nil && line.Period != nil && line.SLA.Period.Rivals != 0 {
			owners[contestOf(line)] = cmp.Or(owners[contestOf(line)], tenantOf(line, v))
		}
	}
	return owners
}

func (t *tally) outcome(line *monitor.Line) *Outcome {
	o := &Outcome{Cases: line.Met + line.Violated, Owing: t.owing[seriesOf(line.SLA, line.Group)], violated: line.Violated}
	if p := line.Period; p != nil {
		o.Credits.Set(p.Credit)
		if o.Cases += p.Judged; line.Amount.Sign() > 0 || !namesMoney(line.SLA) && p.Bad.Sign() > 0 {
			o.Cases, o.Owing = 1, 1
		}
	}
	o.Penalties.Sub(line.Amount, &o.Credits)
	return o
}

func (t *tally) fee(line *monitor.Line, v compiler.Variant) *big.Rat {
	name := t.quote.Fee.Name
	fee := new(big.Rat)
	if value := cmp.Or(t.candidates[v.Candidate][name], v.Customer.Arguments[name]).Value; value != nil {
		fee.Set(value)
	}
	if line.Period != nil {
		fee.Mul(fee, line.Period.Prorata)
	}
	return t.quote.Offer.Program.Currency.Round(fee)
}

func evidenceOf(result *replay.Result) Evidence {
	totals := result.Totals
	e := Evidence{Queries: totals.Completed + totals.Failed, Uncovered: totals.Uncovered, From: totals.First, To: totals.Last, Unit: "window", Coverage: 1}
	provisional := map[int64]bool{}
	for _, line := range result.Lines {
		if p := line.Period; p != nil {
			start := line.SLA.Period.Period(p.Start.UnixMilli()).Start
			if p.Provisional() && !provisional[start] {
				e.Provisional++
			}
			provisional[start] = provisional[start] || p.Provisional()
			e.Unit, e.Coverage = "tenant-period", min(e.Coverage, p.Coverage)
		}
	}
	e.Periods = len(provisional)
	return e
}

// doubt lists whatever would stop `check` from giving an exact bill.
func (t *tally) doubt(result *replay.Result) {
	q := t.quote
	for _, gap := range result.Gaps {
		t.doubts[gap.Reason] = true
	}
	for _, reason := range result.Unreadable {
		t.doubts[reason] = true
	}
	for _, line := range result.Lines {
		if line.Period != nil && line.Period.Caveat != "" && len(t.doubts) == 0 {
			t.doubts[line.Period.Caveat] = true
		}
	}
	switch {
	case len(t.doubts) > 0:
	case q.Evidence.Uncovered == q.Evidence.Queries:
		t.doubts["the contract covers none of the queries: check its `where`, its tenants and its dates against the log"] = true
	case !slices.ContainsFunc(q.Candidates, func(c *Candidate) bool { return c.Cases > 0 }):
		t.doubts["no window was judged: each had fewer queries than the `minimum`, or was excluded"] = true
	}
	q.Doubts = slices.Sorted(maps.Keys(t.doubts))
	if slices.ContainsFunc(t.variants, func(v compiler.Variant) bool { return v.Customer == nil }) {
		q.note("The amounts include the other members of its `greatest of`.")
	}
	if q.Fee != nil && q.Evidence.Periods == 0 {
		q.note("The contract has no period, so each tenant's fee is counted once for the whole log.")
	}
	for _, file := range result.Logs.Files {
		if file.Unread > 0 {
			q.note("%s has lines that were not understood (%d), the first at line %d.", file.Name, file.Unread, file.FirstUnread)
		}
	}
	q.Notes = slices.Concat(q.Notes, result.Logs.Notes, result.Totals.Notes)
}
