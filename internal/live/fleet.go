package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
)

const (
	// DefaultAgentTimeout is how long windows stay open for an agent that is silent or cannot read its log.
	DefaultAgentTimeout = 15 * time.Minute

	agentSilence = 15 * time.Second // an agent speaks every second
	maxAgentSkew = 5 * time.Second
	skewedRun    = 3           // messages; one can be held up on its way
	mishapShown  = time.Minute // after which its source recovers
)

// fleetState is what the engine knows of its agents.
type fleetState struct {
	agents map[string]*agent
	names  []string // in order
	clock  int64    // the furthest of their logs

	changed map[*agent]bool      // since the last review
	waiting map[string]time.Time // since when each agent's next message has lacked the one before
	readAt  time.Time
	backlog bool // the inbox has more that is due

	started        time.Time
	heard, hearing time.Time // any agent, last and since; when all fall silent, the fault is likely not theirs
	stalled        map[*agent]time.Time
	reviewed       time.Time
	rejected       int64
}

func (e *Engine) restoreFleet(ctx context.Context) error {
	f := &e.fleet
	*f = fleetState{agents: map[string]*agent{}, clock: never, changed: map[*agent]bool{}, stalled: map[*agent]time.Time{}, started: e.config.Now()}
	err := readEntry(ctx, e.store, agentsEntry, &f.names)
	for _, name := range f.names {
		a := new(agent)
		if err = cmp.Or(err, readEntry(ctx, e.store, agentEntry(name), a)); err == nil {
			a.pending, _, err = decodeQueries(a.Pending, collect.CutShort)
		}
		f.agents[name], f.clock, a.pending = a, max(f.clock, a.Clock), a.unseen(a.pending)
	}
	return err
}

func (f *fleetState) hear(now time.Time) {
	if now.Sub(f.heard) > agentSilence {
		f.hearing = now
	}
	f.heard = now
}

// active gives the agents that are not retired, by name.
func (f *fleetState) active() iter.Seq[*agent] {
	return func(yield func(*agent) bool) {
		for _, name := range f.names {
			if a := f.agents[name]; !a.Retired && !yield(a) {
				return
			}
		}
	}
}

// watermark is how far all the agents that windows wait for have come, and reports whether there are any.
func (f *fleetState) watermark() (through int64, awaited bool) {
	through = calendar.Always.End
	for a := range f.active() {
		if a.Owed == never || a.isWell() {
			through, awaited = min(through, a.Through), true
		}
	}
	return through, awaited
}

func (a *agent) isWell() bool { return !a.Silent && a.Problem == "" }

func (f *fleetState) isBehind() bool {
	for a := range f.active() {
		if a.isWell() && !a.CaughtUp {
			return true
		}
	}
	return f.backlog || len(f.waiting) > 0
}

// reviewFleet stores what has changed, and notices what has not: an agent that says nothing.
func (e *Engine) reviewFleet(ctx context.Context) error {
	f, now := &e.fleet, e.config.Now()
	for a := range f.active() {
		quiet := min(now.Sub(time.UnixMilli(a.Heard)), now.Sub(f.started))
		if !a.Silent && !f.backlog && quiet > agentSilence {
			a.Silent, a.running, f.changed[a] = true, nil, true
		}
		since, stalled := f.stalled[a]
		switch {
		case a.isWell() == stalled:
			if f.stalled[a] = now; stalled {
				delete(f.stalled, a)
			}
			e.outdated.Store(true)
		case stalled && a.Owed == never && min(f.heard.Sub(since), f.heard.Sub(f.hearing)) > e.config.AgentTimeout:
			a.Owed, f.changed[a] = max(a.Through, e.Closed, representable.Start), true
		}
		if a.Owed != never && a.isWell() && a.Through >= e.Closed {
			a.Owed, f.changed[a] = never, true
		}
		e.note(agentEntry(a.Name), "", a.trouble(now), a.advice)
	}
	e.saveAgents()
	if time.Since(f.reviewed) < time.Second {
		return nil
	}
	f.reviewed = time.Now()
	return e.reviewRejects(ctx)
}

func (e *Engine) saveAgents() {
	if len(e.fleet.changed) == 0 {
		return
	}
	for a := range e.fleet.changed {
		e.change.State = append(e.change.State, store.Entry{Name: agentEntry(a.Name), Value: encode(a)})
	}
	clear(e.fleet.changed)
	e.updateDoubts()
}

