package compiler

import (
	"regexp"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/plan"
)

// A Model is an attribute grammar over plan operators.
type Model struct {
	Name       string
	Attributes []*Attribute // in slot order
	Cost       *Attribute
	Digest     Digest // of its rules, and of the properties that they read
	Passes     []Pass // in an order that sets each attribute before it is read

	operators operatorTable
	layers    [][]*rule // the model's own rules, then those of each model it extends
	damaged   bool
}

// An Attribute is a value on every node of a plan.
type Attribute struct {
	Name      string
	Type      eval.Type
	Slot      int
	Inherited bool // a node's consumer sets it
	Dynamic   bool // it depends on properties or params
	Own       bool // set by the model in use, not only by the stock measurements beneath every model

	reads []*Attribute // all that it depends on
}

// A Pass sets some attributes on every node: consumers first if they are
// inherited, producers first if not.
type Pass struct {
	Attributes []*Attribute
	Inherited  bool
	Dynamic    bool
}

// An Equation is one line of a rule.
type Equation struct {
	Name      string // Join.cost
	Attribute *Attribute
	Target    eval.Row // Self, or the inputs that inherit it
	Node      *eval.Node
	Value     eval.Func
	Reverses  []Reverse
}

// A Reverse is a hand-written rule that turns a bound on an Equation's result
// into a bound on something it reads.
type Reverse struct {
	Operand *eval.Node // a property, or an attribute
	AtMost  bool       // else at least
	Limit   eval.Func  // reads the ceiling on the result as Env.Bound
}

type rule struct {
	operator  plan.Operator
	arity     int // or anyArity
	equations []*Equation
	at        syntax.Span
}

const (
	anyArity = -1
	// defaultRule covers the operators, other than Flow and Query, that have no rule.
	defaultRule plan.Operator = "default"
)

// Attribute finds an attribute by name, or returns nil.
func (m *Model) Attribute(name string) *Attribute {
	for _, a := range m.Attributes {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// Stride is the number of slots in a row.
func (m *Model) Stride() int { return FactCount + len(m.Attributes) }

// A Recipe gives each attribute's equations for one sort of node, by the
// attribute's place in Model.Attributes. A synthesized attribute has at most one.
type Recipe [][]*Equation

// Recipe picks the equations for an operator with some number of inputs. A
// model's own rules win over those it extends, and then the most specific does.
func (m *Model) Recipe(operator plan.Operator, arity int) Recipe {
	recipe := make(Recipe, len(m.Attributes))
	for _, rules := range m.layers {
		for op := operator; op != ""; op = m.operators.parent[op] {
			for _, wanted := range []int{arity, anyArity} {
				i := slices.IndexFunc(rules, func(r *rule) bool { return r.operator == op && r.arity == wanted })
				if i >= 0 {
					recipe.fill(rules[i])
				}
			}
		}
	}
	return recipe
}

// fill takes a rule's equations for the attributes that have none yet.
func (recipe Recipe) fill(r *rule) {
	before := slices.Clone(recipe)
	for _, eq := range r.equations {
		if i := eq.Attribute.Slot - FactCount; before[i] == nil {
			recipe[i] = append(recipe[i], eq)
		}
	}
}

// PassesThrough reports whether an operator copies from its input the attributes that no rule sets.
func PassesThrough(op plan.Operator) bool { return op == plan.Flow || op == plan.Query }

type operatorTable struct {
	parent   map[plan.Operator]plan.Operator
	declared []declaredOperator
}

type declaredOperator struct {
	name    plan.Operator
	pattern *regexp.Regexp
}

// Classify gives a node's most specific operator, which may be one that the program declares.
func (m *Model) Classify(n *plan.Node) plan.Operator {
	for _, d := range slices.Backward(m.operators.declared) {
		if d.pattern.MatchString(n.Name) {
			return d.name
		}
	}
	return n.Operator
}

// Family gives the most general operator that one belongs to.
func (m *Model) Family(op plan.Operator) plan.Operator {
	for parent := m.operators.parent[op]; parent != "" && parent != defaultRule; parent = m.operators.parent[op] {
		op = parent
	}
	return op
}
