package host_test

import (
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/collect/host"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

func TestFindsAndMeasuresARealServer(t *testing.T) {
	server := pgtest.New(t, pgtest.Config{})
	conn, err := pgx.Connect(t.Context(), server.URL(pgtest.Superuser))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	backend, started := int(conn.PgConn().PID()), time.Time{}
	if err := conn.QueryRow(t.Context(), "SELECT backend_start FROM pg_stat_get_activity(pg_backend_pid())").Scan(&started); err != nil {
		t.Fatal(err)
	}

	if pid, here := host.PostmasterOf(backend, started); !here || pid != server.PID() {
		t.Errorf("the postmaster is %d, not %d", server.PID(), pid)
	}
	if _, here := host.PostmasterOf(backend, started.Add(-time.Hour)); here {
		t.Error("another machine's backend was taken for a local one with the same id")
	}
	if _, here := host.PostmasterOf(os.Getpid(), time.Now()); here {
		t.Error("the test was taken for a backend")
	}
	if all := host.Postmasters(); !slices.Contains(all, server.PID()) || slices.Contains(all, backend) {
		t.Errorf("the postmasters are %v, for the server %d with the backend %d", all, server.PID(), backend)
	}

	var workers []int
	if err := conn.QueryRow(t.Context(), "SELECT array_agg(pid) FROM pg_stat_activity WHERE backend_type <> 'client backend'").Scan(&workers); err != nil {
		t.Fatal(err)
	}
	cpu, err := host.ReadCPU(server.PID())
	isWorker := func(pid int) bool { return slices.Contains(workers, pid) }
	if backends := cpu.Backends(); err != nil || !slices.Contains(backends, backend) || slices.ContainsFunc(backends, isWorker) {
		t.Errorf("the backends are %v, %v; want %d and none of %v", backends, err, backend, workers)
	}

	meter := host.Meter{Postmasters: []int{server.PID()}, Wanted: []string{"cloud.cpu_wait"}}
	for want := range 2 {
		if samples, err := meter.Sample(); err != nil || len(samples) != want {
			t.Errorf("got %v, %v; want %d samples", samples, err, want)
		}
	}
	server.Stop()
	if _, err := meter.Sample(); !errors.Is(err, host.ErrExited) {
		t.Errorf("got %v after the server stopped", err)
	}
}
