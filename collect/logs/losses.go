package logs

import (
	"cmp"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
)

// A loss is a stretch whose records were written, but could not be read.
type loss struct {
	From, To int64
	Reason   string
}

type losses struct {
	all  []loss
	open int // how many of the last are waiting for the next record
}

// begin adds a loss that lasts until the first record at or after to.
func (l *losses) begin(from, to int64, reason string) {
	l.all, l.open = append(l.all, loss{from, max(from, to), reason}), l.open+1
	if len(l.all) > join.MaxGaps {
		oldest, next := l.all[0], &l.all[1]
		next.From, next.To = min(next.From, oldest.From), max(next.To, oldest.To)
		l.all, l.open = l.all[1:], min(l.open, join.MaxGaps)
	}
}

// reach takes the time of a record.
func (l *losses) reach(t int64) {
	for l.open > 0 && t >= l.all[len(l.all)-l.open].To {
		l.all[len(l.all)-l.open].To = t
		l.open--
	}
}

func (l losses) clone() losses { return losses{slices.Clone(l.all), l.open} }

// gaps has the open losses last until now.
func (l *losses) gaps(now int64) (gaps []collect.Gap) {
	for i, lost := range l.all {
		if i >= len(l.all)-l.open {
			lost.To = max(lost.To, now)
		}
		gaps = append(gaps, collect.Gap{From: time.Unix(0, lost.From).UTC(), To: time.Unix(0, lost.To).UTC(), Reason: lost.Reason, Lost: true})
	}
	return gaps
}

func (f *file) whyCutShort() string {
	return f.name + " stops in the middle of its compressed data, so the rest of it was lost"
}

// lose notes that what follows the position in s cannot be read.
func (f *follower) lose(s *source, reason string) {
	from := cmp.Or(s.last, min(f.latest, s.start), s.start)
	f.losses.begin(from, max(f.latest, s.tailTime, s.start), reason)
	f.changed = true
}
