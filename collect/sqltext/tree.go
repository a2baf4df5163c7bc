package sqltext

import (
	"slices"
	"strings"
)

// maxNesting bounds the recursion over a statement.
const maxNesting = 64

// A node is a token. One that opens brackets, or a CASE, holds what they enclose.
type node struct {
	token
	inner phrase
}

// A phrase is a run of nodes at one depth.
type phrase []node

// nest is not sound if the brackets of sql do not pair up, or go too deep.
func nest(sql string) (p phrase, sound bool) {
	n := nester{lexer: lexer{sql: sql}}
	p = n.until("", 0)
	return p, !n.broken
}

type nester struct {
	lexer
	broken bool
}

func (n *nester) until(closer string, depth int) (p phrase) {
	for t := n.nextCode(); t.kind != end; t = n.nextCode() {
		if t.kind == word && p.at(len(p)-1).isSymbol('.') { // never a keyword
			t = token{quotedName, `"` + t.name() + `"`}
		}
		if strings.EqualFold(t.text, closer) {
			return p
		}
		p = append(p, node{token: t})
		switch next := t.closer(); {
		case next != "" && depth < maxNesting:
			p[len(p)-1].inner = n.until(next, depth+1)
		case next != "", t.isSymbol(')'), t.isSymbol(']'):
			n.broken = true
		}
	}
	n.broken = n.broken || closer != ""
	return p
}

func (t token) closer() string {
	switch {
	case t.isSymbol('('):
		return ")"
	case t.isSymbol('['):
		return "]"
	case t.isWord("case"):
		return "end"
	}
	return ""
}

// name is the identifier that t spells, or "".
func (t token) name() string {
	switch t.kind {
	case word:
		return strings.Map(func(r rune) rune { // PostgreSQL folds only ASCII
			if 'A' <= r && r <= 'Z' {
				return r | 0x20
			}
			return r
		}, t.text)
	case quotedName:
		return strings.ReplaceAll(t.text[1:len(t.text)-1], `""`, `"`)
	}
	return ""
}

// at returns an empty node beyond either end.
func (p phrase) at(i int) node {
	if i < 0 || i >= len(p) {
		return node{}
	}
	return p[i]
}

func (p phrase) index(keywords ...string) int {
	return slices.IndexFunc(p, func(n node) bool { return n.isWord(keywords...) })
}

// before is p up to the first of some keywords, and after is what follows it.
func (p phrase) before(keywords ...string) phrase {
	if i := p.index(keywords...); i >= 0 {
		return p[:i]
	}
	return p
}

func (p phrase) after(keywords ...string) phrase {
	return p[min(len(p), len(p.before(keywords...))+1):]
}

func (p phrase) split(isSeparator func(node) bool) (parts []phrase) {
	start := 0
	for i, n := range p {
		if isSeparator(n) {
			parts, start = append(parts, p[start:i]), i+1
		}
	}
	return append(parts, p[start:])
}

func (p phrase) splitAt(c byte) []phrase {
	return p.split(func(n node) bool { return n.isSymbol(c) })
}

func (p phrase) isQuery() bool { return p.at(0).isWord("select", "with", "values", "table") }

// unwrapped drops the brackets around a whole expression.
func (p phrase) unwrapped() phrase {
	for len(p) == 1 && p[0].isSymbol('(') && !p[0].inner.isQuery() {
		p = p[0].inner
	}
	return p
}

// dotted reads the name that starts p, such as a.b.c, and gives its last two parts.
func (p phrase) dotted() (qualifier, name string, rest phrase) {
	if name = p.at(0).name(); name == "" {
		return "", "", p
	}
	for rest = p[1:]; rest.at(0).isSymbol('.') && rest.at(1).name() != ""; rest = rest[2:] {
		qualifier, name = name, rest[1].name()
	}
	return qualifier, name, rest
}
