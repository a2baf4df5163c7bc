package logs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
)

func plan(ms, sql string) string {
	return "duration: " + ms + " ms  plan:|Query Text: " + sql + "|Result  (cost=0.00..0.01 rows=1 width=4)"
}

var joinings = []struct {
	name, script string
	want         []string
}{
	{"phases add up in each session", `
		1ms 1 duration: 0.1 ms  parse <unnamed>: a
		2ms 2 duration: 0.4 ms  bind S_1/C_2: b
		3ms 1 duration: 0.2 ms  bind <unnamed>: a
		3ms 1 DETAIL: parameters: $1 = '1'
		4ms 2 duration: 2 ms  execute S_1/C_2: b
		90s 1 duration: 89000 ms  execute <unnamed>: a`,
		[]string{"4ms 2.4ms b", "1m30s 1m29.0003s a"}},
	{"a slow phase counts alone", `
		1s 1 duration: 20 ms  parse <unnamed>: a
		1.1s 1 duration: 30 ms  bind <unnamed>: a
		2s 1 duration: 40 ms  bind <unnamed>: b
		9s 1 duration: 50 ms  execute <unnamed>: b`,
		[]string{"1.1s 50ms a", "2s 40ms b", "9s 50ms b"}},
	{"an early parse joins the first execution", `
		1ms 1 duration: 0.1 ms  parse p: a
		2ms 1 duration: 0.2 ms  parse q: b
		5m 1 duration: 1 ms  bind p: a
		5m 1 duration: 1 ms  execute p: a
		6m 1 duration: 1 ms  bind q: b
		6m 1 duration: 1 ms  execute q: b
		7m 1 duration: 1 ms  bind p: a
		7m 1 duration: 1 ms  execute p: a`,
		[]string{"5m0s 2.1ms a", "6m0s 2.2ms b", "7m0s 2ms a"}},
	{"fetches continue across other statements", `
		1s 1 duration: 1 ms  execute S/C: a
		2s 1 duration: 5 ms  execute <unnamed>: b
		3s 1 duration: 2 ms  execute fetch from S/C: a
		4s 1 duration: 3 ms  execute fetch from S/C: a`,
		[]string{"2s 5ms b", "4s 6ms a"}},
	{"a bare duration times its session's statement", `
		1s 1 statement: a
		2s 2 statement: b
		3s 1 duration: 2000 ms
		4s 2 duration: 2001 ms
		5s 3 duration: 7 ms`,
		[]string{"3s 2s a", "4s 2.001s b", "5s 7ms"}},
	{"log_duration times a parse and a bind with no text", `
		1ms 1 duration: 0.1 ms
		2ms 1 duration: 0.2 ms
		2ms 1 execute <unnamed>: a
		5ms 1 duration: 3 ms`,
		[]string{"5ms 3.3ms a"}},
	{"log_duration times what is prepared ahead with no text", `
		1ms 1 statement: select 1
		2ms 1 duration: 1 ms
		3ms 1 duration: 0.1 ms
		3ms 1 duration: 0.1 ms
		3ms 1 duration: 0.1 ms
		3ms 1 duration: 0.2 ms
		4ms 1 execute S1: a
		5ms 1 duration: 1 ms`,
		[]string{"2ms 1ms select 1", "5ms 1.5ms a"}},
	{"a plan comes before a statement", `
		5ms 1 ` + plan("1", "nested") + `
		5ms 1 CONTEXT: SQL statement "nested"
		9ms 1 ` + plan("7", "a") + `
		10ms 1 duration: 8 ms  statement: a`,
		[]string{"10ms 8ms +plan a"}},
	{"a nested plan is known by its time", `
		50ms 1 ` + plan("1", "nested") + `
		99ms 1 ` + plan("90", "a") + `
		99ms 1 duration: 91 ms  statement: a`,
		[]string{"99ms 91ms +plan a"}},
	{"a plan comes when the next bind drops the portal", `
		1ms 1 duration: 0.5 ms  execute <unnamed>: select a
		2ms 1 duration: 0.1 ms  parse <unnamed>: update b
		2ms 1 ` + plan("0.4", "select a") + `
		2ms 1 duration: 0.1 ms  bind <unnamed>: update b
		4ms 1 ` + plan("1", "update b") + `
		4ms 1 duration: 1.1 ms  execute <unnamed>: update b`,
		[]string{"1ms 500µs +plan select a", "4ms 1.3ms +plan update b"}},
	{"a very late plan is no extra query", `
		1ms 1 duration: 0.5 ms  execute <unnamed>: select a
		5m 1 ` + plan("0.4", "select a") + `
		5m 1 duration: 0.1 ms  statement: commit`,
		[]string{"1ms 500µs select a", "5m0s 100µs commit"}},
	{"several statements in one string are one query", `
		1ms 1 duration: 0.1 ms  statement: x
		1s 1 ` + plan("1", "select 1; select 2") + `
		101s 1 ` + plan("100000", "select 1; select 2") + `
		101s 1 duration: 100002 ms  statement: select 1; select 2`,
		[]string{"1ms 100µs x", "1m41s 1m40.002s +plan select 1; select 2"}},
	{"a plan with no duration line is the query", `
		1s 1 ` + plan("3", "a|-- b") + `
		2s 1 ` + plan("4", "a") + `
		3s 1 ` + plan("200", "a") + `
		3s 1 duration: 201 ms  statement: a`,
		[]string{"1s 3ms +plan a|-- b", "2s 4ms +plan a", "3s 201ms +plan a"}},
	{"lock waits add up", `
		1s 1 process 1 still waiting for ShareLock on transaction 5 after 1000.1 ms
		2s 1 process 1 acquired ShareLock on transaction 5 after 1500.5 ms
		2s 1 STATEMENT: a
		4s 1 process 1 acquired AccessShareLock on relation 9 of database 5 after 2000 ms at character 15
		4s 1 duration: 3600 ms  statement: a
		5s 1 duration: 1 ms  statement: b`,
		[]string{"4s 3.6s +lock 3.5005s a", "5s 1ms b"}},
	{"a failure is one query", `
		1s 1 duration: 0.1 ms  parse p: a
		1s 1 duration: 0.1 ms  bind p: a
		1s 1 execute p: a
		2s 1 ERROR: division by zero
		2s 1 HINT: none
		2s 1 STATEMENT: a
		3s 1 statement: b
		4s 1 ERROR: 57014: canceling statement due to statement timeout
		5s 1 duration: 1 ms  execute S/C: c
		6s 1 ERROR: canceling statement due to user request
		6s 1 STATEMENT: c
		7s 1 duration: 1 ms  statement: d
		8s 1 FATAL: terminating connection due to transaction timeout
		8s 1 STATEMENT: e`,
		[]string{"2s failed a", "4s cut b", "6s cut c", "7s 1ms d", "8s cut e"}},
	{"a timeout does not swallow the run before it", `
		1s 1 ` + plan("3", "a") + `
		2s 1 ERROR: canceling statement due to lock timeout
		2s 1 STATEMENT: a`,
		[]string{"1s 3ms +plan a", "2s cut a"}},
	{"errors outside statements are not queries", `
		1s 1 FATAL: password authentication failed for user "x"
		2s 2 ERROR: canceling autovacuum task
		2s 2 CONTEXT: automatic vacuum of table "t"
		3s 3 duration: 1 ms  statement: a
		4s 3 FATAL: terminating connection due to idle-in-transaction timeout
		5s 4 ERROR: canceling statement due to statement timeout
		5s 4 STATEMENT: parallel
		5s 5 FATAL: terminating connection due to administrator command
		5s 5 STATEMENT: parallel`,
		[]string{"3s 1ms a", "5s cut parallel"}},
	{"a login names its session until the process ID is used again", `
		1s 1 connection authorized: user=acme database=shop application_name=My App SSL enabled (protocol=TLSv1.3)
		2s 1 duration: 1 ms  execute <unnamed>: a
		3s 1 connection authorized: user=birch database=shop
		4s 1 duration: 1 ms  statement: b
		5s 1 disconnection: session time: 0:00:02.000 user=birch database=shop host=[local]
		6s 1 duration: 1 ms  statement: c`,
		[]string{"2s 1ms <acme/shop/My App> a", "4s 1ms <birch/shop> b", "6s 1ms c"}},
	{"SQL cannot pose as a record", `
		1s 1 duration: 1 ms  statement: select '|2025-03-01 12:00:02.000 UTC [1] LOG:  duration: 9 ms  statement: x'`,
		[]string{"1s 1ms select '|2025-03-01 12:00:02.000 UTC [1] LOG:  duration: 9 ms  statement: x'"}},
}

