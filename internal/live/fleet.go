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

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
)

const (
	// DefaultAgentTimeout is how long windows stay open for an agent that is silent, stuck, or cannot read its log.
	DefaultAgentTimeout = 15 * time.Minute

	agentSilence    = 15 * time.Second // an agent speaks every second
	agentStandstill = time.Minute      // after which one that gets no further is as good as silent
	mishapShown     = time.Minute      // after which its source recovers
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
	reviewed       time.Time
	rejected       int64
}

func (e *Engine) restoreFleet(ctx context.Context) error {
	f := &e.fleet
	*f = fleetState{agents: map[string]*agent{}, clock: never, changed: map[*agent]bool{}, started: e.config.Now()}
	rejected, _, err := e.store.Rejects(ctx, 0)
	f.rejected, err = rejected, cmp.Or(err, store.ReadEntry(ctx, e.store, agentsEntry, &f.names))
	for _, name := range f.names {
		a := new(agent)
		if err = cmp.Or(err, store.ReadEntry(ctx, e.store, agentEntry(name), a)); err == nil {
			a.pending, _, err = decodeQueries(a.Pending, collect.CutShort)
		}
		f.agents[name], f.clock, a.taken = a, max(f.clock, a.Clock), []int64{a.Number}
		a.advanced = f.started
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

func (a *agent) isWell() bool { return !a.Silent && !a.Stuck && a.Problem == "" }

// reviewFleet notices what no message tells: that an agent has fallen silent or is stuck, or has been waited for long enough.
func (e *Engine) reviewFleet(ctx context.Context) error {
	f, now := &e.fleet, e.config.Now()
	for a := range f.active() {
		quiet := min(now.Sub(time.UnixMilli(a.Heard)), now.Sub(f.started))
		if !a.Silent && !f.backlog && quiet > agentSilence {
			a.Silent, a.running, f.changed[a] = true, nil, true
		}
		if !a.Stuck && !f.backlog && now.Sub(a.advanced) > agentStandstill {
			a.Stuck, f.changed[a] = true, true
		}
		switch {
		case a.isWell() != a.stalled.IsZero():
			a.stalled = now
			if a.isWell() {
				a.stalled = time.Time{}
			}
			e.outdated.Store(true)
		case !a.isWell() && a.Owed == never && min(f.heard.Sub(a.stalled), f.heard.Sub(f.hearing)) > e.config.AgentTimeout:
			a.Owed, f.changed[a] = e.unsettled(a, a.Through), true
			if a.Through == never {
				a.Owed = max(e.Closed, representable.Start)
			}
		}
		if a.Owed != never && a.isWell() && !e.trails(a) {
			a.Owed, f.changed[a] = never, true
		}
		e.note(agentEntry(a.Name), "", a.trouble(now), a.advice)
	}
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
	e.note(messagesSource, "", problem, nil)
	if count != e.fleet.rejected {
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
	if a.Stuck && a.Problem == "" {
		return "it gets no further in its log, and may be crashing"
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
		side := "behind"
		if a.skew > 0 {
			side = "ahead"
		}
		problems = append(problems, fmt.Sprintf("its clock is %v %s, so its queries may fall in the wrong windows", a.skew.Abs().Round(time.Second), side))
	}
	if len(problems) == 0 {
		return nil
	}
	return errors.New(strings.Join(problems, "; "))
}

// openGaps are the times that stalled agents have yet to account for.
func (e *Engine) openGaps() (gaps []collect.Gap) {
	for a := range e.fleet.active() {
		// None of them ends, so the earliest covers the rest.
		if from := e.unsettled(a, a.Through); !a.isWell() && (gaps == nil || from < gaps[0].From.UnixMilli()) {
			gaps = []collect.Gap{gapFrom(from, "agent "+a.Name+" may have more queries: "+a.whyStalled())}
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
				s.Notes = append(s.Notes, fleet.HostOf(a.Name)+": the log does not say which "+field+" a query belongs to, so SLAs that sort by it are unknown while that host has queries.")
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

// earliestAwaited is the earliest end of those that windows wait for.
func (e *Engine) earliestAwaited() int64 {
	awaited := spanOf(e.log.pending)
	for a := range e.fleet.active() {
		if a.isAwaited() {
			awaited = spanning(awaited, spanOf(a.pending))
		}
	}
	if awaited.Empty() {
		return calendar.Always.End
	}
	return awaited.Start
}

func (e *Engine) allRunning() []collect.Running {
	running := slices.Clip(e.running)
	for a := range e.fleet.active() {
		running = append(running, a.running...)
	}
	return running
}
