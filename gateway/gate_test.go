package gateway

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

// untuned gives a gate with four slots at first, and a clock that is ahead of any that the test could reach.
func untuned(t *testing.T) (*gate, time.Time) {
	program, err := compiler.Compile("a.sla", strings.NewReader(""))
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(program, Config{Upstream: "127.0.0.1:0", Slots: 4, Policy: "fcfs"})
	if err != nil {
		t.Fatal(err)
	}
	g.gate.tuner = tunerFrom(4)
	g.gate.timer = time.NewTimer(time.Hour) // the test ticks for itself
	return g.gate, g.gate.origin.Add(time.Hour)
}

func fill(g *gate, clients int, now time.Time) {
	for range clients {
		g.enter(&turn{wake: func() {}}, new(collect.Query), &request{statement: new(statement), arrived: now})
	}
}

func TestSlotsGrowForACrowdThatCameAtOnce(t *testing.T) {
	g, now := untuned(t)
	fill(g, 50, now)
	for range 4 {
		now = now.Add(time.Second)
		for _, holder := range slices.Clone(g.holders) {
			g.leave(holder, true, now)
		}
	}
	if g.slots != 8 {
		t.Errorf("%d slots", g.slots)
	}
}

func TestSlotsGrowWhileTransactionsWaitForTheirClients(t *testing.T) {
	g, now := untuned(t)
	fill(g, 1000, now)
	for range 100 {
		for _, holder := range g.holders {
			g.pause(holder, now)
		}
		now = now.Add(idleHold + 1)
		g.pause(new(turn), now) // which moves the clock
		g.tick()
	}
	if g.slots < 8 {
		t.Errorf("%d slots", g.slots)
	}
}

func TestLongestWaitFollowsAReload(t *testing.T) {
	contract := func(limit string) *compiler.Program {
		program, err := compiler.Compile("a.sla", strings.NewReader(`sla a { each query { deadline `+limit+` } }`))
		if err != nil {
			t.Fatal(err)
		}
		return program
	}
	// The short limit allows 50s, which is twice the lease, and the long one a minute.
	for _, test := range []struct {
		from, to string
		want     *refusal
	}{{"1ms", "1m", nil}, {"1m", "1ms", errExpired}} {
		g, err := New(contract(test.from), Config{Upstream: "127.0.0.1:0", Slots: 1, Lease: 25 * time.Second})
		if err != nil {
			t.Fatal(err)
		}
		enter := func() (_ *turn, woken chan bool) {
			woken = make(chan bool, 1)
			entrant := &turn{wake: func() { woken <- true }}
			g.gate.enter(entrant, new(collect.Query), &request{statement: new(statement)})
			return entrant, woken
		}
		enter()
		waiter, woken := enter()
		if err := g.Reload(contract(test.to)); err != nil {
			t.Fatal(err)
		}
		g.gate.pause(new(turn), g.gate.origin.Add(51*time.Second)) // which moves the clock
		if <-woken; waiter.verdict != test.want {
			t.Errorf("from %s to %s, the verdict is %v", test.from, test.to, waiter.verdict)
		}
	}
}
