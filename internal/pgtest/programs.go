package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// ErrNotInstalled means that the PostgreSQL server's programs were not found.
var ErrNotInstalled = errors.New("PostgreSQL is not installed: no initdb on PATH, in `pg_config --bindir` or in /usr/lib/postgresql/*/bin")

// programs is an installation of PostgreSQL and the account that runs it.
type programs struct {
	dir   string
	owner account
}

func findPrograms(chosen string) (programs, error) {
	dirs := []string{chosen}
	if chosen == "" {
		dirs = candidateDirs()
	}
	for _, dir := range dirs {
		// Client-only installations have some of the programs, and a link may have few beside it.
		if postgres, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres")); err == nil {
			owner, err := unprivilegedAccount()
			return programs{filepath.Dir(postgres), owner}, err
		}
	}
	return programs{}, ErrNotInstalled
}

func candidateDirs() []string {
	var dirs []string
	if initdb, err := exec.LookPath("initdb"); err == nil {
		dirs = append(dirs, filepath.Dir(initdb))
	}
	if bindir, err := exec.Command("pg_config", "--bindir").Output(); err == nil {
		dirs = append(dirs, strings.TrimSpace(string(bindir)))
	}
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin")
	slices.Reverse(debian) // newest first
	return append(dirs, debian...)
}

// Programs18 is the bin folder of PostgreSQL 18, or empty if there is none.
// `make test` installs it in the folder that XCLOUD_PG18 names.
func Programs18() string {
	dirs := candidateDirs()
	if prefix := os.Getenv("XCLOUD_PG18"); prefix != "" {
		dirs = slices.Insert(dirs, 0, filepath.Join(prefix, "bin"))
	}
	for _, dir := range dirs {
		if version, _ := exec.Command(filepath.Join(dir, "postgres"), "--version").Output(); strings.Contains(string(version), "(PostgreSQL) 18") {
			return dir
		}
	}
	return ""
}

// Need18 is Programs18, and skips the test if there is none.
func Need18(t testing.TB) string {
	programs := Programs18()
	if programs == "" {
		t.Skip("PostgreSQL 18 is not installed; see XCLOUD_PG18 in the Makefile")
	}
	return programs
}

// OnEachVersion runs a test in parallel with the usual Config.Programs and with those of PostgreSQL 18.
func OnEachVersion(t *testing.T, test func(t *testing.T, programs string)) {
	t.Parallel()
	t.Run("usual", func(t *testing.T) { t.Parallel(); test(t, "") })
	t.Run("18", func(t *testing.T) { t.Parallel(); test(t, Need18(t)) })
}

// write puts files in a folder, for the account alone to read.
func (a account) write(dir string, files map[string]string) error {
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			return err
		}
	}
	return a.own(dir)
}

func (p programs) command(name, dataDir string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.dir, name), append([]string{"-D", dataDir}, args...)...)
	cmd.Dir = dataDir // the owner may have no access to the caller's directory
	cmd.SysProcAttr = p.owner.processAttributes()
	return cmd
}

// Client prepares one of the installation's client programs, such as pgbench, to connect to the server as a role.
// A later -p sends it to another port.
func (s *Server) Client(ctx context.Context, name, role string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(s.programs.dir, name), args...)
	cmd.Env = append(os.Environ(), "PGHOST=127.0.0.1", fmt.Sprint("PGPORT=", s.Port), "PGUSER="+role, "PGDATABASE="+Database)
	return cmd
}
