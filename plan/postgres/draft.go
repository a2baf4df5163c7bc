package postgres

import (
	"iter"
	"math"
	"strings"

	"github.com/xcloud-sla/xcloud/plan"
)

// none is the index of no node.
const none = -1

// A draft is one plan as PostgreSQL printed it, in whichever format.
// Its strings may point into the source.
type draft struct {
	nodes         []node // each followed by its descendants
	expressions   []expression
	sql           string
	executionTime float64
	planningTime  float64
	settings      []plan.Setting
}

// An expression is a property of a node that may refer to an InitPlan or a SubPlan.
type expression struct {
	node int
	text string
}

// A node starts with its Figures as printed, in seconds: rows and time for one
// loop, and time and counters with its children's included. derive gives them
// the meaning that package plan defines.
type node struct {
	plan.Node
	offset         int // in the source
	parent, depth  int
	label          string // "CTE totals", "InitPlan 1 (returns $0)"
	origin         origin
	workersPlanned float64
	singleCopy     bool // a Gather whose leader takes no part
	workers        workers

	end         int // the index after its last descendant
	children    int
	reads       int     // the CTE it scans
	gather      int     // the Gather whose processes run it
	byWorker    bool    // its parallel section lists each worker
	rounding    float64 // how far rounding may have moved its time
	ownRounding float64 // the same for its own time, which its children's rounding moves too
	spent       usage   // children included
	own         usage   // children left out
	share       share
}

// An origin tells whether a node is the root of a plan that Citus ran separately.
type origin uint8

const (
	samePlan     origin = iota
	citusTask           // runs on another server while its parent waits
	citusSubplan        // runs before the main plan starts
)

// workers sums up a node's per-worker lines.
type workers struct{ count, loops, time, longest float64 }

func (w *workers) add(timePerLoop, loops float64) {
	if loops > 0 {
		w.count++
		w.loops += loops
		w.time += timePerLoop * loops
		w.longest = max(w.longest, timePerLoop*loops)
	}
}

var unknown = math.NaN()

var unknownFigures = func() (figures plan.Figures) {
	for f := range figures {
		figures[f] = unknown
	}
	return figures
}()

func known(x float64) bool { return !math.IsNaN(x) }

func (d *draft) reset() {
	clear(d.nodes)
	clear(d.expressions)
	clear(d.settings)
	*d = draft{
		nodes: d.nodes[:0], expressions: d.expressions[:0], settings: d.settings[:0],
		executionTime: unknown, planningTime: unknown,
	}
}

// childrenOf yields the index of each child of node i.
func (d *draft) childrenOf(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for c := i + 1; c < d.nodes[i].end; c = d.nodes[c].end {
			if !yield(c) {
				return
			}
		}
	}
}

// contains reports whether node i is the ancestor itself or lies below it.
func (d *draft) contains(ancestor, i int) bool {
	return ancestor <= i && i < d.nodes[ancestor].end
}

// count adds one of the parts in which a figure is printed.
func (n *node) count(f plan.Figure, amount float64) {
	if known(n.Figures[f]) {
		amount += n.Figures[f]
	}
	n.Figures[f] = amount
}

// assumeZero gives zero to a figure that was not printed.
func (n *node) assumeZero(f plan.Figure) { n.count(f, 0) }

func (n *node) spillIf(spilled bool) {
	if spilled {
		n.Figures[plan.Spilled] = 1
	}
}

// nested reports whether n runs inside the node that it is printed under.
// A CTE or InitPlan runs inside whichever node first needs it.
func (n *node) nested() bool {
	return n.parent != none && (n.Role == plan.Input || n.Role == plan.SubPlan)
}

// labelRole returns the role that a label gives, or Input for any other text.
func labelRole(label string) plan.Role {
	switch word, _, _ := strings.Cut(label, " "); word {
	case "CTE":
		return plan.CTE
	case "InitPlan":
		return plan.InitPlan
	case "SubPlan":
		return plan.SubPlan
	}
	return plan.Input
}

// citusHost turns "host=db1 port=5432 dbname=shop" into "db1:5432".
func citusHost(connection string) string {
	var host, port string
	for field := range strings.FieldsSeq(connection) {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "host":
			host = value
		case "port":
			port = ":" + value
		}
	}
	return host + port
}
