package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/penalty"
)

// WriteProgram sums up what was compiled.
func WriteProgram(out io.Writer, program *compiler.Program) error {
	p := &page{Writer: bufio.NewWriter(out)}
	fmt.Fprintf(p, "%s: %s, model %s", program.Source.Name, show.Counted(len(program.SLAs), "SLA"), program.Model.Name)
	if program.Currency != "" {
		fmt.Fprintf(p, ", amounts in %s", program.Currency)
	}
	fmt.Fprintln(p)
	for _, sla := range program.SLAs[:min(linesShown, len(program.SLAs))] {
		p.section("sla "+title(sla, sla.Tenant), Terms(program, sla))
	}
	if hidden := len(program.SLAs) - linesShown; hidden > 0 {
		fmt.Fprintf(p, "\n… and %s more.\n", show.Thousands(hidden))
	}
	var properties []string
	for _, property := range program.Properties {
		if !property.Stock() && property.Provenance != compiler.Param {
			properties = append(properties, propertyText(property))
		}
	}
	p.section("Properties", abridged(properties, linesShown))
	return p.Flush()
}

// Terms puts an SLA into words, a sentence for each term.
func Terms(program *compiler.Program, sla *compiler.SLA) []string {
	covers := "Covers every query"
	if sla.Tenant != nil {
		covers += " of " + groupText(sla, sla.Tenant)
	} else if sla.Where.Source != nil {
		covers += " where " + show.Plain(sla.Where.Text(), 200)
	}
	joint := ", apart for each "
	for _, field := range sla.Per[len(sla.Tenant):] {
		covers += joint + field.Name
		joint = " and "
	}
	terms := []string{covers + ", in " + WindowsText(sla) + "."}
	for _, r := range sla.Requirements {
		terms = append(terms, "Requires "+r.Text+boundText(r, r.Bound.Exact(func(*eval.Node) eval.Exact { return eval.Exact{} }))+".")
	}
	if sla.Penalty != nil {
		terms = append(terms, "A violated window owes "+scheduleText(program, sla.Penalty)+".")
	}
	if sla.Each != nil && sla.Each.Penalty != nil {
		terms = append(terms, "Each query owes "+scheduleText(program, sla.Each.Penalty)+".")
	}
	if sla.Each != nil && sla.Each.Deadline > 0 {
		terms = append(terms, "Each query must end within "+LengthText(sla.Each.Deadline)+".")
	}
	if sla.Each != nil && sla.Each.Freshness > 0 {
		terms = append(terms, "Its data from "+strings.Join(sla.Each.Tables, ", ")+" may be "+LengthText(sla.Each.Freshness)+" old.")
	}
	return slices.Concat(terms, periodTerms(program, sla), exceptions(sla))
}

// WindowsText describes an SLA's windows.
func WindowsText(sla *compiler.SLA) string {
	text := "windows of " + LengthText(sla.Window)
	if sla.Step != sla.Window {
		text += " that start every " + LengthText(sla.Step)
	}
	if sla.Minimum > 1 {
		text += " with at least " + show.Counted(sla.Minimum, "query")
	}
	return text
}

func periodTerms(program *compiler.Program, sla *compiler.SLA) (terms []string) {
	p := sla.Period
	if p == nil {
		return nil
	}
	text := fmt.Sprintf("Each %s in %s", p.Unit, sla.Zone)
	if !p.Anchor.Equal(calendar.DefaultAnchor) {
		text += ", counted from " + p.Anchor.Format(time.DateOnly) + ","
	}
	text += " has an attainment by " + string(p.Method) + ", with empty windows " + string(p.Empty)
	if p.Run > 1 {
		text += fmt.Sprintf(" and only runs of %d violated windows counted", p.Run)
	}
	terms = []string{text + "."}
	if p.Credit != nil {
		terms = append(terms, "It owes a credit of "+scheduleText(program, p.Credit)+".")
	}
	if p.Cap != nil {
		terms = append(terms, "It owes at most "+program.Currency.Format(p.Cap.Value)+" in all.")
	}
	if p.Payout != nil {
		terms = append(terms, "Less than "+program.Currency.Format(p.Payout.Value)+" is not paid.")
	}
	if p.Rivals != 0 {
		terms = append(terms, "Only the greatest amount in its `greatest of` is paid.")
	}
	return terms
}

func exceptions(sla *compiler.SLA) (terms []string) {
	date := func(at int64) string { return time.UnixMilli(at).In(sla.Zone).Format("2006-01-02 15:04 MST") }
	if sla.Allowed != nil {
		terms = append(terms, fmt.Sprintf("Covers only plans made of %v.", sla.Allowed))
	}
	if sla.Effective.Start != calendar.Always.Start {
		terms = append(terms, "Is in force from "+date(sla.Effective.Start)+".")
	}
	if sla.Effective.End != calendar.Always.End {
		terms = append(terms, "Is in force until "+date(sla.Effective.End)+".")
	}
	for _, written := range sla.Exclusions {
		terms = append(terms, "Excludes"+show.Plain(strings.TrimPrefix(written, "exclude"), 200)+".")
	}
	return terms
}

func scheduleText(program *compiler.Program, amount *eval.Node) string {
	var steps []string
	for _, step := range penalty.NewSchedule(amount).Steps() {
		if step.Each != nil {
			step.Clause = program.Currency.Format(step.Each) + clauseText(step)
		}
		steps = append(steps, step.Clause)
	}
	return strings.Join(steps, "; ")
}

// LengthText writes a duration as a contract would.
func LengthText(d time.Duration) string {
	switch {
	case d == 0:
		return "0s"
	case d%(24*time.Hour) == 0:
		return fmt.Sprintf("%dd", d/(24*time.Hour))
	case d%time.Hour == 0:
		return fmt.Sprintf("%dh", d/time.Hour)
	case d%time.Minute == 0:
		return fmt.Sprintf("%dm", d/time.Minute)
	}
	return unit.Duration.FormatDigits(d.Seconds(), 12)
}

func propertyText(p *compiler.Property) string {
	text := p.Name
	if len(p.Keys) > 0 {
		text += "(" + strings.Join(p.Keys, ", ") + ")"
	}
	text += ": " + p.Type.Dimension.String()
	switch {
	case p.Provenance == compiler.Derived:
		text += ", derived"
	case p.From != nil:
		text += ", from " + p.From.Language
	default:
		text += ", from --metrics"
	}
	if p.Promised {
		text += ", promised " + p.Type.Dimension.Format(p.Normal)
	}
	return text
}
