package monitor

import (
	"slices"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A Memory holds what earlier monitors learnt, so that one which starts in the
// middle of the evidence judges and blames as if it had seen it all.
type Memory interface {
	// FirstSeen notes that a fingerprint ran at a time, and gives the earliest time that it did.
	FirstSeen(fingerprint uint64, at int64) int64
	// Keep is given each closed span that had plans.
	Keep(Scene)
	// Baselines gives the scenes of a group's latest BaselineWindows met windows
	// from before the monitor's own, oldest first.
	Baselines(sla *compiler.SLA, group []string) []Scene
	// Groups lists those that an SLA had before the monitor's own.
	Groups(sla *compiler.SLA) []Group
}

// A Scene is the properties of every host over a stretch of time, packed.
type Scene struct {
	calendar.Range
	Data []byte
}

// A Group is one of an SLA's, and the Unix millisecond since which it has had windows.
type Group struct {
	Values []string
	Since  int64
}

// keep hands a scene to the Memory, and goes on with it as the Memory would give it back.
// That one holds its own samples, so the caller may drop old ones.
func (m *Monitor) keep(during calendar.Range, scene *spanScene) {
	if m.options.Memory == nil || m.forked {
		return
	}
	for _, o := range scene.hosts {
		o.Metrics = o.Metrics.Over(o.Survey.From, o.Survey.To)
	}
	m.options.Memory.Keep(Scene{during, annotate.PackObservations(scene.hosts)})
}

// recalled is the baselines that a series had before the monitor started. Its forks share it.
type recalled struct {
	asked, final bool
	scenes       []*spanScene
}

// baselines gives the latest spans in which a series was met. The Memory may learn
// more until the series's first window closes, so it is asked again for a final verdict.
func (m *Monitor) baselines(s *series, final bool) []*spanScene {
	if m.options.Memory == nil || len(s.compliant) == BaselineWindows {
		return s.compliant
	}
	if !s.past.asked || final && !s.past.final {
		*s.past = recalled{asked: true, final: final}
		for _, kept := range m.options.Memory.Baselines(s.sla, s.group) {
			if m.history.recalled[kept.Range] == nil {
				m.history.recalled[kept.Range] = &spanScene{kept.End, annotate.UnpackObservations(m.program, kept.Data)}
			}
			s.past.scenes = append(s.past.scenes, m.history.recalled[kept.Range])
		}
	}
	all := slices.Concat(s.past.scenes, s.compliant)
	return all[max(0, len(all)-BaselineWindows):]
}
