package live

import (
	"cmp"
	"context"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A memory is the store as one track's monitor.Memory.
type memory struct {
	ctx    context.Context
	engine *Engine
	track  *track
	before int64 // the monitor's own windows end after it
	keeps  bool

	scenes map[calendar.Range][]byte
	err    error
}

func (m *memory) FirstSeen(fingerprint uint64, at int64) int64 {
	return m.engine.firstSeen(fingerprint, at)
}

func (m *memory) Keep(scene monitor.Scene) {
	if m.keeps {
		m.engine.change.Scenes = append(m.engine.change.Scenes, store.Scene(scene))
	}
}

func (m *memory) Baselines(sla *compiler.SLA, group []string) (scenes []monitor.Scene) {
	t := m.track.terms[sla.Index]
	// The windows of the term's earlier versions are not its own either.
	series, before := m.engine.series.byName[t.series(group).name()], max(m.before, t.Judged.Start)
	if series == nil || before == never {
		return nil
	}
	times, err := m.engine.store.Baselines(m.ctx, series.ID, before, monitor.BaselineWindows)
	for _, during := range times {
		if m.scenes[during] == nil && err == nil {
			if m.scenes == nil {
				m.scenes = map[calendar.Range][]byte{}
			}
			m.scenes[during], err = m.engine.store.Scene(m.ctx, during)
		}
		scenes = append(scenes, monitor.Scene{Range: during, Data: m.scenes[during]})
	}
	m.err = cmp.Or(m.err, err)
	return scenes
}

func (m *memory) Groups(sla *compiler.SLA) (groups []monitor.Group) {
	t := m.track.terms[sla.Index]
	for _, series := range m.engine.series.all {
		if group, ok := t.groupOf(series); ok {
			groups = append(groups, monitor.Group{Values: group, Since: m.engine.series.since[series.ID-1]})
		}
	}
	return groups
}
