package replay

import (
	"cmp"
	"errors"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/monitor"
)

const (
	// Windows close when all of the last lookBack queries ended at least margin after them.
	lookBack = 50_000
	margin   = logs.MaxDelay + time.Minute

	// A file can be read again, so it looks back less far where plans or windows would take much memory.
	mostPlanBytes = 16 << 20
	mostOpened    = 50_000 // windows

	// mostHeld is how many closed windows wait for what the end of the logs says about them.
	mostHeld = 2_000
)

var errDoubted = errors.New("windows that were passed on are in doubt")

// A pass is one reading of the logs.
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

// A stretch is the queries that were read since windows last closed.
type stretch struct {
	queries, planBytes int
	earliest           time.Time
	wereOpen           int // windows, when it began
}

func (s *stretch) add(batch []collect.Query) {
	for i := range batch {
		if s.queries == 0 || batch[i].End.Before(s.earliest) {
			s.earliest = batch[i].End
		}
		s.queries++
		s.planBytes += len(batch[i].Plan.Raw)
	}
}

// isDue reports whether it is time to close the windows from before a stretch.
func (p *pass) isDue(s stretch, m *monitor.Monitor) bool {
	switch {
	case !p.closesEarly:
		return false
	case s.queries >= lookBack:
		return true
	}
	return !p.readsOnce && (s.planBytes >= mostPlanBytes || m.OpenWindows()-s.wereOpen >= mostOpened)
}

func (p *pass) run() (results []*Result, err error) {
	var lanes []*lane
	var monitors []*monitor.Monitor
	for _, sink := range p.sinks {
		sink.Reset()
		m := monitor.New(p.Program, p.Monitor)
		lanes, monitors = append(lanes, &lane{monitor: m, sink: sink}), append(monitors, m)
	}
	var read stretch
	summary, err := readAside(p.Paths, p.Logs, func(batch []collect.Query) error {
		read.add(batch)
		if err := p.feed(batch, monitors); err != nil {
			return err
		}
		if !p.isDue(read, monitors[0]) {
			return nil
		}
		err := p.closeThrough(lanes, read.earliest.Add(-margin))
		read = stretch{wereOpen: monitors[0].OpenWindows()}
		return err
	})
	if err != nil {
		return nil, err
	}
	if p.known == nil {
		p.known = DoubtsOf(p.Program, summary, p.Complete)
		if lanes[0].ledger != nil && p.known.any() {
			return nil, errDoubted
		}
	}
	for _, l := range lanes {
		if err := p.release(l); err != nil {
			return nil, err
		}
		if err := l.monitor.CloseEach(monitor.End, p.passOn(l)); err != nil {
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
		err := l.monitor.CloseEach(t, func(windows []monitor.Window) error {
			if l.ledger != nil {
				return p.passOn(l)(windows)
			}
			l.held = append(l.held, windows...)
			if p.readsOnce || len(l.held)*len(lanes) <= mostHeld {
				return nil
			}
			for _, each := range lanes {
				if err := p.release(each); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) doubts() *Doubts { return cmp.Or(p.known, &Doubts{}) }

// release starts a lane's ledger, and passes on the windows that it held.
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
