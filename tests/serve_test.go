package tests

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/promtest"
	"github.com/xcloud-sla/xcloud/monitor"
)

var (
	logsStatements = []string{"logging_collector = on", "log_min_duration_statement = 0", "log_line_prefix = '%m [%p] %q%u@%d '", "log_timezone = UTC"}
	logsPlans      = []string{
		"shared_preload_libraries = auto_explain", "auto_explain.log_min_duration = 0", "auto_explain.log_analyze = on", "auto_explain.log_buffers = on", "track_io_timing = on",
	}
)

// startShop gives a server with a table that a role called acme can read, and its log folder.
func startShop(t *testing.T, settings ...string) (server *pgtest.Server, log string) {
	server = pgtest.New(t, pgtest.Config{Settings: slices.Concat(logsStatements, settings)})
	must(t, server.Exec(t.Context(), `CREATE ROLE acme LOGIN;
		CREATE TABLE orders AS SELECT id, id % 20000 customer, md5(id::text) note FROM generate_series(1, 200000) id;
		CREATE INDEX by_customer ON orders (customer); GRANT SELECT ON orders TO acme; ANALYZE`))
	return server, filepath.Join(server.Dir, "log")
}

// browse runs pgbench on the shop, and returns a way to stop it.
func browse(t *testing.T, server *pgtest.Server, args ...string) (stop func()) {
	script := filepath.Join(t.TempDir(), "browse.sql")
	must(t, os.WriteFile(script, []byte("\\set customer random(0, 19999)\nSELECT count(note)\nFROM orders WHERE customer = :customer;\n"), 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	pgbench := server.Client(ctx, "pgbench", "acme", append([]string{"-n", "-T", "600", "-c", "2", "-f", script}, args...)...)
	must(t, pgbench.Start())
	stop = func() { cancel(); _ = pgbench.Wait() }
	t.Cleanup(stop)
	return stop
}

// TestInjectedFaultIsBlamedLive needs the machine to itself, like TestInjectedFaults.
func TestInjectedFaultIsBlamedLive(t *testing.T) {
	if os.Getenv("XCLOUD_FAULTS") == "" {
		t.Skip("XCLOUD_FAULTS is not set")
	}
	server, log := startShop(t, append(logsPlans, "max_parallel_workers_per_gather = 0")...)
	d := newDaemon(t, `sla shop { where user == "acme"  window 2s minimum 10 queries  require p50(latency) <= 3ms  penalty $1 }`)
	d.serve("--log", log, "--db", server.URL(pgtest.Superuser), "--grace", "1s")
	browse(t, server, "-R", "20")
	closed := func(path string, status monitor.Status) []api.Window {
		return slices.DeleteFunc(list[api.Window](d, path), func(w api.Window) bool { return w.Open || w.Status != status })
	}
	await(t, "healthy windows", func() bool { return len(closed("windows", monitor.Met)) >= 3 })
	must(t, server.Exec(t.Context(), "DROP INDEX by_customer"))
	await(t, "two violations", func() bool { return len(closed("violations", monitor.Violated)) >= 2 })

	w := closed("violations", monitor.Violated)[0]
	t.Logf("%+v", *w.Blame)
	if cause := w.Blame.Causes[0]; w.Blame.Shares.Database < 0.7 || cause.Owner != "database" || cause.Operator != "Seq Scan on orders" {
		t.Errorf("the blame is %+v", *w.Blame)
	}
	if _, detail := d.get("/api/v1/windows/" + w.ID); !strings.Contains(string(detail), `"Seq Scan on orders"`) || !strings.Contains(string(detail), `"inputs"`) {
		t.Errorf("the window has no plan: %s", detail)
	}
	warned := func(e api.Event) bool { return e.Kind == api.Warning && e.Owner == "database" }
	if events := list[api.Event](d, "events"); !slices.ContainsFunc(events, warned) {
		t.Errorf("no warning among %+v", events)
	}
}

func TestKillsAndRotationsLoseNothing(t *testing.T) {
	t.Parallel()
	server, log := startShop(t, append(logsPlans, "log_rotation_size = '200kB'", "log_filename = '%H%M%S.log'")...)
	// The limit is near the usual latency, so that some windows are violated and blamed, and a lost query would show.
	d := newDaemon(t, `sla shop { per user  window 1s  require p99(latency) <= 0.6ms  penalty $1  period day  credit if attainment < 99% then $5 else $0 }
		sla whole { window 1h  require sum(latency) <= 1h }`)
	stops := []func(){browse(t, server, "-R", "150"), browse(t, server, "-R", "150", "-M", "prepared")}
	// The host's samples would tell the server more than check knows.
	d.serve("--log", log, "--grace", "1s", "--no-host")
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		time.Sleep(time.Duration(random.IntN(600)) * time.Millisecond)
		d.kill()
		d.start()
	}
	for _, stop := range stops {
		stop()
	}
	server.Stop()
	report := d.matchesCheck([]string{log})
	if t.Logf("%d queries in %d files, %d windows, %s owed", report.Queries, len(report.Files), len(report.Windows), report.Total); len(report.Files) < 3 || report.Queries < 1000 {
		t.Error("that is too little to show anything")
	}
	d.stop()
}

// post sends one query under a key, and gives the status.
func (d *daemon) post(key int) int {
	body := fmt.Sprintf(`{"queries": [{"end": "2026-12-01T10:00:00Z", "latency": 0.001, "user": "u%d"}]}`, key)
	request, _ := http.NewRequest(http.MethodPost, "http://"+d.address+"/api/v1/batches", strings.NewReader(body))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Idempotency-Key": {fmt.Sprint(key)}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	response.Body.Close()
	return response.StatusCode
}

const counting = `sla all { window 1h  require max(latency) <= 1s }`

func TestAcknowledgedPostsSurviveKills(t *testing.T) {
	t.Parallel()
	d := newDaemon(t, counting)
	d.serve()
	acknowledged := 0
	for range 8 {
		await(t, "a post", func() bool { return d.post(acknowledged) == http.StatusOK })
		killed := d.process.Process
		time.AfterFunc(50*time.Millisecond, func() { _ = killed.Kill() })
		for acknowledged++; d.post(acknowledged) == http.StatusOK; {
			acknowledged++
		}
		d.kill()
		d.start()
	}
	await(t, "the last post", func() bool { return d.post(acknowledged) == http.StatusOK })
	if got := fetch[api.Report](d, "report").Queries; got != acknowledged+1 {
		t.Errorf("%d queries for %d posts", got, acknowledged+1)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	d, log := newDaemon(t, counting), filepath.Join(t.TempDir(), "postgresql.log")
	must(t, os.Mkdir(d.data, 0o700))
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", d.data).CombinedOutput(); err != nil {
		t.Skipf("a small disk cannot be mounted: %s", output)
	}
	t.Cleanup(func() { d.kill(); must(t, syscall.Unmount(d.data, 0)) })
	file, err := os.Create(log)
	must(t, err)
	defer file.Close()
	now := time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC)
	write := func() {
		for i := range 2000 {
			now = now.Add(3 * time.Second)
			fmt.Fprintf(file, "%s.000 UTC [7] a@d LOG:  duration: %d.500 ms  statement: select\n", now.Format(time.DateTime), i)
		}
	}
	write()
	d.serve("--log", log)
	d.matchesCheck([]string{log})

	ballast := filepath.Join(d.data, "ballast")
	fill := func() {
		if os.WriteFile(ballast, make([]byte, 9<<20), 0o600) == nil {
			t.Fatal("the disk did not fill")
		}
		write()
		d.awaitSource("store", true)
		write()
	}
	fill()
	ready, why := d.get("/readyz")
	if posted := d.post(1); ready != http.StatusServiceUnavailable || posted != http.StatusServiceUnavailable || !strings.Contains(d.output.String(), "full") {
		t.Errorf("readyz gave %d (%s), and a post %d", ready, why, posted)
	}
	must(t, os.Remove(ballast))
	d.awaitSource("store", false)
	d.matchesCheck([]string{log})
	await(t, "the events", func() bool { return d.hasEvent(api.SourceFailing, "store") && d.hasEvent(api.SourceRecovered, "store") })

	fill() // and this time what could not be written dies with the process
	d.kill()
	must(t, os.Remove(ballast))
	d.start()
	d.matchesCheck([]string{log})
}

