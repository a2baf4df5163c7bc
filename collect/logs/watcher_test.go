package logs_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing/synctest"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// A watcher runs Follow inside a synctest bubble, and stores what it yields.
type watcher struct {
	t    tester
	path string
	stop func() // nil while it is down

	turns       atomic.Int64 // shows the race detector that the test and Follow take turns
	logs.Update              // the last
	final       []collect.Query
	commits     []commit
}

type commit struct {
	checkpoint []byte
	queries    int
}

func watch(t tester, path string) *watcher {
	w := &watcher{t: t, path: path, commits: []commit{{}}}
	w.start()
	return w
}

// start goes on from the last commit, and forgets what came after it.
func (w *watcher) start() {
	last := w.commits[len(w.commits)-1]
	w.final = w.final[:last.queries]
	opts := logs.FollowOptions{Options: logs.Options{Now: now}, Checkpoint: last.checkpoint, Tags: func() []string { return []string{"tenant"} }}
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- logs.Follow(ctx, w.path, opts, w.store) }()
	w.stop = func() {
		cancel()
		if err := <-result; err != nil {
			w.t.Fatalf("%v", err)
		}
	}
	w.wait(0)
}

func (w *watcher) store(u logs.Update) error {
	w.turns.Add(1)
	w.Update, w.final = u, append(w.final, u.Queries...)
	switch {
	case u.Checkpoint == nil && len(u.Queries) > 0:
		return fmt.Errorf("%d queries came with no checkpoint", len(u.Queries))
	case u.Checkpoint == nil:
		return nil
	}
	w.commits = append(w.commits, commit{u.Checkpoint, len(w.final)})
	unpacker, err := gzip.NewReader(bytes.NewReader(u.Checkpoint[1:]))
	if err != nil {
		return err
	}
	unpacked, err := io.ReadAll(unpacker)
	if bytes.Contains(unpacked, []byte("secret")) {
		return fmt.Errorf("a checkpoint holds a literal: %q", unpacked)
	}
	return err
}

func (w *watcher) kill() {
	if stop := w.stop; stop != nil {
		w.stop = nil
		stop()
	}
}

const poll = 250 * time.Millisecond

func (w *watcher) wait(d time.Duration) {
	w.turns.Add(1)
	time.Sleep(d)
	synctest.Wait()
}

func (w *watcher) all() result {
	return result{Summary: w.Summary, queries: slices.Concat(w.final, w.Pending), err: w.Problem}
}

// expectLost takes each lost stretch as its times after noon.
func (w *watcher) expectLost(want ...string) {
	w.t.Helper()
	var got []string
	for _, gap := range w.Summary.Gaps {
		if gap.Lost {
			got = append(got, fmt.Sprint(gap.From.Sub(noon), "-", gap.To.Sub(noon)))
		}
	}
	if !slices.Equal(got, want) {
		w.t.Fatalf("lost %q, want %q: %v", got, want, w.Summary.Gaps)
	}
}

// essence is all that must survive a checkpoint.
func essence(queries []collect.Query) (lines []string) {
	for _, q := range queries {
		sql := q.SQL.String()
		line := fmt.Sprint(q.End, q.Latency, q.LockWait, q.Outcome, []string{
			q.User, q.Database, q.Application, q.Host, q.Client, sqltext.Redact(sql), sqltext.Command(sql), sqltext.Tag(sql, "tenant"),
		}, sqltext.Fingerprint(sql))
		if q.Plan.Raw != "" {
			line += fmt.Sprintf(" plan %.8x", sha256.Sum256([]byte(postgres.Scrub(q.Plan.String(), []string{"tenant"}))))
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}

// surplus counts the lines that a has more often than b, and shows the first and the last.
func surplus(a, b []string) string {
	lines := slices.Clone(a)
	for _, line := range b {
		if i := slices.Index(lines, line); i >= 0 {
			lines = slices.Delete(lines, i, i+1)
		}
	}
	count := len(lines)
	if count > 4 {
		lines = slices.Replace(lines, 2, count-2, "...")
	}
	return strings.Join(slices.Insert(lines, 0, fmt.Sprint(count)), "\n\t")
}

func (r result) expectSame(t tester, want result) {
	t.Helper()
	if r.err != nil {
		t.Fatalf("%v", r.err)
	}
	if got, want := essence(r.queries), essence(want.queries); !slices.Equal(got, want) {
		t.Fatalf("got %d queries, want %d\nextra: %s\nmissing: %s", len(got), len(want), surplus(got, want), surplus(want, got))
	}
	if !slices.Equal(r.Gaps, want.Gaps) || !slices.Equal(r.Lacks, want.Lacks) {
		t.Fatalf("got gaps %v and lacks %v, want %v and %v", r.Gaps, r.Lacks, want.Gaps, want.Lacks)
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func appendTo(path, text string) {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	check(err)
	must(f.WriteString(text))
	check(f.Close())
}

func contentOf(path string) string {
	text, err := os.ReadFile(path)
	check(err)
	return string(text)
}
