package join

import (
	"cmp"
	"maps"
	"slices"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// kindNames keep a State apart from the numbering of the kinds that can be held.
var kindNames = []string{
	pglog.Statement: "statement", pglog.Parse: "parse", pglog.Bind: "bind", pglog.Execute: "execute", pglog.Fetch: "fetch",
	pglog.Duration: "duration", pglog.Plan: "plan", pglog.Error: "error", pglog.Cancel: "cancel", pglog.Fatal: "fatal",
}

// Save returns the counts so far.
func (o *Output) Save() OutputState {
	return OutputState{o.Completed, o.WithUser, o.WithDatabase, o.WithApplication, o.Bare, o.Fetches, o.Jumbled, o.Redated, o.latest}
}

// Save returns the state of j, with its SQL and plans scrubbed. Of the comments in
// SQL, only the named tags are kept.
func (j *Joiner) Save(tags []string) State {
	j.scrubber.begin(tags)
	state := State{Coverage: j.coverage.save(), LastError: j.scrubber.execution(&j.lastError), SweptAt: j.sweptAt, SinceSweep: j.sinceSweep}
	state.Sessions = make([]sessionState, 0, len(j.sessions))
	for _, s := range j.waiting {
		if j.sessions[s.pid] == s {
			state.Sessions = append(state.Sessions, s.save())
		}
	}
	for _, pid := range slices.Sorted(maps.Keys(j.sessions)) {
		if s := j.sessions[pid]; !s.listed {
			state.Sessions = append(state.Sessions, s.save())
		}
	}
	return state
}

func (s *session) save() sessionState {
	one := s.scrubber.execution
	all := func(list []execution) []*executionState {
		return convert(list, func(e execution) *executionState { return one(&e) })
	}
	state := sessionState{
		PID: s.pid, Login: saveIdentity(s.login), LastSeen: s.lastSeen, LockedAt: s.lockedAt, LockWait: s.lockWait,
		Listed: s.listed, HadBare: s.hadBare, Ran: s.ran, PlanOnTop: s.planOnTop,
		Open: one(&s.open), Failure: one(s.failure),
		Executed: all(s.executed), Bare: all(s.bare), Plans: all(s.plans), Unplanned: all(s.unplanned),
	}
	for _, e := range s.prepared {
		state.Prepared = append(state.Prepared, one(&e))
	}
	return state
}

func saveIdentity(who pglog.Identity) *identityState {
	if who == (pglog.Identity{}) {
		return nil
	}
	return &identityState{who.User, who.Database, who.Application, who.Client}
}

// A scrubber remembers its work from one Save to the next, as most of what is held
// for long is held then too.
type scrubber struct {
	tags          []string
	before, since map[pglog.Text]*textState
}

func (s *scrubber) begin(tags []string) {
	if s.before, s.since = s.since, map[pglog.Text]*textState{}; !slices.Equal(tags, s.tags) {
		s.before, s.tags = nil, slices.Clone(tags)
	}
}

func (s *scrubber) execution(e *execution) *executionState {
	if e == nil || !e.exists() {
		return nil
	}
	return &executionState{
		Kind: kindNames[e.Kind], Time: e.Time, Duration: e.Duration, LockWait: e.lockWait,
		Name: e.Name, Host: e.Host, File: e.Place.File, Line: e.Place.Line, Identity: saveIdentity(e.Identity),
		SQL: s.text(e.Text, false), Plan: s.text(e.plan, true),
		Timed: e.Timed, Coarse: e.Coarse, Partial: e.Partial, Untagged: e.Untagged,
		Announced: e.announced, Bound: e.bound, Overdue: e.overdue,
	}
}

func (s *scrubber) text(t pglog.Text, isPlan bool) *textState {
	if t.Raw == "" {
		return nil
	}
	state := cmp.Or(s.since[t], s.before[t])
	if state == nil || isPlan != (state.Plan != "") {
		state = new(textState)
		sql := t.String()
		if isPlan {
			sql, state.Plan = t.PlanSQL().String(), postgres.Scrub(sql, s.tags)
		}
		state.SQL, state.Digest = sqltext.Scrub(sql, s.tags), t.Digest(sql)
	}
	s.since[t] = state
	return state
}

func (c *coverage) save() coverageState {
	saveSpan := func(s span) spanState { return spanState{s.from, s.to} }
	saveSign := func(s sign) signState { return signState{s.count, s.from, s.to} }
	s := &c.sampling
	state := coverageState{
		Whole: saveSpan(c.whole), Timed: c.timed, Failed: c.failed, BareRecurs: c.bareRecurs, AnnouncesAll: c.announcesAll,
		Floor: c.floor, Fastest: c.fastest, Plans: c.plans,
		Changes: convert(c.changes, func(ch change) changeState { return changeState{ch.time, settings[ch.setting].name, ch.value} }),
		Bare:    convert(c.bare, saveSpan), Untimed: convert(c.untimed, saveSpan),
		Lost: convert(c.lost, saveSpan), Jumbled: convert(c.jumbled, saveSpan),
		Executions: s.executions, Transactions: s.transactions, Commits: s.commits, Rewound: s.rewound,
		Unbound: saveSign(s.unbound), Unexecuted: saveSign(s.unexecuted), Skipped: saveSign(s.skipped), Uncommitted: saveSign(s.uncommitted),
	}
	for slot, b := range &s.backends {
		if b != (backend{}) {
			state.Backends = append(state.Backends, backendState{slot, b.pid, b.transaction, b.inBlock, b.ended})
		}
	}
	return state
}

func convert[From, To any](list []From, one func(From) To) (converted []To) {
	for _, item := range list {
		converted = append(converted, one(item))
	}
	return converted
}
