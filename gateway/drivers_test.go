package gateway_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

// program runs one of PostgreSQL's clients through the gateway, and gives its output.
func (r *rig) program(name string, args ...string) string {
	r.t.Helper()
	output, err := r.server.Client(r.t.Context(), name, "gold", append([]string{"-p", fmt.Sprint(r.port)}, args...)...).CombinedOutput()
	if err != nil {
		r.t.Fatalf("%s %q: %v\n%s", name, args, err, output)
	}
	return string(output)
}

func (r *rig) expectCompleted(prefix string, want int) {
	r.t.Helper()
	got := 0
	for _, q := range r.queries() {
		if q.Outcome == collect.Completed && strings.HasPrefix(q.SQL.Raw, prefix) {
			got++
		}
	}
	if got != want {
		r.t.Errorf("measured %d of %s, want %d", got, prefix, want)
	}
}

func writeScript(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "script.sql")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestPgbenchAndPgDump(t *testing.T) {
	pipeline := writeScript(t, "\\startpipeline\nBEGIN;\nUPDATE pgbench_branches SET bbalance = bbalance + 1;\nSELECT 1;\nEND;\n\\endpipeline\n")
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		r := start(t, server, plainContract, gateway.Config{Slots: 2})
		r.program("pgbench", "-i")
		for _, mode := range [][]string{{"-Msimple"}, {"-Mextended"}, {"-Mprepared"}, {"-Mextended", "-f", pipeline}, {"-Mprepared", "-f", pipeline}} {
			r.program("pgbench", append(mode, "-n", "-c5", "-j5", "-t20")...)
			r.expectCompleted("UPDATE pgbench_branches", 100)
		}
		dump := r.program("pg_dump", "-t", "pgbench_accounts")
		if rows := strings.Count(dump, "\t1\t"); rows != 100_000 {
			t.Errorf("the dump has %d rows", rows)
		}
	})
}

func TestPsql(t *testing.T) {
	script := writeScript(t, `CREATE TEMP TABLE t (n int);
COPY t FROM STDIN;
1
2
\.
\set FETCH_COUNT 1
SELECT n FROM t;
\copy t to stdout
`)
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		r := start(t, server, plainContract, gateway.Config{})
		if got := r.program("psql", "-XAtqf", script); got != "1\n2\n1\n2\n" {
			t.Errorf("got %q", got)
		}
	})
}

func TestPgx(t *testing.T) {
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		r, ctx := start(t, server, plainContract, gateway.Config{}), t.Context()
		for _, mode := range []string{"cache_statement", "cache_describe", "describe_exec", "exec", "simple_protocol"} {
			conn, err := pgx.Connect(ctx, address(r.port, "scram", "max_protocol_version=latest default_query_exec_mode="+mode))
			must(t, err)
			_, err = conn.Exec(ctx, "CREATE TEMP TABLE t (n int)")
			must(t, err)
			must(t, pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
				_, err := tx.CopyFrom(ctx, pgx.Identifier{"t"}, []string{"n"}, pgx.CopyFromRows([][]any{{1}, {2}}))
				return err
			}))
			var batch pgx.Batch
			batch.Queue("INSERT INTO t VALUES ($1)", 3)
			batch.Queue("INSERT INTO t VALUES ($1)", 4)
			must(t, conn.SendBatch(ctx, &batch).Close())
			var sum int
			if err := conn.QueryRow(ctx, "SELECT sum(n) FROM t WHERE n > $1", 0).Scan(&sum); sum != 10 {
				t.Errorf("%s: got %d, %v", mode, sum, err)
			}
			must(t, conn.Close(ctx))
			r.expectCompleted("SELECT sum", 1)
		}
	})
}

const psycopgScript = `
import psycopg, sys
with psycopg.connect(sys.argv[1]) as conn:
    conn.execute("CREATE TEMP TABLE t (n int)")
    with conn.cursor().copy("COPY t FROM STDIN") as copy:
        copy.write_row([1])
    conn.commit()
    conn.cursor().executemany("INSERT INTO t VALUES (%s)", [[n] for n in range(10)])
    conn.commit()
    try:
        with conn.pipeline():
            conn.execute("DELETE FROM t")
            conn.execute("SELECT 1 / %s", [0])
    except psycopg.errors.DivisionByZero:
        conn.rollback()
    with conn.cursor("named") as cursor:
        print(cursor.execute("SELECT sum(n) FROM t").fetchone()[0])
`

func TestPsycopg(t *testing.T) {
	const python = "/usr/bin/python3" // which has the system's packages
	if exec.Command(python, "-c", "import psycopg").Run() != nil {
		t.Skip("psycopg is not installed")
	}
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		r := start(t, server, plainContract, gateway.Config{})
		if output, err := exec.CommandContext(t.Context(), python, "-c", psycopgScript, address(r.port, "scram")).CombinedOutput(); string(output) != "46\n" {
			t.Errorf("%v\n%s", err, output)
		}
		r.expectCompleted("INSERT", 10)
	})
}

func startBouncer(t *testing.T, upstream int) int {
	bouncer, err := pgtest.StartBouncer(t.Context(), upstream, []string{"gold", "postgres"}, "pool_mode = transaction", "default_pool_size = 3")
	if errors.Is(err, pgtest.ErrNoBouncer) {
		t.Skip(err)
	}
	must(t, err)
	t.Cleanup(func() { must(t, bouncer.Close()) })
	return bouncer.Port
}

func TestChainWithPgBouncer(t *testing.T) {
	script := writeScript(t, "BEGIN;\nSELECT 42;\nEND;\n")
	exercise := func(r *rig) {
		for _, mode := range []string{"-Msimple", "-Mextended"} {
			r.program("pgbench", mode, "-n", "-c5", "-t20", "-f", script)
			r.expectCompleted("SELECT 42", 100)
		}
		sql, _ := r.barrier()
		c, watcher := r.connect("gold", "max_protocol_version=3.0"), r.direct()
		c.send(simple(sql))
		eventually(r.t, "a lock wait", func() bool {
			return watcher.value("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'advisory' AND query = '"+sql+"'") == "1"
		})
		c.cancel()
		c.expectAnswers("E:57014 Z:I")
	}
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		t.Run("in front", func(t *testing.T) {
			r := start(t, server, plainContract, gateway.Config{Slots: 2})
			r.port = startBouncer(t, r.port)
			exercise(r)
		})
		t.Run("behind", func(t *testing.T) {
			exercise(start(t, server, plainContract, gateway.Config{Slots: 2, Upstream: fmt.Sprint("127.0.0.1:", startBouncer(t, server.Port))}))
		})
	})
}
