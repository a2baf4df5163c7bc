// Package replay runs logs through a monitor and a ledger.
package replay

import (
	"cmp"
	"errors"
	"slices"
	"time"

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
		switch late := errors.Is(err, monitor.ErrLate); {
		case late && p.readsOnce:
			return nil, errors.New("a stream is too far out of time order to judge in one pass: save it to a file, and name that instead")
		case late:
			p.closesEarly = false
		case !errors.Is(err, errDoubted):
			return results, err
		}
	}
}

// Windows close when all of the last lookBack queries ended well after them. A file can be read again, so for
// one that many is cut short where plans or windows would take much memory.
// Up to mostHeld closed ones wait for what the end of the logs says about them.
const (
	lookBack = 50_000
	margin   = logs.MaxDelay + time.Minute
	mostHeld = 2_000

	mostPlanBytes = 16 << 20
	mostOpened    = 50_000 // windows
)

var errDoubted = errors.New("windows that were passed on are in doubt")

type pass struct {
	Job
	sinks                  []Sink
	feed                   Feed
	closesEarly, readsOnce bool
	known                  *Doubts // from an earlier pass, or nil
}

// A lane leads from one monitor to its ledger and sink.
type lane struct {
	monitor *monitor.Monitor
	ledger  *monitor.Ledger // nil until windows are passed on
	held    []monitor.Window
	sink    Sink
}

func (p *pass) run() (results []*Result, err error) {
	var lanes []*lane
	var monitors []*monitor.Monitor
	for _, sink := range p.sinks {
		sink.Reset()
		m := monitor.New(p.Program, p.Monitor)
		lanes, monitors = append(lanes, &lane{monitor: m, sink: sink}), append(monitors, m)
	}
	var earliest time.Time
	count, planBytes, wereOpen := 0, 0, 0
	summary, err := readAside(p.Paths, p.Logs, func(batch []collect.Query) error {
		for i := range batch {
			if count+i == 0 || batch[i].End.Before(earliest) {
				earliest = batch[i].End
			}
			planBytes += len(batch[i].Plan.Raw)
		}
		if err := p.feed(batch, monitors); err != nil {
			return err
		}
		count += len(batch)
		if !p.closesEarly || count < lookBack && (p.readsOnce || planBytes < mostPlanBytes && monitors[0].OpenWindows()-wereOpen < mostOpened) {
			return nil
		}
		err := p.closeThrough(lanes, earliest.Add(-margin))
		count, planBytes, wereOpen = 0, 0, monitors[0].OpenWindows()
		return err
	})
	if err != nil {
		return nil, err
	}
	if p.known == nil {
		if p.known = DoubtsOf(p.Program, summary, p.Complete); lanes[0].ledger != nil && p.known.any() {
			return nil, errDoubted
		}
	}
	for _, l := range lanes {
		if err := cmp.Or(p.release(l), l.monitor.CloseEach(monitor.End, p.passOn(l))); err != nil {
			return nil, err
		}
		totals := l.monitor.Totals()
		results = append(results, &Result{l.ledger.Close(totals.Last), totals, summary, *p.known})
	}
	return results, nil
}

// closeThrough holds windows back while they are few, and from then on passes on those of every lane.
func (p *pass) closeThrough(lanes []*lane, t time.Time) error {
	for _, l := range lanes {
		err := l.monitor.CloseEach(t, func(windows []monitor.Window) (err error) {
			if l.ledger != nil {
				return p.passOn(l)(windows)
			}
			if l.held = append(l.held, windows...); len(l.held)*len(lanes) > mostHeld && !p.readsOnce {
				for _, l := range lanes {
					err = cmp.Or(err, p.release(l))
				}
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) doubts() *Doubts { return cmp.Or(p.known, &Doubts{}) }

func (p *pass) release(l *lane) error {
	if l.ledger == nil {
		l.ledger = p.doubts().NewLedger(p.Program, l.monitor.Totals().First)
	}
	held := l.held
	l.held = nil
	return p.passOn(l)(held)
}

func (p *pass) passOn(l *lane) func([]monitor.Window) error {
	doubts := p.doubts()
	return func(windows []monitor.Window) error {
		for i := range windows {
			w := &windows[i]
			doubts.Cast(w)
			l.ledger.Add(w)
			if err := l.sink.Add(w); err != nil {
				return err
			}
		}
		return nil
	}
}
