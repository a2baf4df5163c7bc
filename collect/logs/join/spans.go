package join

import (
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

// A span is a stretch of time, in Unix nanoseconds, with both ends included.
type span struct{ from, to int64 }

func (s *span) extend(t int64) {
	if *s == (span{}) {
		s.from = t
	}
	s.from, s.to = min(s.from, t), max(s.to, t)
}

func (s span) gap(reason string) collect.Gap {
	return collect.Gap{From: time.Unix(0, s.from).UTC(), To: time.Unix(0, s.to).UTC(), Reason: reason}
}

// MaxGaps bounds the gaps with one cause. Beyond it, the oldest are merged.
const MaxGaps = 1000

// spans cover a set of instants, and the short stretches between them.
type spans []span

func (all *spans) add(t int64) {
	const bridge = int64(5 * time.Minute)
	for i := len(*all) - 1; i >= 0 && t <= (*all)[i].to+bridge; i-- {
		if s := &(*all)[i]; t >= s.from-bridge {
			s.extend(t)
			return
		}
	}
	if *all = append(*all, span{t, t}); len(*all) > MaxGaps {
		oldest := (*all)[0]
		*all = (*all)[1:]
		(*all)[0].extend(oldest.from)
		(*all)[0].extend(oldest.to)
	}
}

// Times are some instants, to be reported as gaps. The zero value is empty.
type Times struct{ all spans }

// Add takes an instant, best in rough order.
func (t *Times) Add(at time.Time) { t.all.add(at.UnixNano()) }

// Gaps cover the instants, and pauses of up to five minutes between them.
func (t *Times) Gaps(reason string) []collect.Gap { return t.all.gaps(reason) }

func (all *spans) gaps(reason string) []collect.Gap {
	return convert(*all, func(s span) collect.Gap { return s.gap(reason) })
}
