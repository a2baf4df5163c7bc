package annotate

import (
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// A Trace is what one query adds to a Survey.
type Trace struct {
	Fingerprint, Shape uint64
	Values             []float64 // one for each aggregate of each property, in order
}

// Trace records a built graph, reusing the room in t.
func (g *Graph) Trace(t *Trace) {
	t.Fingerprint, t.Shape, t.Values = g.Fingerprint, g.Shape(), t.Values[:0]
	e := g.Enter(0)
	for _, p := range g.Program.Properties {
		for _, a := range p.Aggregates {
			value := eval.Unknown
			if !compiler.OverFingerprints(a) {
				value = a.Value(e)
			}
			t.Values = append(t.Values, value)
		}
	}
}

// A Survey sums up the queries of one host over a stretch of time, for derived properties.
type Survey struct {
	Host     string
	From, To time.Time

	aggregates    []*eval.Aggregate // in the order of Trace.Values
	byFingerprint map[uint64]*tally
	all           *tally // made when first read
	shared        bool   // byFingerprint is another survey's
}

type tally struct {
	queries      int
	accumulators []eval.Accumulator
	shapes       []shapeCount
}

type shapeCount struct {
	shape   uint64
	queries int
}

// NewSurvey returns a survey of no queries yet.
func NewSurvey(program *compiler.Program, host string, from, to time.Time) *Survey {
	s := &Survey{Host: host, From: from, To: to, byFingerprint: map[uint64]*tally{}}
	for _, p := range program.Properties {
		s.aggregates = append(s.aggregates, p.Aggregates...)
	}
	return s
}

func (s *Survey) newTally() *tally {
	return &tally{accumulators: make([]eval.Accumulator, len(s.aggregates))}
}

func (s *Survey) tallyOf(fingerprint uint64) *tally {
	t := s.byFingerprint[fingerprint]
	if t == nil {
		t = s.newTally()
		s.byFingerprint[fingerprint] = t
	}
	return t
}

// Fork gives a copy that is of use until the original changes.
func (s *Survey) Fork() *Survey {
	f := *s
	f.all, f.shared = nil, true
	return &f
}

// Add takes in one query.
func (s *Survey) Add(trace *Trace) {
	if s.shared {
		original := *s
		s.byFingerprint, s.shared = map[uint64]*tally{}, false
		s.Merge(&original)
	}
	t := s.tallyOf(trace.Fingerprint)
	t.queries++
	t.countShape(trace.Shape, 1)
	for i, value := range trace.Values {
		if !math.IsNaN(value) {
			t.accumulators[i].Add(s.aggregates[i], value)
		}
	}
}

func (t *tally) countShape(shape uint64, queries int) {
	const mostShapes = 64 // any more are rare enough to count as new
	if i := slices.IndexFunc(t.shapes, func(c shapeCount) bool { return c.shape == shape }); i >= 0 {
		t.shapes[i].queries += queries
	} else if len(t.shapes) < mostShapes {
		t.shapes = append(t.shapes, shapeCount{shape, queries})
	}
}

// Merge takes in all of another survey's queries.
func (s *Survey) Merge(other *Survey) {
	for fingerprint, t := range other.byFingerprint {
		into := s.tallyOf(fingerprint)
		s.mergeTally(into, t)
		for _, c := range t.shapes {
			into.countShape(c.shape, c.queries)
		}
	}
}

func (s *Survey) mergeTally(into, from *tally) {
	into.queries += from.queries
	for i, a := range s.aggregates {
		into.accumulators[i].Merge(a, &from.accumulators[i])
	}
}

func (s *Survey) total() *tally {
	if s.all == nil {
		s.all = s.newTally()
		for _, t := range s.byFingerprint {
			s.mergeTally(s.all, t)
		}
	}
	return s.all
}
