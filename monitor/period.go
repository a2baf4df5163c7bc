package monitor

import (
	"math/big"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
)

// A Period is one billing period of a Line, or the part of it in which the contract was in force.
type Period struct {
	Start, End time.Time
	// Coverage is the share of its windows between the evidence's first query and its last.
	Coverage float64
	Prorata  *big.Rat // the share of the whole period in which the contract was in force

	// Attainment is 1 - Bad/Judged, or unknown if nothing was judged. They count
	// queries if it goes by requests, and otherwise windows; by ratios, Bad adds
	// up each window's share of bad queries.
	Attainment eval.Exact
	Judged     int
	Bad        *big.Rat
	Downtime   time.Duration // the length of the windows that count as violated
	Empty      int           // windows with too few queries, or none, that the contract counts
	Forgiven   int           // violated windows that count as met, since their run was too short
	Doubtful   int           // windows that the evidence cannot judge
	Unseen     int           // windows before the evidence starts
	Remaining  int           // windows after the evidence ends

	Tier   penalty.Charge // the step of the credit that applies; its Count is zero if none does
	Credit *big.Rat       // what is owed beyond the windows' penalties, rounded
	// Adjustment says why the amount is less than the tier and the penalties come to.
	Adjustment string
	// Caveat says why more may be owed.
	Caveat string
	Budget *Budget // or nil

	penalties *big.Rat // rounded
	during    calendar.Range
	starts    calendar.Starts
	counted   int64 // every window that starts before this has been
	bad       int   // whole windows or queries; Bad holds fractions until the end
	unsettled int   // forgiven windows whose run may go on where the evidence cannot tell
}

// Provisional reports whether the evidence covers only a part of the period.
func (p *Period) Provisional() bool { return p.Coverage < 1 }

type startsKey struct {
	grid     calendar.Grid
	during   calendar.Range
	excluded *calendar.Schedule
}

const dayLength = 24 * 60 * 60 * 1000

// enter counts a window towards its period, after the empty ones before it.
func (l *Ledger) enter(b *book, w *Window) {
	window := calendar.Range{Start: w.Start.UnixMilli(), End: w.End.UnixMilli()}.Within(b.sla.Effective)
	l.days[window.Start/dayLength] = true
	p := l.reach(b, window.Start)
	if w.Status == Excluded && w.Blame == nil {
		return // it has no query outside excluded time, so whatever is left of it is empty
	}
	p.counted = window.End
	switch method := b.sla.Period.Method; {
	case w.Status == Excluded:
	case w.Status == Unknown, w.Caveat != "" && method != compiler.ByWindows:
		b.doubt(p, window, 1)
	case w.Status == Idle && method != compiler.ByRequests:
		b.empty(p, window, 1)
	case method == compiler.ByWindows:
		b.judge(p, window, 1, w.Status == Violated)
	default:
		p.rate(method, w)
		if w.Status == Violated {
			p.Downtime += b.sla.Unexcluded(window)
		}
	}
}

// rate counts a window's queries.
func (p *Period) rate(method compiler.Method, w *Window) {
	switch bad := w.Rated - w.Good; {
	case method == compiler.ByRequests:
		p.Judged, p.bad = p.Judged+w.Rated, p.bad+bad
	case w.Rated > 0:
		p.Judged++
		if bad > 0 {
			p.Bad.Add(p.Bad, big.NewRat(int64(bad), int64(w.Rated)))
		}
	}
}

// reach opens the book's periods up to the one that holds an instant, and counts the empty windows before it.
func (l *Ledger) reach(b *book, at int64) *Period {
	if b.lines == nil {
		l.open(b, max(l.since, b.sla.Effective.Start))
		b.run = run{end: b.sla.Effective.Start, opening: true}
		if edge := b.sla.Grid().Window(l.since).Start; edge > b.sla.Effective.Start {
			b.doubtedUntil = edge
		}
	}
	for {
		p := b.lines[len(b.lines)-1].Period
		l.countEmpty(b, p, at)
		if at < p.during.End {
			return p
		}
		l.open(b, l.nextEvidence(b, p.during.End, at))
	}
}

// nextEvidence skips days on which nothing at all was logged, unless the contract counts empty windows.
func (l *Ledger) nextEvidence(b *book, from, to int64) int64 {
	for day := from / dayLength; b.sla.Period.Empty == compiler.EmptyIgnored && day < to/dayLength && !l.days[day]; day++ {
		from = (day + 1) * dayLength
	}
	return from
}

func (l *Ledger) open(b *book, at int64) {
	sla := b.sla
	whole := l.periods[sla.Period.Periods]
	if !whole.Holds(at) {
		whole = sla.Period.Period(at)
		l.periods[sla.Period.Periods] = whole
	}
	during := whole.Within(sla.Effective)
	key := startsKey{sla.Grid(), during, sla.Excluded}
	starts, known := l.starts[key]
	if !known {
		var skip calendar.Schedule
		if sla.Excluded != nil {
			skip = *sla.Excluded
		}
		starts = key.grid.Starts(during, skip)
		l.starts[key] = starts
	}
	p := &Period{
		Start: time.UnixMilli(during.Start).UTC(), End: time.UnixMilli(during.End).UTC(), Prorata: eval.Exactly(1).Rat, Bad: new(big.Rat),
		during: during, starts: starts, counted: max(during.Start, key.grid.Window(l.since).Start),
	}
	if during != whole {
		p.Prorata = big.NewRat(during.Length(), whole.Length())
	}
	b.lines = append(b.lines, &Line{SLA: sla, Group: b.group, During: during, Period: p})
}

// countEmpty counts the windows of a period, up to an instant, in which the group had no query.
// Where a log leaves statements out, they may not have been empty.
func (l *Ledger) countEmpty(b *book, p *Period, until int64) {
	for p.counted < until {
		inGap, change := l.gapAt(b.sla, p.counted)
		silent := calendar.Range{Start: p.counted, End: min(change, until)}
		for during, windows := range p.starts.In(silent) {
			if inGap {
				b.doubt(p, during, windows)
			} else {
				b.empty(p, during, windows)
			}
		}
		p.counted = silent.End
	}
}

// finish counts the empty windows up to the end of the evidence.
func (l *Ledger) finish(b *book, until int64) {
	grid := b.sla.Grid()
	covered := calendar.Range{Start: grid.Window(l.since).Start, End: grid.Window(until).End}
	if last := covered.Within(b.sla.Effective); !last.Empty() {
		l.countEmpty(b, l.reach(b, last.End-1), last.End)
	}
	b.run.meetsDoubt = b.run.end == covered.End && covered.End < b.sla.Effective.End
	for _, line := range b.lines {
		p := line.Period
		p.Coverage = 1
		if all := p.starts.Count(calendar.Always); all > 0 {
			p.Coverage = float64(p.starts.Count(covered)) / float64(all)
		}
		p.Unseen = p.starts.Count(calendar.Range{Start: calendar.Always.Start, End: covered.Start})
		p.Remaining = p.starts.Count(calendar.Range{Start: covered.End, End: calendar.Always.End})
	}
}