func TestADatabaseRestartIsAnOutageAndLosesNothing(t *testing.T) {
	t.Parallel()
	server, log := startShop(t)
	d := newDaemon(t, `sla shop { where user == "acme"  window 1h  require max(latency) <= 1m }
		sla up { where user == "acme"  window 1h  require availability >= 100% }`)
	d.serve("--log", log, "--db", strings.Replace(server.URL(pgtest.Superuser), "@", ":swordfish@", 1))
	d.awaitSource("probe", false)
	queries := func() {
		must(t, server.Client(t.Context(), "psql", "acme", "-c", "SELECT 'swordfish'", "-c", "SELECT 2").Run())
	}
	queries()
	server.Stop()
	d.awaitSource("probe", true)
	must(t, server.Restart(t.Context()))
	d.awaitSource("probe", false)
	queries()
	server.Stop()

	// A log cannot show the outage, so that SLA differs from check's.
	d.matchesCheck([]string{log}, cmpopts.IgnoreFields(api.Summary{}, "Status", "Blame"),
		cmpopts.IgnoreSliceElements(func(w api.Window) bool { return w.SLA == "up" }), cmpopts.IgnoreSliceElements(func(l api.Line) bool { return l.SLA == "up" }))
	if up := list[api.Window](d, "violations?sla=up"); len(up) == 0 || up[0].Outage == 0 || !d.hasEvent(api.SourceRecovered, "probe") {
		t.Errorf("the outage is not reported: %+v", up)
	}
	_, events := d.get("/api/v1/events")
	_, page := d.get("/")
	d.stop()
	ledger, err := os.ReadFile(filepath.Join(d.data, "ledger.db"))
	if must(t, err); strings.Contains(d.output.String()+string(events)+string(page)+string(ledger), "swordfish") {
		t.Error("the password or the literal has leaked")
	}
}

// The property that the contract's cost reads is one of the server's own metrics, by way of Prometheus.
func TestPrometheusScrapesAndServesAProperty(t *testing.T) {
	t.Parallel()
	d := newDaemon(t, `property cloud.targets: number from promql "sum(up)" every 1s
		model flat { Query(p) { cost = cloud.targets * 7ms } }
		sla modelled { where user == "acme"  window 1s  require max(cost) <= 10ms }`)
	prometheus := promtest.New(t, promtest.Scraping(d.address))
	server, log := startShop(t, logsPlans...)
	d.serve("--log", log, "--prometheus", prometheus.URL)
	browse(t, server, "-R", "20")
	latest := func(status monitor.Status) bool {
		windows := list[api.Window](d, "windows?limit=1")
		return len(windows) == 1 && windows[0].Status == status && (status != monitor.Met || *windows[0].Metric == 0.007)
	}
	await(t, "a cost of 7ms", func() bool { return latest(monitor.Met) })
	prometheus.Stop()
	d.awaitSource("promql cloud.targets", true)
	await(t, "an unknown verdict", func() bool { return latest(monitor.Unknown) })
}
