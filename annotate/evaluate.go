package annotate

import (
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/plan"
)

type recipeKey struct {
	operator plan.Operator
	arity    int
}

// A recipe is what one sort of node does in each of the model's passes.
type recipe struct {
	equations compiler.Recipe
	passes    [][]step
	scans     bool
}

// A step sets one slot: by an equation, or else by copying it along a flow of rows.
type step struct {
	slot     int
	equation *compiler.Equation
}

func (g *Graph) recipeFor(op plan.Operator, arity int) *recipe {
	key := recipeKey{op, arity}
	if r := g.recipes[key]; r != nil {
		return r
	}
	model := g.Program.Model
	r := &recipe{equations: model.Recipe(op, arity), scans: model.Family(op) == plan.Select}
	for _, pass := range model.Passes {
		var steps []step
		for _, a := range pass.Attributes {
			equations := r.equations[a.Slot-compiler.FactCount]
			if a.Inherited || equations == nil && compiler.PassesThrough(op) {
				steps = append(steps, step{slot: a.Slot})
			}
			for _, eq := range equations {
				steps = append(steps, step{a.Slot, eq})
			}
		}
		r.passes = append(r.passes, steps)
	}
	g.recipes[key] = r
	return r
}

// Equations gives the equations that a node has for the attribute in a slot.
func (n *Node) Equations(slot int) []*compiler.Equation {
	return n.recipe.equations[slot-compiler.FactCount]
}

// Evaluate sets the attributes that read properties, as they were observed.
func (g *Graph) Evaluate(o *Observation) {
	g.scene.reset(g, o)
	g.Reevaluate()
}

// Reevaluate sets them again after some Reading's Current value has changed, and returns the query's cost.
func (g *Graph) Reevaluate() float64 {
	g.run(true)
	return g.Slots[g.Program.Model.Cost.Slot]
}

// CostUnknown reports whether the query's cost has no value.
func (g *Graph) CostUnknown() bool { return math.IsNaN(g.Slots[g.Program.Model.Cost.Slot]) }

// Forget lets go of the Observation, so that a graph kept for show holds little. Its values stay.
func (g *Graph) Forget() { g.scene.observation = nil }

// Enter points the graph's Env at one node.
func (g *Graph) Enter(index int) *eval.Env {
	g.env.Slots, g.env.World = g.Slots, &g.scene
	g.env.Self, g.env.Inputs = index*g.stride, g.Nodes[index].Inputs
	return &g.env
}

func (g *Graph) run(dynamic bool) {
	last := len(g.Nodes) - 1
	for p, pass := range g.Program.Model.Passes {
		if pass.Dynamic != dynamic {
			continue
		}
		for i := range g.Nodes {
			if pass.Inherited {
				g.inherit((last+1-i)%(last+1), p) // the query, then from the last node back
			} else {
				g.synthesize((i+1)%(last+1), p) // from the first node on, then the query
			}
		}
	}
}

func (g *Graph) synthesize(index, pass int) {
	e := g.Enter(index)
	for _, s := range g.Nodes[index].recipe.passes[pass] {
		if s.equation == nil {
			g.Slots[e.Self+s.slot] = g.Slots[e.Inputs[0]+s.slot]
		} else {
			g.Slots[e.Self+s.slot] = g.value(s.equation)
		}
	}
}

func (g *Graph) inherit(index, pass int) {
	e := g.Enter(index)
	for _, s := range g.Nodes[index].recipe.passes[pass] {
		switch {
		case s.equation == nil:
			for _, input := range e.Inputs {
				g.Slots[input+s.slot] = g.Slots[e.Self+s.slot]
			}
		case s.equation.Target == eval.Each:
			e.HandDown(func() { g.Slots[e.Offset(eval.Each)+s.slot] = g.value(s.equation) })
		default:
			g.Slots[e.Offset(s.equation.Target)+s.slot] = g.value(s.equation)
		}
	}
}

func (g *Graph) value(eq *compiler.Equation) float64 {
	g.env.Undefined = false
	v := eq.Value(&g.env)
	if v-v == 0 { // finite
		return v
	}
	if (g.env.Undefined || math.IsInf(v, 0)) && !slices.Contains(g.Undefined, eq.Name) {
		g.Undefined = append(g.Undefined, eq.Name)
	}
	return eval.Unknown
}

// Caveats says what the last evaluation could not do, one sentence each.
func (g *Graph) Caveats() (caveats []string) {
	say := func(sentence string) {
		if !slices.Contains(caveats, sentence) {
			caveats = append(caveats, sentence)
		}
	}
	model := g.Program.Model
	blackBox := !slices.ContainsFunc(g.Nodes[1:], func(n Node) bool { return n.Equations(model.Cost.Slot) != nil }) &&
		g.Nodes[0].Equations(model.Cost.Slot) != nil
	for _, n := range g.Nodes {
		switch {
		case blackBox || compiler.PassesThrough(n.Operator):
		case n.Equations(model.Cost.Slot) == nil:
			say("model " + model.Name + " has no rule for " + n.describe() + ", so its cost is unknown: add one, or a `default` rule")
		case n.Operator == plan.Other:
			say("the operator " + n.Source.Name + " is not known, so it took the default rule")
		}
	}
	for _, name := range g.Undefined {
		say("the rule " + name + " divides by zero or has no value, so its result is unknown")
	}
	return caveats
}
