package layout

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/show"
)

const (
	staysShown     = 12
	obstaclesShown = 6
)

// WriteText writes the advice for people, with the SQL of one layout.
func (a *Advice) WriteText(w io.Writer, shown int) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, strings.Join(a.headline(), "\n"))
	section(out, fmt.Sprintf("Cost over the log, in full scans (a switch costs %g)", a.Alpha), a.costLines())
	section(out, fmt.Sprintf("Schedule of D-UMTS with seed %d", a.Seed), a.scheduleLines())
	section(out, "Evidence", a.evidenceLines())
	section(out, "Notes", a.Notes)
	fmt.Fprintf(out, "\nSQL for %s. Nothing has been run.\n\n%s", a.label(shown), a.Layouts[shown].SQL)
	return out.Flush()
}

func section(out io.Writer, heading string, lines []string) {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(columns, "\n%s\n  %s\n", heading, strings.Join(lines, "\n  "))
	columns.Flush()
}

func (a *Advice) label(layout int) string {
	return fmt.Sprintf("layout %d, %s", layout, a.Layouts[layout].Description)
}

func (a *Advice) headline() []string {
	r := a.Recommendation
	queries, outlook := "The "+counted(r.Queries, "query")+" with a usable predicate", "Switching back and forth would have gained little or nothing."
	if r.Drifts {
		queries, outlook = "The latest "+counted(r.Queries, "query"), "The workload drifts, and switching would have paid: ask again when it changes."
	}
	outlook += fmt.Sprintf("\nD-UMTS costs %s the best single layout, and %s the present order.", against(a.DUMTS, a.Static), against(a.DUMTS, a.Present))
	if e := a.Evidence; e.Unfiltered > e.Queries/10 {
		outlook += fmt.Sprintf("\nBut %s of the queries gave no usable predicate, and had no say: see the evidence.", percent(float64(e.Unfiltered)/float64(e.Queries)))
	}
	if r.Layout == 0 {
		return []string{
			fmt.Sprintf("KEEP %s in its present order.", a.Table),
			fmt.Sprintf("%s would read %s of it, and no other layout saves enough to repay a switch.", queries, percent(r.Share)), outlook,
		}
	}
	return []string{
		fmt.Sprintf("REORGANISE %s: %s.", a.Table, a.label(r.Layout)),
		fmt.Sprintf("%s would read %s of it, against %s now. That repays the switch in %s.",
			queries, percent(r.Share), percent(r.PresentShare), counted(r.Payback, "query")), outlook,
	}
}

func against(o, base Outcome) string {
	const visible = 0.001
	switch change := o.Total/base.Total - 1; {
	case change < -visible:
		return percent(-change) + " less than"
	case change > visible:
		return percent(change) + " more than"
	}
	return "as much as"
}

func (a *Advice) costLines() []string {
	line := func(name string, o Outcome, remark string) string {
		return fmt.Sprintf("%s\t%9.0f\t%8.5g\t%9.0f\t%s", name, o.Reading, math.Round(10*o.Switches)/10, o.Total, remark)
	}
	return []string{
		"policy\t  reading\tswitches\t    total",
		line("Present", a.Present, "never switches"),
		line("Static", a.Static, "the best in hindsight: "+a.label(a.StaticLayout)),
		line("Greedy", a.Greedy, "switches to whatever is cheaper"),
		line("Regret", a.Regret, "switches once that would have paid"),
		line("D-UMTS", a.DUMTS, fmt.Sprintf("the mean of %d seeds, which range from %.0f to %.0f",
			len(a.Seeds), slices.MinFunc(a.Seeds, byTotal).Total, slices.MaxFunc(a.Seeds, byTotal).Total)),
	}
}

func (a *Advice) scheduleLines() []string {
	lines := []string{"from\tqueries\t read\tlayout"}
	hidden := max(0, len(a.Schedule)-staysShown)
	for _, s := range a.Schedule[hidden:] {
		lines = append(lines, fmt.Sprintf("%s\t%7d\t%5s\t%d, %s", s.From.Format(time.DateTime+" MST"), s.Queries, percent(s.Share), s.Layout, a.Layouts[s.Layout].Description))
	}
	if hidden > 0 {
		lines = append(lines, fmt.Sprintf("These are the last %d of %d. --format json has them all.", staysShown, len(a.Schedule)))
	}
	return lines
}

func (a *Advice) evidenceLines() []string {
	e := a.Evidence
	share := func(n int) string { return percent(float64(n) / float64(e.Queries)) }
	return append([]string{
		fmt.Sprintf("The sample has %s, in %d partitions.", counted(e.SampleRows, "row"), a.Partitions),
		fmt.Sprintf("The log has %s of %s: %s understood in full, and %s in part. %s count as reading everything.",
			counted(e.Queries, "query"), a.Table, share(e.Understood), share(e.Partly), share(e.Unfiltered)),
	}, e.obstacleLines()...)
}

func (e *Evidence) obstacleLines() []string {
	return mapped(e.Obstacles[:min(len(e.Obstacles), obstaclesShown)], func(o *Obstacle) string {
		line := fmt.Sprintf("Not used in %s, first at %s: %s.", counted(o.Queries, "query"), o.First, o.Cause)
		if o.Cause == sqltext.Unbound {
			line += " Set log_parameter_max_length = -1 and log_min_duration_statement = 0."
		}
		return line
	})
}

func (w *Workload) name() string { return plain(strings.Join(Identifier(w.table), ".")) }

func percent(share float64) string {
	if 0 < share && share < 0.095 {
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func plain(name string) string  { return show.Plain(name, 200) }
func quoted(name string) string { return "`" + plain(name) + "`" }

var counted = show.Counted
