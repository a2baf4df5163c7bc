package layout

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// TestFigures logs the table in docs/advise-layout.md.
func TestFigures(t *testing.T) {
	const queries = 12_000
	csv := madeUpOrders(6400)
	for _, c := range []struct {
		name    string
		clauses func(seed uint64) []string
		drifts  bool
		draws   uint64
	}{
		{"drifts every 2,000", func(seed uint64) []string { return drifting(seed, queries, 2000) }, true, 3},
		{"drifts every 200", func(seed uint64) []string { return drifting(seed, queries, 200) }, false, 1},
		{"steady, one template", func(seed uint64) []string { return steady(seed, queries, mostly(byCustomer)) }, false, 1},
		{"steady, even mix", func(seed uint64) []string { return steady(seed, queries, evenMix) }, false, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var mean [5]float64
			var ratios []float64
			for seed := range c.draws {
				a := advise(t, workloadOf(t, readSample(t, csv), c.clauses(seed)...))
				for i, o := range []Outcome{a.Present, a.Static, a.Greedy, a.Regret, a.DUMTS} {
					mean[i] += o.Total / float64(c.draws)
				}
				ratios = append(ratios, mapped(a.Seeds, func(o Outcome) float64 { return o.Total / a.Static.Total })...)
				if a.Recommendation.Drifts != c.drifts {
					t.Errorf("workload %d: drifts is %v", seed, a.Recommendation.Drifts)
				}
				t.Logf("workload %d: D-UMTS costs %s Static", seed, against(a.DUMTS, a.Static))
			}
			if c.drifts && mean[4] > 0.8*mean[1] {
				t.Error("on average, D-UMTS does not cost 20% less than Static")
			}
			t.Logf("Present, Static, Greedy, Regret, D-UMTS: %.0f; against Static %+.0f%%, single runs %+.0f%% to %+.0f%%",
				mean, 100*mean[4]/mean[1]-100, 100*slices.Min(ratios)-100, 100*slices.Max(ratios)-100)
		})
	}
}

func hotSpots(r *rand.Rand) string {
	return []string{"amount > 950", "customer_id < 200", "region = 'nile'"}[r.IntN(3)]
}

func byBox(r *rand.Rand) string {
	low := r.IntN(4700)
	return []string{byAmount(r), fmt.Sprintf("customer_id BETWEEN %d AND %d", low, low+300)}[r.IntN(2)]
}

func TestRecommendation(t *testing.T) {
	sample := readSample(t, madeUpOrders(6400))
	for _, c := range []struct {
		clauses []string
		want    string
	}{
		{steady(1, 1000, byWeek), "present order"},
		{steady(1, 60, byCustomer), "present order"}, // too few to repay a switch
		{steady(1, 1000, byCustomer), "sort key on customer_id"},
		{steady(1, 1000, byBox), "Z-order on"},
		{steady(1, 1000, hotSpots), "Qd-tree on"},
		{slices.Concat(steady(1, 2500, byCustomer), steady(1, 2500, byWeek), steady(1, 2500, byAmount)), "sort key on amount"},
		{slices.Concat(steady(1, 2500, byCustomer), steady(1, 2500, byAmount), steady(1, 2500, byWeek)), "present order"},
	} {
		a := advise(t, workloadOf(t, sample, c.clauses...))
		if got := a.Layouts[a.Recommendation.Layout].Description; !strings.HasPrefix(got, c.want) {
			t.Errorf("after %s: got %s, want %s", c.clauses[len(c.clauses)-1], got, c.want)
		}
	}
}

