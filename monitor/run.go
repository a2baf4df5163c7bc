package monitor

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A run is violated windows with no time between them. Until it is long enough they count as met.
type run struct {
	end                      int64
	length                   int
	followsDoubt, meetsDoubt bool
	opening                  bool      // it begins when its SLA does, and may have no windows
	pending                  []stretch // a run may cross the end of a period, or of a version
}

type stretch struct {
	period   *Period
	windows  int
	downtime time.Duration
	needs    int // of the run's length
}

// judge counts some windows in a row that have one verdict.
func (b *book) judge(p *Period, during calendar.Range, windows int, violated bool) {
	p.Judged += windows
	if !violated {
		return
	}
	if b.run.end != during.Start {
		b.endRun(false)
		b.run.followsDoubt = b.doubtedUntil == during.Start
	}
	p.Forgiven += windows
	b.run.end, b.run.length = during.End, b.run.length+windows
	b.run.pending = append(b.run.pending, stretch{p, windows, b.sla.Unexcluded(during), b.sla.Period.Run})
	if b.run.length >= b.sla.Period.Run {
		b.run.count()
	}
}

// count stops forgiving the windows for which the run is long enough.
func (r *run) count() {
	r.pending = slices.DeleteFunc(r.pending, func(s stretch) bool {
		if r.length < s.needs {
			return false
		}
		s.period.Forgiven -= s.windows
		s.period.bad += s.windows
		s.period.Downtime += s.downtime
		return true
	})
}

// close notes the windows of a short run that may really have been longer.
func (r *run) close() {
	for _, s := range r.pending {
		if r.meetsDoubt || r.followsDoubt {
			s.period.unsettled += s.windows
		}
	}
	r.pending = r.pending[:0]
}

// endRun keeps the opening run aside, as it may prove to go on from an earlier version's.
func (b *book) endRun(meetsDoubt bool) {
	if b.run.meetsDoubt = meetsDoubt; b.run.opening {
		b.opening, b.run = b.run, run{}
		return
	}
	b.run.close()
	b.run = run{pending: b.run.pending}
}

// closeRuns ends those of some finished books, after joining the runs that cross from one version of an SLA into the next.
func closeRuns(books []*book) {
	type seam struct {
		name, group string
		at          int64
	}
	books = slices.DeleteFunc(slices.Clone(books), func(b *book) bool { return b.sla.Period == nil })
	slices.SortStableFunc(books, func(a, b *book) int { return cmp.Compare(a.sla.Effective.Start, b.sla.Effective.Start) })
	ending := map[seam]*book{}
	for _, b := range books {
		group := strings.Join(b.group, "\x00")
		if earlier := ending[seam{b.sla.Name, group, b.sla.Effective.Start}]; earlier != nil {
			b.goOnFrom(earlier)
		}
		if end := b.sla.Effective.End; end != calendar.Always.End && b.sla.Grid().Window(end).Start == end {
			ending[seam{b.sla.Name, group, end}] = b
		}
	}
	for _, b := range books {
		b.opening.close()
		b.run.close()
	}
}

func (b *book) goOnFrom(earlier *book) {
	first, last, seam := &b.opening, &earlier.run, b.sla.Effective.Start
	if b.run.opening {
		first = &b.run
	}
	if last.end != seam || earlier.sla.Window != b.sla.Window {
		first.followsDoubt = earlier.doubtedUntil == seam || earlier.lines == nil
		return
	}
	if b.lines == nil { // the evidence ends at the seam
		last.meetsDoubt = true
		return
	}
	first.length, first.followsDoubt, first.pending = first.length+last.length, last.followsDoubt, append(first.pending, last.pending...)
	last.pending = nil
	first.count()
}

func (b *book) empty(p *Period, during calendar.Range, windows int) {
	if rule := b.sla.Period.Empty; rule != compiler.EmptyIgnored {
		p.Empty += windows
		b.judge(p, during, windows, rule == compiler.EmptyViolated)
	}
}

func (b *book) doubt(p *Period, during calendar.Range, windows int) {
	p.Doubtful += windows
	b.endRun(b.run.end == during.Start)
	b.doubtedUntil = during.End
}
