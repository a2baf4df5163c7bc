package store_test

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/store"
)

func TestTheLeaderIsKnown(t *testing.T) {
	onEach(t, func(t *testing.T, s *store.Store) {
		expect(t, got(s.Leader(ctx)), "me")
		expect(t, s.Leads(), true)
	})
}

func TestAGracefulStopCommitsAndHandsOver(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		standby, first := l.connect(), lead(t, l.connect(), "first")
		expect(t, []bool{standby.Shared(), standby.Leads()}, []bool{true, false})
		expect(t, standby.Commit(ctx, setting("standby")), store.ErrDeposed)
		_, err := standby.Prune(ctx, store.Horizon{}, 1)
		expect(t, err, store.ErrDeposed)
		must(t, standby.Deliver(ctx, []store.Arrival{{Data: data}}, nil))

		first.cancel()
		l.exec("UPDATE lease SET expires = 9e15")
		eventually(t, "the lease was renewed", func() bool {
			return l.server.Exec(ctx, "SELECT 1 / (expires < 9e15)::int FROM "+l.schema+".lease") == nil
		})
		waiting, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		must(t, standby.Lead(waiting, "second", func(context.Context, *store.Store) error { return io.EOF }))
		must(t, first.Commit(first.ctx, setting("last")))
		must(t, first.resign())
		expect(t, first.Commit(ctx, setting("too late")), store.ErrDeposed)
		expect(t, got(standby.Leader(ctx)), "")
		expect(t, standby.Lead(ctx, "second", func(context.Context, *store.Store) error { return io.EOF }), io.EOF)
		expect(t, got(standby.State(ctx, "x")), []byte("last"))
	})
}

func TestADeposedLeaderCannotCommit(t *testing.T) {
	for name, loss := range map[string]string{"successor": "epoch = epoch + 1", "lost commit": "commits = commits - 1"} {
		t.Run(name, func(t *testing.T) {
			onPostgres(t, func(t *testing.T, l ledger) {
				// A lease so long that only the commit can find out.
				leader := lead(t, connect(t, l.url(), time.Hour), "me")
				must(t, leader.Commit(ctx, setting("before")))
				expect(t, leader.Stall(ctx, setting("after"), func() { l.exec("UPDATE lease SET " + loss) }), store.ErrDeposed)
				expect(t, got(leader.State(ctx, "x")), []byte("before"))
				leader.awaitDeposal(t)
			})
		})
	}
}

func TestAFrozenLeaderIsSucceeded(t *testing.T) {
	for name, at := range map[string]string{"in a batch": "halfway", "holding the lease's row": "COMMIT\x00"} {
		t.Run(name, func(t *testing.T) {
			onPostgres(t, func(t *testing.T, l ledger) {
				const lease = store.LeaseTime
				w, standby := newWire(t, l), connect(t, l.url(), lease)
				first := lead(t, connect(t, w.url, lease), "first")
				c, result := setting("first"), make(chan error, 1)
				c.Set("y", []byte("halfway"))
				w.freezeAt.Store(at)
				go func() { result <- first.Commit(ctx, c) }()

				second := lead(t, standby, "second")
				expect(t, first.Leads(), false)
				must(t, second.Commit(ctx, setting("second")))
				expect(t, <-result, store.ErrDeposed)
				expect(t, got(second.State(ctx, "y")), []byte(nil))
				expect(t, got(second.Leader(ctx)), "second")
				first.awaitDeposal(t)
			})
		})
	}
}

func TestAFrozenDeliveryHoldsUpNoOther(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		l.connect()
		l.exec("CREATE ROLE " + l.schema + " LOGIN; GRANT USAGE ON SCHEMA " + l.schema + " TO " + l.schema +
			"; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA " + l.schema + " TO " + l.schema)
		w, role := newWire(t, l), "&user="+l.schema
		frozen, other := connect(t, w.url+role, time.Hour), connect(t, l.url()+role, shortLease)
		arrivals := []store.Arrival{{Data: data}, {ArrivalKey: store.ArrivalKey{Number: 1}, Data: []byte("halfway")}}
		w.freezeAt.Store("halfway")
		go func() { _ = frozen.Deliver(t.Context(), arrivals, nil) }()
		eventually(t, "it froze", w.frozen.Load)
		must(t, other.Deliver(ctx, arrivals, nil)) // which would time out long before the frozen one does
	})
}

func TestAStrangersSessionIsLeftAlone(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		s := connect(t, l.url(), shortLease)
		stranger, err := pgx.Connect(ctx, l.url())
		must(t, err)
		defer stranger.Close(ctx)
		_, err = stranger.Exec(ctx, "BEGIN; LOCK inbox")
		must(t, err)
		waiting, cancel := context.WithTimeout(ctx, shortLease)
		defer cancel()
		expect(t, s.Deliver(waiting, []store.Arrival{{}}, nil), context.DeadlineExceeded)
		_, err = stranger.Exec(ctx, "COMMIT")
		must(t, err)
		must(t, s.Deliver(ctx, []store.Arrival{{}}, nil))
	})
}

func TestACommitWhoseReplyWasLostCanBeTriedAgain(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		w := newWire(t, l)
		leader := lead(t, connect(t, w.url, store.LeaseTime), "me")
		w.loseReplyTo.Store("unheard")
		c := &store.Change{Events: []store.Event{{Document: []byte("unheard")}}}
		expect(t, leader.Commit(ctx, c) != nil, true)
		expect(t, got(leader.LastEvent(ctx)), int64(1))
		must(t, leader.Commit(ctx, setting("another change")))
		c.Events = append(c.Events, store.Event{Document: data})
		must(t, leader.Commit(ctx, c))
		events, err := leader.Events(ctx, 0, 10)
		expect(t, got(len(events), err), 2)
	})
}

func TestTheServerRestarts(t *testing.T) {
	t.Parallel()
	l := newLedger(t, pgtest.New(t, pgtest.Config{}))
	s := connect(t, l.url(), store.LeaseTime)
	first := lead(t, s, "first")
	must(t, first.Commit(ctx, setting("before")))
	must(t, l.server.Restart(ctx))
	eventually(t, "it committed again", func() bool { return first.Commit(ctx, setting("after")) == nil })

	l.server.Stop()
	first.awaitDeposal(t)
	restarted := make(chan error)
	time.AfterFunc(time.Second, func() { restarted <- l.server.Restart(ctx) })
	second := lead(t, s, "second")
	must(t, <-restarted)
	expect(t, got(second.State(ctx, "x")), []byte("after"))
	must(t, second.Commit(ctx, setting("again")))
}

func TestASilentServerIsGivenUpOn(t *testing.T) {
	t.Parallel()
	w := newWire(t, newLedger(t, servers["postgres"]))
	s := connect(t, w.url, shortLease/2)
	attempt := func() []bool {
		delivered := make(chan error)
		go func() { delivered <- s.Deliver(ctx, []store.Arrival{{}}, nil) }()
		_, err := s.State(ctx, "x")
		return []bool{err == nil, <-delivered == nil}
	}
	expect(t, attempt(), []bool{true, true})
	w.frozen.Store(true)
	expect(t, attempt(), []bool{false, false}) // on open connections
	expect(t, attempt(), []bool{false, false}) // and on new ones
}
