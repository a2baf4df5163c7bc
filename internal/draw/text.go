package draw

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/xcloud-sla/xcloud/internal/show"
)

// WriteText writes each plan as a tree with the properties it read, and then the bounds.
func (s *Sheet) WriteText(out io.Writer) error {
	buffered := bufio.NewWriter(out) // the table writes cell by cell
	table := tabwriter.NewWriter(buffered, 0, 0, 2, ' ', 0)
	for i, d := range s.diagrams {
		if i > 0 {
			fmt.Fprintln(table)
		}
		fmt.Fprintln(table, d.heading())
		d.writeTree(table)
		if len(d.Properties) > 0 {
			fmt.Fprintln(table, "\nProperties")
		}
		for _, r := range d.Properties {
			fmt.Fprintf(table, "  %s\t%s\n", show.Plain(r.String(), 3*longestName), format(r.Property.Type, r.Observed))
		}
	}
	for _, a := range s.allowances() {
		s.writeAllowance(table, a)
	}
	return cmp.Or(table.Flush(), buffered.Flush())
}

func (d *Diagram) writeTree(table io.Writer) {
	var rails [deepest + 2]string // what precedes the branch at each depth
	for _, r := range d.outline(nil) {
		branch, rail := "├─ ", "│  "
		switch {
		case r.depth == 0:
			fmt.Fprintln(table)
			branch, rail = "", ""
		case r.last:
			branch, rail = "└─ ", "   "
		}
		if r.node.crossesNetwork() {
			branch = strings.NewReplacer("├─", "╞═", "└─", "╘═").Replace(branch)
		}
		rails[r.depth+1] = rails[r.depth] + rail
		details := ""
		if !r.pointer {
			details = strings.Join(spell(r.node.Attributes), " ")
		}
		fmt.Fprintf(table, "%s%s%s\t%s\n", rails[r.depth], branch, d.caption(r), cmp.Or(details, "-"))
	}
}

func (s *Sheet) writeAllowance(table io.Writer, a allowance) {
	fmt.Fprintf(table, "\nBounds under sla %s, %s\n", a.sla, strings.Join(strings.Fields(a.term), " "))
	if a.obstacle != "" {
		fmt.Fprintf(table, "  none: %s\n", a.obstacle)
	}
	for _, b := range a.bounds {
		name := show.Plain(b.String(), 3*longestName)
		if b.Property.PerFingerprint && len(s.diagrams) > 1 {
			name += " in " + show.Plain(s.diagrams[b.plan].Name, longestName)
		}
		limit, atMost, _ := b.Against(b.observed)
		side, verdict := "at least", ""
		if atMost {
			side = "at most"
		}
		if !b.holds() {
			verdict = ", out of bounds"
		}
		fmt.Fprintf(table, "  %s\t%s %s\tis %s%s\n", name, side, format(b.Property.Type, limit), format(b.Property.Type, b.observed), verdict)
	}
}
