package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/xcloud-sla/xcloud/internal/proctest"
)

// ErrNoBouncer means that PgBouncer was not found.
var ErrNoBouncer = errors.New("PgBouncer is not installed: no pgbouncer on PATH or in /usr/sbin")

// A Bouncer is a PgBouncer that listens on loopback only, and asks for no password.
type Bouncer struct {
	Port int

	dir     string
	process *proctest.Process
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
	b := &Bouncer{}
	if b.Port, err = proctest.FreePort(); err != nil {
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
	cmd := exec.Command(program, "pgbouncer.ini")
	cmd.Dir, cmd.SysProcAttr = b.dir, owner.processAttributes()
	b.process, err = proctest.Start(ctx, cmd, proctest.Listening(b.Port))
	return err
}

// Close stops it and removes its files.
func (b *Bouncer) Close() error {
	b.process.Stop(os.Kill)
	return os.RemoveAll(b.dir)
}
