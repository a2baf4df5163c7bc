package annotate

import (
	"cmp"
	"slices"
	"sort"
	"time"
)

// A series is the samples of one property, for some keys and a host.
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

// settle sorts a series and decides how long a sample stands in for missing
// ones: three of its usual intervals, or for ever if it is the only one.
func (s *series) settle() {
	if s.unsorted {
		slices.SortFunc(s.points, func(a, b point) int { return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.value, b.value)) })
	}
	s.unsorted = false
	if 32*s.added < len(s.points) { // too few to change what is usual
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
