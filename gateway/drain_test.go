package gateway_test

import (
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/gateway"
)

func TestDrainLetsTransactionsFinish(t *testing.T) {
	r := startPlain(t, gateway.Config{Drain: time.Hour})
	idle, open, standby := r.connect("gold"), r.connect("gold"), r.connect("gold", "replication=true")
	// While a transaction is idle, a busy one keeps its slot only briefly. So the open one is also the busy one.
	sql, letGo := r.barrier()
	open.send(simple("BEGIN; " + sql))
	r.untilBlocked(open)
	queued, cancelled := r.enqueue("gold", "SELECT 1"), r.enqueue("gold", "SELECT 2")

	r.stop()
	idle.expect("E:57P01 EOF")
	r.expectTurnedAway("57P03", "gold")
	cancelled.cancel()
	cancelled.expect("E:57014")
	letGo()
	open.expectAnswers("D: Z:T")
	queued.expect("T D:1 C Z:I E:57P01 EOF")
	standby.run("IDENTIFY_SYSTEM")
	open.send(simple("SELECT 3"), simple("COMMIT"), simple("SELECT 4"))
	open.expectAnswers("D:3 Z:T", "Z:I")
	if got := open.answer(); got != "E:57P01 EOF" {
		t.Errorf("a new transaction got %q", got)
	}
	standby.expect("EOF")
	<-r.served
	if s := r.Stats(); s.FailedConnections != 1 || s.FailedLogins != 0 {
		t.Errorf("%+v", s)
	}
}

func TestDrainEndsWhatIsLeftWhenTimeIsUp(t *testing.T) {
	r := startPlain(t, gateway.Config{Drain: time.Millisecond})
	sql, _ := r.barrier()
	silent, stuck := dial(t, r.port), r.connect("gold")
	stuck.send(simple(sql))
	r.untilBlocked(stuck)
	queued := r.enqueue("gold", sql)
	r.stop()
	<-r.served
	silent.expectAnswers("EOF")
	for _, c := range []*client{stuck, queued} {
		c.expectAnswers("E:57P01 EOF")
	}
	r.expectQueries("cut "+sql, "cut "+sql)
}
