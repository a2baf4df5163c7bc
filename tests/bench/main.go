// Command bench times xcloud beside DuckDB, and against itself on harder inputs.
// Run it from the project's root, on a quiet machine.
package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

var (
	generator = flag.String("generator", "", "a program that writes a log given `plain|plans MEGABYTES TENANTS`; by default the demo recording is repeated")
	only      = flag.String("only", "", "time just `check`, serve, scale or fleet")
	keep      = flag.Bool("keep", false, "leave the inputs on the disk, for profiling")
	runs      = flag.Int("runs", 9, "how many times to run each command; the median counts")
)

func main() {
	flag.Parse()
	dir, err := os.MkdirTemp("", "xcloud-bench-")
	if err != nil {
		log.Fatal(err)
	}
	if err = bench(workspace(dir)); *keep {
		fmt.Println("the inputs are in", dir)
	} else {
		err = cmp.Or(err, os.RemoveAll(dir))
	}
	if err != nil {
		log.Fatal(err)
	}
}

const (
	p95Contract = `sla api { per user  window 5m  require p95(latency) <= 60ms  penalty $1 }`
	offer       = `template gold(fee: money) {
		window %s  require p95(latency) <= 150ms  period month in "UTC"
		credit if attainment < 99.9%% then 10%% * fee else $0
	}
	sla customers = gold from "tenants%d.csv"`

	p95Table = `SELECT who, time_bucket(INTERVAL 5 MINUTE, ended), count(*), quantile_disc(ms, 0.95) FROM (%s) GROUP BY ALL ORDER BY 2, 1`
	// This takes each line whole, and finds its fields wherever they are.
	byPattern = `SELECT f.t::TIMESTAMP ended, f.u who, f.d::DOUBLE ms FROM (
		SELECT regexp_extract(line, '^(\S+ \S+) \S+ \[\d+\] ([^@]+)@\S+ LOG:  duration: ([\d.]+) ms', ['t', 'u', 'd']) f
		FROM read_csv('plain.log', columns={line: 'VARCHAR'}, delim='\x01', quote='', escape='', header=false, auto_detect=false))`
	// This needs each field to be at a fixed place between spaces.
	byPosition = `SELECT d + t ended, split_part(u, '@', 1) who, ms FROM read_csv('plain.log', delim=' ', quote='', escape='', header=false, auto_detect=false,
		strict_mode=false, columns={d: 'DATE', t: 'TIME', z: 'VARCHAR', p: 'VARCHAR', u: 'VARCHAR', a: 'VARCHAR', b: 'VARCHAR', c: 'VARCHAR', ms: 'DOUBLE'})`
	fromJSON = `SELECT "timestamp"[1:23]::TIMESTAMP ended, "user" who, split_part(message[1:30], ' ', 2)::DOUBLE ms
		FROM read_json('plans.json', format='newline_delimited', columns={"timestamp": 'VARCHAR', "user": 'VARCHAR', message: 'VARCHAR'})`
)

func bench(w workspace) error {
	if err := w.prepare(); err != nil {
		return err
	}
	fmt.Printf("%-82s %15s %15s %6s\n", "first against second", "first", "second", "ratio")
	var failures []error
	for _, part := range []struct {
		name string
		run  func() error
	}{{"check", w.benchCheck}, {"serve", w.benchServe}, {"scale", w.benchScale}, {"fleet", w.benchFleet}} {
		if *only == "" || *only == part.name {
			failures = append(failures, part.run())
		}
	}
	return errors.Join(failures...)
}

func (w workspace) benchCheck() error {
	check := func(args ...string) []string { return append([]string{w.path("xcloud"), "check"}, args...) }
	duckdb := func(rows string) []string {
		return []string{"duckdb", "-csv", "-noheader", "-c", fmt.Sprintf(p95Table, rows)}
	}
	plain, plans := check("p95.sla", "plain.log", "--format=json"), check("p95.sla", "plans.json", "--format=json", "--no-blame")
	for _, c := range []struct {
		name          string
		first, second []string
	}{
		{"200 MB plain: DuckDB by pattern, xcloud", duckdb(byPattern), plain},
		{"200 MB plain: DuckDB by position, xcloud", duckdb(byPosition), plain},
		{"300 MB jsonlog: DuckDB, xcloud --no-blame", duckdb(fromJSON), plans},
		{"300 MB jsonlog: with blame, without", check("p95.sla", "plans.json", "--format=json"), plans},
		{"plain: 2,000 MB, 200 MB", check("p95.sla", "long.log", "--format=json"), plain},
		{"jsonlog: 3,000 MB, 300 MB", check("p95.sla", "long.json", "--format=json", "--no-blame"), plans},
		{"template with 1h windows: 10,000 tenants, 100", check("1h-10000.sla", "many.log", "--no-blame"), check("1h-100.sla", "plain.log", "--no-blame")},
		{"template with 5m windows: 10,000 tenants, 100", check("5m-10000.sla", "many.log", "--no-blame"), check("5m-100.sla", "plain.log", "--no-blame")},
	} {
		if _, err := exec.LookPath(c.first[0]); err != nil {
			fmt.Printf("%-82s skipped: %s is not on PATH\n", c.name, c.first[0])
			continue
		}
		first, second, err := w.sideBySide(c.first, c.second)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		printRow(c.name, first, second)
	}
	return nil
}

