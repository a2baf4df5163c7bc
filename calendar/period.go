package calendar

import "time"

// A Unit is the length of a billing period.
type Unit string

// The units.
const (
	Day     Unit = "day"
	Week    Unit = "week"
	Month   Unit = "month"
	Quarter Unit = "quarter"
)

// Periods cuts time into billing periods, which start at midnight in a zone.
type Periods struct {
	Unit Unit
	// Anchor is a date, in UTC, on which some period starts. Where a month lacks
	// that day, its period starts on its last day.
	Anchor time.Time
	Zone   *time.Location
}

// DefaultAnchor starts a calendar week, month and quarter.
var DefaultAnchor = time.Date(2001, time.January, 1, 0, 0, 0, 0, time.UTC)

// Period gives the period that holds an instant.
func (p Periods) Period(at int64) Range {
	days := map[Unit]float64{Day: 1, Week: 7, Month: 365.2425 / 12, Quarter: 365.2425 / 4}[p.Unit]
	n := int(float64(at-p.Anchor.UnixMilli()) / (days * dayLength))
	for p.start(n) > at {
		n--
	}
	for p.start(n+1) <= at {
		n++
	}
	return Range{p.start(n), p.start(n + 1)}
}

const dayLength = 24 * 60 * 60 * 1000

// start is when the nth period after the anchor's begins.
func (p Periods) start(n int) int64 {
	year, month, day := p.Anchor.Date()
	switch p.Unit {
	case Day:
		day += n
	case Week:
		day += 7 * n
	default:
		month += time.Month(n * map[Unit]int{Month: 1, Quarter: 3}[p.Unit])
		day = min(day, time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day())
	}
	return Reach(time.Date(year, month, day, 0, 0, 0, 0, time.UTC), p.Zone)
}

// Reach gives the first instant at which a zone's clocks show a time, written
// as if in UTC, or have jumped past it.
func Reach(shown time.Time, zone *time.Location) int64 {
	target := shown.UnixMilli()
	for at := target - dayLength; ; {
		_, steady := Grid{Length: dayLength, Zone: zone}.cell(at)
		if reached := max(at, at+target-wall(at, zone)); reached < steady.End {
			return reached
		}
		at = steady.End
	}
}
