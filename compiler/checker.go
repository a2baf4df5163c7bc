package compiler

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// A checker resolves names and checks types and dimensions.
type checker struct {
	readText func(path string) (string, error)
	files    Files // read so far

	// Constants and functions of the stock library are apart from the user's,
	// so that a name in a contract cannot change the model by accident.
	stock, user namespace
	layers      map[string][]*syntax.Property // of each property, latest first
	params      map[string]*syntax.Binding
	slaTrees    []*syntax.SLA
	templates   []*Template
	rivals      [][]*syntax.Name
	trustNames  []*syntax.Name
	updateTrees []*syntax.Binding
	reasonTrees []*syntax.Reason
	modelTrees  []*syntax.Model
	operators   []*syntax.Operator
	uses        []*syntax.Name
	testTrees   []*syntax.Test // of the last file declared, which is the root
	wantsTests  bool
	lost        []string
	incomplete  bool // declarations of unknown names are lost

	resolved   map[*syntax.Name]*eval.Node // by declaration; nil while it is being resolved
	properties []*Property
	model      *Model // whose attributes a query has

	instance *instance // the template arguments in force, or nil

	size, depth int // see MaxProgramSize and MaxDefinitionDepth

	zones       map[string]*time.Location
	quantities  map[string]unit.Quantity
	currency    unit.Currency
	currencyAt  syntax.Span
	diagnostics syntax.Diagnostics
	warnings    syntax.Diagnostics
}

type namespace struct {
	consts map[string]*syntax.Binding
	funcs  map[string]*syntax.Func
}

func newChecker() *checker {
	empty := func() namespace { return namespace{map[string]*syntax.Binding{}, map[string]*syntax.Func{}} }
	return &checker{
		readText: readFromDisk, stock: empty(), user: empty(),
		layers: map[string][]*syntax.Property{}, params: map[string]*syntax.Binding{},
		resolved: map[*syntax.Name]*eval.Node{}, quantities: map[string]unit.Quantity{}, zones: map[string]*time.Location{},
	}
}

var invalid = &eval.Node{Size: 1}

// report records a mistake, and returns a node that causes no further ones.
func (c *checker) report(at syntax.Expr, fix, format string, args ...any) *eval.Node {
	d := syntax.Diagnostic{Span: at.At(), Summary: fmt.Sprintf(format, args...), Fix: fix}
	if !slices.Contains(c.diagnostics, d) {
		c.diagnostics = append(c.diagnostics, d)
	}
	if len(c.diagnostics) > syntax.MaxDiagnostics {
		panic(gaveUp{})
	}
	return invalid
}

func (c *checker) warn(at syntax.Expr, fix, format string, args ...any) {
	// One place gets one warning, however many SLAs are made from it.
	if len(c.warnings) <= syntax.MaxDiagnostics && !slices.ContainsFunc(c.warnings, func(d syntax.Diagnostic) bool { return d.Span == at.At() }) {
		c.warnings = append(c.warnings, syntax.Diagnostic{Span: at.At(), Warning: true, Summary: fmt.Sprintf(format, args...), Fix: fix})
	}
}

// isLost reports whether a name may have been declared where a mistake hides it.
func (c *checker) isLost(name string) bool { return c.incomplete || slices.Contains(c.lost, name) }

func (c *checker) duplicate(second, first *syntax.Name) {
	c.report(second, "the first is at "+first.Place(), "`%s` appears twice", second.Value)
}

