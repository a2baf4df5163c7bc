package monitor

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A Ledger sums up windows into a Statement. Its memory grows with the number
// of lines, not with the windows in them.
type Ledger struct {
	// Monthly gives an SLA with no period a line for each month in UTC, in place of one for all time.
	Monthly bool

	program *compiler.Program
	since   int64
	gaps    []gapSet
	books   []book            // by the SLA's index, for those whose queries decide no group
	grouped map[bookKey]*book // for the rest
	starts  map[startsKey]calendar.Starts
	periods map[calendar.Periods]calendar.Range // the last one looked up
	days    map[int64]bool                      // on which there was some window
}

type bookKey struct {
	sla   int
	group string
}

// A book holds the lines of one SLA and group.
type book struct {
	sla   *compiler.SLA
	group []string
	lines []*Line
	void  bool

	run, opening run
	doubtedUntil int64 // the end of the latest time that the evidence cannot judge
}

// NewLedger starts a statement for evidence that begins at a time and has some gaps.
func NewLedger(program *compiler.Program, since time.Time, gaps []collect.Gap) *Ledger {
	l := &Ledger{
		program: program, since: since.UnixMilli(), books: make([]book, len(program.SLAs)), grouped: map[bookKey]*book{},
		starts: map[startsKey]calendar.Starts{}, periods: map[calendar.Periods]calendar.Range{}, days: map[int64]bool{},
	}
	l.SetGaps(gaps)
	for i, sla := range program.SLAs {
		l.books[i] = book{sla: sla, group: sla.Tenant}
	}
	return l
}

// Program is the one whose windows the ledger takes.
func (l *Ledger) Program() *compiler.Program { return l.program }

// Forget drops the windows of one SLA and group, so that they can be added again.
func (l *Ledger) Forget(sla *compiler.SLA, group []string) {
	b := l.bookOf(sla, group)
	*b = book{sla: sla, group: b.group, void: b.void}
}

func (l *Ledger) bookOf(sla *compiler.SLA, group []string) *book {
	if len(group) == len(sla.Tenant) {
		return &l.books[sla.Index]
	}
	key := bookKey{sla.Index, strings.Join(group, "\x00")}
	if l.grouped[key] == nil {
		l.grouped[key] = &book{sla: sla, group: group}
	}
	return l.grouped[key]
}

// Fork gives a copy to add to and close. It shares caches, and so the goroutine.
func (l *Ledger) Fork() *Ledger {
	f := *l
	f.books, f.grouped, f.days = make([]book, len(l.books)), make(map[bookKey]*book, len(l.grouped)), maps.Clone(l.days)
	for i, b := range l.books {
		f.books[i] = b.fork()
	}
	for key, b := range l.grouped {
		f.grouped[key] = new(b.fork())
	}
	return &f
}

func (b book) fork() book {
	b.lines, b.run.pending, b.opening.pending = slices.Clone(b.lines), slices.Clone(b.run.pending), slices.Clone(b.opening.pending)
	for i, original := range b.lines {
		line := new(*original)
		line.Bill = slices.Clone(line.Bill)
		b.lines[i] = line
		if line.Period == nil {
			continue
		}
		line.Period = new(*line.Period)
		line.Period.Bad = new(big.Rat).Set(line.Period.Bad)
		for _, pending := range [...][]stretch{b.run.pending, b.opening.pending} {
			for j, s := range pending {
				if s.period == original.Period {
					pending[j].period = line.Period
				}
			}
		}
	}
	return b
}

// Months are the periods of a Monthly ledger's SLAs that name none.
var Months = calendar.Periods{Unit: calendar.Month, Anchor: calendar.DefaultAnchor, Zone: time.UTC}

// Add takes in a window. Those of one SLA and group must come in order of time.
func (l *Ledger) Add(w *Window) {
	b := l.bookOf(w.SLA, w.Group)
	switch start := max(w.Start.UnixMilli(), b.sla.Effective.Start); {
	case w.SLA.Period != nil:
		l.enter(b, w)
	case l.Monthly && (b.lines == nil || start >= b.lines[len(b.lines)-1].During.End):
		b.lines = append(b.lines, &Line{SLA: b.sla, Group: b.group, During: Months.Period(start).Within(b.sla.Effective)})
	case b.lines == nil:
		b.lines = []*Line{{SLA: b.sla, Group: b.group, During: b.sla.Effective}}
	}
	line := b.lines[len(b.lines)-1]
	line.Queries += w.Queries
	line.Bill.Merge(w.Bill)
	line.Count(w)
	line.weigh(w)
	if line.Worst.SLA == nil || w.Compare(&line.Worst) > 0 {
		line.Worst = *w
	}
}

// Close finishes the statement for evidence whose last query ended at a time.
func (l *Ledger) Close(until time.Time) *Statement {
	var books []*book
	for i := range l.books {
		if b := &l.books[i]; len(b.sla.Per) == len(b.sla.Tenant) {
			books = append(books, b)
		}
	}
	for _, b := range l.grouped {
		books = append(books, b)
	}
	slices.SortFunc(books, func(a, b *book) int {
		if a.sla != b.sla {
			return cmp.Compare(a.sla.Index, b.sla.Index)
		}
		return slices.Compare(a.group, b.group)
	})
	for _, b := range books {
		if b.sla.Period != nil {
			l.finish(b, until.UnixMilli())
		}
	}
	closeRuns(books)
	var lines []*Line
	currency := l.program.Currency
	for _, b := range books {
		for _, line := range b.lines {
			line.Amount = currency.Round(line.Bill.Total())
			if line.Period != nil {
				line.credit(currency)
			}
		}
		lines = append(lines, b.lines...)
	}
	keepGreatest(lines)
	return Sum(lines, currency)
}
