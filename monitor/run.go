package monitor

import (
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A run is violated windows with no time between them. Until it is long enough they count as met.
type run struct {
	end          int64
	length       int
	followsDoubt bool
	pending      []stretch // a run may cross the end of a period
}

type stretch struct {
	period   *Period
	windows  int
	downtime time.Duration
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
	b.run.pending = append(b.run.pending, stretch{p, windows, b.sla.Unexcluded(during)})
	if b.run.length < b.sla.Period.Run {
		return
	}
	for _, s := range b.run.pending {
		s.period.Forgiven -= s.windows
		s.period.bad += s.windows
		s.period.Downtime += s.downtime
	}
	b.run.pending = b.run.pending[:0]
}

// endRun notes the windows of a short run that may really have been longer.
func (b *book) endRun(meetsDoubt bool) {
	for _, s := range b.run.pending {
		if meetsDoubt || b.run.followsDoubt {
			s.period.unsettled += s.windows
		}
	}
	b.run = run{pending: b.run.pending[:0]}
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
