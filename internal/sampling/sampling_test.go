package sampling_test

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/promtest"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

func compile(t *testing.T, source string) *compiler.Program {
	t.Helper()
	program, err := compiler.Compile("a.sla", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestCheck(t *testing.T) {
	const misdeclared = "property db.table_size: duration\nmodel m { cost = db.table_size }"
	db := sampling.Config{DB: "postgres://127.0.0.1/shop"}
	for _, c := range []struct {
		source string
		config sampling.Config
		want   string
	}{
		{"", sampling.Config{}, "<nil>"},
		{`property db.a: bytes from sql "select 1"`, sampling.Config{}, "a.sla:1:22: `db.a` comes from sql, which needs --db"},
		{`property cloud.cpu_wait from promql "1"`, db, "a.sla:1:25: `cloud.cpu_wait` comes from promql, which needs --prometheus"},
		{misdeclared, db, "a.sla:1:10: XCloud collects this as `db.table_size(relation): bytes`"},
		{misdeclared, sampling.Config{}, "<nil>"},
		{"", sampling.Config{DB: "postgres://me:hunter2/x@127.0.0.1/shop"}, "--db: this is not a URL"},
		{"", sampling.Config{DB: "password=hunter2 hunter2"}, "--db: this is not a URL"},
		{"", sampling.Config{Prometheus: "http://me:hunter2%@127.0.0.1"}, "--prometheus: this is not a URL"},
		{"", sampling.Config{Prometheus: "http://me:12/hunter2@127.0.0.1"}, "--prometheus: this is not a URL"},
		{"", sampling.Config{Prometheus: "localhost:9090"}, "--prometheus: this is not a URL"},
	} {
		if got := fmt.Sprint(c.config.Check(sampling.PropertiesOf(compile(t, c.source)))); !strings.HasPrefix(got, c.want) || strings.Contains(got, "hunter2") {
			t.Errorf("%q, %+v: got %q, want %q", c.source, c.config, got, c.want)
		}
	}
}

// A watch is a Run that a test reads from.
type watch struct {
	t        *testing.T
	readings chan sampling.Reading
	sampled  map[string]bool // "source property", of all that has been read
}

func start(t *testing.T, source string, config sampling.Config) *watch {
	program, w := compile(t, source), &watch{t, make(chan sampling.Reading), map[string]bool{}}
	ctx, stop := context.WithCancel(t.Context())
	config.Every = 20 * time.Millisecond
	go func() {
		defer close(w.readings)
		sampling.Run(ctx, sampling.PropertiesOf(program), config, func(r sampling.Reading) { w.readings <- r })
	}()
	t.Cleanup(func() {
		stop()
		for range w.readings { //nolint:revive // Run returns once its yields do
		}
	})
	return w
}

// until reads up to a source's first reading that fits.
func (w *watch) until(source string, fits func(sampling.Reading) bool) sampling.Reading {
	w.t.Helper()
	var last sampling.Reading
	for giveUp := time.After(time.Minute); ; {
		select {
		case <-giveUp:
			w.t.Fatalf("gave up on %s, which last gave %+v", source, last)
		case r := <-w.readings:
			for _, s := range r.Samples {
				w.sampled[r.Source+" "+s.Name] = true
			}
			if r.Source == source {
				if last = r; fits(r) {
					return r
				}
			}
		}
	}
}

func gives(name string, low, high float64) func(sampling.Reading) bool {
	return func(r sampling.Reading) bool {
		return r.Problem == nil && slices.ContainsFunc(r.Samples, func(s collect.Sample) bool { return s.Name == name && low <= s.Value && s.Value <= high })
	}
}

func fails(why string) func(sampling.Reading) bool {
	return func(r sampling.Reading) bool {
		known := func(s collect.Sample) bool { return !math.IsNaN(s.Value) }
		return r.Problem != nil && strings.Contains(r.Problem.Error(), why) && len(r.Samples) > 0 && !slices.ContainsFunc(r.Samples, known)
	}
}

func reaches(want sampling.Reach) func(sampling.Reading) bool {
	return func(r sampling.Reading) bool { return r.Reach == want && (r.Problem == nil) == (want == sampling.Up) }
}

func TestRunThroughARestart(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t, pgtest.Config{Settings: []string{"work_mem = 5MB"}})
	w := start(t, `
		property db.work_mem: bytes
		property db.buffer_pool(host): bytes
		property db.posted: number
		property db.connections: number
		property app.queue(name): number from sql "select 'mail', 7"
		property db.twice(name): number from sql "values ('a', 1), ('a', 2)"
		model m extends postgres { Table { cost = 1s * db.work_mem / db.buffer_pool(host) * db.posted } }`,
		sampling.Config{DB: db.URL(pgtest.Superuser)})
	healthy := func() {
		t.Helper()
		w.until("probe", reaches(sampling.Up))
		w.until("activity", func(r sampling.Reading) bool { return r.Problem == nil })
		if r := w.until("sql app.queue", gives("app.queue", 7, 7)); r.Owner != compiler.Application {
			t.Errorf("the owner is %v", r.Owner)
		}
		if r := w.until("database", gives("db.work_mem", 5<<20, 5<<20)); len(r.Advice) == 0 {
			t.Error("a server that logs nothing gets no advice")
		}
		if runtime.GOOS == "linux" {
			w.until("host", gives("cloud.cpu_wait", 0, 1))
		}
	}
	healthy()
	w.until("sql db.twice", fails("a.sla:7:35: db.twice: the query gives two values for the same name"))
	db.Stop()
	w.until("probe", reaches(sampling.Down))
	w.until("database", fails("down"))
	w.until("sql app.queue", fails("down"))
	if runtime.GOOS == "linux" {
		w.until("host", fails("this machine"))
	}
	if err := db.Restart(t.Context()); err != nil {
		t.Fatal(err)
	}
	healthy()
	if !w.sampled["database db.buffer_pool"] || w.sampled["database db.connections"] || w.sampled["database db.posted"] || w.sampled["host cloud.disk_busy"] {
		t.Errorf("sampled %v", w.sampled)
	}

	start(t, "", sampling.Config{DB: db.URL("nobody")}).until("probe", reaches(sampling.Unsure))
}

func TestPromQLTakesAPropertyFromTheHost(t *testing.T) {
	t.Parallel()
	prometheus := promtest.New(t, "")
	w := start(t, `
		property cloud.cpu_wait from promql "vector(0.25)"
		property cloud.rtt from promql "no_such_series"`, sampling.Config{Prometheus: prometheus.URL})
	w.until("promql cloud.cpu_wait", gives("cloud.cpu_wait", 0.25, 0.25))
	w.until("promql cloud.rtt", fails("the query must give one value, and gives 0"))
	prometheus.Stop()
	w.until("promql cloud.cpu_wait", fails("cannot query Prometheus"))
	if w.sampled["host cloud.cpu_wait"] {
		t.Error("the host gave cloud.cpu_wait too")
	}
}
