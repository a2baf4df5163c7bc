package monitor

import (
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
)

// BaselineWindows is how many of a group's latest compliant windows its baselines come from.
const BaselineWindows = 6

// Properties are observed in slices of a window, so that a short fault is not averaged away.
const (
	shortestSlice = 10_000 // milliseconds
	mostSlices    = 30
)

type sliceKey struct {
	host  string
	start int64
}

func (s *span) slice(at int64) (start, end int64) {
	length := s.End - s.Start
	count := min(max(length/shortestSlice, 1), mostSlices)
	i := ((at-s.Start+1)*count - 1) / length
	return s.Start + length*i/count, s.Start + length*(i+1)/count
}

// history is what blame remembers beyond the open windows.
type history struct {
	firstSeen map[uint64]int64 // of each fingerprint
	recalled  map[calendar.Range]*spanScene
	spare     *annotate.Graph
}

// survey adds a query to the properties of its host. They are taken over every
// query, since one tenant's load bears on the rest.
func (m *Monitor) survey(q *collect.Query, p *planned, at int64) {
	if first, seen := m.history.firstSeen[p.trace.Fingerprint]; !seen || at < first {
		first = at
		if m.options.Memory != nil {
			first = m.options.Memory.FirstSeen(p.trace.Fingerprint, at)
		}
		m.history.firstSeen[p.trace.Fingerprint] = first
	}
	for _, g := range m.grids {
		if m.hasClosed(g, at) {
			continue
		}
		s := g.spanAt(at)
		start, end := s.slice(at)
		survey := s.surveys[sliceKey{q.Host, start}]
		if survey == nil {
			if s.surveys == nil {
				s.surveys = map[sliceKey]*annotate.Survey{}
			}
			survey = annotate.NewSurvey(m.program, strings.Clone(q.Host), time.UnixMilli(start), time.UnixMilli(end))
			s.surveys[sliceKey{survey.Host, start}] = survey
		}
		survey.Add(&p.trace)
	}
}

// A spanScene is a closed span as a baseline: each host's properties over the whole of it.
type spanScene struct {
	end   int64
	hosts map[string]*annotate.Observation
}

// A closing is a span whose windows are being judged.
type closing struct {
	*span
	whole        *spanScene
	observations map[observationKey]*annotate.Observation
}

type observationKey struct {
	sliceKey
	compliant [BaselineWindows]*spanScene
}

func (m *Monitor) observe(s *span) *closing {
	// Rates are over the time that the evidence covers, not the whole of its first and last windows.
	clip := func(start, end int64) (from, to time.Time) {
		return time.UnixMilli(max(start, m.totals.first)), time.UnixMilli(min(end, m.totals.last+1))
	}
	c := &closing{span: s}
	if len(s.surveys) == 0 {
		return c
	}
	c.whole, c.observations = &spanScene{s.End, map[string]*annotate.Observation{}}, map[observationKey]*annotate.Observation{}
	for key, survey := range s.surveys {
		survey.From, survey.To = clip(s.slice(key.start))
		if c.whole.hosts[key.host] == nil {
			from, to := clip(s.Start, s.End)
			whole := annotate.NewSurvey(m.program, key.host, from, to)
			c.whole.hosts[key.host] = &annotate.Observation{Program: m.program, Survey: whole, Metrics: m.options.Metrics}
		}
		c.whole.hosts[key.host].Survey.Merge(survey)
	}
	m.keep(s.Range, c.whole)
	return c
}

// observation gives the properties in a slice, against the baselines of some compliant spans.
func (m *Monitor) observation(c *closing, compliant []*spanScene, slice sliceKey) *annotate.Observation {
	key := observationKey{sliceKey: slice}
	copy(key.compliant[:], compliant)
	if c.observations[key] == nil {
		o := &annotate.Observation{Program: m.program, Survey: c.surveys[key.sliceKey], Metrics: m.options.Metrics}
		for _, earlier := range compliant {
			if host := earlier.hosts[slice.host]; host != nil {
				o.Earlier = append(o.Earlier, host)
			}
		}
		if len(o.Earlier) > 0 {
			// Like a baseline, this goes by the middle window: a fault may begin in one that is still met.
			since := compliant[(len(compliant)-1)/2].end
			o.IsNew = func(fingerprint uint64) bool { return m.history.firstSeen[fingerprint] >= since }
		}
		c.observations[key] = o
	}
	return c.observations[key]
}
