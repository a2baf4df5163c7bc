package postgres

import (
	"strings"

	"github.com/xcloud-sla/xcloud/plan"
)

// readJSON reads the plans in the JSON value that starts text, and returns its
// length. YAML and XML come here too, rewritten as JSON.
func (d *decoder) readJSON(text string) (int, error) {
	d.source = text
	s := scanner{decoder: d}
	s.eachObject(s.statement)
	if d.err != nil {
		return s.stopped, d.err
	}
	return s.pos, nil
}

func (s *scanner) statement() {
	for start := s.pos; s.more('}'); {
		switch s.key() {
		case "Plan":
			if len(s.nodes) > 0 || !s.enter('{') {
				s.stop(`expected one node under "Plan"`)
			}
			s.node(none)
		case "Node Type": // a node copied out of its plan
			s.reset()
			s.pos = start
			s.node(none)
			s.finish()
			return
		case "QUERY PLAN": // a client's export of the result row
			s.eachObject(s.statement)
		case "Query Text":
			s.sql = s.text()
		case "Execution Time", "Total Runtime":
			s.executionTime = s.seconds()
		case "Planning Time":
			s.planningTime = s.seconds()
		case "Settings":
			s.eachObject(s.settingList)
		default:
			s.skip()
		}
	}
	s.finish()
}

func (s *scanner) settingList() {
	for s.more('}') {
		s.settings = append(s.settings, plan.Setting{Name: s.key(), Value: s.text()})
	}
}

// node reads a node with its descendants, and returns its index.
func (s *scanner) node(parent int) int {
	i := s.add(parent, s.pos)
	var k kind
	for s.more('}') {
		n := &s.nodes[i] // reading children moves the nodes
		switch key := s.key(); key {
		case "Node Type":
			k.nodeType = s.text()
		case "Strategy":
			k.strategy = s.scalar()
		case "Partial Mode":
			k.partialMode = s.scalar()
		case "Operation":
			k.operation = s.scalar()
		case "Join Type":
			k.joinType = s.scalar()
		case "Command":
			k.command = s.scalar()
		case "Custom Plan Provider":
			k.provider = s.text()
		case "Parallel Aware":
			k.parallel = s.flag()
		case "Async Capable":
			k.async = s.flag()
		case "Scan Direction":
			k.backward = s.scalar() == "Backward"

		case "Relation Name", "Function Name", "CTE Name", "Table Function Name", "Tuplestore Name":
			n.Relation = s.text()
		case "Index Name":
			n.Index = s.text()
		case "Parent Relationship":
			n.Role = max(n.Role, labelRole(s.scalar())) // a CTE is also called an InitPlan here
		case "Subplan Name":
			n.label = s.text()
			n.Role = max(n.Role, labelRole(n.label))
		case "Workers Planned":
			n.workersPlanned = s.number()
		case "Single Copy":
			n.singleCopy = s.flag()

		case "Startup Cost":
			n.Figures[plan.StartupCost] = s.number()
		case "Total Cost":
			n.Figures[plan.PlannerCost] = s.number()
		case "Plan Rows":
			n.Figures[plan.EstimatedRows] = s.number()
		case "Plan Width":
			n.Figures[plan.Width] = s.number()
		case "Actual Total Time":
			n.Figures[plan.TotalTime] = s.seconds()
		case "Actual Rows":
			n.Figures[plan.ActualRows] = s.number()
		case "Actual Loops":
			n.Figures[plan.Loops] = s.number()
		case "Rows Removed by Filter", "Rows Removed by Join Filter",
			"Rows Removed by Index Recheck", "Rows Removed by Conflict Filter":
			n.count(plan.RemovedRows, s.number())
		case "Shared Hit Blocks", "Local Hit Blocks":
			n.count(plan.BlocksHit, s.number())
		case "Shared Read Blocks", "Local Read Blocks":
			n.count(plan.BlocksRead, s.number())
		case "Shared Written Blocks", "Local Written Blocks":
			n.count(plan.BlocksWritten, s.number())
		case "Temp Read Blocks", "Temp Written Blocks":
			n.count(plan.TempBlocks, s.number())
		case "I/O Read Time", "Shared I/O Read Time", "Local I/O Read Time":
			n.count(plan.ReadTime, s.seconds())
		case "I/O Write Time", "Shared I/O Write Time", "Local I/O Write Time":
			n.count(plan.WriteTime, s.seconds())
		case "Temp I/O Read Time", "Temp I/O Write Time":
			n.count(plan.TempTime, s.seconds())

		case "Actual Startup Time", "Shared Dirtied Blocks", "Local Dirtied Blocks", "Schema", "Alias":
			s.scalar()
		case "Plans":
			s.eachObject(func() { s.node(i) })
		case "Workers":
			s.eachObject(func() { s.worker(n) })
		case "Distributed Query", "Select Query":
			s.distributed(i, citusTask)
		default:
			if !s.spill(n, key) {
				s.expressions = append(s.expressions, expression{i, s.skip()})
			}
		}
	}
	if k.nodeType == "" {
		s.fail(s.nodes[i].offset, `a node has no "Node Type"`)
	}
	s.nodes[i].Name = s.nameOf(&k)
	return i
}

// spill reads the value of key if it tells whether n ran out of memory.
func (s *scanner) spill(n *node, key string) bool {
	switch key {
	case "Sort Space Type", "Storage":
		n.spillIf(s.scalar() == "Disk")
	case "Hash Batches", "HashAgg Batches":
		n.spillIf(s.number() > 1)
	case "Disk Usage", "Lossy Heap Blocks":
		n.spillIf(s.number() > 0)
	case "Full-sort Groups", "Pre-sorted Groups", "Incremental Sort Groups": // the last is XML's
		n.spillIf(strings.Contains(s.skip(), "external"))
	default:
		return false
	}
	return true
}

func (s *scanner) worker(n *node) {
	time, loops := unknown, unknown
	for s.more('}') {
		switch key := s.key(); {
		case key == "Actual Total Time":
			time = s.seconds()
		case key == "Actual Loops":
			loops = s.number()
		case !s.spill(n, key):
			s.skip()
		}
	}
	n.workers.add(time, loops)
}

// distributed hangs the plans of Citus's jobs, tasks and subplans under their scan.
func (s *scanner) distributed(scan int, from origin) {
	s.eachObject(func() {
		first, host := len(s.nodes), ""
		for s.more('}') {
			switch s.key() {
			case "Plan":
				s.eachObject(func() {
					root := s.node(scan)
					s.nodes[root].origin = from
				})
			case "Node":
				host = citusHost(s.text())
			case "Subplans":
				s.distributed(scan, citusSubplan)
			default:
				s.distributed(scan, from)
			}
		}
		for i := first; host != "" && i < len(s.nodes); i++ {
			if n := &s.nodes[i]; n.parent == scan {
				n.Host = host
			}
		}
	})
}
