package pglog

import (
	"html"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
)

// Encoding is how a format escapes text.
type Encoding uint8

// The encodings.
const (
	Plain    Encoding = iota
	Indented          // stderr: a tab follows each line break
	CSV
	JSON
	scrubbedSQL // see Scrubbed
	scrubbedPlan
)

// Text is SQL or a plan, still escaped as it was in the log.
type Text struct {
	Raw      string
	Encoding Encoding
}

var (
	decoders = [...]func(string) string{
		Indented: unindent, CSV: unescapeCSV, JSON: unescapeJSON,
		scrubbedSQL: sqlOfScrubbed, scrubbedPlan: planOfScrubbed,
	}

	planSQLDecoders = [...]func(string) string{
		func(raw string) string { return planSQL(Text{raw, Plain}) },
		func(raw string) string { return planSQL(Text{raw, Indented}) },
		func(raw string) string { return planSQL(Text{raw, CSV}) },
		func(raw string) string { return planSQL(Text{raw, JSON}) },
		scrubbedPlan: sqlOfScrubbed,
	}
)

// Lazy returns the text in the form that a query carries.
func (t Text) Lazy() collect.Text { return collect.Text{Raw: t.Raw, Decode: decoders[t.Encoding]} }

// PlanSQL returns the Query Text of an auto_explain plan.
func (t Text) PlanSQL() collect.Text {
	return collect.Text{Raw: t.Raw, Decode: planSQLDecoders[t.Encoding]}
}

func (t Text) String() string { return t.Lazy().String() }

func unindent(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\n\t", "\n")
}

func unescapeCSV(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), `""`, `"`)
}

// planSQL decodes no more of a plan than it needs: the SQL comes first.
func planSQL(plan Text) string {
	for n := 512; ; n *= 4 {
		head := Text{plan.Raw[:min(n, len(plan.Raw))], plan.Encoding}
		if sql, complete := queryText(head.String()); complete || n >= len(plan.Raw) {
			return sql
		}
	}
}

// queryText finds the SQL at the start of a plan in text, JSON, YAML or XML.
func queryText(plan string) (sql string, complete bool) {
	rest, labelled := strings.CutPrefix(plan, "Query Text: ")
	switch {
	case strings.HasPrefix(plan, "<"):
		_, rest, _ = strings.Cut(plan, "<Query-Text>")
		sql, _, complete = strings.Cut(rest, "</Query-Text>")
		return html.UnescapeString(sql), complete
	case strings.HasPrefix(plan, "{"):
		_, rest, _ = strings.Cut(plan, `"Query Text":`)
		rest = strings.TrimLeft(rest, " ")
	case !labelled:
		return "", true
	}
	if quoted, ok := strings.CutPrefix(rest, `"`); ok { // YAML quotes as JSON does
		end := closingQuote(quoted)
		return unescapeJSON(quoted[:end]), end < len(quoted)
	}
	firstNode := strings.Index(rest, "  (cost=")
	if firstNode < 0 {
		return rest, false
	}
	sql = rest[:max(0, strings.LastIndexByte(rest[:firstNode], '\n'))]
	sql, _, _ = strings.Cut(sql, "\nQuery Parameters: ")
	return sql, true
}
