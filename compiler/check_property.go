package compiler

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// historyFacts compare a fingerprint with its baseline. They are read like properties.
var historyFacts = map[string]struct {
	declared   *syntax.Name
	provenance Provenance
}{
	"plan_changed": {&syntax.Name{Value: "plan_changed"}, PlanChanged},
	"first_seen":   {&syntax.Name{Value: "first_seen"}, FirstSeen},
}

func (c *checker) isProperty(name string) bool {
	return c.layers[name] != nil || historyFacts[name].declared != nil
}

// register numbers a property, and returns the node that reads it.
func (c *checker) register(p *Property) *eval.Node {
	p.Index = len(c.properties)
	c.properties = append(c.properties, p)
	return eval.New(eval.Node{Op: eval.Property, Slot: p.Index, Type: p.Type, Name: p.Name})
}

func (c *checker) param(d *syntax.Binding, use *syntax.Name) *eval.Node {
	return c.resolve(d.Name, use, func() *eval.Node {
		value := c.number(d.Value, &scope{level: constantLevel})
		if value.Value == nil {
			return invalid
		}
		normal, _ := value.Value.Float64()
		return c.register(&Property{Name: d.Name.Value, At: d.Name.Span, Type: value.Type, Provenance: Param,
			Written: d.Value.At(), Normal: normal, Party: Nobody, constant: value})
	})
}

// property resolves a property by name. The node it returns has no keys yet.
func (c *checker) property(use *syntax.Name) *eval.Node {
	if fact := historyFacts[use.Value]; fact.declared != nil {
		return c.resolve(fact.declared, use, func() *eval.Node {
			return c.register(&Property{Name: use.Value, Type: condition, Provenance: fact.provenance,
				PerFingerprint: true, Normal: eval.Unknown, Party: Nobody})
		})
	}
	layers := c.layers[use.Value]
	return c.resolve(layers[0].Name, use, func() *eval.Node { return c.checkProperty(merged(layers)) })
}

// merged fills what the latest declaration of a property leaves out from the
// ones it overrides, so that a file can add a promise to a stock property.
func merged(layers []*syntax.Property) *syntax.Property {
	d := *layers[0]
	for _, below := range layers[1:] {
		derivedAbove := d.Value != nil // samples fetched for the layer below would override it
		if d.Value == nil && d.Keys == nil {
			d.Value, d.Keys, d.PerFingerprint = below.Value, below.Keys, d.PerFingerprint || below.PerFingerprint
		}
		if d.Type == nil && layers[0].Value == nil {
			d.Type = below.Type
		}
		for _, trait := range below.Traits {
			same := func(t *syntax.Clause) bool { return t.Keyword.Value == trait.Keyword.Value }
			fetches := trait.Keyword.Value == "from" || trait.Keyword.Value == "every"
			if !slices.ContainsFunc(d.Traits, same) && (!fetches || !derivedAbove) {
				d.Traits = append(slices.Clip(d.Traits), trait)
			}
		}
	}
	return &d
}

func (c *checker) checkProperty(d *syntax.Property) *eval.Node {
	p := &Property{Name: d.Name.Value, At: d.Name.Span, PerFingerprint: d.PerFingerprint, Normal: eval.Unknown}
	prefix, _, dotted := strings.Cut(p.Name, ".")
	if p.Party = Party(slices.Index(partyWords[:Nobody], prefix)); p.Party < 0 || !dotted {
		return c.report(d.Name, "start it with cloud., db. or app.", "a property's name must say who owns it")
	}
	if len(d.Keys) > eval.MaxKeys {
		return c.report(d.Name, "", "a property may have at most %d keys", eval.MaxKeys)
	}
	for _, key := range d.Keys {
		p.Keys = append(p.Keys, key.Value)
	}
	if d.Type != nil {
		p.Type = c.typeOf(d.Type)
	}
	switch {
	case d.Value != nil:
		c.derive(p, d)
	case d.Type == nil:
		return c.report(d.Name, "give it a type, such as `: bytes/s`, or a value with `=`", "what sort of quantity is `%s`?", p.Name)
	}
	if p.Type == text {
		return c.report(d.Name, "", "a property is a number or a condition, not text")
	}
	c.traits(p, c.sort(d.Traits))
	return c.register(p)
}

