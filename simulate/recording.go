package simulate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan/postgres"
	"github.com/xcloud-sla/xcloud/sched"
)

// A Recording holds a log's queries, to be replayed. Each arrives when it began, and runs for its logged latency.
type Recording struct {
	program    *compiler.Program
	metrics    *annotate.Metrics
	keepsPlans bool
	graph      *annotate.Graph
	shapes     map[uint64]sched.Shape
	fields     []string // the texts that the contracts read
	kinds      map[likeness]*Kind

	arrivals    []Arrival // timed from the origin
	origin      time.Time
	first, last time.Duration
	work        float64 // nanoseconds
}

// A likeness is all that the contracts and the policies can tell queries apart by, unless they read plans.
type likeness struct {
	template uint64
	outcome  collect.Outcome
	lockWait time.Duration
	texts    string
}

// NewRecording starts an empty recording. The metrics may be nil.
func NewRecording(program *compiler.Program, metrics *annotate.Metrics) *Recording {
	r := &Recording{program: program, metrics: metrics, graph: annotate.NewGraph(program), shapes: map[uint64]sched.Shape{}, kinds: map[likeness]*Kind{}}
	for _, sla := range program.SLAs {
		r.keepsPlans, r.fields = r.keepsPlans || sla.ReadsPlan || sla.ExcludedBlame != nil, append(r.fields, sla.Fields()...)
	}
	slices.Sort(r.fields)
	r.fields = slices.Compact(r.fields)
	return r
}

// mostRecorded bounds the memory of a Recording, which keeps every query.
const mostRecorded = 5_000_000

// Add takes in queries, in any order.
func (r *Recording) Add(queries []collect.Query) error {
	if len(r.arrivals)+len(queries) > mostRecorded {
		return fmt.Errorf("a simulation holds at most %d queries: give it a busy part of the log", mostRecorded)
	}
	for i := range queries {
		q := &queries[i]
		began := q.End.Add(-q.Latency)
		if len(r.arrivals) == 0 {
			r.origin = began
		}
		at := began.Sub(r.origin)
		r.arrivals = append(r.arrivals, Arrival{at, q.Latency, r.kindOf(q)})
		r.first, r.last, r.work = min(r.first, at), max(r.last, at), r.work+float64(q.Latency)
	}
	return nil
}

// kindOf shares one Kind among queries that are alike, since it is far larger than an Arrival.
func (r *Recording) kindOf(q *collect.Query) *Kind {
	fields := annotate.Fields{Query: q}
	shape := r.shapeOf(q, sqltext.Fingerprint(fields.SQL()))
	if r.keepsPlans {
		return &Kind{Query: q.Clone(), Shape: shape}
	}
	var texts []byte
	for _, name := range r.fields {
		texts = append(append(texts, fields.Text(0, name)...), 0)
	}
	like := likeness{shape.Template, q.Outcome, q.LockWait, string(texts)}
	if r.kinds[like] == nil {
		planless := *q
		planless.SQL, planless.Plan = collect.Text{Raw: fields.SQL()}, collect.Text{}
		r.kinds[like] = &Kind{Query: planless.Clone(), Shape: shape}
	}
	return r.kinds[like]
}

// shapeOf asks the model about the first query of each fingerprint. The later ones have a history.
func (r *Recording) shapeOf(q *collect.Query, template uint64) sched.Shape {
	shape, seen := r.shapes[template]
	if seen {
		return shape
	}
	shape.Template = template
	if p, err := postgres.ParseLogged(q.Plan.String()); q.Plan.Raw != "" && err == nil {
		shape.Modelled, shape.Table = r.graph.Forecast(q, p, r.metrics)
	}
	r.shapes[template] = shape
	return shape
}

// span is the time that the arrivals cover, with one mean gap after the last.
func (r *Recording) span() float64 {
	count := float64(len(r.arrivals))
	return float64(r.last-r.first) * count / (count - 1)
}

// settle puts the arrivals in order, and gives how many slots they keep busy on average.
func (r *Recording) settle() (busy float64, err error) {
	if r.last == r.first || r.work == 0 {
		return 0, errors.New("a simulation needs queries that take time, and that begin at different times")
	}
	sortByTime(r.arrivals)
	return r.work / r.span(), nil
}

// mostRepeated is how many queries a recording is repeated up to.
const mostRepeated = 200_000

// Replay makes a workload of the recording. A load above the recorded one speeds
// the arrivals up, and repeats them to fill the same time. A zero load is the
// recorded one, and zero slots are the fewest that keep that under 85%.
func (r *Recording) Replay(name string, load float64, slots int) (*Workload, error) {
	busy, err := r.settle()
	if err != nil {
		return nil, err
	}
	if slots == 0 {
		slots = int(math.Ceil(busy / 0.85))
	}
	recorded := busy / float64(slots)
	load = cmp.Or(load, recorded)
	speed := load / recorded
	if !(r.span()/speed < float64(never/4)) {
		return nil, fmt.Errorf("a load of %v is too low to simulate", load)
	}
	count := max(len(r.arrivals), int(min(speed*float64(len(r.arrivals)), mostRepeated)))
	arrivals := make([]Arrival, count)
	for i := range arrivals {
		a, lap := r.arrivals[i%len(r.arrivals)], float64(i/len(r.arrivals))
		a.At = time.Duration((lap*r.span() + float64(a.At-r.first)) / speed)
		arrivals[i] = a
	}
	return &Workload{
		Name: name, Program: r.program, Metrics: r.metrics, Start: r.origin.Add(r.first), Slots: slots, Load: load,
		Arrivals: func(uint64) []Arrival { return arrivals },
		Policies: []string{"fcfs", "sjf", "edf", "icbs-dh", "triage", "budget", sched.Default},
	}, nil
}
