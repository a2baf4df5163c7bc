package expense

import (
	"math/big"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/penalty"
)

var periodLengths = map[calendar.Unit]time.Duration{
	calendar.Day: 24 * time.Hour, calendar.Week: 168 * time.Hour, calendar.Month: Month, calendar.Quarter: 3 * Month,
}

// MonthlyPenalty is what a Month would owe if it all went like the time that a statement covers.
func (b *Basis) MonthlyPenalty(s *monitor.Statement) *big.Rat {
	seen, total := calendar.Range{Start: b.From.UnixMilli(), End: b.To.UnixMilli() + 1}, new(big.Rat)
	for _, line := range s.Lines {
		total.Add(total, monthly(line, seen, b.span()))
	}
	return total
}

func monthly(line *monitor.Line, seen calendar.Range, span time.Duration) *big.Rat {
	owed, period := new(big.Rat), line.Period
	if period != nil && line.SLA.Period.Rivals != 0 && period.Adjustment != "" && line.Amount.Sign() == 0 {
		return owed // another line of its `greatest of` pays
	}
	for _, charge := range line.Bill {
		covered := span
		if isForWindows(line, charge) {
			covered = wholeWindows(line, seen)
		}
		owed.Add(owed, scale(charge.Amount(), Month, covered))
	}
	if period == nil {
		return owed
	}
	// A credit is already for a whole period, however little of it was seen. So is a cap.
	terms := line.SLA.Period
	ofPeriods := func(amount *big.Rat) *big.Rat {
		amount = scale(amount, Month, periodLengths[terms.Unit])
		return scale(amount.Quo(amount, period.Prorata), max(0, length(seen.Within(line.During))), length(seen))
	}
	if owed.Add(owed, ofPeriods(period.Credit)); terms.Cap != nil && owed.Cmp(ofPeriods(terms.Cap.Value)) > 0 {
		return ofPeriods(terms.Cap.Value)
	}
	return owed
}

func length(r calendar.Range) time.Duration { return time.Duration(r.Length()) * time.Millisecond }

// isForWindows tells the penalty of a window from that of each query.
func isForWindows(line *monitor.Line, charge penalty.Charge) bool {
	if line.SLA.Penalty == nil || line.SLA.Each == nil {
		return line.SLA.Penalty != nil
	}
	return charge.Count <= line.Violated && slices.ContainsFunc(penalty.NewSchedule(line.SLA.Penalty).Steps(), func(step penalty.Charge) bool {
		return step.Clause == charge.Clause && step.Each == charge.Each
	})
}

// wholeWindows is the time that the windows around a range stand for. A minute's log pays for a whole window of an hour.
// A simulated queue may drain into further windows, yet a month cannot owe for more than it has.
func wholeWindows(line *monitor.Line, seen calendar.Range) time.Duration {
	grid := line.SLA.Grid()
	first, last := grid.Window(seen.Start), grid.Window(seen.End-1)
	touched := calendar.Range{Start: first.Start, End: last.End}
	for window, count := first, 1; count < line.Violated; count++ {
		window = grid.Window(window.End)
		touched.End = max(touched.End, window.End)
	}
	return length(touched)
}
