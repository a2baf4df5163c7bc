package logs_test

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

func TestFollowingARealServer(t *testing.T) {
	t.Parallel()
	server := pgtest.New(t, pgtest.Config{Settings: []string{
		"logging_collector = on", "log_destination = 'stderr,jsonlog'", "log_filename = '%H%M%S.log'",
		"log_min_duration_statement = 0", "shared_preload_libraries = 'auto_explain'", "auto_explain.log_min_duration = 0",
	}})
	script := write(t, t.TempDir(), "script.sql", "\\set n random(1, 1000)\nselect count(*), 'secret'\n  from pg_class where relpages > :n;\n")[0]
	traffic := make(chan error, 1)
	go func() {
		var err error
		for _, protocol := range []string{"simple", "extended", "prepared"} {
			bench := exec.CommandContext(t.Context(), "pgbench", "-n", "-c3", "-T1", "-R400", "-M", protocol, "-f", script, server.URL(pgtest.Superuser))
			err = errors.Join(err, bench.Start(), server.Exec(t.Context(), "select pg_sleep(0.5), pg_rotate_logfile()"), bench.Wait())
		}
		server.Stop()
		traffic <- err
	}()

	// Follow is stopped after every other update, and goes on from its checkpoint.
	folder := filepath.Join(server.Dir, "log")
	w := &watcher{t: t, commits: []commit{{}}}
	errKilled := errors.New("killed")
	for ended := false; !ended; {
		select {
		case err := <-traffic:
			if ended = true; err != nil {
				t.Fatal(err)
			}
		case <-time.After(10 * time.Millisecond):
		}
		updates := 0
		opts := logs.FollowOptions{Checkpoint: w.commits[len(w.commits)-1].checkpoint}
		err := logs.Follow(context.Background(), folder, opts, func(u logs.Update) error {
			if err := w.store(u); err != nil {
				return err
			}
			if updates++; updates >= 2 && (u.CaughtUp || u.Problem != nil) {
				return errKilled
			}
			return nil
		})
		if !errors.Is(err, errKilled) {
			t.Fatal(err)
		}
	}
	want := read(logs.Options{}, must(filepath.Glob(filepath.Join(folder, "*.json")))...)
	if len(want.Files) < 3 || !containsPlan(want.queries) {
		t.Fatalf("the server logged %d queries in %+v: %v", len(want.queries), want.Files, want.err)
	}
	w.all().expectSame(t, want)
}

func containsPlan(queries []collect.Query) bool {
	return slices.ContainsFunc(queries, func(q collect.Query) bool { return q.Plan.Raw != "" })
}