func (e *Engine) reviewRejects(ctx context.Context) error {
	count, latest, err := e.store.Rejects(ctx, 1)
	if err != nil || count == 0 {
		return err
	}
	var problem error
	if len(latest) > 0 && e.config.Now().Sub(time.UnixMilli(latest[0].Received)) < mishapShown {
		problem = fmt.Errorf("%d in all have been set aside, the last as %s", count, latest[0].Reason)
	}
	if e.note(messagesSource, "", problem, nil); count != e.fleet.rejected {
		e.fleet.rejected = count
		e.outdated.Store(true)
	}
	return nil
}

// whyStalled is empty for an agent that is well.
func (a *agent) whyStalled() string {
	if a.Silent {
		return "it has been silent since " + time.UnixMilli(a.Heard).UTC().Format(time.RFC3339)
	}
	return a.Problem
}

func (a *agent) trouble(now time.Time) error {
	if !a.isWell() {
		return errors.New(a.whyStalled())
	}
	problems := slices.Clip(a.failures)
	if now.Sub(a.mishapAt) < mishapShown {
		problems = append(problems, a.mishap)
	}
	if a.skewed >= skewedRun {
		side := map[bool]string{true: "ahead", false: "behind"}[a.skew > 0]
		problems = append(problems, fmt.Sprintf("its clock is %v %s, so its queries may fall in the wrong windows", a.skew.Abs().Round(time.Second), side))
	}
	if len(problems) == 0 {
		return nil
	}
	return errors.New(strings.Join(problems, "; "))
}

// openGaps are the times that stalled agents have yet to account for.
func (f *fleetState) openGaps() (gaps []collect.Gap) {
	for a := range f.active() {
		if !a.isWell() {
			gaps = append(gaps, gapFrom(max(a.Through, representable.Start), "agent "+a.Name+" may have more queries: "+a.whyStalled()))
		}
	}
	return gaps
}

func gapFrom(at int64, reason string) collect.Gap {
	return collect.Gap{From: time.UnixMilli(at).UTC(), To: time.UnixMilli(representable.End).UTC(), Lost: true, Reason: reason}
}

// summary is of the server's own log and the agents', as `check` would give it for them all.
func (e *Engine) summary() logs.Summary {
	s, timed := e.log.Summary, e.log.Timed
	s.Files, s.Gaps, s.Notes = slices.Clip(s.Files), slices.Clip(s.Gaps), slices.Clip(s.Notes)
	if !timed {
		s.Lacks = nil
	}
	for _, name := range e.fleet.names {
		a := e.fleet.agents[name]
		s.Gaps = append(s.Gaps, a.Summary.Gaps...)
		if a.Owed != never {
			s.Gaps = append(s.Gaps, gapFrom(a.Owed, "windows closed without agent "+name+": they are judged again when it is back, or retired"))
		}
		if a.Timed && !timed {
			s.Lacks, timed = a.Summary.Lacks, true
		} else if a.Timed {
			s.Lacks = slices.DeleteFunc(slices.Clone(s.Lacks), func(field string) bool { return !slices.Contains(a.Summary.Lacks, field) })
		}
	}
	return s
}

// describe adds the agents' files and notes to a summary.
func (f *fleetState) describe(s logs.Summary) logs.Summary {
	for a := range f.active() {
		for _, file := range a.Summary.Files {
			file.Name = fleet.HostOf(a.Name) + ":" + file.Name
			s.Files = append(s.Files, file)
		}
		for _, note := range a.Summary.Notes {
			s.Notes = append(s.Notes, fleet.HostOf(a.Name)+": "+note)
		}
		for _, field := range a.Summary.Lacks {
			if a.Timed && !slices.Contains(s.Lacks, field) {
				s.Notes = append(s.Notes, fleet.HostOf(a.Name)+": the log does not say which "+field+" a query belongs to.")
			}
		}
	}
	if f.rejected > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf("Messages that could not be read (%d) were set aside.", f.rejected))
	}
	return s
}

// pending gives the queries that the logs have begun and not finished.
func (e *Engine) pending() []collect.Query {
	pending := slices.Clip(e.log.pending)
	for a := range e.fleet.active() {
		pending = append(pending, a.pending...)
	}
	return pending
}

func (e *Engine) allRunning() []collect.Running {
	running := slices.Clip(e.running)
	for a := range e.fleet.active() {
		running = append(running, a.running...)
	}
	return running
}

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
		if e.saveAgents(); retired == nil {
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
		a.Skip = a.Counted
		e.takeQueries(last)
	}
	a.Retired, a.Owed, a.Pending, a.pending, a.Probe, e.fleet.changed[a] = true, never, nil, nil, probe{}, true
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
