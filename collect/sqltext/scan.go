package sqltext

import (
	"cmp"
	"slices"
)

// A Table is one whose scans are wanted.
type Table struct {
	Schema, Name string                   // an empty Schema is public
	Has          func(column string) bool // tells whose an unqualified column is, in a join
}

// ParseTable reads a name as SQL would: orders, shop.orders or "Orders".
func ParseTable(text string) (t Table, ok bool) {
	p, _ := nest(text)
	t.Schema, t.Name, p = p.dotted()
	return t, t.Name != "" && len(p) == 0
}

// A Scan is one place where a statement reads a table. Every row that it needs meets all the Conditions.
type Scan struct {
	Conditions []Condition
	Obstacles  []Obstacle // one for each predicate on the table that gave no condition
}

// Scans finds where sql reads t. parameters are as a log gives them: $1 = '7', $2 = NULL.
func (t Table) Scans(sql, parameters string) []Scan {
	if !t.isNamedIn(sql) {
		return nil
	}
	p, sound := nest(sql)
	f := finder{table: t, bound: readParameters(parameters)}
	for _, statement := range p.splitAt(';') {
		if first := statement.at(0); first.isSymbol('(') || first.isWord(verbs...) || first.isWord("with", "declare", "copy") {
			f.search(statement, false)
		}
	}
	if !sound {
		return slices.Repeat([]Scan{{Obstacles: []Obstacle{Unreadable}}}, len(f.scans))
	}
	return f.scans
}

func (t Table) isNamedIn(sql string) bool {
	l := lexer{sql: sql}
	for next := l.nextCode(); next.kind != end; next = l.nextCode() {
		if len(next.text) >= len(t.Name) && next.name() == t.Name {
			return true
		}
	}
	return false
}

type finder struct {
	table Table
	bound map[string]string // by parameter, such as $1
	scans []Scan
}

// search looks at every depth. The table is hidden where a WITH query has taken its name.
func (f *finder) search(p phrase, hidden bool) {
	for i, n := range p {
		if n.inner == nil {
			continue
		}
		defines := n.isSymbol('(') && f.definesNamesake(p[:i])
		f.search(n.inner, hidden || defines && p.at(1).isWord("recursive"))
		hidden = hidden || defines
	}
	for _, block := range p.split(func(n node) bool { return n.isWord("union", "intersect", "except") }) {
		sources, where := clauses(block)
		relations := f.relations(sources, hidden)
		for _, r := range relations {
			if r.wanted {
				reader := predicateReader{finder: f, alias: r.alias, alone: len(relations) == 1}
				for _, filter := range append(r.filters, where) {
					reader.read(filter)
				}
				f.scans = append(f.scans, reader.Scan)
			}
		}
	}
}

// definesNamesake reports whether head ends in "name [(columns)] AS [[NOT] MATERIALIZED]".
func (f *finder) definesNamesake(head phrase) bool {
	i := len(head) - 1
	for head.at(i).isWord("not", "materialized") && i > len(head)-3 {
		i--
	}
	if !head.at(i).isWord("as") {
		return false
	}
	if head.at(i - 1).isSymbol('(') {
		i--
	}
	return head.at(i-1).name() == f.table.Name
}

// clauses finds the lists of tables in one SELECT, UPDATE or the like, and its WHERE.
func clauses(block phrase) (sources []phrase, where phrase) {
	verb := block.index("select", "update", "delete", "merge", "table")
	if verb < 0 {
		return nil, nil
	}
	body := block[verb+1:]
	for i := range body {
		if body[i].isWord("on") && body.at(i+1).isWord("conflict") {
			body = body[:i]
			break
		}
	}
	var from phrase
	for i := range body {
		if body[i].isWord("from") && (!body.at(i-1).isWord("distinct") || !body.at(i-2).isWord("is", "not")) {
			from = body[i+1:]
			break
		}
	}
	later := []string{"group", "having", "window", "order", "limit", "offset", "fetch", "for", "returning"}
	from, where = from.before(later...).before("where"), body.after("where").before(later...)
	switch {
	case block[verb].isWord("update"):
		return []phrase{body.before("set"), from}, where
	case block[verb].isWord("delete"):
		return []phrase{from.before("using"), from.after("using")}, where
	case block[verb].isWord("merge"):
		return []phrase{body.after("into").before("using"), body.after("using").before("on")}, nil
	case block[verb].isWord("table"):
		return []phrase{body.before(later...)}, nil
	}
	return []phrase{from}, where
}

// A relation is one item of a FROM clause.
type relation struct {
	wanted  bool
	alias   string
	filters []phrase // the ON clauses that limit it
}

// maxRelations bounds the work on one FROM clause, in which each ON may limit every relation.
const maxRelations = 100

func (f *finder) relations(sources []phrase, hidden bool) (all []relation) {
	for _, source := range sources {
		for _, item := range source.splitAt(',') {
			if len(item) > 0 {
				all = append(all, f.joined(item, hidden)...)
			}
		}
	}
	return all[:min(len(all), maxRelations)]
}

// joined reads a chain of joins. The ON of an outer join does not limit the side that is kept whole.
func (f *finder) joined(chain phrase, hidden bool) (all []relation) {
	var kind phrase
	parts := chain.split(func(n node) bool { return n.isWord("join") })
	for _, part := range parts[:min(len(parts), maxRelations)] {
		n := len(part)
		for part.at(n-1).isWord("natural", "inner", "cross", "left", "right", "full", "outer") {
			n--
		}
		earlier := len(all)
		all = append(all, f.item(part[:n].before("on", "using", "tablesample"), hidden)...)
		on := part[:n].after("on").before("on")
		for i := range all {
			if i < earlier && kind.index("left", "full") < 0 || i >= earlier && kind.index("right", "full") < 0 {
				all[i].filters = append(all[i].filters, on)
			}
		}
		kind = part[n:]
	}
	return all
}

func (f *finder) item(p phrase, hidden bool) []relation {
	if p.at(0).isWord("only", "lateral") {
		p = p[1:]
	}
	if len(p) == 1 && p[0].isSymbol('(') && !p[0].inner.isQuery() {
		return f.joined(p[0].inner, hidden)
	}
	schema, name, rest := p.dotted()
	isFunction := rest.at(0).isSymbol('(')
	inSchema := schema == "" && !hidden || schema == cmp.Or(f.table.Schema, "public")
	r := relation{wanted: name == f.table.Name && inSchema && !isFunction, alias: name}
	if len(rest) > 0 {
		r.alias = rest[len(rest)-1].name() // empty if a list renames the columns
	}
	return []relation{r}
}