// The sample is 1 to 100 in order, and a day apart up to the log's start, so each partition holds ten values.
func TestShareRead(t *testing.T) {
	csv := "n,At,Some name,gappy,flag\n"
	for n := 1; n <= 100; n++ {
		gappy := ""
		if n > 50 {
			gappy = fmt.Sprint(n)
		}
		csv += fmt.Sprintf("%d,%s 00:00:00+00,k%03d,%s,t\n", n, day(265+n), n, gappy)
	}
	for clause, partitions := range map[string]float64{
		"n = 10": 1, "n < 11": 1, "n <= 11": 2, "n > 90": 1, "n >= 90": 2, "n > 89.5": 2, "n < 1": 0, "n > 100": 0,
		"n > 5.2 AND n < 5.4": 1, "n > 50 AND n < 40": 0, "n BETWEEN 10 AND 21": 3,
		"n IN (95, 5, 6, 55)": 3, "n IN (5, 55) AND n > 20": 1, "n = ANY('{1,NULL,100}')": 2, "n = ANY('{}')": 0,
		"some_name >= 'k091'": 1, "some_name = 'k010  '": 1, "some_name = '5'": 0, "some_name::text = 'k005' AND n > 50": 0, "gappy < 1000": 5,
		"at >= now() - interval '9 days'": 1, "at >= current_date - 10": 2, "at > date '2025-12-01' + interval '1 month'": 0,
		"at >= '2025-12-22T01:00:00+02:00'": 2, "at >= '2025-12-22 01:00:00'": 1,
		"n < 11 AND (n = 1 OR n = 99)": 1,
	} {
		w := workloadOf(t, readSample(t, csv), clause)
		if got := 10 * newBuilder(w, 10).build(order{kind: Present}).totalCost(w.queries); len(w.queries) != 1 || math.Abs(got-partitions) > 1e-9 {
			t.Errorf("%s reads %g partitions, want %g", clause, got, partitions)
		}
	}
	for clause, want := range map[string]string{
		"some_name = ''": "the empty string", "n = 1 OR n = 2": "OR, NOT", "n = 'x'": "does not fit those of `n`", "n::text = '1'": "no minimum", "flag = 't'": "no minimum",
		"other = 1": "`other`, which the sample lacks", "some_name = 5": "sample.csv:2 is not a number", "n = $1": "log_parameter_max_length",
		"at > now() - interval '1 fortnight'": "does not fit",
	} {
		if _, err := workloadOf(t, readSample(t, csv), clause).Advise(Terms{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", clause, err, want)
		}
	}
}

func TestAStrayCellIsNamedThoughTheNumberIsQuoted(t *testing.T) {
	csv := "n,other\n"
	for n := range 100 {
		csv += fmt.Sprintf("%d,x\n", n)
	}
	_, err := workloadOf(t, readSample(t, csv+"n/a,x\n"), "n < '20'").Advise(Terms{})
	if err == nil || !strings.Contains(err.Error(), "sample.csv:102 is not a number") {
		t.Errorf("got %v", err)
	}
}

func TestQueriesNotUnderstoodCostAFullScanUnderEveryPolicy(t *testing.T) {
	sample, clauses := readSample(t, madeUpOrders(2000)), steady(1, 500, byCustomer)
	a := advise(t, workloadOf(t, sample, clauses...))
	b := advise(t, workloadOf(t, sample, append(clauses, slices.Repeat([]string{"NOT customer_id = 1"}, 70)...)...))
	for _, extra := range []float64{b.Present.Total - a.Present.Total, b.Static.Total - a.Static.Total, b.DUMTS.Total - a.DUMTS.Total} {
		if math.Abs(extra-70) > 1e-6 {
			t.Errorf("70 such queries cost %g", extra)
		}
	}
	if e := b.Evidence; e.Understood != 500 || e.Unfiltered != 70 || e.Obstacles[0].Cause != sqltext.OrNot || e.Obstacles[0].Queries != 70 {
		t.Errorf("evidence: %+v", e)
	}
}

func TestLayoutsAreEvicted(t *testing.T) {
	const columns = maxLive + 6
	r := rand.New(rand.NewPCG(1, 0))
	var csv string
	var clauses []string
	for c := range columns {
		csv += fmt.Sprintf("c%d,", c)
		clauses = append(clauses, madeUp(r, func(r *rand.Rand) string { return fmt.Sprintf("c%d = %d", c, r.IntN(1000)) }, window)...)
	}
	for range 400 {
		csv += "\n" + strings.Join(madeUp(r, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(1000)) }, columns), ",") + ","
	}
	replayed := newReplay(newBuilder(workloadOf(t, readSample(t, csv), clauses...), 10), Terms{Alpha: 10})
	if len(replayed.states) != columns || len(replayed.live) != maxLive {
		t.Errorf("%d layouts, of which %d are live", len(replayed.states), len(replayed.live))
	}
	for _, one := range replayed.runs {
		if !slices.Contains(replayed.live, one.State()) {
			t.Errorf("%T is in an evicted layout", one.Policy)
		}
	}
}

func TestValuesAppearOnlyInTheSQL(t *testing.T) {
	clauses := mapped(steady(1, 1000, hotSpots), func(clause string) string { return strings.Replace(clause, "nile", "secret-nile", 1) })
	clauses = append(clauses, "amount = 'secret'", "region LIKE 'secret%'", "other = 'secret'", "region = 'secret' OR true", "region = 'secret", "region = 31337")
	csv := madeUpOrders(2000)
	for _, region := range regions {
		csv = strings.ReplaceAll(csv, region, "secret-"+region)
	}
	a := advise(t, workloadOf(t, readSample(t, csv), clauses...))
	if !strings.Contains(a.Layouts[a.Recommendation.Layout].SQL, "'secret-") {
		t.Fatal("the SQL has no value, so this test shows nothing")
	}
	for i := range a.Layouts {
		a.Layouts[i].SQL = ""
	}
	var out strings.Builder
	must(t, a.WriteText(&out, a.Recommendation.Layout))
	must(t, json.NewEncoder(&out).Encode(a))
	_, err := workloadOf(t, readSample(t, csv), clauses[1000:]...).Advise(Terms{})
	if all := fmt.Sprint(&out, err); err == nil || strings.Contains(all, "secret") || strings.Contains(all, "31337") {
		t.Errorf("a value is outside the SQL:\n%s", all)
	}
}
