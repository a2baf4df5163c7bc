package live

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// gauges number the series of samples, from 1.
type gauges struct {
	all     []collect.Sample // with no time or value
	byName  map[string]int
	dropped map[int]time.Time // the latest sample of each that there was no room for
}

func (g *gauges) restore(ctx context.Context, s *store.Store) error {
	names, err := s.Gauges(ctx)
	g.byName = make(map[string]int, len(names))
	for _, n := range names {
		r := pack.NewReader(string(n.Name))
		g.all, g.byName[string(n.Name)] = append(g.all, collect.Sample{Name: r.Text(), Unit: r.Text(), Labels: unpackTags(r)}), n.ID
		if r.Err != nil {
			return r.Err
		}
	}
	return err
}

func gaugeName(s collect.Sample) []byte {
	var name pack.Writer
	name.Text(s.Name)
	name.Text(s.Unit)
	packTags(&name, s.Labels)
	return name
}

func (g *gauges) wouldExceed(samples []collect.Sample, most int) bool {
	added := map[string]bool{}
	for _, s := range samples {
		if name := string(gaugeName(s)); g.byName[name] == 0 {
			added[name] = true
		}
	}
	return len(added) > 0 && len(g.all)+len(added) > most
}

// drop gives, in place of some samples, an unknown one for each gauge that it cuts off. Otherwise the last value would go on holding.
func (g *gauges) drop(samples []collect.Sample) (unknown []collect.Sample) {
	if g.dropped == nil {
		g.dropped = map[int]time.Time{}
	}
	for _, s := range samples {
		id := g.byName[string(gaugeName(s))]
		if id == 0 {
			continue
		}
		if g.dropped[id].IsZero() {
			s.Value = math.NaN()
			unknown = append(unknown, s)
		}
		g.dropped[id] = s.Time
	}
	return unknown
}

// resume gives an unknown sample where each gauge's dropped ones end, so that the next does not stand for their time.
func (g *gauges) resume() (unknown []collect.Sample) {
	for id, at := range g.dropped {
		s := g.all[id-1]
		s.Time, s.Value = at, math.NaN()
		unknown = append(unknown, s)
	}
	g.dropped = nil
	return unknown
}

// takeSamples keeps those that the contract reads.
func (e *Engine) takeSamples(samples []collect.Sample) {
	samples = slices.DeleteFunc(slices.Clone(samples), func(s collect.Sample) bool { return !annotate.Reads(e.book.current, s) })
	if e.holdsTooMuch() {
		samples = e.gauges.drop(samples)
	} else {
		samples = append(e.gauges.resume(), samples...)
	}
	for _, s := range samples {
		name := gaugeName(s)
		id := e.gauges.byName[string(name)]
		if id == 0 {
			id = len(e.gauges.all) + 1
			e.gauges.all, e.gauges.byName[string(name)] = append(e.gauges.all, collect.Sample{Name: s.Name, Unit: s.Unit, Labels: s.Labels}), id
			e.change.Gauges = append(e.change.Gauges, store.Name{ID: id, Name: name})
		}
		e.Sampled, e.change.Samples = true, append(e.change.Samples, store.Sample{Gauge: id, At: s.Time.UnixNano(), Value: s.Value})
	}
	for _, before := range []int64{0, 1} { // one at the start of a window measures the time up to it too
		e.soilLate(len(samples), func(i int) int64 { return samples[i].Time.UnixMilli() - before })
	}
	if len(samples) > 0 {
		e.judge.sample(samples)
		e.outdated.Store(true)
	}
}

// longestQuery is how far before a window samples are needed: a query's cost goes by those from all the time that it ran.
const longestQuery = time.Hour

// resample gives a judge the stored samples for some time.
func (e *Engine) resample(ctx context.Context, j *judge, during calendar.Range) error {
	during = during.Within(representable)
	for i, gauge := range e.gauges.all {
		rows, err := e.store.Samples(ctx, i+1, time.UnixMilli(during.Start).Add(-longestQuery).UnixNano(), time.UnixMilli(during.End).UnixNano(), annotate.KeptBefore)
		if err != nil {
			return err
		}
		samples := make([]collect.Sample, len(rows))
		for k, row := range rows {
			gauge.Time, gauge.Value = time.Unix(0, row.At), row.Value
			samples[k] = gauge
		}
		j.sample(samples)
	}
	return nil
}
