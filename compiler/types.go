package compiler

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

func numberOf(d unit.Dimension) eval.Type { return eval.Type{Kind: eval.Number, Dimension: d} }

var (
	plainNumber = numberOf(unit.Number)
	duration    = numberOf(unit.Duration)
	money       = numberOf(unit.Money)
	party       = numberOf(unit.Party)
	condition   = eval.Type{Kind: eval.Bool}
	text        = eval.Type{Kind: eval.Text}
)

// describe names a type as a message would.
func describe(t eval.Type) string {
	switch t {
	case plainNumber:
		return "a plain number"
	case duration:
		return "a duration"
	case party:
		return "a party (cloud, db, app or nobody)"
	case condition:
		return "a condition"
	case text:
		return "text"
	}
	return t.Dimension.String()
}

func (c *checker) typeOf(t *syntax.Type) eval.Type {
	if len(t.Above) == 1 && len(t.Below) == 0 {
		switch t.Above[0].Value {
		case "bool", "condition":
			return condition
		case "text", "string":
			return text
		}
	}
	result := plainNumber
	for i, word := range slices.Concat(t.Above, t.Below) {
		d, ok := unit.Named(word.Value)
		switch {
		case !ok:
			fix := syntax.Suggest(word.Value, []string{"number", "duration", "bytes", "money", "text", "bool"})
			return c.report(word, cmp.Or(fix, "types are number, duration, bytes, money, text, bool, and quotients such as bytes/s"),
				"unknown type `%s`", word.Value).Type
		case i < len(t.Above):
			result.Dimension = result.Dimension.Times(d)
		default:
			result.Dimension = result.Dimension.Over(d)
		}
	}
	return result
}

// typed checks an expression that must have one type. What names its role.
func (c *checker) typed(e syntax.Expr, s *scope, want eval.Type, what string) *eval.Node {
	n := c.expr(e, s)
	if n.Type.Kind == eval.Invalid || want.Kind == eval.Invalid || n.Type == want {
		return n
	}
	return c.report(e, c.unitHint(e, want), "%s must be %s, but this is %s", what, describe(want), describe(n.Type))
}

// fixed is typed for a value that must be known when compiling. It returns nil after a mistake.
func (c *checker) fixed(e syntax.Expr, want eval.Type, what string) *big.Rat {
	return c.typed(e, &scope{level: constantLevel}, want, what).Value
}

// unitHint suggests how a bare number or word would be written to have a type.
func (c *checker) unitHint(e syntax.Expr, want eval.Type) string {
	q, ok := e.(*syntax.Quantity)
	if !ok || strings.Trim(q.Value, "0123456789._") != "" {
		return ""
	}
	switch want {
	case duration:
		return fmt.Sprintf("give it a unit, such as %sms or %[1]ss", q.Value)
	case numberOf(unit.Bytes):
		return fmt.Sprintf("give it a unit, such as %sMB", q.Value)
	case plainNumber:
		return ""
	case numberOf(unit.Number.Over(unit.Duration)):
		return fmt.Sprintf("give it a unit, such as %s/s", q.Value)
	case text:
		return fmt.Sprintf("text goes in quotes: %q", q.Value)
	case money:
		if c.currency == "" || c.currency == "USD" {
			return "give it a currency: $" + q.Value
		}
		return fmt.Sprintf("give it a currency: %s %s", q.Value, c.currency)
	}
	return ""
}

func (c *checker) quantity(e *syntax.Quantity) *eval.Node {
	q, seen := c.quantities[e.Value]
	if !seen {
		var err error
		if q, err = unit.Parse(e.Value); err != nil {
			return c.report(e, unitFix(err), "%v", err)
		}
		c.quantities[e.Value] = q
	}
	switch {
	case q.Currency == "":
	case c.currency == "":
		c.currency, c.currencyAt = q.Currency, e.Span
	case c.currency != q.Currency:
		return c.report(e, "a program has one currency; the first amount is at "+c.currencyAt.Place(),
			"cannot mix currencies: this is %s, and other amounts are %s", q.Currency, c.currency)
	}
	return eval.New(eval.Node{Op: eval.Const, Type: numberOf(q.Dimension), Value: q.Value, Span: e.Span})
}

func unitFix(err error) string {
	var unknown *unit.UnknownUnitError
	if !errors.As(err, &unknown) {
		return ""
	}
	var symbols []string
	for _, u := range unit.Units {
		symbols = append(symbols, u.Symbol)
	}
	word, upper := unknown.Symbol, strings.ToUpper(unknown.Symbol)
	switch {
	case unit.SpeltOut(word) != "":
		return "did you mean `" + unit.SpeltOut(word) + "`?"
	case unit.Currency(upper).Valid():
		return "did you mean `" + upper + "`?"
	case len(word) == 3 && word == upper:
		return "a currency is an ISO 4217 code, such as USD or EUR"
	case strings.ContainsAny(word, "0123456789"):
		return "add the parts, as in 1h + 30m"
	}
	return cmp.Or(syntax.Suggest(word, symbols), "the units are "+strings.Join(symbols, " ")+", and currency codes such as EUR")
}
