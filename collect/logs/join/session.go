package join

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// A session holds what one server process has logged that is not yet a query.
type session struct {
	*Joiner
	pid      uint32
	login    pglog.Identity
	lastSeen int64
	listed   bool // in Joiner.waiting
	hadBare  bool
	ran      bool // something of its own was logged

	open     execution            // parsed, bound or announced
	prepared map[string]execution // parsed or bound ahead of time, by name
	executed []execution          // done, unless a plan or a fetch follows
	bare     []execution          // durations that may be the phases of what follows
	failure  *execution           // an error whose statement may follow

	plans     []execution // waiting for their statement's duration
	planOnTop bool        // the last record added to plans
	unplanned []execution // released, though their plan could still come

	lockWait time.Duration
	lockedAt int64
}

func (s *session) add(r *pglog.Record) {
	if r.Time < s.lastSeen && s.dependsOnOrder(r) {
		s.coverage.jumbled.add(r.Time)
		s.coverage.jumbled.add(s.lastSeen)
		s.out.Jumbled++
	}
	s.lastSeen = r.Time
	planOnTop := s.planOnTop
	s.planOnTop = false
	if s.failure != nil && r.Kind != pglog.Nested && r.Kind != pglog.Culprit {
		if s.settleFailure(nil); s.sessions[s.pid] != s { // it was fatal
			s.Add(r)
			return
		}
	}
	e := execution{Record: *r, sweep: s.sweeps}
	switch r.Kind {
	case pglog.Statement, pglog.Parse, pglog.Bind, pglog.Execute, pglog.Fetch, pglog.Duration:
		s.ran = true
		s.addPhase(&e)
	case pglog.Plan:
		s.ran = true
		s.addPlan(&e)
	case pglog.Parameters:
		if values := strings.Clone(r.Text.String()); s.open.exists() {
			s.open.values = values
		} else if n := len(s.executed); n > 0 {
			s.executed[n-1].values = values
		}
	case pglog.Nested:
		if planOnTop {
			s.dropNestedPlan()
		}
	case pglog.LockWait:
		s.lockWait, s.lockedAt = s.lockWait+r.Duration, r.Time
	case pglog.Error, pglog.Cancel, pglog.Fatal:
		if !r.Internal {
			failure := e
			s.failure = &failure
		}
	case pglog.Culprit:
		s.settleFailure(r)
	case pglog.Connect: // the process ID may have been used before
		s.releaseAll()
		s.login, s.ran = r.Identity, true
		cloneAll(&s.login.User, &s.login.Database, &s.login.Application, &s.login.Client)
	case pglog.Disconnect:
		s.end()
	}
}

// dependsOnOrder reports whether r, or what waits for it, is only part of a query.
func (s *session) dependsOnOrder(r *pglog.Record) bool {
	if r.Kind == pglog.Plan {
		return s.coverage.timed
	}
	return r.Kind == pglog.Parse || r.Kind == pglog.Bind || r.Timed && (s.open.exists() || len(s.plans) > 0)
}

// takeLockWait gives e the waits reported while it ran. Older ones belong to a
// statement that was not logged.
func (s *session) takeLockWait(e *execution) {
	if s.lockedAt >= e.start()-int64(time.Second) {
		e.lockWait += s.lockWait
	}
	s.lockWait = 0
}

func (s *session) emit(e *execution) {
	switch e.Kind {
	case pglog.Plan:
		s.coverage.notePlanOnly(e.Duration)
	case pglog.Duration:
		if e.Untagged {
			s.out.Bare++
			s.coverage.bare.add(e.Time)
			// The log's start may cut a session off from its statement, but only once.
			s.coverage.bareRecurs = s.coverage.bareRecurs || s.hadBare
			s.hadBare = true
		}
	}
	s.out.add(e, &s.login, collect.Completed)
}

// release emits and removes the executions that are ready.
func (s *session) release(list *[]execution, ready func(*execution) bool) {
	kept := 0
	for i := range *list {
		if e := &(*list)[i]; ready(e) {
			s.emit(e)
		} else {
			(*list)[kept] = *e
			kept++
		}
	}
	clear((*list)[kept:])
	*list = (*list)[:kept]
}

// releaseOldest leaves at most keep executions in the list.
func (s *session) releaseOldest(list *[]execution, keep int) {
	if excess := len(*list) - keep; excess > 0 {
		s.release(list, func(*execution) bool { excess--; return excess >= 0 })
	}
}

func (s *session) isWaiting() bool {
	return s.failure != nil || len(s.executed)+len(s.bare)+len(s.plans) > 0 || s.open.exists() && !s.open.overdue
}

// releaseBefore stops waiting on what was logged before a time. An open execution
// waits on, since it may be running.
func (s *session) releaseBefore(cutoff int64) {
	if s.failure != nil && s.failure.Time < cutoff {
		s.settleFailure(nil)
	}
	expired := func(e *execution) bool {
		if e.Time >= cutoff && e.sweep < s.sweeps-1 {
			e.detach()
		}
		return e.Time < cutoff
	}
	keep := func(e *execution) {
		e.overdue = true
		e.detach()
	}
	if s.open.exists() && expired(&s.open) {
		keep(&s.open)
	}
	s.release(&s.bare, expired)
	s.release(&s.executed, func(e *execution) bool {
		if !expired(e) {
			return false
		}
		s.rememberUnplanned(e)
		return true
	})
	if s.coverage.seemsPlansOnly() { // only a CONTEXT line could still matter
		cutoff += int64(Patience - sweepInterval)
	}
	s.release(&s.plans, func(plan *execution) bool {
		if plan.overdue || !expired(plan) {
			return false
		}
		if s.mayStillRun(plan) {
			keep(plan)
		} else {
			s.timeAnnouncement(plan)
		}
		return !plan.overdue
	})
}

func (s *session) releaseAll() {
	s.abandonOpen()
	for _, list := range []*[]execution{&s.executed, &s.bare, &s.plans} {
		s.releaseOldest(list, 0)
	}
	for _, name := range slices.Sorted(maps.Keys(s.prepared)) {
		e, _ := s.unpark(name)
		s.emit(&e)
	}
	s.unplanned, s.lockWait = nil, 0
}

func (s *session) end() {
	s.releaseAll()
	delete(s.sessions, s.pid)
	s.recent[int(s.pid)%len(s.recent)] = nil
}
