package draw

import (
	"bufio"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
)

var (
	// Style is what a page must hold, once, to show excerpts.
	//go:embed svg.css
	Style template.CSS

	//go:embed svg.tmpl
	svgSource   string
	svgTemplate = template.Must(template.New("svg").Parse(svgSource))
)

// The layout, in pixels. A picture is an outline of cards, so it grows only
// downwards, however wide or deep the plan is.
const (
	margin     = 12
	barLength  = 72 // of the greatest cost
	treeLeft   = margin + barLength + 14
	indent     = 16
	padding    = 8
	lineHeight = 16
	gap        = 6
	cellWidth  = 7.3 // of a character, in the stylesheet's font
)

type picture struct {
	Style         template.CSS // only in a file of its own
	Title         string
	Width, Height int
	Remarks       []remark
	Cards         []card
}

// A remark is a line of text between cards.
type remark struct {
	Class, Text string
	X, Y        int
}

type card struct {
	Class               string
	X, Y, Width, Height int
	Edge                string // the path to its consumer
	Cost                string
	Bar                 int
	Caption             string
	Lines               []remark // placed within the card
}

// WriteSVG draws the plans one below another.
func (s *Sheet) WriteSVG(out io.Writer) error {
	p := &picture{Style: Style, Title: "Annotated query plans", Height: margin}
	for _, d := range s.diagrams {
		p.remark("heading", d.heading())
		p.cards(d, d.outline(nil), 0, mark{})
		p.Height += margin
		if len(d.Properties) > 0 {
			p.remark("heading", "Properties")
		}
		for _, r := range d.Properties {
			p.remark("aside", show.Plain(r.String(), 3*longestName)+" = "+format(r.Property.Type, r.Observed))
		}
		p.Height += margin
	}
	w := bufio.NewWriter(out)
	if err := svgTemplate.Execute(w, p); err != nil {
		return err
	}
	return w.Flush()
}

// A mark singles out a node, and says why.
type mark struct {
	node   *Node
	reason string
}

// Excerpt draws the plan for a web page, with a reason on the node that has
// some index in the graph. Of a long plan it keeps the rows around that node.
func (d *Diagram) Excerpt(guilty int, reason string) (template.HTML, error) {
	const mostRows = 40
	m := mark{d.byIndex[guilty], reason}
	rows := d.outline(m.node)
	at := slices.IndexFunc(rows, func(r row) bool { return r.node == m.node && !r.pointer })
	first := max(0, min(at-mostRows/2, len(rows)-mostRows))
	end := min(first+mostRows, len(rows))

	p := &picture{Title: "The query's plan, with " + m.node.title() + " marked", Height: margin}
	if first > 0 {
		p.remark("aside", fmt.Sprintf("… the first %d of the plan's %d lines are left out", first, len(rows)))
	}
	p.cards(d, rows[first:end], first, m)
	if end < len(rows) {
		p.remark("aside", fmt.Sprintf("… the last %d of the plan's %d lines are left out", len(rows)-end, len(rows)))
	}
	p.Height += gap
	var svg strings.Builder
	err := svgTemplate.Execute(&svg, p)
	return template.HTML(svg.String()), err
}

func textWidth(text string) int { return int(math.Ceil(cellWidth * float64(cells(text)))) }

func (p *picture) remark(class, text string) {
	p.Remarks = append(p.Remarks, remark{class, text, margin, p.Height + lineHeight - 4})
	p.Width, p.Height = max(p.Width, textWidth(text)+2*margin), p.Height+lineHeight+gap
}

// cards lays out the rows of an outline that start at some row of it.
func (p *picture) cards(d *Diagram, rows []row, first int, m mark) {
	greatest := 0.0
	for _, n := range d.Nodes {
		if n.Cost > greatest {
			greatest = n.Cost
		}
	}
	// Each row's edge runs down from where its parent's trunk ends so far.
	trunks, clipped := make([]int, len(rows)), p.Height
	for i, r := range rows {
		if r.depth == 0 && i > 0 {
			p.Height += margin
		}
		c := d.card(r, m)
		c.X, c.Y = treeLeft+indent*r.depth, p.Height
		if n := r.node; !r.pointer && n.Attributes[0].Telling {
			c.Cost = unit.Duration.Format(n.Cost)
			if n.Cost > 0 {
				c.Bar = max(1, int(barLength*n.Cost/greatest))
			}
		}
		if r.depth > 0 {
			trunk := &clipped
			if r.parent >= first {
				trunk = &trunks[r.parent-first]
			}
			joint := c.Y + (lineHeight+padding)/2
			c.Edge = fmt.Sprintf("M%d %dV%dH%d", c.X-indent/2, *trunk, joint, c.X)
			if r.parent >= first {
				*trunk = joint
			}
		}
		trunks[i] = c.Y + c.Height
		p.Cards = append(p.Cards, c)
		p.Width, p.Height = max(p.Width, c.X+c.Width+margin), c.Y+c.Height+gap
	}
}

// card words and sizes a row.
func (d *Diagram) card(r row, m mark) card {
	c := card{Class: "operator", Caption: d.caption(r), Height: lineHeight + padding}
	c.Width = textWidth(c.Caption) + 2*padding
	addLine := func(class, text string) {
		c.Lines = append(c.Lines, remark{class, text, padding, c.Height + padding})
		c.Width, c.Height = max(c.Width, textWidth(text)+2*padding), c.Height+lineHeight
	}
	n := r.node
	switch {
	case r.pointer:
		c.Class = "pointer"
		return c
	case n == m.node:
		c.Class = "guilty"
	case n.Kind == plan.Flow:
		c.Class = "flow"
	case n.Added:
		c.Class = "added"
	}
	details := wrap(spell(n.Attributes[1:])) // the cost has a column of its own
	if n.Added && len(details) == 1 {
		c.Lines = []remark{{"aside", details[0], c.Width + padding/2, lineHeight}}
		c.Width, details = c.Width+textWidth(details[0])+3*padding/2, nil
	}
	for _, line := range details {
		addLine("aside", line)
	}
	if n == m.node {
		addLine("reason", "▲ "+show.Plain(m.reason, 2*longestName))
	}
	return c
}
