package postgres

import (
	"regexp"
	"strings"

	"github.com/xcloud-sla/xcloud/plan"
)

// readPasted reads every plan in text and passes over the lines between them.
func (d *decoder) readPasted(text string) error {
	preamble := "" // from the latest "Query Text:" on
	var loneWords []*plan.Plan
	for text != "" {
		length := min(lineEnd(text, 0)+1, len(text))
		switch read := structuredReader(text); {
		case read != nil:
			n, err := read(d, text)
			if err != nil && mentionsPlan(text[:lineEnd(text, n)]) {
				return err
			}
			if n > 0 {
				length = n
			}
			d.err = nil // it was some other JSON, such as a literal in the statement
		case startsTextPlan(text) && (preamble == "" || startsWithFigures(strings.TrimSpace(text[:length]))):
			d.source = text
			if preamble != "" {
				d.sql = loggedQueryText(preamble[:len(preamble)-len(text)])
			}
			if length, preamble = d.readText(0), ""; d.err != nil {
				return d.err
			}
			if last := len(d.plans) - 1; isLoneWord(d.plans[last]) {
				loneWords, d.plans = append(loneWords, d.plans[last]), d.plans[:last]
			}
		case strings.HasPrefix(text[leadingSpaces(text):], queryTextKey):
			preamble = text
		}
		d.linesBefore += strings.Count(text[:length], "\n")
		text = text[length:]
	}
	if len(d.plans) == 0 {
		d.plans = loneWords
	}
	return nil
}

// isLoneWord reports whether p is just a word such as "Result" or "Update".
// Next to a real plan, that is a heading or a line of SQL.
func isLoneWord(p *plan.Plan) bool {
	root := p.Nodes[0]
	return len(p.Nodes) == 1 && root.Relation == "" && !known(root.Figures[plan.PlannerCost]) && !known(root.Figures[plan.Loops])
}

func mentionsPlan(text string) bool {
	return strings.Contains(text, "Plan") || strings.Contains(text, "Node Type") || strings.Contains(text, "Query")
}

// loggedQueryText is queryText for lines that a log has indented.
func loggedQueryText(preamble string) string {
	margin := preamble[:leadingSpaces(preamble)]
	return queryText(strings.ReplaceAll(preamble[len(margin):], "\n"+margin, "\n"))
}

// A reader reads the plans at the start of text, and returns how far it read.
type reader func(d *decoder, text string) (int, error)

// structuredReader returns the reader for the JSON, YAML or XML that starts on
// the first line of text, or nil.
func structuredReader(text string) reader {
	text = text[leadingSpaces(text):]
	startsWith := func(prefix string) bool { return strings.HasPrefix(text, prefix) }
	switch {
	case startsWith("{"), startsWith("["):
		const reach = 4096 // padded lines may lie between the brackets and the first key
		if strings.HasPrefix(strings.TrimLeft(text[:min(len(text), reach)], "[{ \t\r\n"), `"`) {
			return (*decoder).readJSON
		}
	case startsWith("<explain"):
		return (*decoder).readXML
	case startsWith(`Query Text: "`), startsWith(`- Query Text: "`), startsWith("Plan:"), startsWith("- Plan:"):
		if strings.Contains(text[:lineEnd(text, 0)], `"`) || startsYAMLNode(text[lineEnd(text, 0):]) {
			return (*decoder).readYAML
		}
	}
	return nil
}

// startsYAMLNode tells YAML's "Plan:" from a person's heading.
func startsYAMLNode(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, " \r\n"), "Node Type:")
}

// startsTextPlan reports whether the first line of text is the root of a plan.
func startsTextPlan(text string) bool {
	first, rest, _ := strings.Cut(text, "\n")
	headline, _ := cutArrow(strings.TrimSpace(first))
	if headline == "" || !isUpper(headline[0]) {
		return false
	}
	var n node
	n.readTitle(headline)
	if operatorOf(n.Name) != plan.Other || startsWithFigures(headline) {
		return true
	}
	// An unknown node without figures shows only by having children.
	if !isWords(n.Name) || labelRole(headline) != plan.Input || headline == columnName {
		return false
	}
	for line := range strings.Lines(rest) {
		_, arrow := cutArrow(strings.TrimSpace(line))
		if deeper := leadingSpaces(line) > leadingSpaces(first); arrow || !deeper || !detailLine.MatchString(line) {
			return arrow && deeper
		}
	}
	return false
}

var (
	detailLine = regexp.MustCompile(`^ {2,}[A-Z][\w /-]*:`)
	rowCount   = regexp.MustCompile(`^\(\d+ \pL+\)$`) // in any language
)

func isFooter(line string) bool { return strings.HasPrefix(line, "(") && rowCount.MatchString(line) }
