package annotate_test

import (
	"math"
	"slices"
	"testing"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/plan"
)

const sortedScan = `
Limit  (cost=30.00..31.00 rows=10 width=8)
  ->  Sort  (cost=20.00..30.00 rows=1000 width=8)
        ->  Seq Scan on t  (cost=0.00..10.00 rows=1000 width=8)`

func TestFigure2(t *testing.T) {
	g := example(t, "figure2")
	wantValues(t, g, "size", map[string]float64{
		"Table orders":          1_200_000,
		"Table customers":       300_000,
		"Seq Scan on orders":    300_000, // 5000 rows of 60B
		"Seq Scan on customers": 100_000, // 2000 rows of 50B
		"Hash Join":             100_000, // 1000 rows of 100B
	})
	wantValues(t, g, "cost", map[string]float64{
		"Table orders":          0,
		"Seq Scan on orders":    0.012,  // 1.2MB at 100MB/s
		"Seq Scan on customers": 0.003,  // 300kB at 100MB/s
		"Hash":                  0.003,  // free, by the default rule
		"Hash Join":             0.0122, // max(12ms, 3ms) + (300kB + 100kB) at 2GB/s
		"Query":                 0.0142, // and 100kB to the client at 50MB/s
	})

	// With a pool under 100kB, the join takes 400kB at 200MB/s: 12ms + 2ms + 2ms.
	g.Reading(g.Program.Property("db.buffer_pool").Index, nil).Current = 99_999
	if cost := g.Reevaluate(); !near(cost, 0.016) {
		t.Errorf("with a small pool the cost is %v", cost)
	}
}

func networkFlows(g *annotate.Graph) (flows []string) {
	for _, n := range g.Nodes {
		if n.Operator != plan.Flow {
			continue
		}
		if from := g.Nodes[g.Index(n.Inputs[0])]; from.Host != n.Host {
			flows = append(flows, from.Label()+": "+from.Host+" to "+n.Host)
		}
	}
	return flows
}

func TestQ10CostsWhatItsSlowerWorkerDoes(t *testing.T) {
	g := example(t, "tpch-q10")
	want := []string{"HashAggregate: worker-1:5432 to local", "HashAggregate: worker-2:5432 to local", "Limit: local to client"}
	if got := networkFlows(g); !slices.Equal(got, want) {
		t.Errorf("got the flows %q", got)
	}
	const (
		reading    = (440e6 + 100e6 + 28e6 + 8e3) / 250e6
		hashed     = 28_500 + 150_000 + 25
		joined     = (740_000 + 28_500) + (57_000 + 150_000) + (57_000 + 25)
		aggregated = 57_000
		sending    = 19_000 * 200 / 20e6
		collecting = 38_000 / 10e6
	)
	wantValues(t, g, "cost", map[string]float64{"Custom Scan (Citus Adaptive)": reading + (hashed+joined+aggregated)/8e6 + sending + collecting})
}

func TestInheritedAttribute(t *testing.T) {
	g := evaluate(t, compile(t, `model pipelined {
		Query(p) { p.needed = 1 }
		Limit(p) { p.needed = needed * rows / p.rows  cost = p.cost }
		Sort(p)  { p.needed = 1                       cost = p.cost + needed * 1s }
		default  { cost = needed * rows * 1ms }
	}`), sortedScan)
	wantValues(t, g, "needed", map[string]float64{"Limit": 1, "Sort": 0.01, "Seq Scan on t": 1, "Table t": 1})
	wantValues(t, g, "cost", map[string]float64{"Seq Scan on t": 1, "Query": 1.01})
}

func TestEachInputGetsItsShare(t *testing.T) {
	g := evaluate(t, compile(t, `model shared {
		Query(p) { p.part = 1 }
		Union    { inputs.part = part * inputs.rows / sum(inputs.rows) + max(inputs.rows)  cost = sum(inputs.cost) }
		default  { cost = part * 1s }
	}`), `Append  (cost=0.00..9.00 rows=40 width=4)
  ->  Seq Scan on a  (cost=0.00..1.00 rows=10 width=4)
  ->  Seq Scan on b  (cost=0.00..1.00 rows=30 width=4)`)
	wantValues(t, g, "part", map[string]float64{"Seq Scan on a": 30.25, "Seq Scan on b": 30.75})
}

func TestBlackBox(t *testing.T) {
	program := compile(t, `property cloud.speed: number/s  model box { cost = 2ms + planner_cost / cloud.speed }`)
	g := evaluate(t, program, sortedScan, collect.Sample{Name: "cloud.speed", Value: 1000})
	wantValues(t, g, "cost", map[string]float64{"Query": 0.033, "Sort": math.NaN()})
	if caveats := g.Caveats(); caveats != nil {
		t.Errorf("got the caveats %q", caveats)
	}
}

