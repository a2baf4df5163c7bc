package monitor

import (
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
)

// A grid cuts time into windows, for all the SLAs that use the same. Times are Unix milliseconds.
type grid struct {
	calendar.Grid
	spans  map[int64]*span // the open ones, by their start
	latest *span
}

// A span is one stretch of a grid.
type span struct {
	calendar.Range
	windows map[*series]*openWindow
	surveys map[sliceKey]*annotate.Survey
}

// gridsFor gives one grid, or for rolling windows one for each step.
func (m *Monitor) gridsFor(sla *compiler.SLA) (grids []*grid) {
	if sla.Index > 0 {
		if before := &m.contracts[sla.Index-1]; before.sla.Window == sla.Window && before.sla.Step == sla.Step && before.sla.Zone == sla.Zone {
			return before.grids
		}
	}
	for phase := time.Duration(0); phase < sla.Window; phase += sla.Step {
		cut := sla.Grid()
		cut.Phase = phase.Milliseconds()
		i := slices.IndexFunc(m.grids, func(g *grid) bool { return g.Grid == cut })
		if i < 0 {
			i, m.grids = len(m.grids), append(m.grids, &grid{Grid: cut, spans: map[int64]*span{}})
		}
		grids = append(grids, m.grids[i])
	}
	return grids
}

func (g *grid) spanAt(at int64) *span {
	if g.latest == nil || !g.latest.Holds(at) {
		window := g.Window(at)
		g.latest = g.spans[window.Start]
		if g.latest == nil {
			g.latest = &span{Range: window, windows: map[*series]*openWindow{}}
			g.spans[window.Start] = g.latest
		}
	}
	return g.latest
}

// A contract is an SLA being monitored. What every query needs comes first and
// is copied from the SLA: with thousands of tenants, each pointer followed misses the cache.
type contract struct {
	matched    int
	plain      bool // it covers all that it selects, at all times
	hasEach    bool
	grids      []*grid
	aggregates []*eval.Aggregate
	series     map[string]*series // nil when the queries decide no group
	only       series             // for then

	sla                 *compiler.SLA
	perWindow, perQuery *penalty.Schedule // either may be nil
	lowest              *compiler.Limit   // of all its terms, or nil

	adopted bool // it has the groups that the Memory knows

	// Whether its time is excluded, as last looked up.
	excluded bool
	steady   calendar.Range
}

func (m *Monitor) initContract(c *contract, sla *compiler.SLA) {
	*c = contract{
		plain:   sla.Filter == nil && sla.Allowed == nil && sla.Excluded == nil && sla.Effective == calendar.Always,
		hasEach: sla.Each != nil, grids: m.gridsFor(sla), aggregates: sla.Aggregates, only: series{contract: c, group: sla.Tenant, past: new(recalled)}, sla: sla,
	}
	if len(sla.Per) > len(sla.Tenant) {
		c.series = map[string]*series{}
	}
	if sla.Penalty != nil {
		c.perWindow = penalty.NewSchedule(sla.Penalty)
	}
	if sla.Each != nil {
		c.lowest = sla.Each.Limit
		if sla.Each.Penalty != nil {
			c.perQuery = penalty.NewSchedule(sla.Each.Penalty)
		}
	}
	for _, r := range sla.Requirements {
		if r.Limit != nil && (c.lowest == nil || r.Limit.Threshold() < c.lowest.Threshold()) {
			c.lowest = r.Limit
		}
	}
}

func (c *contract) excludes(at int64) bool {
	if !c.plain && c.sla.Excluded != nil && !c.steady.Holds(at) {
		c.steady.Start = at
		c.excluded, c.steady.End = c.sla.Excluded.At(at)
	}
	return !c.plain && c.excluded
}

// A series is the windows of one group under one contract.
type series struct {
	*contract
	current   *openWindow // the one last added to
	group     []string
	compliant []*spanScene // the latest spans in which it was met
	past      *recalled
	since     int64 // when its first query ended
}

type openWindow struct {
	series       *series
	span         *span
	accumulators []eval.Accumulator
	room         [1]eval.Accumulator // for those, if there is just one
	Counts
	excluded   int // queries that ended in excluded time, which are in no other count
	unmeasured int // queries of which a term needs something that is not known
	unpriced   int
	bill       penalty.Bill
	suspects   *suspects
}

// seriesFor finds the group of a query that ended at some time.
func (m *Monitor) seriesFor(c *contract, query *eval.Env, at int64) *series {
	if c.series == nil {
		return &c.only
	}
	fields := c.sla.Per[len(c.sla.Tenant):]
	var s *series
	if len(fields) == 1 { // the usual case needs no key to be built
		s = c.series[query.World.Text(0, fields[0].Name)]
	} else {
		m.key = eval.AppendKey(m.key[:0], query, fields)
		s = c.series[string(m.key)]
	}
	if s == nil {
		s = &series{contract: c, group: slices.Clip(c.sla.Tenant), past: new(recalled), since: at}
		for _, field := range fields {
			s.group = append(s.group, strings.Clone(query.World.Text(0, field.Name)))
		}
		if len(fields) == 1 {
			c.series[s.group[len(s.group)-1]] = s
		} else {
			c.series[string(m.key)] = s
		}
	}
	return s
}

func (s *series) windowIn(span *span) *openWindow {
	if s.current == nil || s.current.span != span {
		s.current = span.windows[s]
		if s.current == nil {
			w := &openWindow{series: s, span: span}
			w.accumulators = append(w.room[:0], make([]eval.Accumulator, len(s.aggregates))...)
			s.current, span.windows[s] = w, w
		}
	}
	return s.current
}
