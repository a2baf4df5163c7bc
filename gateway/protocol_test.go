package gateway_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

const (
	scratch = `CREATE TEMP TABLE t (n int UNIQUE DEFERRABLE INITIALLY DEFERRED); CREATE TEMP VIEW v AS SELECT 1`
	copyIn  = "COPY t FROM STDIN"
	giveUp  = "SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(60)"
	three   = "SELECT generate_series(1, 3)"
	divide  = "SELECT 1 / (n - 1) FROM generate_series(1, 1) n" // it fails only once it runs
	twice   = "INSERT INTO t VALUES (1), (1)"                   // and this only as it commits
)

type exchange struct {
	send []byte
	want string
}

var long = "SELECT 1 --" + strings.Repeat("x", 2*gateway.MaxSQL)

var conversations = []struct {
	name      string
	exchanges []exchange
	queries   []string
}{
	{"simple", []exchange{{simple("SELECT 1; SELECT 2"), "T D:1 C T D:2 C Z:I"}, {simple(""), "I Z:I"}, {simple("no"), "E:42601 Z:I"}},
		[]string{"SELECT 1; SELECT 2", "", "failed no"}},
	{"errors in each phase", []exchange{{synced("no"), "E:42601 Z:I"}, {synced("SELECT 1/0"), "1 E:22012 Z:I"}, {synced(divide), "1 2 E:22012 Z:I"}},
		[]string{"failed no", "failed SELECT 1/0", "failed " + divide}},
	{"failed commit", []exchange{{synced(twice), "1 2 C E:23505 Z:I"}, {simple(twice), "E:23505 Z:I"}},
		[]string{"failed " + twice, "failed " + twice}},
	{"failed transaction", []exchange{{simple("BEGIN"), "C Z:T"}, {synced("no"), "E:42601 Z:E"}, {simple("SELECT 1"), "E:25P02 Z:E"}, {synced("ROLLBACK"), "1 2 C Z:I"}},
		[]string{"BEGIN", "failed no", "failed SELECT 1", "ROLLBACK"}},
	{"cancelled", []exchange{{join(extended("SELECT 1"), synced(giveUp)), "1 2 D:1 C 1 2 E:57014 Z:I"}}, []string{"SELECT 1", "cut " + giveUp}},
	{"prepared", []exchange{
		{join(parse("a", "SELECT 1"), encode(&pgproto3.Describe{ObjectType: 'S', Name: "a"}), parse("b", "SELECT 2"), syncing), "1 t T 1 Z:I"},
		{join(bind("", "b"), execute("", 0), bind("", "a"), execute("", 0), syncing), "2 D:2 C 2 D:1 C Z:I"},
		{join(encode(&pgproto3.Close{ObjectType: 'S', Name: "a"}), syncing), "3 Z:I"},
		{join(parse("c", "no"), syncing), "E:42601 Z:I"},
	}, []string{"SELECT 2", "SELECT 1", "failed no"}},
	{"name in use", []exchange{
		{join(parse("a", "SELECT 1"), syncing), "1 Z:I"},
		{join(parse("a", "SELECT 2"), syncing), "E:42P05 Z:I"},
		{join(bind("", "a"), execute("", 0), syncing), "2 D:1 C Z:I"},
	}, []string{"failed SELECT 2", "SELECT 1"}},
	{"deallocated", []exchange{
		{join(parse("a", "SELECT 1"), syncing, simple("DEALLOCATE a"), parse("a", "SELECT 2"), syncing), "1 Z:I C Z:I 1 Z:I"},
		{join(bind("", "a"), execute("", 0), syncing), "2 D:2 C Z:I"},
	}, []string{"DEALLOCATE a", "SELECT 2"}},
	{"bound and never run", []exchange{{join(parse("", "SELECT 1"), bind("", ""), syncing), "1 2 Z:I"}}, nil},
	{"pipeline", []exchange{{
		join(synced("SELECT 1"), extended(divide), synced("SELECT 'skipped'"), syncing, simple("SELECT 2")),
		"1 2 D:1 C Z:I 1 2 E:22012 Z:I Z:I T D:2 C Z:I",
	}}, []string{"SELECT 1", "failed " + divide, "SELECT 2"}},
	{"flush", []exchange{{join(parse("", "SELECT 1 AS f"), flush), "1"}, {join(bind("", ""), execute("", 0), flush), "2 D:1 C"}, {syncing, "Z:I"}},
		[]string{"SELECT 1 AS f"}},
	{"error before its Sync is sent", []exchange{{join(parse("", "no"), flush), "E:42601"}, {join(extended("SELECT 1"), simple("SELECT 2"), syncing), "Z:I"}},
		[]string{"failed no"}},
	{"simple query in place of a Sync", []exchange{{join(parse("a", "SELECT 3"), simple("SELECT 2")), "1 T D:2 C Z:I"}}, []string{"SELECT 2"}},
	{"simple query after an error", []exchange{{join(extended("no"), simple("SELECT 2")), "E:42601"}, {syncing, "Z:I"}},
		[]string{"failed no"}},
	{"suspended portal", []exchange{
		{simple("BEGIN"), "C Z:T"},
		{join(parse("", three), bind("p", ""), execute("p", 2), syncing), "1 2 D:1 D:2 s Z:T"},
		{join(execute("p", 2), syncing), "D:3 C Z:T"},
		{simple("COMMIT"), "C Z:I"},
	}, []string{"BEGIN", three, "COMMIT"}},
	{"portal left unfinished", []exchange{{join(parse("", three), bind("", ""), execute("", 1), syncing), "1 2 D:1 s Z:I"}}, []string{three}},
	{"function call", []exchange{{callPi, "V Z:I"}, {encode(&pgproto3.FunctionCall{}), "E:42883 Z:I"}}, []string{"", "failed "}},
	{"copy out", []exchange{{simple("COPY (SELECT 1) TO STDOUT"), "H d c C Z:I"}, {synced("COPY (" + divide + ") TO STDOUT"), "1 2 H E:22012 Z:I"}},
		[]string{"COPY (SELECT 1) TO STDOUT", "failed COPY (" + divide + ") TO STDOUT"}},
	{"copy in", []exchange{{simple(copyIn), "G"}, {join(copyData("1\n"), syncing, flush, copyDone), "C Z:I"}}, []string{copyIn}},
	{"two copies in", []exchange{{simple(copyIn + ";" + copyIn), "G"}, {copyDone, "C G"}, {copyDone, "C Z:I"}}, []string{copyIn + ";" + copyIn}},
	{"copy of bad data", []exchange{{simple(copyIn), "G"}, {copyData("x\n"), "E:22P02 Z:I"}, {join(copyData("1\n"), copyDone), ""}}, []string{"failed " + copyIn}},
	{"copy given up", []exchange{{simple(copyIn), "G"}, {copyFail, "E:57014 Z:I"}}, []string{"failed " + copyIn}},
	{"extended copy", []exchange{{synced(copyIn), "1 2 G"}, {join(copyData("1\n"), copyDone, syncing), "C Z:I"}}, []string{copyIn}},
	{"extended copy sent at once", []exchange{{join(synced(copyIn), copyData("1\n"), copyDone, syncing), "1 2 G C Z:I"}}, []string{copyIn}},
	{"extended copy of bad data", []exchange{{synced(copyIn), "1 2 G"}, {copyData("x\n"), "E:22P02"}, {join(copyDone, syncing), "Z:I"}}, []string{"failed " + copyIn}},
	{"extended copy given up", []exchange{{synced(copyIn), "1 2 G"}, {join(copyFail, syncing), "E:57014 Z:I"}}, []string{"failed " + copyIn}},
	{"extended copy that fails before it reads", []exchange{{synced("COPY v FROM STDIN"), "1 2 G E:42809 Z:I"}}, []string{"failed COPY v FROM STDIN"}},
	{"long statements", []exchange{{simple(long), "T D:1 C Z:I"}, {synced(long), "1 2 D:1 C Z:I"}}, []string{long[:gateway.MaxSQL], long[:gateway.MaxSQL-1]}},
}