func TestDeclaredOperator(t *testing.T) {
	g := evaluate(t, compile(t, `operator Decompress extends Select matches "DecompressChunk"
		model timescale {
			Decompress { cost = sum(inputs.cost) + 5ms }
			Select     { cost = 1ms  scans = sum(inputs.scans) + 1 }
			default    { cost = 0s   scans = 0 }
		}`), `
Custom Scan (DecompressChunk) on chunk  (cost=0.00..2.00 rows=1000 width=8)
  ->  Seq Scan on packed  (cost=0.00..1.00 rows=1 width=800)`)
	wantValues(t, g, "cost", map[string]float64{"Seq Scan on packed": 0.001, "Query": 0.006})
	wantValues(t, g, "scans", map[string]float64{"Query": 2}) // by the rule of the operator it extends
}

func TestCTEIsSharedByItsScans(t *testing.T) {
	g := evaluate(t, compile(t, `model shared {
		default { cost = sum(inputs.cost) + rows * 1ms }
		Table   { cost = 0s }
		Flow(p) { cost = p.cost * portion }
	}`), `
Append  (cost=10.00..20.00 rows=3 width=8)
  CTE recent
    ->  Seq Scan on t  (cost=0.00..10.00 rows=100 width=8)
  ->  CTE Scan on recent  (cost=0.00..2.00 rows=1 width=8)
  ->  CTE Scan on recent r  (cost=0.00..2.00 rows=2 width=8)`)
	cte, consumers := labelled(t, g, "Seq Scan on t"), 0
	for _, n := range g.Nodes {
		if n.Operator == plan.CTEScan && g.Index(g.Nodes[g.Index(n.Inputs[0])].Inputs[0]) == cte {
			consumers++
		}
	}
	if consumers != 2 {
		t.Errorf("%d scans read the CTE", consumers)
	}
	wantValues(t, g, "cost", map[string]float64{"Query": 0.106}) // the CTE's 100 rows count once
}

const linkModel = `property cloud.bandwidth(source, target): bytes/s
	model links {
		default { cost = sum(inputs.cost) }
		Flow(p) { cost = p.cost + (if p.host == host then 0s else rows * width / cloud.bandwidth(p.host, host)) }
	}`

const foreignScan = `
Aggregate  (cost=9.00..9.01 rows=1 width=10)
  ->  Foreign Scan on far  (cost=1.00..8.00 rows=100 width=10)`

var clientLink = collect.Sample{Name: "cloud.bandwidth(local, client)", Value: 100}

func TestForeignScanCrossesTheNetwork(t *testing.T) {
	g := evaluate(t, compile(t, linkModel), foreignScan, clientLink, collect.Sample{Name: "cloud.bandwidth(remote, local)", Value: 500})
	if got := networkFlows(g); !slices.Equal(got, []string{"Table far: remote to local", "Aggregate: local to client"}) {
		t.Errorf("got the flows %q", got)
	}
	wantValues(t, g, "cost", map[string]float64{"Foreign Scan on far": 2, "Query": 2.1})
}

func TestUnknownPropertyStaysUnknown(t *testing.T) {
	g := evaluate(t, compile(t, linkModel), foreignScan, clientLink)
	wantValues(t, g, "cost", map[string]float64{"Table far": 0, "Foreign Scan on far": math.NaN(), "Query": math.NaN()})
	wantSentence(t, g.Missing(), "cloud.bandwidth(remote, local) is unknown")
}

func TestOnlyWhatTheCostLacksIsMissing(t *testing.T) {
	g := evaluate(t, compile(t, `property db.extra: duration  property db.needed: number  property db.other: bytes
		model m { default { size = db.other  cost = (db.extra ?? 0s) + 1s * db.needed  spare = 1 / (db.needed - 1) } }`), foreignScan)
	wantSentence(t, g.Missing(), "db.needed is unknown")
	if !g.CostUnknown() || len(g.Caveats()) > 0 {
		t.Errorf("asking left a cost of %v and the caveats %q", g.Reevaluate(), g.Caveats())
	}
}

func TestDivisionByZeroIsNamed(t *testing.T) {
	g := evaluate(t, compile(t, linkModel), foreignScan, collect.Sample{Name: "cloud.bandwidth", Value: 0})
	wantValues(t, g, "cost", map[string]float64{"Query": math.NaN()})
	wantSentence(t, g.Caveats(), "the rule Flow.cost divides by zero")
}

func TestUnknownOperatorTakesTheDefaultRule(t *testing.T) {
	g := evaluate(t, compile(t, `model flat { default { cost = 1ms } }`), `Shuffle  (cost=0.00..1.00 rows=1 width=8)`)
	wantValues(t, g, "cost", map[string]float64{"Query": 0.001})
	wantSentence(t, g.Caveats(), "Shuffle is not known")
}

func TestReevaluateDoesNotAllocate(t *testing.T) {
	for _, g := range []*annotate.Graph{example(t, "tpch-q10"), evaluate(t, compile(t, stockContract), sortedScan)} {
		if allocations := testing.AllocsPerRun(20, func() { g.Reevaluate() }); allocations != 0 || g.CostUnknown() {
			t.Errorf("model %s allocates %v times for a cost of %v", g.Program.Model.Name, allocations, g.Reevaluate())
		}
	}
}
