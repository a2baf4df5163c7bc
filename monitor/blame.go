package monitor

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/slack"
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
		if first = at; m.options.Memory != nil {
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

// explain blames a violated window, or remembers a met one as a baseline.
func (m *Monitor) explain(judged *Window, w *openWindow, c *closing) {
	s := w.series
	if judged.Status == Met && c.whole != nil {
		s.compliant = append(slices.Delete(s.compliant, 0, max(0, len(s.compliant)+1-BaselineWindows)), c.whole)
	}
	if judged.Status != Violated {
		return
	}
	limit := s.lowest
	if judged.Broken {
		limit = judged.Requirement.Limit
	} else if s.sla.Each.Limit != nil {
		limit = s.sla.Each.Limit
	}
	switch {
	case limit == nil:
		judged.Blame = slack.Unexplained("the term that was broken is not a limit on latency or cost, which is all that a model explains")
	case w.suspects == nil:
		judged.Blame = slack.Unexplained("no single query was over the limit")
	default:
		judged.Blame = m.inquire(limit, w, c)
	}
}

func (m *Monitor) inquire(limit *compiler.Limit, w *openWindow, c *closing) *slack.Blame {
	inquiry, s := slack.NewInquiry(limit), w.suspects
	if s.unplanned > 0 {
		inquiry.AddUnexplained(float64(s.unplanned)/1e9, cmp.Or(m.options.WhyNoPlans,
			"slow queries have no plan that can be read; to log plans, load auto_explain with log_min_duration = 0, log_analyze = on and log_buffers = on"))
	}
	if s.queued > 0 {
		inquiry.AddUnexplained(float64(s.queued)/1e9, "queries that the server ran within the limit were made late by waiting in the gateway's queue")
	}
	if s.cutShort > 0 {
		inquiry.AddUnexplained(float64(s.cutShort)/1e9, "queries that were cut short leave no plan to examine")
	}
	compliant := m.baselines(w.series, !m.forked)
	for i := range s.sample {
		suspect := &s.sample[i]
		if m.history.spare == nil {
			m.history.spare = m.reader.graphs[0].Sibling()
		}
		start, _ := c.slice(suspect.query.End.UnixMilli())
		g, o := m.history.spare, m.observation(c, compliant, sliceKey{suspect.query.Host, start})
		g.Build(&suspect.query, suspect.plan)
		if limit.Slot != compiler.LatencySlot {
			// The verdict came from the cost of each query by itself, so that is what must be explained.
			alone := g.Alone(m.options.Metrics)
			alone.Earlier, alone.IsNew = o.Earlier, o.IsNew
			o = alone
		}
		g.Evaluate(o)
		if g.Slots[limit.Slot] > limit.Threshold() && inquiry.Add(g, float64(s.planned)/float64(len(s.sample))) {
			m.history.spare = nil
		}
	}
	blame := inquiry.Conclude()
	for i := range blame.Causes {
		if blame.Causes[i].Graph.Forget(); !m.options.KeepPlans {
			blame.Causes[i].Graph = nil
		}
	}
	return blame
}
