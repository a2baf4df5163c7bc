package dashboard

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
)

// An account is a series with its lines that are not frozen: seldom more than one, and perhaps none.
type account struct {
	*live.Series
	lines  []live.Line
	status monitor.Status
	// What it is ranked by. Thousands of exact fractions would be slow to sort.
	stake, spent float64
	violated     int
}

func approximate(r *big.Rat) float64 {
	if r.Sign() == 0 {
		return 0
	}
	return eval.Exact{Rat: r}.Float()
}

func (a *account) add(line live.Line) {
	a.lines, a.status = append(a.lines, line), a.status.Graver(line.Status())
	a.stake, a.spent, a.violated = a.stake+approximate(line.Amount), spent(line), a.violated+line.Violated
	if line.NearTier() {
		a.stake += approximate(line.Period.Budget.Next) - approximate(line.Period.Budget.Credit)
	}
}

func hasBudget(line live.Line) bool {
	return line.Period != nil && line.Period.Budget != nil && line.Period.Budget.Next != nil
}

// mayFall reports whether the credit, which goes by the attainment so far, will be less if the rest of the period is met.
func mayFall(line live.Line) bool {
	p := line.Period
	return p != nil && p.Budget != nil && p.Budget.Credit.Cmp(p.Credit) < 0
}

// spent is the share of the way to its next tier that a line has gone.
func spent(line live.Line) float64 {
	if !hasBudget(line) || line.Period.Bad.Sign() == 0 {
		return 0
	}
	bad := approximate(line.Period.Bad)
	return bad / (bad + float64(line.Period.Budget.Left))
}

// accounts gives those that a filter selects, the worst off first.
func (v *visit) accounts(f live.Filter) []*account {
	series := v.Series(f)
	accounts, byID := make([]*account, len(series)), make(map[int]*account, len(series))
	for i, s := range series {
		accounts[i] = &account{Series: s, status: monitor.Idle}
		byID[s.ID] = accounts[i]
	}
	for _, line := range v.Lines {
		if a := byID[line.Series.ID]; a != nil {
			a.add(line)
		}
	}
	slices.SortFunc(accounts, func(a, b *account) int {
		return cmp.Or(cmp.Compare(b.stake, a.stake), cmp.Compare(b.spent, a.spent), cmp.Compare(b.violated, a.violated),
			b.status.Compare(a.status), cmp.Compare(a.ID, b.ID))
	})
	return accounts
}

// A balance sums up lines. Unlike monitor.Sum it only reads them, since requests share them.
type balance struct {
	owed, open, risk  big.Rat
	inexact           bool
	nearTier, mayFall int
	windows           monitor.Tally
	parts             [compiler.PartyCount]big.Rat
	blamed            [compiler.PartyCount]float64 // violated windows
}

func balanceOf(accounts ...*account) *balance {
	b := new(balance)
	for _, a := range accounts {
		for _, line := range a.lines {
			b.add(line)
		}
	}
	return b
}

func (b *balance) add(line live.Line) {
	increase := func(sum, by *big.Rat) {
		if by != nil && by.Sign() != 0 {
			sum.Add(sum, by)
		}
	}
	increase(&b.owed, line.Amount)
	increase(&b.open, line.Open)
	increase(&b.risk, line.AtRisk())
	b.inexact = b.inexact || !line.Exact()
	if line.NearTier() {
		b.nearTier++
	}
	if mayFall(line) {
		b.mayFall++
	}
	b.windows.Merge(line.Tally)
	if line.Parts == nil { // a credit can be owed for silence, which has no query to blame
		increase(&b.parts[compiler.Nobody], line.Amount)
	}
	for party, part := range line.Parts {
		increase(&b.parts[party], part)
		b.blamed[party] += line.Shares[party] * float64(line.Violated)
	}
}

// blame goes by money, or if none is owed, by windows.
func (b *balance) blame() (blame monitor.Account) {
	for party := range b.parts {
		blame.Parts = append(blame.Parts, &b.parts[party])
		if b.owed.Sign() != 0 {
			blame.Shares[party] = approximate(&b.parts[party]) / approximate(&b.owed)
		} else if b.windows.Violated > 0 {
			blame.Shares[party] = b.blamed[party] / float64(b.windows.Violated)
		}
	}
	return blame
}

type accountRow struct {
	link
	Status                    monitor.Status
	Windows, Attainment, Risk string
	Owed                      string
	Hope                      string // the credit if the remaining windows are met, where that is less
	Budget                    *budget
}

type budget struct {
	Left   int
	Noun   string // what is left
	Credit string // of the next tier
	Spent  int    // percent
	Near   bool
}

// An accountTable has a column only where some row fills it.
type accountTable struct {
	Rows                 []accountRow
	HasPeriods, HasMoney bool
}

func (v *visit) accountTable(accounts []*account) accountTable {
	table := accountTable{HasMoney: v.Program.Currency != ""}
	for _, a := range accounts {
		b := balanceOf(a)
		row := accountRow{link: seriesLink(a.Series), Status: a.status, Windows: report.TallyText(b.windows), Owed: v.money(&b.owed, !b.inexact)}
		if b.risk.Sign() != 0 {
			row.Risk = v.money(&b.risk, true)
		}
		if n := len(a.lines); n > 0 && a.lines[n-1].Period != nil {
			row.Attainment, row.Budget = report.AttainmentText(a.lines[n-1].Period.Attainment), v.budget(a.lines[n-1])
			table.HasPeriods = true
			if mayFall(a.lines[n-1]) {
				row.Hope = v.money(a.lines[n-1].Period.Budget.Credit, true)
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (v *visit) budget(line live.Line) *budget {
	if !hasBudget(line) {
		return nil
	}
	b := &budget{line.Period.Budget.Left, "window", v.money(line.Period.Budget.Next, true), int(100 * spent(line)), line.NearTier()}
	if line.SLA.Period.Method == compiler.ByRequests {
		b.Noun = "query"
	}
	return b
}
