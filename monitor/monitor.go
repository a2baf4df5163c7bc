// Package monitor judges queries against a compiled program: queries go in,
// and closed windows come out. It does no I/O and reads no clock, so a replay
// and a live stream give the same answer.
package monitor

import (
	"errors"
	"math"
	"slices"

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

func (m *Monitor) add(q *collect.Query, p *planned) {
	at := q.End.UnixMilli()
	m.fields = annotate.Fields{Query: q}
	m.env.Slots, m.shape = m.noPlan, nil
	if p != nil {
		m.env.Slots = p.row
	}
	annotate.Measure(q, m.env.Slots)
	if p != nil && m.options.Outlook && !m.forked && q.Outcome == collect.Completed {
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

// Resume goes on from the totals of an earlier monitor, in place of its own.
func (m *Monitor) Resume(totals Totals) {
	m.totals = totals.fork()
	m.totals.Matched = nil
	for i, matched := range totals.Matched {
		m.contracts[i].matched = matched
	}
}

// Slowest is Totals().Slowest, for less work.
func (m *Monitor) Slowest() []SlowQuery { return slices.Clone(m.totals.Slowest) }

// Totals sums up every query added so far.
func (m *Monitor) Totals() Totals {
	totals := m.totals.clone()
	for i := range m.contracts {
		totals.Matched = append(totals.Matched, m.contracts[i].matched)
	}
	return totals
}
