package logs

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// laneFormats are the formats that a server can write at once, the best last. The
// first stands for all that carry stderr's lines.
var laneFormats = [...]string{"syslog", "stderr", "csvlog", "jsonlog"}

func laneOf(format string) int { return max(0, slices.Index(laneFormats[:], format)) }

func (s *source) lane() int { return laneOf(s.format) }

// A cursor is a place among some records that is the same in every format.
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

func (c cursor) compare(other cursor) int {
	return cmp.Or(cmp.Compare(c.Time, other.Time), cmp.Compare(c.Count, other.Count))
}

// cursors say how far each lane has got.
type cursors [len(laneFormats)]cursor

func (c *cursors) furthest() cursor { return slices.MaxFunc(c[:], cursor.compare) }

// has reports whether some lane has passed the next record of this one.
func (c *cursors) has(lane int, r *pglog.Record) bool {
	return c[lane].next(r).compare(c.furthest()) <= 0
}

// overtaking is how far, in the log's time, one process is taken to get ahead of another.
const overtaking = 2 * second

// lanes count each record once, though it is written in several formats.
//
// A process writes a message to one format after another, so the formats agree only on
// the order within each process. A record counts if it is the first to get that far in
// its process. Where that cannot be told, one format leads, and the records of another
// count only once it has got further.
type lanes struct {
	cursors   cursors // which leave out records that were overtaken
	lead      int
	processes map[uint32]cursors
	untraced  int64 // up to this time, processes may lack what was counted
}

func (l *lanes) clone() lanes {
	twin := *l
	twin.processes = maps.Clone(l.processes)
	return twin
}

// isTraceable reports whether r has the process and the time that other formats give it.
func isTraceable(lane int, r *pglog.Record) bool {
	return lane > 0 && r.PID != 0 && !r.Coarse && r.Kind != pglog.Other
}

// trails reports whether the lead has got as far as the next record of another lane.
func (l *lanes) trails(lane int, r *pglog.Record) bool {
	taken := l.cursors[l.lead]
	return lane != l.lead && (r.Time < taken.Time || l.cursors[lane].next(r).compare(taken) <= 0)
}

// repeats reports whether the next record of a lane is left to another.
func (l *lanes) repeats(lane int, r *pglog.Record) bool {
	if r.Time <= l.untraced || !isTraceable(lane, r) {
		return l.trails(lane, r)
	}
	process := l.processes[r.PID]
	// A better format that is ahead will have r, and stderr's process ID may be a wrong guess.
	return process.has(lane, r) || lane < l.lead && l.trails(lane, r)
}

// pass moves a lane past its next record, and reports whether that is to be counted.
func (l *lanes) pass(lane int, r *pglog.Record) bool {
	isNew := !l.repeats(lane, r)
	if r.Time > l.untraced && isTraceable(lane, r) {
		if process := l.processes[r.PID]; isNew || process.has(lane, r) {
			process[lane] = process[lane].next(r)
			l.processes[r.PID] = process
		}
	}
	if r.Time >= l.cursors[lane].Time {
		l.cursors[lane] = l.cursors[lane].next(r)
	}
	if !isNew || r.Kind == pglog.Other {
		return isNew
	}
	if l.cursors[lane].compare(l.cursors[l.lead]) > 0 {
		l.lead = lane
	}
	if !isTraceable(lane, r) {
		l.forget(r.Time + r.Tick() - 1)
	} else if r.Time-l.untraced > 2*overtaking {
		l.forget(r.Time - overtaking)
	}
	return true
}

// forget drops the processes that have been quiet since a time.
func (l *lanes) forget(until int64) {
	if until > l.untraced {
		l.untraced = until
		maps.DeleteFunc(l.processes, func(_ uint32, process cursors) bool { return process.furthest().Time <= until })
	}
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
