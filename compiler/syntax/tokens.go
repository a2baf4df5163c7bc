package syntax

import (
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/gen"
)

// tokenize lexes a whole source. The last token is EOF, unless there are over MaxTokens.
// The grammar has a token for every character, so lexing cannot fail.
func tokenize(source *Source) (*gen.SLALexer, []antlr.Token) {
	lexer := gen.NewSLALexer(antlr.NewInputStream(string(source.Text)))
	var tokens []antlr.Token
	for len(tokens) == 0 || len(tokens) <= MaxTokens && tokens[len(tokens)-1].GetTokenType() != antlr.TokenEOF {
		tokens = joinDenominator(append(tokens, lexer.NextToken()))
	}
	return lexer, tokens
}

// joinDenominator makes one token of a trailing 100MB, / and s that touch.
func joinDenominator(tokens []antlr.Token) []antlr.Token {
	n := len(tokens)
	if n < 3 || tokens[n-1].GetTokenType() != gen.SLALexerNAME {
		return tokens
	}
	number, slash, per := tokens[n-3], tokens[n-2], tokens[n-1]
	if !isNumeric(number) || number.GetStop()+2 != per.GetStart() || slash.GetText() != "/" {
		return tokens
	}
	if _, isUnit := unit.Lookup(per.GetText()); !isUnit {
		return tokens
	}
	number.SetText(number.GetText() + "/" + per.GetText())
	return tokens[:n-2]
}

func isNumeric(t antlr.Token) bool {
	kind := t.GetTokenType()
	return kind == gen.SLALexerNUMBER || kind == gen.SLALexerQUANTITY || kind == gen.SLALexerMONEY
}

// end is the offset just past a token.
func end(t antlr.Token) int {
	switch {
	case t.GetTokenType() == antlr.TokenEOF:
		return t.GetStart()
	case isNumeric(t):
		return t.GetStart() + utf8.RuneCountInString(t.GetText())
	}
	return t.GetStop() + 1
}

// A replay feeds the parser a range of tokens again, less those that a syntax
// error has struck out.
type replay struct {
	antlr.Lexer
	tokens []antlr.Token
	struck map[antlr.Token]bool
}

func (r *replay) NextToken() antlr.Token {
	for len(r.tokens) > 1 {
		t := r.tokens[0]
		r.tokens = r.tokens[1:]
		if !r.struck[t] {
			return t
		}
	}
	return r.tokens[0]
}
