package report

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/slack"
)

// This file words the facts that the text and HTML reports share.

func (r *Report) money(amount *big.Rat) string { return r.Program.Currency.Format(amount) }

func (r *Report) hasMoney() bool { return r.Program.Currency != "" }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func groupText(sla *compiler.SLA, group []string) string {
	parts := make([]string, len(group))
	for i, value := range group {
		parts[i] = FieldText(sla.Per[i].Name, value)
	}
	return strings.Join(parts, " ")
}

// FieldText shows one field of a group.
func FieldText(name, value string) string { return name + "=" + show.Plain(cmp.Or(value, `""`), 60) }

func title(sla *compiler.SLA, group []string) string {
	return strings.TrimSpace(sla.Name + " " + groupText(sla, group))
}

func timeRange(from, to time.Time) string {
	layout := "15:04:05"
	if from.Nanosecond()+to.Nanosecond() > 0 {
		layout += ".000"
	}
	end := to.Format(layout)
	if from.Format(time.DateOnly) != to.Format(time.DateOnly) {
		end = to.Format(time.DateOnly) + " " + end
	}
	return from.Format(time.DateOnly+" "+layout) + " to " + end + " " + to.Format("MST")
}

func formatMetric(r *compiler.Requirement, value float64, digits int) string {
	if r.IsShare && show.Finite(value) != nil {
		return unit.Number.FormatDigits(100*value, digits) + "%"
	}
	return r.Metric.Type.Dimension.FormatDigits(value, digits)
}

// metricText shows a window's metric with enough digits to tell it from its bound.
func metricText(w *monitor.Window) string {
	if w.Requirement == nil {
		return ""
	}
	metric, bound, digits := w.Metric.Float(), w.Bound.Float(), 4
	for metric != bound && digits < 15 && formatMetric(w.Requirement, metric, digits) == formatMetric(w.Requirement, bound, digits) {
		digits++
	}
	return formatMetric(w.Requirement, metric, digits)
}

// finding says what was found in a window, whatever its verdict.
func finding(w *monitor.Window) string {
	switch {
	case w.Status == monitor.Violated:
		return breach(w)
	case w.Status == monitor.Met && w.Requirement != nil:
		return measurement(w)
	}
	return "It has " + show.Counted(w.Queries, "query")
}

func measurement(w *monitor.Window) string {
	over := " over " + show.Counted(w.Queries, "query")
	if w.Outage > 0 { // the metric may be a share of the time
		over = ""
	}
	return fmt.Sprintf("%s was %s%s, against `%s`", w.Requirement.MetricText, metricText(w), over, w.Requirement.Text) + boundText(w.Requirement, w.Bound)
}

// breach says in what way a window was violated.
func breach(w *monitor.Window) string {
	var ways []string
	if w.Broken {
		ways = append(ways, measurement(w))
	}
	if w.Outage > 0 {
		ways = append(ways, "the probe found the server down for "+unit.Duration.Format(w.Outage.Seconds()))
	}
	if w.Charged > 0 {
		ways = append(ways, fmt.Sprintf("%s of %s owed a penalty", show.Thousands(w.Charged), show.Counted(w.Queries, "query")))
	}
	if w.Late > 0 {
		deadline := "deadline"
		if each := w.SLA.Each; each != nil && each.Deadline > 0 { // a later version of the SLA may have none
			deadline = unit.Duration.Format(each.Deadline.Seconds()) + " deadline"
		}
		ways = append(ways, show.Counted(w.Late, "query")+" missed the "+deadline)
	}
	if w.Queued > 0 {
		ways = append(ways, show.Counted(w.Queued, "query")+" waited in the gateway, for "+unit.Duration.Format(w.Waited.Seconds()/float64(w.Queued))+" on average")
	}
	if w.CutShort > 0 {
		ways = append(ways, show.Counted(w.CutShort, "query")+" timed out or cancelled, which exceeds every limit")
	}
	return strings.Join(ways, "; ")
}

// arithmetic shows how a line's amount came about.
func (r *Report) arithmetic(line *monitor.Line) string {
	switch {
	case line.Period != nil:
		return strings.Join(r.periodArithmetic(line), " ")
	case len(line.Bill) == 0:
		return ""
	case line.Bill.Total().Cmp(line.Amount) != 0:
		return r.billText(line.Bill) + ", rounded to " + r.money(line.Amount)
	}
	return r.billText(line.Bill)
}

func (r *Report) billText(bill penalty.Bill) string {
	const most = 6
	var terms []string
	for _, c := range bill[:min(most, len(bill))] {
		term := r.money(c.Amount()) + " for " + show.Thousands(c.Count)
		if c.Each != nil {
			term = show.Thousands(c.Count) + " × " + r.money(c.Each)
		}
		terms = append(terms, term+clauseText(c))
	}
	if rest := bill[len(terms):]; len(rest) > 0 {
		terms = append(terms, r.money(rest.Total())+" from "+show.Counted(len(rest), "other step"))
	}
	return strings.Join(terms, " + ") + " = " + r.money(bill.Total())
}

func clauseText(c penalty.Charge) string {
	if c.Clause == "" {
		return ""
	}
	return " (" + c.Clause + ")"
}

// sharesText lists the parties, the largest share first, with their parts of an amount if there is one.
func (r *Report) sharesText(shares slack.Shares, parts []*big.Rat) string {
	var terms []string
	for _, view := range r.PartyViews(shares, parts) {
		term := view.Party.String() + " " + view.Share
		if view.Amount != "" {
			term += " (" + view.Amount + ")"
		}
		terms = append(terms, term)
	}
	return strings.Join(terms, ", ")
}

// Sentence explains a cause in words that stand by themselves.
func Sentence(c slack.Cause) string {
	p := c.Property
	value := p.Type.Dimension.Format
	what := show.Plain(c.String(), 100)
	if p.Means != "" {
		what = p.Means + " (" + what + ")"
	}
	normal := "a baseline of "
	if p.Promised {
		normal = "a promised "
	}
	normal += value(c.Baseline)
	if !math.IsNaN(c.Bound) {
		normal += " and a bound of " + value(c.Bound)
	}
	// A property that only says whether something happened has no figures worth giving.
	if isFlag := p.Type.Dimension == unit.Number && c.Observed == 1 && c.Baseline == 0; !isFlag || p.Means == "" {
		what += " was " + value(c.Observed) + ", against " + normal
	}
	if c.Reason != "" {
		what += ", at a time when " + c.Reason
	}
	where := "on " + show.Plain(c.Operator, 100) + " in"
	if c.Node == 0 {
		where = "in"
	}
	place := ""
	if c.Place != (collect.Place{}) {
		place = " (" + c.Place.String() + ")"
	}
	return fmt.Sprintf("The %v is accountable for %s: %s. It cost most %s `%s`%s.", c.Party, percent(c.Share), what, where, show.Plain(c.SQL, 120), place)
}

// windowRange shows a window's time in its contract's zone.
func windowRange(w *monitor.Window) string {
	return timeRange(w.Start.In(w.SLA.Zone), w.End.In(w.SLA.Zone))
}

// boundText gives the value of a requirement's bound, unless it is written as a plain number.
func boundText(r *compiler.Requirement, bound eval.Exact) string {
	if _, err := unit.Parse(r.Bound.Span.Text()); err == nil || !bound.Known() {
		return ""
	}
	return ", which is " + formatMetric(r, bound.Float(), 6)
}