func (c *checker) derive(p *Property, d *syntax.Property) {
	value := c.typed(d.Value, &scope{level: windowLevel, properties: true, aggregates: &p.Aggregates}, p.Type, "`"+p.Name+"`")
	p.Provenance, p.Type, p.Value, p.OwnFormula = Derived, value.Type, c.lower(value), !d.Value.At().Source.Stock
	value.Walk(func(n *eval.Node) {
		if n.Op == eval.Property && c.properties[n.Slot].PerFingerprint && !p.PerFingerprint {
			c.report(d.Value, "declare `"+p.Name+"` per fingerprint too, or read it inside an aggregate", "`%s` has a value for each fingerprint", n.Name)
		}
	})
	p.formulas = append(p.formulas, value)
	for _, a := range p.Aggregates {
		a.Value, p.formulas = c.lower(a.Of), append(p.formulas, a.Of)
		if OverFingerprints(a) && (a.Of.Reads != eval.ReadsProperties || a.Statistic > eval.Mean) {
			c.report(d.Value, "aggregate the query's own facts in a property of their own",
				"an aggregate of properties must be a sum, rate, avg or share, and read nothing else")
		}
		a.Of.Walk(func(n *eval.Node) {
			if n.Op == eval.Load && n.Slot >= FactCount && c.model.Attributes[n.Slot-FactCount].Dynamic {
				c.report(d.Value, "derive it from measurements", "a property cannot aggregate `%s`, which itself reads properties",
					c.model.Attributes[n.Slot-FactCount].Name)
			}
		})
	}
}

func (c *checker) traits(p *Property, all clauses) {
	for _, keyword := range []string{"normally", "promised"} {
		if e := all.value(keyword); e != nil {
			if value := c.fixed(e, p.Type, "the "+keyword+" value"); value != nil {
				p.Normal, _ = value.Float64()
				p.Promised = keyword == "promised"
			}
		}
	}
	if words, ok := all.value("means").(*syntax.String); ok {
		p.Means = words.Value
	}
	if words, ok := all.value("needs").(*syntax.String); ok {
		p.Needs = words.Value
	}
	for _, from := range all["from"] {
		p.From = c.origin(p, from)
	}
	for _, every := range all["every"] {
		if p.From == nil {
			c.report(every.Keyword, `add one, such as from sql "select ..."`, "`every` says how often to run a `from`, and `%s` has none", p.Name)
			continue
		}
		p.From.Every = c.length(every.Values[0], "the time between samples", time.Second)
	}
}

func (c *checker) origin(p *Property, from *syntax.Clause) *Origin {
	var lines []string
	for _, line := range from.Values {
		lines = append(lines, line.(*syntax.String).Value)
	}
	language := from.Words[0]
	origin := &Origin{At: from.Span, Language: language.Value, Query: strings.Join(lines, "\n")}
	switch {
	case origin.Language != SQL && origin.Language != PromQL:
		c.report(language, "write `sql` or `promql`", "unknown source `%s`", language.Value)
	case strings.TrimSpace(origin.Query) == "":
		c.report(from.Values[0], "", "the query for `%s` is empty", p.Name)
	case p.PerFingerprint:
		c.report(from.Keyword, "derive it with `=`", "`%s` has a value for each fingerprint, which no `from` can give", p.Name)
	}
	return origin
}

