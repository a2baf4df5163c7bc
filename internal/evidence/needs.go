// Package evidence turns queries into the compact form in which they are stored
// and sent. That holds no SQL literal, and no more SQL than the contracts read.
package evidence

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// Needs are what some contracts read of a query, beyond its times, its owner and its plan.
type Needs struct {
	SQL  bool     `json:"sql"`
	Tags []string `json:"tags"`
	// Slowest is how many of a batch's slowest queries keep their SQL and place, for a report to list.
	Slowest int `json:"-"`
}

// NeedsOf gathers those of some SLAs.
func NeedsOf(slas []*compiler.SLA) *Needs {
	n := &Needs{}
	for _, sla := range slas {
		// Whether a query lacks its plan depends on its command.
		n.SQL = n.SQL || sla.ReadsPlan
		for _, field := range sla.Fields() {
			if tag, ok := strings.CutPrefix(field, compiler.TagPrefix); ok && !slices.Contains(n.Tags, tag) {
				n.Tags = append(n.Tags, tag)
			}
			n.SQL = n.SQL || field == "text" || field == "command" || field == "fingerprint"
		}
	}
	return n
}

// Covers reports whether all that another needs is kept.
func (n *Needs) Covers(other *Needs) bool {
	return (n.SQL || !other.SQL) && !slices.ContainsFunc(other.Tags, func(tag string) bool { return !slices.Contains(n.Tags, tag) })
}

// slowest gives their indexes, in order.
func (n *Needs) slowest(queries []collect.Query) (kept []int) {
	for i := range queries {
		slower := func(k int) bool { return queries[i].Latency > queries[k].Latency }
		if len(kept) < n.Slowest {
			kept = append(kept, i)
			slices.SortStableFunc(kept, func(a, b int) int { return cmp.Compare(queries[b].Latency, queries[a].Latency) })
		} else if n.Slowest > 0 && slower(kept[n.Slowest-1]) {
			kept = slices.Insert(kept[:n.Slowest-1], slices.IndexFunc(kept, slower), i)
		}
	}
	slices.Sort(kept)
	return kept
}

// A stripped is what is kept of a query's SQL and plan.
type stripped struct{ sql, plan string }

// strip works on every core, as reading plans is most of the cost of a batch that has them.
func (n *Needs) strip(queries []collect.Query) []stripped {
	const worthAWorker = 256
	if !n.SQL && n.Tags == nil && !slices.ContainsFunc(queries, func(q collect.Query) bool { return q.Plan.Raw != "" }) {
		return nil
	}
	all := make([]stripped, len(queries))
	var workers sync.WaitGroup
	count := min(runtime.GOMAXPROCS(0), 1+len(queries)/worthAWorker)
	for worker := range count {
		workers.Go(func() {
			from, to := len(all)*worker/count, len(all)*(worker+1)/count
			n.stripInto(all[from:to], queries[from:to])
		})
	}
	workers.Wait()
	return all
}

// stripInto reads a long statement once, since a prepared one can run again at no cost to its client.
func (n *Needs) stripInto(all []stripped, queries []collect.Query) {
	const long = 4 << 10
	seen := map[string]stripped{}
	for i := range queries {
		q := &queries[i]
		if len(q.SQL.Raw) < long || q.SQL.Decode != nil || q.Plan.Raw != "" {
			all[i] = n.stripOne(q)
			continue
		}
		var found bool
		if all[i], found = seen[q.SQL.Raw]; !found {
			all[i] = n.stripOne(q)
			seen[q.SQL.Raw] = all[i]
		}
	}
}

func (n *Needs) stripOne(q *collect.Query) (s stripped) {
	switch {
	case q.Plan.Raw != "": // blame shows the statement, and goes by its fingerprint
		s.plan = postgres.Scrub(q.Plan.String(), n.Tags)
		s.sql = postgres.ScrubbedSQL(s.plan)
		if s.sql != "" && q.SQL.Raw == q.Plan.Raw { // which spares decoding the record again
			break
		}
		fallthrough
	case n.SQL:
		s.sql = sqltext.Scrub(q.SQL.String(), n.Tags)
	case n.Tags != nil:
		s.sql = sqltext.TagsOnly(q.SQL.String(), n.Tags)
	}
	return s
}

func (n *Needs) labels(q *collect.Query) (wanted []collect.Tag) {
	for _, label := range q.Labels {
		if slices.ContainsFunc(n.Tags, func(tag string) bool { return strings.EqualFold(tag, label.Key) }) {
			wanted = append(wanted, label)
		}
	}
	return wanted
}
