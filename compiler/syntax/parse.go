package syntax

import (
	"cmp"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/xcloud-sla/xcloud/gen"
)

// MaxDepth is how deeply expressions may nest, a chain of operators included.
const MaxDepth = 2000

// MaxTokens bounds the memory for one file, since a token costs far more than its text.
const MaxTokens = 2_000_000

// Parse reads a source. After a mistake it strikes out the clause at fault and
// reads the declaration again, so that one run finds every mistake and the
// rest of the file can still be checked.
func Parse(source *Source) (*File, Diagnostics) {
	lexer, tokens := tokenize(source)
	p := &parser{source: source, lexer: lexer, tokens: tokens, struck: map[antlr.Token]bool{}, file: &File{}}
	if last := tokens[len(tokens)-1]; last.GetTokenType() != antlr.TokenEOF {
		return &File{Incomplete: true}, Diagnostics{p.say(last, "split it, or list tenants in a table", "a file may have at most %d words and symbols", MaxTokens)}
	}
	for next := 0; next < len(tokens)-1 && len(p.diagnostics) <= MaxDiagnostics; {
		next = p.declarations(next)
	}
	p.file.Incomplete = p.file.Incomplete || len(p.diagnostics) > MaxDiagnostics
	return p.file, p.diagnostics
}

type parser struct {
	source      *Source
	lexer       antlr.Lexer
	tokens      []antlr.Token
	struck      map[antlr.Token]bool
	damaged     bool // the current declaration has had a mistake
	reread      int  // see maxReread
	file        *File
	diagnostics Diagnostics
}

// declarations reads from a token up to the first mistake, and returns the
// token to go on from.
func (p *parser) declarations(start int) (next int) {
	stream := antlr.NewCommonTokenStream(&replay{p.lexer, p.tokens[start:], p.struck}, antlr.TokenDefaultChannel)
	generated := gen.NewSLAParser(stream)
	generated.RemoveErrorListeners()
	generated.SetErrorHandler(stopAtMistake{antlr.NewDefaultErrorStrategy()})
	generated.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)

	first := stream.LT(1)
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case mistake:
			next = p.recoverFrom(thrown, p.index(first))
		default:
			panic(thrown)
		}
	}()
	for ; first.GetTokenType() != antlr.TokenEOF; first = stream.LT(1) {
		tree := generated.Declaration()
		if next := stream.LT(1); p.trails(next, tree.GetStop()) {
			panic(mistake{token: next, context: tree})
		}
		p.declaration(tree)
		p.damaged = false
	}
	return len(p.tokens)
}

// trails reports whether a token is left over on the line of a declaration, which was therefore misread.
func (p *parser) trails(next, last antlr.Token) bool {
	return last.GetText() != "}" && next.GetTokenType() != antlr.TokenEOF &&
		!slices.Contains(declarationWords, next.GetText()) && !p.startsLine(p.index(next))
}

func (p *parser) index(t antlr.Token) int {
	i, _ := slices.BinarySearchFunc(p.tokens, t.GetStart(), func(t antlr.Token, start int) int {
		return cmp.Compare(t.GetStart(), start)
	})
	return i
}

// A mistake is thrown at the first token that does not fit.
type mistake struct {
	token    antlr.Token
	context  antlr.Tree // the innermost rule being read
	expected string     // the one token that would have fitted, if there is only one
	tooDeep  bool
}

// stopAtMistake replaces ANTLR's recovery, which guesses tokens and leaves holes in the tree.
type stopAtMistake struct{ *antlr.DefaultErrorStrategy }

// ReportError takes the token from the parser, since a NoViableAltException does not give its own.
func (stopAtMistake) ReportError(p antlr.Parser, _ antlr.RecognitionException) {
	panic(mistake{token: p.GetCurrentToken(), context: p.GetParserRuleContext()})
}

func (stopAtMistake) RecoverInline(p antlr.Parser) antlr.Token {
	m := mistake{token: p.GetCurrentToken(), context: p.GetParserRuleContext()}
	if set := p.GetExpectedTokens().GetIntervals(); len(set) == 1 && set[0].Length() == 1 && set[0].Start > 0 {
		if names := p.GetLiteralNames(); set[0].Start < len(names) {
			m.expected = names[set[0].Start]
		} else {
			m.expected = p.GetSymbolicNames()[set[0].Start]
		}
	}
	panic(m)
}

// Sync runs before each choice, so it is where recursion can be stopped: Go
// cannot recover from a stack overflow.
func (stopAtMistake) Sync(p antlr.Parser) {
	depth := 0
	for context := antlr.Tree(p.GetParserRuleContext()); context != nil; context = context.GetParent() {
		depth++
	}
	if depth > MaxDepth {
		panic(mistake{token: p.GetCurrentToken(), context: p.GetParserRuleContext(), tooDeep: true})
	}
}
