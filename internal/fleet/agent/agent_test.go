package agent

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// A rig is an agent, and the other end of its uplink.
type rig struct {
	*testing.T
	config Config
	stop   func()

	mu      sync.Mutex
	down    bool
	orders  fleet.Orders
	last    int64
	queries []collect.Query
	log     bytes.Buffer
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r, dir := &rig{T: t}, t.TempDir()
	r.config = Config{
		Log: filepath.Join(dir, "postgresql.log"), Data: filepath.Join(dir, "data"), Host: "db1", Sampling: sampling.Config{NoHost: true},
		Connect: func(string) (Uplink, error) { return r, nil }, Logger: slog.New(slog.NewTextHandler(r, nil)),
	}
	return r
}

func (r *rig) start() {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- Run(ctx, r.config) }()
	r.stop = sync.OnceFunc(func() {
		if cancel(); <-done != nil {
			r.Error("the agent failed")
		}
	})
	r.Cleanup(r.stop)
}

func (r *rig) with(work func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	work()
}

func (r *rig) Write(p []byte) (n int, err error) {
	r.with(func() { n, err = r.log.Write(p) })
	return n, err
}

func (*rig) Close() {}

func (r *rig) Orders(context.Context, string) (orders fleet.Orders, err error) {
	r.with(func() { orders = r.orders })
	return orders, nil
}

// Send checks the chain as a monitor does.
func (r *rig) Send(_ context.Context, _ string, data []byte) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		return errors.New("the link is down")
	}
	m, err := fleet.Decode(data)
	if err != nil || len(data) > fleet.MaxMessage {
		r.Errorf("a message of %d bytes: %v", len(data), err)
	} else if m.Number > r.last {
		if m.After != r.last || m.Earlier.Count != int64(len(r.queries)) {
			r.Errorf("%+v with %+v follows %d with %d queries", m.Envelope, m.Earlier, r.last, len(r.queries))
		}
		queries, _ := evidence.Decode(m.Queries)
		r.last, r.queries = m.Number, append(r.queries, queries...)
	}
	return nil
}

func (r *rig) await(what string, holds func() bool) {
	r.Helper()
	for held, deadline := false, time.Now().Add(time.Minute); !held; time.Sleep(10 * time.Millisecond) {
		if r.with(func() { held = holds() }); time.Now().After(deadline) {
			r.Fatal("gave up waiting for " + what)
		}
	}
}

// write logs statements, each taking as many milliseconds as its index, and then records that make them final.
func (r *rig) write(statements ...string) {
	var text strings.Builder
	for i, sql := range statements {
		fmt.Fprintf(&text, "2026-12-01 10:00:00.000 UTC [7] acme@shop LOG:  duration: %d.001 ms  statement: %s\n", i, sql)
	}
	text.WriteString(strings.Repeat("2026-12-01 11:00:00.000 UTC [1] LOG:  checkpoint starting: time\n", 2))
	if err := os.WriteFile(r.config.Log, []byte(text.String()), 0o600); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) expectEachOnce(count int) {
	r.Helper()
	r.await("the queries", func() bool { return len(r.queries) >= count })
	r.stop()
	for i, q := range r.queries {
		if q.Latency.Milliseconds() != int64(i) || q.Host != "db1" || i >= count {
			r.Fatalf("query %d of %d took %v on %q", i, count, q.Latency, q.Host)
		}
	}
}

// names gives SQL that does not compress.
func names(random *rand.Rand, count int) string {
	var sql strings.Builder
	for range count {
		fmt.Fprintf(&sql, "c%x, ", random.Uint64())
	}
	return "select " + sql.String() + "'hunter2'"
}

func TestBeyondTheSpoolTheBacklogWaitsInTheLog(t *testing.T) {
	r, random, statements := newRig(t), rand.New(rand.NewPCG(1, 1)), make([]string, 20_000)
	for i := range statements {
		statements[i] = names(random, 15)
	}
	r.write(statements...)
	r.down, r.orders.Needs.SQL, r.config.MaxSpool = true, true, 1000
	r.start()
	r.await("a full spool", func() bool { return strings.Contains(r.log.String(), "the backlog waits in the log") })
	r.stop()
	if spool, err := os.Stat(filepath.Join(r.config.Data, "spool.db")); err != nil || spool.Size() > 1<<20 {
		t.Errorf("the spool has grown past one update: %v, %v", spool.Size(), err)
	}
	r.down, r.config.MaxSpool = false, 0
	r.start()
	r.expectEachOnce(len(statements))
}

func TestAHugeQueryStillCounts(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 1))
	r.write(names(random, 40_000), names(random, 200_000)+" /*team='search',secret='hunter2'*/", "select 1")
	r.orders.Needs = evidence.Needs{SQL: true, Tags: []string{"team"}}
	r.start()
	r.expectEachOnce(3)
	if whole, cut := r.queries[0].SQL.Raw, r.queries[1].SQL.Raw; len(whole) < 700_000 || !strings.HasSuffix(cut, "/*team='search'*/") || strings.Contains(whole+cut, "hunter2") {
		t.Errorf("%d bytes of the one, and the other ends in %q", len(whole), cut[max(0, len(cut)-60):])
	}
}

func TestOnlyTheSlowestKeepSQLThatNoContractReads(t *testing.T) {
	r := newRig(t)
	r.write(strings.Split(strings.Repeat("select 'hunter2';", 8), ";")[:8]...)
	r.start()
	r.expectEachOnce(8)
	for i, q := range r.queries {
		if slow := i >= 3; (q.SQL.Raw != "") != slow || (q.Place.Line == i+1) != slow || strings.Contains(q.SQL.Raw, "hunter2") {
			t.Errorf("query %d has %q at %v", i, q.SQL.Raw, q.Place)
		}
	}
}

func TestASpoolKeepsItsHost(t *testing.T) {
	r := newRig(t)
	r.write("select 1")
	r.start()
	r.expectEachOnce(1)
	r.config.Host = "db2"
	if err := Run(t.Context(), r.config); err == nil || !strings.Contains(err.Error(), "belongs to the host db1") {
		t.Error(err)
	}
	r.config.Host, r.config.Data = "db 2", t.TempDir()
	if err := Run(t.Context(), r.config); err == nil || !strings.Contains(err.Error(), "cannot name the host") {
		t.Error(err)
	}
}

func TestACrossingIsToldOnce(t *testing.T) {
	orders := []collect.Tag{{Key: "relation", Value: "orders"}}
	bounds := []fleet.Bound{{Property: "db.table_size", Keys: orders, High: new(100.0)}, {Property: "cloud.io_rate", Low: new(5.0)}}
	var w watch
	for _, c := range []struct {
		second int64
		sample collect.Sample
		told   bool
	}{
		{0, collect.Sample{Name: "db.table_size", Labels: orders, Value: 100}, false},
		{1, collect.Sample{Name: "db.table_size", Labels: []collect.Tag{{Key: "relation", Value: "items"}}, Value: 200}, false},
		{2, collect.Sample{Name: "db.table_size", Labels: orders, Value: 101}, true},
		{3, collect.Sample{Name: "cloud.io_rate", Value: 4}, true},
		{50, collect.Sample{Name: "cloud.io_rate", Value: 3}, false},
		{100, collect.Sample{Name: "cloud.io_rate", Value: 3}, false},
		{200, collect.Sample{Name: "cloud.io_rate", Value: 3}, true},
	} {
		if got := w.check(bounds, []collect.Sample{c.sample}, time.Unix(c.second, 0)); (len(got) == 1) != c.told {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}
