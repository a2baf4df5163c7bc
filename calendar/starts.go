package calendar

import "iter"

// Starts finds the start of each window of a grid in a range, but for those that a schedule wholly covers.
func (g Grid) Starts(in Range, skip Schedule) (starts Starts) {
	for at := in.Start; at < in.End; {
		window := g.Window(at).Within(in)
		skipped, until := skip.At(at)
		_, steady := g.cell(at)
		// Up to the next change of the clocks or the schedule, the windows are all alike.
		alike := int64(1)
		if window.Length() == g.Length {
			alike = max(1, (min(until, steady.End-1, in.End)-at)/g.Length)
		}
		if !skipped || skip.Overlap(window) < window.Length() {
			starts = append(starts, evenly{at, window.Length(), alike})
		}
		at = window.End + (alike-1)*g.Length
	}
	return starts
}

// Starts is the start of each of some windows.
type Starts []evenly

type evenly struct{ first, step, count int64 }

// In yields the windows that start in a range, as stretches of time and the number of windows in each.
func (s Starts) In(in Range) iter.Seq2[Range, int] {
	return func(yield func(Range, int) bool) {
		for _, e := range s {
			from, to := e.before(in.Start), e.before(in.End)
			if from < to && !yield(Range{e.first + from*e.step, e.first + to*e.step}, int(to-from)) {
				return
			}
		}
	}
}

// before is how many of the windows start before an instant.
func (e evenly) before(at int64) int64 { return min(max(0, at-e.first+e.step-1)/e.step, e.count) }

// Count is how many of the windows start in a range.
func (s Starts) Count(in Range) (count int) {
	for _, windows := range s.In(in) {
		count += windows
	}
	return count
}
