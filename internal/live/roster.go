package live

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/internal/fleet"
)

// Agents lists them by name.
func (e *Engine) Agents(ctx context.Context) (all []api.Agent, err error) {
	err = e.do(ctx, func() {
		for _, name := range e.fleet.names {
			all = append(all, e.fleet.agents[name].document(e.config.Now()))
		}
	})
	return all, err
}

func (a *agent) document(now time.Time) api.Agent {
	doc := api.Agent{Name: a.Name, Host: fleet.HostOf(a.Name), Heard: time.UnixMilli(a.Heard).UTC(), CaughtUp: a.CaughtUp, Skew: a.skew.Seconds(), Retired: a.Retired}
	if a.Through != never {
		doc.Watermark = time.UnixMilli(a.Through).UTC()
	}
	if problem := a.trouble(now); problem != nil && !a.Retired {
		doc.Problem = problem.Error()
	}
	return doc
}

// Retire declares that the log of an agent, or of each on a host, has ended. No window then waits
// for it or is doubted for it. A message from it undoes that.
func (e *Engine) Retire(ctx context.Context, name string) (retired []api.Agent, err error) {
	stopped := e.do(ctx, func() {
		for _, full := range e.fleet.names {
			if a := e.fleet.agents[full]; name == full || name == fleet.HostOf(full) {
				e.retire(a)
				retired = append(retired, a.document(e.config.Now()))
			}
		}
		e.saveAgents()
		if retired == nil {
			err = fmt.Errorf("agent %.200q: %w", name, ErrNotFound)
		} else if !e.commit(context.WithoutCancel(ctx)) {
			err = e.storeErr
		}
	})
	return retired, cmp.Or(stopped, err)
}

func (e *Engine) retire(a *agent) {
	if last := (&batch{Post: Post{Queries: a.pending}}); len(a.pending) > 0 { // nothing more will come to join them
		last.encode(e.needs.Load())
		a.Counted = max(a.Counted, e.credible(last.encoded.During.End-1))
		a.Skip, a.Flushed = a.Counted, calendar.Range{Start: e.leftOff(a), End: a.Counted + 1}
		e.noteUnnamed(a.pending, a.Summary.Lacks)
		e.takeQueries(last)
	}
	a.Stuck = false
	a.Retired, a.Owed, a.Pending, a.pending, a.Probe, e.fleet.changed[a] = true, never, nil, nil, probe{}, true
	a.running, a.stalled, a.lineage = nil, time.Time{}, lineage{taken: []int64{a.Number}}
	e.note(agentEntry(a.Name), "", nil, nil)
	e.sources.forget(agentEntry(a.Name))
	e.outdated.Store(true)
}

// Rejects gives the latest messages that were set aside, newest first.
func (e *Engine) Rejects(ctx context.Context, limit int) (doc api.Rejects, err error) {
	count, latest, err := e.store.Rejects(ctx, limit)
	doc = api.Rejects{Count: count, Latest: []api.Reject{}}
	for _, r := range latest {
		doc.Latest = append(doc.Latest, api.Reject{Agent: r.Agent, Reason: r.Reason, Received: time.UnixMilli(r.Received).UTC()})
	}
	return doc, err
}
