package logs

import (
	"cmp"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// laneFormats are the formats that a server can write at once, the best last. The
// first stands for all that carry stderr's lines.
var laneFormats = [...]string{"syslog", "stderr", "csvlog", "jsonlog"}

func laneOf(format string) int { return max(0, slices.Index(laneFormats[:], format)) }

func (s *source) lane() int { return laneOf(s.format) }

// A cursor is a place among a server's records that is the same in every format.
type cursor struct {
	Time  int64 // the latest so far
	Count int   // the records since that time was reached
}

func (c cursor) next(r *pglog.Record) cursor {
	if r.Time > c.Time {
		c = cursor{Time: r.Time}
	}
	if r.Kind != pglog.Other { // stderr alone has some of those
		c.Count++
	}
	return c
}

// lanes count each record once, though it is written in several formats. One format
// leads, and the records of another count only once it has got further.
type lanes struct {
	cursors [len(laneFormats)]cursor
	lead    int
}

// repeats reports whether the next record of a lane was taken from another.
func (l *lanes) repeats(lane int, r *pglog.Record) bool {
	if lane == l.lead {
		return false
	}
	ours, taken := l.cursors[lane].next(r), l.cursors[l.lead]
	return cmp.Or(cmp.Compare(ours.Time, taken.Time), cmp.Compare(ours.Count, taken.Count)) <= 0
}

// pass moves a lane past its next record, and reports whether that is to be counted.
func (l *lanes) pass(lane int, r *pglog.Record) bool {
	isNew := !l.repeats(lane, r)
	if l.cursors[lane] = l.cursors[lane].next(r); isNew && r.Kind != pglog.Other {
		l.lead = lane
	}
	return isNew
}

// hasOvertaken reports whether another format has supplied all that is known of s.
func (l *lanes) hasOvertaken(s *source) bool {
	return s.lane() != l.lead && l.cursors[l.lead].Time >= max(s.start, s.last, s.tailTime)
}

// betterFiles are those in a better format than some source.
type betterFiles struct {
	firstUnread, lastStart int64
}

func betterThan(s *source, all []*source) betterFiles {
	better := betterFiles{firstUnread: math.MaxInt64}
	for _, other := range all {
		if other.lane() > s.lane() {
			if better.lastStart = max(better.lastStart, other.start); !other.visited {
				better.firstUnread = min(better.firstUnread, other.start)
			}
		}
	}
	return better
}

// mayHold reports whether one that is still to be read could have r.
func (b betterFiles) mayHold(r *pglog.Record) bool { return r.Time+r.Tick() > b.firstUnread }

// mayGain reports whether r could yet be written to one.
func (b betterFiles) mayGain(r *pglog.Record) bool { return r.Time+r.Tick() > b.lastStart }
