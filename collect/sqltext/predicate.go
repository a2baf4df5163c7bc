package sqltext

import (
	"slices"
	"strings"
)

// A Condition compares a column with constants.
type Condition struct {
	Column   string
	AsText   bool // the column is cast to text
	Operator Operator
	Values   []Constant // several only for Equal, which any of them satisfies
}

// An Operator is a comparison, with the column on its left.
type Operator string

// The operators. The value of InArray is an array in PostgreSQL's text form.
const (
	Equal   Operator = "="
	Less    Operator = "<"
	AtMost  Operator = "<="
	Greater Operator = ">"
	AtLeast Operator = ">="
	InArray Operator = "= ANY"
)

var mirrored = map[Operator]Operator{Equal: Equal, Less: Greater, AtMost: AtLeast, Greater: Less, AtLeast: AtMost}

// An Obstacle describes a predicate that gives no Condition.
type Obstacle string

// The obstacles.
const (
	OrNot      Obstacle = "OR, NOT or <>"
	Unbound    Obstacle = "a parameter whose value was not logged"
	TwoColumns Obstacle = "a comparison of two columns, as in a join"
	Unreadable Obstacle = "a function, subquery, pattern or other form that is not understood"
)

// A predicateReader builds the Scan of one relation.
type predicateReader struct {
	*finder
	Scan
	alias string
	alone bool // no other relation is in the FROM clause
}

func (r *predicateReader) read(p phrase) {
	p = p.unwrapped()
	if !r.concerns(p) {
		return
	}
	between := false
	terms := p.split(func(n node) bool {
		joins := n.isWord("and") && !between
		between = n.isWord("between") || between && !n.isWord("and")
		return joins
	})
	switch {
	case p.index("or") >= 0:
		r.Obstacles = append(r.Obstacles, OrNot)
	case len(terms) > 1:
		for _, term := range terms {
			r.read(term)
		}
	default:
		if obstacle := r.comparison(p); obstacle != "" {
			r.Obstacles = append(r.Obstacles, obstacle)
		}
	}
}

// concerns reports whether p may mention a column of the relation.
func (r *predicateReader) concerns(p phrase) bool {
	for len(p) > 0 {
		qualifier, name, rest := p.dotted()
		if name != "" && (r.alone || r.owns(qualifier, name)) || r.concerns(p[0].inner) {
			return true
		}
		p = p[max(1, len(p)-len(rest)):]
	}
	return false
}

func (r *predicateReader) owns(qualifier, column string) bool {
	return r.alias != "" && (qualifier == r.alias || qualifier == "" && (r.alone || r.table.Has(column)))
}

func (r *predicateReader) comparison(p phrase) Obstacle {
	left, operator, right := p.cutOperator()
	switch {
	case p.index("not") >= 0, operator == "<>", operator == "!=":
		return OrNot
	case p.index("is") >= 0:
		return Unreadable
	case p.index("between") >= 0:
		column, bounds := p.before("between"), p.after("between")
		if obstacle := r.add(column, AtLeast, bounds.before("and")); obstacle != "" {
			return obstacle
		}
		return r.add(column, AtMost, bounds.after("and"))
	case p.at(len(p)-2).isWord("in") && p[len(p)-1].isSymbol('('):
		return r.add(p[:len(p)-2], Equal, p[len(p)-1].inner.splitAt(',')...)
	case operator == Equal && len(right) == 2 && right[0].isWord("any", "some"):
		if array, _ := right[1].inner.uncast(); len(array) == 2 && array[0].isWord("array") {
			return r.add(left, Equal, array[1].inner.splitAt(',')...)
		}
		return r.add(left, InArray, right[1].inner)
	case mirrored[operator] == "":
		return Unreadable
	case left.isColumn() && right.isColumn():
		return TwoColumns
	case right.isColumn():
		return r.add(right, mirrored[operator], left)
	}
	return r.add(left, operator, right)
}

func (r *predicateReader) add(operand phrase, operator Operator, values ...phrase) Obstacle {
	column, cast := operand.uncast()
	qualifier, name, _ := column.dotted()
	if !operand.isColumn() || !r.owns(qualifier, name) {
		return Unreadable
	}
	c := Condition{Column: name, AsText: cast != nil, Operator: operator}
	for _, value := range values {
		constant, obstacle := r.constant(value, 0)
		if obstacle != "" {
			return obstacle
		}
		c.Values = append(c.Values, constant)
	}
	r.Conditions = append(r.Conditions, c)
	return ""
}

// isColumn allows only the cast to text, since any other keeps an index from being used.
func (p phrase) isColumn() bool {
	p, cast := p.uncast()
	_, name, rest := p.dotted()
	isValue := p.at(0).isWord("true", "false", "null", "current_user", "session_user") || p.clockReading() != ""
	return name != "" && len(rest) == 0 && !isValue && (cast == nil || len(cast) == 1 && cast[0].isWord("text", "varchar"))
}

func (p phrase) cutOperator() (left phrase, operator Operator, right phrase) {
	isPart := func(n node) bool { return n.kind == symbol && strings.ContainsAny(n.text, "<>=!~@&|") }
	start := slices.IndexFunc(p, isPart)
	if start < 0 {
		return p, "", nil
	}
	for right = p[start:]; isPart(right.at(0)) && len(operator) < 3; right = right[1:] {
		operator += Operator(right[0].text)
	}
	return p[:start], operator, right
}
