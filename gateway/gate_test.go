package gateway

import (
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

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
