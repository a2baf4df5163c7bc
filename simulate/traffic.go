package simulate

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/sched"
)

// A Pattern is how arrivals are spread over time.
type Pattern string

// The patterns.
const (
	Plain Pattern = "plain" // Poisson
	Burst Pattern = "burst" // Poisson, at a rate that is high for a fifth of the time
)

// Traffic shapes a named workload. A zero field takes the workload's default.
type Traffic struct {
	Pattern  Pattern
	Load     float64
	Slots    int
	Duration time.Duration // of the arrivals; the queue is then drained
}

// maxArrivals bounds the memory of one run.
const maxArrivals = 20_000_000

// Named builds one of the papers' workloads: dth:CODE[:SHARE%], p95:equal[:WINDOW], p95:tiered[:WINDOW], qos:steady or qos:rush.
func Named(name string, t Traffic) (*Workload, error) {
	if t.Pattern != "" && t.Pattern != Plain && t.Pattern != Burst {
		return nil, fmt.Errorf("unknown arrivals %q; choose from %s, %s", t.Pattern, Burst, Plain)
	}
	family, rest, _ := strings.Cut(name, ":")
	variant, detail, _ := strings.Cut(rest, ":")
	var r *recipe
	var err error
	switch family {
	case "dth":
		r, err = dth(variant, detail)
	case "p95":
		r, err = percentiles(variant, detail)
	case "qos":
		r, err = warehouse(rest)
	default:
		return nil, fmt.Errorf("unknown workload %q; try dth:113, p95:tiered, qos:steady or papers", name)
	}
	if err != nil {
		return nil, fmt.Errorf("workload %s: %w", name, err)
	}
	return r.workload(name, t)
}

// A recipe describes a synthetic workload.
type recipe struct {
	Workload
	contracts strings.Builder
	defaults  Traffic
	streams   []stream
}

// A stream is an independent source of arrivals.
type stream struct {
	share   float64 // of the load
	meanRun time.Duration
	batch   int // arrivals of one kind at a time
	draw    func(*rand.Rand) *Kind
}

func (r *recipe) workload(name string, t Traffic) (*Workload, error) {
	program, err := compiler.Compile(name+".sla", strings.NewReader(r.contracts.String()))
	if err != nil {
		return nil, err
	}
	t = Traffic{cmp.Or(t.Pattern, r.defaults.Pattern), cmp.Or(t.Load, r.defaults.Load), max(t.Slots, 1), cmp.Or(t.Duration, r.defaults.Duration)}
	expected := 0.0
	for _, s := range r.streams {
		expected += s.rate(t) * float64(t.Duration)
	}
	if !(expected > 0 && expected <= maxArrivals) {
		return nil, fmt.Errorf("a run needs up to %d arrivals, and this has %.3g: change the load, the slots or the duration", maxArrivals, expected)
	}
	w := &r.Workload
	w.Name, w.Program, w.Slots, w.Load = fmt.Sprintf("%s, %v of %s arrivals", name, t.Duration, t.Pattern), program, t.Slots, t.Load
	w.Start = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	w.Arrivals = func(seed uint64) []Arrival {
		random, all := rand.New(rand.NewPCG(seed, 0)), make([]Arrival, 0, int(1.1*expected))
		for _, s := range r.streams {
			all = s.generate(all, t, random)
		}
		if len(r.streams) > 1 {
			sortByTime(all)
		}
		return all
	}
	return w, nil
}

// rate is the mean number of arrivals in a nanosecond.
func (s *stream) rate(t Traffic) float64 {
	return s.share * t.Load * float64(t.Slots) / float64(s.meanRun)
}

// A phase is a spell of exponential length at some multiple of the mean rate.
type phase struct {
	pace       float64
	meanLength time.Duration
}

// The iCBS-DH paper's figures do not follow from Poisson arrivals. These bursts make FCFS miss as many deadlines as it reports.
var phases = map[Pattern][]phase{
	Plain: {{1, time.Hour}},
	Burst: {{0.8625, 200 * time.Millisecond}, {1.55, 50 * time.Millisecond}},
}

func (s *stream) generate(arrivals []Arrival, t Traffic, random *rand.Rand) []Arrival {
	cycle := phases[t.Pattern]
	for i, from := 0, 0.0; from < float64(t.Duration); i++ {
		p := cycle[i%len(cycle)]
		to := min(from+random.ExpFloat64()*float64(p.meanLength), float64(t.Duration))
		gap := float64(s.batch) / (p.pace * s.rate(t))
		for at := from + random.ExpFloat64()*gap; at < to; at += random.ExpFloat64() * gap {
			kind := s.draw(random)
			for range s.batch {
				arrivals = append(arrivals, Arrival{time.Duration(at), lognormal(kind.Known.Mean, random), kind})
			}
		}
		from = to
	}
	return arrivals
}

// variation is the standard deviation of run times, over their mean.
const variation = 0.5

var logDeviation = math.Sqrt(math.Log(1 + variation*variation))

func lognormal(mean time.Duration, random *rand.Rand) time.Duration {
	return time.Duration(float64(mean) * math.Exp(logDeviation*(random.NormFloat64()-logDeviation/2)))
}

func kindThatRuns(template int, mean time.Duration) *Kind {
	return &Kind{Shape: sched.Shape{Template: uint64(template)}, Known: sched.Estimate{Mean: mean, Deviation: time.Duration(variation * float64(mean))}}
}

// A mix is kinds of query, with their chances.
type mix struct {
	kinds  []*Kind
	limits []float64 // the chances, summed up
	mean   float64
}

func (m *mix) add(kind *Kind, chance float64) {
	m.mean += chance * float64(kind.Known.Mean)
	if len(m.limits) > 0 {
		chance += m.limits[len(m.limits)-1]
	}
	m.kinds, m.limits = append(m.kinds, kind), append(m.limits, chance)
}

func (m *mix) stream(share float64, batch int) stream {
	return stream{share, time.Duration(m.mean), batch, func(random *rand.Rand) *Kind {
		return m.kinds[sort.SearchFloat64s(m.limits[:len(m.limits)-1], random.Float64())]
	}}
}

func sortByTime(arrivals []Arrival) {
	slices.SortStableFunc(arrivals, func(a, b Arrival) int { return cmp.Compare(a.At, b.At) })
}
