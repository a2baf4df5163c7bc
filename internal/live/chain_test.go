package live

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
)

func TestAnAgentThatStartsAgainCountsNothingTwice(t *testing.T) {
	for _, how := range []string{"wiped", "restored"} {
		r := newFleet(t, minutely)
		a := r.agent("db1")
		again := a.wiped()
		if r.ticks(2, a); how == "restored" {
			again = new(*a)
		}
		r.ticks(7, a)
		r.crash()
		r.now.Add(int64(tick))
		for some := range slices.Chunk(append(slices.Clone(a.log[len(again.log):]), a.ran(5)), 3) {
			r.deliver(again.message(false, some))
		}
		r.expectProblem(a, "started again")
		r.ticks(4, again)
		r.expect(r.minutes(), "23:58 met 6  23:59 unknown 6  00:00 met 2*")
	}
}

func TestAWipedAgentWhoseLogHasGoneTooLeavesTheTimeBetweenUnknown(t *testing.T) {
	r := newFleet(t, minutely)
	a, b := r.agent("db1"), r.agent("db2")
	r.ticks(8, a, b)
	r.ticks(12, a)
	r.ticks(6, a, b.wiped())
	r.expect(r.minutes(), "23:58 met 12  23:59 unknown 8  00:00 unknown 6  00:01 unknown 10  00:02 met 4*")
}

// Its new numbers are lower than its old ones.
func TestAWipedAgentWhoseClockWasAheadIsHeardAgain(t *testing.T) {
	r := newFleet(t, minutely)
	a := r.agent("db1")
	a.skew = 1000 * time.Hour
	r.deliver(a.say())
	a.skew = 0
	r.ticks(8, a)
	fresh := a.wiped()
	r.deliver(fresh.say(a.log...))
	r.ticks(12, fresh)
	r.expect(r.minutes(), "23:58 met 6  23:59 unknown 2  00:00 unknown 4  00:01 met 2*")
}

func TestTwoAgentsWithOneNameAreNeverMet(t *testing.T) {
	for _, lag := range []time.Duration{-time.Second, 12 * time.Second, 4 * time.Minute} {
		t.Run(lag.String(), func(t *testing.T) {
			r := newFleet(t, minutely)
			a, twin := r.agent("db1"), r.agent("db1")
			r.ticks(3, a)
			backlog := twin.ran(500)
			r.ticks(6, a)
			twin.skew, twin.age = -lag, -lag
			r.deliver(twin.say(backlog))
			r.ticks(9, a, twin)
			r.expectProblem(a, "two agents share its name")
			if got := r.minutes(); strings.Contains(got, "met") || len(r.Gaps) > 3 {
				t.Errorf("%s\nwith the gaps %v", got, r.Gaps)
			}
		})
	}
}

func TestOldMessagesThatKeepComingAgainAreOnlyRepeats(t *testing.T) {
	r := newFleet(t, minutely)
	a := r.agent("db1")
	spool := r.spools(12, nil, a)[0]
	r.deliver(spool...)
	r.crash()
	for _, m := range spool {
		r.ticks(1, a)
		r.deliver(m)
	}
	r.matchesCheckOfPosts()
}

func TestAMessageThatCannotBeReadIsSetAside(t *testing.T) {
	for reason, spoil := range map[string]func(envelope) envelope{"upgrade the monitors": tooNew, "damaged": malformed} {
		r := newFleet(t, minutely)
		a := r.agent("db1")
		r.ticks(8, a)
		bad := spoil(a.say(a.ran(500)))
		r.deliver(bad, bad)
		r.deliver(bad)
		r.expectProblem(a, reason)
		r.expect(r.minutes(), "23:58 met 6  23:59 unknown 2*")
		r.crash()
		r.ticks(6, a)
		r.expect(r.minutes(), "23:58 met 6  23:59 unknown 6  00:00 met 2*")
		if rejects, err := r.Rejects(ctx, 5); err != nil || rejects.Count != 1 || r.settled().Rejected != 1 || !strings.Contains(rejects.Latest[0].Reason, reason) {
			t.Errorf("%+v, %v", rejects, err)
		}
	}
}

// An agent that meets a new ledger is the same to it as one whose first messages were lost.
func TestALostStartIsUnknown(t *testing.T) {
	for lost, want := range map[int]string{
		1: "23:58 unknown 11  23:59 met 12  00:00 met 12*",
		8: "23:58 unknown 6  23:59 unknown 10  00:00 met 12*",
	} {
		r := newFleet(t, minutely)
		a, b := r.agent("db1"), r.agent("db2")
		r.spools(lost, []*fakeAgent{a}, b)
		r.ticks(18-lost, a, b)
		r.expect(r.minutes(), want)
		r.expectAmended(0)
	}
}

func TestALossAtEveryAgentIsOneGap(t *testing.T) {
	r := newFleet(t, minutely)
	agents := []*fakeAgent{r.agent("db1"), r.agent("db2"), r.agent("db3")}
	r.ticks(8, agents...)
	r.spools(1, nil, agents...)
	r.ticks(7, agents...)
	r.expect(r.minutes(), "23:58 met 18  23:59 unknown 15  00:00 met 12*")
	r.expect(fmt.Sprint(len(r.Gaps), " ", r.Gaps[0].Reason), "1 more than one agent sent queries that never reached the ledger")
}

// If the inbox can be read only in part, what was taken commits with the agent's place.
func TestAnAgentsPlaceIsNeverBehindItsQueries(t *testing.T) {
	r := newFleet(t, minutely)
	a := r.agent("db1")
	first := a.message(true, []collect.Query{a.ran(5)})
	r.must(r.do(ctx, func() {
		arrival, _ := fleet.Arrive(first.data, "", time.Time{})
		l := &letter{Arrival: store.Arrival{ArrivalKey: arrival.ArrivalKey, Data: first.data}, fetched: make(chan struct{}), opened: make(chan struct{})}
		close(l.fetched)
		l.open()
		r.takeLetter(l)
		r.fleet.readAt = time.Time{}
		r.readInbox(ended())
		r.commit(ctx)
	}))
	r.crash()
	r.deliver(first)
	r.expect(r.minutes(), "23:57 met 1*")
}

func ended() context.Context {
	over, cancel := context.WithCancel(ctx)
	cancel()
	return over
}
