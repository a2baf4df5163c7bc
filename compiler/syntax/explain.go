package syntax

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/gen"
)

var (
	declarationWords = []string{"sla", "template", "greatest", "trust", "updates", "const", "func", "import", "property", "param", "model", "operator", "use", "reason", "test"}
	clauseWords      = []string{"where", "per", "window", "minimum", "require", "penalty", "each", "deadline", "freshness",
		"allow", "period", "attainment", "empty", "credit", "cap", "exclude", "effective"}
	traitWords = []string{"promised", "normally", "owner", "means", "needs", "from", "every"}
	stepWords  = []string{"from", "for", "until", "send", "sample", "replay", "metrics", "expect"}
)

// forms show the clauses that have several.
var forms = map[string]string{
	"minimum": "`minimum 100 queries`, `minimum run 5 windows` or `minimum payout $1`",
	"exclude": "`exclude sunday 02:00..04:00`, `exclude 2027-01-10 22:00..2027-01-11 02:00` or `exclude blame application`",
}

// slips are the fixes for a token, or a pair of them, that people bring from other languages.
var slips = map[string]string{
	"=": "compare with `==`", "=<": "write `<=`", "=>": "write `>=`", "<>": "write `!=`", "===": "write `==`",
	"≤": "write `<=`", "≥": "write `>=`",
	"'": "text goes in double quotes", "“": "text goes in straight double quotes", "`": "text goes in double quotes",
	"&": "write `&&` or `and`", "|": "write `||` or `or`", "AND": "write `and`", "OR": "write `or`", "IN": "write `in`",
	"$":  "the amount follows the sign with no space: $0.10",
	"€":  "the amount follows the sign with no space: €0.10",
	"£":  "the amount follows the sign with no space: £0.10",
	"%":  "the sign follows the number with no space: 99.9%",
	"[]": "a list needs at least one value",
	"//": "comments start with #", "/*": "comments start with #", "--": "comments start with #",
	"like": "use `matches` and a regular expression", "LIKE": "use `matches` and a regular expression",
	"\uFFFD": saveAsUTF8, "\x00": saveAsUTF8,
}

const saveAsUTF8 = "save the file as UTF-8"

// slip finds the fix for a common slip at a token, or returns the empty string.
func (p *parser) slip(at int) string {
	before, word, after := p.text(max(at-1, 0)), p.text(at), p.text(at+1)
	switch {
	case (word == ":" || word == "=") && slices.Contains(clauseWords, before):
		return "remove the `" + word + "`"
	case word == "." && at+1 < len(p.tokens) && isNumeric(p.tokens[at+1]):
		return "write 0." + after
	case before == "AND": // after a number, it was read as a currency
		return slips[before]
	}
	return cmp.Or(slips[word+after], slips[before+word], slips[word])
}

// explain words a fault.
func (p *parser) explain(f fault) Diagnostic {
	token, before := p.tokens[f.at], p.tokens[max(f.at-1, 0)]
	word, slip := token.GetText(), p.slip(f.at)
	found := fmt.Sprintf("`%.40s`", word)
	if token.GetTokenType() == antlr.TokenEOF {
		found = "the end of the file"
	}
	_, isUnit := unit.Lookup(word)
	switch {
	case f.tooDeep:
		return p.say(token, `split it into constants or functions, or use a list: user in ["a", "b"]`, "this nests more than %d deep", MaxDepth)
	case f.cutShort:
		return p.say(before, "", "expected a value after `%s`", before.GetText())
	case f.unclosed:
		open := f.declaration + slices.IndexFunc(p.tokens[f.declaration:], func(t antlr.Token) bool { return t.GetText() == "{" })
		return p.say(p.tokens[open], "add `}` before "+found, "this block is never closed")
	case token.GetTokenType() == gen.SLALexerOPEN_STRING:
		return p.say(token, "end it with \" on the same line", "this text has no closing quote")
	case isUnit && before.GetTokenType() == gen.SLALexerNUMBER:
		return p.say(token, "write "+before.GetText()+word, "a unit follows its number with no space")
	case word == "," && isNumeric(before) && isNumeric(p.tokens[f.at+1]):
		return p.say(token, "write 0.5 for a half, and 4000 or 4_000 for thousands", "a number cannot hold a comma")
	case word == "-" && f.at == f.declaration+2 && end(before) == token.GetStart():
		return p.say(token, "use _ in its place", "a name cannot hold a hyphen")
	case inOrigin(f.context):
		return p.say(before, `for example: from sql "select count(*) from orders"`, "`from` takes `sql` or `promql`, and then a query in double quotes")
	case f.inBlock && f.part == f.at && forms[word] != "":
		return p.say(token, "for example: "+forms[word], "this `%s` is not in a form that it takes", word)
	case f.at == f.declaration+2 && p.text(f.declaration) == "sla":
		return p.say(before, "", "expected `{` or `=`, found %s", found)
	case f.trailing:
		return p.say(token, cmp.Or(slip, trailingFix(before, word)), "unexpected %s after `%.40s`", found, before.GetText())
	case f.at == f.declaration:
		return p.say(token, cmp.Or(slip, declarationFix(word)), "expected a declaration, found %s", found)
	}
	expected, fix := wanted(f.mistake, word)
	if f.expected == "':'" {
		slip = "" // an `=` here is no comparison
	}
	if (f.part != f.at || !f.inBlock) && p.startsLine(f.at) && slip == "" {
		token = before // what is missing belongs at the end of the previous line
	}
	return p.say(token, cmp.Or(slip, fix), "expected %s, found %s", expected, found)
}

