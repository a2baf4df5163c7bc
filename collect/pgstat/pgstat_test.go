package pgstat_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, url string) *pgstat.Server {
	t.Helper()
	server, err := pgstat.Parse(url)
	must(t, err)
	server.Timeout = time.Minute
	return server
}

func open(t *testing.T, server *pgstat.Server) *pgstat.Session {
	session := server.Session()
	t.Cleanup(session.Close)
	return session
}

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { conn.Close(context.Background()) })
	return conn
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func show(samples []collect.Sample, err error) (text string) {
	if err != nil {
		return err.Error()
	}
	for _, s := range samples {
		for _, label := range s.Labels {
			text += label.Key + ":" + label.Value + " "
		}
		text += fmt.Sprint(s.Value, ";")
	}
	return text
}

func read(t *testing.T, s *pgstat.Session, builtIn string) string {
	return show(pgstat.BuiltIns[builtIn].Open(s)(t.Context()))
}

func TestQuery(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t, pgtest.Config{Settings: []string{"intervalstyle = iso_8601"}})
	must(t, db.Exec(t.Context(), `CREATE TABLE notes AS SELECT 'secret' AS note; CREATE SEQUENCE ids;
		CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM notes RETURNING 1';
		CREATE FUNCTION shout() RETURNS int LANGUAGE plpgsql AS $$ BEGIN RAISE 'secret'; END $$`))
	session := open(t, parse(t, db.URL(pgtest.Superuser)))
	for _, c := range []struct{ sql, keys, want string }{
		{"select 1.5::numeric; -- the end", "", "1.5;"},
		{"values ('a', 7, true), ('b', 8, false), ('c', 9, null)", "x y", "x:a y:7 1;x:b y:8 0;x:c y:9 NaN;"},
		{"select interval '1 day -1.5 seconds'", "", "86398.5;"},
		{"select (extract(epoch from i) = 36741600)::int from (select interval '1 year 2 months') t (i)", "", "1;"},
		{"select interval '1 year 2 months'", "", "3.67416e+07;"},
		{"select 1 where false", "", ""},
		{"select note from notes", "", "the last column must be a number, an interval or a boolean"},
		{"select 1", "x", "the query must give a column for each key and then the value, which makes 2, not 1"},
		{"select null, 1", "x", "column 1, the key `x`, is null, empty or over 1024 bytes"},
		{"select generate_series(1, 1000000000)", "", "the query gives more than 10000 rows"},
		{"select repeat('x', 3000000)", "", "a row is too long"},
		{"select note::int from notes", "", "a value is not valid (SQLSTATE 22P02)"},
		{"select shout()", "", "a function raised an error (SQLSTATE P0001)"},
		{"select 1 from missing", "", "no such table (SQLSTATE 42P01), at character 15"},
		{"delete from notes", "", "the SQL is not one well-formed SELECT (SQLSTATE 42601), at character 1"},
		{"select 1; commit; delete from notes", "", "the SQL is not one well-formed SELECT (SQLSTATE 42601)"},
		{"select wipe()", "", "the query writes, and may only read (SQLSTATE 25006)"},
		{"select nextval('ids')", "", "the query writes, and may only read (SQLSTATE 25006)"},
		{"select length(set_config('search_path', 'elsewhere', false))", "", "9;"},
		{"select count(*) from notes", "", "1;"},
	} {
		if got := show(session.Query(t.Context(), c.sql, strings.Fields(c.keys))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.sql, got, c.want)
		}
	}

	hasty := parse(t, db.URL(pgtest.Superuser))
	slow := open(t, hasty)
	_, err := slow.Query(t.Context(), "select 1", nil)
	must(t, err)
	hasty.Timeout = time.Second // which also bounds the check that the connection is alive
	if got := show(slow.Query(t.Context(), "select 1 from pg_sleep(600)", nil)); !strings.Contains(got, "timed out") {
		t.Errorf("got %q from a slow query", got)
	}

	must(t, db.Restart(t.Context()))
	if got := show(session.Query(t.Context(), "select 1", nil)); got != "1;" {
		t.Errorf("got %q after a restart", got)
	}
}

func TestStatistics(t *testing.T) { pgtest.OnEachVersion(t, testStatistics) }

