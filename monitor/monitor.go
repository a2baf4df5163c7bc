// Package monitor judges queries against a compiled program: queries go in,
// and closed windows come out. It does no I/O and reads no clock, so a replay
// and a live stream give the same answer.
package monitor

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
)

// Options choose what a Monitor does beyond verdicts and penalties.
type Options struct {
	Blame bool // explain each violated window; always on if a contract has `exclude blame`
	// KeepPlans leaves each slack.Cause its Graph, for a caller that will draw it.
	KeepPlans  bool
	Outlook    bool              // keep what Outlooks needs; it takes Blame too
	WhyNoPlans string            // for blame to say, in place of advice on logging them
	Metrics    *annotate.Metrics // supplied properties; may be nil
	Uptime     *Uptime           // may be nil
	Memory     Memory            // may be nil
}

// ErrLate is returned for a query whose window has been closed. The query is not counted.
var ErrLate = errors.New("the query's window is already closed")

// A Monitor holds the open windows of one program. Its memory grows with the
// queries in those, and with the number of groups. It is not safe for concurrent use.
type Monitor struct {
	program   *compiler.Program
	options   Options
	router    *compiler.Router
	contracts []contract // by the SLA's index
	grids     []*grid
	closed    int64 // every window that ends by this Unix millisecond is closed
	totals    Totals
	reader    *planReader // nil if plans are not needed
	history   history
	present   present
	forked    bool // for a preview

	// The query in hand.
	fields annotate.Fields
	env    eval.Env
	facts  penalty.Facts
	noPlan []float64 // its row when it has no plan
	shape  *shape    // for an outlook, or nil
	key    []byte
}

// New returns a monitor with no queries yet.
func New(program *compiler.Program, options Options) *Monitor {
	m := &Monitor{program: program, options: options, router: program.NewRouter(), closed: math.MinInt64}
	m.noPlan = slices.Repeat([]float64{eval.Unknown}, program.Model.Stride())
	m.env.World, m.facts.Query = &m.fields, &m.env
	m.totals.uncovered, m.contracts = map[string]*int{}, make([]contract, len(program.SLAs))
	m.history = history{firstSeen: map[uint64]int64{}, recalled: map[calendar.Range]*spanScene{}}
	m.present = present{shapes: map[shapeKey]*shape{}, hosts: map[string]*[2]*annotate.Survey{}, groups: map[hosted]*recent{}}
	readsPlan := false
	for i, sla := range program.SLAs {
		m.initContract(&m.contracts[i], sla)
		m.options.Blame = m.options.Blame || sla.ExcludedBlame != nil
		readsPlan = readsPlan || sla.ReadsPlan
	}
	if readsPlan || m.options.Blame {
		m.reader = newPlanReader(program, m.options, readsPlan)
	}
	return m
}

// Add counts queries, which may come in any order while their windows are open.
// It stops at the first that is late. It keeps nothing that they point to.
func (m *Monitor) Add(queries ...collect.Query) error {
	for i := range queries {
		if m.isLate(queries[i].End.UnixMilli()) {
			m.AddLate(queries[:i]...)
			return ErrLate
		}
	}
	m.AddLate(queries...)
	return nil
}

// AddLate is Add for a caller that will judge closed windows again by itself. A
// late query counts in the totals, and in those of its windows that are still open.
func (m *Monitor) AddLate(queries ...collect.Query) {
	plans := m.reader.read(queries)
	for i := range queries {
		var p *planned
		if plans != nil && plans[i].plan != nil {
			p = &plans[i]
		}
		m.add(&queries[i], p)
		if plans != nil {
			m.totals.notePlan(&queries[i], &plans[i])
		}
	}
}

func (m *Monitor) isLate(at int64) bool {
	return at < m.closed && slices.ContainsFunc(m.grids, func(g *grid) bool { return m.hasClosed(g, at) })
}

func (m *Monitor) hasClosed(g *grid, at int64) bool {
	return at < m.closed && (g.latest == nil || !g.latest.Holds(at)) && g.Window(at).End <= m.closed
}

// Around widens an instant to hold every window that it is in and that ends by some time, all in Unix milliseconds.
func (m *Monitor) Around(at, endingBy int64) calendar.Range {
	around := calendar.Range{Start: at, End: at + 1}
	for _, g := range m.grids {
		if window := g.Window(at); window.End <= endingBy {
			around = calendar.Range{Start: min(around.Start, window.Start), End: max(around.End, window.End)}
		}
	}
	return around
}

// OpenSince is the Unix millisecond before which every window is closed.
func (m *Monitor) OpenSince() int64 {
	if m.closed <= calendar.Always.Start || m.closed >= calendar.Always.End {
		return m.closed
	}
	return m.Around(m.closed, math.MaxInt64).Start
}