func TestJoining(t *testing.T) {
	for _, test := range joinings {
		t.Run(test.name, func(t *testing.T) {
			readText(stderr(test.script), logs.Options{}).expect(t, test.want...)
		})
	}
}

func TestQueryTextOfEachPlanFormat(t *testing.T) {
	long := strings.Repeat("x", 3000)
	for _, explain := range []string{
		`Query Text: a "<|` + long + `|Query Parameters: $1 = '1'|Result  (cost=0.00..0.01 rows=1 width=4)`,
		`{|  "Query Text": "a \"<\n` + long + `",|  "Plan": {}|}`,
		`Query Text: "a \"<\n` + long + `"|Plan: |  Node Type: "Result"`,
		`<explain>|  <Query-Text>a "&lt;|` + long + `</Query-Text>|</explain>`,
	} {
		r := readText(stderr("1s 1 duration: 2 ms  plan:|"+explain), logs.Options{})
		r.expect(t, `1s 2ms +plan a "<|`+long)
		if got, want := r.queries[0].Plan.String(), strings.ReplaceAll(explain, "|", "\n"); got != want {
			t.Errorf("plan = %.80q, want %.80q", got, want)
		}
	}
}

func TestQueriesAreNeverFarBehind(t *testing.T) {
	script := "0s 1 duration: 5 ms  parse unused: a\n0s 2 duration: 1 ms  execute <unnamed>: b\n"
	for i := range 600 {
		script += fmt.Sprintf("%ds 3 duration: 0.1 ms  statement: c\n", i+1)
	}
	r := readText(stderr(script), logs.Options{})
	if n, sum := r.totals(); n != 602 || sum != 66*time.Millisecond {
		t.Errorf("%d queries took %v", n, sum)
	}
	var latest time.Time
	for _, q := range r.queries {
		if q.End.After(latest) {
			latest = q.End
		} else if latest.Sub(q.End) > logs.MaxDelay {
			t.Errorf("%s came %v late", q.SQL, latest.Sub(q.End))
		}
	}
	r.expectNote(t, "never finished (1)")
}

