package slatest

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

// mostExplained is how many lines or windows a failure shows.
const mostExplained = 5

// A finding is the results that one expectation is about.
type finding struct {
	problem    string // why there are none to compare
	status     monitor.Status
	figures    map[string]eval.Exact // by their names in the language
	arithmetic []string
}

func isAbout(e *compiler.Expectation, sla *compiler.SLA, group []string) bool {
	return (e.SLA == "" || e.SLA == sla.Name) && !slices.ContainsFunc(e.Group, func(want collect.Tag) bool {
		i := sla.GroupField(want.Key)
		return i < 0 || group[i] != want.Value
	})
}

func within(t, start, end time.Time) bool { return !t.Before(start) && t.Before(end) }

func whole(n int) eval.Exact { return eval.Exactly(float64(n)) }

func truth(holds bool) eval.Exact { return eval.Exactly(eval.Truth(holds)) }

func ofWindow(program *compiler.Program, windows []monitor.Window) (f finding) {
	for i := range windows[:min(len(windows), mostExplained)] {
		f.arithmetic = append(f.arithmetic, report.ExplainWindow(program, &windows[i]))
	}
	switch {
	case len(windows) == 0:
		f.problem = "no such window: no query fell in it"
	case len(windows) > 1:
		f.problem = fmt.Sprintf("%d windows: choose one with `of` and `with`", len(windows))
	default:
		w := &windows[0]
		f.figures = map[string]eval.Exact{"queries": whole(w.Queries), "metric": w.Metric, "penalty": {Rat: w.Bill.Total()}}
		f.setStatus(w.Status)
		if w.Blame != nil {
			f.setBlame(w.Blame.Shares)
			f.arithmetic = append(f.arithmetic, w.Blame.Notes...)
			for _, cause := range w.Blame.Causes {
				f.arithmetic = append(f.arithmetic, report.Sentence(cause))
			}
		}
	}
	return f
}

func ofLines(program *compiler.Program, e *compiler.Expectation, all []*monitor.Line) (f finding) {
	lines := slices.DeleteFunc(slices.Clone(all), func(line *monitor.Line) bool {
		return !isAbout(e, line.SLA, line.Group) || e.Period != nil && (line.Period == nil || !within(*e.Period, line.Period.Start, line.Period.End))
	})
	for _, line := range lines[:min(len(lines), mostExplained)] {
		f.arithmetic = append(f.arithmetic, report.Explain(program, line))
	}
	periods := slices.DeleteFunc(slices.Clone(lines), func(line *monitor.Line) bool { return line.Period == nil })
	switch needsOne := slices.ContainsFunc(e.Figures, func(f compiler.Figure) bool { return f.Of == compiler.OfPeriod }); {
	case len(lines) == 0 && (e.Group != nil || e.Period != nil) || needsOne && len(periods) == 0:
		f.problem = "no such group or period"
	case needsOne && len(periods) > 1:
		f.problem = fmt.Sprintf("%d periods: choose one with `of`, `with` and `during`", len(periods))
	default:
		f.sum(monitor.Sum(lines, program.Currency))
		if needsOne {
			f.setPeriod(periods[0].Period)
		}
	}
	return f
}

func (f *finding) sum(s *monitor.Statement) {
	queries, credit, exact := 0, new(big.Rat), true
	for _, line := range s.Lines {
		if line.Period != nil {
			credit.Add(credit, line.Period.Credit)
		}
		queries, exact = queries+line.Queries, exact && line.Exact()
	}
	f.figures = map[string]eval.Exact{
		"queries": whole(queries), "exact": truth(exact),
		"total": {Rat: s.Total}, "credit": {Rat: credit}, "penalty": {Rat: new(big.Rat).Sub(s.Total, credit)},
		"windows.met": whole(s.Met), "windows.violated": whole(s.Violated), "windows.idle": whole(s.Idle),
		"windows.excluded": whole(s.Excluded), "windows.unknown": whole(s.Unknown),
	}
	f.setStatus(s.Gravest())
	if s.Parts != nil {
		f.setBlame(s.Shares)
	}
}

var statuses = []monitor.Status{monitor.Met, monitor.Violated, monitor.Idle, monitor.Excluded, monitor.Unknown}

func (f *finding) setStatus(status monitor.Status) {
	f.status = status
	for _, each := range statuses {
		f.figures[string(each)] = truth(each == status)
	}
}

func (f *finding) setBlame(shares slack.Shares) {
	for party, share := range shares {
		f.figures["blame."+compiler.Party(party).String()] = eval.Exactly(share)
	}
}

func (f *finding) setPeriod(p *monitor.Period) {
	f.figures["attainment"], f.figures["provisional"] = p.Attainment, truth(p.Provisional())
	f.figures["downtime"] = eval.Exactly(p.Downtime.Seconds())
	if p.Budget != nil && p.Budget.Next != nil {
		f.figures["budget"] = whole(p.Budget.Left)
	}
}

// verify evaluates an expectation, and words the figures that it read.
func (f *finding) verify(program *compiler.Program, e *compiler.Expectation) (got string, holds bool) {
	if f.problem != "" {
		return f.problem, false
	}
	values := map[int]eval.Exact{}
	var words []string
	for _, figure := range e.Figures {
		values[figure.Slot] = f.figures[figure.Name]
		if word := f.word(figure, program.Currency); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return strings.Join(words, ", "), e.Holds.Exact(func(n *eval.Node) eval.Exact { return values[n.Slot] }).True()
}

func (f *finding) word(figure compiler.Figure, currency unit.Currency) string {
	const digits = 9
	value, is := f.figures[figure.Name], figure.Name+" = "
	switch {
	case slices.Contains(statuses, monitor.Status(figure.Name)):
		return string(f.status)
	case !value.Known():
		return figure.Name + " has no value"
	case figure.Type.Kind == eval.Bool:
		return is + fmt.Sprint(value.True())
	case figure.Type.Dimension == unit.Money && value.Rat != nil:
		return is + currency.Format(value.Rat)
	case figure.Name == "attainment" || strings.HasPrefix(figure.Name, "blame."):
		return is + unit.Number.FormatDigits(100*value.Float(), digits) + "%"
	}
	return is + figure.Type.Dimension.FormatDigits(value.Float(), digits)
}
