package report

import (
	"cmp"
	"encoding/csv"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

// A csvRow is a window or a period.
type csvRow struct {
	kind           string
	sla            *compiler.SLA
	group          []string
	start, end     time.Time
	queries        int
	metric, limit  eval.Exact
	status         monitor.Status
	penalty        *big.Rat
	credit, amount *big.Rat // nil for a window
	shares         *slack.Shares
	note           string
}

// groupFields lists the fields that some SLA is split by, each of which gets a column.
func groupFields(program *compiler.Program) (fields []string) {
	for _, sla := range program.SLAs {
		for _, field := range sla.Per {
			if !slices.Contains(fields, field.Name) {
				fields = append(fields, field.Name)
			}
		}
	}
	return fields
}

func (r *Report) cells(row csvRow) []string {
	group := make([]string, len(r.fields))
	for i, value := range row.group {
		group[slices.Index(r.fields, row.sla.Per[i].Name)] = TextCell(value)
	}
	shares := make([]string, compiler.PartyCount)
	for party := 0; row.shares != nil && party < len(shares); party++ {
		shares[party] = strconv.FormatFloat(row.shares[party], 'f', 4, 64)
	}
	money := func(amount *big.Rat) string {
		if amount == nil {
			return ""
		}
		return r.decimal(amount)
	}
	return slices.Concat([]string{TextCell(row.sla.Name)}, group, []string{
		row.kind, row.start.Format(time.RFC3339Nano), row.end.Format(time.RFC3339Nano), strconv.Itoa(row.queries),
		numberCell(row.metric), numberCell(row.limit), string(row.status),
		money(row.penalty), money(row.credit), money(row.amount), string(r.Program.Currency),
	}, shares, []string{TextCell(row.note)})
}

func (r *Report) spoolCSV(w *monitor.Window) error {
	row := csvRow{
		kind: "window", sla: w.SLA, group: w.Group, start: w.Start, end: w.End, queries: w.Queries,
		metric: w.Metric, limit: w.Bound, status: w.Status, penalty: w.Bill.Total(), note: w.Caveat,
	}
	if w.Blame != nil {
		row.shares = &w.Blame.Shares
	}
	if r.table == nil {
		r.table = csv.NewWriter(r.rows)
	}
	return cmp.Or(r.table.WriteAll([][]string{r.cells(row)}), r.rows.endRow())
}

// writeCSV writes a row for each window, and then one for each period.
func (r *Report) writeCSV(out io.Writer) error {
	header := slices.Concat([]string{"sla"}, r.fields, []string{
		"kind", "start", "end", "queries", "metric", "limit", "status", "penalty", "credit", "amount", "currency",
		"cloud_share", "database_share", "application_share", "unexplained_share", "note",
	})
	var periods [][]string
	for _, line := range r.Lines {
		if p := line.Period; p != nil {
			row := csvRow{
				kind: "period", sla: line.SLA, group: line.Group, start: p.Start, end: p.End, queries: line.Queries,
				metric: p.Attainment, status: line.Status(), credit: p.Credit, amount: line.Amount,
				note: joinNonEmpty("; ", provisionalText(p), p.Adjustment, p.Caveat),
			}
			if line.Parts != nil {
				row.shares = &line.Shares
			}
			periods = append(periods, r.cells(row))
		}
	}
	return cmp.Or(csv.NewWriter(out).WriteAll([][]string{header}), r.rows.copyTo(out), csv.NewWriter(out).WriteAll(periods))
}

// TextCell puts an apostrophe before text that a spreadsheet would run as a formula.
func TextCell(text string) string {
	if trimmed := strings.TrimLeft(text, " \n"); trimmed != "" && strings.ContainsRune("=+-@\t\r", rune(trimmed[0])) {
		return "'" + text
	}
	return text
}

func numberCell(x eval.Exact) string {
	switch v := x.Float(); {
	case math.IsNaN(v):
		return ""
	case math.IsInf(v, 0):
		return "unbounded"
	default:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
}
