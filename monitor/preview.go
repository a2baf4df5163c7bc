package monitor

import (
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
)

// Preview gives the windows and totals as if some more queries came and then the
// evidence ended. It leaves the monitor as it was.
func (m *Monitor) Preview(more []collect.Query) ([]Window, Totals) {
	f := m.fork()
	f.AddLate(more...)
	return f.Close(), f.Totals()
}

// fork copies all that adding and closing change. The copy shares the rest, and so the goroutine.
func (m *Monitor) fork() *Monitor {
	f := new(*m)
	f.forked, f.history.spare, f.totals, f.contracts, f.grids = true, nil, m.totals.fork(), slices.Clone(m.contracts), nil
	f.env.World, f.facts.Query = &f.fields, &f.env

	grids := map[*grid]*grid{}
	for _, g := range m.grids {
		grids[g] = &grid{Grid: g.Grid, spans: map[int64]*span{}}
		f.grids = append(f.grids, grids[g])
	}
	copies := make(map[*series]*series, len(m.contracts))
	for i := range f.contracts {
		c, original := &f.contracts[i], &m.contracts[i]
		if i > 0 && &original.grids[0] == &m.contracts[i-1].grids[0] {
			c.grids = f.contracts[i-1].grids
		} else {
			c.grids = nil
			for _, g := range original.grids {
				c.grids = append(c.grids, grids[g])
			}
		}
		c.only, copies[&original.only] = original.only.forkFor(c), &c.only
		if original.series != nil {
			c.series = make(map[string]*series, len(original.series))
		}
		for key, s := range original.series {
			copies[s] = new(s.forkFor(c))
			c.series[key] = copies[s]
		}
	}
	for g, forked := range grids {
		for start, s := range g.spans {
			forked.spans[start] = s.fork(copies)
		}
	}
	return f
}

func (s series) forkFor(c *contract) series {
	s.contract, s.current, s.compliant = c, nil, slices.Clone(s.compliant)
	return s
}

func (s *span) fork(copies map[*series]*series) *span {
	f := &span{Range: s.Range, windows: make(map[*series]*openWindow, len(s.windows)), surveys: map[sliceKey]*annotate.Survey{}}
	for key, survey := range s.surveys {
		f.surveys[key] = survey.Fork()
	}
	for of, original := range s.windows {
		w := new(*original)
		w.series, w.span, w.bill, w.accumulators = copies[of], f, slices.Clone(w.bill), w.room[:0]
		for i := range original.accumulators {
			w.accumulators = append(w.accumulators, original.accumulators[i].Fork())
		}
		if w.suspects != nil {
			w.suspects = new(*w.suspects)
			w.suspects.sample = slices.Clone(w.suspects.sample)
		}
		f.windows[w.series] = w
	}
	return f
}
