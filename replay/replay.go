// Package replay runs logs through a monitor and a ledger, as `xcloud check` does.
package replay

import (
	"errors"
	"os"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A Job is what to judge, and by what.
type Job struct {
	Program  *compiler.Program
	Paths    []string
	Logs     logs.Options
	Monitor  monitor.Options
	Complete bool // the user vouches that the logs hold every statement
}

// A Sink is shown every window, in order of time.
type Sink interface {
	// Reset comes before the first window, and again if the replay starts over.
	Reset()
	// Add may keep a copy of the window.
	Add(w *monitor.Window) error
}

// A Result is everything that a replay found, but for the windows.
type Result struct {
	*monitor.Statement
	Totals monitor.Totals
	Logs   logs.Summary
	Doubts
}

// Run judges the logs in one pass and bounded memory, on two assumptions: that
// they are roughly in order, and that their end casts no doubt on their start.
// If one proves false it starts over knowing better, so neither changes the answer.
func Run(job Job, sink Sink) (*Result, error) {
	results, err := RunEach(job, []Sink{sink}, func(batch []collect.Query, monitors []*monitor.Monitor) error {
		return monitors[0].Add(batch...)
	})
	if err != nil {
		return nil, err
	}
	return results[0], nil
}

// A Feed gives each monitor its own version of some queries, and leaves their ends as they are.
type Feed func(batch []collect.Query, monitors []*monitor.Monitor) error

// RunEach is Run with a monitor and a ledger for each sink, on one reading of the logs.
func RunEach(job Job, sinks []Sink, feed Feed) ([]*Result, error) {
	p := pass{Job: job, sinks: sinks, feed: feed, closesEarly: true, readsOnce: slices.ContainsFunc(job.Paths, IsStream)}
	for {
		results, err := p.run()
		late := errors.Is(err, monitor.ErrLate)
		switch {
		case late && p.readsOnce:
			return nil, errors.New("a stream is too far out of time order to judge in one pass: save it to a file, and name that instead")
		case late:
			p.closesEarly = false
		case !errors.Is(err, errDoubted):
			return results, err
		}
	}
}

// IsStream reports whether a path can be read only once.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	return path == "-" || err == nil && !info.IsDir() && !info.Mode().IsRegular()
}
