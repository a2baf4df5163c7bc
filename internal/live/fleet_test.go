package live

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/monitor"
)

// However messages travel, the report is that of check. If some never come, no verdict is wrong.
func TestAFleetMatchesCheck(t *testing.T) {
	const contract = `sla tenant { per user  window 20s  require p50(latency) <= 100ms  penalty $1  period day  credit if attainment < 90% then $5 else $0 }
		sla everyone { window 30s  require avg(latency) <= 100ms  penalty $2 }`
	quickly(t)
	rapid.Check(t, func(t *rapid.T) {
		r, lossy := newFleet(t, contract), rapid.Bool().Draw(t, "lossy")
		r.now.Add(int64(time.Minute))
		age := rapid.SampledFrom([]time.Duration{0, 48 * time.Hour}).Draw(t, "age")
		agents := []*fakeAgent{r.agent("db1"), r.agent("db2"), r.agent("db3")}
		joins, unsent, due := map[*fakeAgent]int{}, map[*fakeAgent][]collect.Query{}, map[int][]envelope{}
		for _, a := range agents {
			a.age, a.holds, joins[a] = age, rapid.Bool().Draw(t, "holds"), rapid.SampledFrom([]int{0, 0, 3, 7}).Draw(t, "joins")
		}
		const busy, mostDelay = 10, 4 // ticks; a message is waited for six
		send := func(step int, m envelope) {
			switch fate := rapid.IntRange(0, 11).Draw(t, "fate"); {
			case lossy && fate == 5:
			case lossy && fate == 6:
				due[step] = append(due[step], malformed(m))
			default:
				for range 1 + fate/9 {
					when := step + rapid.SampledFrom([]int{0, 0, 1, mostDelay}).Draw(t, "delay")
					due[when] = append(due[when], m)
				}
			}
		}
		for step := range busy + mostDelay {
			r.now.Add(int64(tick))
			for _, a := range agents {
				if step >= busy {
					continue
				}
				for range rapid.IntRange(0, 2).Draw(t, "queries") {
					q := a.ran(rapid.IntRange(1, 200).Draw(t, "ms"))
					q.End, q.User = q.End.Add(-time.Duration(rapid.IntRange(0, 15).Draw(t, "ago"))*time.Second), rapid.SampledFrom([]string{"a", "b"}).Draw(t, "user")
					r.sent[len(r.sent)-1], unsent[a] = q, append(unsent[a], q)
				}
				if step < joins[a] {
					continue
				}
				queries := unsent[a]
				if len(queries) > 2 { // a backlog
					slices.SortFunc(queries, func(p, q collect.Query) int { return p.End.Compare(q.End) })
					send(step, a.message(false, queries[:len(queries)/2]))
					queries = queries[len(queries)/2:]
				}
				send(step, a.say(queries...))
				unsent[a] = nil
			}
			r.deliver(rapid.Permutation(due[step]).Draw(t, "order")...)
			if next := rapid.IntRange(0, 19).Draw(t, "next"); next == 7 {
				r.crash()
			} else if next == 8 {
				r.restart()
			}
		}
		for _, a := range agents {
			a.quiet, a.holds = true, false
		}
		if r.ticks(1, agents...); !lossy {
			r.matchesCheckOfPosts()
			return
		}
		for range 20 { // each loss is waited for
			r.now.Add(int64(patienceForLoss))
			if r.ticks(1, agents...); !r.settled().Behind {
				break
			}
		}
		truth := newRig(t, contract, Config{})
		truth.post(slices.Clone(r.sent)...)
		r.agreesOrDoubts(truth)
	})
}

// quickly makes a test try a few cases, and the same each time, unless -rapid.checks asks for others.
func quickly(t *testing.T) {
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() != checks.DefValue {
		return
	}
	for name, value := range map[string]string{"rapid.checks": "20", "rapid.seed": "1"} {
		setting := flag.Lookup(name).Value
		was := setting.String()
		t.Cleanup(func() { _ = setting.Set(was) })
		_ = setting.Set(value)
	}
}

func (r *rig) agreesOrDoubts(truth *rig) {
	name := func(w api.Window) string { return fmt.Sprint(w.SLA, w.Group, w.Start) }
	got := map[string]api.Window{}
	for _, w := range r.report().Windows {
		got[name(w)] = w
	}
	for _, want := range truth.report().Windows {
		w, found := got[name(want)]
		if delete(got, name(want)); !found { // none of its queries came, so it must not pass for empty
			lost := monitor.Window{Start: want.Start, End: want.End}
			lost.DoubtGaps(r.settled().doubts.Gaps)
			w.Status = lost.Status
		}
		if w.Queries > want.Queries || w.Status != monitor.Unknown && (w.Status != want.Status || w.Queries != want.Queries || w.Penalty != want.Penalty) {
			r.t.Fatalf("got %+v\nwant %+v", w, want)
		}
	}
	if len(got) > 0 {
		r.t.Fatalf("these had no queries: %+v", got)
	}
}

