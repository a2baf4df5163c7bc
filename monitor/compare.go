package monitor

import (
	"cmp"
)

var gravity = map[Status]int{Excluded: 1, Met: 2, Unknown: 3, Violated: 4}

// Compare orders verdicts from the least grave to the most.
func (s Status) Compare(other Status) int { return cmp.Compare(gravity[s], gravity[other]) }

// Graver gives the graver of two verdicts.
func (s Status) Graver(other Status) Status {
	if other.Compare(s) > 0 {
		return other
	}
	return s
}

// Compare orders windows by their verdict, then by how far they were on the wrong side of their limit.
func (w *Window) Compare(other *Window) int {
	if w.Status != other.Status {
		return w.Status.Compare(other.Status)
	}
	return cmp.Compare(w.overshoot(), other.overshoot())
}

func (w *Window) overshoot() float64 {
	if !w.Broken && w.Late+w.Charged > 0 || w.Requirement == nil {
		return float64(max(w.Late, w.Charged)) / float64(w.Queries)
	}
	metric, bound := w.Metric.Float(), w.Bound.Float()
	distance := max(metric-bound, bound-metric) / cmp.Or(max(bound, -bound), 1)
	if w.Broken {
		return distance
	}
	return -distance
}
