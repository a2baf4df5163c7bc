// Package pgtest runs throw-away PostgreSQL servers for tests.
package pgtest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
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
	process  *os.Process
	exited   chan struct{}
	output   bytes.Buffer // safe to read once exited is closed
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
func (s *Server) PID() int { return s.process.Pid }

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
func (s *Server) Stop() {
	if s.process == nil {
		return
	}
	_ = s.process.Signal(os.Interrupt) // fails only if the server has already exited
	select {
	case <-s.exited:
	case <-time.After(30 * time.Second):
		_ = s.process.Kill()
		<-s.exited
	}
}

// Close stops the server and removes its files.
func (s *Server) Close() error {
	s.Stop()
	return os.RemoveAll(s.Dir)
}

func (s *Server) create(ctx context.Context, config Config) error {
	if err := s.createData(s.programs, config.CopyOf); err != nil {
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
func (s *Server) Restart(ctx context.Context) error {
	s.Stop()
	postgres := s.programs.command("postgres", s.Dir)
	postgres.Env = append(os.Environ(), s.env...)
	postgres.Stdout, postgres.Stderr = &s.output, &s.output
	if err := postgres.Start(); err != nil {
		return err
	}
	s.process, s.exited = postgres.Process, make(chan struct{})
	go func() {
		_ = postgres.Wait() // the output says more than the exit status
		close(s.exited)
	}()
	return s.awaitReady(ctx)
}

func (s *Server) createData(programs programs, original *Server) error {
	if original != nil {
		if err := os.CopyFS(s.Dir, os.DirFS(original.Dir)); err != nil {
			return err
		}
		return programs.owner.own(s.Dir)
	}
	if err := programs.owner.own(s.Dir); err != nil {
		return err
	}
	initdb := programs.command("initdb", s.Dir, "--username", Superuser, "--auth=trust",
		"--encoding=UTF8", "--no-locale", "--no-sync", "--wal-segsize=1")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

// configure uses the file because ALTER SYSTEM could not override command-line settings.
func (s *Server) configure(settings []string) (err error) {
	if s.Port, err = freePort(); err != nil {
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

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

func (s *Server) awaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		err := s.Exec(ctx, "SELECT")
		if err == nil {
			return nil
		}
		select {
		case <-s.exited:
			return fmt.Errorf("the server exited:\n%s", &s.output)
		case <-ctx.Done():
			return err
		case <-time.After(20 * time.Millisecond):
		}
	}
}
