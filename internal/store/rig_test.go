package store_test

import (
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// shortLease is for tests that wait for a timeout. None leads with it, as a busy machine could lose that lease.
const shortLease = 2 * time.Second

var (
	ctx     = context.Background()
	servers = map[string]*pgtest.Server{}
	schemas atomic.Int64
)

func TestMain(m *testing.M) {
	installed := map[string]string{"postgres": ""}
	if programs := pgtest.Programs18(); programs != "" {
		installed["postgres18"] = programs
	}
	for name, programs := range installed {
		server, err := pgtest.Start(ctx, pgtest.Config{Programs: programs, Settings: []string{"max_connections = 200"}})
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		defer server.Close() //nolint:gocritic // after Exit, a server quits by itself
		servers[name] = server
	}
	m.Run()
}

func must(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// got turns an error into a value, which no test expects.
func got[Value any](v Value, err error) any {
	if err != nil {
		return err.Error()
	}
	return v
}

func expect(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateNaNs(), cmpopts.EquateErrors()); diff != "" {
		t.Fatalf("want - and got +:\n%s", diff)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			t.Fatal("it never happened that ", what)
		}
	}
}

// A ledger is a new schema on a server.
type ledger struct {
	t      *testing.T
	server *pgtest.Server
	schema string
}

func newLedger(t *testing.T, server *pgtest.Server) ledger {
	return ledger{t, server, fmt.Sprint("test", schemas.Add(1))}
}

func (l ledger) url() string { return l.server.URL(pgtest.Superuser) + "&search_path=" + l.schema }

func (l ledger) connect() *store.Store { return connect(l.t, l.url(), store.LeaseTime) }

func (l ledger) exec(script string) {
	l.t.Helper()
	must(l.t, l.server.Exec(ctx, "SET search_path = "+l.schema+"; "+script))
}

func connect(t *testing.T, url string, lease time.Duration) *store.Store {
	t.Helper()
	s, err := store.ConnectWithLease(ctx, url, lease)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func onPostgres(t *testing.T, test func(*testing.T, ledger)) {
	t.Parallel()
	for name, server := range servers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newLedger(t, server))
		})
	}
}

// onEach gives a test a leading store of each kind.
func onEach(t *testing.T, test func(*testing.T, *store.Store)) {
	t.Run("sqlite", func(t *testing.T) {
		s, err := store.Open(ctx, t.TempDir())
		must(t, err)
		t.Cleanup(func() { s.Close() })
		test(t, lead(t, s, "me").Store)
	})
	onPostgres(t, func(t *testing.T, l ledger) { test(t, lead(t, connect(t, l.url(), store.LeaseTime), "me").Store) })
}

// A leader is inside Lead until it resigns, even if its ctx has ended.
type leader struct {
	*store.Store
	ctx    context.Context
	cancel func()
	resign func() error
}

func lead(t *testing.T, s *store.Store, holder string) *leader {
	t.Helper()
	running, cancel := context.WithCancel(ctx)
	began, resigned, done := make(chan *leader, 1), make(chan struct{}), make(chan error, 1)
	resign := sync.OnceValue(func() error { cancel(); close(resigned); return <-done })
	t.Cleanup(func() { _ = resign() })
	go func() {
		done <- s.Lead(running, holder, func(ctx context.Context, leading *store.Store) error {
			began <- &leader{leading, ctx, cancel, resign}
			<-resigned
			return nil
		})
	}()
	select {
	case l := <-began:
		return l
	case <-time.After(20 * time.Second):
		t.Fatal(holder, " never led: ", resign())
		return nil
	}
}

func (l *leader) awaitDeposal(t *testing.T) {
	t.Helper()
	eventually(t, "the leader's context ended", func() bool { return l.ctx.Err() != nil })
	expect(t, context.Cause(l.ctx), store.ErrDeposed)
	expect(t, l.Leads(), false)
	expect(t, l.resign(), store.ErrDeposed)
}

func setting(value string) *store.Change {
	return &store.Change{State: []store.Entry{{Name: "x", Value: []byte(value)}}}
}
