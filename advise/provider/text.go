package provider

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
)

// WriteText writes the ranking for people.
func (r *Ranking) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	if r.Doubts != nil {
		fmt.Fprintln(out, "NO RANKING: the evidence cannot show what these offers would owe.")
	} else {
		fmt.Fprintf(out, "%s\n\n", r.headline())
		r.writeBids(out)
		expense.Section(out, "What each property is worth, given the offer's others", r.effects())
	}
	r.Basis.WriteText(out)
	return out.Flush()
}

func label(o *Offer) string {
	if o == nil {
		return "the recorded properties"
	}
	return show.Plain(o.Name, 40)
}

func (r *Ranking) span() string {
	if r.Monthly {
		return "a month"
	}
	return "for this log"
}

func (r *Ranking) headline() string {
	best, money := r.Bids[0], r.Program.Currency.Format
	total := money(best.Total()) + " " + r.span() + " in price and penalties"
	var text string
	switch decider := r.Decider(); {
	case len(r.Bids) == 1:
		text = fmt.Sprintf("%s comes to %s.", label(best.Offer), total)
	case decider == "":
		text = fmt.Sprintf("%s and %s tie at %s.", label(best.Offer), label(r.Bids[1].Offer), total)
	default:
		text = fmt.Sprintf("%s is best: %s, against %s for %s.\nWhat decides: %s.",
			label(best.Offer), total, money(r.Bids[1].Total()), label(r.Bids[1].Offer), show.Plain(decider, 80))
	}
	if !r.Sure {
		text += " This is not sure: see below."
	}
	return text
}

func (r *Ranking) writeBids(out io.Writer) {
	table, money := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), r.Program.Currency.Format
	heading := "OFFER\tPRICE\tPENALTY\tTOTAL"
	if r.Monthly {
		heading = "OFFER\tPRICE/MONTH\tPENALTY/MONTH\tTOTAL/MONTH\tLOG OWES"
	}
	fmt.Fprintln(table, heading+"\tVIOLATED\tMEAN LATENCY\tWORST WINDOW")
	row := func(name, price, total string, o *Outcome) {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t", name, price, money(o.Expected), total)
		if r.Monthly {
			fmt.Fprint(table, money(o.Total), "\t")
		}
		worst := "-"
		if w := o.Worst(); w != nil {
			worst = w.Requirement.MetricText + " " + w.Requirement.Metric.Type.Dimension.Format(w.Metric.Float())
		}
		fmt.Fprintf(table, "%d of %d\t%s\t%s\n", o.Violated, o.Met+o.Violated, unit.Duration.Format(o.MeanLatency), worst)
	}
	for _, b := range r.Bids {
		row(label(b.Offer), money(b.Cost), money(b.Total()), &b.Outcome)
	}
	if r.Recorded.Unknown+r.Recorded.Partial == 0 {
		row("(as recorded)", "-", "-", &r.Recorded)
	}
	table.Flush()
}

func (r *Ranking) effects() (lines []string) {
	const offersShown = 5
	for _, b := range r.Bids[:min(len(r.Bids), offersShown)] {
		for _, e := range b.Effects {
			text := fmt.Sprintf("%s: %v", label(b.Offer), e.Setting)
			if !math.IsNaN(e.Recorded) {
				text += " (recorded mean: " + e.Property.Type.Dimension.FormatDigits(e.Recorded, 3) + ")"
			}
			amount := r.Program.Currency.Format(magnitude(e.Saving)) + " " + r.span()
			lines = append(lines, text+[]string{" adds " + amount, " changes no penalty", " saves " + amount}[e.Saving.Sign()+1]+".")
		}
	}
	return lines
}
