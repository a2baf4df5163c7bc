// Package replay runs logs through a monitor and a ledger.
package replay

import (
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
	p := pass{Job: job, sink: sink, closesEarly: true, readsOnce: slices.ContainsFunc(job.Paths, IsStream)}
	for {
		result, err := p.run()
		switch late := errors.Is(err, monitor.ErrLate); {
		case late && p.readsOnce:
			return nil, errors.New("a stream is too far out of time order to judge in one pass: save it to a file, and name that instead")
		case late:
			p.closesEarly = false
		case !errors.Is(err, errDoubted):
			return result, err
		}
	}
}

// Windows close when all of the last lookBack queries ended well after them.
// Up to mostHeld closed ones wait for what the end of the logs says about them.
const (
	lookBack = 50_000
	margin   = logs.MaxDelay + time.Minute
	mostHeld = 2_000
)

var errDoubted = errors.New("windows that were passed on are in doubt")

type pass struct {
	Job
	sink                   Sink
	closesEarly, readsOnce bool
	known                  *Doubts // from an earlier pass, or nil

	monitor *monitor.Monitor
	ledger  *monitor.Ledger // nil until windows are passed on
	held    []monitor.Window
}

func (p *pass) run() (*Result, error) {
	p.sink.Reset()
	p.monitor, p.ledger, p.held = monitor.New(p.Program, p.Monitor), nil, nil
	var earliest time.Time
	count := 0
	summary, err := readAside(p.Paths, p.Logs, func(batch []collect.Query) error {
		for i := range batch {
			if count+i == 0 || batch[i].End.Before(earliest) {
				earliest = batch[i].End
			}
		}
		if err := p.monitor.Add(batch...); err != nil {
			return err
		}
		if count += len(batch); p.closesEarly && count >= lookBack {
			p.hold(p.monitor.CloseThrough(earliest.Add(-margin)))
			count = 0
		}
		if len(p.held) > mostHeld && !p.readsOnce {
			return p.release()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if p.known == nil {
		if p.known = DoubtsOf(p.Program, summary, p.Complete); p.ledger != nil && p.known.any() {
			return nil, errDoubted
		}
	}
	p.hold(p.monitor.Close())
	if err := p.release(); err != nil {
		return nil, err
	}
	totals := p.monitor.Totals()
	return &Result{p.ledger.Close(totals.Last), totals, summary, *p.known}, nil
}

func (p *pass) hold(windows []monitor.Window) {
	if len(p.held) == 0 {
		p.held = windows
	} else {
		p.held = append(p.held, windows...)
	}
}

func (p *pass) release() error {
	var doubts Doubts
	if p.known != nil {
		doubts = *p.known
	}
	if p.ledger == nil {
		p.ledger = doubts.NewLedger(p.Program, p.monitor.Totals().First)
	}
	for i := range p.held {
		w := &p.held[i]
		doubts.Cast(w)
		p.ledger.Add(w)
		if err := p.sink.Add(w); err != nil {
			return err
		}
	}
	p.held = nil
	return nil
}
