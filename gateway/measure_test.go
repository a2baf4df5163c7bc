package gateway_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

func TestQueriesHaveTheirSessionsIdentity(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	c := r.connect("gold", "dbname=template1 application_name=shop")
	c.run("SELECT 1")
	c.run("SET application_name = till")
	c.run("SELECT 2")
	var got []string
	for _, q := range r.queries() {
		got = append(got, fmt.Sprintf("%s@%s %s %s", q.User, q.Database, q.Application, q.Client))
	}
	if len(got) != 3 || got[0] != "gold@template1 shop 127.0.0.1" || got[2] != "gold@template1 till 127.0.0.1" {
		t.Errorf("got %q", got)
	}
}

// These bounds hold however slow the machine is.
func TestLatencyIncludesTheQueueAndNotTheClientsPauses(t *testing.T) {
	const pause = 30 * time.Millisecond
	for name, exchanges := range map[string][]exchange{
		"simple":          {{simple("SELECT 1"), "T D:1 C Z:I"}},
		"extended":        {{synced("SELECT 1"), "1 2 D:1 C Z:I"}},
		"flushed Parse":   {{join(parse("", "SELECT 1"), flush), "1"}, {join(bind("", ""), execute("", 0), syncing), "2 D:1 C Z:I"}},
		"several fetches": {{join(parse("", three), bind("", ""), execute("", 1), flush), "1 2 D:1 s"}, {join(execute("", 0), syncing), "D:2 D:3 C Z:I"}},
		"one fetch":       {{join(parse("", three), bind("", ""), execute("", 1), syncing), "1 2 D:1 s Z:I"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{})
			c, release := r.connect("gold"), r.occupy()
			var seen time.Duration
			for i, e := range exchanges {
				if i > 0 {
					time.Sleep(pause)
				}
				sent := time.Now()
				if c.send(e.send); i == 0 {
					r.untilWaiting(1)
					time.Sleep(pause)
					release()
				}
				c.expect(e.want)
				seen += time.Since(sent)
			}
			if q := r.queries(); len(q) != 1 || q[0].QueueWait < pause || q[0].Latency <= q[0].QueueWait || q[0].Latency > seen {
				t.Errorf("the client waited %v for %+v", seen, q)
			}
		})
	}
}

func TestStatementsBehindAQueuedOneHaveWaitedToo(t *testing.T) {
	const pause = 20 * time.Millisecond
	for name, test := range map[string]struct {
		send    []byte
		answers []string
	}{
		"batch":    {join(extended("SELECT 1"), synced("SELECT 2")), []string{"D:1 D:2 Z:I"}},
		"pipeline": {join(synced("SELECT 1"), simple("SELECT 2")), []string{"D:1 Z:I", "D:2 Z:I"}},
		"prepared": {join(synced("SELECT 1"), parse("a", "SELECT 2"), syncing, bind("", "a"), execute("", 0), syncing), []string{"D:1 Z:I", "Z:I", "D:2 Z:I"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{})
			c, release := r.connect("gold"), r.occupy()
			sent := time.Now()
			c.send(test.send)
			r.untilWaiting(1)
			time.Sleep(pause)
			sentLast := time.Now()
			c.send(simple("SELECT 3"))
			release()
			c.expectAnswers(append(test.answers, "D:3 Z:I")...)
			q := r.queries()
			if len(q) != 3 || q[2].Latency > q[2].End.Sub(sentLast) {
				t.Fatalf("%+v", q)
			}
			for _, q := range q[:2] {
				if q.QueueWait < pause || q.Latency <= q.QueueWait || q.Latency > q.End.Sub(sent) {
					t.Errorf("the client waited %v for %+v", q.End.Sub(sent), q)
				}
			}
		})
	}
}

func TestQueueWaitLeavesOutTheRunOfThePipelineAhead(t *testing.T) {
	r := startPlain(t, gateway.Config{Policy: "fcfs"})
	first, letFirstGo := r.barrier()
	other, letOtherGo := r.barrier()
	c := r.connect("gold")
	c.send(simple(first))
	r.untilBlocked(c)
	rival := r.enqueue(pgtest.Superuser, other)
	c.send(extended("SELECT 1"), synced("SELECT 2"))
	r.untilBlocked(c) // which takes a while
	letFirstGo()
	r.untilBlocked(rival)
	r.untilWaiting(1)
	letOtherGo()
	c.expectAnswers("D: Z:I", "D:1 D:2 Z:I")
	if q := r.queries(); len(q) != 3 || q[1].QueueWait <= 0 || q[1].QueueWait > q[1].End.Sub(q[0].End) || q[2].QueueWait != q[1].QueueWait {
		t.Errorf("%+v", q)
	}
}

