package annotate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// Metrics holds the supplied samples of a program's properties. Goroutines may share it while none adds or drops any.
type Metrics struct {
	program *compiler.Program
	readers map[[2]string]*sampleReader // by a sample's name and unit; nil for one that the program does not read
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

type series struct {
	always float64 // from a sample with no time, or NaN
	points []point // in order of time
	holds  time.Duration
	// sparse samples, such as a setting noted when it changes, apply from their
	// time on. Others measure the interval that ends at their time.
	sparse bool

	unsorted bool
	added    int // points, since holds was worked out
}

type point struct {
	at    time.Time
	value float64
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
	return &Metrics{program: program, readers: map[[2]string]*sampleReader{}, series: map[seriesKey]*series{}, hosts: map[*compiler.Property][]string{}}
}

// Add takes in more samples, in any order. It leaves out those that do not fit their property, and gives the first reason.
func (m *Metrics) Add(samples ...collect.Sample) (err error) {
	changed := map[*series]bool{}
	for _, s := range samples {
		reader, seen := m.readers[[2]string{s.Name, s.Unit}]
		if !seen {
			var misfit error
			if reader, misfit = m.readerFor(m.program, s); misfit != nil {
				err = cmp.Or(err, fmt.Errorf("%v: %w", s.Place, misfit))
				continue
			}
			m.readers[[2]string{s.Name, s.Unit}] = reader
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

// Reads reports whether a sample is of one of the program's properties.
func Reads(program *compiler.Program, s collect.Sample) bool {
	name, _, _ := strings.Cut(s.Name, "(")
	p, _ := findProperty(program, name)
	return p != nil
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

// A sampleReader knows what the samples with one name and unit mean.
type sampleReader struct {
	property *compiler.Property
	keys     []string // given in the name, as in db.table_size(orders)
	scale    float64
}

func (m *Metrics) readerFor(program *compiler.Program, s collect.Sample) (*sampleReader, error) {
	name, keys, keyed := strings.Cut(strings.TrimSuffix(s.Name, ")"), "(")
	p, suffix := findProperty(program, name)
	if p == nil {
		var names []string
		for _, p := range program.Properties {
			names = append(names, p.Name)
		}
		if fix := syntax.Suggest(name, names); fix != "" {
			m.Misspelt = append(m.Misspelt, fmt.Sprintf("%v: no property is called `%s`; %s", s.Place, name, fix))
		}
		return nil, nil
	}
	reader := &sampleReader{property: p, scale: 1}
	if keyed {
		reader.keys = strings.Split(keys, ",")
	}
	if len(reader.keys) > len(p.Keys) {
		return nil, fmt.Errorf("%s takes %d keys, not %d; write a unit as a suffix, as in cloud.rtt_ms", p.Name, len(p.Keys), len(reader.keys))
	}
	if symbol := cmp.Or(s.Unit, suffix); symbol != "" {
		q, err := unit.Parse("1" + symbol)
		if err != nil {
			return nil, err
		}
		if q.Dimension != p.Type.Dimension {
			return nil, fmt.Errorf("%s is measured in %v, but this sample is in %s", p.Name, p.Type.Dimension, symbol)
		}
		reader.scale, _ = q.Value.Float64()
	}
	return reader, nil
}

// findProperty matches a name that may end in a unit, such as _ms or _mb_per_s.
func findProperty(program *compiler.Program, name string) (p *compiler.Property, symbol string) {
	if p = program.Property(name); p != nil {
		return p, ""
	}
	suffixes := map[string]string{"seconds": "s", "bytes": "B", "percent": "%", "pct": "%", "ratio": ""}
	for _, u := range unit.Units {
		suffixes[strings.ToLower(u.Symbol)] = u.Symbol
	}
	name = strings.ToLower(name)
	for _, suffix := range slices.Sorted(maps.Keys(suffixes)) {
		for _, per := range [][2]string{{"", ""}, {"_per_s", "/s"}, {"_per_second", "/s"}, {"_s", "/s"}} {
			if stem, ok := strings.CutSuffix(name, "_"+suffix+per[0]); ok && program.Property(stem) != nil {
				return program.Property(stem), suffixes[suffix] + per[1]
			}
		}
	}
	return nil, ""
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

// settle sorts a series and decides how long a sample stands in for missing
// ones: three of its usual intervals, or for ever if it is the only one.
func (s *series) settle() {
	if s.unsorted {
		slices.SortFunc(s.points, func(a, b point) int { return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.value, b.value)) })
	}
	if s.unsorted = false; 32*s.added < len(s.points) { // too few to change what is usual
		return
	}
	s.added = 0
	var intervals []time.Duration
	for i := 1; i < len(s.points); i++ {
		if interval := s.points[i].at.Sub(s.points[i-1].at); interval > 0 {
			intervals = append(intervals, interval)
		}
	}
	if len(intervals) > 0 {
		slices.Sort(intervals)
		usual := intervals[len(intervals)/2]
		s.holds, s.sparse = 3*usual, usual > maxDenseInterval
	}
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

func (s *series) over(from, to time.Time) float64 {
	after := func(t time.Time) int {
		return sort.Search(len(s.points), func(i int) bool {
			return s.points[i].at.After(t) || s.sparse && s.points[i].at.Equal(t)
		})
	}
	first, next := after(from), after(to)
	switch {
	case len(s.points) == 0:
	case to.IsZero():
		return s.points[len(s.points)-1].value
	case first < next:
		sum := 0.0
		for _, p := range s.points[first:next] {
			sum += p.value
		}
		return sum / float64(next-first)
	case s.holds == 0: // it is the only one
		return s.points[0].value
	case next < len(s.points) && (!s.sparse || next == 0) && s.points[next].at.Sub(to) <= min(s.holds/2, maxDenseInterval):
		return s.points[next].value
	case next > 0 && from.Sub(s.points[next-1].at) <= s.holds:
		return s.points[next-1].value
	}
	return s.always
}

const maxDenseInterval = 15 * time.Second
