//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/proctest"
)

// A rig is a server, and a folder for what stands in front of it.
type rig struct {
	server *pgtest.Server
	folder string
}

func newRig(ctx context.Context) (r *rig, err error) {
	r = &rig{}
	if r.folder, err = os.MkdirTemp("", "xcloud-bench-"); err != nil {
		return nil, err
	}
	output, err := exec.Command("go", "build", "-o", r.path("xcloud"), "./cmd/xcloud").CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	r.server, err = pgtest.Start(ctx, pgtest.Config{Settings: []string{"max_connections = 2100", "shared_buffers = '256MB'", "autovacuum = off", "jit = off"}})
	return r, err
}

func (r *rig) close() error            { return errors.Join(r.server.Close(), os.RemoveAll(r.folder)) }
func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

// A front is a way to reach the server.
type front struct {
	port int
	pid  int // of a gateway
	stop func()
}

func (r *rig) direct() (front, error) { return front{port: r.server.Port, stop: func() {}}, nil }

// pgBouncer logs every user in to the server as one role, so that they share one pool.
func (r *rig) pgBouncer(ctx context.Context, mode string, pool int, users []string) (front, error) {
	bouncer, err := pgtest.StartBouncer(ctx, r.server.Port, users,
		"pool_mode = "+mode, fmt.Sprint("default_pool_size = ", pool), "max_client_conn = 3000", "log_connections = 0", "log_disconnections = 0",
		"[databases]", fmt.Sprintf("%s = host=127.0.0.1 port=%d user=%s", pgtest.Database, r.server.Port, pgtest.Superuser))
	if err != nil {
		return front{}, err
	}
	return front{port: bouncer.Port, stop: func() { _ = bouncer.Close() }}, nil
}

// gateway runs the whole command, so its monitor and ledger are part of what is measured.
func (r *rig) gateway(ctx context.Context, contract string, args ...string) (front, error) {
	port, err := proctest.FreePort()
	if err := errors.Join(err, os.RemoveAll(r.path("ledger")), os.WriteFile(r.path("a.sla"), []byte(contract), 0o600)); err != nil {
		return front{}, err
	}
	process, err := proctest.Start(ctx, exec.Command(r.path("xcloud"), append([]string{
		"gateway", r.path("a.sla"), "--listen", address(port), "--upstream", address(r.server.Port), "--http", address(0), "--data", r.path("ledger"),
	}, args...)...), proctest.Listening(port))
	if err != nil {
		return front{}, err
	}
	return front{port, process.PID(), func() { process.Stop(os.Kill) }}, nil
}

func address(port int) string { return fmt.Sprint("127.0.0.1:", port) }

// pin gives the server the last core, and this process and its children the rest, so that the server's capacity is the same behind every front.
func (r *rig) pin() error {
	last := runtime.NumCPU() - 1
	return errors.Join(
		exec.Command("taskset", "-apc", fmt.Sprint(last), fmt.Sprint(r.server.PID())).Run(),
		exec.Command("taskset", "-apc", fmt.Sprint("0-", max(last-1, 0)), fmt.Sprint(os.Getpid())).Run())
}
