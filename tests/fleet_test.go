package tests

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/natstest"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/monitor"
)

func startAgent(t *testing.T, log string, args ...string) *daemon {
	d := newDaemon(t, "")
	d.args = append([]string{"agent", "--log", log, "--data", d.data}, args...)
	d.start()
	return d
}

func startMonitors(t *testing.T, count int, contract string, args ...string) (monitors []*daemon) {
	for range count {
		d := newDaemon(t, contract)
		d.serve(args...)
		monitors = append(monitors, d)
	}
	return monitors
}

// awaitJudge gives the monitor that judges, of those that are running.
func awaitJudge(t *testing.T, monitors []*daemon, except *daemon) (judge *daemon) {
	t.Helper()
	await(t, "a judge", func() bool {
		for _, judge = range monitors {
			if judge != except {
				if _, metrics := judge.get("/metrics"); strings.Contains(string(metrics), "\nxcloud_judging 1") {
					return true
				}
			}
		}
		return false
	})
	return judge
}

// awaitProgress waits until a monitor shows a window that closed after now, which needs every part of the fleet to be working.
func (d *daemon) awaitProgress() {
	d.t.Helper()
	now := time.Now()
	await(d.t, "a window to close", func() bool {
		return slices.ContainsFunc(list[api.Window](d, "windows?limit=200"), func(w api.Window) bool { return !w.Open && w.End.After(now) })
	})
}

func TestAFleetLosesNothingToFaults(t *testing.T) {
	t.Parallel()
	// One tenant is on every host, and the limit is near its usual latency, so that one query more or less would show.
	const contract = `sla shop { per user  window 1s  require p99(latency) <= 0.6ms  penalty $1  period day  credit if attainment < 99% then $5 else $0 }
		sla everyone { window 5s  require p50(latency) <= 0.3ms  penalty $2 }
		sla whole { window 1h  require sum(latency) <= 1h }`
	cluster, ledger := natstest.New(t, 3), pgtest.New(t, pgtest.Config{})
	monitors := startMonitors(t, 3, contract, "--nats", cluster.URL(), "--store", ledger.URL(pgtest.Superuser), "--grace", "1s")
	var logs []string
	var agents []*daemon
	var stops []func()
	for range 3 {
		server, log := startShop(t, append(logsPlans, "log_rotation_size = '200kB'", "log_filename = '%H%M%S.log'")...)
		// As in check, the servers have one name and the host is not sampled, so the blame must be the same too.
		logs, agents = append(logs, log), append(agents, startAgent(t, log, "--nats", cluster.URL(), "--no-host"))
		stops = append(stops, browse(t, server, "-R", "40"), server.Stop)
	}
	await(t, "the agents", func() bool { return len(list[api.Agent](monitors[0], "agents")) == 3 })

	for i := range 6 {
		time.Sleep(time.Duration(170*i) * time.Millisecond)
		agents[i%3].kill()
		agents[i%3].start()
	}
	for _, server := range cluster {
		server.Kill()
		monitors[0].awaitProgress()
		must(t, server.Restart())
	}

	judge := awaitJudge(t, monitors, nil)
	judge.kill()
	killed := time.Now()
	successor := awaitJudge(t, monitors, judge)
	t.Logf("took over %v after a kill", time.Since(killed).Round(100*time.Millisecond))
	judge.start()

	must(t, successor.process.Process.Signal(syscall.SIGSTOP))
	paused := time.Now()
	judge = awaitJudge(t, monitors, successor)
	t.Logf("took over %v after a pause", time.Since(paused).Round(100*time.Millisecond))
	judge.awaitProgress()
	must(t, successor.process.Process.Signal(syscall.SIGCONT))
	await(t, "the paused monitor to stand by", func() bool { return strings.Contains(successor.output.String(), "stands by") })
	successor.kill()
	successor.start()

	ledger.Stop()
	time.Sleep(time.Second)
	must(t, ledger.Restart(t.Context()))
	successor.awaitProgress()

	for _, stop := range stops {
		stop()
	}
	for _, m := range monitors {
		if report := m.matchesCheck(logs); report.Queries < 1000 || report.Total == "0.00" {
			t.Errorf("%d queries that owe %s are too little to show anything", report.Queries, report.Total)
		}
	}
	announced := map[string]bool{}
	for _, e := range list[api.Event](judge, "events?kind=violation&limit=1000") {
		if announced[e.Window] {
			t.Errorf("window %s was announced twice", e.Window)
		}
		announced[e.Window] = true
	}
	for _, d := range slices.Concat(agents, monitors) {
		d.stop()
	}
}

// A diary is a log that the test writes.
type diary struct {
	t    *testing.T
	path string
}

func newDiary(t *testing.T) diary { return diary{t, filepath.Join(t.TempDir(), "postgresql.log")} }

