package annotate_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/plan"
)

const stockContract = `sla any { window 1m  require max(cost) <= 1s }`

func TestStockModelNeedsOnlyTimings(t *testing.T) {
	g := evaluate(t, compile(t, stockContract), `
Sort  (cost=20.00..30.00 rows=1000 width=8) (actual time=4.000..5.000 rows=1000 loops=1)
  ->  Seq Scan on t  (cost=0.00..10.00 rows=1000 width=8) (actual time=0.100..3.000 rows=1000 loops=1)`)
	wantValues(t, g, "cost", map[string]float64{"Seq Scan on t": 0.003, "Query": 0.005})
}

func TestAHashedSubplanRunsOnce(t *testing.T) {
	const exists = `Seq Scan on a  (cost=0.00..200000.00 rows=1000 width=4)
  Filter: (x OR (%s))
  SubPlan 2
    ->  Seq Scan on b  (cost=0.00..100.00 rows=400 width=4)`
	const byRows = 0.025 * (2*1000 + 400)
	program := compile(t, stockContract)
	for _, c := range []struct {
		name, plan string
		runs, work float64 // of b, and of a
	}{
		{"EXISTS", fmt.Sprintf(exists, "hashed SubPlan 2"), 1, byRows},
		{"EXISTS from version 17", fmt.Sprintf(exists, "ANY (y = (hashed SubPlan 2).col1)"), 1, byRows},
		{"another is hashed", fmt.Sprintf(exists, "SubPlan 2) OR (hashed SubPlan 21"), 2000, 0},
		{"IN, which is costed as it runs", `Seq Scan on a  (cost=101.00..900.00 rows=1000 width=4)
  Filter: (hashed SubPlan 1)
  SubPlan 1
    ->  Seq Scan on b  (cost=0.00..100.00 rows=400 width=4)`, 1, 800},
		{"IN under a loop", `Nested Loop  (cost=101.00..5510.00 rows=50 width=4)
  ->  Seq Scan on c  (cost=0.00..10.00 rows=50 width=4)
  ->  Seq Scan on a  (cost=101.00..110.00 rows=1 width=4)
        Filter: (hashed SubPlan 1)
        SubPlan 1
          ->  Seq Scan on b  (cost=0.00..100.00 rows=400 width=4)`, 1, 0.025 * (2*50 + 400)},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := evaluate(t, program, c.plan)
			wantValues(t, g, "runs", map[string]float64{"Seq Scan on b": c.runs})
			wantValues(t, g, "planner_work", map[string]float64{"Seq Scan on a": c.work})
		})
	}
}

func TestStockModelAcceptsTheCorpus(t *testing.T) {
	shared := os.Getenv("XCLOUD_SHARED")
	if shared == "" {
		t.Skip("XCLOUD_SHARED does not name the folder of shared data")
	}
	program, dir := compile(t, stockContract), filepath.Join(shared, "corpus", "postgres-plans")
	for _, row := range strings.Split(strings.TrimSpace(readFile(t, filepath.Join(dir, "expected.tsv"))), "\n")[1:] {
		columns := strings.Split(row, "\t")
		file, want := columns[0], columns[2]
		t.Run(file, func(t *testing.T) {
			g := evaluate(t, program, readFile(t, filepath.Join(dir, file)))
			nodes, sources := 0, map[*plan.Node]bool{}
			for _, n := range g.Nodes {
				if !n.Added {
					nodes, sources[n.Source] = nodes+1, true
				}
			}
			if strconv.Itoa(nodes) != want || len(sources) != nodes {
				t.Errorf("%d nodes stand for %d of the plan's %s", nodes, len(sources), want)
			}
			if caveats := g.Caveats(); caveats != nil {
				t.Errorf("got the caveats %q", caveats)
			}
			root := g.Plan.Nodes[0].Figures
			if bare := math.IsNaN(root[plan.PlannerCost]) && math.IsNaN(root[plan.TotalTime]); g.CostUnknown() != bare {
				t.Errorf("the cost is %v, from a planner's cost of %v and a time of %v", g.Reevaluate(), root[plan.PlannerCost], root[plan.TotalTime])
			}
		})
	}
}
