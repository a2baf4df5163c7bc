package live

import (
	"cmp"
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
	"github.com/xcloud-sla/xcloud/internal/store"
)

// An agent is what the ledger knows of one. Times are Unix milliseconds.
type agent struct {
	Name   string      `json:"name"`
	Number int64       `json:"number"` // of its last message that was taken
	Heard  int64       `json:"heard"`  // when that was
	Sent   fleet.Tally `json:"sent"`   // by the chain that it is on

	Clock    int64 `json:"clock"`   // of its log
	Through  int64 `json:"through"` // its watermark: it has sent what was logged by then
	CaughtUp bool  `json:"caught_up"`
	Counted  int64 `json:"counted"` // the end of its latest query
	Skip     int64 `json:"skip"`    // its queries that end by then were counted before it started again

	Silent  bool  `json:"silent"`
	Owed    int64 `json:"owed"` // since when windows have closed without it, or never
	Retired bool  `json:"retired"`

	Problem string       `json:"problem"` // with its log
	Summary logs.Summary `json:"summary"`
	Timed   bool         `json:"timed"`
	Pending []byte       `json:"pending"`
	Probe   probe        `json:"probe"`

	pending          []collect.Query
	running          []collect.Running
	failures, advice []string
	skew             time.Duration
	skewed           int    // messages in a row
	mishap           string // the latest with its messages
	mishapAt         time.Time
}

// agentEntry names its entry of the state, and its source.
func agentEntry(name string) string { return "agent " + name }

func (e *Engine) agentNamed(name string) *agent {
	f := &e.fleet
	if f.agents[name] == nil {
		f.agents[name] = &agent{Name: name, Clock: never, Through: never, Counted: never, Skip: never, Owed: never}
		f.names = append(f.names, name)
		slices.Sort(f.names)
		e.change.Set(agentsEntry, encode(f.names))
	}
	return f.agents[name]
}

func (e *Engine) takeLetter(l *letter) {
	a, now := e.agentNamed(l.Arrival.Agent), e.config.Now()
	last := a.Number
	a.Number, a.Heard, a.Silent, a.Retired = l.Arrival.Number, now.UnixMilli(), false, false
	e.change.Taken, e.fleet.changed[a] = append(e.change.Taken, l.ArrivalKey), true
	if e.fleet.hear(now); l.bad != nil { // the next message's tally shows what went with it
		a.Problem = "its message was set aside, as " + l.bad.Error()
		e.change.Rejects = append(e.change.Rejects, store.Reject{
			Key: fmt.Sprint(a.Name, " ", a.Number), Agent: a.Name, Reason: l.bad.Error(), Received: now.UnixMilli(), Data: l.Data,
		})
		return
	}
	e.mendChain(a, l, last)
	a.Sent = l.Earlier.Plus(len(l.queries), l.during)
	e.takeAgentsQueries(a, l)
	e.takeAgentsSamples(a, l)
	e.advance(a, l)

	a.Problem, a.Summary, a.failures, a.advice, a.skew = l.Problem, l.Summary, l.Failures, l.Advice, time.Duration(l.Skew)*time.Millisecond
	if a.skewed++; a.skew.Abs() <= maxAgentSkew {
		a.skewed = 0
	}
	for _, crossing := range l.Crossings {
		e.announceCrossing(fleet.HostOf(a.Name), crossing, time.Unix(0, a.Number))
	}
}

// mendChain doubts the time around a message that does not follow on from the last, and sees that nothing counts twice.
func (e *Engine) mendChain(a *agent, l *letter, last int64) {
	var what string
	switch {
	case l.Arrival.After < last || l.Earlier.Count < a.Sent.Count:
		what = "started again from an earlier point: its --data was removed or restored, or two agents share its name"
		e.takeGaps(a.Summary.Gaps) // which it may have forgotten
		a.Skip = a.Counted
	case l.Earlier.Count > a.Sent.Count:
		what = fmt.Sprintf("sent queries (%d) that never reached the ledger", l.Earlier.Count-a.Sent.Count)
	default:
		return
	}
	from := a.Through - time.Second.Milliseconds()
	if a.Through == never {
		from = cmp.Or(a.Sent.Earliest, l.Earlier.Earliest)
	}
	for i := range a.pending {
		from = min(from, a.pending[i].End.UnixMilli())
	}
	a.mishap, a.mishapAt = "it "+what, e.config.Now()
	if to := e.credible(max(a.Counted, l.Earlier.Latest, from)); representable.Holds(from) && to > representable.Start {
		e.doubtAgent(a, from, to, what)
	}
}

