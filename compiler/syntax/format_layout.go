package syntax

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/xcloud-sla/xcloud/gen"
)

const indentWidth = 2

// A layout sets tokens and comments in lines.
type layout struct {
	source *Source
	lines  []*line
	words  map[antlr.Token]*word
	last   *word
	read   int // the offset just past the last token
}

// A word is a token or a comment.
type word struct {
	role
	text   string
	parent antlr.ParserRuleContext
	line   *line
	head   *word // the word that begins its line, or its item if that is later
	space  int   // before it
	stop   stop
	column int // set when rendering
}

// A line is indented from a word on an earlier one, since alignment may yet move that.
type line struct {
	words      []*word
	from       *word // nil for the margin
	indent     int
	depth      int
	afterBlank bool
}

// add sets a token, after the comments that come before it.
func (l *layout) add(t antlr.Token, parent antlr.ParserRuleContext, r role) {
	w := &word{role: r, text: t.GetText(), parent: parent}
	comments, breaks := readGap(l.source.Text[l.read:t.GetStart()])
	atEnd := t.GetTokenType() == antlr.TokenEOF
	next := line{}
	if !atEnd {
		next = l.lineFor(w)
	}
	for _, c := range comments {
		l.addComment(c, w, next)
	}
	switch {
	case atEnd:
		return
	case l.last == nil || len(comments) > 0 || l.breaksBefore(w, breaks):
		l.start(next, w, breaks > 1 && w.starts)
	default:
		w.space, w.stop = spaceBetween(l.last, w), stopAt(w, t)
		l.extend(w)
	}
	if _, opens := parent.(*gen.StretchContext); w.starts && w.block != nil && !fillsStretch(w) {
		if w.block.stretch = nil; opens {
			w.block.stretch = w
		}
	}
	l.words[t], l.last, l.read = w, w, end(t)
}

func (l *layout) addComment(c comment, before *word, next line) {
	w := &word{text: c.text}
	if c.breaks == 0 && l.last != nil {
		w.space, w.stop = 2, atComment
		l.extend(w)
		return
	}
	if before.text == "}" {
		next.indent += indentWidth
	}
	l.start(next, w, c.breaks > 1)
}

func (l *layout) start(next line, w *word, afterBlank bool) {
	if len(l.lines) > 0 {
		follows := func(text string) bool {
			return l.last != nil && l.last.text == text && l.last.line == l.lines[len(l.lines)-1]
		}
		next.afterBlank = afterBlank && !follows("{") || follows("}") && l.last.block.depth == 1
	}
	l.lines = append(l.lines, &next)
	l.extend(w)
}

func (l *layout) extend(w *word) {
	w.line, w.head = l.lines[len(l.lines)-1], w
	if n := len(w.line.words); n > 0 && !w.starts {
		w.head = w.line.words[n-1].head
	}
	w.line.words = append(w.line.words, w)
}

// breaksBefore decides for braces and items. Elsewhere the author's line breaks stand.
func (l *layout) breaksBefore(w *word, written int) bool {
	switch {
	case w.text == "{":
		return false
	case w.text == "}":
		return !w.block.compact && len(w.block.items) > 0
	case w.starts && fillsStretch(w) && l.last.head == w.block.stretch: // the first may share its line
	case w.starts && (w.block == nil || !w.block.compact):
		return true
	}
	return written > 0
}

// fillsStretch reports whether a step of a test says what happens during the `for` or `until` before it.
func fillsStretch(w *word) bool {
	switch w.parent.(type) {
	case *gen.SendContext, *gen.SampleContext:
		return w.block.stretch != nil
	}
	return false
}

// lineFor gives the line that a word would begin.
func (l *layout) lineFor(w *word) line {
	b := w.block
	if b == nil && w.starts {
		return line{}
	}
	var next line
	if b != nil {
		next.depth = b.depth
	}
	switch {
	case w.text == "{" || w.text == "}":
		next.from, next.depth = l.first(b.owner).head, b.depth-1
	case w.starts && fillsStretch(w):
		next.from, next.indent = b.stretch.head, indentWidth
	case w.starts && !b.compact:
		next.from, next.indent = l.first(b.owner).head, indentWidth
	case w.starts:
		next.from, next.depth = l.first(b.items[0]), b.depth-1
	default:
		next.from, next.indent = l.continuation(w)
	}
	return next
}

// continuation indents the rest of a construct from the line on which it began.
func (l *layout) continuation(w *word) (from *word, indent int) {
	construct := w.within
	if w.text == "else" {
		construct = headOfChain(construct)
	}
	opening := l.first(construct)
	head := opening.head
	_, isOperation := construct.(*gen.BinaryContext)
	_, isClause := construct.GetParent().(gen.IClauseContext)
	_, isTrait := construct.GetParent().(gen.ITraitContext)
	switch {
	case w.text == ")" || w.text == "]", opening == head && (isOperation || w.text == "else"):
		return head, 0
	case w.text[0] == '"' && l.last.text[0] == '"': // the lines of a plan or a query
		return l.last, 0
	case w.text == "else" && (isClause || isTrait):
		return opening, 0
	}
	return head, indentWidth
}

// headOfChain finds the first `if` of an if, else if, else.
func headOfChain(branch antlr.ParserRuleContext) antlr.ParserRuleContext {
	if outer, ok := branch.GetParent().(*gen.IfContext); ok && outer.GetStop() == branch.GetStop() {
		return headOfChain(outer)
	}
	return branch
}

func (l *layout) first(rule antlr.ParserRuleContext) *word { return l.words[rule.GetStart()] }
