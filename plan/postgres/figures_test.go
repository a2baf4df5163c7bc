package postgres_test

import (
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/plan"
)

// Each case lists, for each figure, its value at every node in order.
// Times are in milliseconds.
var figureCases = []struct {
	name, text string
	want       map[plan.Figure][]float64
}{
	{"loops multiply time and rows but not buffers", `
Nested Loop  (cost=0.50..90.00 rows=40 width=8) (actual time=0.100..30.000 rows=30 loops=1)
  Rows Removed by Join Filter: 10
  Buffers: shared hit=70 read=5
  ->  Seq Scan on a  (cost=0.00..2.00 rows=10 width=4) (actual time=0.010..2.000 rows=10 loops=1)
        Buffers: shared hit=10
  ->  Index Scan using b_pkey on b  (cost=0.50..8.00 rows=4 width=4) (actual time=0.100..2.500 rows=4 loops=10)
        Rows Removed by Index Recheck: 1
        Rows Removed by Filter: 2
        Buffers: shared hit=50 read=3, local hit=10 read=2
Planning:
  Buffers: shared hit=999`, map[plan.Figure][]float64{
		plan.TotalTime: {30, 2, 25}, plan.SelfTime: {3, 2, 25}, plan.Loops: {1, 1, 10},
		plan.ActualRows: {30, 10, 40}, plan.RemovedRows: {10, 0, 30}, plan.EstimatedRows: {40, 10, 4},
		plan.BlocksHit: {0, 10, 60}, plan.BlocksRead: {0, 0, 5}, plan.ReadTime: {0, 0, nan},
		plan.PlannerCost: {90, 2, 8}, plan.StartupCost: {0.5, 0, 0.5}, plan.Width: {8, 4, 4},
	}},
	{"processes run side by side, and I/O time stays their sum", `
Gather (actual time=1.000..110.000 rows=90 loops=1)
  Workers Planned: 4
  Workers Launched: 2
  Buffers: shared read=600
  I/O Timings: shared read=150.000
  InitPlan 1
    ->  Result (actual time=6.000..6.000 rows=1 loops=1)
  ->  Nested Loop (actual time=1.000..100.000 rows=30 loops=3)
        Buffers: shared read=600
        I/O Timings: shared read=150.000
        ->  Parallel Seq Scan on a (actual time=1.000..60.000 rows=10 loops=3)
              Filter: (x > (InitPlan 1).col1)
              Buffers: shared read=600
              I/O Timings: shared read=150.000
        ->  Index Scan using i on b (actual time=1.000..3.000 rows=3 loops=30)`, map[plan.Figure][]float64{
		plan.TotalTime: {110, 6, 100, 60, 30}, plan.SelfTime: {4, 6, 10, 60, 30},
		plan.Processes: {1, 1, 3, 3, 3}, plan.ActualRows: {90, 1, 90, 30, 90}, plan.ReadTime: {0, 0, 0, 150, 0},
	}},
	{"worker lines show who did the work", `
Gather (actual time=1.000..130.000 rows=30 loops=1)
  Buffers: shared hit=90
  ->  Nested Loop (actual time=1.000..43.000 rows=10 loops=3)
        Buffers: shared hit=90
        Worker 0:  actual time=1.000..127.000 rows=30 loops=1
          Buffers: shared hit=88
        Worker 1:  actual time=1.000..1.000 rows=0 loops=1
        ->  Parallel Seq Scan on a (actual time=1.000..2.000 rows=10 loops=3)
              Worker 0:  actual time=1.000..4.000 rows=30 loops=1
              Worker 1:  actual time=1.000..1.000 rows=0 loops=1
        ->  Index Scan using i on b (actual time=1.000..4.000 rows=1 loops=30)
              Buffers: shared hit=60
              Worker 0:  actual time=1.000..4.000 rows=1 loops=30
                Buffers: shared hit=60`, map[plan.Figure][]float64{
		plan.TotalTime: {130, 127, 4, 120}, plan.SelfTime: {3, 3, 4, 120},
		plan.Processes: {1, 3, 3, 1}, plan.BlocksHit: {0, 30, 0, 60},
	}},
	{"one process builds the bitmap, on each run of the Gather", `
Gather (actual time=1.000..50.000 rows=9 loops=2)
  ->  Parallel Bitmap Heap Scan on a (actual time=1.000..45.000 rows=3 loops=6)
        ->  Bitmap Index Scan on i (actual time=30.000..30.000 rows=9 loops=2)`, map[plan.Figure][]float64{
		plan.TotalTime: {100, 90, 60}, plan.SelfTime: {10, 30, 60}, plan.Processes: {1, 3, 1},
	}},
	{"branches of a parallel append overlap", `
Gather (actual time=1.000..101.000 rows=2 loops=1)
  ->  Parallel Append (actual time=1.000..75.000 rows=1 loops=2)
        ->  Seq Scan on a (actual time=1.000..90.000 rows=1 loops=1)
        ->  Seq Scan on b (actual time=1.000..60.000 rows=1 loops=1)`, map[plan.Figure][]float64{
		plan.TotalTime: {101, 90, 90, 60}, plan.SelfTime: {11, 0, 54, 36},
	}},
	{"a CTE is charged once, to its scans", `
Append (actual time=1.000..125.000 rows=2 loops=1)
  Buffers: shared hit=40
  CTE c
    ->  Seq Scan on a (actual time=1.000..90.000 rows=1 loops=1)
          Buffers: shared hit=40
  ->  CTE Scan on c (actual time=1.000..80.000 rows=1 loops=1)
        Buffers: shared hit=10
  ->  CTE Scan on c c_1 (actual time=1.000..40.000 rows=1 loops=1)
        Buffers: shared hit=30`, map[plan.Figure][]float64{
		plan.SelfTime: {5, 90, 20, 10}, plan.BlocksHit: {0, 40, 0, 0},
	}},
	{"a CTE that writes runs after the root has finished", `
Result (actual time=1.000..1.000 rows=1 loops=1)
  CTE gone
    ->  Delete on a (actual time=50.000..50.000 rows=0 loops=1)
          Buffers: shared hit=8
          ->  Seq Scan on a (actual time=1.000..20.000 rows=5 loops=1)
                Buffers: shared hit=3`, map[plan.Figure][]float64{
		plan.TotalTime: {51, 50, 20}, plan.SelfTime: {1, 30, 20}, plan.BlocksHit: {0, 5, 3},
	}},
	{"an InitPlan is charged to the node that mentions it", `
Hash Join (actual time=1.000..200.000 rows=1 loops=1)
  InitPlan 1 (returns $1)
    ->  Seq Scan on c (actual time=1.000..30.000 rows=1 loops=1)
  ->  Seq Scan on a (actual time=1.000..70.000 rows=1 loops=1)
        Filter: (x = $10)
  ->  Hash (actual time=1.000..41.000 rows=1 loops=1)
        ->  Seq Scan on b (actual time=1.000..40.000 rows=1 loops=1)
              Filter: (x = $1)`, map[plan.Figure][]float64{plan.SelfTime: {89, 30, 70, 1, 10}}},
	{"an InitPlan that nothing mentions is charged where it fits", `
Limit (actual time=1.000..36.000 rows=1 loops=1)
  Buffers: shared hit=9
  InitPlan 1
    ->  Seq Scan on c (actual time=1.000..30.000 rows=1 loops=1)
          Buffers: shared hit=7
  ->  Seq Scan on a (actual time=1.000..35.000 rows=1 loops=1)
        Buffers: shared hit=9`, map[plan.Figure][]float64{plan.SelfTime: {1, 30, 5}, plan.BlocksHit: {0, 7, 2}}},
	{"an InitPlan is not charged to the CTE that it reads", `
Limit (actual time=1.000..103.000 rows=1 loops=1)
  CTE c
    ->  Seq Scan on a (actual time=1.000..80.000 rows=1 loops=1)
  InitPlan 2
    ->  CTE Scan on c c_1 (actual time=1.000..20.000 rows=1 loops=1)
  ->  Result (actual time=1.000..102.000 rows=1 loops=1)
        ->  CTE Scan on c (actual time=1.000..80.000 rows=1 loops=1)`, map[plan.Figure][]float64{
		plan.SelfTime: {1, 80, 4, 2, 16},
	}},
	{"a SubPlan runs inside its parent", `
Seq Scan on a (actual time=1.000..50.000 rows=20 loops=1)
  SubPlan 1
    ->  Seq Scan on b (actual time=1.000..2.000 rows=1 loops=20)`, map[plan.Figure][]float64{plan.SelfTime: {10, 40}}},
	{"time rounded down to nothing still covers its child", `
Nested Loop (actual time=1.000..100.000 rows=1 loops=1)
  ->  Seq Scan on a (actual time=1.000..10.000 rows=100000 loops=1)
  ->  Materialize (actual time=0.000..0.000 rows=1 loops=100000)
        ->  Seq Scan on b (actual time=1.000..25.000 rows=1 loops=1)`, map[plan.Figure][]float64{
		plan.TotalTime: {100, 10, 25, 25}, plan.SelfTime: {65, 10, 0, 25},
	}},
	{"time rounded up yields to a precise sibling", `
Nested Loop (actual time=1.000..80.000 rows=1 loops=1)
  ->  Seq Scan on a (actual time=1.000..10.000 rows=100000 loops=1)
  ->  Index Scan using i on b (actual time=0.001..0.001 rows=1 loops=100000)`, map[plan.Figure][]float64{
		plan.TotalTime: {80, 10, 100}, plan.SelfTime: {0, 10, 70},
	}},
	{"fractional, huge and absent rows", `
Nested Loop  (cost=0.00..1.00 rows=100000000000000000000 width=0) (actual time=1.000..5.000 rows=0.00 loops=1)
  ->  Seq Scan on a  (cost=0.00..1.00 rows=1 width=0) (actual time=0.100..0.500 rows=0.25 loops=8)
  ->  Seq Scan on b  (cost=0.00..1.00 rows=1 width=0) (never executed)`, map[plan.Figure][]float64{
		plan.EstimatedRows: {1e20, 1, 1}, plan.ActualRows: {0, 2, 0}, plan.SelfTime: {1, 4, 0},
		plan.BlocksHit: {nan, nan, nan}, plan.ReadTime: {nan, nan, nan},
	}},
	{"timing off", `
Limit (actual rows=1 loops=1)
  ->  Seq Scan on a (never executed)`, map[plan.Figure][]float64{
		plan.TotalTime: {nan, nan}, plan.SelfTime: {nan, nan}, plan.PlannerCost: {nan, nan}, plan.Spilled: {0, 0},
	}},
	{"not analysed", `
Gather
  Workers Planned: 2
  ->  Parallel Bitmap Heap Scan on a
        ->  Bitmap Index Scan on i`, map[plan.Figure][]float64{
		plan.Processes: {1, 3, 1}, plan.RemovedRows: {nan, nan, nan}, plan.Spilled: {nan, nan, nan},
	}},
	{"version 14 does not time temporary files", `
Sort (actual rows=1 loops=1)
  Buffers: shared read=4 dirtied=9 written=1, temp read=2 written=3
  I/O Timings: read=1.500 write=0.500
  ->  Seq Scan on a (actual rows=1 loops=1)
        Buffers: shared read=3
        I/O Timings: read=1.000`, map[plan.Figure][]float64{
		plan.ReadTime: {0.5, 1}, plan.WriteTime: {0.5, 0}, plan.BlocksWritten: {1, 0},
		plan.TempBlocks: {5, 0}, plan.TempTime: {nan, 0},
	}},
	{"I/O timings of versions 15 and 17", `
Append (actual rows=1 loops=1)
  ->  Seq Scan on a (actual rows=1 loops=1)
        Buffers: shared read=1 written=1, temp read=1
        I/O Timings: shared/local read=1.000 write=2.000, temp read=3.000 write=4.000
  ->  Seq Scan on b (actual rows=1 loops=1)
        Buffers: shared read=1, local read=1 written=1
        I/O Timings: shared read=1.000, local read=2.000 write=4.000`, map[plan.Figure][]float64{
		plan.ReadTime: {0, 1, 3}, plan.WriteTime: {0, 2, 4}, plan.TempTime: {0, 7, 0},
	}},
	{"I/O timings in JSON", `[{"Plan": {"Node Type": "Append", "Actual Loops": 1, "Plans": [
{"Node Type": "Seq Scan", "Actual Loops": 1, "I/O Read Time": 1, "I/O Write Time": 2},
{"Node Type": "Seq Scan", "Actual Loops": 1, "Shared I/O Read Time": 1, "Local I/O Read Time": 2,
 "Shared I/O Write Time": 3, "Local I/O Write Time": 4, "Temp I/O Read Time": 5, "Temp I/O Write Time": 6}]}}]`,
		map[plan.Figure][]float64{plan.ReadTime: {nan, 1, 3}, plan.WriteTime: {nan, 2, 7}, plan.TempTime: {nan, nan, 11}}},
	{"version 18 shows where rows were stored", `
WindowAgg (actual time=1.000..9.000 rows=5.00 loops=1)
  Window: w1 AS (ORDER BY a)
  Storage: Memory  Maximum Storage: 17kB
  Buffers: shared hit=4
  ->  Materialize (actual time=1.000..4.000 rows=2.50 loops=2)
        Storage: Disk  Maximum Storage: 4096kB
        Buffers: shared hit=4
        ->  Index Scan using i on t (actual time=1.000..2.000 rows=5.00 loops=1)
              Disabled: true
              Index Searches: 1
              Buffers: shared hit=4
Planning:
  Buffers: shared hit=9
  Memory: used=22kB  allocated=32kB
Planning Time: 0.100 ms
Serialization: time=0.100 ms  output=1kB  format=text
  Buffers: shared hit=70
Execution Time: 9.500 ms`, map[plan.Figure][]float64{plan.Spilled: {0, 1, 0}, plan.ActualRows: {5, 5, 5}, plan.BlocksHit: {0, 0, 4}}},
	{"and does so in JSON", `[{"Plan": {"Node Type": "CTE Scan", "Actual Rows": 1.00, "Actual Loops": 1, "Disabled": false, "Storage": "Disk", "Maximum Storage": 4096}}]`,
		map[plan.Figure][]float64{plan.Spilled: {1}}},
	{"spills", `
Append (actual rows=1 loops=1)
  ->  Sort (actual rows=1 loops=1)
        Sort Method: quicksort  Memory: 25kB
        Worker 0:  Sort Method: external merge  Disk: 80kB
  ->  Hash (actual rows=1 loops=1)
        Buckets: 1024 (originally 1024)  Batches: 16 (originally 1)  Memory Usage: 9kB
  ->  Hash (actual rows=1 loops=1)
        Buckets: 1024  Batches: 1  Memory Usage: 9kB
  ->  HashAggregate (actual rows=1 loops=1)
        Planned Partitions: 4  Batches: 5  Memory Usage: 9kB  Disk Usage: 80kB
  ->  Bitmap Heap Scan on a (actual rows=1 loops=1)
        Heap Blocks: exact=1 lossy=2`, map[plan.Figure][]float64{plan.Spilled: {0, 1, 1, 0, 1, 1}}},
	{"workers in JSON, listed twice as before version 13", `{"Plan": {"Node Type": "Gather",
"Actual Total Time": 50, "Actual Loops": 1, "Plans": [{"Node Type": "Sort", "Actual Total Time": 25, "Actual Loops": 2,
"Workers": [{"Worker Number": 0, "Sort Space Type": "Disk"}],
"Workers": [{"Worker Number": 0, "Actual Total Time": 10, "Actual Loops": 1}]}]}}`, map[plan.Figure][]float64{
		plan.TotalTime: {50, 40}, plan.Processes: {1, 2}, plan.Spilled: {0, 1},
	}},
}

