package live

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A fieldSet has a bit for each of some doubts' unnamed fields.
type fieldSet uint

// A ledger counts each SLA's empty windows under the gaps that bear on it. A monitor.Ledger has one set of gaps for all.
type ledger struct {
	inner   *monitor.Ledger
	program *compiler.Program
	doubts  *doubts
	fields  []fieldSet // that bear on each SLA, by its index; nil if none is unnamed
	using   fieldSet   // whose gaps inner has
}

func (d *doubts) newLedger(program *compiler.Program, since int64) *ledger {
	l := &ledger{inner: d.NewLedger(program, time.UnixMilli(since)), program: program}
	l.setDoubts(d)
	return l
}

// setDoubts takes ones that are the same up to the last window added.
func (l *ledger) setDoubts(d *doubts) {
	l.doubts, l.fields, l.using = d, nil, 0
	l.inner.SetGaps(d.Gaps)
	if len(d.unnamed) == 0 {
		return
	}
	l.fields = make([]fieldSet, len(l.program.SLAs))
	ofRivals := map[int]fieldSet{} // whose lines must be closed together
	for i, sla := range l.program.SLAs {
		for bit, u := range d.unnamed {
			if sla.SortsBy(u.field) {
				l.fields[i] |= 1 << bit
			}
		}
		if sla.Period != nil && sla.Period.Rivals != 0 {
			ofRivals[sla.Period.Rivals] |= l.fields[i]
		}
	}
	for i, sla := range l.program.SLAs {
		if sla.Period != nil {
			l.fields[i] |= ofRivals[sla.Period.Rivals]
		}
	}
}

func (l *ledger) use(fields fieldSet) {
	if fields == l.using {
		return
	}
	gaps := slices.Clip(l.doubts.Gaps)
	for bit, u := range l.doubts.unnamed {
		if fields&(1<<bit) != 0 {
			gaps = append(gaps, u.gaps...)
		}
	}
	l.inner.SetGaps(gaps)
	l.using = fields
}

func (l *ledger) Add(w *monitor.Window) {
	if l.fields != nil && w.SLA.Period != nil {
		l.use(l.fields[w.SLA.Index])
	}
	l.inner.Add(w)
}

func (l *ledger) Forget(sla *compiler.SLA, group []string) { l.inner.Forget(sla, group) }

func (l *ledger) Fork() *ledger {
	fork := *l
	fork.inner = l.inner.Fork()
	return &fork
}

func (l *ledger) Close(until time.Time) *monitor.Statement {
	if l.fields == nil {
		return l.inner.Close(until)
	}
	var lines []*monitor.Line
	for _, fields := range slices.Compact(slices.Sorted(slices.Values(l.fields))) {
		fork := l.Fork()
		fork.use(fields)
		for _, line := range fork.inner.Close(until).Lines {
			if l.fields[line.SLA.Index] == fields {
				lines = append(lines, line)
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b *monitor.Line) int { return a.SLA.Index - b.SLA.Index })
	return monitor.Sum(lines, l.program.Currency)
}
