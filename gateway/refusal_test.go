package gateway_test

import (
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/gateway"
)

// fill takes the slot and the queue of a gateway that has one of each.
func (r *rig) fill() (empty func()) {
	release := r.occupy()
	waiter := r.enqueue("postgres", "SELECT 0")
	return func() {
		release()
		waiter.expectAnswers("D:0 Z:I")
	}
}

func TestRefusalIsOneErrorAndOneReadyForQuery(t *testing.T) {
	for name, unit := range map[string][]byte{
		"simple":        simple("SELECT 1"),
		"extended":      join(extended("SELECT 1"), flush, synced("SELECT 2")),
		"function call": callPi,
		"copy":          join(simple(copyIn), copyData("1\n"), copyDone),
		"long":          synced(long),
	} {
		refuse := func(r *rig, crowd func() func()) gateway.Stats {
			c, relent := r.connect("gold"), crowd()
			c.send(unit)
			c.expect("E:53000 Z:I")
			relent()
			r.untilRunning(0) // so that nothing more has to wait, however slow the machine
			if q := summarise(r.queries()); len(q) != 1 || q[0][:4] != "cut " {
				r.t.Errorf("measured %.80q", q)
			}
			c.expectInStep()
			return r.Stats()
		}
		t.Run(name+" expires", func(t *testing.T) {
			r := startPlain(t, gateway.Config{MaxWait: time.Nanosecond})
			if s := refuse(r, r.occupy); s.Expired != 1 {
				t.Errorf("%+v", s)
			}
		})
		t.Run(name+" overflows", func(t *testing.T) {
			r := startPlain(t, gateway.Config{MaxQueue: 1})
			if s := refuse(r, r.fill); s.Overflowed != 1 {
				t.Errorf("%+v", s)
			}
		})
	}
}

func TestRefusalComesBeforeTheSyncAndReadyForQueryAfter(t *testing.T) {
	r := startPlain(t, gateway.Config{MaxQueue: 1})
	c, empty := r.connect("gold"), r.fill()
	c.send(extended("SELECT 1"), flush)
	c.expect("E:53000")
	empty()
	c.send(synced("SELECT 2"), synced("SELECT 3"))
	c.expect("Z:I 1 2 D:3 C Z:I")
}

func TestNothingCommitsAfterARefusedBegin(t *testing.T) {
	const aborted = "E:25P02 Z:E"
	for name, begin := range map[string][]byte{
		"simple":          simple("BEGIN"),
		"extended":        synced("start transaction read write"),
		"second of two":   simple("SELECT 1; BEGIN"),
		"later in a unit": join(extended("SELECT 1"), synced("BEGIN")),
		"prepared":        join(extended("SELECT 1"), bind("", "begin"), execute("", 0), syncing),
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{MaxQueue: 1})
			table, c := r.table(), r.connect("gold")
			c.send(parse("begin", "BEGIN"), syncing)
			c.expect("1 Z:I")
			empty := r.fill()
			c.send(begin)
			c.expect("E:53000 Z:E")
			empty()
			insert := "INSERT INTO " + table + " VALUES (1)"
			for _, sql := range []string{"SAVEPOINT s", "ROLLBACK TO s", "ROLLBACK AND CHAIN", "COMMIT AND CHAIN", "COMMIT; BEGIN"} {
				c.send(simple(sql), synced(insert), simple(insert))
				c.expectAnswers(aborted, aborted, aborted)
			}
			c.send(parse("", insert), syncing, syncing)
			c.expect("1 Z:E Z:E")
			c.send(simple("COMMIT"))
			c.expect("E:25P02 Z:I")
			c.expectValue("SELECT count(*) FROM "+table, "0")
		})
	}
}

func TestRefusedBeginEndsWithRollbackOrAnotherBegin(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, unit func(string) []byte) {
		r := startPlain(t, gateway.Config{MaxQueue: 1})
		c, empty := r.connect("gold"), r.fill()
		c.send(unit("BEGIN"), unit("SELECT 1"), unit("ROLLBACK"), simple("BEGIN; COMMIT"), unit("BEGIN"))
		c.expectAnswers("E:53000 Z:E", "E:25P02 Z:E", "Z:I", "E:53000 Z:I", "E:53000 Z:E")
		empty()
		c.send(unit("BEGIN"), unit("COMMIT"))
		c.expectAnswers("Z:T", "Z:I")
		r.expectQueries("cut BEGIN", "failed SELECT 1", "ROLLBACK", "cut BEGIN; COMMIT", "cut BEGIN", "BEGIN", "COMMIT")
	})
}
