package postgres

import (
	"strings"

	"github.com/xcloud-sla/xcloud/plan"
)

// shownCounters records which counters a text plan prints anywhere. The format
// leaves zeros out, so only that tells a zero from a figure not measured.
type shownCounters struct{ blocks, times, tempTimes bool }

func (s shownCounters) fillOmitted(nodes []node) {
	for i := range nodes {
		n := &nodes[i]
		if s.blocks {
			for f := plan.BlocksHit; f <= plan.TempBlocks; f++ {
				n.assumeZero(f)
			}
		}
		if s.times {
			n.assumeZero(plan.ReadTime)
			n.assumeZero(plan.WriteTime)
		}
		if s.tempTimes {
			n.assumeZero(plan.TempTime)
		}
	}
}

// detail takes in a "key: value" line under a headline.
func (r *textReader) detail(key, value string) {
	if key == "Buffers" || key == "I/O Timings" {
		r.counters(key == "I/O Timings", value)
		return
	}
	if r.current == none {
		return
	}
	n := &r.nodes[r.current]
	c := cursor{rest: value}
	switch {
	case strings.HasPrefix(key, "Rows Removed by "):
		n.count(plan.RemovedRows, c.number(""))
	case key == "Workers Planned":
		n.workersPlanned = c.number("")
	case key == "Single Copy":
		n.singleCopy = value == "true"
	case strings.HasPrefix(key, "Worker "):
		if c.accept("actual") {
			time, _, loops := c.actuals()
			n.workers.add(time, loops)
		} else {
			key, value, _ = strings.Cut(value, ": ")
			n.readSpill(key, value)
		}
	case !n.readSpill(key, value):
		r.expressions = append(r.expressions, expression{r.current, value})
	}
	if c.failed {
		r.fail(r.offset, "expected a number")
	}
}

// readSpill takes in a line if it tells whether n ran out of memory.
func (n *node) readSpill(key, value string) bool {
	switch key {
	case "Sort Method", "Full-sort Groups", "Pre-sorted Groups":
		n.spillIf(strings.Contains(value, "external"))
	case "Storage":
		n.spillIf(strings.HasPrefix(value, "Disk"))
	case "Heap Blocks":
		n.spillIf(strings.Contains(value, "lossy="))
	case "Buckets", "Planned Partitions", "Batches":
		if key != "Batches" {
			_, value, _ = strings.Cut(value, "Batches:")
		}
		c := cursor{rest: value}
		n.spillIf(c.number("") > 1 || strings.Contains(value, "Disk Usage"))
	default:
		return false
	}
	return true
}

// counters reads "shared hit=3 read=1, temp written=2", as blocks or as times.
func (r *textReader) counters(times bool, list string) {
	r.shown.blocks = true
	if times {
		r.shown.times = true
		// Version 15 began both to name the storage and to time temporary files.
		r.shown.tempTimes = r.shown.tempTimes || !strings.HasPrefix(list, "read") && !strings.HasPrefix(list, "write")
	}
	// The counters under a worker's line are already part of the node's.
	if r.current == none || r.nodes[r.current].workers.count > 0 {
		return
	}
	n := &r.nodes[r.current]
	c := cursor{rest: list}
	for temp := false; c.rest != "" && !c.failed; c.accept(",") {
		var words string
		words, c.rest, _ = strings.Cut(c.rest, "=")
		temp = temp || strings.Contains(words, "temp") // always the last group
		amount, read := c.number(""), strings.HasSuffix(words, "read")
		switch {
		case times && temp:
			n.count(plan.TempTime, amount/millisecondsPerSecond)
		case times && read:
			n.count(plan.ReadTime, amount/millisecondsPerSecond)
		case times:
			n.count(plan.WriteTime, amount/millisecondsPerSecond)
		case temp:
			n.count(plan.TempBlocks, amount)
		case read:
			n.count(plan.BlocksRead, amount)
		case strings.HasSuffix(words, "hit"):
			n.count(plan.BlocksHit, amount)
		case strings.HasSuffix(words, "written"):
			n.count(plan.BlocksWritten, amount)
		}
	}
	if c.failed {
		r.fail(r.offset, "the buffer counters are cut off or malformed")
	}
}
