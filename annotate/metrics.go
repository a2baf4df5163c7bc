package annotate

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// Metrics holds the supplied samples of a program's properties. Goroutines may share it while none adds or drops any.
type Metrics struct {
	program *compiler.Program
	readers map[sampleKind]*sampleReader // nil for one that the program does not read
	series  map[seriesKey]*series
	hosts   map[*compiler.Property][]string
	// Misspelt asks about each unused name that is close to a property's.
	Misspelt []string
}

type seriesKey struct {
	property *compiler.Property
	key      eval.Key // empty where a sample holds for any value
	host     string   // likewise; only for a property with no key of that name
}

// NewMetrics converts samples to base units, and drops those that the program does not read.
func NewMetrics(program *compiler.Program, samples []collect.Sample) (*Metrics, error) {
	m := newMetrics(program)
	if err := m.Add(samples...); err != nil {
		return nil, err
	}
	return m, nil
}

func newMetrics(program *compiler.Program) *Metrics {
	return &Metrics{program: program, readers: map[sampleKind]*sampleReader{}, series: map[seriesKey]*series{}, hosts: map[*compiler.Property][]string{}}
}

// Add takes in more samples, in any order. It leaves out those that do not fit their property, and gives the first reason.
func (m *Metrics) Add(samples ...collect.Sample) (err error) {
	changed := map[*series]bool{}
	for _, s := range samples {
		reader, seen := m.readers[sampleKind{s.Name, s.Unit}]
		if !seen {
			var misfit error
			if reader, misfit = m.readerFor(s); misfit != nil {
				err = cmp.Or(err, fmt.Errorf("%v: %w", s.Place, misfit))
				continue
			}
			m.readers[sampleKind{s.Name, s.Unit}] = reader
		}
		if reader != nil {
			changed[m.add(reader, s)] = true
		}
	}
	for s := range changed {
		s.settle()
	}
	return err
}

// KeptBefore is how many samples of a series Forget leaves, to tell its usual interval.
const KeptBefore = 8

// Forget drops the samples that no time from some instant on can need.
func (m *Metrics) Forget(before time.Time) {
	for _, s := range m.series {
		needed := sort.Search(len(s.points), func(i int) bool { return !s.points[i].at.Before(before) })
		s.points = s.points[max(0, needed-KeptBefore):]
	}
}

// Over gives each series's value over a stretch of time, as one that always holds.
func (m *Metrics) Over(from, to time.Time) *Metrics {
	over := newMetrics(nil)
	if m != nil {
		for id, s := range m.series {
			over.seriesOf(id).always = s.over(from, to)
		}
	}
	return over
}

func (m *Metrics) add(reader *sampleReader, sample collect.Sample) *series {
	p := reader.property
	id := seriesKey{property: p}
	for i, key := range reader.keys {
		id.key[i] = strings.Trim(key, ` "`)
	}
	for _, label := range sample.Labels {
		if i := slices.IndexFunc(p.Keys, func(key string) bool { return strings.EqualFold(key, label.Key) }); i >= 0 {
			id.key[i] = label.Value
		} else if strings.EqualFold(label.Key, "host") {
			id.host = label.Value
		}
	}
	s := m.seriesOf(id)
	if sample.Time.IsZero() {
		s.always = sample.Value * reader.scale
	} else {
		s.unsorted = s.unsorted || len(s.points) > 0 && !sample.Time.After(s.points[len(s.points)-1].at)
		s.points, s.added = append(s.points, point{sample.Time, sample.Value * reader.scale}), s.added+1
	}
	return s
}

func (m *Metrics) seriesOf(id seriesKey) *series {
	s := m.series[id]
	if s == nil {
		s = &series{always: eval.Unknown}
		m.series[id] = s
		if !slices.Contains(m.hosts[id.property], id.host) {
			m.hosts[id.property] = append(m.hosts[id.property], id.host)
		}
	}
	return s
}

// Value is a property's value on a host over a stretch of time, or NaN. With a
// zero time it is the latest.
func (m *Metrics) Value(i Instance, host string, from, to time.Time) float64 {
	if m == nil {
		return eval.Unknown
	}
	if hosts := m.hosts[i.Property]; host == "" && len(hosts) == 1 {
		host = hosts[0] // the log does not name its server, and only one was measured
	}
	// Try each way of leaving keys out, the most specific first.
	for _, host := range []string{host, ""} {
		for omitted := range 1 << len(i.Property.Keys) {
			id := seriesKey{i.Property, i.Key, host}
			for k := range i.Property.Keys {
				if omitted&(1<<k) != 0 {
					id.key[k] = ""
				}
			}
			if s := m.series[id]; s != nil {
				return s.over(from, to)
			}
		}
	}
	return eval.Unknown
}
