//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"
)

// drawChart has a panel for each load, with a bar for each system on one scale.
func drawChart(path string, systems []system, loads []float64, outcomes [][]outcome) error {
	const left, panel, longest, top, row = 90, 190, 135, 52, 22
	most := 0.0
	for _, own := range outcomes {
		for _, o := range own {
			most = max(most, o.perQuery())
		}
	}
	var svg strings.Builder
	text := func(x, y float64, attributes, words string) {
		fmt.Fprintf(&svg, `<text x="%.0f" y="%.0f" %s>%s</text>`+"\n", x, y, attributes, words)
	}
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#1c2330">`+"\n",
		left+panel*len(loads), top+row*len(systems)+10)
	svg.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	text(8, 18, `font-weight="bold"`, "Dollars owed for each query: without the gateway (grey), and with it under each policy")
	for j, load := range loads {
		text(float64(left+panel*j), top-10, "", fmt.Sprint("load ", load))
	}
	for i, s := range systems {
		y, colour := float64(top+row*i), "#2b6fd6"
		if s.name == "direct" || s.name == "pgbouncer" {
			colour = "#8b93a1"
		}
		text(left-8, y+13, `text-anchor="end"`, s.name)
		for j, o := range outcomes[i] {
			x, width := float64(left+panel*j), max(1, longest*o.perQuery()/most)
			fmt.Fprintf(&svg, `<rect x="%.0f" y="%.0f" width="%.1f" height="16" fill="%s"/>`+"\n", x, y, width, colour)
			text(x+width+4, y+13, "", fmt.Sprintf("%.3f", o.perQuery()))
		}
	}
	return os.WriteFile(path, []byte(svg.String()+"</svg>\n"), 0o644)
}
