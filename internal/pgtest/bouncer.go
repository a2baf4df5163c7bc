package pgtest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"time"
)

// ErrNoBouncer means that PgBouncer was not found.
var ErrNoBouncer = errors.New("PgBouncer is not installed: no pgbouncer on PATH or in /usr/sbin")

// A Bouncer is a PgBouncer that listens on loopback only, and asks for no password.
type Bouncer struct {
	Port int

	dir     string
	process *os.Process
	exited  chan struct{}
}

// StartBouncer pools some roles' connections to a port on loopback. The settings are lines
// of its [pgbouncer] section, such as "pool_mode = transaction". The caller must Close it.
func StartBouncer(ctx context.Context, upstream int, roles []string, settings ...string) (*Bouncer, error) {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			return nil, ErrNoBouncer
		}
	}
	b := &Bouncer{exited: make(chan struct{})}
	if b.Port, err = freePort(); err != nil {
		return nil, err
	}
	if b.dir, err = os.MkdirTemp("", "pgtest-"); err != nil {
		return nil, err
	}
	var users strings.Builder
	for _, role := range roles {
		fmt.Fprintf(&users, "%q \"\"\n", role)
	}
	err = b.start(ctx, program, map[string]string{"users.txt": users.String(), "pgbouncer.ini": fmt.Sprintf(`[databases]
* = host=127.0.0.1 port=%d
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = trust
auth_file = users.txt
%s
`, upstream, b.Port, strings.Join(settings, "\n"))})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start PgBouncer: %w", err), b.Close())
	}
	return b, nil
}

func (b *Bouncer) start(ctx context.Context, program string, files map[string]string) error {
	owner, err := unprivilegedAccount()
	if err != nil {
		return err
	}
	if err := owner.write(b.dir, files); err != nil {
		return err
	}
	var output bytes.Buffer
	cmd := exec.Command(program, "pgbouncer.ini")
	cmd.Dir, cmd.Stderr, cmd.SysProcAttr = b.dir, &output, owner.processAttributes()
	if err := cmd.Start(); err != nil {
		return err
	}
	b.process = cmd.Process
	go func() {
		_ = cmd.Wait() // the output says more than the exit status
		close(b.exited)
	}()
	for {
		if conn, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", b.Port)); err == nil {
			return conn.Close()
		}
		select {
		case <-b.exited:
			return fmt.Errorf("it exited:\n%s", &output)
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// Close stops it and removes its files.
func (b *Bouncer) Close() error {
	if b.process != nil {
		_ = b.process.Kill() // fails only if it has already exited
		<-b.exited
	}
	return os.RemoveAll(b.dir)
}
