package plans

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
)

const (
	candidatesShown = 8
	nodesShown      = 25
	lineLength      = 300
)

// WriteText writes the advice for people.
func (a *Advice) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n%s\n", a.headline(), a.standing())
	expense.Section(out, "In the query's transaction, before it", a.Winner.Settings.SQL())
	if a.Winner.Plan != a.Default.Plan {
		expense.Section(out, "Advised plan", shortened(outline(a.Winner.Plan)))
	}
	expense.Section(out, "Plan in use", shortened(outline(a.Default.Plan)))
	expense.Section(out, a.searched(), a.table())
	expense.Section(out, "How sure", a.Confidence())
	return out.Flush()
}

func (a *Advice) headline() string {
	how := "predicted"
	if a.ran() {
		how = "measured"
	}
	if a.Winner == a.Default {
		return fmt.Sprintf("KEEP %s: %s %s, and no other plan is clearly faster.", a.Default.Name, how, a.Default.time())
	}
	gain := times(a.Speedup(a.Winner))
	if a.Default.cutShort() {
		gain = "over " + gain
	}
	return fmt.Sprintf("USE %s: %s %s against %s, %s as fast.", a.Winner.Name, how, a.Winner.time(), a.Default.time(), gain)
}

// standing says how the winner stands against the contract.
func (a *Advice) standing() string {
	limit := fmt.Sprintf("the limit of %s in sla %s", duration(a.Terms.Limit()), a.Terms)
	var text string
	switch {
	case a.Winner.cutShort():
		text = "No plan clearly beat the timeout; try a longer --timeout."
	case math.IsInf(a.Terms.Limit(), 1):
		text = "No sla sets a limit on its time."
	case !a.beyondLimit(a.Winner):
		text = "That is within " + limit + "."
	case a.beyondLimit(a.Candidates[0]):
		text = "No plan is within " + limit + "."
	default:
		text = "That is beyond " + limit + ", which another plan may meet."
	}
	owes := a.owes(a.Winner)
	if owes == "" {
		return text
	}
	text += " It would owe " + owes
	if before := a.owes(a.Default); before != owes {
		text += ", against " + before
	}
	return text + "."
}

// owes words the amounts that the contract has clauses for.
func (a *Advice) owes(c *Candidate) string {
	var parts []string
	add := func(amount *big.Rat, each string) {
		text := "an unknown amount"
		if amount != nil {
			text = a.advisor.Program.Currency.Format(amount)
		}
		if amount != nil && c.cutShort() {
			text += " or more"
		}
		parts = append(parts, text+each)
	}
	if slices.ContainsFunc(a.Terms, func(sla *compiler.SLA) bool { return sla.Each != nil && sla.Each.Penalty != nil }) {
		add(c.Owed.Query, " a query")
	}
	if slices.ContainsFunc(a.Terms, func(sla *compiler.SLA) bool { return sla.Penalty != nil }) {
		add(c.Owed.Window, " a window")
	}
	return strings.Join(parts, " and ")
}

func (a *Advice) searched() string {
	text := show.Counted(len(a.Candidates), "plan")
	if a.Tried > 0 {
		text += ", from " + show.Counted(a.Tried, "combination") + " of settings"
	}
	if a.Unfinished {
		text += ", when the search ran out of tries or time"
	}
	return text
}

func (a *Advice) table() []string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.DiscardEmptyColumns)
	row := func(verdict Verdict, predicted, measured, owed, name string) {
		if !a.ran() {
			measured = ""
		}
		if a.owes(a.Default) == "" {
			owed = ""
		}
		fmt.Fprintf(table, "%s\v%s\v%s\v%s\v%s\n", verdict, predicted, measured, owed, name)
	}
	row("verdict", "predicted", "measured", "would owe", "plan")
	var reasons []string
	hidden := 0
	for i, c := range a.Candidates {
		switch {
		case c.Unpriced != nil:
			reasons = append(reasons, show.Plain(c.Name+" is unpriced: "+strings.Join(c.Unpriced, "; "), lineLength)+".")
		case i < candidatesShown || c == a.Default || c == a.Winner:
			row(c.Verdict, duration(c.Predicted), c.measured(), a.owes(c), c.Name)
		default:
			hidden++
		}
	}
	table.Flush()
	if hidden > 0 {
		fmt.Fprintf(&text, "and %d more, which --format json lists\n", hidden)
	}
	return append(strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n"), reasons...)
}

func (c *Candidate) time() string {
	if c.Runs != nil {
		return c.measured()
	}
	return duration(c.Predicted)
}

func (c *Candidate) measured() string {
	switch {
	case c.Runs == nil:
		return "-"
	case c.cutShort():
		return "over " + duration(c.Runs.Median)
	}
	return duration(c.Runs.Median)
}

func duration(seconds float64) string { return unit.Duration.FormatDigits(seconds, 3) }

func times(ratio float64) string { return fmt.Sprintf("%.2f times", ratio) }

// outline names a plan's nodes, indented by depth. It holds no literal.
func outline(p *plan.Plan) (lines []string) {
	var visit func(n *plan.Node, indent string)
	visit = func(n *plan.Node, indent string) {
		label := (&annotate.Node{Operator: n.Operator, Source: n}).Label()
		lines = append(lines, indent+show.Plain(label, lineLength))
		for _, child := range n.Children {
			visit(child, indent+"  ")
		}
	}
	visit(p.Nodes[0], "")
	return lines
}

func shortened(nodes []string) []string {
	if len(nodes) <= nodesShown {
		return nodes
	}
	return append(nodes[:nodesShown], fmt.Sprintf("and %d more, which --format json lists", len(nodes)-nodesShown))
}