func testStatistics(t *testing.T, programs string) {
	db := pgtest.New(t, pgtest.Config{Programs: programs, Settings: []string{"shared_buffers = 16MB", "work_mem = 5MB", "autovacuum = off"}})
	must(t, db.Exec(t.Context(), `CREATE ROLE plain LOGIN; CREATE ROLE watcher LOGIN IN ROLE pg_monitor;
		CREATE TABLE orders AS SELECT generate_series(1, 3) AS id; DELETE FROM orders WHERE id = 1;
		CREATE TABLE twin (); CREATE SCHEMA other; CREATE TABLE other.twin ()`))
	watcher, plain := open(t, parse(t, db.URL("watcher"))), open(t, parse(t, db.URL("plain")+"&application_name=other"))
	await(t, "the statistics", func() bool {
		return read(t, watcher, "db.dead_rows") == "relation:orders 1;" && read(t, watcher, "db.connections") == "0;"
	})

	must(t, db.Exec(t.Context(), "ANALYZE orders"))
	client := connect(t, db.URL(pgtest.Superuser)+"&application_name=shop")
	sql := "BEGIN; LOCK orders; SELECT pg_sleep(600) -- " + strings.Repeat("é", 1000)
	client.PgConn().Exec(context.Background(), sql) // sent, and never awaited
	await(t, "the lock", func() bool {
		return show(watcher.Query(t.Context(), "select count(*) from pg_stat_activity where wait_event = 'PgSleep'", nil)) == "1;" &&
			read(t, watcher, "db.connections") == "1;"
	})

	for name, want := range map[string]string{
		"db.buffer_pool": "1.6777216e+07;", "db.table_size": "relation:orders 8192;", "db.live_rows": "relation:orders 2;",
		"db.connections_active": "1;", "db.replication_lag": "NaN;", "cloud.probe_rtt": "",
	} {
		if got := read(t, watcher, name); !strings.HasPrefix(got, want) || !strings.HasSuffix(got, ";") {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	if hits, err := pgstat.BuiltIns["db.hit_rate"].Open(watcher)(t.Context()); err != nil || !(hits[0].Value > 0 && hits[0].Value <= 1) {
		t.Errorf("the hit rate is %v, %v", hits, err)
	}
	if got := read(t, plain, "db.connections_active"); got != "NaN;" {
		t.Errorf("a role that cannot see sessions counts %q", got)
	}

	running, err := watcher.Running(t.Context())
	if err != nil || len(running) != 1 {
		t.Fatalf("got %v, %v; want one running query", running, err)
	}
	r := running[0]
	if who := fmt.Sprint([]string{r.User, r.Database, r.Application, r.Client}); who != "[postgres postgres shop 127.0.0.1]" ||
		!r.Truncated || !strings.HasPrefix(sql, r.SQL.String()) || r.Outcome != collect.Planned || r.Elapsed <= 0 {
		t.Errorf("got %+v", r)
	}
	if running, err := plain.Running(t.Context()); err != nil || len(running) != 0 {
		t.Errorf("a role that cannot see sessions got %v, %v", running, err)
	}

	settings, err := plain.Settings(t.Context())
	must(t, err)
	for name, want := range map[string]string{
		"work_mem": "5.24288e+06 B true", "shared_buffers": "1.6777216e+07 B true", "deadlock_timeout": "1 s true", "random_page_cost": "4  true",
		"autovacuum": "0  true", "temp_file_limit": "NaN B true", "search_path": "0  false", "nothing": "0  false",
	} {
		if got := strings.TrimSpace(fmt.Sprintln(settings.Value(name))); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	checkAdvice(t, plain, "log_min_duration_statement = 0, not -1", "track_io_timing = on", "Add auto_explain", "Grant pg_monitor", "ALTER ROLE")

	// A session that opened before logging was turned on stays quiet.
	admin := open(t, parse(t, db.URL(pgtest.Superuser)))
	checkAdvice(t, admin, "log_min_duration_statement", "track_io_timing", "Add auto_explain")
	must(t, errors.Join(db.Exec(t.Context(), "ALTER SYSTEM SET log_min_duration_statement = 0"), db.Exec(t.Context(), "SELECT pg_reload_conf()")))
	await(t, "the reload", func() bool {
		return show(admin.Query(t.Context(), "select reset_val from pg_settings where name = 'log_min_duration_statement'", nil)) == "0;"
	})
	checkAdvice(t, admin, "track_io_timing", "Add auto_explain")
}

func TestReplicationLag(t *testing.T) {
	t.Parallel()
	primary := pgtest.New(t, pgtest.Config{})
	primary.Stop()
	signal := filepath.Join(primary.Dir, "standby.signal")
	must(t, os.WriteFile(signal, nil, 0o600))
	standby := pgtest.New(t, pgtest.Config{CopyOf: primary, Settings: []string{
		"primary_conninfo = '" + primary.URL(pgtest.Superuser) + "'", "wal_retrieve_retry_interval = 50ms",
	}})
	must(t, errors.Join(os.Remove(signal), primary.Restart(t.Context()), primary.Exec(t.Context(), "CREATE TABLE early ()")))
	lags := func(db *pgtest.Server, fits func(float64) bool) func() bool {
		read := pgstat.BuiltIns["db.replication_lag"].Open(open(t, parse(t, db.URL(pgtest.Superuser))))
		return func() bool {
			samples, err := read(t.Context())
			must(t, err)
			return fits(samples[0].Value)
		}
	}
	await(t, "the standby to catch up", lags(standby, func(lag float64) bool { return lag == 0 }))
	await(t, "the primary to see it", lags(primary, func(lag float64) bool { return lag >= 0 }))
	await(t, "a replayed commit", func() bool { return standby.Exec(t.Context(), "TABLE early") == nil })
	if got := read(t, open(t, parse(t, standby.URL(pgtest.Superuser))), "db.live_rows"); got != "relation:early NaN;" {
		t.Errorf("a standby counts %q", got)
	}
	must(t, errors.Join(standby.Exec(t.Context(), "SELECT pg_wal_replay_pause()"), primary.Exec(t.Context(), "CREATE TABLE late ()")))
	await(t, "the standby to fall behind", lags(standby, func(lag float64) bool { return lag > 0 }))
}

func TestAnArchiverIsNoStandby(t *testing.T) {
	pgtest.OnEachVersion(t, func(t *testing.T, programs string) {
		db := pgtest.New(t, pgtest.Config{Programs: programs})
		archiver := db.Client(t.Context(), "pg_receivewal", pgtest.Superuser, "--directory", t.TempDir(), "--synchronous")
		must(t, archiver.Start())
		defer func() { _, _ = archiver.Process.Kill(), archiver.Wait() }()
		session := open(t, parse(t, db.URL(pgtest.Superuser)))
		await(t, "the archiver", func() bool {
			return show(session.Query(t.Context(), "select count(*) from pg_stat_replication where state = 'streaming'", nil)) == "1;"
		})
		if got := read(t, session, "db.replication_lag"); got != "NaN;" {
			t.Errorf("the lag is %q", got)
		}
	})
}

func TestALockInACopyOfTheDatabaseHidesNoSize(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t, pgtest.Config{Settings: []string{"autovacuum = off"}})
	must(t, errors.Join(db.Exec(t.Context(), "CREATE TABLE orders AS SELECT 1"), db.Exec(t.Context(), "CREATE DATABASE copy TEMPLATE postgres")))
	_, err := connect(t, db.URL(pgtest.Superuser)+"&dbname=copy").Exec(t.Context(), "BEGIN; LOCK orders")
	must(t, err)
	if got := read(t, open(t, parse(t, db.URL(pgtest.Superuser))), "db.table_size"); got != "relation:orders 8192;" {
		t.Errorf("got %q", got)
	}
}

func TestAnIntervalCanBeInfinite(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t, pgtest.Config{Programs: pgtest.Need18(t)})
	if got := show(open(t, parse(t, db.URL(pgtest.Superuser))).Query(t.Context(), "select interval '-infinity'", nil)); got != "-Inf;" {
		t.Errorf("got %q", got)
	}
}

// checkAdvice wants one sentence for each phrase.
func checkAdvice(t *testing.T, session *pgstat.Session, phrases ...string) {
	t.Helper()
	settings, err := session.Settings(t.Context())
	must(t, err)
	if advice := settings.Advice(); !slices.EqualFunc(advice, phrases, strings.Contains) {
		t.Errorf("got the advice %q, want %q", advice, phrases)
	}
}

func TestSessionsStayOutOfTheLogWhereTheirRoleMay(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t, pgtest.Config{Settings: []string{
		"logging_collector = on", "log_destination = jsonlog", "log_min_duration_statement = 0", "track_io_timing = on",
		"shared_preload_libraries = auto_explain", "auto_explain.log_min_duration = 0", "auto_explain.log_analyze = on",
		"auto_explain.log_buffers = on", "auto_explain.log_nested_statements = on",
	}})
	must(t, db.Exec(t.Context(), `CREATE ROLE loud LOGIN IN ROLE pg_monitor; CREATE ROLE hushed LOGIN IN ROLE pg_monitor;
		ALTER ROLE hushed SET log_min_duration_statement = -1; ALTER ROLE hushed SET auto_explain.log_min_duration = -1;
		ALTER ROLE hushed SET log_min_error_statement = panic; ALTER ROLE hushed SET log_min_messages = log`))
	for role, advice := range map[string][]string{
		pgtest.Superuser: nil, "hushed": nil,
		"loud": {"auto_explain.log_min_duration = -1, log_min_duration_statement = -1, log_min_error_statement = panic, log_min_messages = log."},
	} {
		session := open(t, parse(t, db.URL(role)))
		checkAdvice(t, session, advice...)
		if _, err := session.Query(t.Context(), "select 1 / 0", nil); err == nil {
			t.Error("a query divided by zero")
		}
	}
	must(t, db.Exec(t.Context(), "CREATE ROLE prober LOGIN"))
	probe := parse(t, db.URL("prober")).Probe()
	defer probe.Close()
	must(t, errors.Join(probe.Check(t.Context()), probe.Check(t.Context())))
	db.Stop()

	files, _ := filepath.Glob(filepath.Join(db.Dir, "log", "*.json"))
	logged := map[string]bool{}
	_, err := logs.Read(files, logs.Options{}, func(queries []collect.Query) error {
		for _, q := range queries {
			if q.Application == pgstat.Application {
				logged[q.User] = true
			}
		}
		return nil
	})
	if err != nil || len(logged) != 1 || !logged["loud"] {
		t.Errorf("the log has statements of %v, %v", logged, err)
	}
}

