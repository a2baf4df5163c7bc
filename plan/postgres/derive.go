package postgres

import "github.com/xcloud-sla/xcloud/plan"

// A usage holds the figures that PostgreSQL prints with a node's children included.
type usage [len(usageFigures)]float64

var usageFigures = [...]plan.Figure{
	plan.TotalTime,
	plan.BlocksHit, plan.BlocksRead, plan.BlocksWritten, plan.TempBlocks,
	plan.ReadTime, plan.WriteTime, plan.TempTime,
}

// wallTime indexes the time in a usage. The rest are counters, which PostgreSQL
// has already summed over loops and processes.
const wallTime = 0

func isBlockCount(f plan.Figure) bool { return plan.BlocksHit <= f && f <= plan.TempBlocks }

// derive turns the figures as printed into those that package plan defines.
func (d *decoder) derive() {
	d.link()
	d.checkInputs()
	d.totalOverLoops()
	d.findWallTimes()
	d.subtractChildren()
	d.chargeSubplans()
	d.settleSelfTimes()
	for i := range d.nodes {
		d.nodes[i].settleCounters()
	}
	d.countHashedLoops()
}

// link works out the shape of the tree and what nodes inherit from their parents.
func (d *draft) link() {
	for i := range d.nodes {
		n := &d.nodes[i]
		n.Operator, n.end, n.reads = operatorOf(n.Name), i+1, none
		if n.parent == none {
			n.Role = plan.Input
			continue
		}
		parent := &d.nodes[n.parent]
		parent.children++
		if n.Host == "" {
			n.Host = parent.Host
		}
		if n.origin == citusSubplan {
			n.Role = plan.InitPlan
		}
		if n.Operator == plan.BitmapIndexScan {
			n.Relation = d.heapRelation(n.parent)
		}
	}
	for i := len(d.nodes) - 1; i > 0; i-- {
		parent := &d.nodes[d.nodes[i].parent]
		parent.end = max(parent.end, d.nodes[i].end)
	}
}

// heapRelation returns the relation whose bitmap node i builds or reads.
func (d *draft) heapRelation(i int) string {
	for d.nodes[i].Operator == plan.BitmapOp && d.nodes[i].parent != none {
		i = d.nodes[i].parent
	}
	return d.nodes[i].Relation
}

// checkInputs refuses a tree that PostgreSQL cannot have printed, which is how
// damaged indentation shows.
func (d *decoder) checkInputs() {
	for i := range d.nodes {
		allowed := d.nodes[i].children
		switch d.nodes[i].Operator {
		case plan.NestedLoop, plan.HashJoin, plan.MergeJoin:
			allowed = 2
		case plan.Sort, plan.Limit, plan.Hash, plan.Aggregate, plan.HashAggregate, plan.GroupAggregate,
			plan.Gather, plan.GatherMerge, plan.Materialize, plan.Memoize, plan.Unique, plan.Window,
			plan.IncrementalSort, plan.Lock, plan.Project, plan.SubqueryScan, plan.BitmapHeapScan:
			allowed = 1
		}
		for c := range d.childrenOf(i) {
			if d.nodes[c].Role != plan.Input {
				continue
			}
			if allowed--; allowed < 0 {
				d.fail(d.nodes[c].offset, "this node's parent has too many inputs; is the indentation damaged?")
				return
			}
		}
	}
}

func (d *draft) totalOverLoops() {
	timed := false
	for i := range d.nodes {
		timed = timed || known(d.nodes[i].Figures[plan.TotalTime])
	}
	for i := range d.nodes {
		n := &d.nodes[i]
		f := &n.Figures
		loops := f[plan.Loops]
		if !known(loops) { // not run, so the zeros that BUFFERS prints measure nothing
			for _, counter := range usageFigures {
				f[counter] = unknown
			}
			continue
		}
		if loops == 0 && timed {
			n.assumeZero(plan.TotalTime)
		}
		n.assumeZero(plan.RemovedRows)
		n.assumeZero(plan.Spilled)
		f[plan.ActualRows] *= loops
		f[plan.RemovedRows] *= loops
		f[plan.TotalTime] *= loops
	}
}

func (d *draft) subtractChildren() {
	for i := range d.nodes {
		n := &d.nodes[i]
		for u, figure := range usageFigures {
			n.spent[u] = n.Figures[figure]
		}
		n.own, n.ownRounding = n.spent, n.rounding
		if !n.nested() {
			continue
		}
		parent := &d.nodes[n.parent]
		parent.ownRounding += n.rounding
		if n.origin == citusTask { // its blocks are counted on another server
			parent.own[wallTime] -= n.spent[wallTime]
		} else {
			parent.own.subtract(&n.spent)
		}
	}
}

func (u *usage) subtract(part *usage) {
	for i := range u {
		u[i] -= part[i]
	}
}

func (n *node) settleCounters() {
	f := &n.Figures
	for u := wallTime + 1; u < len(usageFigures); u++ {
		f[usageFigures[u]] = max(0, n.own[u])
	}
	// Moving no blocks takes no time, whether or not it was measured.
	for _, io := range [...]struct{ blocks, time plan.Figure }{
		{plan.BlocksRead, plan.ReadTime}, {plan.BlocksWritten, plan.WriteTime}, {plan.TempBlocks, plan.TempTime},
	} {
		if f[io.blocks] == 0 {
			f[io.time] = 0
		}
	}
}