// A workspace is the folder that holds the inputs.
type workspace string

func (w workspace) path(name string) string { return filepath.Join(string(w), name) }

func (w workspace) prepare() error {
	build := exec.Command("go", "build", "-o", w.path("xcloud"), "./cmd/xcloud")
	build.Env = append(os.Environ(), "CGO_ENABLED=0") // as it is released
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	files := map[string]string{"p95.sla": p95Contract}
	for _, tenants := range []int{100, 10_000} {
		var table strings.Builder
		for i := range tenants {
			fmt.Fprintf(&table, "t%d,%d\n", i, 100+i)
		}
		files[fmt.Sprintf("tenants%d.csv", tenants)] = "user,fee\n" + table.String()
		for _, window := range []string{"1h", "5m"} {
			files[fmt.Sprintf("%s-%d.sla", window, tenants)] = fmt.Sprintf(offer, window, tenants)
		}
	}
	for name, text := range files {
		if err := os.WriteFile(w.path(name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	if *only == "scale" {
		return nil
	}
	if err := cmp.Or(w.writeLog("plain.log", "plain", 200, 100), w.writeLog("plans.json", "plans", 300, 100)); err != nil || *only == "fleet" {
		return err
	}
	return cmp.Or(w.writeLog("many.log", "plain", 200, 10_000), w.writeLog("long.log", "plain", 2000, 100), w.writeLog("long.json", "plans", 3000, 100))
}

type measured struct {
	wall      time.Duration
	megabytes int64 // at the peak
}

func (m measured) String() string { return fmt.Sprintf("%.3fs %4d MB", m.wall.Seconds(), m.megabytes) }

// sideBySide runs two commands by turns, and gives the median run of each.
func (w workspace) sideBySide(commands ...[]string) (first, second measured, err error) {
	var all [2][]measured
	var outputs [2][]byte
	for range *runs {
		for i, command := range commands {
			var output, complaints bytes.Buffer
			cmd := exec.Command(command[0], command[1:]...)
			cmd.Dir, cmd.Stderr = string(w), &complaints
			// A child starts with its parent's peak of memory, so keep no more output than is compared.
			if commands[0][0] == "duckdb" {
				cmd.Stdout = &output
			}
			start := time.Now()
			if err := cmd.Run(); err != nil && (cmd.ProcessState.ExitCode() != 1 || command[0] == "duckdb") { // 1 is a violated SLA
				return first, second, fmt.Errorf("%s: %w: %s", command[0], err, &complaints)
			}
			all[i] = append(all[i], measured{time.Since(start), peakBytes(cmd.ProcessState.SysUsage().(*syscall.Rusage)) / 1e6})
			outputs[i] = output.Bytes()
		}
	}
	if commands[0][0] == "duckdb" {
		err = sameTable(outputs[0], outputs[1])
	}
	return median(all[0]), median(all[1]), err
}

func median(ms []measured) measured {
	slices.SortFunc(ms, func(a, b measured) int { return cmp.Compare(a.wall, b.wall) })
	return ms[len(ms)/2]
}

func printRow(name string, first, second measured) {
	fmt.Printf("%-82s %15v %15v %6.2f\n", name, first, second, first.wall.Seconds()/second.wall.Seconds())
}

func peakBytes(usage *syscall.Rusage) int64 {
	if runtime.GOOS == "darwin" {
		return usage.Maxrss
	}
	return usage.Maxrss * 1024
}

// sameTable checks that both sides did the same work.
func sameTable(duckdb, xcloud []byte) error {
	rows, err := csv.NewReader(bytes.NewReader(duckdb)).ReadAll()
	var report struct {
		Windows []struct {
			Queries int
			Metric  float64
		}
	}
	if err = cmp.Or(err, json.Unmarshal(xcloud, &report)); err != nil || len(rows) != len(report.Windows) {
		return cmp.Or(err, fmt.Errorf("DuckDB has %d windows, and xcloud %d", len(rows), len(report.Windows)))
	}
	for i, w := range report.Windows {
		if ms, _ := strconv.ParseFloat(rows[i][3], 64); rows[i][2] != strconv.Itoa(w.Queries) || math.Abs(ms-1000*w.Metric) > 1e-6 {
			return fmt.Errorf("DuckDB has %v, and xcloud %+v", rows[i], w)
		}
	}
	return nil
}
