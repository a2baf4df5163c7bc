package syntax

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/xcloud-sla/xcloud/gen"
)

// declaration adds a parsed declaration to the file.
func (p *parser) declaration(tree gen.IDeclarationContext) {
	f := p.file
	switch d := tree.(type) {
	case *gen.ImportContext:
		f.Imports = append(f.Imports, p.quoted(d.STRING()))
	case *gen.ConstContext:
		f.Consts = append(f.Consts, &Binding{p.name(d.Name()), p.expr(d.Expr(), 0)})
	case *gen.ParamContext:
		f.Params = append(f.Params, &Binding{p.name(d.Name()), p.expr(d.Expr(), 0)})
	case *gen.FuncContext:
		f.Funcs = append(f.Funcs, &Func{p.name(d.Name()), each(d.AllParameter(), p.parameter), p.expr(d.Expr(), 0)})
	case *gen.SlaContext:
		sla := &SLA{Name: p.name(d.Name()), Clauses: each(d.AllClause(), p.term), Damaged: p.damaged}
		if f.SLAs = append(f.SLAs, sla); d.Instance() != nil {
			p.instance(sla, d.Instance())
		}
	case *gen.TemplateContext:
		body := SLA{Name: p.name(d.Name()), Clauses: each(d.AllClause(), p.term), Damaged: p.damaged}
		f.Templates = append(f.Templates, &Template{body, each(d.AllParameter(), p.parameter)})
	case *gen.GreatestContext:
		f.Rivals = append(f.Rivals, p.names(d.Names()))
	case *gen.TrustContext:
		for _, path := range d.AllPath() {
			f.Trusted = append(f.Trusted, p.name(path))
		}
	case *gen.UpdatesContext:
		f.Updates = append(f.Updates, &Binding{p.name(d.Path()), p.expr(d.Expr(), 0)})
	case *gen.ReasonContext:
		f.Reasons = append(f.Reasons, &Reason{p.name(d.Name()), p.quoted(d.STRING()), p.expr(d.Expr(), 0)})
	case *gen.PropertyContext:
		f.Properties = append(f.Properties, &Property{
			Name: p.name(d.Path()), Keys: p.names(d.Names()), Type: p.dimension(d.Dimension()),
			PerFingerprint: d.GetPerFingerprint() != nil, Value: p.expr(d.Expr(), 0), Traits: each(d.AllTrait(), p.trait),
		})
	case *gen.OperatorContext:
		f.Operators = append(f.Operators, &Operator{p.name(d.Name(0)), p.name(d.Name(1)), p.quoted(d.STRING())})
	case *gen.ModelContext:
		f.Models = append(f.Models, p.model(d))
	case *gen.TestContext:
		f.Tests = append(f.Tests, &Test{p.quoted(d.STRING()), each(d.AllStep(), p.step), p.damaged})
	case *gen.UseContext:
		f.Uses = append(f.Uses, p.name(d.Name()))
	}
}

func (p *parser) parameter(tree gen.IParameterContext) Parameter {
	return Parameter{p.name(tree.Name()), p.dimension(tree.Dimension()), p.expr(tree.GetLow(), 0), p.expr(tree.GetHigh(), 0), p.expr(tree.GetPreset(), 0)}
}

func (p *parser) dimension(tree gen.IDimensionContext) *Type {
	if tree == nil {
		return nil
	}
	t := &Type{Span: p.span(tree)}
	for i, factor := range tree.AllFactor() {
		word := p.name(factor)
		above, below, joined := strings.Cut(word.Value, "/") // 1/s is one token
		if word.Value = above; i > 0 && tree.GetOperators()[i-1].GetText() == "/" {
			t.Below = append(t.Below, word)
		} else {
			t.Above = append(t.Above, word)
		}
		if joined {
			t.Below = append(t.Below, &Name{word.Span, below})
		}
	}
	return t
}

func (p *parser) trait(tree gen.ITraitContext) *Clause {
	c := p.clause(tree)
	if promised, ok := tree.(*gen.PromisedContext); ok {
		c.Operator = promised.GetOperator().GetText()
	}
	return c
}

func (p *parser) model(tree *gen.ModelContext) *Model {
	m := &Model{Name: p.name(tree.Name(0)), Extends: p.name(tree.Name(1)), Damaged: p.damaged}
	var whole *Rule // equations outside any rule are the Query rule
	for _, member := range tree.AllMember() {
		switch r := member.(type) {
		case *gen.RuleContext:
			m.Rules = append(m.Rules, &Rule{
				Operator: p.name(r.Name()), Inputs: p.names(r.Names()),
				Variadic: r.GetOpen() == nil || r.GetVariadic() != nil, Equations: each(r.AllEquation(), p.equation),
			})
		case *gen.QueryEquationContext:
			if whole == nil {
				whole = &Rule{Operator: &Name{m.Name.Span, "Query"}, Variadic: true}
				m.Rules = append(m.Rules, whole)
			}
			whole.Equations = append(whole.Equations, p.equation(r.Equation()))
		}
	}
	return m
}

func (p *parser) equation(tree gen.IEquationContext) *Equation {
	reverse := func(r gen.IReverseContext) Expr { return p.expr(r.Expr(), 0) }
	return &Equation{Binding{p.name(tree.Path()), p.expr(tree.Expr(), 0)}, each(tree.AllReverse(), reverse)}
}

func (p *parser) names(tree gen.INamesContext) []*Name {
	if tree == nil {
		return nil
	}
	return each(tree.AllName(), func(n gen.INameContext) *Name { return p.name(n) })
}

func (p *parser) name(tree antlr.ParserRuleContext) *Name {
	if tree == nil {
		return nil
	}
	return &Name{p.span(tree), tree.GetText()}
}

func (p *parser) span(tree antlr.ParserRuleContext) Span {
	return p.tokenSpan(tree.GetStart(), tree.GetStop())
}

func (p *parser) tokenSpan(first, last antlr.Token) Span {
	return Span{p.source, first.GetStart(), end(last)}
}

func each[Tree, Node any](trees []Tree, build func(Tree) Node) []Node {
	nodes := make([]Node, len(trees))
	for i, tree := range trees {
		nodes[i] = build(tree)
	}
	return nodes
}