func (d diary) add(at time.Time, user string, ms int) {
	file, err := os.OpenFile(d.path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	must(d.t, err)
	defer file.Close()
	_, err = fmt.Fprintf(file, "%s UTC [7] %s@shop LOG:  duration: %d.000 ms  statement: select 'hunter2'\n", at.UTC().Format("2006-01-02 15:04:05.000"), user, ms)
	must(d.t, err)
}

func TestAgentsCanSendToOneServer(t *testing.T) {
	t.Parallel()
	d := newDaemon(t, `sla reads { where text matches "^select"  per user  window 1m  require p50(latency) <= 10ms  penalty $1 }`)
	first, second, start := newDiary(t), newDiary(t), time.Date(2026, 12, 1, 10, 0, 0, 0, time.UTC)
	for i := range 300 {
		first.add(start.Add(time.Duration(i)*time.Second), "acme", i%20)
		second.add(start.Add(time.Duration(i)*time.Second/2), []string{"acme", "birch"}[i%2], i%23)
	}
	agents := []*daemon{startAgent(t, first.path, "--server", "http://"+d.address), startAgent(t, second.path, "--server", "http://"+d.address, "--host", "db2")}
	await(t, "a word that the agent is waiting", func() bool { return strings.Contains(agents[0].output.String(), "waiting for a monitor") })
	d.serve()
	d.matchesCheck([]string{first.path, second.path})

	// Through an outage, and a restart during it, the backlog waits.
	d.kill()
	first.add(start.Add(400*time.Second), "acme", 50)
	await(t, "a word of the outage", func() bool { return strings.Contains(agents[0].output.String(), "source=uplink") })
	agents[0].kill()
	first.add(start.Add(401*time.Second), "acme", 60)
	agents[0].start()
	d.start()
	if report := d.matchesCheck([]string{first.path, second.path}); report.Queries != 602 {
		t.Errorf("%d queries", report.Queries)
	}
	for _, folder := range []string{d.data, agents[0].data} {
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		for _, file := range files {
			if data, _ := os.ReadFile(file); strings.Contains(string(data), "hunter2") {
				t.Errorf("%s has a literal", file)
			}
		}
	}
}

func TestAnAgentReportsACrossing(t *testing.T) {
	t.Parallel()
	server, log := startShop(t, logsPlans...)
	must(t, server.Exec(t.Context(), "CREATE TABLE dial AS SELECT 0.001::float AS delay"))
	nats := natstest.New(t, 1)
	d := newDaemon(t, `property db.delay: duration  from sql "select delay from dial" every 1s
		model flat { Query { cost = db.delay } }
		sla shop { where user == "acme"  window 2s  require p50(latency) <= 500ms  penalty $1 }`)
	d.serve("--nats", nats.URL(), "--grace", "1s")
	agent := startAgent(t, log, "--nats", nats.URL(), "--host", "db1", "--db", server.URL(pgtest.Superuser))
	browse(t, server, "-R", "20")
	await(t, "a bound", func() bool {
		_, orders := d.get("/api/v1/orders/db1")
		return strings.Contains(string(orders), `"property":"db.delay"`)
	})
	if _, orders := d.get("/api/v1/orders/db2"); strings.Contains(string(orders), `"property"`) || strings.Contains(string(orders), "acme") {
		t.Errorf("another host's orders are %s", orders)
	}
	time.Sleep(3 * time.Second) // for the agent to fetch them

	// It sees the crossing by itself, with no monitor running.
	d.kill()
	must(t, server.Exec(t.Context(), "UPDATE dial SET delay = 2"))
	await(t, "the agent to notice", func() bool { return strings.Contains(agent.output.String(), "has left its bound") })
	d.start()
	await(t, "the event", func() bool {
		return slices.ContainsFunc(list[api.Event](d, "events?kind=crossing"), func(e api.Event) bool {
			return e.Host == "db1" && e.Owner == "database" && strings.HasPrefix(e.Summary, "db1: db.delay is 2s, beyond its bound of ")
		})
	})
	if !slices.ContainsFunc(list[api.Window](d, "windows"), func(w api.Window) bool { return w.Status == monitor.Met }) {
		t.Error("no window was met")
	}
}

func TestMonitorsOfAnotherLedgerAreRefused(t *testing.T) {
	t.Parallel()
	nats := natstest.New(t, 1)
	first := startMonitors(t, 1, counting, "--nats", nats.URL())[0]
	await(t, "readiness", func() bool { status, _ := first.get("/readyz"); return status == http.StatusOK })
	second := startMonitors(t, 1, counting, "--nats", nats.URL())[0]
	if err := second.process.Wait(); err == nil || !strings.Contains(second.output.String(), "feeds another ledger") {
		t.Errorf("%v: %s", err, second.output.String())
	}
}
