package annotate

import (
	"math"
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

	model         *compiler.Model
	aggregates    []*eval.Aggregate  // in the order of Trace.Values
	byFingerprint map[uint64][]tally // one for each shape of plan
	all           *tally             // made when first read
	shared        bool               // byFingerprint is another survey's
}

type tally struct {
	shape        uint64
	queries      int
	accumulators []eval.Accumulator
}

// NewSurvey returns a survey of no queries yet.
func NewSurvey(program *compiler.Program, host string, from, to time.Time) *Survey {
	s := &Survey{Host: host, From: from, To: to, model: program.Model, byFingerprint: map[uint64][]tally{}}
	for _, p := range program.Properties {
		s.aggregates = append(s.aggregates, p.Aggregates...)
	}
	return s
}

func (s *Survey) newTally(shape uint64) tally {
	return tally{shape: shape, accumulators: make([]eval.Accumulator, len(s.aggregates))}
}

func (s *Survey) tallyOf(fingerprint, shape uint64) *tally {
	const mostShapes = 64 // any more are lumped with the last
	tallies := s.byFingerprint[fingerprint]
	for i := range tallies {
		if tallies[i].shape == shape || i == mostShapes-1 {
			return &tallies[i]
		}
	}
	tallies = append(tallies, s.newTally(shape))
	s.byFingerprint[fingerprint] = tallies
	return &tallies[len(tallies)-1]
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
		s.byFingerprint, s.shared = map[uint64][]tally{}, false
		s.Merge(&original)
	}
	t := s.tallyOf(trace.Fingerprint, trace.Shape)
	t.queries++
	for i, value := range trace.Values {
		if !math.IsNaN(value) {
			t.accumulators[i].Add(s.aggregates[i], value)
		}
	}
}

// Merge takes in all of another survey's queries.
func (s *Survey) Merge(other *Survey) {
	for fingerprint, tallies := range other.byFingerprint {
		for i := range tallies {
			s.mergeTally(s.tallyOf(fingerprint, tallies[i].shape), &tallies[i])
		}
	}
}

func (s *Survey) mergeTally(into, from *tally) {
	into.queries += from.queries
	for i, a := range s.aggregates {
		into.accumulators[i].Merge(a, &from.accumulators[i])
	}
}

// sum is nil if there are no tallies.
func (s *Survey) sum(tallies []tally) *tally {
	switch len(tallies) {
	case 0:
		return nil
	case 1:
		return &tallies[0]
	}
	sum := new(s.newTally(0))
	for i := range tallies {
		s.mergeTally(sum, &tallies[i])
	}
	return sum
}

func (s *Survey) total() *tally {
	if s.all == nil {
		s.all = new(s.newTally(0))
		for _, tallies := range s.byFingerprint {
			for i := range tallies {
				s.mergeTally(s.all, &tallies[i])
			}
		}
	}
	return s.all
}
