package penalty

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/sched"
)

const ms = time.Millisecond

var newYear = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func pricerFor(t rapid.TB, source string, budgeted bool) (*Pricer, error) {
	program, err := compiler.Compile("a.sla", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return NewPricer(program, budgeted)
}

func mustPricer(t rapid.TB, source string, budgeted bool) *Pricer {
	p, err := pricerFor(t, source, budgeted)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func queryBy(user string) *eval.Env {
	return &eval.Env{World: &annotate.Fields{Query: &collect.Query{User: user}}, Slots: make([]float64, compiler.FactCount)}
}

// drawRising writes a formula that never falls.
func drawRising(t *rapid.T, depth int) string {
	n := rapid.IntRange(1, 50).Draw(t, "n")
	if depth == 0 {
		forms := []string{"$%d", "$1 * max(0s, latency - %dms) / 7ms", "$1 * floor(latency / %dms)", "(if latency > %dms then $3 else $0)"}
		return fmt.Sprintf(rapid.SampledFrom(forms).Draw(t, "term"), n)
	}
	forms := []string{"(%s + %s)", "min(%s, %s)", "max(%s, %s)", `(if user == "acme" then %s else %s)`}
	return fmt.Sprintf(rapid.SampledFrom(forms).Draw(t, "form"), drawRising(t, depth-1), drawRising(t, rapid.IntRange(0, depth-1).Draw(t, "depth")))
}

func TestACurveCostsWhatTheBillSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := mustPricer(t, "sla a { each query { penalty "+drawRising(t, 2)+" } }", false)
		query := queryBy(rapid.SampledFrom([]string{"acme", "birch"}).Draw(t, "user"))
		billed := func(latency time.Duration) float64 {
			query.Slots[compiler.LatencySlot] = latency.Seconds()
			charge, err := NewSchedule(p.contracts[0].each.penalty).Price(&Facts{Query: query})
			if err != nil {
				t.Fatal(err)
			}
			return eval.Exact{Rat: charge.Amount()}.Float()
		}
		curve, latency := p.Admit(query, newYear).Curve, time.Duration(rapid.IntRange(0, 60).Draw(t, "ms"))*ms+ms/3
		if got, want := curve.At(latency), billed(latency)-billed(0); math.Abs(got-want) > 1e-5 {
			t.Fatalf("at %v: got %v, want %v", latency, got, want)
		}
	})
}

func TestWhatCannotBeScheduledIsRefusedWithItsPlace(t *testing.T) {
	for owed, want := range map[string]string{
		"$1 * rows":                        "only once the query has run",
		"$1 * sqrt(latency / 1s)":          "not made of straight lines",
		"$1 * latency * latency / 1s / 1s": "not made of straight lines",
	} {
		_, err := pricerFor(t, "sla a { each query {\npenalty "+owed+" } }", false)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "a.sla:2:") {
			t.Errorf("%s: got %v", owed, err)
		}
	}
}

func TestContractsAddUp(t *testing.T) {
	ticket := mustPricer(t, `
		sla a { each query { penalty if latency > 80ms then $3 else $0  deadline 90ms  freshness 5s of orders } }
		sla b { window 1m require p95(latency) <= 60ms penalty if metric < 100ms then $1 else $2.50 }
		sla c { where user == "other" each query { deadline 1ms } }`, false).Admit(queryBy("acme"), newYear)
	steps := []sched.Step{{After: 60 * ms, Rise: 1}, {After: 80 * ms, Rise: 3}, {After: 100 * ms, Rise: 1.5}}
	if c := ticket.Curve; !slices.Equal(c.Steps, steps) || ticket.Limit != 60*ms || !slices.Equal(c.Needs, []sched.Need{{Table: "orders", Age: 5 * time.Second}}) {
		t.Errorf("got %+v", ticket)
	}
}

func TestPromisesAllowWhatTheRequirementDoes(t *testing.T) {
	for requirement, want := range map[string]float64{
		"p99(latency) <= 5ms": 10, "max(latency) <= 5ms": 0, "share(latency > 5ms) <= 2%": 20, "share(latency <= 5ms) >= 97%": 30, "count(latency > 5ms) <= 7": 7,
	} {
		promises := mustPricer(t, "sla a { window 1m require "+requirement+" penalty $4 }", true).contracts[0].promises
		if len(promises) != 1 || promises[0].Limit != 5*ms || promises[0].Fee != 4 || math.Abs(promises[0].allowed(1000)-want) > 1e-6 {
			t.Errorf("%s: got %+v", requirement, promises)
		}
	}
}

func TestAMissCostsMostWhenTheBudgetIsNearlySpent(t *testing.T) {
	after := func(missed int) float64 {
		return promise{Share: 0.05, Fee: 2}.Step(budget{Arrived: 500, ToCome: 500, Missed: missed, Rank: 1}).Rise
	}
	if spare, atRisk, lost := after(0), after(40), after(51); atRisk != 2 || spare > atRisk/100 || lost > spare/100 {
		t.Errorf("spare %v, at risk %v, lost %v", spare, atRisk, lost)
	}
}

func TestACappedCreditLeavesNothingAtStakeUntilTheNextPeriod(t *testing.T) {
	p := mustPricer(t, `sla a { per user window 1h require max(latency) <= 5ms period month in "UTC" credit if attainment < 99.8% then $100 else $0 }`, true)
	slowQuery := func(user string, at time.Time) (atStake float64) {
		ticket := p.Admit(queryBy(user), at)
		ticket.End(at.Add(time.Second), false)
		return ticket.Curve.At(time.Hour)
	}
	// January has 744 windows, so the second bad one earns the credit.
	for hour, want := range []float64{50, 100, 0} {
		if got := slowQuery("acme", newYear.Add(time.Duration(hour)*time.Hour)); got != want {
			t.Errorf("hour %d: %v at stake, want %v", hour, got, want)
		}
	}
	if slowQuery("birch", newYear.AddDate(0, 0, 1)) == 0 || slowQuery("acme", newYear.AddDate(0, 1, 0)) == 0 {
		t.Error("nothing is at stake for another tenant, or in February")
	}
}

func TestPenaltiesForEachQueryCountTowardsTheCap(t *testing.T) {
	p := mustPricer(t, `sla a { window 1h each query { penalty if latency > 5ms then $3 else $0 } period month in "UTC" cap $5 }`, true)
	for hour, want := range []float64{3, 3, 0} {
		at := newYear.Add(time.Duration(hour) * time.Hour)
		ticket := p.Admit(queryBy("acme"), at)
		if ticket.End(at, true); ticket.Curve.At(time.Hour) != want {
			t.Errorf("hour %d: got %+v, want %v at stake", hour, ticket.Curve, want)
		}
	}
}
