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

// mostOutlooks is how many groups get one: those nearest their limits. Beyond those, each host's nearest does.
const mostOutlooks = 200

const (
	presentLength = 5_000  // milliseconds; the present is the last one to two of these
	shapesOfGroup = 12     // that share its slack
	mostShapes    = 10_000 // whose plan is remembered
)

// present is what the monitor knows of the last few seconds.
type present struct {
	shapes map[shapeKey]*shape
	hosts  map[string]*[2]*annotate.Survey // the latest, and the one before it
	groups map[hosted]*recent
}

type shapeKey struct {
	host        string
	fingerprint uint64
}

// A hosted is the part of a group that runs on one host, which has bounds of its own.
type hosted struct {
	*series
	host string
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
	surveys[0].Add(&p.trace)
	if q.End.After(surveys[0].To) {
		surveys[0].To = q.End
	}
	s := now.shapes[shapeKey{q.Host, p.trace.Fingerprint}]
	if s == nil {
		if len(now.shapes) >= mostShapes {
			clear(now.shapes)
		}
		s = new(shape)
		now.shapes[shapeKey{surveys[0].Host, p.trace.Fingerprint}] = s
	}
	if s.plan == nil || at-s.query.End.UnixMilli() > presentLength/5 {
		s.query, s.plan = kept(q, p), p.plan
	}
	return s
}

// noticeIn counts a query towards the present of its group.
func (m *Monitor) noticeIn(group *series, s *shape, latency time.Duration, at int64) {
	r := m.present.groups[hosted{group, s.query.Host}]
	if r == nil {
		r = new(recent)
		m.present.groups[hosted{group, s.query.Host}] = r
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
	entrants := m.running(running, now.UnixMilli())
	nearest := m.present.nearest(now)
	c, graphs := m.observePresent(nearest), []*annotate.Graph{}
	for _, group := range nearest {
		all, compliant := entrants[group], m.baselines(group.series, false)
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
		watches := slack.Watches(group.lowest, queries)
		if len(watches) == 0 {
			continue
		}
		if n := len(outlooks); n == 0 || outlooks[n-1].SLA != group.sla || !slices.Equal(outlooks[n-1].Group, group.group) {
			outlooks = append(outlooks, Outlook{SLA: group.sla, Group: group.group, Limit: group.lowest})
		}
		outlook := &outlooks[len(outlooks)-1]
		outlook.Running, outlook.Watches = outlook.Running+len(entrants[group]), append(outlook.Watches, watches...)
	}
	return outlooks
}

// nearest picks the groups that get bounds, and orders them by SLA, group and host.
func (p *present) nearest(now time.Time) (picked []hosted) {
	const stale = time.Minute
	maps.DeleteFunc(p.groups, func(_ hosted, r *recent) bool { return r.last < now.Add(-stale).UnixMilli() })
	covered := map[string]bool{}
	for i, group := range slices.SortedFunc(maps.Keys(p.groups), func(a, b hosted) int { return cmp.Compare(p.groups[b].strain, p.groups[a].strain) }) {
		if i < mostOutlooks || !covered[group.host] {
			picked, covered[group.host] = append(picked, group), true
		}
	}
	slices.SortFunc(picked, func(a, b hosted) int {
		return cmp.Or(cmp.Compare(a.sla.Index, b.sla.Index), slices.Compare(a.group, b.group), cmp.Compare(a.host, b.host))
	})
	return picked
}

// running sorts the running queries whose plans can be guessed into their groups.
func (m *Monitor) running(queries []collect.Running, now int64) map[hosted][]entrant {
	entrants := map[hosted][]entrant{}
	for i := range queries {
		q := &queries[i]
		host := q.Host
		if host == "" && len(m.present.hosts) == 1 { // the log names the server, and pg_stat_activity does not
			host = slices.Collect(maps.Keys(m.present.hosts))[0]
		}
		s := m.present.shapes[shapeKey{host, sqltext.Fingerprint(q.SQL.String())}]
		if s == nil {
			continue
		}
		m.fields = annotate.Fields{Query: &q.Query}
		for _, sla := range m.router.Route(&m.env) {
			if c := &m.contracts[sla.Index]; c.lowest != nil && sla.Effective.Holds(now) {
				group := hosted{m.seriesFor(c, &m.env, now), host}
				m.noticeIn(group.series, s, q.Elapsed, now)
				if len(entrants[group]) < shapesOfGroup {
					entrants[group] = append(entrants[group], entrant{s, q.Elapsed})
				}
			}
		}
	}
	return entrants
}

// observePresent gives the last few seconds of some groups' hosts, as the one slice of a span.
func (m *Monitor) observePresent(groups []hosted) *closing {
	c := &closing{span: &span{surveys: map[sliceKey]*annotate.Survey{}}, observations: map[observationKey]*annotate.Observation{}}
	for _, group := range groups {
		host, surveys := group.host, m.present.hosts[group.host]
		if c.surveys[sliceKey{host: host}] != nil {
			continue
		}
		whole := annotate.NewSurvey(m.program, host, surveys[0].From, surveys[0].To.Add(time.Millisecond))
		whole.Merge(surveys[0])
		if surveys[1] != nil && whole.From.Sub(surveys[1].To) < presentLength*time.Millisecond {
			whole.From = surveys[1].From
			whole.Merge(surveys[1])
		}
		c.surveys[sliceKey{host: host}] = whole
	}
	return c
}