func (c *checker) declare(file *syntax.File, into *namespace) {
	for _, d := range file.Consts {
		switch first := into.consts[d.Name.Value]; {
		case first != nil:
			c.duplicate(d.Name, first.Name)
		case c.isFree(d.Name, slices.Contains(reservedNames, d.Name.Value)):
			into.consts[d.Name.Value] = d
		}
		if isFact(d.Name.Value) {
			c.warn(d.Name, "choose another name", "this constant hides the `%s` of a query", d.Name.Value)
		}
	}
	for _, d := range file.Funcs {
		switch first := into.funcs[d.Name.Value]; {
		case first != nil:
			c.duplicate(d.Name, first.Name)
		case c.isFree(d.Name, isBuiltIn(d.Name.Value)):
			into.funcs[d.Name.Value] = d
		}
	}
	// A later file may override a param or a property, but one file says each once.
	for _, d := range file.Params {
		if first := c.params[d.Name.Value]; first != nil && first.Name.Source == d.Name.Source {
			c.duplicate(d.Name, first.Name)
		}
		c.params[d.Name.Value] = d
	}
	for _, d := range file.Properties {
		layers := c.layers[d.Name.Value]
		if len(layers) > 0 && layers[0].Name.Source == d.Name.Source {
			c.duplicate(d.Name, layers[0].Name)
			continue
		}
		c.layers[d.Name.Value] = append([]*syntax.Property{d}, layers...)
	}
	c.slaTrees = append(c.slaTrees, file.SLAs...)
	for _, d := range file.Templates {
		if first := c.template(d.Name.Value); first != nil {
			c.duplicate(d.Name, first.tree.Name)
		}
		c.templates = append(c.templates, &Template{Name: d.Name.Value, tree: d})
	}
	c.trustNames, c.updateTrees = append(c.trustNames, file.Trusted...), append(c.updateTrees, file.Updates...)
	c.rivals = append(c.rivals, file.Rivals...)
	c.reasonTrees = slices.Concat(file.Reasons, c.reasonTrees)
	c.modelTrees = append(c.modelTrees, file.Models...)
	c.operators = append(c.operators, file.Operators...)
	c.uses = append(c.uses, file.Uses...)
	c.testTrees = file.Tests
	c.lost = append(c.lost, file.Lost...)
}

func (c *checker) isFree(name *syntax.Name, reserved bool) bool {
	if reserved {
		c.report(name, "choose another name", "`%s` already means something in every contract", name.Value)
	}
	return !reserved
}

// visible lists the namespaces that a name can see, nearest first.
func (c *checker) visible(from *syntax.Name) []*namespace {
	if from.Source.Stock {
		return []*namespace{&c.stock}
	}
	return []*namespace{&c.user, &c.stock}
}

// resolve checks a declaration at its first use, and refuses one that needs itself.
func (c *checker) resolve(declared, use *syntax.Name, check func() *eval.Node) *eval.Node {
	node, started := c.resolved[declared]
	if started && node == nil {
		return c.report(use, "", "`%s` is defined in terms of itself", declared.Value)
	}
	if !started {
		c.resolved[declared] = nil
		node = check()
		c.resolved[declared] = node
	}
	return node
}

// unusedDeclarations checks the user's declarations that nothing has read.
func (c *checker) unusedDeclarations() {
	for _, name := range slices.Sorted(maps.Keys(c.user.consts)) {
		d := c.user.consts[name]
		c.constant(d, d.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(c.user.funcs)) {
		d := c.user.funcs[name]
		c.funcBody(d, d.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(c.params)) {
		if d := c.params[name]; !d.Name.Source.Stock {
			c.param(d, d.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.layers)) {
		if d := c.layers[name][0]; !d.Name.Source.Stock {
			c.property(d.Name)
		}
	}
}

func (c *checker) constant(d *syntax.Binding, use *syntax.Name) *eval.Node {
	return c.resolve(d.Name, use, func() *eval.Node { return c.expr(d.Value, &scope{level: constantLevel}) })
}

func (c *checker) funcBody(d *syntax.Func, use *syntax.Name) *eval.Node {
	return c.resolve(d.Name, use, func() *eval.Node {
		s := &scope{level: funcLevel, properties: true, locals: map[string]*eval.Node{}}
		for i, p := range d.Parameters {
			if s.locals[p.Name.Value] != nil {
				c.report(p.Name, "", "`%s` has two parameters called `%s`", d.Name.Value, p.Name.Value)
			}
			if extra := cmp.Or(p.Low, p.Preset); extra != nil {
				c.report(extra, "", "only a template's parameters have bounds and presets")
			}
			s.locals[p.Name.Value] = eval.New(eval.Node{Op: eval.Parameter, Slot: i, Type: c.typeOf(p.Type)})
		}
		return c.expr(d.Body, s)
	})
}
