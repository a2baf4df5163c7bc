package compiler

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
	"github.com/xcloud-sla/xcloud/collect/sheet"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// A tenantTable is a CSV file being read into SLAs.
type tenantTable struct {
	template *Template
	reader   sheet.Reader
	columns  []column
	per      []*eval.Node        // the fields that name a tenant
	cells    map[cell]*eval.Node // fees repeat
}

type cell struct {
	column int
	text   string
}

// Old spreadsheets end lines with a lone carriage return.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (c *checker) tenants(t *Template, tree *syntax.SLA, shared []*eval.Node) (slas []*SLA) {
	source, err := c.readFile(beside(tree.Table))
	if err != nil {
		c.report(tree.Table, "the path is relative to this file", "cannot read the tenants: %v", err)
		return nil
	}
	table, content := &tenantTable{template: t, cells: map[cell]*eval.Node{}}, lineEnds.Replace(string(source.Text))
	layout, found := sheet.Detect(content, func(header []sheet.Heading) bool {
		table.plan(header)
		return len(table.per) > 0 && (len(header) > 1 || !strings.ContainsAny(header[0].Name, ",;\t"))
	})
	if found == "" {
		c.report(source.Line(1), "name a column user, database, application or tags.NAME", "no column says whose queries each row covers")
		return nil
	}
	table.reader = sheet.NewReader(source.Name, strings.NewReader(content[layout.Offset:]), layout, stamp.Parser{})
	seen := map[string][]*SLA{}
	for {
		header, cells, err := table.reader.Next()
		row := source.Line(max(1, table.reader.Place.Line))
		switch {
		case table.reader.Truncated != 0:
			c.report(row, "", "this row has fewer cells than the header")
			return nil
		case errors.Is(err, io.EOF) && len(seen) == 0 && len(c.diagnostics) == 0:
			c.report(tree.Table, "", "%s lists no tenant", source.Name)
			return nil
		case errors.Is(err, io.EOF):
			return slas
		case err != nil:
			c.report(row, "", "%s", strings.TrimPrefix(err.Error(), table.reader.Place.String()+": "))
			return nil
		case header != nil && !c.checkHeader(table, header, shared, tree.Table):
			return nil
		}
		if sla := c.tenant(table, tree, slices.Clone(shared), cells, row); sla != nil {
			name := strings.Join(sla.Tenant, ", ")
			if i := slices.IndexFunc(seen[name], func(other *SLA) bool { return !other.Effective.Within(sla.Effective).Empty() }); i >= 0 {
				c.report(row, "the first is at "+seen[name][i].At.Place(), "the tenant `%s` appears twice", name)
			}
			seen[name], slas = append(seen[name], sla), append(slas, sla)
		}
	}
}

func (c *checker) tenant(table *tenantTable, tree *syntax.SLA, arguments []*eval.Node, cells []string, row syntax.Span) *SLA {
	dates := &syntax.Clause{Keyword: &syntax.Name{Span: row}, Times: make([]*syntax.Name, 2)}
	var name []string
	var selector *eval.Node
	for i, col := range table.columns {
		switch value := cells[i]; {
		case col.names && !c.isTenantName(value, table.per[len(name)], row):
			return nil
		case value == "":
		case col.parameter >= 0:
			arguments[col.parameter] = c.cell(table, cell{i, value}, row)
		case col.date >= 0:
			date, err := table.reader.ISO(value)
			if err != nil {
				c.report(row, "", "%v", err)
				return nil
			}
			dates.Times[col.date] = &syntax.Name{Span: row, Value: date}
		case col.field != nil:
			is := c.node(row, eval.In, condition, col.field, eval.New(eval.Node{Op: eval.Const, Type: text, Name: value}))
			if selector != nil {
				is = c.node(row, eval.And, condition, selector, is)
			}
			selector = is
		}
		if col.names {
			name = append(name, cells[i])
		}
	}
	sla := c.instantiate(table.template, tree, arguments, row)
	if sla == nil {
		return nil
	}
	if selector != nil {
		c.narrow(sla, row, selector)
		sla.made.row = selector
	}
	c.effective(sla, dates)
	own := slices.DeleteFunc(slices.Clone(sla.Per), func(f *eval.Node) bool {
		return slices.ContainsFunc(table.per, func(other *eval.Node) bool { return other.Name == f.Name })
	})
	sla.Per, sla.Tenant = append(slices.Clip(table.per), own...), name
	return sla
}

// isTenantName refuses a name that no query is likely to have.
func (c *checker) isTenantName(name string, field *eval.Node, row syntax.Span) bool {
	switch {
	case name == "":
		c.report(row, "", "this row has no %s", field.Name)
	case strings.ContainsRune(name, unicode.ReplacementChar):
		c.report(row, "save the file as CSV UTF-8", "the name `%s` is not UTF-8, so no query would match it", name)
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Cf) }):
		c.report(row, "type it again", "the name %+q has a hidden character, so no query would match it", name)
	case slices.Contains([]string{"total", "totals", "subtotal", "grandtotal"}, sheet.Simplify(name)):
		c.report(row, "remove it; a tenant of that name needs an sla of its own, with `where`", "this looks like a row of totals")
	default:
		return true
	}
	return false
}