// owners checks the owner clauses last, since they may read any property, their own included.
func (c *checker) owners() {
	s := &scope{level: ownerLevel, properties: true, locals: map[string]*eval.Node{}}
	for i, word := range partyWords {
		s.locals[word] = load(eval.Self, fact{i, party})
	}
	for i := 0; i < len(c.properties); i++ { // checking one may add more
		p := c.properties[i]
		if layers := c.layers[p.Name]; layers != nil {
			if e := c.sort(merged(layers).Traits).value("owner"); e != nil {
				owner := c.typed(e, s, party, "an owner")
				p.Owner, p.formulas = c.lower(owner), append(p.formulas, owner)
			}
		}
	}
}

// reasons leaves out the stock library's when nothing has an owner clause for them to explain.
func (c *checker) reasons() (reasons []Reason) {
	for _, d := range c.reasonTrees {
		if d.Party.Source.Stock && !slices.ContainsFunc(c.properties, (*Property).Stock) {
			continue
		}
		holds := c.typed(d.Condition, &scope{level: ownerLevel, properties: true}, condition, "what follows `if`")
		reasons = append(reasons, Reason{c.party(d.Party), d.Text.Value, c.lower(holds), holds})
	}
	return reasons
}

// party reads a party's name, short or in full.
func (c *checker) party(word *syntax.Name) Party {
	for party := range Nobody {
		if word.Value == partyWords[party] || word.Value == party.String() {
			return party
		}
	}
	c.report(word, "the parties are cloud, database and application", "unknown party `%s`", word.Value)
	return Nobody
}

// readProperty checks a use of a property, with its keys as arguments.
func (c *checker) readProperty(e *syntax.Call, s *scope) *eval.Node {
	if !s.properties {
		return c.report(e.Name, "a contract sees properties through the model's `cost`", "`%s` can be read only by models and properties", e.Name.Value)
	}
	declared := c.property(e.Name)
	if declared.Op != eval.Property {
		return declared
	}
	if keys := c.properties[declared.Slot].Keys; len(keys) != len(e.Args) {
		return c.report(e, "it is declared as "+e.Name.Value+"("+strings.Join(keys, ", ")+")", "`%s` takes %s, not %d", e.Name.Value, counted(len(keys), "key"), len(e.Args))
	}
	read := *declared
	read.Span = e.Span
	for _, arg := range e.Args {
		read.Args = append(read.Args, c.typed(arg, s, text, "a key"))
	}
	return eval.New(read)
}

// viewProperty checks baseline(x), observed(x) or relative(x).
func (c *checker) viewProperty(e *syntax.Call, view eval.View, s *scope) *eval.Node {
	if !c.takes(e, 1) {
		return invalid
	}
	seen := *c.expr(e.Args[0], s)
	switch {
	case seen.Type.Kind == eval.Invalid:
		return invalid
	case seen.Op != eval.Property || seen.View != eval.Current:
		return c.report(e.Args[0], "declare this as a property, and pass its name", "`%s` takes a property", e.Name.Value)
	case view == eval.Relative:
		seen.Type = plainNumber
	}
	seen.View = view
	return &seen
}

// blameOverrides replaces mistakes in the stock library, which is sound by
// itself, with the declarations that changed the shape of what it reads.
func (c *checker) blameOverrides() {
	inStock := func(d syntax.Diagnostic) bool { return d.Source.Stock }
	if !slices.ContainsFunc(c.diagnostics, inStock) {
		return
	}
	stock := newChecker().program(syntax.NewSource("", ""))
	for _, p := range c.properties {
		was := stock.Property(p.Name)
		if was == nil || p.Stock() || p.Type.Kind == eval.Invalid || was.Type == p.Type && len(was.Keys) == len(p.Keys) {
			continue
		}
		c.diagnostics = append(slices.DeleteFunc(c.diagnostics, inStock), syntax.Diagnostic{
			Span: p.At, Fix: "keep that shape, or choose another name",
			Summary: fmt.Sprintf("the stock model reads `%s` as %s with %s", p.Name, describe(was.Type), counted(len(was.Keys), "key")),
		})
	}
}
