package gateway_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/gateway"
)

func TestOnlyTheStartOfATransactionWaits(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, unit func(string) []byte) {
		r := startPlain(t, gateway.Config{})
		c := r.connect("gold")
		c.run("BEGIN")
		waiter := r.connect("bronze")
		waiter.run("SELECT 1") // by which time the idle transaction has lost its slot
		release := r.occupy()
		c.send(unit("SELECT 1"), unit("COMMIT"), unit("SELECT 2"))
		c.expectAnswers("D:1 Z:T", "Z:I")
		r.untilWaiting(1)
		release()
		c.expectAnswers("D:2 Z:I")
	})
}

func TestPreparingDoesNotWait(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	c, release := r.connect("gold"), r.occupy()
	c.send(parse("a", "SELECT 1"), syncing, bind("", "a"), execute("", 0), syncing)
	c.expect("1 Z:I")
	r.untilWaiting(1)
	release()
	c.expect("2 D:1 C Z:I")
}

func TestIdleClientCannotKeepItsSlot(t *testing.T) {
	for name, e := range map[string]exchange{
		"in a transaction":        {simple("BEGIN"), "C Z:T"},
		"in a failed transaction": {simple("BEGIN; SELECT 1/0"), "C E:22012 Z:E"},
		"after a Flush":           {join(parse("a", "SELECT 1"), flush), "1"},
		"after an error":          {join(parse("a", "no"), flush), "E:42601"},
		"in a COPY":               {simple("CREATE TEMP TABLE t (a int); COPY t FROM STDIN"), "C G"},
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{})
			idle := r.connect("gold")
			idle.send(e.send)
			idle.expect(e.want)
			r.connect("bronze").expectInStep()
			if s := r.Stats(); s.Lapsed != 1 || s.Running != 0 {
				t.Errorf("%+v", s)
			}
		})
	}
}

func TestStalledClientCannotKeepItsSlot(t *testing.T) {
	for name, sent := range map[string][]byte{
		"before its Execute": join(parse("", "SELECT 1"), bind("", "")),
		"in a message":       join(extended("SELECT 1"), bind("", strings.Repeat("a", 2000))[:1000]),
		"not reading":        simple("SELECT repeat('x', 1000000) FROM generate_series(1, 1000)"),
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{Lease: time.Hour})
			r.connect("gold").send(sent)
			r.untilRunning(1)
			r.connect("bronze").expectInStep()
			if s := r.Stats(); s.Lapsed != 1 {
				t.Errorf("%+v", s)
			}
		})
	}
}

func TestLockHolderFinishesWhileItsWaitersHaveTheSlots(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	lock := "BEGIN; LOCK " + r.table()
	holder, waiter := r.connect("gold"), r.connect("bronze")
	holder.run(lock)
	waiter.send(simple(lock))
	r.untilBlocked(waiter)
	r.connect("loader").expectInStep() // a bystander need not outwait the lease
	holder.run("COMMIT")
	waiter.expectAnswers("Z:T")
}

func TestHolderOfAnAdvisoryLockIsNotStuckBehindItsWaiters(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	key := unique()
	holder, waiter := r.connect("gold"), r.connect("bronze")
	holder.run(fmt.Sprintf("SELECT pg_advisory_lock(%d)", key))
	waiter.send(simple(fmt.Sprintf("SELECT pg_advisory_xact_lock(%d)", key)))
	r.untilBlocked(waiter)
	holder.expectInStep()
	holder.expectValue(fmt.Sprintf("SELECT pg_advisory_unlock(%d)", key), "t")
	waiter.expectAnswers("D: Z:I")
}

func TestUnlockSkipsTheQueueOnlyWhenAlone(t *testing.T) {
	const unlock = "SELECT pg_advisory_unlock(0)"
	r := startPlain(t, gateway.Config{})
	release := r.occupy()
	c := r.connect("gold")
	c.send(simple(unlock), synced(unlock))
	c.expectAnswers("D:f Z:I", "D:f Z:I")

	c.send(extended(unlock), synced("SELECT 1"))
	r.untilWaiting(1)
	other := r.enqueue("gold", unlock+"; SELECT 1")
	release()
	c.expectAnswers("D:f D:1 Z:I")
	other.expectAnswers("D:f D:1 Z:I")
}

func TestLeaseBoundsTheWaitBehindAStuckStatement(t *testing.T) {
	r := startPlain(t, gateway.Config{Lease: 20 * time.Millisecond, MaxWait: time.Hour})
	release := r.occupy()
	r.connect("gold").expectInStep()
	release()
	if s := r.Stats(); s.Lapsed != 1 {
		t.Errorf("%+v", s)
	}
}

func TestPipelineGivesWayBetweenTransactions(t *testing.T) {
	r := startPlain(t, gateway.Config{Policy: "fcfs"})
	sql, letGo := r.barrier()
	greedy := r.connect("gold")
	greedy.send(synced(sql))
	r.untilRunning(1)
	r.enqueue("bronze", "SELECT 1")
	greedy.send(synced("SELECT 2"))
	letGo()
	greedy.expectAnswers("D: Z:I", "D:2 Z:I")
	r.expectQueries(sql, "SELECT 1", "SELECT 2")
}

func TestObservingQueuesNothing(t *testing.T) {
	r := startPlain(t, gateway.Config{Observe: true})
	defer r.occupy()()
	defer r.occupy()()
	r.connect("bronze").expectInStep()
	if q := r.queries(); len(q) != 1 || q[0].QueueWait != 0 || q[0].Latency == 0 || r.Stats().Slots != 0 {
		t.Errorf("%+v, %+v", q, r.Stats())
	}
}

func TestClientThatDiesInTheQueueNeverRuns(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	table, release := r.table(), r.occupy()
	insert := "INSERT INTO " + table + " VALUES (1)"
	r.enqueue("gold", insert).Close()
	r.until("it to be dropped", func(s gateway.Stats) bool { return s.Abandoned == 1 && s.Clients == 1 })
	release()
	r.expectQueries("cut " + insert)
	r.direct().expectValue("SELECT count(*) FROM "+table, "0")
}

func TestStatementKeepsItsSlotAfterItsClientDies(t *testing.T) {
	r := startPlain(t, gateway.Config{Policy: "fcfs"})
	sql, letGo := r.barrier()
	dead := r.connect("gold")
	dead.send(simple(sql))
	r.untilBlocked(dead)
	dead.Close()
	next := r.enqueue("bronze", "SELECT 1")
	letGo()
	next.expectAnswers("D:1 Z:I")
	r.expectQueries(sql, "SELECT 1")
}
