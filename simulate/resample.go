package simulate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sort"
	"time"
)

// A Resampling is traffic like a Recording's over the same time, at some multiple of its rate.
// Its Workload has one slot, and other arrivals for each seed.
type Resampling struct {
	Workload
	Recorded int // queries
	Length   time.Duration
}

// A stretch of the log has so many blocks. Each block is filled from its own stretch, so busy
// times stay where they were, and is copied whole, so bursts survive.
const blocksInStretch = 5

// Resample draws on the recording by a local block bootstrap. A growth of 2 is twice the traffic.
func (r *Recording) Resample(growth float64) (*Resampling, error) {
	busy, err := r.settle()
	if err != nil {
		return nil, err
	}
	if expected := growth * float64(len(r.arrivals)); !(expected > 0 && expected <= maxArrivals) {
		return nil, fmt.Errorf("a run holds from 1 to %d queries, and this growth makes %.3g: give it a busy part of the log", maxArrivals, expected)
	}
	w := Workload{Program: r.program, Metrics: r.metrics, Start: r.origin.Add(r.first), Slots: 1, Load: growth * busy}
	w.Arrivals = func(seed uint64) (drawn []Arrival) {
		for random := rand.New(rand.NewPCG(seed, 0)); len(drawn) == 0; { // a tiny log may give none
			drawn = r.resample(growth, random)
		}
		return drawn
	}
	return &Resampling{w, len(r.arrivals), time.Duration(r.span())}, nil
}

// block is long beside a query and beside the gap between two. Otherwise a query would often meet its own copy.
func (r *Recording) block() time.Duration {
	const multiple = 20
	return time.Duration(math.Ceil(multiple*max(r.work, r.span())/float64(len(r.arrivals))/1e9)) * time.Second
}

func (r *Recording) resample(growth float64, random *rand.Rand) []Arrival {
	drawn := make([]Arrival, 0, int(1.05*growth*float64(len(r.arrivals))))
	stretch := blocksInStretch * r.block()
	for rest := r.arrivals; len(rest) > 0; {
		start := r.origin.Add(rest[0].At).Truncate(stretch).Sub(r.origin) // by the clock, as windows are
		from, to := max(start, r.first), min(start+stretch, r.last+1)
		block := (to - from + blocksInStretch - 1) / blocksInStretch
		var own []Arrival
		own, rest = cutAt(rest, to)
		for place := range time.Duration(blocksInStretch) {
			filled := len(drawn)
			for layer := growth; layer > 0; layer-- {
				source, turn := from+block*time.Duration(random.IntN(blocksInStretch)), time.Duration(random.Int64N(int64(block)))
				_, later := cutAt(own, source)
				copied, _ := cutAt(later, source+block)
				for _, a := range copied {
					if layer >= 1 || random.Float64() < layer {
						a.At = from - r.first + place*block + (a.At-source+turn)%block
						drawn = append(drawn, a)
					}
				}
			}
			sortByTime(drawn[filled:])
		}
	}
	return drawn
}

func cutAt(arrivals []Arrival, at time.Duration) (before, rest []Arrival) {
	i := sort.Search(len(arrivals), func(i int) bool { return arrivals[i].At >= at })
	return arrivals[:i], arrivals[i:]
}
