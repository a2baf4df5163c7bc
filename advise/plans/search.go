package plans

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/plan"
)

// The bounds on a search, beside the Database's timeout.
const (
	maxTries   = 200
	maxChanges = 4
)

// A move is a change of one setting.
type move struct {
	name, value string
	avoids      []plan.Operator // it is tried only on a plan with one of these; nil for any plan
}

// moves leave out whatever would give a query more memory or workers: no model sees what that costs other queries.
var moves = []move{
	{pageCost, fmt.Sprint(cachedPage), nil},
	{pageCost, fmt.Sprint(diskPage), nil},
	{"max_parallel_workers_per_gather", "0", []plan.Operator{plan.Gather, plan.GatherMerge}},
	{"enable_seqscan", "off", []plan.Operator{plan.SeqScan}},
	{"enable_bitmapscan", "off", []plan.Operator{plan.BitmapHeapScan}},
	{"enable_indexscan", "off", []plan.Operator{plan.IndexScan, plan.IndexOnlyScan}},
	{"enable_hashjoin", "off", []plan.Operator{plan.HashJoin}},
	{"enable_mergejoin", "off", []plan.Operator{plan.MergeJoin}},
	{"enable_nestloop", "off", []plan.Operator{plan.NestedLoop}},
	{"enable_hashagg", "off", []plan.Operator{plan.HashAggregate}},
	{"enable_sort", "off", []plan.Operator{plan.Sort}},
	{"enable_incremental_sort", "off", []plan.Operator{plan.IncrementalSort}},
	{"enable_material", "off", []plan.Operator{plan.Materialize}},
	{"enable_memoize", "off", []plan.Operator{plan.Memoize}},
}

func (m move) bearsOn(e *explanation) bool {
	made := slices.ContainsFunc(e.settings, func(s plan.Setting) bool { return s.Name == m.name })
	return !made && len(e.settings) < maxChanges &&
		(m.avoids == nil || slices.ContainsFunc(e.plan.Nodes, func(n *plan.Node) bool { return slices.Contains(m.avoids, n.Operator) }))
}

// A Search is the distinct plans that were found for a statement.
type Search struct {
	Candidates []*Candidate // the default plan first
	Tried      int          // combinations of settings
	Dropped    int          // plans whose planner costs cannot be compared with the default's
	Unfinished bool         // it ran out of tries or time
}

// Search plans a statement under more and more changes of settings, so that each plan
// is found with the fewest that reach it. It executes nothing.
func (db *Database) Search(ctx context.Context, s Statement) (*Search, error) {
	if err := s.Check(false); err != nil {
		return nil, err
	}
	if err := db.describe(ctx, s); err != nil {
		return nil, err
	}
	deadline := time.Now().Add(db.timeout)
	first, err := db.explain(ctx, s, nil)
	if err != nil {
		return nil, err
	}
	if _, err := db.restate(ctx, s, first); err != nil {
		return nil, err
	}
	search := &Search{Candidates: []*Candidate{{Name: "default", Plan: first.plan, Compiled: first.compiled, opinion: first.opinion}}, Tried: 1}
	if first.compiled {
		search.add(first)
	}
	found, seen := []*explanation{first}, map[string]bool{first.identity: true}
	for i := 0; i < len(found); i++ {
		for _, m := range moves {
			if !m.bearsOn(found[i]) || !db.changes(m) {
				continue
			}
			if search.Unfinished = search.Tried == maxTries || time.Now().After(deadline); search.Unfinished {
				return search, nil
			}
			search.Tried++
			next, err := db.explain(ctx, s, found[i].settings.With(m.name, m.value))
			if err != nil {
				return nil, err
			}
			if seen[next.identity] {
				continue
			}
			switch comparable, err := db.restate(ctx, s, next); {
			case err != nil:
				return nil, err
			case comparable:
				found, seen[next.identity] = append(found, next), true
				search.add(next)
			default:
				search.Dropped++
			}
		}
	}
	return search, nil
}

// changes reports whether the server has a move's setting, at another value.
func (db *Database) changes(m move) bool {
	current, _, exists := db.settings.Value(m.name)
	return exists && fmt.Sprint(current) != m.value && (m.value != "off" || current != 0)
}

// add keeps a plan from being compiled: a plan that the planner dislikes has a high
// planner cost, which switches JIT on however fast the plan is.
func (s *Search) add(e *explanation) {
	settings := e.settings
	if e.compiled {
		settings = settings.With("jit", "off")
	}
	s.Candidates = append(s.Candidates, &Candidate{Name: settings.String(), Settings: settings, Plan: e.plan, opinion: e.opinion})
}
