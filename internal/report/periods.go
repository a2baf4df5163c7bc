package report

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
)

func joinNonEmpty(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// Explain names a line, and shows its verdicts and how its amount came about.
func Explain(program *compiler.Program, line *monitor.Line) string {
	r := Report{Program: program}
	return joinNonEmpty(". ", lineTitle(line)+": "+TallyText(line.Tally), r.arithmetic(line))
}

// ExplainWindow is Explain for one window.
func ExplainWindow(program *compiler.Program, w *monitor.Window) string {
	r, owed := Report{Program: program}, ""
	if len(w.Bill) > 0 {
		owed = r.billText(w.Bill)
	}
	return joinNonEmpty("; ", title(w.SLA, w.Group)+", "+windowRange(w)+": "+string(w.Status), breach(w), owed, w.Caveat)
}

// lineTitle names a line, with its period if it has one.
func lineTitle(line *monitor.Line) string {
	if line.Period == nil {
		return title(line.SLA, line.Group)
	}
	from, to := line.Period.Start.In(line.SLA.Zone), line.Period.End.In(line.SLA.Zone)
	when := from.Format(time.DateOnly) + ".." + to.Add(-time.Millisecond).Format(time.DateOnly)
	switch terms := line.SLA.Period; {
	case terms.Unit == calendar.Day:
		when = from.Format(time.DateOnly)
	case terms.Unit == calendar.Month && from.Day() == 1 && to.Day() == 1:
		when = from.Format("2006-01")
	}
	return title(line.SLA, line.Group) + " " + when
}

// AttainmentText shows three decimals, or more where fewer would round onto a likely tier.
func AttainmentText(attainment eval.Exact) string {
	if !attainment.Known() {
		return "unknown"
	}
	percent := 100 * attainment.Float()
	for places := 3; ; places++ {
		text := strconv.FormatFloat(percent, 'f', places, 64)
		if shown, _ := strconv.ParseFloat(text, 64); math.Abs(shown-percent) < 1e-11 {
			return strings.TrimSuffix(strings.TrimRight(text, "0"), ".") + "%"
		}
		likeTier := strings.HasSuffix(text, "0") || strings.HasSuffix(text, "999") || strings.HasSuffix(text, "995")
		if !likeTier || places == 10 {
			return text + "%"
		}
	}
}

func provisionalText(p *monitor.Period) string {
	if !p.Provisional() {
		return ""
	}
	return "provisional: the log covers " + unit.Number.FormatDigits(math.Floor(p.Coverage*1e6)/1e4, 6) + "% of the period"
}

// periodArithmetic shows how a period's attainment and credit came about, a sentence for each step.
func (r *Report) periodArithmetic(line *monitor.Line) (sentences []string) {
	p := line.Period
	say := func(parts ...string) {
		if sentence := joinNonEmpty("; ", parts...); sentence != "" {
			sentences = append(sentences, strings.ToUpper(sentence[:1])+sentence[1:]+".")
		}
	}
	say(attainmentArithmetic(line))
	if p.Tier.Count > 0 {
		say("credit " + r.money(p.Tier.Amount()) + clauseText(p.Tier))
	}
	if len(line.Bill) > 0 {
		say("penalties " + r.billText(line.Bill))
	}
	exact := line.Bill.Total()
	if p.Tier.Count > 0 {
		exact = new(big.Rat).Add(exact, p.Tier.Amount())
	}
	switch owed := "owed " + r.money(line.Amount); {
	case p.Adjustment != "":
		say(owed + ": " + p.Adjustment)
	case exact.Cmp(line.Amount) != 0:
		say(owed + " after rounding")
	case p.Credit.Sign() > 0 && len(line.Bill) > 0:
		say(owed + " in all")
	}
	say(p.Caveat)
	say(provisionalText(p))
	say(r.budgetText(line))
	return sentences
}

func attainmentArithmetic(line *monitor.Line) string {
	p, terms := line.Period, line.SLA.Period
	if p.Judged == 0 {
		return "no window was judged"
	}
	text := "attainment " + AttainmentText(p.Attainment) + " = "
	switch good := p.Judged - int(p.Bad.Num().Int64()); terms.Method {
	case compiler.ByWindows:
		text += show.Thousands(good) + " met of " + show.Counted(p.Judged, "window")
	case compiler.ByRequests:
		text += show.Thousands(good) + " good of " + show.Counted(p.Judged, "query")
	default:
		text += "the mean share of good queries in " + show.Counted(p.Judged, "window")
	}
	var remarks []string
	remark := func(count int, words string) {
		if count > 0 {
			remarks = append(remarks, show.Thousands(count)+" "+words)
		}
	}
	remark(p.Empty, "empty and counted as "+string(terms.Empty))
	remark(p.Forgiven, fmt.Sprintf("violated but in runs of under %d, so counted as met", terms.Run))
	remark(line.Excluded, "excluded")
	remark(p.Doubtful, "left out as unknown")
	if remarks != nil {
		text += " (" + strings.Join(remarks, ", ") + ")"
	}
	return text
}

func (r *Report) budgetText(line *monitor.Line) string {
	p, budget := line.Period, line.Period.Budget
	if budget == nil || p.Remaining == 0 {
		return ""
	}
	left := show.Counted(budget.Left, "more violated window") + " (" + LengthText(time.Duration(budget.Left)*line.SLA.Window) + ")"
	outlook := ""
	switch {
	case line.SLA.Period.Method == compiler.ByRequests:
		left = show.Counted(budget.Left, "more bad query")
	case budget.Left == 0:
		left = "no more violated windows"
	}
	if line.SLA.Period.Method != compiler.ByRequests {
		rest := show.Counted(p.Remaining, "window") + " are"
		if p.Remaining == 1 {
			rest = "window is"
		}
		outlook = "if the remaining " + rest + " met, the credit will be " + r.money(budget.Credit)
		if p.Unseen > 0 {
			outlook += ", leaving out the " + show.Counted(p.Unseen, "window") + " before the log starts"
		}
	}
	if budget.Next == nil {
		return joinNonEmpty("; ", outlook, "there is no higher tier")
	}
	return joinNonEmpty("; ", outlook, "there is room for "+left+" before the next tier, "+r.money(budget.Next))
}
