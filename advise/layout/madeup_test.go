package layout

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

var (
	update   = flag.Bool("update", false, "rewrite examples/advise/layout")
	newYear  = time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)
	logStart = newYear.AddDate(1, 0, 0)
	regions  = strings.Fields("alps andes baltic bengal cape delta gobi iberia levant nile pampas sahel")
)

// madeUpOrders is a year of orders, stored as they were placed. The other columns are independent.
func madeUpOrders(rows int) string {
	random := rand.New(rand.NewPCG(7, 0))
	var csv strings.Builder
	csv.WriteString("id,placed_on,customer_id,region,amount\n")
	for i := range rows {
		fmt.Fprintf(&csv, "%d,%s,%d,%s,%.2f\n", i+1, day(i*365/rows), random.IntN(5000), regions[random.IntN(len(regions))], random.Float64()*1000)
	}
	return csv.String()
}

func day(n int) string { return newYear.AddDate(0, 0, n).Format(time.DateOnly) }

// A template makes up a WHERE clause.
type template func(*rand.Rand) string

func byWeek(r *rand.Rand) string {
	first := r.IntN(358)
	return fmt.Sprintf("placed_on >= '%s' AND placed_on < '%s'", day(first), day(first+7))
}

func byCustomer(r *rand.Rand) string { return fmt.Sprintf("customer_id = %d", r.IntN(5000)) }

func byAmount(r *rand.Rand) string {
	low := r.IntN(970)
	return fmt.Sprintf("amount BETWEEN %d AND %d", low, low+30)
}

func byRegionAndCustomers(r *rand.Rand) string {
	low := r.IntN(4500)
	return fmt.Sprintf("region = '%s' AND customer_id BETWEEN %d AND %d", regions[r.IntN(len(regions))], low, low+500)
}

var templates = []template{byWeek, byCustomer, byAmount, byRegionAndCustomers}

func evenMix(r *rand.Rand) string { return templates[r.IntN(len(templates))](r) }

// mostly leaves a tenth of the queries to any template.
func mostly(usual template) template {
	return func(r *rand.Rand) string {
		if r.IntN(10) == 0 {
			return evenMix(r)
		}
		return usual(r)
	}
}

func madeUp(r *rand.Rand, t template, count int) []string {
	return mapped(make([]int, count), func(int) string { return t(r) })
}

// drifting moves to another template after a half to one and a half times the period.
func drifting(seed uint64, count, period int) (clauses []string) {
	r := rand.New(rand.NewPCG(seed, 0))
	for usual := 0; len(clauses) < count; usual = (usual + 1 + r.IntN(len(templates)-1)) % len(templates) {
		clauses = append(clauses, madeUp(r, mostly(templates[usual]), period/2+r.IntN(period))...)
	}
	return clauses[:count]
}

func steady(seed uint64, count int, t template) []string {
	return madeUp(rand.New(rand.NewPCG(seed, 0)), t, count)
}

func readSample(t testing.TB, csv string) *table.Sample {
	t.Helper()
	sample, err := table.Read("sample.csv", strings.NewReader(csv), time.UTC)
	if err != nil {
		t.Fatal(err)
	}
	return sample
}

func workloadOf(t testing.TB, sample *table.Sample, clauses ...string) *Workload {
	t.Helper()
	w := NewWorkload(sqltext.Table{Name: "orders"}, sample, time.UTC)
	for i, clause := range clauses {
		q := collect.Query{End: logStart.Add(time.Duration(i) * time.Minute), SQL: collect.Text{Raw: "SELECT * FROM orders WHERE " + clause}}
		if err := w.Add([]collect.Query{q}); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

func advise(t testing.TB, w *Workload) *Advice {
	t.Helper()
	a, err := w.Advise(Terms{Alpha: DefaultAlpha, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestExampleIsWhatTheGeneratorMakes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	var log strings.Builder
	for i, usual := range []template{byWeek, byCustomer, byAmount, byRegionAndCustomers} {
		for j, clause := range madeUp(r, mostly(usual), 2000) {
			if j%50 == 49 {
				clause += " OR amount > 990"
			}
			fmt.Fprintf(&log, "%s [71] report@shop LOG:  duration: 0.100 ms  statement: SELECT sum(amount) FROM orders WHERE %s\n",
				logStart.Add(time.Duration(2000*i+j)*5*time.Minute).Format("2006-01-02 15:04:05.000 MST"), clause)
		}
	}
	for name, text := range map[string]string{"made-up-orders.csv.gz": madeUpOrders(6400), "made-up.log.gz": log.String()} {
		path := "../../examples/advise/layout/" + name
		if *update {
			var packed bytes.Buffer
			zip := gzip.NewWriter(&packed)
			_, err := zip.Write([]byte(text))
			must(t, errors.Join(err, zip.Close(), os.WriteFile(path, packed.Bytes(), 0o644)))
		}
		packed, err := os.ReadFile(path)
		must(t, err)
		zip, err := gzip.NewReader(bytes.NewReader(packed))
		must(t, err)
		if stored, err := io.ReadAll(zip); err != nil || string(stored) != text {
			t.Errorf("%s is stale (%v): run with -update", path, err)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