func TestFigures(t *testing.T) {
	for _, c := range figureCases {
		t.Run(c.name, func(t *testing.T) {
			p := parseOne(t, c.text)
			for figure, want := range c.want {
				if len(want) != len(p.Nodes) {
					t.Fatalf("%d nodes, want %d", len(p.Nodes), len(want))
				}
				for i, n := range p.Nodes {
					if got := inMilliseconds(n, figure); !near(got, want[i]) {
						t.Errorf("figure %d of node %d (%s) is %v, want %v", figure, i, n.Name, got, want[i])
					}
				}
			}
		})
	}
}

func TestCTEScanReadsTheInnermostVisibleCTE(t *testing.T) {
	p := parseOne(t, `
Append
  CTE my c
    ->  Seq Scan on a
  ->  CTE Scan on "my c"
        CTE my c
          ->  CTE Scan on "my c" outer_c
  ->  CTE Scan on "my c" again`)
	for scan, cte := range map[int]int{2: 3, 3: 1, 4: 1} {
		if p.Nodes[scan].Reads != p.Nodes[cte] {
			t.Errorf("node %d does not read node %d", scan, cte)
		}
	}
}

func TestCitus(t *testing.T) {
	const want = `
Custom Scan (Citus Adaptive) [CustomScan] 27 2
 init Seq Scan [SeqScan] on a 7 7
 Limit [Limit] at w1:5432 18 3
  Seq Scan [SeqScan] on b_1 at w1:5432 15 15
`
	for _, text := range []string{`
Custom Scan (Citus Adaptive) (actual time=1.000..20.000 rows=1 loops=1)
  ->  Distributed Subplan 1_1
        ->  Seq Scan on a (actual time=1.000..7.000 rows=1 loops=1)
        Execution Time: 8.000 ms
  Task Count: 1
  ->  Task
        Node: host=w1 port=5432 dbname=shop
        ->  Limit (actual time=1.000..18.000 rows=1 loops=1)
              ->  Seq Scan on b_1 b (actual time=1.000..15.000 rows=1 loops=1)
            Execution Time: 19.000 ms
Execution Time: 30.000 ms`, `
[{"Plan": {"Node Type": "Custom Scan", "Custom Plan Provider": "Citus Adaptive", "Actual Total Time": 20, "Actual Loops": 1,
  "Distributed Query": {
    "Subplans": [{"PlannedStmt": [{"Execution Time": 8,
      "Plan": {"Node Type": "Seq Scan", "Relation Name": "a", "Actual Total Time": 7, "Actual Loops": 1}}]}],
    "Job": {"Task Count": 1, "Tasks": [{"Node": "host=w1 port=5432 dbname=shop", "Remote Plan": [[{"Execution Time": 19,
      "Plan": {"Node Type": "Limit", "Actual Total Time": 18, "Actual Loops": 1, "Plans": [
        {"Node Type": "Seq Scan", "Relation Name": "b_1", "Actual Total Time": 15, "Actual Loops": 1}]}}]]}]}}},
  "Execution Time": 30}]`} {
		p := parseOne(t, text)
		if got := outline(p, plan.TotalTime, plan.SelfTime); got != strings.TrimPrefix(want, "\n") || p.ExecutionTime != 0.03 {
			t.Errorf("got execution time %v and\n%s", p.ExecutionTime, got)
		}
	}
}
