package advise

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
)

const tenantsShown = 20

// WriteText writes the quote for people.
func (q *Quote) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", q.headline())
	q.writeCandidates(out)
	if paste := q.Paste(); paste != "" {
		where := "Bounds for template "
		if q.Offer.Plain {
			where = "Limit for sla "
		}
		expense.Section(out, where+q.Offer.Name, append([]string{paste}, q.refused()...))
	}
	q.writeTenants(out)
	expense.Section(out, "Why there is no quote", q.Doubts)
	expense.Section(out, "Evidence", q.evidenceText())
	expense.Section(out, "Notes", q.Notes)
	return out.Flush()
}

func (q *Quote) headline() string {
	risk := percent(float(q.Risk), exactDigits)
	switch loosest := q.Candidates[len(q.Candidates)-1]; {
	case q.Doubts != nil:
		return "NO QUOTE for " + q.Offer.Name + ": the evidence is too poor, and more may be owed than is shown."
	case q.Varied == nil:
		return fmt.Sprintf("%s has no limit to vary. As it stands its risk is %s, against the %s allowed.", q.Offer.Name, percent(loosest.Risk(), 3), risk)
	case q.Varied == q.Fee:
		return fmt.Sprintf("%s, at each %s:", q.Offer.Name, q.Fee.Name)
	case q.Tightest == nil:
		return fmt.Sprintf("%s: no %s as loose as %s stays within a risk of %s. Try looser ones with --vary LOW..HIGH.", q.Offer.Name, q.Varied.Name, q.value(loosest), risk)
	}
	text := fmt.Sprintf("%s: the tightest %s within a risk of %s is %s", q.Offer.Name, q.Varied.Name, risk, q.value(q.Tightest))
	if q.Tightest == q.Candidates[0] {
		text += ", and none tighter was tried"
	}
	if q.Thin() {
		return text + ". The evidence is thin."
	}
	return text + "."
}

// Thin reports whether the evidence is too little to show that the tightest candidate is within the risk.
func (q *Quote) Thin() bool {
	return q.Tightest != nil && (q.Tightest.RiskAtMost() > float(q.Risk) || q.Evidence.Periods > 0 && q.Evidence.Provisional == q.Evidence.Periods)
}

func (q *Quote) value(c *Candidate) string {
	switch {
	case c == nil:
		return "none"
	case c.Value == nil:
		return "as written"
	}
	return q.spell(q.Varied, c.Value)
}

// amounts gives the cells for money that the contract has any use for.
func (q *Quote) amounts(o *Outcome) (headings, cells string) {
	currency := q.Offer.Program.Currency
	add := func(heading string, amount *big.Rat) {
		cell := currency.Format(new(big.Rat).Abs(amount))
		if amount.Sign() < 0 {
			cell = "-" + cell
		}
		headings, cells = headings+heading+"\t", cells+cell+"\t"
	}
	if q.Fee != nil {
		add("FEES", &o.Fees)
	}
	if currency != "" {
		add("CREDITS", &o.Credits)
		add("PENALTIES", &o.Penalties)
	}
	if q.Fee != nil {
		add("PROFIT", o.Profit())
	}
	return headings + "RISK", cells + fmt.Sprintf("%s (%d of %d)", percent(o.Risk(), 3), o.Owing, o.Cases)
}

func (q *Quote) writeCandidates(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	name := "TERMS"
	if q.Varied != nil {
		name = q.Varied.Name
	}
	for i, c := range q.Candidates {
		headings, cells := q.amounts(&c.Outcome)
		if i == 0 {
			fmt.Fprintf(table, "%s\t%s\n", name, headings)
		}
		if c == q.Tightest && q.Varied != nil {
			cells += "  <- tightest"
		}
		fmt.Fprintf(table, "%s\t%s\n", q.value(c), cells)
	}
	table.Flush()
}

