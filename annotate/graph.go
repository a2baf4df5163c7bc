// Package annotate turns a plan into a graph of operators and flows, and
// evaluates a model's attributes on it with the properties that were observed.
package annotate

import (
	"cmp"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/plan"
)

// The hosts that plans do not name.
const (
	LocalHost  = "local"
	ClientHost = "client"
	RemoteHost = "remote" // behind a foreign table
)

// A Graph is a plan with a Table under each scan and a Flow from each producer
// to each consumer. It belongs to one goroutine.
type Graph struct {
	Program     *compiler.Program
	Plan        *plan.Plan
	Fields      Fields
	Fingerprint uint64
	// Nodes[0] is the query as a whole. The rest follow, producers before consumers.
	Nodes []Node
	// Slots holds a row of facts and attributes for each node.
	Slots []float64
	// Undefined names the equations that divided by zero or otherwise had no value.
	Undefined []string

	stride     int
	recipes    map[recipeKey]*recipe
	flowRecipe *recipe   // half of all nodes have it
	blank      []float64 // a row of zero facts and unknown attributes
	inputs     []int     // backs every Node.Inputs
	ctes       []sharedCTE
	env        eval.Env
	scene      scene
}

// A Node is one operator of a Graph.
type Node struct {
	Operator plan.Operator
	Source   *plan.Node // for a Table its scan, for a Flow its producer's; nil for the query
	Added    bool       // it is not in the engine's plan
	Host     string     // for a Flow, the host it leads to
	Inputs   []int      // where their rows start in Slots

	recipe *recipe
}

type sharedCTE struct {
	root      *plan.Node
	offset    int // of its row, or unbuilt or building
	consumers int
}

const unbuilt, building = -1, -2

// NewGraph returns an empty graph, to be filled by Build any number of times.
func NewGraph(program *compiler.Program) *Graph {
	g := &Graph{Program: program, stride: program.Model.Stride(), recipes: map[recipeKey]*recipe{}}
	g.blank = append(make([]float64, compiler.FactCount), slices.Repeat([]float64{eval.Unknown}, len(program.Model.Attributes))...)
	g.blank[compiler.PortionSlot], g.flowRecipe = 1, g.recipeFor(plan.Flow, 1)
	return g
}

// Sibling returns an empty graph that shares g's caches, and so its goroutine.
func (g *Graph) Sibling() *Graph {
	return &Graph{Program: g.Program, stride: g.stride, recipes: g.recipes, flowRecipe: g.flowRecipe, blank: g.blank}
}

// Build lays out a query's plan and sets the attributes that read no property.
func (g *Graph) Build(q *collect.Query, p *plan.Plan) {
	g.Plan, g.Fields = p, Fields{Query: q}
	if q.SQL.Raw == "" || q.SQL.Raw == q.Plan.Raw {
		g.Fields.sql = p.SQL // spares decoding the record again
	}
	g.Fingerprint = sqltext.Fingerprint(g.Fields.SQL())
	g.Nodes, g.Slots, g.inputs, g.ctes, g.Undefined = g.Nodes[:0], g.Slots[:0], g.inputs[:0], g.ctes[:0], g.Undefined[:0]
	for _, n := range p.Nodes {
		if n.Reads == nil {
			continue
		}
		if g.cte(n.Reads) == nil {
			g.ctes = append(g.ctes, sharedCTE{root: n.Reads, offset: unbuilt})
		}
		g.cte(n.Reads).consumers++
	}
	g.add(Node{Operator: plan.Query, Added: true, Host: g.localHost()})
	top := g.flow(g.operator(p.Nodes[0]), ClientHost, 1)
	g.Nodes[0].Inputs = g.keep([]int{top})
	g.Nodes[0].recipe = g.recipeFor(plan.Query, 1)
	g.totals(top)
	g.scene.reset(g, nil)
	g.run(false)
}

func (g *Graph) localHost() string { return cmp.Or(g.Fields.Query.Host, LocalHost) }

func (g *Graph) cte(root *plan.Node) *sharedCTE {
	if i := slices.IndexFunc(g.ctes, func(c sharedCTE) bool { return c.root == root }); i >= 0 {
		return &g.ctes[i]
	}
	return nil
}

// Row gives the facts and attributes of the node with an index.
func (g *Graph) Row(index int) []float64 { return g.rowAt(index * g.stride) }

// Index gives the index of the node whose row starts at an offset.
func (g *Graph) Index(offset int) int { return offset / g.stride }

func (g *Graph) rowAt(offset int) []float64 { return g.Slots[offset : offset+g.stride] }

// add appends a node with zero facts and unknown attributes, and returns its offset.
func (g *Graph) add(n Node) int {
	offset := len(g.Slots)
	if n.recipe == nil {
		n.recipe = g.recipeFor(n.Operator, len(n.Inputs))
	}
	g.Nodes = append(g.Nodes, n)
	g.Slots = append(g.Slots, g.blank...)
	return offset
}

func (g *Graph) keep(inputs []int) []int {
	g.inputs = append(g.inputs, inputs...)
	return slices.Clip(g.inputs[len(g.inputs)-len(inputs):])
}

