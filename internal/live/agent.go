package live

import (
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// An agent is what the ledger knows of one. Times are Unix milliseconds.
type agent struct {
	Name   string      `json:"name"`
	Number int64       `json:"number"` // of its last message that was taken
	Heard  int64       `json:"heard"`  // when that was
	Sent   fleet.Tally `json:"sent"`   // by the chain that it is on

	Clock    int64          `json:"clock"`   // of its log
	Through  int64          `json:"through"` // its watermark: it has sent what was logged by then
	CaughtUp bool           `json:"caught_up"`
	Counted  int64          `json:"counted"`          // the end of its latest query
	Skip     int64          `json:"skip"`             // its queries that end by then were counted before it started again
	Seam     int64          `json:"seam,omitempty"`   // where it left off, until it has shown how far back its log now goes
	Flushed  calendar.Range `json:"flushed,omitzero"` // whose pending queries were counted when it was retired

	Silent  bool  `json:"silent"`
	Stuck   bool  `json:"stuck,omitempty"` // it gets no further in its log, whether or not it speaks
	Owed    int64 `json:"owed"`            // since when windows have closed without it, or never
	Retired bool  `json:"retired"`

	Problem string       `json:"problem"` // with its log
	Summary logs.Summary `json:"summary"`
	Timed   bool         `json:"timed"`
	Aliased bool         `json:"aliased,omitempty"` // its log has named a host that is not its own
	Pending []byte       `json:"pending"`
	Probe   probe        `json:"probe"`

	lineage
	pending          []collect.Query
	running          []collect.Running
	failures, advice []string
	skew             time.Duration
	skewed           int       // messages in a row
	wrongClock       hostClock // the latest that was
	mishap           string    // the latest with its messages
	mishapAt         time.Time
	advanced         time.Time // when it last got further
	stalled          time.Time // since when it has not been well, or zero
}

// agentEntry names its entry of the state, and its source.
func agentEntry(name string) string { return "agent " + name }

func (e *Engine) agentNamed(name string) *agent {
	f := &e.fleet
	if f.agents[name] == nil {
		f.agents[name] = &agent{Name: name, Clock: never, Through: never, Counted: never, Skip: never, Owed: never, advanced: e.config.Now()}
		f.names = append(f.names, name)
		slices.Sort(f.names)
		e.change.Set(agentsEntry, encode(f.names))
	}
	return f.agents[name]
}

func (e *Engine) takeLetter(l *letter) {
	a, now := e.agentNamed(l.Arrival.Agent), e.config.Now()
	e.change.Taken = append(e.change.Taken, l.ArrivalKey)
	last := a.Number
	if l.Arrival.Number <= last && !e.weighStray(a, l) {
		return
	}
	a.take(l.Arrival.Number)
	a.Heard, a.Silent, a.Retired, e.fleet.changed[a] = now.UnixMilli(), false, false, true
	if l.bad != nil || l.After != last { // what went missing may have told of an outage
		a.Probe.doubt()
	}
	e.fleet.hear(now)
	if l.bad != nil { // the next message's tally shows what went with it
		reason := show.Plain(l.bad.Error(), 300)
		a.Problem = "its message was set aside, as " + reason
		e.change.Rejects = append(e.change.Rejects, store.Reject{
			Key: fmt.Sprint(a.Name, " ", a.Number), Agent: a.Name, Reason: reason, Received: now.UnixMilli(), Data: l.Data,
		})
		return
	}
	clock := e.readClock(a, l)
	e.mendChain(a, l, last)
	a.Sent = l.Earlier.Plus(len(l.queries), l.during)
	logged := spanning(l.during, spanOf(l.pending))
	through, counted := a.Through, a.Counted
	e.takeAgentsQueries(a, l, clock)
	e.takeAgentsSamples(a, l, clock)
	e.takeAgentsProbes(a, l, clock)
	e.advance(a, l, clock)
	e.closeSeam(a, logged)
	if a.Through > through || a.Counted > counted || a.CaughtUp && a.Through >= min(e.fleetTime(), now.Add(-agentSilence).UnixMilli()) {
		a.advanced, a.Stuck = now, false
	}

	a.Problem, a.Summary, a.failures, a.advice = l.Problem, l.Summary, l.Failures, l.Advice
	for _, crossing := range l.Crossings {
		e.announceCrossing(fleet.HostOf(a.Name), crossing, time.UnixMilli(clock.made))
	}
}

func (e *Engine) takeAgentsQueries(a *agent, l *letter, clock hostClock) {
	b := &batch{Post: Post{Queries: e.sift(a, l.queries, clock)}, needs: e.needs.Load(), encoded: evidence.Batch{During: l.during, Data: l.Queries}}
	if len(b.Queries) < len(l.queries) {
		b.encode(b.needs)
	}
	if during := b.encoded.During; len(b.Queries) > 0 && !l.Kept.Covers(b.needs) && !l.Kept.Covers(evidence.NeedsOf(e.book.slasDuring(during))) {
		e.doubtAgent(a, during, "had not yet heard that the contract reads more of each query's SQL or tags")
	}
	sentPending := len(l.pending)
	pending := e.sift(a, l.pending, clock)
	if len(b.Queries) > 0 || !slices.EqualFunc(pending, a.pending, sameQuery) {
		e.Live = clock.made-max(e.fleet.clock, clock.correct(l.Clock)) < time.Minute.Milliseconds()
		e.outdated.Store(true)
	}
	a.Pending, a.pending = l.Pending, pending
	if len(pending) == 0 {
		a.Pending = nil
	} else if len(pending) < sentPending {
		a.Pending = evidence.Encode(pending, b.needs).Data
	}
	host := fleet.HostOf(a.Name)
	a.Aliased = a.Aliased || slices.ContainsFunc(b.Queries, func(q collect.Query) bool { return q.Host != host })
	a.Timed = a.Timed || hasTimed(b.Queries) || hasTimed(pending)
	if len(b.Queries) > 0 {
		a.Counted = max(a.Counted, e.credible(b.encoded.During.End-1))
		e.noteUnnamed(b.Queries, l.Summary.Lacks)
		e.takeQueries(b)
	}
	if len(a.running)+len(l.running) > 0 {
		e.outdated.Store(true)
	}
	a.running = nil
	for _, q := range l.running {
		a.running = append(a.running, collect.Running{Query: q, Elapsed: q.Latency})
	}
}

// sift leaves out the queries that were counted before, and those that would be billed to quite another time.
func (e *Engine) sift(a *agent, queries []collect.Query, clock hostClock) []collect.Query {
	if len(queries) == 0 || !clock.wrong && spanOf(queries).Start > a.Skip {
		return queries
	}
	var misdated calendar.Range
	queries = slices.DeleteFunc(queries, func(q collect.Query) bool {
		switch at := q.End.UnixMilli(); {
		case clock.misdates(at):
			misdated = spanning(misdated, instant(at-clock.skew))
		case at <= a.Skip:
			a.skipped = spanning(a.skipped, instant(at))
		default:
			return false
		}
		return true
	})
	if margin := maxAgentSkew.Milliseconds(); !misdated.Empty() {
		e.doubtAgent(a, calendar.Range{Start: misdated.Start - margin, End: misdated.End + margin}, "had a clock so far out that its queries were left out")
	}
	e.doubtTwins(a)
	return queries
}

func (b *book) slasDuring(during calendar.Range) (slas []*compiler.SLA) {
	for _, t := range b.terms {
		if !t.inForce().Within(during).Empty() {
			slas = append(slas, t.sla)
		}
	}
	return slas
}

func (e *Engine) takeAgentsSamples(a *agent, l *letter, clock hostClock) {
	var samples []collect.Sample
	for _, s := range l.Samples {
		if clock.misdates(s.Time.UnixMilli()) {
			s.Time = time.UnixMilli(clock.correct(s.Time))
		}
		if clock.believes(s.Time.UnixMilli()) {
			samples = append(samples, s.Collected())
		}
	}
	if e.gauges.wouldExceed(samples, maxGauges) {
		samples = slices.DeleteFunc(samples, func(s collect.Sample) bool { return e.gauges.byName[string(gaugeName(s))] == 0 })
		a.mishap, a.mishapAt = fmt.Sprintf("some of its samples were left out, as the ledger has %d series of them", maxGauges), e.config.Now()
	}
	e.takeSamples(samples)
}

func (e *Engine) takeAgentsProbes(a *agent, l *letter, clock hostClock) {
	if !l.Probing {
		a.Probe = probe{}
		return
	}
	for _, p := range l.Probes {
		if at := clock.correct(time.UnixMilli(p.At)); clock.believes(at) && p.Reach != sampling.NotProbed {
			e.takeProbe(a, at, p.Reach)
		}
	}
	// The watermark waits for the probe, which must not hold it for ever by hanging.
	if read := clock.correct(l.ReadAt); clock.believes(read) && a.Probe.At != 0 && read-a.Probe.At > maxSilence.Milliseconds() {
		e.takeProbe(a, read, sampling.Unsure)
	}
}
