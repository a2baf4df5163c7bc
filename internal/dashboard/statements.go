package dashboard

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/slack"
)

type statementRow struct {
	api.Statement
	Title, During, Windows string
	Owed, Change           string // empty if there is no money, or no amendment
	Parties                []report.PartyView
}

func (v *visit) statementRow(s api.Statement) statementRow {
	s = v.viewer.Statement(s)
	var labels []collect.Tag
	for _, key := range slices.Sorted(maps.Keys(s.Group)) {
		labels = append(labels, collect.Tag{Key: key, Value: s.Group[key]})
	}
	row := statementRow{Statement: s, Title: seriesTitle(s.SLA, labels), During: during(s.Start, s.End, v.zoneOf(s.SLA)), Windows: report.TallyText(s.Line.Windows)}
	// A frozen statement keeps its currency, whatever the contract has since become.
	currency := unit.Currency(s.Currency)
	words := &report.Report{Program: &compiler.Program{Currency: currency}}
	if currency != "" {
		row.Owed = words.Owed(decimal(s.Amount), s.Exact)
	}
	if change := decimal(s.Difference); change.Sign() > 0 {
		row.Change = "+" + currency.Format(change)
	} else if change.Sign() < 0 {
		row.Change = "−" + currency.Format(change.Neg(change))
	}
	if b := s.Line.Blame; b != nil && b.Amounts != nil {
		var parts []*big.Rat
		for _, amount := range inOrder(*b.Amounts) {
			parts = append(parts, decimal(amount))
		}
		row.Parties = words.PartyViews(slack.Shares(inOrder(b.Shares)), parts)
	}
	return row
}

func inOrder[T any](p api.ByParty[T]) [compiler.PartyCount]T {
	return [...]T{compiler.Cloud: p.Cloud, compiler.Database: p.Database, compiler.Application: p.Application, compiler.Nobody: p.Unexplained}
}

// decimal reads an amount. One that is left out is zero.
func decimal(text string) *big.Rat {
	if amount, ok := new(big.Rat).SetString(text); ok {
		return amount
	}
	return new(big.Rat)
}

// zoneOf is that of an SLA's periods, as far as the contract still tells. A statement does not record it.
func (v *visit) zoneOf(sla string) *time.Location {
	if i := slices.IndexFunc(v.Program.SLAs, func(s *compiler.SLA) bool { return s.Name == sla }); i >= 0 {
		return v.Program.SLAs[i].Zone
	}
	return time.UTC
}

// during names a period as briefly as is exact: by its dates, if it has whole days in its zone.
func during(start, end time.Time, zone *time.Location) string {
	start, end = start.In(zone), end.In(zone)
	last := end.Add(-time.Nanosecond)
	var dates string
	switch {
	case !startsDay(start) || !startsDay(end):
		return start.UTC().Format("2006-01-02 15:04") + " to " + end.UTC().Format("2006-01-02 15:04 MST")
	case start.Day() == 1 && end.Day() == 1 && start.Month() == last.Month():
		dates = start.Format("January 2006")
	case start.YearDay() == last.YearDay():
		dates = start.Format(time.DateOnly)
	default:
		dates = start.Format(time.DateOnly) + " to " + last.Format(time.DateOnly)
	}
	if zone.String() != "UTC" {
		dates += " in " + zone.String()
	}
	return dates
}

// startsDay holds also where the clocks skip midnight.
func startsDay(t time.Time) bool { return t.Day() != t.Add(-time.Nanosecond).Day() }

func (v *visit) statementRows(q live.StatementQuery) (rows []statementRow, more bool, err error) {
	q.Limit++
	found, err := v.Statements(v.ctx, q)
	for _, s := range found[:min(len(found), q.Limit-1)] {
		rows = append(rows, v.statementRow(s))
	}
	return rows, len(found) == q.Limit, err
}

type statementList struct {
	Series       link // empty for all
	SeriesID, By string
	Rows         []statementRow
	Latest, Next string
}

func (v *visit) statements() (l statementList, err error) {
	q := live.StatementQuery{Filter: v.scope, After: v.query.Get("after"), Limit: pageSize}
	if v.query.Has("series") {
		series, err := v.findSeries("series")
		if err != nil {
			return l, err
		}
		q.Filter, l.Series, l.SeriesID = live.Filter{ID: series.ID}, seriesLink(series), strconv.Itoa(series.ID)
	}
	if by, err := time.Parse(time.DateOnly, v.query.Get("by")); err == nil {
		q.To, l.By = by.Add(day), by.Format(time.DateOnly)
	}
	if q.After != "" || l.By != "" {
		l.Latest = address("statements", "series", l.SeriesID)
	}
	var more bool
	l.Rows, more, err = v.statementRows(q)
	if more {
		l.Next = address("statements", "series", l.SeriesID, "by", l.By, "after", l.Rows[len(l.Rows)-1].ID)
	}
	return l, err
}

type revisionsView struct {
	statementRow                // the latest
	All          []statementRow // the latest first
	SeriesURL    string
}

func (v *visit) revisions() (view revisionsView, err error) {
	revisions, err := v.Revisions(v.ctx, v.scope, v.query.Get("id"))
	if err != nil {
		return view, err
	}
	for _, s := range slices.Backward(revisions) {
		view.All = append(view.All, v.statementRow(s))
	}
	view.statementRow = view.All[0]
	view.SeriesURL = address("series", "id", view.ID[strings.LastIndexByte(view.ID, '-')+1:])
	return view, nil
}
