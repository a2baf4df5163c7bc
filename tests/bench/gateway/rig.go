//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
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
	return r, errors.Join(err, os.Chmod(r.folder, 0o755)) // PgBouncer does not run as root
}

func (r *rig) close() error            { return errors.Join(r.server.Close(), os.RemoveAll(r.folder)) }
func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

// A front is a way to reach the server.
type front struct {
	port    int
	process *exec.Cmd // nil for the server itself
}

func (f front) stop() {
	if f.process != nil {
		_, _ = f.process.Process.Kill(), f.process.Wait()
	}
}

func (r *rig) direct() (front, error) { return front{port: r.server.Port}, nil }

func (r *rig) pgBouncer(mode string, pool int, users []string) (front, error) {
	port := freePort()
	settings := fmt.Sprintf(`[databases]
postgres = host=127.0.0.1 port=%d user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = trust
auth_file = %s
pool_mode = %s
default_pool_size = %d
max_client_conn = 3000
`, r.server.Port, port, r.path("users"), mode, pool)
	args := []string{"-q", r.path("pgbouncer.ini")}
	if os.Geteuid() == 0 {
		args = append(args, "-u", "nobody")
	}
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer"
	}
	err = errors.Join(os.WriteFile(r.path("pgbouncer.ini"), []byte(settings), 0o644), os.WriteFile(r.path("users"), []byte(`"`+strings.Join(users, "\" \"\"\n\"")+`" ""`+"\n"), 0o644))
	if err != nil {
		return front{}, err
	}
	return launch(port, program, args...)
}

// gateway runs the whole command, so its monitor and ledger are part of what is measured.
func (r *rig) gateway(contract string, args ...string) (front, error) {
	port := freePort()
	if err := errors.Join(os.RemoveAll(r.path("ledger")), os.WriteFile(r.path("a.sla"), []byte(contract), 0o600)); err != nil {
		return front{}, err
	}
	return launch(port, r.path("xcloud"), append([]string{
		"gateway", r.path("a.sla"), "--listen", address(port), "--upstream", address(r.server.Port), "--http", address(0), "--data", r.path("ledger"),
	}, args...)...)
}

func address(port int) string { return fmt.Sprint("127.0.0.1:", port) }

func freePort() int {
	listener, err := net.Listen("tcp", address(0))
	if err != nil {
		return 0
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func launch(port int, program string, args ...string) (front, error) {
	f := front{port, exec.Command(program, args...)}
	if err := f.process.Start(); err != nil {
		return front{}, err
	}
	for range 200 {
		if conn, err := net.Dial("tcp", address(port)); err == nil {
			return f, conn.Close()
		}
		time.Sleep(20 * time.Millisecond)
	}
	f.stop()
	return front{}, fmt.Errorf("%s did not start", program)
}

// pin gives the server the last core, and this process and its children the rest, so that the server's capacity is the same behind every front.
func (r *rig) pin() error {
	last := runtime.NumCPU() - 1
	return errors.Join(
		exec.Command("taskset", "-apc", fmt.Sprint(last), fmt.Sprint(r.server.PID())).Run(),
		exec.Command("taskset", "-apc", fmt.Sprint("0-", max(last-1, 0)), fmt.Sprint(os.Getpid())).Run())
}
