package sqltext

import (
	"slices"
	"strings"
	"time"
)

// A Constant is a value that a statement gives.
type Constant struct {
	Text    string // unquoted; "now" or "today" for the clock's functions, as PostgreSQL's own input has it
	Number  bool   // it was written as one
	Shift   string // an interval to add, such as "7 days"
	Earlier bool   // the Shift is subtracted
}

func (f *finder) constant(p phrase, depth int) (Constant, Obstacle) {
	p = p.unwrapped()
	if depth > maxNesting {
		return Constant{}, Unreadable
	}
	if i := slices.IndexFunc(p, func(n node) bool { return n.isSymbol('+') || n.isSymbol('-') }); i > 0 {
		return f.shifted(p[:i], p[i+1:], p[i].isSymbol('-'), depth)
	}
	if inner, cast := p.uncast(); cast != nil {
		c, obstacle := f.constant(inner, depth+1)
		if obstacle != "" {
			return c, obstacle
		}
		return c.as(cast)
	}
	last := p.at(len(p) - 1)
	text, readable := last.literalText()
	switch isNumber := readable && text == last.text; {
	case p.clockReading() != "":
		return Constant{Text: p.clockReading()}, ""
	case len(p) == 1 && last.kind == parameter:
		if value, ok := f.bound[last.text]; ok {
			return Constant{Text: value}, ""
		} else if f.bound == nil {
			return Constant{}, Unbound
		}
	case len(p) == 1 && readable:
		return Constant{Text: text, Number: isNumber}, ""
	case len(p) == 2 && isNumber && p[0].isSymbol('-'):
		return Constant{Text: "-" + text, Number: true}, ""
	case readable && !isNumber:
		return Constant{Text: text}.as(p[:len(p)-1])
	}
	return Constant{}, Unreadable
}

// shifted reads a time plus or minus an interval, or a date plus or minus days.
func (f *finder) shifted(base, interval phrase, earlier bool, depth int) (Constant, Obstacle) {
	c, obstacle := f.constant(base, depth+1)
	if obstacle != "" {
		return c, obstacle
	}
	unit := ""
	if len(interval) == 3 && interval[0].isWord("interval") { // interval '90' day
		interval, unit = interval[:2], " "+interval[2].name()
	}
	by, obstacle := f.constant(interval, depth+1)
	if c.Number || c.Shift != "" || by.Shift != "" {
		return c, Unreadable
	}
	if by.Number {
		unit = " days"
	}
	c.Shift, c.Earlier = by.Text+unit, earlier
	return c, obstacle
}

// typeWords make up the names of the types whose casts leave a value as it is.
var typeWords = strings.Fields(`text varchar character varying uuid numeric decimal real double precision float float4 float8
	int integer smallint bigint int2 int4 int8 date time timestamp timestamptz with without zone interval`)

// as applies a cast. One that would round or cut the value is refused, unless it is to a date.
func (c Constant) as(cast phrase) (Constant, Obstacle) {
	isKnown := func(n node) bool { return n.isWord(typeWords...) || n.isSymbol('[') }
	rounds := cast.index("int", "integer", "smallint", "bigint", "int2", "int4", "int8") >= 0 && strings.Contains(c.Text, ".")
	if rounds || slices.ContainsFunc(cast, func(n node) bool { return !isKnown(n) }) {
		return c, Unreadable
	}
	if len(cast) == 1 && cast[0].isWord("date") {
		if c.Text == "now" {
			c.Text = "today"
		}
		c.Text = c.Text[:min(len(c.Text), len(time.DateOnly))]
	}
	c.Number = c.Number && cast.index("text", "varchar", "character") < 0
	return c, ""
}

// uncast takes the outermost cast, if any, off an expression.
func (p phrase) uncast() (inner, cast phrase) {
	p = p.unwrapped()
	if len(p) == 2 && p[0].isWord("cast") && len(p[1].inner.after("as")) > 0 {
		return p[1].inner.before("as").unwrapped(), p[1].inner.after("as")
	}
	for i := len(p) - 3; i > 0; i-- {
		if p[i].isSymbol(':') && p[i+1].isSymbol(':') {
			return p[:i].unwrapped(), p[i+2:]
		}
	}
	return p, nil
}

func (p phrase) clockReading() string {
	switch {
	case len(p) == 1 && p[0].isWord("current_date"):
		return "today"
	case len(p) == 1 && p[0].isWord("current_timestamp", "localtimestamp"),
		len(p) == 2 && p[0].isWord("now", "statement_timestamp", "transaction_timestamp") && p[1].isSymbol('('):
		return "now"
	}
	return ""
}

// literalText reads numbers, and strings that have no escapes but the doubled quote.
func (t token) literalText() (text string, ok bool) {
	if t.kind != literal {
		return "", false
	}
	s := t.text
	if s[0]|0x20 == 'n' || s[0]|0x20 == 'e' && !strings.Contains(s, `\`) {
		s = s[1:]
	}
	switch {
	case isDigit(s[0]), s[0] == '.':
		return s, true
	case s[0] == '$':
		delimiter := s[:strings.IndexByte(s[1:], '$')+2]
		return strings.CutSuffix(s[len(delimiter):], delimiter)
	case s[0] == '\'':
		if _, closed := quoteEnd(s, 0, false); closed {
			return strings.ReplaceAll(s[1:len(s)-1], "''", "'"), true
		}
	}
	return "", false
}

// readParameters leaves out those that are NULL.
func readParameters(list string) map[string]string {
	if list == "" {
		return nil
	}
	bound := map[string]string{}
	l, name := lexer{sql: list}, ""
	for t := l.nextCode(); t.kind != end; t = l.nextCode() {
		if t.kind == parameter {
			name = t.text
		} else if text, ok := t.literalText(); ok {
			bound[name] = text
		}
	}
	return bound
}
