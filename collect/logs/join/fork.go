package join

import (
	"maps"
	"slices"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// Fork returns a copy of j that writes to out. It is good for adding the coming
// records and closing, as it lacks the sessions that play no part in that.
func (j *Joiner) Fork(out *Output, coming []*pglog.Record) *Joiner {
	fork := New(out)
	fork.parked, fork.sweptAt, fork.sinceSweep, fork.lastError = j.parked, j.sweptAt, j.sinceSweep, j.lastError
	fork.coverage = j.coverage
	c := &fork.coverage
	c.changes = slices.Clone(c.changes)
	for _, all := range []*spans{&c.bare, &c.untimed, &c.lost, &c.jumbled} {
		*all = slices.Clone(*all)
	}

	copyOver := func(s *session) {
		if s == nil || fork.sessions[s.pid] != nil || j.sessions[s.pid] != s {
			return
		}
		twin := *s
		twin.Joiner, twin.prepared = fork, maps.Clone(s.prepared)
		for _, list := range []*[]execution{&twin.executed, &twin.bare, &twin.plans, &twin.unplanned} {
			*list = slices.Clone(*list)
		}
		if s.failure != nil {
			twin.failure = new(*s.failure)
		}
		if fork.sessions[s.pid] = &twin; s.listed {
			fork.waiting = append(fork.waiting, &twin)
		}
	}
	for _, s := range j.waiting {
		copyOver(s)
	}
	for _, s := range j.sessions {
		if s.open.exists() || len(s.prepared) > 0 {
			copyOver(s)
		}
	}
	for _, r := range coming {
		copyOver(j.sessions[r.PID])
	}
	return fork
}
