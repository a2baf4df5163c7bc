// Package join puts the records of one PostgreSQL server together into queries,
// and finds where they show that statements were left out.
package join

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// Patience is how long, in the log's time, a query waits for its plan or for a
// further fetch.
const Patience = 30 * time.Second

const (
	sweepInterval = time.Second
	sweepBytes    = 4 << 20 // of text between sweeps, which bounds the buffers kept alive
	maxSessions   = 20_000
	maxParked     = 50_000
)

// A Joiner takes the records of one server, in the order they were written.
type Joiner struct {
	out      *Output
	sessions map[uint32]*session
	recent   [1024]*session // by the low bits of the process ID, which is quicker than the map
	waiting  []*session     // those that hold something back
	parked   int
	coverage coverage

	sweptAt    int64
	sweeps     int
	sinceSweep int // bytes

	lastError execution
	scrubber  scrubber
}

// New returns a Joiner that adds its queries to out, which others may share.
func New(out *Output) *Joiner {
	return &Joiner{out: out, sessions: map[uint32]*session{}}
}

// Add takes the next record, and keeps no pointer to it.
func (j *Joiner) Add(r *pglog.Record) {
	if r.Kind == pglog.Row {
		j.out.addRow(r.Row)
		return
	}
	j.sinceSweep += len(r.Text.Raw) + 100
	j.Advance(r.Time)
	j.coverage.observe(r)
	recent := &j.recent[int(r.PID)%len(j.recent)]
	if *recent == nil || (*recent).pid != r.PID {
		if *recent = j.sessions[r.PID]; *recent == nil && r.Kind == pglog.Other {
			return
		} else if *recent == nil {
			*recent = j.newSession(r.PID)
		}
	}
	s := *recent
	s.add(r)
	if !s.listed && s.isWaiting() {
		s.listed, j.waiting = true, append(j.waiting, s)
	}
}

// Advance releases the queries that have waited long enough by now, in Unix
// nanoseconds. Add does this itself; call it when time passes with no record.
func (j *Joiner) Advance(now int64) {
	if time.Duration(now-j.sweptAt).Abs() >= sweepInterval || j.sinceSweep >= sweepBytes {
		j.sweep(now)
	}
}

func (j *Joiner) sweep(now int64) {
	j.sweptAt = now
	if j.sinceSweep >= sweepBytes {
		j.sweeps, j.sinceSweep = j.sweeps+1, 0
	}
	first := len(j.out.Queries)
	j.waiting = slices.DeleteFunc(j.waiting, func(s *session) bool {
		s.releaseBefore(now - int64(Patience))
		s.listed = s.isWaiting()
		return !s.listed
	})
	j.out.SortFrom(first)
}

// Close releases everything at the end of the log, and returns its gaps.
func (j *Joiner) Close() []collect.Gap {
	first := len(j.out.Queries)
	j.forgetOldest(len(j.sessions))
	j.out.SortFrom(first)
	return j.coverage.gaps()
}

func (j *Joiner) newSession(pid uint32) *session {
	if len(j.sessions) >= maxSessions {
		j.forgetOldest(maxSessions / 2)
	}
	s := &session{Joiner: j, pid: pid}
	j.sessions[pid] = s
	return s
}

func (j *Joiner) forgetOldest(n int) {
	// A session that is running a statement is quiet, but not old.
	lastActive := func(s *session) int64 {
		if s.open.exists() {
			return s.lastSeen + int64(time.Hour)
		}
		return s.lastSeen
	}
	byAge := slices.SortedFunc(maps.Values(j.sessions), func(a, b *session) int {
		return cmp.Or(cmp.Compare(lastActive(a), lastActive(b)), cmp.Compare(a.pid, b.pid))
	})
	for _, s := range byAge[:n] {
		s.settleFailure(nil)
		s.open.announced = false // it may still be running, so it leaves no gap
		s.end()
	}
}