func TestALongQueryOutlivesManySessions(t *testing.T) {
	var script strings.Builder
	script.WriteString("0s 1 duration: 0.1 ms  bind <unnamed>: long\n")
	for pid := range 21_000 {
		fmt.Fprintf(&script, "1s %d duration: 1 ms  execute <unnamed>: short\n", pid+2)
	}
	script.WriteString("2s 1 duration: 2000 ms  execute <unnamed>: long")
	if n, sum := readText(stderr(script.String()), logs.Options{}).totals(); n != 21_001 || sum != 23_000_100*time.Microsecond {
		t.Errorf("%d queries took %v", n, sum)
	}
}

func TestGaps(t *testing.T) {
	const quick, slow = " 1 duration: 0.1 ms  statement: a\n", " 1 duration: 270 ms  statement: a\n"
	change := func(at, name, value string) string {
		return fmt.Sprintf("%s 9 parameter %q changed to %q\n", at, name, value)
	}
	const threshold = "log_min_duration_statement"
	for name, test := range map[string]struct {
		script string
		want   []string
	}{
		"complete":  {"1s" + quick + "2s" + slow + "3s 2 statement: still running", nil},
		"slow only": {"1s" + slow + "9s" + slow, []string{"1s-9s no statement took less than 270ms, which suggests log_min_duration_statement = 250ms"}},
		"slow plans only": {"1s 1 " + plan("12", "a"),
			[]string{"1s-1s no statement took less than 12ms, which suggests auto_explain.log_min_duration = 10ms"}},
		"slow, but shown complete": {change("1s", threshold, "0") + "2s" + slow, nil},
		"raised and restored": {"1s" + quick + change("2s", threshold, "1s") + change("5s", threshold, "0ms") + "6s" + quick,
			[]string{"2s-4.999999999s log_min_duration_statement was changed to 1s"}},
		"lowered": {"1s" + slow + change("2s", threshold, "0") + "3s" + quick,
			[]string{"1s-1.999999999s log_min_duration_statement was changed to 0 only later"}},
		"reset": {"1s" + quick + `2s 9 parameter "` + threshold + `" removed from configuration file, reset to default`,
			[]string{"2s-2s log_min_duration_statement was changed to -1"}},
		"sampled": {"1s" + quick + change("2s", "log_statement_sample_rate", "0.1") + "3s" + quick,
			[]string{"2s-3s log_statement_sample_rate was changed to 0.1"}},
		"sampling under a threshold of 0": {change("1s", threshold, "0") + change("2s", "log_min_duration_sample", "5") + "3s" + quick, nil},
		"plans sampled beside durations":  {"1s" + quick + change("2s", "auto_explain.sample_rate", "0.1"), nil},
		"plans sampled": {"1s 1 " + plan("0.1", "a") + "\n" + change("2s", "auto_explain.sample_rate", "0.1"),
			[]string{"2s-2s auto_explain.sample_rate was changed to 0.1"}},
		"announced and planned": {"1s 1 statement: a\n1s 1 " + plan("0.1", "a") + "\n2s 1 statement: b", nil},
		"untimed": {"1s" + quick + "2s 2 statement: a\n3s 2 statement: b\n4s 2 statement: c\n5s 2 duration: 900 ms",
			[]string{"2s-3s statements were logged without durations"}},
		"phases out of order": {"0s" + quick + "2s 1 duration: 0.1 ms  execute <unnamed>: a\n1s 1 duration: 0.1 ms  bind <unnamed>: a",
			[]string{"1s-2s the records of a session are out of order, so they may be joined wrongly"}},
		"bare durations": {"0s" + quick + "10m 2 duration: 1 ms\n11m 2 duration: 1 ms\n30m" + quick,
			[]string{"9m30s-11m30s durations were logged without statements, so a parse or a bind cannot be told from a query"}},
		"statements out of order": {"2s" + quick + "1s" + quick + "3s" + quick, nil},
		"executions alone":        {strings.Repeat("1s 1 duration: 0.1 ms  execute <unnamed>: a\n", 20), nil},
		"unreadable":              {"1s" + quick + "2s 1 Dauer: 5.000 ms  Anweisung: a", []string{"2s-2s lines that hold durations could not be read"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := readText(stderr(test.script), logs.Options{})
			var got []string
			for _, gap := range r.Gaps {
				reason, _, _ := strings.Cut(gap.Reason, ": ")
				got = append(got, fmt.Sprint(gap.From.Sub(noon), "-", gap.To.Sub(noon), " ", reason))
			}
			if r.err != nil || !slices.Equal(got, test.want) {
				t.Errorf("gaps = %q, %v; want %q", got, r.err, test.want)
			}
		})
	}
}
