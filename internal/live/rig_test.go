package live

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/replay"
)

// tester is what testing.T and rapid.T share.
type tester interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
	Skip(...any)
	Cleanup(func())
}

// A rig is an engine with a clock that the test moves.
type rig struct {
	*Engine
	t        tester
	folder   string
	open     func() (*store.Store, error)
	settings Config
	now      atomic.Int64
	stop     func()
	sent     []collect.Query
}

var ctx = context.Background()

func at(text string) time.Time {
	t, err := time.Parse(time.DateTime, text)
	if err != nil {
		panic(err)
	}
	return t
}

func newRig(t tester, contract string, settings Config) *rig {
	r := &rig{t: t, settings: settings, stop: func() {}}
	var err error
	r.folder, err = os.MkdirTemp("", "live-")
	r.must(err)
	t.Cleanup(func() { r.stop(); os.RemoveAll(r.folder) })
	r.open, err = newLedger(r.path("data"))
	r.must(err)
	r.now.Store(at("2027-01-30 00:00:00").UnixNano())
	r.settings.Now = func() time.Time { return time.Unix(0, r.now.Load()) }
	r.settings.Load = func() (*compiler.Program, error) {
		text, _ := os.ReadFile(r.path("a.sla"))
		return compiler.Compile("a.sla", bytes.NewReader(text))
	}
	r.write("a.sla", contract)
	r.restart()
	return r
}

func (r *rig) must(err error) {
	if r.t.Helper(); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) write(name, text string) {
	if ledgerServer != nil && filepath.Dir(name) == "data" {
		r.t.Skip("this is about SQLite's files")
	}
	r.must(os.WriteFile(r.path(name), []byte(text), 0o600))
}

func (r *rig) restart() {
	r.stop()
	s, err := r.open()
	r.must(err)
	running, cancel := context.WithCancel(ctx)
	opened, done := make(chan *Engine), make(chan error, 1)
	go func() {
		done <- s.Lead(running, "rig", func(running context.Context, leading *store.Store) error {
			e, err := Open(ctx, leading, r.settings)
			if err != nil {
				return err
			}
			opened <- e
			return e.Run(running)
		})
	}()
	select {
	case r.Engine = <-opened:
	case err := <-done:
		r.t.Fatal(err)
	}
	r.stop = func() {
		r.stop = func() {}
		cancel()
		r.must(<-done)
		r.must(s.Close())
	}
}

// crash restarts without the totals that a clean stop saves.
func (r *rig) crash() {
	r.must(r.do(ctx, func() { r.commit(ctx); r.totals.seq = r.Seq }))
	r.restart()
}

func (r *rig) reload(contract string) api.Reload {
	r.t.Helper()
	r.write("a.sla", contract)
	result, err := r.Reload(ctx)
	r.must(err)
	return result
}

func query(end string, user string, ms int) collect.Query {
	return collect.Query{End: at(end), User: user, Latency: time.Duration(ms) * time.Millisecond}
}

// post sends queries, after moving the clock to the latest of them.
func (r *rig) post(queries ...collect.Query) {
	r.t.Helper()
	for _, q := range queries {
		r.now.Store(max(r.now.Load(), q.End.UnixNano()))
	}
	r.sent = append(r.sent, queries...)
	_, err := r.Submit(ctx, Post{Queries: queries})
	r.must(err)
}

// wait moves the clock, and lets the engine do all that is then due.
func (r *rig) wait(until string) *Standing {
	r.now.Store(at(until).UnixNano())
	return r.settled()
}

func (r *rig) settled() *Standing {
	r.must(r.do(ctx, func() {
		for closed := never - 1; closed != r.Closed; r.commit(ctx) {
			closed = r.Closed
			r.closeWindows()
		}
		r.refresh(ctx)
		for r.retention.next = (time.Time{}); r.Closed != never; {
			if r.prune(ctx); !r.retention.pruning {
				break
			}
		}
		r.refresh(ctx)
		r.commit(ctx)
	}))
	return r.standing.Load()
}

func (r *rig) document(rep *report.Report, err error) (doc api.Report) {
	r.t.Helper()
	r.must(err)
	defer rep.Close()
	var text bytes.Buffer
	r.must(rep.Write(&text, false))
	r.must(json.Unmarshal(text.Bytes(), &doc))
	return doc
}

func (r *rig) report() api.Report { return r.document(r.settled().Report(ctx, report.JSON)) }

// matchesCheck compares the report with that of a replay of the contract now on disk.
func (r *rig) matchesCheck(job replay.Job, ignored ...string) {
	r.t.Helper()
	var err error
	if job.Program == nil {
		job.Program, err = r.settings.Load()
		r.must(err)
	}
	job.Monitor.Blame = true
	options := []cmp.Option{cmpopts.EquateApprox(1e-6, 1e-8), cmpopts.EquateEmpty()}
	if ignored != nil {
		options = append(options, cmpopts.IgnoreFields(api.Report{}, ignored...))
	}
	if diff := cmp.Diff(r.document(report.Run(job, report.JSON)), r.report(), options...); diff != "" {
		r.t.Fatalf("check gives - and the server +:\n%s", diff)
	}
}

// matchesCheckOfPosts does that for all that has been posted.
func (r *rig) matchesCheckOfPosts() {
	r.t.Helper()
	table := "time,user,latency_ms,status\n"
	for _, q := range r.sent {
		table += fmt.Sprintf("%s,%s,%d,%s\n", q.End.Format(time.RFC3339Nano), q.User, q.Latency.Milliseconds(), []string{"ok", "error", "timeout"}[q.Outcome])
	}
	r.write("sent.csv", table)
	r.matchesCheck(replay.Job{Paths: []string{r.path("sent.csv")}, Complete: true}, "Summary.Files", "Slowest")
}

// verdicts gives each window as "start sla status queries penalty".
func (r *rig) verdicts() string {
	var lines []string
	for _, w := range r.report().Windows {
		lines = append(lines, fmt.Sprintln(w.Start.Format("01-02 15:04"), w.SLA, w.Status, w.Queries, w.Penalty))
	}
	return strings.Join(lines, "")
}

func (r *rig) statements() []api.Statement {
	page, err := r.settled().Statements(ctx, StatementQuery{Limit: 1000})
	r.must(err)
	return page
}

// amounts gives each statement as "start sla amount revision", the latest first.
func (r *rig) amounts() string {
	var lines []string
	for _, s := range r.statements() {
		lines = append(lines, fmt.Sprintln(s.Start.Format(time.DateOnly), s.SLA, s.Amount, s.Revision))
	}
	return strings.Join(lines, "")
}

func (r *rig) events(kind api.EventKind) (found []api.Event) {
	r.settled()
	all, _, err := r.Events(ctx, Filter{}, 0, 10_000)
	r.must(err)
	for _, event := range all {
		if event.Kind == kind {
			found = append(found, event)
		}
	}
	return found
}

// expect compares lines, whatever their indentation.
func (r *rig) expect(got, want string) {
	r.t.Helper()
	if strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(want), " ") {
		r.t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}
