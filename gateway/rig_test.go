package gateway_test

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

const (
	patience      = 30 * time.Second // after which a test is taken to hang
	plainContract = `sla all { window 1m  require p95(latency) < 20ms  penalty $1 }`
)

func must(t testing.TB, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func compile(t testing.TB, contract string) *compiler.Program {
	t.Helper()
	program, err := compiler.Compile("a.sla", strings.NewReader(contract))
	must(t, err)
	return program
}

var serial atomic.Int64

// unique keeps the tables and locks of tests apart on a shared server.
func unique() int64 { return serial.Add(1) }

// A rig is a gateway that runs until its test ends, when it must have nothing left.
type rig struct {
	*gateway.Gateway
	t      *testing.T
	server *pgtest.Server
	port   int
	remote atomic.Bool // clients seem to be on another host
	stop   func()
	served chan struct{}
}

// start has one slot, and no limit that a test could reach, unless the config says otherwise.
func start(t *testing.T, server *pgtest.Server, contract string, config gateway.Config) *rig {
	t.Helper()
	if config.Upstream == "" {
		config.Upstream = fmt.Sprint("127.0.0.1:", server.Port)
	}
	config.Slots, config.Lease = cmp.Or(config.Slots, 1), cmp.Or(config.Lease, time.Hour)
	g, err := gateway.New(compile(t, contract), config)
	must(t, err)
	listener := listen(t)
	ctx, stop := context.WithCancel(context.Background())
	r := &rig{Gateway: g, t: t, server: server, port: portOf(listener), stop: stop, served: make(chan struct{})}
	go func() {
		defer close(r.served)
		if err := g.Serve(ctx, disguising{listener, &r.remote}); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() {
		defer func() { stop(); <-r.served }()
		r.until("no client or slot left", func(s gateway.Stats) bool { return s.Clients+s.Running+s.Waiting == 0 })
	})
	return r
}

func startPlain(t *testing.T, config gateway.Config) *rig {
	t.Helper()
	return start(t, usualServer(t), plainContract, config)
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

type disguising struct {
	net.Listener
	remote *atomic.Bool
}

func (l disguising) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil && l.remote.Load() {
		conn = remoteConn{conn}
	}
	return conn, err
}

type remoteConn struct{ net.Conn }

func (remoteConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 1} }

func (r *rig) until(what string, holds func(gateway.Stats) bool) {
	r.t.Helper()
	held := false
	defer func() {
		if !held {
			r.t.Logf("%+v", r.Stats())
		}
	}()
	eventually(r.t, what, func() bool { held = holds(r.Stats()); return held })
}

func (r *rig) untilWaiting(n int) {
	r.t.Helper()
	r.until(fmt.Sprint(n, " waiting"), func(s gateway.Stats) bool { return s.Waiting == n })
}

func (r *rig) untilRunning(n int) {
	r.t.Helper()
	r.until(fmt.Sprint(n, " running"), func(s gateway.Stats) bool { return s.Running == n })
}

// untilBlocked waits for a client's statement to be waiting for a lock in the server.
func (r *rig) untilBlocked(c *client) {
	r.t.Helper()
	watcher := r.direct()
	defer watcher.Close()
	eventually(r.t, "a lock wait", func() bool { return watcher.value(fmt.Sprintf("SELECT pg_blocking_pids(%d)", c.pid)) != "{}" })
}

// barrier gives a statement that does not end until it is let go.
func (r *rig) barrier() (sql string, letGo func()) {
	sql = fmt.Sprintf("SELECT pg_advisory_xact_lock(%d)", unique())
	holder := r.direct()
	holder.run("BEGIN; " + sql)
	return sql, func() { holder.Close() }
}

// occupy takes a slot until it is released.
func (r *rig) occupy() (release func()) {
	r.t.Helper()
	sql, letGo := r.barrier()
	c, running := r.connect(pgtest.Superuser), r.Stats().Running
	c.send(simple(sql))
	r.untilRunning(running + 1)
	return func() {
		r.t.Helper()
		letGo()
		c.expect("T D: C Z:I")
	}
}

// enqueue sends a statement from a new client, and waits for it to be in the queue.
func (r *rig) enqueue(user, sql string, options ...string) *client {
	r.t.Helper()
	c, waiting := r.connect(user, options...), r.Stats().Waiting
	c.send(simple(sql))
	r.untilWaiting(waiting + 1)
	return c
}

func (r *rig) table() string {
	name := fmt.Sprint("t", unique())
	must(r.t, r.server.Exec(r.t.Context(), "CREATE TABLE "+name+" (n int)"))
	return name
}

// queries collects all but those of occupy.
func (r *rig) queries() []collect.Query {
	queries, gaps := r.Collect(nil)
	if len(gaps) > 0 {
		r.t.Errorf("gaps: %v", gaps)
	}
	return slices.DeleteFunc(queries, func(q collect.Query) bool { return q.User == pgtest.Superuser })
}

// summarise gives each query's SQL, after its outcome unless it completed.
func summarise(queries []collect.Query) (lines []string) {
	for _, q := range queries {
		lines = append(lines, map[collect.Outcome]string{collect.Failed: "failed ", collect.CutShort: "cut "}[q.Outcome]+q.SQL.String())
	}
	return lines
}

func (r *rig) expectQueries(want ...string) {
	r.t.Helper()
	if got := summarise(r.queries()); !slices.Equal(got, want) {
		r.t.Errorf("measured %.200q, want %.200q", got, want)
	}
}