// operator adds a plan node after all that feeds it: first its table, CTE or
// children, then its sub-plans.
func (g *Graph) operator(n *plan.Node) int {
	op, host := g.Program.Model.Classify(n), cmp.Or(n.Host, g.localHost())
	inputs := make([]int, 0, 4)
	if cte := g.cte(n.Reads); cte != nil && cte.offset != building {
		if cte.offset == unbuilt {
			cte.offset = building
			cte.offset = g.operator(cte.root)
		}
		inputs = append(inputs, g.flow(cte.offset, host, 1/float64(cte.consumers)))
	}
	for _, child := range n.Children {
		if child.Role == plan.Input {
			inputs = append(inputs, g.flow(g.operator(child), host, 1))
		}
	}
	if len(inputs) == 0 && g.recipeFor(op, 0).scans {
		inputs = append(inputs, g.flow(g.table(n, host), host, 1))
	}
	for _, child := range n.Children {
		if child.Role != plan.Input && g.cte(child) == nil {
			inputs = append(inputs, g.flow(g.operator(child), host, 1))
		}
	}
	offset := g.add(Node{Operator: op, Source: n, Host: host, Inputs: g.keep(inputs)})
	row := g.rowAt(offset)
	copy(row, n.Figures[:])
	row[compiler.RowsSlot] = rowsOf(n)
	row[compiler.BlocksSlot] = n.Figures[plan.BlocksHit] + n.Figures[plan.BlocksRead]
	row[compiler.RerunSlot] = eval.Truth(n.Role == plan.SubPlan)
	row[compiler.SubplanSlot] = eval.Truth(n.Role == plan.SubPlan || n.Role == plan.InitPlan)
	return offset
}

func rowsOf(n *plan.Node) float64 {
	return eval.Otherwise.Apply(n.Figures[plan.ActualRows], n.Figures[plan.EstimatedRows])
}

// table adds what a scan reads. Its rows are those the scan kept and those it dropped.
func (g *Graph) table(scan *plan.Node, host string) int {
	if scan.Operator == plan.ForeignScan {
		host = RemoteHost
	}
	offset := g.add(Node{Operator: plan.Table, Source: scan, Added: true, Host: host})
	row := g.rowAt(offset)
	for _, figure := range []plan.Figure{plan.EstimatedRows, plan.Width, plan.Loops, plan.Processes} {
		row[figure] = scan.Figures[figure]
	}
	removed := eval.Otherwise.Apply(scan.Figures[plan.RemovedRows], 0)
	row[plan.ActualRows] = scan.Figures[plan.ActualRows] + removed
	row[compiler.RowsSlot] = rowsOf(scan) + removed
	return offset
}

// carried are the facts that describe a node's output, which a Flow shows to the consumer.
var carried = []int{
	int(plan.EstimatedRows), int(plan.Width), int(plan.PlannerCost), int(plan.StartupCost), int(plan.Loops),
	int(plan.ActualRows), int(plan.TotalTime), int(plan.Processes), compiler.RowsSlot, compiler.RerunSlot, compiler.SubplanSlot,
}

func (g *Graph) carry(from, to int) {
	for _, slot := range carried {
		g.Slots[to+slot] = g.Slots[from+slot]
	}
}

func (g *Graph) flow(producer int, to string, portion float64) int {
	source := g.Nodes[g.Index(producer)].Source
	offset := g.add(Node{Operator: plan.Flow, Source: source, Added: true, Host: to, Inputs: g.keep([]int{producer}), recipe: g.flowRecipe})
	g.carry(producer, offset)
	g.Slots[offset+compiler.PortionSlot] = portion
	return offset
}

var summed = []plan.Figure{
	plan.RemovedRows, plan.BlocksHit, plan.BlocksRead, plan.BlocksWritten, plan.TempBlocks,
	plan.ReadTime, plan.WriteTime, plan.TempTime, plan.Spilled,
}

// totals fills the query's row. Its own time is what it spent outside the plan.
func (g *Graph) totals(top int) {
	row := g.Row(0)
	g.carry(top, 0)
	for _, n := range g.Plan.Nodes {
		for _, figure := range summed {
			row[figure] += n.Figures[figure]
		}
	}
	row[plan.Spilled] = min(row[plan.Spilled], 1)
	row[compiler.BlocksSlot] = row[plan.BlocksHit] + row[plan.BlocksRead]
	Measure(g.Fields.Query, row)
	row[plan.SelfTime] = max(0, row[compiler.LatencySlot]-row[plan.TotalTime])
	if math.IsInf(row[plan.SelfTime], 0) {
		row[plan.SelfTime] = eval.Unknown
	}
}

// Shape is the same for two plans that join and scan the same relations in the
// same way. It ignores digits, which tell partitions apart, and repeated nodes.
func (g *Graph) Shape() uint64 {
	const basis, prime = 14695981039346656037, 1099511628211 // FNV-1a
	var shape, previous uint64
	for _, n := range g.Plan.Nodes {
		hash := uint64(basis)
		for _, word := range []string{string(n.Operator), n.Relation, n.Index} {
			for i := range len(word) {
				if word[i] < '0' || word[i] > '9' {
					hash = (hash ^ uint64(word[i])) * prime
				}
			}
		}
		if hash != previous {
			shape, previous = (shape^hash)*prime, hash
		}
	}
	return shape
}
