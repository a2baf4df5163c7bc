package monitor

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/slack"
)

// An Outlook is the bounds that keep one group of an SLA within its limit.
type Outlook struct {
	SLA     *compiler.SLA
	Group   []string
	Limit   *compiler.Limit
	Running int // how many of the queries that share the slack are running; the rest are recent
	Watches []slack.Watch
}

// MaxOutlooks is how many groups get one: those nearest their limits.
const MaxOutlooks = 200

const (
	presentLength = 5_000  // milliseconds; the present is the last one to two of these
	shapesOfGroup = 12     // that share its slack
	mostShapes    = 10_000 // whose plan is remembered
)

// present is what the monitor knows of the last few seconds.
type present struct {
	shapes map[uint64]*shape
	hosts  map[string]*[2]*annotate.Survey // the latest, and the one before it
	groups map[*series]*recent
}

// A shape is a recent plan of one fingerprint.
type shape struct {
	query collect.Query
	plan  *plan.Plan
}

type recent struct {
	shapes []*shape // the latest first
	last   int64
	strain float64 // a moving mean of latency over the limit
}

// notice keeps the present up to date with a query that has a plan.
func (m *Monitor) notice(q *collect.Query, p *planned, at int64) *shape {
	now := &m.present
	surveys := now.hosts[q.Host]
	if surveys == nil {
		surveys = new([2]*annotate.Survey)
		now.hosts[strings.Clone(q.Host)] = surveys
	}
	if surveys[0] == nil || q.End.Sub(surveys[0].From) >= presentLength*time.Millisecond {
		surveys[0], surveys[1] = annotate.NewSurvey(m.program, strings.Clone(q.Host), q.End, q.End), surveys[0]
	}
	if q.End.Before(surveys[0].From.Add(-presentLength * time.Millisecond)) {
		return nil
	}
	if surveys[0].Add(&p.trace); q.End.After(surveys[0].To) {
		surveys[0].To = q.End
	}
	s := now.shapes[p.trace.Fingerprint]
	if s == nil {
		if len(now.shapes) >= mostShapes {
			clear(now.shapes)
		}
		s = new(shape)
		now.shapes[p.trace.Fingerprint] = s
	}
	if s.plan == nil || at-s.query.End.UnixMilli() > presentLength/5 {
		s.query, s.plan = kept(q, p), p.plan
	}
	return s
}

// noticeIn counts a query towards the present of its group.
func (m *Monitor) noticeIn(group *series, s *shape, latency time.Duration, at int64) {
	r := m.present.groups[group]
	if r == nil {
		r = new(recent)
		m.present.groups[group] = r
	}
	r.last, r.strain = max(r.last, at), 0.9*r.strain+0.1*latency.Seconds()/group.lowest.Seconds
	r.shapes = slices.Insert(slices.DeleteFunc(r.shapes, func(other *shape) bool { return other == s }), 0, s)
	r.shapes = r.shapes[:min(len(r.shapes), shapesOfGroup)]
}

// An entrant is a query that claims some of a group's slack.
type entrant struct {
	*shape
	elapsed time.Duration
}

// Outlooks divides each group's slack among its running and recent queries at some time,
// and pushes it down to the properties. A running query is taken to have the latest plan
// of its fingerprint. It needs Options.Outlook.
func (m *Monitor) Outlooks(now time.Time, running []collect.Running) (outlooks []Outlook) {
	const stale = time.Minute
	maps.DeleteFunc(m.present.groups, func(_ *series, r *recent) bool { return r.last < now.Add(-stale).UnixMilli() })
	entrants := m.running(running, now.UnixMilli())
	groups := slices.SortedFunc(maps.Keys(m.present.groups), func(a, b *series) int {
		return cmp.Compare(m.present.groups[b].strain, m.present.groups[a].strain)
	})
	groups = groups[:min(len(groups), MaxOutlooks)]
	slices.SortFunc(groups, func(a, b *series) int {
		return cmp.Or(cmp.Compare(a.sla.Index, b.sla.Index), slices.Compare(a.group, b.group))
	})
	c, graphs := m.observePresent(), []*annotate.Graph{}
	for _, group := range groups {
		outlook := Outlook{SLA: group.sla, Group: group.group, Limit: group.lowest, Running: len(entrants[group])}
		all, compliant := entrants[group], m.baselines(group, false)
		for _, s := range m.present.groups[group].shapes {
			all = append(all, entrant{shape: s})
		}
		var queries []slack.Underway
		for i, e := range all {
			if i == len(graphs) {
				graphs = append(graphs, m.reader.graphs[0].Sibling())
			}
			graphs[i].Build(&e.query, e.plan)
			graphs[i].Evaluate(m.observation(c, compliant, sliceKey{host: e.query.Host}))
			queries = append(queries, slack.Underway{Graph: graphs[i], Elapsed: e.elapsed.Seconds()})
		}
		if outlook.Watches = slack.Watches(group.lowest, queries); len(outlook.Watches) > 0 {
			outlooks = append(outlooks, outlook)
		}
	}
	return outlooks
}

// running sorts the running queries whose plans can be guessed into their groups.
func (m *Monitor) running(queries []collect.Running, now int64) map[*series][]entrant {
	entrants := map[*series][]entrant{}
	for i := range queries {
		q := &queries[i]
		s := m.present.shapes[sqltext.Fingerprint(q.SQL.String())]
		if s == nil {
			continue
		}
		m.fields = annotate.Fields{Query: &q.Query}
		for _, sla := range m.router.Route(&m.env) {
			if c := &m.contracts[sla.Index]; c.lowest != nil && sla.Effective.Holds(now) {
				group := m.seriesFor(c, &m.env, now)
				if m.noticeIn(group, s, q.Elapsed, now); len(entrants[group]) < shapesOfGroup {
					entrants[group] = append(entrants[group], entrant{s, q.Elapsed})
				}
			}
		}
	}
	return entrants
}

// observePresent gives the last few seconds of each host, as the one slice of a span.
func (m *Monitor) observePresent() *closing {
	c := &closing{span: &span{surveys: map[sliceKey]*annotate.Survey{}}, observations: map[observationKey]*annotate.Observation{}}
	for host, surveys := range m.present.hosts {
		whole := annotate.NewSurvey(m.program, host, surveys[0].From, surveys[0].To.Add(time.Millisecond))
		if whole.Merge(surveys[0]); surveys[1] != nil && whole.From.Sub(surveys[1].To) < presentLength*time.Millisecond {
			whole.From = surveys[1].From
			whole.Merge(surveys[1])
		}
		c.surveys[sliceKey{host: host}] = whole
	}
	return c
}