func TestEachOfManyOpenPortalsIsOneQuery(t *testing.T) {
	const sql, portals = "VALUES (1), (2)", 100
	r := startPlain(t, gateway.Config{})
	opens, fetches := parse("", sql), []byte(nil)
	for i := range portals {
		name := strconv.Itoa(i)
		opens, fetches = join(opens, bind(name, ""), execute(name, 1)), join(fetches, execute(name, 0))
	}
	c := r.connect("gold")
	c.send(opens, fetches, syncing)
	c.answer()
	r.expectQueries(slices.Repeat([]string{sql}, portals)...)
}

func TestSlowParseCountsOnce(t *testing.T) {
	const pause = 20 * time.Millisecond
	r := startPlain(t, gateway.Config{Observe: true})
	table, holder, c := r.table(), r.direct(), r.connect("gold")
	holder.run("BEGIN; LOCK " + table)
	sent := time.Now()
	c.send(parse("a", "TABLE "+table), syncing, bind("", "a"), execute("", 0), syncing)
	r.untilBlocked(c)
	time.Sleep(pause)
	holder.run("COMMIT")
	c.expectAnswers("Z:I", "Z:I")
	if q := r.queries(); len(q) != 1 || q[0].Latency < pause || q[0].Latency > q[0].End.Sub(sent) {
		t.Errorf("sent at %v: %+v", sent, q)
	}
}

func TestStatementOfAKilledBackendIsCutShort(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, unit func(string) []byte) {
		r := startPlain(t, gateway.Config{})
		sql, _ := r.barrier()
		c := r.connect("gold")
		c.send(unit(sql))
		r.untilBlocked(c)
		r.direct().run(fmt.Sprintf("SELECT pg_terminate_backend(%d)", c.pid))
		c.expectAnswers("E:57P01 EOF")
		r.untilRunning(0)
		r.expectQueries("cut " + sql)
	})
}

func TestMeasurementsAgreeWithTheServersLog(t *testing.T) {
	server := ownServer(t, "logging_collector = on", "log_destination = jsonlog", "log_min_duration_statement = 0")
	r := start(t, server, plainContract, gateway.Config{Slots: 2})
	script := writeScript(t, "BEGIN;\nSELECT :client_id;\nEND;\n")
	for _, mode := range []string{"-Msimple", "-Mextended", "-Mprepared"} {
		r.program("pgbench", mode, "-n", "-c4", "-t10", "-f", script)
	}
	// A log has no text for a function call, and takes a statement to have completed if it was only parsed or bound, or its commit failed.
	differ := []string{"function call", "failed commit", "bound and never run", "deallocated", "simple query in place of a Sync", "long statements"}
	for _, test := range conversations {
		if !slices.Contains(differ, test.name) {
			c := r.connect("gold")
			c.run(scratch)
			for _, e := range test.exchanges {
				c.send(e.send)
				c.expect(e.want)
			}
			c.Close()
		}
	}
	r.until("the clients to leave", func(s gateway.Stats) bool { return s.Clients == 0 })
	server.Stop()
	r.expectTurnedAway("08006", "postgres")

	surplus := map[string]int{}
	for _, line := range summarise(slices.DeleteFunc(r.queries(), func(q collect.Query) bool { return q.User != "gold" })) {
		surplus[line]++
	}
	files, err := filepath.Glob(filepath.Join(server.Dir, "log", "*.json"))
	must(t, err)
	_, err = logs.Read(files, logs.Options{}, func(queries []collect.Query) error {
		for i, line := range summarise(queries) {
			if queries[i].User == "gold" {
				surplus[line]--
			}
		}
		return nil
	})
	must(t, err)
	for line, n := range surplus {
		if n != 0 {
			t.Errorf("the gateway has %d more than the log of %q", n, line)
		}
	}
}