// Each conversation is also had with the server itself, which shows that the script is right.
func TestConversationsPassUnchangedAndAreMeasured(t *testing.T) {
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		for _, test := range conversations {
			t.Run(test.name, func(t *testing.T) {
				r := start(t, server, plainContract, gateway.Config{})
				direct, proxied := r.direct(), r.connect("gold")
				for _, c := range []*client{direct, proxied} {
					c.run(scratch)
					for _, e := range test.exchanges {
						c.send(e.send)
						c.expect(e.want)
					}
				}
				r.untilRunning(0)
				r.expectQueries(append([]string{scratch}, test.queries...)...)
				proxied.expectInStep()
				r.expectQueries("SELECT 'next'")
			})
		}
	})
}

func TestRandomMessagesNeverPutTheGatewayOutOfStep(t *testing.T) {
	palette := [][]byte{
		syncing, syncing, flush, copyDone, callPi, simple("SELECT 1"), simple("no"), simple("BEGIN"), simple("COMMIT"),
		extended("SELECT 2"), extended(divide), extended(twice), extended("BEGIN"), extended("ROLLBACK"), extended(""),
		parse("a", three), parse("", "no"), bind("p", "a"), bind("", "a"), execute("p", 1), execute("", 0),
		encode(&pgproto3.Describe{ObjectType: 'P', Name: "p"}), encode(&pgproto3.Close{ObjectType: 'S', Name: "a"}),
		join(simple(copyIn), copyData("x\n"), copyDone), join(simple(copyIn), syncing, copyDone),
		join(synced(copyIn), copyDone), join(synced(copyIn), copyFail),
	}
	r := startPlain(t, gateway.Config{})
	direct, proxied := r.direct(), r.connect("gold")
	direct.run(scratch)
	proxied.run(scratch)
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var script []byte
		for range random.IntN(10) {
			script = append(script, palette[random.IntN(len(palette))]...)
		}
		converse := func(c *client) (words []string) {
			c.send(script, syncing, simple("ROLLBACK"), simple("SELECT 'end'"))
			for !slices.Contains(words, "D:end") && !slices.Contains(words, "EOF") {
				words = append(words, c.next())
			}
			c.expect("C Z:I")
			return words
		}
		if got, want := converse(proxied), converse(direct); !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", script, got, want)
		}
		measured := summarise(r.queries())
		if r.Stats().Running != 0 || !slices.Equal(measured[max(len(measured)-2, 0):], []string{"ROLLBACK", "SELECT 'end'"}) {
			t.Fatalf("%q: measured %q, and left %+v", script, measured, r.Stats())
		}
	}
}

