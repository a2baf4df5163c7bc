package tests

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/monitor"
)

// gateway starts one in front of a server, and gives a way to connect through it.
func (d *daemon) gateway(server *pgtest.Server, args ...string) (connect func(user string) *pgx.Conn) {
	listen := freeAddress(d.t)
	d.args = append([]string{"gateway", d.contract, "--listen", listen, "--upstream", fmt.Sprint("127.0.0.1:", server.Port), "--http", d.address, "--data", d.data}, args...)
	d.start()
	return func(user string) (conn *pgx.Conn) {
		await(d.t, "the gateway", func() bool {
			conn, _ = pgx.Connect(d.t.Context(), "postgres://"+user+"@"+listen+"/postgres?default_query_exec_mode=simple_protocol")
			return conn != nil
		})
		return conn
	}
}

func (d *daemon) awaitMetric(line string) {
	d.t.Helper()
	await(d.t, line, func() bool { _, metrics := d.get("/metrics"); return strings.Contains(string(metrics), "\n"+line+"\n") })
}

// With no logging, the gateway bills from its own timings, reloads, and drains.
func TestGatewayIsAMonitor(t *testing.T) {
	t.Parallel()
	server := pgtest.New(t, pgtest.Config{})
	must(t, server.Exec(t.Context(), "CREATE ROLE acme LOGIN"))
	const contract = `sla acme { where user == "acme"  window 1d  require max(latency) <= 1us  penalty $3 }`
	d := newDaemon(t, contract)
	connect := d.gateway(server, "--slots=1", "--lease=1m")
	direct, err := pgx.Connect(t.Context(), server.URL(pgtest.Superuser))
	must(t, err)
	exec := func(conn *pgx.Conn, sql string) error { _, err := conn.Exec(t.Context(), sql); return err }
	must(t, exec(direct, "SELECT pg_advisory_lock(1)"))
	results := make(chan error)
	send := func(user, sql, until string) {
		conn := connect(user)
		go func() { results <- exec(conn, sql) }()
		d.awaitMetric(until)
	}
	send(pgtest.Superuser, "SELECT pg_advisory_xact_lock(1)", "xcloud_gateway_running 1")
	send("acme", "SELECT 'swordfish'", "xcloud_gateway_waiting 1")

	must(t, os.WriteFile(d.contract, []byte(contract+"\nsla other { window 1h  require count < 9 }"), 0o600))
	must(t, d.process.Process.Signal(syscall.SIGHUP))
	await(t, "the reload", func() bool { return strings.Contains(d.output.String(), "reloaded") })
	must(t, d.process.Process.Signal(syscall.SIGTERM))
	await(t, "the drain", func() bool { status, _ := d.get("/healthz"); return status == 0 })
	must(t, exec(direct, "SELECT pg_advisory_unlock(1)"))
	must(t, <-results)
	must(t, <-results)
	must(t, d.process.Wait())

	d.start()
	d.awaitMetric("xcloud_ready 1")
	report := fetch[api.Report](d, "report")
	i := slices.IndexFunc(report.Windows, func(w api.Window) bool { return w.SLA == "acme" })
	if w := report.Windows[i]; report.Queries != 2 || report.Total != "3.00" || !report.Exact || w.Queued != 1 || w.QueueWait > *w.Metric || strings.Contains(fmt.Sprint(report), "swordfish") {
		t.Errorf("%+v", report)
	}

	d.kill()
	d.start()
	d.awaitMetric("xcloud_ready 1")
	if windows := list[api.Window](d, "windows?sla=other"); len(windows) == 0 || windows[0].Status != monitor.Unknown {
		t.Errorf("after a kill, the windows are %+v", windows)
	}
}

// Two statements that the gateway has never run wait together. The model, on their logged plans, says which is shorter.
func TestGatewayEstimatesByTheLoggedPlans(t *testing.T) {
	t.Parallel()
	server, log := startShop(t, logsPlans...)
	must(t, server.Exec(t.Context(), "CREATE SEQUENCE turn"))
	const few, many = "SELECT nextval('turn') AS few", "SELECT nextval('turn') AS many FROM generate_series(1, 1000) LIMIT 1"
	must(t, server.Exec(t.Context(), few))
	must(t, server.Exec(t.Context(), many))
	direct, err := pgx.Connect(t.Context(), server.URL(pgtest.Superuser))
	must(t, err)
	for limitCosts, want := range map[string]string{"1s": few, "-0.9ms": many} {
		d := newDaemon(t, `sla all { each query { deadline 1m } }
			model flat { Query(p) { cost = p.cost }  Flow(p) { cost = p.cost }  Limit(p) { cost = p.cost + `+limitCosts+` }  default(inputs...) { cost = 1ms } }`)
		connect := d.gateway(server, "--slots=1", "--lease=1m", "--policy=sjf", "--log", log)
		d.awaitSource("plans", false)
		_, err := direct.Exec(t.Context(), "SELECT pg_advisory_lock(1)")
		must(t, err)
		turns := make(chan string, 3)
		for i, sql := range []string{"SELECT 0 FROM pg_advisory_xact_lock(1)", few, many} {
			conn := connect(pgtest.Superuser)
			go func() {
				var turn int
				err := conn.QueryRow(t.Context(), sql).Scan(&turn)
				turns <- fmt.Sprintf("%v %05d %s", err, turn, sql)
			}()
			d.awaitMetric("xcloud_gateway_running 1")
			d.awaitMetric(fmt.Sprint("xcloud_gateway_waiting ", i))
		}
		_, err = direct.Exec(t.Context(), "SELECT pg_advisory_unlock(1)")
		must(t, err)
		if order := slices.Sorted(slices.Values([]string{<-turns, <-turns, <-turns})); !strings.HasSuffix(order[1], want) {
			t.Errorf("where a Limit costs %s, the order is %q", limitCosts, order)
		}
	}
}
