package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// An extreme is an input that is large in one way, written at a usual size and at ten times that.
type extreme struct {
	file  string // with %d for its size
	usual int
	write func(l *logWriter, size int)
}

var extremes = []extreme{
	{"sql-of-%d-bytes.log", 10_000, func(l *logWriter, size int) {
		for i := range 2000 {
			l.next(time.Second, 20)
			l.statement(fmt.Sprintf("SELECT * FROM orders WHERE status = 'open' AND id IN (%s%d)", strings.Repeat("1234567, ", size/9), i))
		}
	}},
	{"plans-of-%d-nodes.log", 500, func(l *logWriter, size int) {
		for range 200 {
			l.next(10*time.Second, 2)
			l.plan("SELECT count(*) FROM events", size)
		}
	}},
	{"%d-fingerprints.log", 10_000, func(l *logWriter, size int) {
		for i := range 2 * size {
			l.next(time.Hour/time.Duration(2*size), 20)
			l.plan(fmt.Sprintf("SELECT c%d FROM orders WHERE id = %d", i%size, i), 3)
		}
	}},
	{"%d-tenants.log", 1000, func(l *logWriter, size int) { l.traffic(100*size, time.Hour, size) }},
	{"%d-days.log", 3, func(l *logWriter, size int) { l.traffic(size*50_000, time.Duration(size)*24*time.Hour, 20) }},
	{"%d-queries.log", 100_000, writeTraffic}, {"%d-queries.log.gz", 100_000, writeTraffic},
	{"%d-queries.log.zst", 100_000, writeTraffic}, {"%d-queries.csv", 100_000, writeTraffic},
	{"%d-text-plans.log", 10_000, func(l *logWriter, size int) {
		for i := range size {
			l.next(time.Hour/time.Duration(size), 20)
			l.plan(fmt.Sprintf("SELECT c%d FROM orders WHERE id = %d", i%20, i), 8)
		}
	}},
	{"plan-of-%d-nodes.txt", 500, func(l *logWriter, size int) { fmt.Fprintln(l, strings.Join(l.planLines(size), "\n")) }},
	{"estimate-of-%d-nodes.txt", 500, func(l *logWriter, size int) {
		fmt.Fprint(l, "Append  (cost=0.00..99999.00 rows=10 width=40)\n", strings.Repeat("  ->  Seq Scan on part  (cost=0.00..20.00 rows=10 width=40)\n", size-1))
	}},
	{"%d-slas.sla", 1000, func(l *logWriter, size int) {
		for i := range size {
			fmt.Fprintf(l, "sla s%d {\n  where user == \"t%[1]d\"\n  window 5m\n  require p95(latency) <= %dms\n  penalty if metric < 1s then $1 else $2\n}\n", i, 50+i%100)
		}
	}},
	{"test-of-%d-days.sla", 3, func(l *logWriter, size int) {
		fmt.Fprintf(l, "sla a { window 1m  require p99(latency) <= 10ms }\ntest \"steady\" {\n  for %dd send 1/s taking 5ms\n  expect met\n}\n", size)
	}},
}

func writeTraffic(l *logWriter, size int) {
	l.traffic(size, time.Duration(size)*5*time.Millisecond, 100)
}

func (w workspace) writeExtreme(e extreme, size int) error {
	name := fmt.Sprintf(e.file, size)
	file, err := os.Create(w.path(name))
	if err != nil {
		return err
	}
	var to io.WriteCloser = file
	switch {
	case strings.HasSuffix(name, ".gz"):
		to = gzip.NewWriter(file)
	case strings.HasSuffix(name, ".zst"):
		to, _ = zstd.NewWriter(file) // only a bad option fails
	}
	l := &logWriter{Writer: bufio.NewWriter(to), csv: strings.HasSuffix(name, ".csv"), random: rand.New(rand.NewPCG(1, 1)), now: time.Date(2026, 11, 1, 0, 0, 0, 0, time.UTC)}
	e.write(l, size)
	defer file.Close()
	return cmp.Or(l.Flush(), to.Close())
}

// A logWriter makes up a server's log. In a fifth of its five-minute windows the disk is slow.
type logWriter struct {
	*bufio.Writer
	csv    bool
	random *rand.Rand

	now    time.Time
	tenant int
	ms     float64
}

func (l *logWriter) next(step time.Duration, tenants int) {
	l.now, l.tenant, l.ms = l.now.Add(step), l.random.IntN(tenants), 0.05+10*l.random.ExpFloat64()
	if l.now.Minute()/5%5 == 4 {
		l.ms *= 8
	}
}

func (l *logWriter) traffic(queries int, over time.Duration, tenants int) {
	for range queries {
		l.next(over/time.Duration(queries), tenants)
		l.statement(fmt.Sprintf("SELECT o.status, o.total FROM orders o WHERE o.customer_id = %d AND o.region = 'r%d' ORDER BY o.placed DESC LIMIT 20", l.random.IntN(1e5), l.random.IntN(9)))
	}
}

func (l *logWriter) statement(sql string) {
	message, stamp := fmt.Sprintf("duration: %.3f ms  statement: %s", l.ms, sql), l.now.Format("2006-01-02 15:04:05.000 UTC")
	if !l.csv {
		fmt.Fprintf(l, "%s [%d] t%d@shop LOG:  %s\n", stamp, 1000+l.tenant, l.tenant, message)
		return
	}
	fmt.Fprintf(l, `%s,"t%d","shop",%d,"10.0.0.1:5000",6b38a094.%[3]x,1,"SELECT",2026-11-01 00:00:00 UTC,4/20,0,LOG,00000,"%s",,,,,,,,,"web","client backend",,0`+"\n",
		stamp, l.tenant, 1000+l.tenant, message)
}

func (l *logWriter) plan(sql string, nodes int) {
	fmt.Fprintf(l, "%s [%d] t%d@shop LOG:  duration: %.3f ms  plan:\n\tQuery Text: %s\n\t%s\n",
		l.now.Format("2006-01-02 15:04:05.000 UTC"), 1000+l.tenant, l.tenant, l.ms, sql, strings.Join(l.planLines(nodes), "\n\t"))
	l.statement(sql)
}

// planLines is an Append over partitions.
func (l *logWriter) planLines(nodes int) []string {
	scans := nodes - 1
	lines := []string{
		fmt.Sprintf("Append  (cost=0.00..%d.00 rows=%d width=40) (actual time=0.010..%.3f rows=%[2]d loops=1)", 20*scans, 10*scans, l.ms),
		fmt.Sprintf("  Buffers: shared hit=%d read=%d", 8*scans, 2*scans), fmt.Sprintf("  I/O Timings: shared read=%.6f", 0.9*l.ms),
	}
	for i := range scans {
		lines = append(lines,
			fmt.Sprintf("  ->  Seq Scan on part_%d  (cost=0.00..20.00 rows=10 width=40) (actual time=0.001..%.6f rows=10 loops=1)", i, 0.95*l.ms/float64(scans)),
			"        Filter: (id = 42)", "        Buffers: shared hit=8 read=2", fmt.Sprintf("        I/O Timings: shared read=%.6f", 0.9*l.ms/float64(scans)))
	}
	return lines
}