func TestWindowsCloseOnTheWatermarks(t *testing.T) {
	for _, age := range []time.Duration{0, 48 * time.Hour} {
		r := newFleet(t, minutely)
		busy, slow, quiet, empty := r.agent("busy"), r.agent("slow"), r.agent("quiet"), r.agent("empty")
		busy.age, slow.age, quiet.age, empty.quiet = age, age, age, true
		r.ticks(1, busy, slow, quiet, empty)
		quiet.quiet, slow.quiet, slow.amended = true, true, func(m *fleet.Message) { m.Clock, m.ReadAt = time.Time{}, time.Time{} }
		r.ticks(10, busy, slow, quiet, empty)
		r.expect(r.minutes(), "23:58 unknown 8*  23:59 unknown 5*")
		slow.amended = nil
		r.ticks(1, busy, slow, quiet, empty)
		r.expect(r.minutes(), "23:58 met 8  23:59 met 6*")
	}
}

func TestAnEmptyLogHoldsUpNoPosts(t *testing.T) {
	r := newFleet(t, minutely)
	empty := r.agent("empty")
	empty.quiet = true
	r.ticks(1, empty)
	r.post(query("2027-01-28 10:00:30", "a", 5), query("2027-01-28 10:02:00", "a", 5))
	r.ticks(1, empty)
	r.expect(r.minutes(), "10:00 met 1  10:02 met 1*")
}

func TestASilentAgentMakesWindowsUnknown(t *testing.T) {
	for _, end := range []string{"returns", "is retired"} {
		t.Run(end, func(t *testing.T) {
			r := newFleet(t, minutely)
			a, b := r.agent("db1"), r.agent("db2")
			r.ticks(8, a, b)
			spool := r.spools(6, []*fakeAgent{a}, b)[0]
			r.crash()
			r.expect(r.minutes(), "23:58 met 12  23:59 unknown 8*  00:00 unknown 2*")
			spool = append(spool, r.spools(8, []*fakeAgent{a}, b)[0]...)
			r.crash()
			r.expect(r.minutes(), "23:58 met 12  23:59 unknown 8  00:00 unknown 6  00:01 unknown 4*")
			r.expectAmended(0)
			if end == "returns" {
				for _, m := range spool {
					r.deliver(m)
				}
				r.expect(r.minutes(), "23:58 met 12  23:59 met 12  00:00 met 12  00:01 met 8*")
				r.matchesCheckOfPosts()
			} else {
				_, err := r.Retire(ctx, "db2")
				r.must(err)
				r.crash()
				r.expect(r.minutes(), "23:58 met 12  23:59 met 8  00:00 met 6  00:01 met 4*")
			}
			r.expectAmended(1)
		})
	}
}

func TestASilentAgentsPendingQueryIsNotForgotten(t *testing.T) {
	r := newFleet(t, minutely)
	a, b := r.agent("db1"), r.agent("db2")
	b.holds = true
	r.ticks(6, a, b)
	b.quiet = true
	r.ticks(2, a, b)
	r.ticks(10, a)
	r.expect(r.minutes(), "23:58 unknown 11  23:59 unknown 6  00:00 unknown 6*")

	// It counts when the agent is retired, and not again when that comes back.
	_, err := r.Retire(ctx, "db2")
	r.must(err)
	r.expect(r.minutes(), "23:58 met 12  23:59 met 6  00:00 met 6*")
	b.quiet = false
	r.ticks(2, a, b)
	r.expect(r.minutes(), "23:58 unknown 12  23:59 met 6  00:00 met 6  00:01 met 4*")
}

func TestAnAgentThatDiesInItsBacklogLeavesClosedWindowsUnknown(t *testing.T) {
	r := newFleet(t, minutely)
	a, late := r.agent("db1"), r.agent("db2")
	r.ticks(9, a)
	first := late.ran(5)
	first.End = at("2027-01-30 23:58:20")
	r.deliver(late.message(false, []collect.Query{first}))
	r.ticks(9, a)
	r.expect(r.minutes(), "23:58 unknown 7  23:59 unknown 6  00:00 unknown 6*")
}

