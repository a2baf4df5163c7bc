package join

import (
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// Restore returns the Output that was saved.
func (s OutputState) Restore() Output {
	counts := Counts{s.Completed, s.WithUser, s.WithDatabase, s.WithApplication, s.Bare, s.Fetches, s.Jumbled, s.Redated}
	return Output{Counts: counts, latest: s.Latest}
}

// Restore returns a Joiner that goes on where the saved one was, and writes to out.
func (s *State) Restore(out *Output) *Joiner {
	j := New(out)
	j.sweptAt, j.sinceSweep, j.lastError = s.SweptAt, s.SinceSweep, s.LastError.restore()
	s.Coverage.restore(&j.coverage)
	for i := range s.Sessions {
		s.Sessions[i].restore(j)
	}
	return j
}

func (state *sessionState) restore(j *Joiner) {
	all := func(list []*executionState) []execution { return convert(list, (*executionState).restore) }
	s := &session{
		Joiner: j, pid: state.PID, login: state.Login.restore(), lastSeen: state.LastSeen, lockedAt: state.LockedAt, lockWait: state.LockWait,
		listed: state.Listed, hadBare: state.HadBare, ran: state.Ran, planOnTop: state.PlanOnTop, open: state.Open.restore(),
		executed: all(state.Executed), bare: all(state.Bare), plans: all(state.Plans), unplanned: all(state.Unplanned),
	}
	if state.Failure != nil {
		s.failure = new(state.Failure.restore())
	}
	for _, e := range all(state.Prepared) {
		s.park(&e)
	}
	if j.sessions[s.pid] = s; s.listed {
		j.waiting = append(j.waiting, s)
	}
}

func (s *identityState) restore() pglog.Identity {
	if s == nil {
		return pglog.Identity{}
	}
	return pglog.Identity{User: s.User, Database: s.Database, Application: s.Application, Client: s.Client}
}

func (s *executionState) restore() execution {
	if s == nil {
		return execution{}
	}
	return execution{
		Record: pglog.Record{
			Kind: pglog.Kind(max(0, slices.Index(kindNames, s.Kind))), Time: s.Time, Duration: s.Duration,
			Name: s.Name, Host: s.Host, Place: collect.Place{File: s.File, Line: s.Line}, Identity: s.Identity.restore(), Text: s.SQL.restore(),
			Timed: s.Timed, Coarse: s.Coarse, Partial: s.Partial, Untagged: s.Untagged,
		},
		plan: s.Plan.restore(), lockWait: s.LockWait, announced: s.Announced, bound: s.Bound, overdue: s.Overdue, detached: true,
	}
}

func (s *textState) restore() pglog.Text {
	if s == nil {
		return pglog.Text{}
	}
	return pglog.Scrubbed(s.Digest, s.SQL, s.Plan)
}

func (s spanState) restore() span { return span{s.From, s.To} }
func (s signState) restore() sign { return sign{s.Count, span{s.From, s.To}} }

func (s *coverageState) restore(c *coverage) {
	*c = coverage{
		whole: s.Whole.restore(), timed: s.Timed, failed: s.Failed, bareRecurs: s.BareRecurs, announcesAll: s.AnnouncesAll,
		floor: s.Floor, fastest: s.Fastest, plans: s.Plans,
		bare: convert(s.Bare, spanState.restore), untimed: convert(s.Untimed, spanState.restore),
		lost: convert(s.Lost, spanState.restore), jumbled: convert(s.Jumbled, spanState.restore),
		sampling: sampling{
			executions: s.Executions, transactions: s.Transactions, commits: s.Commits, rewound: s.Rewound,
			unbound: s.Unbound.restore(), unexecuted: s.Unexecuted.restore(), skipped: s.Skipped.restore(), uncommitted: s.Uncommitted.restore(),
		},
	}
	for _, ch := range s.Changes {
		c.noteChange(&pglog.Record{Time: ch.Time, Name: ch.Setting, Text: pglog.Text{Raw: ch.Value}})
	}
	for _, b := range s.Backends {
		c.sampling.backends[uint(b.Slot)%uint(len(c.sampling.backends))] = backend{b.PID, b.Transaction, b.InBlock, b.Ended}
	}
}
