package report_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

const perUserContract = `sla shop { per user  window 5s  require p95(latency) <= 60ms  penalty $1 }`

var pageEpoch = time.Date(2025, 3, 1, 10, 0, 0, 0, time.UTC)

func pageOf(t *testing.T, contract, log string) string {
	t.Helper()
	program := compile(t, contract)
	path := filepath.Join(t.TempDir(), "log")
	if err := os.WriteFile(path, []byte(log), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := report.Run(replay.Job{Program: program, Paths: []string{path}, Complete: true, Monitor: monitor.Options{Blame: true}}, report.HTML)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	var page strings.Builder
	if err := r.Write(&page, false); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

// slowDiskLog is 15 healthy seconds, and then 5 in which reading a relation takes 20 times as long.
func slowDiskLog(t *testing.T, user, relation, sql string) string {
	t.Helper()
	const plan = `duration: %.3[1]f ms  plan:
Query Text: %[2]s
Sort  (cost=9.00..10.00 rows=100 width=8) (actual time=%.3[1]f..%.3[1]f rows=100 loops=1)
  Buffers: shared read=50
  I/O Timings: shared read=%.3[4]f
  ->  Seq Scan on "%[3]s"  (cost=0.00..8.00 rows=100 width=8) (actual time=0.010..%.3[5]f rows=100 loops=1)
        Filter: (card = 'secret'::text)
        Buffers: shared read=50
        I/O Timings: shared read=%.3[4]f`
	var log strings.Builder
	for i := range 40 {
		reading := 5.0
		if i >= 30 {
			reading = 100
		}
		err := json.NewEncoder(&log).Encode(struct {
			Time     string `json:"timestamp"`
			User     string `json:"user"`
			PID      int    `json:"pid"`
			Severity string `json:"error_severity"`
			Message  string `json:"message"`
		}{
			pageEpoch.Add(time.Duration(i) * time.Second / 2).Format("2006-01-02 15:04:05.000 MST"), user, 1, "LOG",
			fmt.Sprintf(plan, reading+2, sql, relation, reading, reading+1),
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return log.String()
}

// queryTable has a query that takes 90ms in each of some windows, for each of some users.
func queryTable(users, windows int) string {
	var table strings.Builder
	table.WriteString("time,user,latency_ms\n")
	for w := range windows {
		for user := range users {
			fmt.Fprintf(&table, "%d,u%d,90\n", pageEpoch.Unix()+5*int64(w), user)
		}
	}
	return table.String()
}

func wantInPage(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
}

func TestPageSaysWhatItLeavesOut(t *testing.T) {
	for name, c := range map[string]struct {
		users, windows int
		want           []string
	}{
		"many tenants": {10_000, 1, []string{"the worst of 10,000 groups", "9,988 more lines", "9,950 more lines", "$9950.00", "9,975 more violated windows"}},
		"many windows": {1, 40_000, []string{"the worst of 417 windows", "40,000 × $1.00 = $40000.00", "39,975 more violated windows"}},
	} {
		t.Run(name, func(t *testing.T) {
			page := pageOf(t, perUserContract, queryTable(c.users, c.windows))
			if len(page) > 200_000 {
				t.Errorf("the page has %d bytes", len(page))
			}
			wantInPage(t, page, c.want...)
		})
	}
}

func TestPageCharts(t *testing.T) {
	const header = "time,latency_ms,failed\n"
	for name, c := range map[string]struct {
		contract, log string
		want          []string
	}{
		"bars are to scale": {
			`sla a { window 1s  require max(latency) <= 50ms }`, header + "2025-03-01T10:00:00Z,25,false\n2025-03-01T10:00:01Z,100,false\n",
			[]string{
				`<rect class="met" x="5%" width="40%" y="82.5" height="27.5">`, `<rect class="violated" x="55%" width="40%" y="0" height="110">`,
				`<line class="limit" x1="0%" x2="100%" y1="55" y2="55"/>`,
			},
		},
		"a share near its limit": {
			`sla a { window 1s  require share(!failed) >= 99.9% }`, header + "2025-03-01T10:00:00Z,1,false\n",
			[]string{">99.9%<", ">100%<", "Bars start at the limit."},
		},
		"each query": {
			`sla a { window 1s  each query { deadline 10ms } }`, header + "2025-03-01T10:00:00Z,1,false\n2025-03-01T10:00:00Z,20,false\n",
			[]string{"1 of 2 queries, violated", ">50%<"},
		},
		"no value": {
			`sla a { window 1s  require max(cost) <= 1s }`, header + "2025-03-01T10:00:00Z,1,false\n",
			[]string{`<rect class="unknown" x="10%" width="80%" y="111"`, "Not judged in full"},
		},
		"a query cut short": {
			`sla a { window 1s  require max(latency) <= 1s }`,
			"2025-03-01 10:00:00.000 UTC [1] LOG:  duration: 1.000 ms  statement: SELECT 1\n" +
				"2025-03-01 10:00:01.000 UTC [1] ERROR:  canceling statement due to statement timeout\n" +
				"2025-03-01 10:00:01.000 UTC [1] STATEMENT:  SELECT 2\n",
			[]string{">unbounded<", `y="0" height="110">`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			page := pageOf(t, c.contract, c.log)
			if wantInPage(t, page, c.want...); strings.Contains(page, "NaN") {
				t.Error("the page holds NaN")
			}
		})
	}
}