// writeTenants shows those that need the loosest terms first.
func (q *Quote) writeTenants(out io.Writer) {
	if len(q.Tenants) < 2 || q.Doubts != nil || q.Fee != nil && q.Varied == q.Fee {
		return
	}
	place := func(c *Candidate) int {
		return slices.Index(q.Candidates, cmp.Or(c, q.Candidates[len(q.Candidates)-1]))
	}
	at := place(q.Tightest)
	tenants := slices.SortedStableFunc(slices.Values(q.Tenants), func(a, b *Tenant) int {
		return cmp.Or(b.Outcomes[at].Owed().Cmp(a.Outcomes[at].Owed()), place(b.Tightest)-place(a.Tightest))
	})
	fmt.Fprintf(out, "\nTenants, with the amounts for %s\n", q.value(q.Candidates[at]))
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for i, tenant := range tenants[:min(len(tenants), tenantsShown)] {
		headings, cells := q.amounts(&tenant.Outcomes[at])
		if i == 0 {
			fmt.Fprintf(table, "  TENANT\tOWN TIGHTEST\t%s\n", headings)
		}
		own := q.value(tenant.Tightest)
		if tenant.Outcomes[at].Cases == 0 {
			own = "not judged"
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\n", show.Plain(tenant.Name, 80), own, cells)
	}
	table.Flush()
	if hidden := len(tenants) - tenantsShown; hidden > 0 {
		fmt.Fprintf(out, "  … and %d that owe no more; --format json lists them all.\n", hidden)
	}
}

// Bounds are the least and the greatest of the candidates from the tightest on, or nil.
func (q *Quote) Bounds() (low, high *big.Rat) {
	if q.Tightest == nil || q.Varied == nil {
		return nil, nil
	}
	low, high = q.Tightest.Value, q.Candidates[len(q.Candidates)-1].Value
	if low.Cmp(high) > 0 {
		return high, low
	}
	return low, high
}

func (q *Quote) withinBounds(value *big.Rat) bool {
	low, high := q.Bounds()
	return value != nil && low.Cmp(value) <= 0 && value.Cmp(high) <= 0
}

// Paste is source that keeps the contract within the risk: a parameter with its bounds, or a plain sla's requirement.
func (q *Quote) Paste() string {
	low, high := q.Bounds()
	if low == nil {
		return ""
	}
	p, tightest := q.Varied, q.value(q.Tightest)
	if _, err := unit.Parse(strings.TrimPrefix(tightest, "-")); err != nil {
		return "" // its dimension has no unit to write it in
	}
	if q.Offer.Plain {
		return "require " + q.Offer.Requirement[0] + tightest + q.Offer.Requirement[1]
	}
	text := fmt.Sprintf("%s: %v in %s..%s", p.Name, p.Type.Dimension, q.spell(p, low), q.spell(p, high))
	switch {
	case p.Preset == nil:
		return text
	case q.withinBounds(p.Preset.Value):
		return text + " = " + q.spell(p, p.Preset.Value)
	}
	return text + " = " + tightest
}

func (q *Quote) refused() []string {
	count := 0
	for _, customer := range q.Offer.Customers {
		if own := customer.Arguments[q.Varied.Name]; own != nil && own != q.Varied.Preset && !q.withinBounds(own.Value) {
			count++
		}
	}
	if count == 0 || q.Offer.Plain {
		return nil
	}
	return []string{fmt.Sprintf("# Instances whose own %s these bounds would refuse: %d.", q.Varied.Name, count)}
}

func (q *Quote) evidenceText() []string {
	e, basis := q.Evidence, cmp.Or(q.Tightest, q.Candidates[len(q.Candidates)-1])
	lines := []string{
		fmt.Sprintf("Queries: %d, from %s to %s UTC.", e.Queries, e.From.Format(time.DateTime), e.To.Format(time.DateTime)),
		fmt.Sprintf("Tenants: %d. Judged %ss: %d. The risk is the share of those that owe.", len(q.Tenants), e.Unit, basis.Cases),
	}
	if e.Uncovered > 0 {
		lines = append(lines, fmt.Sprintf("Queries that the contract does not cover: %d.", e.Uncovered))
	}
	if e.Provisional > 0 {
		lines = append(lines, fmt.Sprintf("Provisional periods: %d of %d, with as little as %s in the log. Their fees and credits are for the whole",
			e.Provisional, e.Periods, percent(e.Coverage, 2)), "period, at the attainment so far. Their penalties are for the part that was seen.")
	}
	if q.Tightest == nil {
		return lines
	}
	lines = append(lines, fmt.Sprintf("With %s confidence the true risk is at most %s, if %ss are independent.", percent(confidence, 2), percent(basis.RiskAtMost(), 3), e.Unit))
	if risk := float(q.Risk); basis.RiskAtMost() > risk && risk > 0 {
		lines = append(lines, fmt.Sprintf("To show %s takes at least %.0f of them, and more if any owes.", percent(risk, exactDigits), math.Ceil(math.Log1p(-confidence)/math.Log1p(-risk))))
	}
	return lines
}
