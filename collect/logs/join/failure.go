package join

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// settleFailure makes a query of the pending error, if a statement was running.
// culprit is its STATEMENT record, or nil if it had none.
func (s *session) settleFailure(culprit *pglog.Record) {
	e := s.failure
	if e == nil {
		return
	}
	s.failure = nil
	if culprit != nil {
		e.Text, e.Partial = culprit.Text, culprit.Partial
	}
	running := culprit != nil || e.Kind == pglog.Cancel ||
		e.Kind == pglog.Error && (s.open.announced || s.open.Kind == pglog.Bind)
	if running && !s.isNoClient(e) {
		s.takeFailedPhases(e)
		outcome := collect.CutShort
		if e.Kind == pglog.Error {
			outcome = collect.Failed
		}
		s.coverage.failed = true
		s.out.add(e, &s.login, outcome)
		if e.Kind != pglog.Fatal {
			s.lastError = *e
		}
	}
	if e.Kind == pglog.Fatal {
		s.end()
	}
}

// isNoClient spots replication, and the parallel workers that die with a query,
// in a log whose prefix does not mark them.
func (s *session) isNoClient(e *execution) bool {
	if strings.HasPrefix(e.Text.Raw, "START_REPLICATION ") {
		return true
	}
	last := &s.lastError
	return e.Kind == pglog.Fatal && !s.ran && e.User == "" && e.Time-last.Time <= int64(time.Second) &&
		(e.Text == last.Text || last.Text.IsScrubbed() && e.likeness() == last.likeness())
}

// takeFailedPhases claims what was logged of e before it failed.
func (s *session) takeFailedPhases(e *execution) {
	e.lockWait, s.lockWait = s.lockWait, 0
	wasOpen := s.open.exists() && e.sameSQL(&s.open)
	if last := len(s.plans) - 1; last >= 0 && s.plans[last].sameSQL(e) {
		// Without durations, the plan may as well be of a run that succeeded.
		if plan := &s.plans[last]; wasOpen && plan.Time >= s.open.Time || s.mayStillRun(plan) {
			several := sqltext.Several(e.sql().String())
			for ; last >= 0 && s.plans[last].sameSQL(e) && (several || e.plan.Raw == ""); last-- {
				e.plan, e.lockWait = s.plans[last].plan, e.lockWait+s.plans[last].lockWait
				s.plans = slices.Delete(s.plans, last, last+1)
			}
			e.plan = pglog.Text{}
		}
	}
	if wasOpen {
		e.absorb(&s.open)
		s.open = execution{}
		return
	}
	s.abandonOpen()
	if e.Text.Raw == "" {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(s.prepared)) {
		if earlier := s.prepared[name]; e.sameSQL(&earlier) {
			s.unpark(name) // its bind failed
			return
		}
	}
	suspended := func(earlier execution) bool { // a portal with a plan is closed
		return (earlier.hasNamedPortal() || earlier.Kind == pglog.Fetch) && earlier.plan.Raw == "" && e.sameSQL(&earlier)
	}
	if i := slices.IndexFunc(s.executed, suspended); i >= 0 {
		s.executed = slices.Delete(s.executed, i, i+1) // its next fetch failed
	}
}
