package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

// How much the text report shows, however many tenants there are.
const (
	linesShown   = 20
	windowsShown = 3
	causesShown  = 3
	textWidth    = 110
)

// writeText writes the report for a person.
func (r *Report) writeText(out io.Writer, colour bool) error {
	p := &page{bufio.NewWriter(out), colour}
	status := r.Status()
	fmt.Fprintf(p, "%s: %s\n", p.paint(statusColours[status], strings.ToUpper(string(status))), r.headline())
	if r.Parts != nil {
		fmt.Fprintf(p, "Accountable: %s.\n", r.sharesText(r.Shares, r.Parts))
	}
	lines := r.gravestLines(linesShown)
	r.writeTable(p, lines)
	r.writeAmounts(p, lines)
	r.writeWorst(p)
	p.section("Not judged in full", abridged(r.caveats(), 10))
	r.writeSlowest(p)
	p.section("Read", r.evidence())
	return p.Flush()
}

func (r *Report) writeTable(p *page, lines []*monitor.Line) {
	if len(lines) == 0 {
		return
	}
	hasPeriods := slices.ContainsFunc(lines, func(line *monitor.Line) bool { return line.Period != nil })
	fmt.Fprintln(p)
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	writeRow := func(attainment, owed string, cells ...string) {
		if hasPeriods {
			cells = append(cells, attainment)
		}
		if r.hasMoney() {
			cells = append(cells, owed)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	writeRow("ATTAINMENT", "OWED", "SLA", "STATUS", "QUERIES", "WINDOWS", "WORST")
	for _, line := range lines {
		attainment := "-"
		if line.Period != nil && line.Period.Attainment.Known() {
			attainment = AttainmentText(line.Period.Attainment)
		}
		writeRow(attainment, r.Owed(line.Amount, line.Exact()),
			lineTitle(line), string(line.Status()), show.Thousands(line.Queries), TallyText(line.Tally), worstText(&line.Worst))
	}
	table.Flush()
	if hidden := len(r.Lines) - len(lines); hidden > 0 {
		fmt.Fprintf(p, "… and %s that owe no more; --format json lists them all.\n", show.Counted(hidden, "line"))
	}
}

func (r *Report) writeAmounts(p *page, lines []*monitor.Line) {
	var sums []string
	for _, line := range lines {
		text := r.arithmetic(line)
		if text == "" || line.Period != nil && line.Period.Judged == 0 && line.Amount.Sign() == 0 {
			continue
		}
		if line.Parts != nil && line.Amount.Sign() > 0 && line.Shares[compiler.Nobody] < 1 && len(r.Lines) > 1 {
			text = strings.TrimSuffix(text, ".") + ". Accountable: " + r.sharesText(line.Shares, line.Parts) + "."
		}
		sums = append(sums, lineTitle(line)+": "+text)
	}
	p.section("Owed", sums)
}

func (r *Report) writeWorst(p *page) {
	worst := r.worstWindows(windowsShown)
	if len(worst) > 0 {
		p.heading("Worst windows")
	}
	var noted []string
	for _, w := range worst {
		fmt.Fprintf(p, "  %s, %s\n", title(w.SLA, w.Group), windowRange(w))
		p.paragraph(4, breach(w)+".")
		if w.Blame == nil {
			continue
		}
		for _, cause := range w.Blame.Causes[:min(causesShown, len(w.Blame.Causes))] {
			p.paragraph(4, Sentence(cause))
		}
		if notes := slices.DeleteFunc(slices.Clone(w.Blame.Notes), func(n string) bool { return slices.Contains(noted, n) }); len(notes) > 0 {
			p.paragraph(4, unexplainedText(w, notes))
			noted = append(noted, notes...)
		}
	}
}

func (r *Report) writeSlowest(p *page) {
	if len(r.Totals.Slowest) > 0 {
		p.heading("Slowest statements")
	}
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	for _, s := range r.Totals.Slowest {
		row := fmt.Sprintf("  %s\t%s\t%s\t%s", unit.Duration.Format(s.Latency.Seconds()), show.Plain(s.Place.String(), 300), show.Plain(s.User, 30), show.Plain(s.SQL, 70))
		fmt.Fprintln(table, strings.TrimRight(row, "\t"))
	}
	table.Flush()
}