// inOrigin reports whether a rule is a property's `from`, or the name after it.
func inOrigin(rule antlr.Tree) bool {
	if _, isName := rule.(gen.INameContext); isName {
		rule = rule.GetParent()
	}
	_, ok := rule.(*gen.OriginContext)
	return ok
}

func (p *parser) say(at antlr.Token, fix, format string, args ...any) Diagnostic {
	return Diagnostic{Span: p.tokenSpan(at, at), Summary: fmt.Sprintf(format, args...), Fix: fix}
}

func declarationFix(word string) string {
	switch {
	case word == "}":
		return "no block is open here"
	case slices.Contains(clauseWords, word):
		return "it belongs inside `sla NAME { ... }`"
	}
	return cmp.Or(Suggest(word, slices.Concat(declarationWords, traitWords)), "a declaration starts with "+list(declarationWords))
}

func trailingFix(before antlr.Token, word string) string {
	switch symbol := unit.SpeltOut(word); {
	case word == ",":
		return "remove it: clauses need nothing between them"
	case word == ")" || word == "]":
		return "no bracket is open here"
	case symbol != "" && before.GetTokenType() == gen.SLALexerNUMBER:
		return "write " + before.GetText() + symbol
	case before.GetTokenType() == gen.SLALexerMONEY:
		return "write an amount in full, such as $5000 or 5000 EUR"
	}
	return cmp.Or(Suggest(word, slices.Concat(traitWords, []string{"and", "matches", "queries"})), "an operator such as `<=` or `&&` may be missing")
}

// wanted says what the innermost rule needed in place of a word.
func wanted(m mistake, word string) (expected, fix string) {
	switch m.expected {
	case "":
	case "STRING":
		return "text in double quotes", ""
	case "DATE":
		return "a date", "write it as 2027-01-31 or 2027-01-31 22:00"
	case "CLOCK":
		return "a time of day", "write it as 22:00"
	case "'..'":
		return "`..`", "a range is written 10ms..200ms or 02:00..04:00"
	case "'else'":
		return "`else`", "every `if` needs an `else`, such as `else $0`"
	case "'['":
		return "`[`", `a list is written ["a", "b"]`
	case "':'":
		if _, isSetting := m.context.(*gen.SettingContext); isSetting {
			return "`:`", `for example: with user: "acme"`
		}
		return "`:`", "a parameter has a type, as in `limit: duration`"
	case "'}'":
	default:
		token := strings.Trim(m.expected, "'")
		if len(token) > 1 {
			fix = Suggest(word, []string{token})
		}
		return "`" + token + "`", fix
	}
	switch m.context.(type) {
	case *gen.SlaContext, *gen.TemplateContext, *gen.EachQueryContext:
		return "a clause", cmp.Or(Suggest(word, clauseWords), "a clause starts with "+list(clauseWords))
	case *gen.TestContext:
		return "a step", cmp.Or(Suggest(word, stepWords), "a step starts with "+list(stepWords))
	case *gen.SendContext:
		return "`taking`, `failing` or `timing out`", "for example: send 100 queries taking 5ms"
	case *gen.ModelContext, gen.IMemberContext:
		return "a rule or an equation", "a rule looks like `Join(l, r) { cost = l.cost + r.cost }`"
	case gen.INameContext:
		return "a name", "a name has letters, digits and _, and starts with a letter"
	case gen.IFactorContext:
		return "a type, such as duration or bytes/s", ""
	case gen.IEffectiveContext:
		return "`from` or `until`", "for example: effective from 2027-01-01 until 2027-07-01"
	case gen.ITraitContext:
		return "`<=` or `>=`", ""
	}
	return "a value", ""
}

func list(words []string) string {
	last := len(words) - 1
	return "`" + strings.Join(words[:last], "`, `") + "` or `" + words[last] + "`"
}
