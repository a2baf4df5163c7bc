package advise

import (
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/replay"
)

// workspace holds four days of traffic from three tenants, each slower than the last, and a table of them.
func workspace(t *testing.T) string {
	var log strings.Builder
	log.WriteString("time,latency_ms,user,database\n")
	for i := range 4 * 24 * 12 {
		at := time.Date(2027, 3, 1, 0, 5*i, 0, 0, time.UTC)
		fmt.Fprintf(&log, "%s,%d,%s,db%d\n", at.Format(time.RFC3339), (1+i%3)*(5+i*i%13)*(1+i/288), []string{"a", "b", "c"}[i%3], i%2)
	}
	dir := t.TempDir()
	for name, text := range map[string]string{"log.csv": log.String(), "tenants.csv": "user,fee\na,$100.05\nb,$2000\nc,$333.33\nquiet,$7\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func jobIn(dir, source string) replay.Job {
	program := must(compiler.Compile(filepath.Join(dir, "a.sla"), strings.NewReader(source)))
	return replay.Job{Program: program, Paths: []string{filepath.Join(dir, "log.csv")}}
}

func quoteIn(dir, source, per string, terms Terms) *Quote {
	job := jobIn(dir, source)
	terms.Risk = big.NewRat(1, 4)
	return must(NewQuote(must(job.Program.Offer(job.Program.Offers()[0], per)), terms, job))
}

const gold = `template gold(fee: money, limit: duration in 10ms..300ms = VALUE) {
  window 1h  require p95(latency) <= limit  penalty $0.015  period day
  credit if attainment < 50% then 25% * fee else if attainment < 99% then 10% * fee else $0
  cap 20% * fee
}
`

func TestQuoteEqualsCheck(t *testing.T) {
	dir := workspace(t)
	for name, c := range map[string]struct{ source, present, fees string }{
		"table":    {gold + `sla all = gold from "tenants.csv"`, "50ms", "9761.52"},
		"inline":   {gold + `sla x = gold(fee: $10) where user == "a"  sla y = gold(fee: $30) where user == "c"`, "50ms", "160.00"},
		"versions": {gold + `sla x = gold(fee: $10) effective until 2027-03-02 12:00  sla x = gold(fee: $30) effective from 2027-03-02 12:00`, "50ms", "90.00"},
		"groups":   {strings.Replace(gold, "window", "per database window", 1) + `sla x = gold(fee: $10) where user == "b"`, "50ms", "40.00"},
		"rivals": {gold + `sla x = gold(fee: $100) where user == "c"
			sla y { where user == "c"  window 1h  require max(latency) < 120ms  period day  credit if attainment < 99% then $12 else $0 }
			greatest of x, y`, "50ms", "400.00"},
		"parameter in where": {`template t(fee: money, skip: duration in 10ms..100ms = VALUE) { where latency > skip  each query { penalty $0.01 } }
			sla all = t from "tenants.csv"`, "50ms", "2433.38"},
		"target": {`template t(fee: money, target: number in 50%..99.9% = VALUE) {
			window 1h  require max(latency) <= 45ms  period day  credit if attainment < target then 10% * fee else $0 }
			sla all = t from "tenants.csv"`, "99%", "9761.52"},
		"plain": {`sla p { per user  window 1h  require VALUE >= avg(latency) && count > 0  penalty 1.005 EUR }`, "40ms", "0.00"},
	} {
		t.Run(name, func(t *testing.T) {
			q := quoteIn(dir, strings.Replace(c.source, "VALUE", c.present, 1), "", Terms{})
			for _, candidate := range q.Candidates {
				billed := must(report.Run(jobIn(dir, strings.Replace(c.source, "VALUE", q.value(candidate), 1)), report.Text))
				billed.Close()
				if billed.Total.Cmp(candidate.Owed()) != 0 {
					t.Errorf("at %s, quoted %v but billed %v", q.value(candidate), candidate.Owed(), billed.Total)
				}
			}
			tightest, loosest := q.Candidates[0], q.Candidates[len(q.Candidates)-1]
			if tightest.Owed().Cmp(loosest.Owed()) <= 0 {
				t.Errorf("%s owes %v, and %s %v", q.value(tightest), tightest.Owed(), q.value(loosest), loosest.Owed())
			}
			if fees := tightest.Fees.FloatString(2); fees != c.fees {
				t.Errorf("fees are %s, want %s", fees, c.fees)
			}
		})
	}
}

func TestPastedBoundsCompileAndKeepTheRisk(t *testing.T) {
	dir := workspace(t)
	const body = `) { window 1h  require share(latency <= limit) >= target  period day  credit if attainment < 99% then 10% * fee else $0 }`
	for _, c := range []struct{ others, varied, want string }{
		{"target: number = 90%", "limit: duration in 10ms..300ms = 50ms", "limit: duration in 120ms..300ms = 120ms"},
		{"limit: duration = 140ms", "target: number in 10%..100%", "target: number in 10%..100%"},
	} {
		source := "template t(fee: money, " + c.others + ", " + c.varied + body
		q := quoteIn(dir, source, "user", Terms{Set: []string{"fee=50USD"}})
		if q.Paste() != c.want {
			t.Errorf("got %q, want %q", q.Paste(), c.want)
		}
		again := quoteIn(dir, strings.Replace(source, c.varied, q.Paste(), 1), "user", Terms{})
		if again.Tightest != again.Candidates[0] || again.Tightest.Cases != 12 {
			t.Errorf("within %s, the tightest is %s", q.Paste(), again.value(again.Tightest))
		}
	}
}

func TestRoundValues(t *testing.T) {
	dir := workspace(t)
	for _, c := range []struct{ parameter, vary, want string }{
		{"duration in 10ms..200ms = 33ms", "", "10ms 12ms 15ms 20ms 25ms 30ms 33ms 40ms 50ms 60ms 80ms 100ms 120ms 150ms 200ms"},
		{"duration in 0s..1s", "", "0s 100ms 200ms 300ms 400ms 500ms 600ms 700ms 800ms 900ms 1s"},
		{"duration", "x=2s,47ms..41ms", "41ms 41.5ms 42ms 42.5ms 43ms 43.5ms 44ms 44.5ms 45ms 45.5ms 46ms 46.5ms 47ms 2s"},
		{"number in 99%..99.99%", "x", "99.99% 99.985% 99.98% 99.97% 99.95% 99.93% 99.9% 99.85% 99.8% 99.7% 99.5% 99.3% 99%"},
	} {
		q := quoteIn(dir, "template t(x: "+c.parameter+") { window 1h  require count > 0 }", "", Terms{Vary: c.vary})
		var got []string
		for _, candidate := range q.Candidates {
			got = append(got, q.value(candidate))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v", c.parameter, got)
		}
	}
}

func TestRiskAtMost(t *testing.T) {
	// With none owing, the bound p solves (1-p)^n = 5%.
	if got, want := (&Outcome{Cases: 59}).RiskAtMost(), 1-math.Pow(0.05, 1.0/59); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}