func TestProbe(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t, pgtest.Config{Settings: []string{"max_connections = 8"}})
	must(t, db.Exec(t.Context(), "CREATE ROLE plain LOGIN; CREATE ROLE limited LOGIN CONNECTION LIMIT 0; CREATE ROLE guarded LOGIN PASSWORD 'right'"))
	must(t, os.WriteFile(filepath.Join(db.Dir, "pg_hba.conf"), []byte("host all guarded all scram-sha-256\nhost all all all trust\n"), 0o600))
	held := parse(t, db.URL("plain")).Probe()
	defer held.Close()
	expect := func(probe *pgstat.Probe, want string) {
		t.Helper()
		err := probe.Check(t.Context())
		if got := fmt.Sprint(err); !strings.HasPrefix(got, want) || errors.Is(err, pgstat.ErrDown) != strings.Contains(want, "is down") || strings.Contains(got, "hunter2") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(held, "<nil>")
	db.Stop()
	expect(held, "the database is down: the connection was refused")
	must(t, db.Restart(t.Context()))
	expect(held, "<nil>")
	must(t, db.Restart(t.Context()))
	expect(held, "<nil>") // a lost connection is no outage

	for url, want := range map[string]string{
		db.URL("guarded:hunter2"):               "cannot log in: the password is wrong",
		db.URL("hunter2"):                       "cannot log in: the role does not exist",
		db.URL("limited"):                       "cannot log in: the role is at its connection limit",
		db.URL("plain") + "&dbname=hunter2":     "cannot log in: the database does not exist",
		db.URL("plain") + "&sslmode=require":    "cannot connect to the database: server refused TLS",
		"host=" + t.TempDir() + " user=hunter2": "the database is down: the connection was refused",
		"host=no..such..name password=hunter2":  "cannot look up the database's host", // too ill-formed to be sent to a resolver
	} {
		expect(parse(t, url).Probe(), want)
	}

	eager := parse(t, db.URL("plain"))
	eager.Renew = 0
	renewing := eager.Probe()
	defer renewing.Close()
	expect(renewing, "<nil>")
	var clients []*pgx.Conn
	var refusal error
	await(t, "the slots to fill", func() bool {
		if conn, err := pgx.Connect(t.Context(), db.URL("plain")); err == nil {
			clients = append(clients, conn)
			return false
		}
		refusal = renewing.Check(t.Context()) // a second check could find the slot of a backend that was slow to exit
		return errors.Is(refusal, pgstat.ErrDown)
	})
	if !strings.HasPrefix(refusal.Error(), "the database is down: no connection slot is free") {
		t.Errorf("got %q with no slot free", refusal)
	}
	for _, conn := range clients {
		conn.Close(t.Context())
	}

	// A smart shutdown waits for the sessions that are open, and lets in no more.
	postmaster, err := os.FindProcess(db.PID())
	must(t, errors.Join(err, postmaster.Signal(syscall.SIGTERM)))
	await(t, "the shutdown", func() bool { return strings.Contains(fmt.Sprint(renewing.Check(t.Context())), "57P03") })
	expect(renewing, "the database is down: the server is starting up, shutting down")
}

func TestASilentServerIsDown(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	server := parse(t, "postgres://"+listener.Addr().String())
	server.Timeout = 50 * time.Millisecond
	if err := server.Probe().Check(t.Context()); !errors.Is(err, pgstat.ErrDown) {
		t.Errorf("got %v", err)
	}
}
