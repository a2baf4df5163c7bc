package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

// writeJSON writes the report as one object, with each element of its long lists on a line of its own.
func (r *Report) writeJSON(out io.Writer) error {
	t := r.Totals
	var head bytes.Buffer
	err := show.WriteIndented(&head, api.Summary{
		Status: r.Status(), Queries: t.Completed, LatencySum: t.LatencySum, Failed: t.Failed, Uncovered: t.Uncovered, UncoveredUsers: t.UncoveredUsers,
		Currency: string(r.Program.Currency), Total: r.decimal(r.Total), Exact: r.exact(), Blame: r.accountJSON(r.Account),
		Files: r.Logs.Files, Notes: append(append([]string{}, r.caveats()...), r.notes()...),
	})
	w := bufio.NewWriterSize(out, 64<<10)
	fmt.Fprint(w, strings.TrimSuffix(head.String(), "\n}\n"))
	periods := slices.DeleteFunc(slices.Clone(r.Lines), func(line *monitor.Line) bool { return line.Period == nil })
	err = cmp.Or(err, writeList(w, "slowest", t.Slowest, slowJSON), writeList(w, "lines", r.Lines, r.LineJSON), writeList(w, "periods", periods, r.PeriodJSON))
	fmt.Fprint(w, ",\n \"windows\": [")
	err = cmp.Or(err, r.rows.copyTo(w))
	fmt.Fprint(w, "]\n}\n")
	return cmp.Or(err, w.Flush())
}

func writeList[Item, Document any](w *bufio.Writer, name string, items []Item, document func(Item) Document) error {
	fmt.Fprintf(w, ",\n %q: [", name)
	var element bytes.Buffer
	for i, item := range items {
		if err := writeElement(&element, i, document(item)); err != nil {
			return err
		}
		_, _ = element.WriteTo(w) // Flush reports a failure
	}
	return w.WriteByte(']')
}

func writeElement[Document any](to *bytes.Buffer, index int, doc Document) error {
	if index > 0 {
		to.WriteByte(',')
	}
	to.WriteString("\n  ")
	encoder := json.NewEncoder(to)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(&doc)
	to.Truncate(to.Len() - 1) // its line break
	return err
}

func (r *Report) spoolJSON(w *monitor.Window) error {
	return cmp.Or(writeElement(&r.rows.Buffer, r.rows.rows, r.WindowJSON(w)), r.rows.endRow())
}

func slowJSON(s monitor.SlowQuery) api.SlowQuery {
	return api.SlowQuery{Latency: float64(s.Latency) / 1e9, End: s.End.UTC(), User: s.User, Query: show.Plain(s.SQL, longestSQL), File: s.Place.File, Line: s.Place.Line}
}

func groupJSON(sla *compiler.SLA, values []string) map[string]string {
	group := make(map[string]string, len(values))
	for i, value := range values {
		group[sla.Per[i].Name] = value
	}
	return group
}

// PeriodJSON is for a line that has a period.
func (r *Report) PeriodJSON(line *monitor.Line) api.Period {
	p := line.Period
	doc := api.Period{
		SLA: line.SLA.Name, Group: groupJSON(line.SLA, line.Group), Start: p.Start, End: p.End,
		Attainment: show.Finite(p.Attainment.Float()), Credit: r.decimal(p.Credit), Status: line.Status(), Provisional: p.Provisional(), Coverage: p.Coverage,
		Judged: p.Judged, Bad: eval.Exact{Rat: p.Bad}.Float(), Tier: p.Tier.Clause, Adjustment: p.Adjustment, Caveat: p.Caveat,
	}
	if p.Budget != nil && p.Budget.Next != nil {
		doc.BudgetLeft, doc.NextCredit = &p.Budget.Left, r.decimal(p.Budget.Next)
	}
	return doc
}

const longestSQL = 2000

func (r *Report) decimal(amount *big.Rat) string { return r.Program.Currency.Decimal(amount) }

// LineJSON needs only the report's Program, like the other documents.
func (r *Report) LineJSON(line *monitor.Line) api.Line {
	doc := api.Line{
		SLA: line.SLA.Name, Group: groupJSON(line.SLA, line.Group), Status: line.Status(), Queries: line.Queries, Windows: line.Tally,
		Charges: []api.Charge{}, Amount: r.decimal(line.Amount), Blame: r.accountJSON(line.Account),
	}
	if line.Period != nil {
		doc.Start = line.Period.Start
	}
	for _, c := range line.Bill {
		charge := api.Charge{Clause: c.Clause, Count: c.Count, Amount: r.decimal(c.Amount())}
		if c.Each != nil {
			charge.Each = r.decimal(c.Each)
		}
		doc.Charges = append(doc.Charges, charge)
	}
	return doc
}

// WindowJSON gives a verdict with its causes.
func (r *Report) WindowJSON(w *monitor.Window) api.Window {
	doc := api.Window{
		SLA: w.SLA.Name, Group: groupJSON(w.SLA, w.Group), Start: w.Start, End: w.End,
		Queries: w.Queries, Failed: w.Failed, CutShort: w.CutShort, Late: w.Late, Charged: w.Charged, Outage: w.Outage.Seconds(), Queued: w.Queued, QueueWait: w.Waited.Seconds(),
		Metric: show.Finite(w.Metric.Float()), Unbounded: math.IsInf(w.Metric.Float(), 0), Limit: show.Finite(w.Bound.Float()),
		Status: w.Status, Penalty: r.decimal(w.Bill.Total()), Caveat: w.Caveat,
	}
	if w.Requirement != nil {
		doc.Requirement = w.Requirement.Text
	}
	if w.Blame != nil {
		doc.Blame = &api.Blame{Shares: sharesJSON(w.Blame.Shares), Causes: []api.Cause{}, Notes: w.Blame.Notes}
		for _, c := range w.Blame.Causes {
			doc.Blame.Causes = append(doc.Blame.Causes, api.Cause{
				Property: c.Property.Name, Keys: c.Key[:len(c.Property.Keys)], Owner: c.Party.String(), Share: roundShare(c.Share),
				Observed: show.Finite(c.Observed), Baseline: show.Finite(c.Baseline), Bound: show.Finite(c.Bound),
				Operator: c.Operator, Query: show.Plain(c.SQL, longestSQL), Place: placeText(c.Place), Sentence: Sentence(c),
			})
		}
	}
	return doc
}

// placeText is empty for a query that was in no file.
func placeText(p collect.Place) string {
	if p == (collect.Place{}) {
		return ""
	}
	return p.String()
}

func roundShare(share float64) float64 { return math.Round(share*1e9) / 1e9 }

func byParty[T any](of func(compiler.Party) T) api.ByParty[T] {
	return api.ByParty[T]{Cloud: of(compiler.Cloud), Database: of(compiler.Database), Application: of(compiler.Application), Unexplained: of(compiler.Nobody)}
}

func sharesJSON(s slack.Shares) api.ByParty[float64] {
	return byParty(func(p compiler.Party) float64 { return roundShare(s[p]) })
}

func (r *Report) accountJSON(a monitor.Account) *api.Blame {
	if a.Parts == nil {
		return nil
	}
	return &api.Blame{Shares: sharesJSON(a.Shares), Amounts: new(byParty(func(p compiler.Party) string { return r.decimal(a.Parts[p]) }))}
}
