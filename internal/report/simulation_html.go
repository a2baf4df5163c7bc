package report

import (
	"bufio"
	"cmp"
	_ "embed" // for the page's style
	"fmt"
	"html/template"
	"io"
	"slices"

	"github.com/xcloud-sla/xcloud/simulate"
)

//go:embed html/simulation.css
var simulationStyle template.CSS

type simulationPage struct {
	Style             template.CSS
	Headline, Setting string
	Bars              []policyBars
	Grid              grid
	Advice, Caveats   []string
	Studies           []studyView
}

// policyBars chart one measure, with a bar for each policy.
type policyBars struct {
	Title string
	Bars  []policyBar
}

type policyBar struct {
	Policy, Value, Width string
	Best                 bool
}

type studyView struct {
	Title, Legend string
	Policies      []string
	Charts        []studyChart
	Grid          grid
	Claims        []simulate.Claim
}

// A studyChart has a line for each policy across the cases. Its places are percentages of its size.
type studyChart struct {
	Title          string
	Levels, Labels []chartMark
	Segments       []chartSegment
}

type chartMark struct{ At, Text string }

type chartSegment struct {
	Policy, Tip    string
	X1, Y1, X2, Y2 string
}

func (s *Simulation) writeHTML(out io.Writer) error {
	view := simulationPage{
		Style: Style + simulationStyle, Headline: s.headline(), Setting: s.setting(),
		Grid: comparisonGrid(s.Comparison), Advice: s.advice(), Caveats: s.caveats(),
	}
	for _, m := range distinct(chiefMeasure(s.Comparison), lateMeasure, worstWaitMeasure) {
		view.Bars = append(view.Bars, barsOf(s.Comparison, m))
	}
	for _, study := range s.Studies {
		view.Studies = append(view.Studies, s.studyView(study))
	}
	w := bufio.NewWriter(out)
	return cmp.Or(htmlTemplates.ExecuteTemplate(w, "simulation", view), w.Flush())
}

func distinct(measures ...measure) []measure {
	return slices.CompactFunc(measures, func(a, b measure) bool { return a.name == b.name })
}

func place(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

// greatest is never zero, since charts divide by it.
func greatest(m measure, cases ...simulate.Case) (top float64) {
	for _, c := range cases {
		for i := range c.Results {
			top = max(top, m.value(&c.Results[i]))
		}
	}
	return cmp.Or(top, 1)
}

func barsOf(c *simulate.Comparison, m measure) policyBars {
	bars, top, best := policyBars{Title: m.name}, greatest(m, simulate.Case{Comparison: c}), bestOf(c)
	for i := range c.Results {
		r := &c.Results[i]
		bars.Bars = append(bars.Bars, policyBar{r.Policy.Name, m.of(r), place(m.value(r) / top), r == best})
	}
	return bars
}

func (s *Simulation) studyView(study simulate.Study) studyView {
	view := studyView{Title: study.Title, Claims: study.Claims}
	view.Grid, view.Legend = s.studyGrid(study)
	if len(study.Cases) > 1 {
		view.Policies = view.Grid.Headings[1:]
		for _, m := range distinct(s.studyMeasures(study.Cases[0].Comparison)) {
			view.Charts = append(view.Charts, linesOf(study.Cases, m))
		}
	}
	return view
}

func linesOf(cases []simulate.Case, m measure) studyChart {
	lines, top := studyChart{Title: m.name}, greatest(m, cases...)
	for _, share := range []float64{0, 0.5, 1} {
		lines.Levels = append(lines.Levels, chartMark{place(1 - share), m.spell(share * top)})
	}
	x := func(i int) string { return place((float64(i) + 0.5) / float64(len(cases))) }
	y := func(i, policy int) string { return place(1 - m.value(&cases[i].Results[policy])/top) }
	for i, c := range cases {
		lines.Labels = append(lines.Labels, chartMark{x(i), c.Label})
		for policy, r := range c.Results {
			before, tip := max(i-1, 0), fmt.Sprintf("%s, %s: %s", r.Policy.Name, c.Label, m.of(&r))
			lines.Segments = append(lines.Segments, chartSegment{r.Policy.Name, tip, x(before), y(before, policy), x(i), y(i, policy)})
		}
	}
	return lines
}
