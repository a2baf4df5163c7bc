// Package draw shows annotated plans as text, JSON, DOT and SVG.
package draw

import (
	"math"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
)

// A Diagram is what every format shows of one evaluated graph.
type Diagram struct {
	Name    string
	Latency float64 // seconds, or NaN
	// Nodes[0] is the query as a whole. The rest follow in the order of a walk down from it.
	Nodes      []*Node
	Properties []annotate.Reading

	byIndex []*Node // in the graph's order
}

// A Node is an operator, a table or a flow.
type Node struct {
	ID         int // its place in Diagram.Nodes
	Operator   plan.Operator
	Kind       plan.Operator
	Label      string
	Role       plan.Role
	Host       string // for a flow, the host it leads to
	Added      bool
	Inputs     []*Node
	Cost       float64
	Attributes []Attribute

	consumers int
}

// New takes down a graph's values as they are now.
func New(name string, g *annotate.Graph) *Diagram {
	d := &Diagram{Name: name, Latency: g.Row(0)[compiler.LatencySlot], byIndex: make([]*Node, len(g.Nodes))}
	d.add(g, 0, columnsOf(g.Program.Model))
	for _, r := range g.Readings() {
		if r.Property.Provenance < compiler.Param {
			d.Properties = append(d.Properties, *r)
		}
	}
	return d
}

func (d *Diagram) add(g *annotate.Graph, index int, columns []column) *Node {
	source, model := &g.Nodes[index], g.Program.Model
	n := &Node{
		ID: len(d.Nodes), Operator: source.Operator, Kind: source.Operator, Label: source.Label(), Host: source.Host,
		Added: source.Added, Cost: g.Row(index)[model.Cost.Slot], Attributes: attributesOf(g, index, columns),
	}
	if !n.Added {
		n.Role = source.Source.Role
		if declared := n.Kind != source.Source.Operator; !declared {
			n.Operator = model.Family(n.Kind)
		}
	}
	d.Nodes, d.byIndex[index] = append(d.Nodes, n), n
	for _, offset := range source.Inputs {
		input := d.byIndex[g.Index(offset)]
		if input == nil {
			input = d.add(g, g.Index(offset), columns)
		}
		input.consumers++
		n.Inputs = append(n.Inputs, input)
	}
	return n
}

// Cost is that of the query as a whole, or NaN.
func (d *Diagram) Cost() float64 { return d.Nodes[0].Cost }

func (n *Node) crossesNetwork() bool { return n.Kind == plan.Flow && n.Inputs[0].Host != n.Host }

// isPlainEdge reports whether a node is a flow with nothing to tell: a local one that adds no cost.
func (n *Node) isPlainEdge() bool {
	if n.Kind != plan.Flow || n.crossesNetwork() {
		return false
	}
	added := n.Cost - n.Inputs[0].Cost
	return added <= 0 || math.IsNaN(added)
}

var roleNames = map[plan.Role]string{plan.InitPlan: "InitPlan: ", plan.SubPlan: "SubPlan: ", plan.CTE: "CTE: "}

// title names a node in one printable line.
func (n *Node) title() string {
	switch {
	case n.crossesNetwork():
		return "Network flow " + show.Plain(n.Inputs[0].Host, longestName) + " → " + show.Plain(n.Host, longestName)
	case n.Kind == plan.Flow:
		return "Local flow"
	}
	return roleNames[n.Role] + show.Plain(n.Label, 2*longestName)
}

// place says where a node runs, unless that is the server that made the plan.
func (d *Diagram) place(n *Node) string {
	if n.Kind == plan.Flow || n.Host == d.Nodes[0].Host {
		return ""
	}
	return " @ " + show.Plain(n.Host, longestName)
}