func TestSessionKeepsItsState(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	c, other, lock := r.connect("gold"), r.connect("bronze"), unique()
	c.run(fmt.Sprintf("SET work_mem = '7MB'; PREPARE p AS SELECT 42; SELECT pg_advisory_lock(%d)", lock))
	other.expectValue(fmt.Sprintf("SELECT pg_try_advisory_lock(%d)", lock), "f")
	other.expectValue("SHOW work_mem", "4MB")
	c.expectValue("SHOW work_mem", "7MB")
	c.expectValue("EXECUTE p", "42")
}

func TestNotificationsReachIdleAndQueuedClients(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	c, sender := r.connect("gold"), r.direct()
	c.run("LISTEN news")
	sender.run("NOTIFY news")
	c.expect("A")

	release := r.occupy()
	c.send(simple("SELECT 1"))
	r.untilWaiting(1)
	sender.run("NOTIFY news")
	c.expect("A")
	release()
	c.expect("T D:1 C Z:I")
}

func TestPipelineOfMoreRequestsThanAreTracked(t *testing.T) {
	const statements = 30_000
	r := startPlain(t, gateway.Config{})
	c := r.connect("gold")
	go func() { _, _ = c.Write(join(slices.Repeat(extended(""), statements), syncing)) }()
	c.expectAnswers("Z:I")
	if got := len(r.queries()); got != statements {
		t.Errorf("measured %d statements", got)
	}
}

func TestReplicationIsNeitherQueuedNorMeasured(t *testing.T) {
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		r := start(t, server, plainContract, gateway.Config{})
		release := r.occupy()
		for _, mode := range []string{"database", "true", "ON", "y", "1"} {
			r.connect("gold", "replication="+mode).run("IDENTIFY_SYSTEM")
		}

		standby := r.connect("gold", "replication=true")
		standby.send(simple("START_REPLICATION " + r.direct().value("SELECT pg_current_wal_flush_lsn()")))
		standby.expect("W")
		r.table()
		standby.expect("d")

		sql, letGo := r.barrier()
		defer letGo()
		logical := r.connect("gold", "replication=database")
		logical.send(simple(sql))
		r.untilBlocked(logical)
		logical.cancel()
		logical.expectAnswers("E:57014 Z:I")

		ordinary := r.enqueue("gold", "SELECT 1", "replication=off")
		release()
		ordinary.expectAnswers("D:1 Z:I")
		r.expectQueries("SELECT 1")
	})
}
