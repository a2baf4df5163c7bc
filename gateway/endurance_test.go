package gateway_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/xcloud-sla/xcloud/gateway"
)

// A mixer is a client that does a little of everything, and checks that each answer is its own.
type mixer struct {
	*rig
	random   *rand.Rand
	answered *atomic.Int64
}

func (m mixer) run(ctx context.Context) {
	for ctx.Err() == nil {
		user := []string{"gold", "bronze", "loader"}[m.random.IntN(3)]
		conn, err := pgconn.Connect(m.t.Context(), address(m.port, user, "sslmode="+[]string{"disable", "require"}[m.random.IntN(2)]))
		if err != nil {
			time.Sleep(5 * time.Millisecond)
			continue
		}
		for kept := true; kept && ctx.Err() == nil && !conn.IsClosed(); {
			kept = m.act(conn)
		}
		conn.Conn().Close()
	}
}

// act reports false to drop the connection.
func (m mixer) act(conn *pgconn.PgConn) bool {
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer func() {
		if stop(); ctx.Err() != context.Canceled { //nolint:errorlint // it is never wrapped
			m.t.Error("a statement hung")
		}
	}()
	token := fmt.Sprint(m.random.Int32())
	var results []*pgconn.Result
	var err error
	switch m.random.IntN(20) {
	case 0:
		_, _ = conn.Conn().Write(synced("SELECT pg_sleep(0.002)")[:m.random.IntN(60)])
		return false
	case 1:
		conn.Exec(context.Background(), "BEGIN; LOCK mixed; SELECT pg_sleep(0.002)")
		return false
	case 2, 3:
		reader := conn.Exec(ctx, "SELECT "+token+", pg_sleep(0.005)")
		_ = conn.CancelRequest(ctx)
		results, err = reader.ReadAll()
	case 4, 5:
		_, _ = conn.CopyFrom(ctx, strings.NewReader([]string{"1\n", "x\n"}[m.random.IntN(2)]), "COPY mixed FROM STDIN")
		return true
	case 6, 7, 8:
		for _, sql := range []string{"BEGIN", "LOCK mixed", "ROLLBACK"} {
			_ = conn.Exec(ctx, sql).Close()
		}
		return true
	case 9, 10, 11:
		var batch pgconn.Batch
		batch.ExecParams("SELECT "+token, nil, nil, nil, nil)
		batch.ExecParams("SELECT count(*) FROM mixed", nil, nil, nil, nil)
		results, err = conn.ExecBatch(ctx, &batch).ReadAll()
	default:
		results, err = conn.Exec(ctx, "SELECT "+token).ReadAll()
	}
	if err == nil && (len(results) == 0 || string(results[0].Rows[0][0]) != token) {
		m.t.Errorf("the answer for %s is %+v", token, results)
	} else if err == nil {
		m.answered.Add(1)
	}
	return true
}

func TestMixedRunLeaksNothing(t *testing.T) {
	server := ownServer(t)
	must(t, server.Exec(t.Context(), "CREATE TABLE mixed (n int)"))
	r := start(t, server, plainContract+freshContract, gateway.Config{
		Slots: 2, MaxQueue: 6, MaxWait: 40 * time.Millisecond, Lease: 100 * time.Millisecond, Certificate: serverCertificate.get,
	})
	ctx, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	var answered atomic.Int64
	defer clients.Wait()
	defer stop()
	for seed := range uint64(12) {
		clients.Go(func() { mixer{r, rand.New(rand.NewPCG(seed, 1)), &answered}.run(ctx) })
	}
	work := func() {
		goal, before := answered.Load()+300, r.Stats()
		r.until("a share of everything", func(s gateway.Stats) bool {
			r.Collect(nil)
			return answered.Load() > goal && s.Cancelled > before.Cancelled && s.Abandoned > before.Abandoned
		})
	}
	work()
	must(t, server.Restart(t.Context()))
	must(t, r.Reload(compile(t, favouring(`user == "gold"`))))
	work()
	stop()
	clients.Wait()

	r.until("no client or slot left", func(s gateway.Stats) bool { return s.Clients+s.Running+s.Waiting == 0 })
	eventually(t, "the sessions' goroutines to end", func() bool {
		var stacks bytes.Buffer
		must(t, pprof.Lookup("goroutine").WriteTo(&stacks, 1))
		return !strings.Contains(stacks.String(), "gateway.(*session)") && !strings.Contains(stacks.String(), "gateway.(*Gateway).handle")
	})
	watcher := r.direct()
	eventually(t, "the backends to end", func() bool {
		return watcher.value("SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'") == "1"
	})
	r.connect("gold").expectInStep()
}

func TestLargeTransfersAllocateLittle(t *testing.T) {
	const size = 32 << 20
	r := startPlain(t, gateway.Config{})
	c := r.connect("gold")
	c.run("CREATE TEMP TABLE t (s text)")
	rows := bytes.Repeat(copyData(strings.Repeat("x", 1023)+"\n"), 1024)
	discard := func(sql string) {
		c.send(simple(sql))
		_, err := io.CopyN(io.Discard, c.reader, size)
		must(t, err)
		for tail := []byte(nil); !bytes.HasSuffix(tail, ready); {
			tail = append(tail[max(len(tail)-len(ready), 0):], sure(c.reader.ReadByte()))
		}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	c.send(simple(copyIn))
	for range size >> 20 {
		sure(c.Write(rows))
	}
	c.send(copyDone)
	c.expect("G C Z:I")
	discard("COPY t TO STDOUT")
	discard(fmt.Sprintf("SELECT repeat('x', %d)", size))
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > size/8 {
		t.Errorf("allocated %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
	c.expectValue("SELECT sum(length(s) + 1) FROM t", fmt.Sprint(size))
}

func TestBadClientHarmsNoOther(t *testing.T) {
	for name, test := range map[string]struct {
		send  []byte
		lease time.Duration // for one that takes the slot
	}{
		"never reads":         {simple("SELECT repeat('x', 1000000) FROM generate_series(1, 1000)"), 20 * time.Millisecond},
		"stops inside a COPY": {simple("CREATE TEMP TABLE t (n int); " + copyIn), 20 * time.Millisecond},
		"stops in a query":    {send: simple("SELECT 1")[:9]},
		"stops in a unit":     {send: parse("", "SELECT 1")},
		"impossible length":   {send: []byte("Q\xff\xff\xff\xff")},
		"unknown message":     {send: []byte("?\x00\x00\x00\x04")},
		"malformed Bind":      {send: join([]byte("B\x00\x00\x00\x05x"), syncing)},
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{Lease: test.lease, MaxWait: time.Hour})
			dial(t, r.port).send(startup[:5])
			if r.connect("bronze").send(test.send); test.lease > 0 {
				r.untilRunning(1)
			}
			r.connect("gold").expectInStep()
		})
	}
}

func TestClientThatDribbles(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	slow, other := dial(t, r.port), r.connect("postgres")
	for _, b := range join(startup, simple("SELECT 1"), parse("", "SELECT 2")) {
		slow.send([]byte{b})
		other.expectInStep()
	}
	slow.send(bind("", ""), execute("", 0), syncing)
	slow.expectAnswers("Z:I", "D:1 Z:I", "D:2 Z:I")
	r.expectQueries("SELECT 1", "SELECT 2")
}
