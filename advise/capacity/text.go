package capacity

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
)

// WriteText writes the advice for people.
func (a *Advice) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	if a.Doubts != nil {
		fmt.Fprintln(out, "NO ADVICE: the evidence cannot show the whole load, or what it would owe.")
	} else {
		fmt.Fprintf(out, "%s\n\n", a.headline())
		a.writeSizes(out)
		a.writeDispatchers(out)
	}
	a.Basis.WriteText(out)
	return out.Flush()
}

func (q *Question) noun() string {
	if q.ServerSlots > 0 {
		return "server"
	}
	return "slot"
}

func (q *Question) counted(count int) string { return show.Counted(count, q.noun()) }

func (a *Advice) headline() string {
	money, size, traffic := a.Program.Currency.Format, a.counted(a.Best.Count), "the traffic as logged"
	if a.ServerSlots > 0 {
		size += " of " + show.Counted(a.ServerSlots, "slot")
	}
	if a.ServerSlots > 0 && a.Best.Count > 1 {
		size += ", with " + a.Best.Dispatcher + " dispatch"
	}
	if a.Growth != 1 {
		traffic = unit.Number.Format(a.Growth) + " times the logged traffic"
	}
	text := fmt.Sprintf("Best: %s, at %s a month in price and penalties.\nThat is for %s, under %s.", size, money(a.Best.Total()), traffic, a.Policy.Name)
	if !a.Sure {
		text += " This is not sure: see below."
	}
	return text
}

func (a *Advice) writeSizes(out io.Writer) {
	table, money := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), a.Program.Currency.Format
	fmt.Fprintf(table, "%sS\tLOAD\tPRICE/MONTH\tPENALTY/MONTH\tTOTAL/MONTH\tPENALTY BY RUN\tLATE\tCHEAPEST IN\n", strings.ToUpper(a.noun()))
	for _, s := range a.Sizes {
		least, most := s.Range()
		fmt.Fprintf(table, "%d\t%.2f\t%s\t%s\t%s\t%s to %s\t%s\t%d of %d",
			s.Count, s.Load, money(s.Price), money(s.Penalty), money(s.Total()), money(least), money(most), expense.Percent(s.Late), s.Wins, a.Runs)
		if s == a.Best {
			fmt.Fprint(table, "  <- best")
		}
		fmt.Fprintln(table)
	}
	table.Flush()
	if a.Unqueued.Penalty.Sign() > 0 {
		fmt.Fprintf(out, "\nWith no waiting at all the penalty is still %s a month, from queries that are slow by themselves.\n", money(a.Unqueued.Penalty))
	}
}

func (a *Advice) writeDispatchers(out io.Writer) {
	if len(a.Dispatchers) < 2 {
		return
	}
	table, money := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), a.Program.Currency.Format
	fmt.Fprintf(table, "\nDISPATCHER\tPENALTY ON %d\tLATE\tOWN BEST\tTOTAL/MONTH\n", a.Best.Count)
	for _, d := range a.Dispatchers {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", d.Own.Dispatcher, money(d.AtBest.Penalty), expense.Percent(d.AtBest.Late), a.counted(d.Own.Count), money(d.Own.Total()))
	}
	table.Flush()
}
