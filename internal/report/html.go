package report

import (
	"bufio"
	"cmp"
	"embed"
	"html/template"
	"io"
	"math/big"
	"regexp"

	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

// How much the page shows, however many tenants and windows there are.
const (
	htmlLines      = 50
	htmlCharts     = 12
	htmlViolations = 25
	htmlCaveats    = 20
)

var (
	//go:embed html/*.tmpl
	htmlSources embed.FS
	// Style is the look of every page.
	//go:embed html/page.css
	Style template.CSS

	// Each section of the page is a template of its own, which reads one field of an htmlPage.
	htmlTemplates = Templates()
)

// Templates gives a new set of the report's, for other pages to add to.
func Templates() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"counted": show.Counted, "thousands": show.Thousands, "spans": spans,
	}).ParseFS(htmlSources, "html/*.tmpl"))
}

type htmlPage struct {
	Style      template.CSS
	Verdict    verdictView
	Timeline   timelineView
	Statement  statementView
	Violations violationsView
	Caveats    []string
	Contract   contractView
	Evidence   evidenceView
}

// writeHTML writes the report as one page that needs no script and no other file.
// It draws the plans that the monitor was told to keep.
func (r *Report) writeHTML(out io.Writer) error {
	violations, err := r.violationsView()
	if err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	err = htmlTemplates.ExecuteTemplate(w, "page", htmlPage{
		Style: Style + draw.Style, Verdict: r.verdictView(), Timeline: r.timelineView(), Statement: r.statementView(),
		Violations: violations, Caveats: abridged(r.caveats(), htmlCaveats), Contract: r.contractView(), Evidence: r.evidenceView(),
	})
	return cmp.Or(err, w.Flush())
}

type statementView struct {
	Lines      []LineView
	Hidden     int
	HiddenOwed string
	Total      string // empty if the contract names no money
}

// A LineView is a line in words.
type LineView struct {
	Title                            string
	Status                           monitor.Status
	Queries                          int
	Windows, Worst, Arithmetic, Owed string
	Parties                          []PartyView
}

// LineView needs only the report's Program, like the other views.
func (r *Report) LineView(line *monitor.Line) LineView {
	view := LineView{
		Title: lineTitle(line), Arithmetic: r.arithmetic(line), Status: line.Status(), Queries: line.Queries,
		Windows: TallyText(line.Tally), Worst: worstText(&line.Worst), Parties: r.PartyViews(line.Shares, line.Parts),
	}
	if r.hasMoney() {
		view.Owed = r.Owed(line.Amount, line.Exact())
	}
	return view
}

func (r *Report) statementView() statementView {
	var view statementView
	rest := new(big.Rat).Set(r.Total)
	for _, line := range r.gravestLines(htmlLines) {
		view.Lines = append(view.Lines, r.LineView(line))
		rest.Sub(rest, line.Amount)
	}
	view.Hidden = len(r.Lines) - len(view.Lines)
	if r.hasMoney() {
		view.Total, view.HiddenOwed = r.Owed(r.Total, r.exact()), r.money(rest)
	}
	return view
}

type contractView struct {
	SLAs   []termsView
	Hidden int
}

type termsView struct {
	Name  string
	Terms []string
}

func (r *Report) contractView() (view contractView) {
	for _, sla := range r.Program.SLAs[:min(linesShown, len(r.Program.SLAs))] {
		view.SLAs = append(view.SLAs, termsView{title(sla, sla.Tenant), Terms(r.Program, sla)})
	}
	view.Hidden = len(r.Program.SLAs) - len(view.SLAs)
	return view
}

type evidenceView struct {
	Lines   []string
	Slowest []slowView
}

type slowView struct{ Latency, Place, User, SQL string }

func (r *Report) evidenceView() evidenceView {
	view := evidenceView{Lines: r.evidence()}
	for _, s := range r.Totals.Slowest {
		view.Slowest = append(view.Slowest, slowView{
			unit.Duration.Format(s.Latency.Seconds()), show.Plain(s.Place.String(), 300), show.Plain(s.User, 60), show.Plain(s.SQL, 240),
		})
	}
	return view
}

// A span is some words, and then the code that followed them in backquotes.
type span struct{ Words, Code string }

var backquoted = regexp.MustCompile("(?s)(.*?)(?:`([^`]+)`|$)")

func spans(sentence string) (all []span) {
	for _, match := range backquoted.FindAllStringSubmatch(sentence, -1) {
		all = append(all, span{match[1], match[2]})
	}
	return all
}