// doubtAgent makes some time unknown for good. It extends a recent gap, so that a lasting fault does not pile them up.
func (e *Engine) doubtAgent(a *agent, from, to int64, what string) {
	gap := collect.Gap{From: time.UnixMilli(from).UTC(), To: time.UnixMilli(to).UTC(), Lost: true, Reason: "agent " + a.Name + " " + what}
	e.Gaps = slices.DeleteFunc(slices.Clone(e.Gaps), func(old collect.Gap) bool {
		joins := old.Reason == gap.Reason && !old.From.After(gap.From) && gap.From.Sub(old.To) < 5*time.Second
		if joins {
			gap.From, gap.To = old.From, slices.MaxFunc([]time.Time{old.To, gap.To}, time.Time.Compare)
		}
		return joins
	})
	e.takeGaps([]collect.Gap{gap})
}

func (e *Engine) takeAgentsQueries(a *agent, l *letter) {
	b := &batch{Post: Post{Queries: l.queries}, needs: e.needs.Load(), encoded: evidence.Batch{During: l.during, Data: l.Queries}}
	if len(l.queries) > 0 && !l.Kept.Covers(b.needs) && !l.Kept.Covers(evidence.NeedsOf(e.book.slasDuring(l.during))) {
		e.doubtAgent(a, l.during.Start, l.during.End-1, "had not yet heard that the contract reads more of each query's SQL or tags")
	}
	if len(l.queries) > 0 && l.during.Start <= a.Skip {
		b.Queries = a.unseen(b.Queries)
		b.encode(b.needs)
	}
	pending := a.unseen(l.pending)
	if len(b.Queries) > 0 || !slices.EqualFunc(pending, a.pending, sameQuery) {
		e.Live = time.Unix(0, a.Number).Sub(time.UnixMilli(max(e.fleet.clock, l.Clock.UnixMilli()))) < time.Minute
		e.outdated.Store(true)
	}
	a.Timed = a.Timed || hasTimed(b.Queries) || hasTimed(pending)
	if a.Pending, a.pending = l.Pending, pending; len(b.Queries) > 0 {
		a.Counted = max(a.Counted, e.credible(b.encoded.During.End-1))
		e.takeQueries(b)
	}
	a.running = nil
	for _, q := range l.running {
		a.running = append(a.running, collect.Running{Query: q, Elapsed: q.Latency})
		e.outdated.Store(true)
	}
}

func (a *agent) unseen(queries []collect.Query) []collect.Query {
	return slices.DeleteFunc(queries, func(q collect.Query) bool { return q.End.UnixMilli() <= a.Skip })
}

func (b *book) slasDuring(during calendar.Range) (slas []*compiler.SLA) {
	for _, t := range b.terms {
		if !t.inForce().Within(during).Empty() {
			slas = append(slas, t.sla)
		}
	}
	return slas
}

func (e *Engine) takeAgentsSamples(a *agent, l *letter) {
	var samples []collect.Sample
	for _, s := range l.Samples {
		if representable.Holds(s.Time.UnixMilli()) {
			samples = append(samples, s.Collected())
		}
	}
	if e.gauges.wouldExceed(samples, MaxGauges) {
		samples = slices.DeleteFunc(samples, func(s collect.Sample) bool { return e.gauges.byName[string(gaugeName(s))] == 0 })
		a.mishap, a.mishapAt = fmt.Sprintf("some of its samples were left out, as the ledger has %d series of them", MaxGauges), e.config.Now()
	}
	e.takeSamples(samples)

	if !l.Probing {
		a.Probe = probe{}
	}
	for _, p := range l.Probes {
		if representable.Holds(p.At) && p.Reach != sampling.NotProbed {
			e.takeProbe(&a.Probe, e.credible(p.At), p.Reach)
		}
	}
}

// advance moves an agent's watermark. One that has read all its log is as far on as the fleet, however long that log has been quiet.
func (e *Engine) advance(a *agent, l *letter) {
	f := &e.fleet
	if !l.Clock.IsZero() {
		a.Clock = e.credible(l.Clock.UnixMilli())
		f.clock = max(f.clock, a.Clock)
	}
	if caughtUp := !l.ReadAt.IsZero(); caughtUp != a.CaughtUp {
		a.CaughtUp = caughtUp
		e.outdated.Store(true)
	}
	through := a.Clock
	if a.CaughtUp {
		if through = l.ReadAt.UnixMilli(); !e.Live { // old logs are judged in their own time
			through = min(through, f.clock)
		}
	}
	a.Through = max(a.Through, min(e.credible(through), cmp.Or(a.Probe.At, through)))
}
