// Package pgtest runs throw-away PostgreSQL servers for tests.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/internal/proctest"
)

// Superuser and Database exist on every server. No role needs a password.
const (
	Superuser = "postgres"
	Database  = "postgres"
)

// Config describes a server. The zero value gives an empty one with default settings.
type Config struct {
	Settings []string          // lines of postgresql.conf, such as "work_mem = '8MB'"
	Env      []string          // added to the server's environment, as "NAME=value"
	Programs string            // the bin folder of an installation; by default the first that is found
	Files    map[string]string // put in the data directory, such as pg_hba.conf, which must go on trusting Superuser
	CopyOf   *Server           // a stopped server whose data, but not settings, to start from
}

// Server is a PostgreSQL server that listens on loopback only.
type Server struct {
	Dir  string // the data directory
	Port int

	programs programs
	env      []string
	process  *proctest.Process
}

// New starts a server that is closed when the test ends.
func New(t testing.TB, config Config) *Server {
	t.Helper()
	server, err := Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := server.Close(); err != nil {
			t.Error(err)
		}
	})
	return server
}

// Start returns a server that accepts connections. The caller must Close it.
func Start(ctx context.Context, config Config) (*Server, error) {
	programs, err := findPrograms(config.Programs)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "pgtest-")
	if err != nil {
		return nil, err
	}
	server := &Server{Dir: dir, programs: programs, env: config.Env}
	if err := server.create(ctx, config); err != nil {
		return nil, errors.Join(fmt.Errorf("start PostgreSQL: %w", err), server.Close())
	}
	return server, nil
}

// URL is the connection string for a role.
func (s *Server) URL(role string) string {
	return fmt.Sprintf("postgres://%s@127.0.0.1:%d/%s?sslmode=disable", role, s.Port, Database)
}

// PID is the postmaster's process id.
func (s *Server) PID() int { return s.process.PID() }

// Exec runs a script as the superuser, on a connection of its own.
func (s *Server) Exec(ctx context.Context, script string) error {
	conn, err := pgx.Connect(ctx, s.URL(Superuser))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, script)
	return err
}

// Stop shuts the server down and keeps its files, to be read or copied.
func (s *Server) Stop() { s.process.Stop(os.Interrupt) }

// Close stops the server and removes its files.
func (s *Server) Close() error {
	s.Stop()
	return os.RemoveAll(s.Dir)
}

func (s *Server) create(ctx context.Context, config Config) error {
	if err := s.createData(config.CopyOf); err != nil {
		return err
	}
	if err := s.configure(config.Settings); err != nil {
		return err
	}
	if err := s.programs.owner.write(s.Dir, config.Files); err != nil {
		return err
	}
	return s.Restart(ctx)
}

// Restart stops the server if it runs, and starts it on the same port with the same files.
func (s *Server) Restart(ctx context.Context) (err error) {
	s.Stop()
	postgres := s.programs.command("postgres", s.Dir)
	postgres.Env = append(os.Environ(), s.env...)
	s.process, err = proctest.Start(ctx, postgres, func(ctx context.Context) error { return s.Exec(ctx, "SELECT") })
	return err
}

func (s *Server) createData(original *Server) error {
	if original != nil {
		if err := os.CopyFS(s.Dir, os.DirFS(original.Dir)); err != nil {
			return err
		}
		return s.programs.owner.own(s.Dir)
	}
	if err := s.programs.owner.own(s.Dir); err != nil {
		return err
	}
	initdb := s.programs.command("initdb", s.Dir, "--username", Superuser, "--auth=trust",
		"--encoding=UTF8", "--no-locale", "--no-sync", "--wal-segsize=1")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

// configure uses the file because ALTER SYSTEM could not override command-line settings.
func (s *Server) configure(settings []string) (err error) {
	if s.Port, err = proctest.FreePort(); err != nil {
		return err
	}
	lines := append([]string{
		fmt.Sprintf("port = %d", s.Port),
		"listen_addresses = '127.0.0.1'",
		"unix_socket_directories = ''",
		"fsync = off",
	}, settings...)
	return os.WriteFile(filepath.Join(s.Dir, "postgresql.conf"), []byte(strings.Join(lines, "\n")+"\n"), 0o600)
}