func (m *Monitor) add(q *collect.Query, p *planned) {
	at := q.End.UnixMilli()
	m.fields = annotate.Fields{Query: q}
	if m.env.Slots = m.noPlan; p != nil {
		m.env.Slots = p.row
	}
	annotate.Measure(q, m.env.Slots)
	if m.shape = nil; p != nil && m.options.Outlook && !m.forked && q.Outcome == collect.Completed {
		m.shape = m.notice(q, p, at)
	}
	covered := false
	for _, sla := range m.router.Route(&m.env) {
		covered = m.offer(&m.contracts[sla.Index], p, at) || covered
	}
	m.totals.add(&m.fields, at, covered)
	if p != nil && m.options.Blame {
		m.survey(q, p, at)
	}
}

// CloseThrough judges and returns the windows that end at or before a time,
// ordered by their end, then their SLA, then their group. A window exists only
// if some query fell in it.
func (m *Monitor) CloseThrough(t time.Time) (all []Window) {
	_ = m.CloseEach(t, func(windows []Window) error {
		all = append(all, windows...)
		return nil
	})
	return all
}

// End is after every window.
var End = time.UnixMilli(calendar.Always.End)

// Close is CloseThrough for the end of the evidence.
func (m *Monitor) Close() []Window { return m.CloseThrough(End) }

// CloseEach is CloseThrough in little memory: it yields the windows of one end at a time, in a slice that it reuses.
// After an error from yield, the monitor is of no more use.
func (m *Monitor) CloseEach(t time.Time, yield func([]Window) error) error {
	through := t.UnixMilli()
	m.openOutages(through)
	m.closed = max(m.closed, through)
	var due []*span
	for _, g := range m.grids {
		g.latest = nil
		for _, s := range g.spans {
			if s.End <= through {
				due = append(due, s)
				delete(g.spans, s.Start)
			}
		}
	}
	slices.SortStableFunc(due, func(a, b *span) int { return cmp.Compare(a.End, b.End) })
	var windows []Window
	for i, s := range due {
		windows, due[i] = m.closeSpan(windows, s), nil
		if i+1 < len(due) && due[i+1].End == s.End {
			continue
		}
		if len(m.grids) > 1 {
			slices.SortStableFunc(windows, func(a, b Window) int { return cmp.Compare(a.SLA.Index, b.SLA.Index) })
		}
		if err := yield(windows); err != nil {
			return err
		}
		windows = windows[:0]
	}
	return nil
}

// inOrder gives a span's windows by SLA and group.
func (s *span) inOrder() []placed {
	open := make([]placed, 0, len(s.windows))
	for series, w := range s.windows {
		open = append(open, placed{series.sla.Index, series.group, w})
	}
	slices.SortFunc(open, func(a, b placed) int {
		if a.sla != b.sla {
			return a.sla - b.sla
		}
		return slices.Compare(a.group, b.group)
	})
	return open
}

// A placed has a window's place in that order at hand, as following pointers to it misses the cache.
type placed struct {
	sla   int
	group []string
	*openWindow
}

func (m *Monitor) closeSpan(windows []Window, s *span) []Window {
	windows = slices.Grow(windows, len(s.windows))
	scene := m.observe(s)
	for _, w := range s.inOrder() {
		if w.series.current == w.openWindow {
			w.series.current = nil
		}
		judged := w.judge(m.options.Uptime)
		if m.options.Blame {
			m.explain(&judged, w.openWindow, scene)
			judged.excuse()
		}
		windows = append(windows, judged)
	}
	return windows
}

// OpenWindows is how many there are.
func (m *Monitor) OpenWindows() (count int) {
	for _, g := range m.grids {
		for _, s := range g.spans {
			count += len(s.windows)
		}
	}
	return count
}

// SkipTo treats the windows that end by a time as closed, for a monitor that starts in the middle of the evidence.
func (m *Monitor) SkipTo(t time.Time) { m.closed = max(m.closed, t.UnixMilli()) }

// Resume goes on from the totals of an earlier monitor, in place of its own.
func (m *Monitor) Resume(totals Totals) {
	m.totals = totals.fork()
	m.totals.Matched = nil
	for i, matched := range totals.Matched {
		m.contracts[i].matched = matched
	}
}

// Slowest is that of Totals, for less work.
func (m *Monitor) Slowest() []SlowQuery { return slices.Clone(m.totals.Slowest) }

// Totals sums up every query added so far.
func (m *Monitor) Totals() Totals {
	totals := m.totals.clone()
	for i := range m.contracts {
		totals.Matched = append(totals.Matched, m.contracts[i].matched)
	}
	return totals
}
