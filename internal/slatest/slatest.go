// Package slatest runs the unit tests of a .sla file, through the monitor and
// the ledger that judge real logs.
package slatest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect/metrics"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// A Failure is an expectation that was not met.
type Failure struct {
	At         syntax.Span
	Got        string
	Arithmetic []string // behind what was got
}

// String shows the failure in indented lines.
func (f Failure) String() string {
	lines := append([]string{f.At.Place() + ": " + f.At.Text(), "got " + f.Got}, f.Arithmetic...)
	return "  " + strings.Join(lines, "\n    ") + "\n"
}

// Run runs one of a program's tests. An error means that its evidence could not be read.
func Run(program *compiler.Program, test *compiler.Test) ([]Failure, error) {
	supplied, err := metricsOf(program, test)
	if err != nil {
		return nil, err
	}
	options, seen := monitor.Options{Blame: true, Metrics: supplied}, &witness{expectations: test.Expectations}
	var statement *monitor.Statement
	if len(test.Logs) == 0 {
		statement, err = play(program, test.Stretches, options, seen)
	} else {
		statement, err = replayLogs(replay.Job{Program: program, Paths: test.Logs, Monitor: options}, seen)
	}
	if err != nil {
		return nil, err
	}
	var failures []Failure
	for i, e := range test.Expectations {
		found := ofLines(program, e, statement.Lines)
		if e.Window != nil {
			found = ofWindow(program, seen.windows[i])
		}
		if got, holds := found.verify(program, e); !holds {
			failures = append(failures, Failure{e.At, got, found.arithmetic})
		}
	}
	return failures, nil
}

func replayLogs(job replay.Job, seen *witness) (*monitor.Statement, error) {
	if slices.Contains(job.Paths, "-") {
		return nil, errors.New("a test cannot replay standard input")
	}
	result, err := replay.Run(job, seen)
	if err != nil {
		return nil, err
	}
	for _, sla := range job.Program.SLAs {
		if reason := result.Unreadable[sla.Index]; reason != "" {
			return nil, fmt.Errorf("sla %s cannot be judged: %s", sla.Name, reason)
		}
	}
	return result.Statement, nil
}

func metricsOf(program *compiler.Program, test *compiler.Test) (*annotate.Metrics, error) {
	samples := slices.Concat(test.Samples, timedSamples(test.Stretches))
	for _, path := range test.Metrics {
		read, err := metrics.Read(path, strings.NewReader(""))
		if err != nil {
			return nil, err
		}
		samples = append(samples, read...)
	}
	return annotate.NewMetrics(program, samples)
}

// A witness keeps the windows that each expectation is about.
type witness struct {
	expectations []*compiler.Expectation
	windows      [][]monitor.Window
}

func (s *witness) Reset() { s.windows = make([][]monitor.Window, len(s.expectations)) }

func (s *witness) Add(w *monitor.Window) error {
	for i, e := range s.expectations {
		end := w.End
		if w.SLA.Step != w.SLA.Window {
			end = w.Start.Add(w.SLA.Step) // of rolling windows, the last to have started
		}
		if e.Window != nil && within(*e.Window, w.Start, end) && isAbout(e, w.SLA, w.Group) {
			s.windows[i] = append(s.windows[i], *w)
		}
	}
	return nil
}
