package plans

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

const (
	byPlanner  = "model m { cost = planner_cost * 1ms }\n"
	calibrated = byPlanner + "# calibrate:   calibrated    20.0%    80.0%\r\n"
)

func advisorFor(t *testing.T, source string) *Advisor {
	t.Helper()
	program, err := compiler.Compile("test.sla", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return &Advisor{Program: program}
}

func mustAdvise(t *testing.T, advisor *Advisor, search *Search) *Advice {
	t.Helper()
	advice, err := advisor.Advise(search)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

// costing makes candidates named by their planner costs. Each needs one setting more than the last.
func costing(t *testing.T, costs ...int) *Search {
	var search Search
	for i, cost := range costs {
		parsed, err := postgres.Parse(fmt.Sprintf("Seq Scan on t  (cost=0.00..%d.00 rows=1 width=4)", cost))
		if err != nil {
			t.Fatal(err)
		}
		search.Candidates = append(search.Candidates, &Candidate{Name: fmt.Sprint(cost), Plan: parsed[0], Settings: make(Settings, i)})
	}
	return &search
}

func TestTheDefaultStaysUnlessClearlyBeaten(t *testing.T) {
	const limited = calibrated + "sla s { window 1m  require p95(latency) <= 20ms }"
	for _, test := range []struct {
		name, source string
		costs        []int
		want         []Verdict // from the cheapest
	}{
		{"uncalibrated, twice as fast", byPlanner, []int{100, 50}, []Verdict{Unsure, Advised}},
		{"uncalibrated, four times", byPlanner, []int{100, 25}, []Verdict{Advised, Slower}},
		{"beyond the p90 error", calibrated, []int{100, 50}, []Verdict{Advised, Slower}},
		{"within the p90 error", calibrated, []int{100, 60}, []Verdict{Unsure, Advised}},
		{"fewer settings for much the same", calibrated, []int{100, 21, 19}, []Verdict{Unsure, Advised, Slower}},
		{"but not across the limit", limited, []int{100, 21, 19}, []Verdict{Advised, Pruned, Pruned}},
		{"all beyond the limit", limited, []int{100, 30, 200}, []Verdict{Advised, Slower, Slower}},
		{"all free", calibrated, []int{0, 0}, []Verdict{Advised, Unsure}},
	} {
		var got []Verdict
		for _, c := range mustAdvise(t, advisorFor(t, test.source), costing(t, test.costs...)).Candidates {
			got = append(got, c.Verdict)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestMicrosecondsAreNoGain(t *testing.T) {
	if quick := (&Runs{Least: 1e-4, Median: 1e-4, Most: 1e-4}); quick.beat(&Runs{Least: 3e-4, Median: 3e-4, Most: 3e-4}) {
		t.Error("200us decided a race")
	}
}

func TestRunsOverruleTheModel(t *testing.T) {
	for _, test := range []struct {
		name  string
		rival Runs
		wins  bool
	}{
		{"faster in every run", Runs{Least: 4, Median: 5, Most: 8}, true},
		{"runs overlap", Runs{Least: 4, Median: 5, Most: 9.5}, false},
		{"a little faster", Runs{Least: 8.5, Median: 8.6, Most: 8.7}, false},
		{"cut short", Runs{Least: 1, Median: 1, Most: 1, CutShort: true}, false},
	} {
		advice := mustAdvise(t, advisorFor(t, calibrated), costing(t, 100, 10, 200))
		rival := advice.Candidates[2]
		advice.Default.Runs, rival.Runs = &Runs{Least: 9, Median: 10, Most: 11}, &test.rival
		if advice.choose(); (advice.Winner == rival) != test.wins || advice.Favourite.Verdict != NotRun {
			t.Errorf("%s: advised %s, and the model's choice is %s", test.name, advice.Winner.Name, advice.Favourite.Verdict)
		}
	}
}

func adviseOnFiles(t *testing.T, files ...string) *Advice {
	t.Helper()
	var search Search
	for i, text := range files {
		parsed, err := postgres.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		search.Candidates = append(search.Candidates, &Candidate{Name: fmt.Sprint("file", i), Plan: parsed[0]})
	}
	return mustAdvise(t, advisorFor(t, ""), &search)
}

func TestAHiddenCostNeedsThePlannersBacking(t *testing.T) {
	const rival = `Seq Scan on t  (cost=0.00..900000.00 rows=10 width=4)
  Filter: ((a = 1) AND (b OR (hashed SubPlan 2)))
  SubPlan 2
    ->  Seq Scan on u  (cost=0.00..2.00 rows=100 width=4)`
	for cost, want := range map[int]string{5000: "file0", 2_000_000: "file1"} {
		advice := adviseOnFiles(t, fmt.Sprintf("Seq Scan on t  (cost=0.00..%d.00 rows=10 width=4)", cost), rival)
		if advice.Winner.Name != want {
			t.Errorf("against a cost of %d: advised %s", cost, advice.Winner.Name)
		}
	}
}

func TestPlansOfOtherTablesAreNoticed(t *testing.T) {
	for rival, want := range map[string]bool{"Seq Scan on u": true, "Index Scan using i on t x": false} {
		said := adviseOnFiles(t, "Seq Scan on t  (cost=0.00..900.00 rows=1 width=4)", rival+"  (cost=0.00..9.00 rows=1 width=4)").Confidence()
		if strings.Contains(strings.Join(said, ""), "file1 does not read the same tables") != want {
			t.Errorf("%s: %q", rival, said)
		}
	}
}
