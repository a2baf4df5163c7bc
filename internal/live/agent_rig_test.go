package live

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// tick is how often a fake agent speaks, which is just often enough.
const tick = 10 * time.Second

const minutely = `sla api { window 1m  require max(latency) <= 100ms  penalty $1  period day }`

// newFleet starts two minutes before a period ends.
func newFleet(t tester, contract string) *rig {
	r := newRig(t, contract, Config{Grace: tick, AgentTimeout: time.Minute})
	r.now.Store(at("2027-01-30 23:58:00").UnixNano())
	return r
}

// A fakeAgent makes messages as a real one does.
type fakeAgent struct {
	r      *rig
	host   string
	number int64
	sent   fleet.Tally
	log    []collect.Query

	skew    time.Duration // of its host's clock
	age     time.Duration // of its log
	quiet   bool
	holds   bool // its latest query is pending
	held    []collect.Query
	reach   sampling.Reach
	kept    evidence.Needs
	amended func(*fleet.Message) // before each is encoded; may be nil
}

type envelope struct {
	data []byte
	skew time.Duration
}

func (r *rig) agent(host string) *fakeAgent { return &fakeAgent{r: r, host: host} }

func (a *fakeAgent) clock() time.Time { return a.r.settings.Now().Add(a.skew).UTC() }

// ran logs a query that ended a second ago.
func (a *fakeAgent) ran(ms int) collect.Query {
	q := collect.Query{End: a.clock().Add(-a.age - time.Second), User: "a", Host: a.host, Latency: time.Duration(ms) * time.Millisecond}
	a.log, a.r.sent = append(a.log, q), append(a.r.sent, q)
	return q
}

// say gives a message of an agent that has read all its log.
func (a *fakeAgent) say(queries ...collect.Query) envelope { return a.message(true, queries) }

func (a *fakeAgent) message(caughtUp bool, queries []collect.Query) envelope {
	now := a.clock()
	m := fleet.Message{
		Envelope: fleet.Envelope{Agent: a.host + ":/log", Number: max(a.number+1, now.UnixNano()), After: a.number},
		Status:   fleet.Status{Earlier: a.sent, Kept: a.kept, Probing: a.reach != sampling.NotProbed},
	}
	if queries, a.held = slices.Concat(a.held, queries), nil; a.holds && len(queries) > 0 {
		queries, a.held = queries[:len(queries)-1], queries[len(queries)-1:]
	}
	if len(a.held) > 0 {
		m.Pending = evidence.Encode(a.held, &a.kept).Data
	}
	if len(queries) > 0 {
		batch := evidence.Encode(queries, &a.kept)
		m.Queries, m.Clock, a.sent = batch.Data, time.UnixMilli(batch.During.End-1), a.sent.Plus(len(queries), batch.During)
	}
	if caughtUp {
		if m.ReadAt = now; a.sent.Count > 0 {
			m.Clock = now.Add(-a.age)
		}
	}
	if m.Probing {
		m.Probes = []fleet.Probe{{At: now.UnixMilli(), Reach: a.reach}}
	}
	if a.number = m.Number; a.amended != nil {
		a.amended(&m)
	}
	data, err := m.Encode()
	a.r.must(err)
	return envelope{data, a.skew}
}

// wiped gives the agent as it is without its --data.
func (a *fakeAgent) wiped() *fakeAgent {
	fresh := *a
	fresh.number, fresh.sent = 0, fleet.Tally{}
	return &fresh
}

// spoiled keeps a message's envelope, and replaces the rest.
func spoiled(m envelope, rest ...byte) envelope {
	e, _ := fleet.Peek(m.data)
	w := pack.Writer("xcloud")
	w.Text(e.Agent)
	w.Int(e.Number)
	w.Int(e.After)
	return envelope{append(w, rest...), m.skew}
}

func tooNew(m envelope) envelope { return spoiled(m, 2) }
func malformed(m envelope) envelope {
	return spoiled(m, append([]byte{1}, bytes.Repeat([]byte{3, 0, 0xff, 0}, 5)...)...)
}

// deliver has the engine take all that is then due.
func (r *rig) deliver(messages ...envelope) {
	r.t.Helper()
	r.must(r.do(ctx, func() { r.arrive(messages) }))
}

// arrive runs on the loop, so that it never sees only some of the messages.
func (r *rig) arrive(messages []envelope) {
	for _, m := range messages {
		if err := r.Deliver(ctx, m.data, r.settings.Now().Add(m.skew).Format(time.RFC3339Nano)); err != nil {
			panic(err)
		}
	}
	for more := true; more; more = r.fleet.backlog {
		r.fleet.readAt, r.fleet.reviewed = time.Time{}, time.Time{}
		r.readInbox(ctx)
		r.closeWindows()
		r.settle(ctx)
		r.commit(ctx)
	}
}

// ticks moves the clock, and has each agent tell of a quick query every time.
func (r *rig) ticks(count int, agents ...*fakeAgent) {
	r.t.Helper()
	for range count {
		var messages []envelope
		r.now.Add(int64(tick))
		for _, a := range agents {
			if a.quiet {
				messages = append(messages, a.say())
			} else {
				messages = append(messages, a.say(a.ran(5)))
			}
		}
		r.deliver(messages...)
	}
}

// spools is ticks for agents that cannot send, and gives each one's messages.
func (r *rig) spools(count int, speaking []*fakeAgent, cutOff ...*fakeAgent) [][]envelope {
	spools := make([][]envelope, len(cutOff))
	for range count {
		r.ticks(1, speaking...)
		for i, a := range cutOff {
			spools[i] = append(spools[i], a.say(a.ran(5)))
		}
	}
	return spools
}

// minutes gives each window as "start group status queries", with a star if it is open.
func (r *rig) minutes() string {
	windows, err := r.settled().Windows(ctx, WindowQuery{Limit: 1000})
	r.must(err)
	var lines []string
	for _, w := range slices.Backward(windows) {
		lines = append(lines, fmt.Sprint(w.Start.Format("15:04 "), strings.Join(w.Group, ","), " ", w.Status, " ", w.Queries, map[bool]string{true: "*"}[w.Open]))
	}
	return strings.Join(lines, "\n")
}

func (r *rig) expectAmended(want int) {
	r.t.Helper()
	if amended := r.events(api.Amended); len(amended) != want {
		r.t.Fatalf("%d amendments, and not %d: %+v", len(amended), want, amended)
	}
}

// expectProblem takes an empty part for no problem.
func (r *rig) expectProblem(a *fakeAgent, part string) {
	r.t.Helper()
	problem := r.sources.problem(agentEntry(a.host + ":/log"))
	if (problem == nil) != (part == "") || !strings.Contains(fmt.Sprint(problem), part) {
		r.t.Fatalf("the problem of %s is %v, and not %q", a.host, problem, part)
	}
}