func TestAnOutageOfAllAgentsAmendsNothing(t *testing.T) {
	r := newFleet(t, minutely)
	agents := []*fakeAgent{r.agent("db1"), r.agent("db2"), r.agent("db3")}
	r.ticks(8, agents...)
	spools := r.spools(10, nil, agents...)
	r.crash()
	for i, spool := range r.spools(10, nil, agents...) {
		spools[i] = append(spools[i], spool...)
	}
	r.expect(r.minutes(), "23:58 met 18  23:59 unknown 6*")
	for _, spool := range spools {
		r.deliver(spool...)
		r.now.Add(int64(4 * time.Second))
	}
	r.ticks(1, agents...)
	r.matchesCheckOfPosts()
	r.expect(fmt.Sprint(len(r.events(api.Frozen))), "1")
	r.expectAmended(0)
}

func TestAMomentsBacklogHoldsUpNoStatement(t *testing.T) {
	r := newFleet(t, minutely)
	a := r.agent("db1")
	a.amended = func(m *fleet.Message) { m.ReadAt = time.Time{} }
	r.ticks(14, a)
	r.expect(fmt.Sprint(len(r.events(api.Frozen))), "1")
}

func TestAWrongClockIsReportedAndBlocksNothing(t *testing.T) {
	const year = 365 * 24 * time.Hour
	for _, skew := range []time.Duration{24 * time.Hour, -24 * time.Hour, 9 * year, -9 * year} {
		t.Run(skew.String(), func(t *testing.T) {
			r := newFleet(t, minutely)
			a, b := r.agent("db1"), r.agent("db2")
			a.reach, b.reach = sampling.Up, sampling.Up
			r.ticks(7, a, b)
			b.skew, b.holds = skew, true
			r.ticks(10, a, b)
			r.expectProblem(b, map[bool]string{true: "ahead", false: "behind"}[skew > 0])
			r.expect(r.minutes(), "23:58 met 12  23:59 unknown 7  00:00 unknown 5*")
			b.skew, b.holds = 0, false
			r.ticks(9, a, b)
			r.expectProblem(b, "")
			r.expect(r.minutes(), "23:58 met 12  23:59 unknown 7  00:00 unknown 7  00:01 met 12  00:02 met 4*")
			r.expect(fmt.Sprint(r.Live, len(r.Gaps), len(r.statements())), "true 1 2")
			r.expectAmended(0)
		})
	}
}

func TestAClockALittleAheadVouchesForNoFuture(t *testing.T) {
	r := newFleet(t, minutely)
	a, b := r.agent("db1"), r.agent("db2")
	b.skew, b.quiet = 4*time.Minute, true
	r.ticks(8, a, b)
	r.expectProblem(b, "4m0s ahead")
	r.ticks(6, a)
	r.expect(r.minutes(), "23:58 met 6  23:59 unknown 6*  00:00 unknown 2*")
}

func TestAMessageThatWasHeldUpIsNoWrongClock(t *testing.T) {
	r := newFleet(t, minutely)
	a := r.agent("db1")
	r.ticks(2, a)
	m := a.say(a.ran(500))
	r.now.Add(int64(time.Hour))
	m.skew = -time.Hour
	r.deliver(m)
	r.ticks(1, a)
	r.expectProblem(a, "")
	r.matchesCheckOfPosts()
}

func TestAReloadThatNeedsMoreOfEachQuery(t *testing.T) {
	for _, field := range []string{"tags.shop", "command"} {
		r := newFleet(t, minutely)
		prompt, deaf := r.agent("db1"), r.agent("db2")
		r.ticks(5, prompt, deaf)
		result := r.reload(minutely + `sla more { where ` + field + ` == "x"  window 1m  require max(latency) <= 1s }`)
		if from := result.Changes[0].From; !from.Equal(r.settings.Now().Add(ordersLead)) {
			t.Errorf("it starts at %v", from)
		}
		prompt.kept = r.Orders("db1").Needs
		r.ticks(3, prompt, deaf)
		r.expectProblem(deaf, "had not yet heard")
		deaf.kept = prompt.kept
		r.ticks(6, prompt, deaf)
		r.expectProblem(prompt, "")
		r.expect(r.minutes(), "23:58 met 12  23:59 unknown 12  00:00 met 4*")
	}
}

func TestAnAgentInACrashLoopIsWaitedForOnlySoLong(t *testing.T) {
	for _, every := range []int{1, 3} { // ticks; with 3 it is silent in between
		r := newFleet(t, minutely)
		a, looping := r.agent("db1"), r.agent("db2")
		r.ticks(8, a, looping)
		for range 18 / every {
			r.ticks(every, a)
			r.deliver(looping.message(false, nil))
		}
		r.expectProblem(looping, "no further")
		r.crash()
		r.expect(r.minutes(), "23:58 met 12  23:59 unknown 8  00:00 unknown 6  00:01 unknown 6  00:02 unknown 2*")
		r.ticks(1, a, looping)
		r.expectProblem(looping, "")
		r.matchesCheckOfPosts()
	}
}
