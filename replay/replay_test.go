package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A record from the first window turns up long after that window has closed.
func TestStragglerChangesNothing(t *testing.T) {
	program, err := compiler.Compile("a.sla", strings.NewReader("sla a { window 1m require max(latency) <= 1s }"))
	if err != nil {
		t.Fatal(err)
	}
	start := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	var log strings.Builder
	write := func(at time.Time, ms string) {
		fmt.Fprintf(&log, "%s UTC [7] LOG:  duration: %s ms  statement: SELECT 1\n", at.Format("2006-01-02 15:04:05.000"), ms)
	}
	for i := range 4 * lookBack {
		write(start.Add(time.Duration(i)*10*time.Millisecond), "0.100")
	}
	write(start, "5000.000")
	path := filepath.Join(t.TempDir(), "pg.log")
	if err := os.WriteFile(path, []byte(log.String()), 0o600); err != nil {
		t.Fatal(err)
	}

	var windows kept
	if _, err := Run(Job{Program: program, Paths: []string{path}}, &windows); err != nil {
		t.Fatal(err)
	}
	if first := windows[0]; len(windows) != 34 || first.Queries != 6001 || first.Metric.Float() != 5 {
		t.Errorf("%d windows, the first with %d queries and a maximum of %v s", len(windows), first.Queries, first.Metric.Float())
	}

	_, err = Run(Job{Program: program, Paths: []string{"-"}, Logs: logs.Options{Stdin: strings.NewReader(log.String())}}, &windows)
	if err == nil || !strings.Contains(err.Error(), "out of time order") {
		t.Errorf("standard input cannot be read twice, yet the error is %v", err)
	}
}

type kept []monitor.Window

func (k *kept) Reset() { *k = nil }

func (k *kept) Add(w *monitor.Window) error {
	*k = append(*k, *w)
	return nil
}

// Only the end of a log shows that it has no fast statement, long after its first windows were passed on.
func TestLateDoubtReachesEveryWindow(t *testing.T) {
	program, err := compiler.Compile("a.sla", strings.NewReader("sla a { window 1s require p50(latency) <= 1s }"))
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	for i := range 3 * lookBack {
		fmt.Fprintf(&log, "%s UTC [7] LOG:  duration: 150.000 ms  statement: SELECT 1\n", time.Unix(1e9+int64(i), 0).UTC().Format(time.DateTime))
	}
	path := filepath.Join(t.TempDir(), "pg.log")
	if err := os.WriteFile(path, []byte(log.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	var windows kept
	result, err := Run(Job{Program: program, Paths: []string{path}}, &windows)
	if err != nil {
		t.Fatal(err)
	}
	if result.Unknown != 3*lookBack || len(windows) != 3*lookBack || windows[0].Status != monitor.Unknown {
		t.Errorf("%+v, with %d windows shown", result.Tally, len(windows))
	}
}
