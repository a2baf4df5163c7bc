package gateway_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/gateway"
)

// favouring charges every query for its latency, and some far more.
func favouring(where string) string {
	return `
		sla all { each query { penalty $0.01 * latency / 1s } }
		sla favoured { where ` + where + `  each query { penalty $1000 * latency / 1s } }`
}

type arrival struct{ user, sql, options string }

// overtakes reports whether the second of two queued statements runs first.
func (r *rig) overtakes(first, second arrival) bool {
	r.t.Helper()
	release := r.occupy()
	a, b := r.enqueue(first.user, first.sql, first.options), r.enqueue(second.user, second.sql, second.options)
	release()
	a.answer()
	b.answer()
	return r.queries()[0].SQL.Raw == second.sql
}

var (
	ordinary = arrival{"bronze", "SELECT 1", ""}
	gold     = arrival{"gold", "SELECT 2", ""}
)

func TestOrderFollowsTheContract(t *testing.T) {
	for _, policy := range []string{"auto", "icbs", "priority", "fcfs"} {
		r := start(t, usualServer(t), favouring(`user == "gold"`), gateway.Config{Policy: policy})
		if got := r.overtakes(ordinary, gold); got != (policy != "fcfs") || r.overtakes(gold, ordinary) {
			t.Errorf("%s: gold overtakes: %v", policy, got)
		}
	}
}

func TestClaimsGiveNoPriorityUnlessTrusted(t *testing.T) {
	for field, claimant := range map[string]arrival{
		"application": {"bronze", "SELECT 2", "application_name=vip"},
		"tags.tier":   {"bronze", "SELECT 2 /*tier='vip'*/", ""},
	} {
		for trust, want := range map[string]bool{"": false, "trust tags.other": false, "trust application, tags.tier": true} {
			contract := trust + favouring(field+` == "vip"`)
			r := start(t, usualServer(t), contract, gateway.Config{Policy: "priority"})
			if got := r.overtakes(ordinary, claimant); got != want {
				t.Errorf("%s with %q: overtakes: %v", field, trust, got)
			}
			if got := gateway.Distrusted(compile(t, contract)); slices.Contains(got, field) == want {
				t.Errorf("%s with %q: distrusts %q", field, trust, got)
			}
		}
	}
}

func TestReloadChangesTheOrder(t *testing.T) {
	r := start(t, usualServer(t), favouring(`user == "bronze"`), gateway.Config{})
	if r.overtakes(ordinary, gold) {
		t.Error("gold overtakes before the reload")
	}
	release := r.occupy()
	waiter := r.enqueue("postgres", "SELECT 1")
	must(t, r.Reload(compile(t, favouring(`user == "gold"`))))
	release()
	waiter.expectAnswers("D:1 Z:I")

	unschedulable := compile(t, `sla a { each query { penalty $1 * sqrt(latency / 1s) } }`)
	if r.Reload(unschedulable) == nil || gateway.Check(unschedulable) == nil {
		t.Error("a curve that cannot be scheduled was taken")
	}
	if !r.overtakes(ordinary, gold) {
		t.Error("gold does not overtake after the reload")
	}
}

func TestModelOrdersQueriesThatHaveNotBeenTimed(t *testing.T) {
	logged := func(sql string, rows, width int) collect.Query {
		return collect.Query{SQL: collect.Text{Raw: sql}, Plan: collect.Text{Raw: fmt.Sprintf("Result  (cost=0.00..0.01 rows=%d width=%d)", rows, width)}}
	}
	for cost, want := range map[string]bool{"rows * 1ms": true, "width / 1MB/s": false} {
		r := start(t, usualServer(t), "model m { cost = "+cost+" }\n"+plainContract, gateway.Config{Policy: "sjf"})
		r.Learn([]collect.Query{logged("SELECT 7 AS tall", 1000, 1), logged("SELECT 7 AS wide", 1, 1000)}, nil)
		if got := r.overtakes(arrival{"gold", "SELECT 1 AS tall", ""}, arrival{"gold", "SELECT 1 AS wide", ""}); got != want {
			t.Errorf("by %s, the wide one overtakes: %v", cost, got)
		}
	}
}

const freshContract = `
	updates orders where user == "loader"
	sla reports { where user == "gold"  each query { penalty $1 * latency / 1s  freshness 1ms of orders } }`

// age makes the updates so far too old for a query to do without.
func age() { time.Sleep(2 * time.Millisecond) }

func TestQueryFollowsTheQueuedUpdatesThatItNeeds(t *testing.T) {
	for policy, want := range map[string]struct {
		rows  string
		stale int
	}{"auto": {"D:1 Z:I", 0}, "on-demand": {"D:1 Z:I", 0}, "qf": {"D:0 Z:I", 1}} {
		r := start(t, usualServer(t), freshContract, gateway.Config{Policy: policy})
		table, release := r.table(), r.occupy()
		update := r.enqueue("loader", "INSERT INTO "+table+" VALUES (1)")
		age()
		query := r.enqueue("gold", "SELECT count(*) FROM "+table)
		release()
		query.expectAnswers(want.rows)
		if update.answer(); r.Stats().Stale != want.stale {
			t.Errorf("%s: %+v", policy, r.Stats())
		}
	}
}

func TestQueryWaitsForARunningUpdateToCommit(t *testing.T) {
	r := start(t, usualServer(t), freshContract, gateway.Config{Slots: 3})
	table, loader := r.table(), r.connect("loader")
	loader.run("BEGIN; INSERT INTO " + table + " VALUES (1)")
	age()
	query := r.enqueue("gold", "SELECT count(*) FROM "+table)
	r.until("the update to lose its slot", func(s gateway.Stats) bool { return s.Lapsed == 1 })
	r.connect("bronze").expectValue("SELECT count(*) FROM "+table, "0")

	impatient := r.enqueue("gold", "SELECT 1")
	impatient.cancel()
	impatient.expect("E:57014 Z:I")

	loader.run("COMMIT")
	query.expectAnswers("D:1 Z:I")
	if s := r.Stats(); s.Stale != 0 {
		t.Errorf("%+v", s)
	}
}

func TestUpdateThatNeverEndsOnlyMakesQueriesStale(t *testing.T) {
	r := start(t, usualServer(t), freshContract, gateway.Config{Slots: 2, Lease: 50 * time.Millisecond})
	r.connect("loader").run("BEGIN")
	age()
	if r.connect("gold").expectInStep(); r.Stats().Stale != 1 {
		t.Errorf("%+v", r.Stats())
	}
}
