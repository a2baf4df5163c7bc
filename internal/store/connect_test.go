package store_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/store"
)

func TestMonitorsStartTogether(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		var group errgroup.Group
		ids := make([]string, 6)
		for i := range ids {
			group.Go(func() error {
				s, err := store.Connect(ctx, l.url())
				if err == nil {
					defer s.Close()
					ids[i], err = s.ID(ctx)
				}
				return err
			})
		}
		must(t, group.Wait())
		expect(t, ids[1:], ids[:5])
		expect(t, got(newLedger(t, l.server).connect().ID(ctx)) == ids[0], false)
	})
}

func TestTheURLChoosesTheSchema(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		for options, schema := range map[string]string{
			"": "xcloud", "&search_path=One,public": "one", "&search_path=%22Two%22": `"Two"`, "&options=-csearch_path%3Dthree": "three",
		} {
			connect(t, l.server.URL(pgtest.Superuser)+options, store.LeaseTime)
			l.exec("SELECT FROM " + schema + ".windows")
		}
	})
}

func TestARoleNeedsOnlyItsSchemaAndCannotWeakenCommits(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		l.exec(strings.ReplaceAll("CREATE ROLE @ LOGIN; CREATE SCHEMA @ AUTHORIZATION @", "@", l.schema))
		for configured, used := range map[string]string{"off": "on", "local": "on", "remote_apply": "remote_apply"} {
			l.exec("ALTER ROLE " + l.schema + " SET synchronous_commit = " + configured)
			leader := lead(t, connect(t, l.server.URL(l.schema)+"&search_path=$user", store.LeaseTime), "me")
			l.exec("ALTER TABLE state ADD CONSTRAINT durable CHECK (current_setting('synchronous_commit') = '" + used + "') NOT VALID")
			must(t, leader.Commit(ctx, setting(configured)))
			l.exec("ALTER TABLE state DROP CONSTRAINT durable")
			must(t, leader.resign())
		}
	})
}

func TestANewerSchemaIsRefused(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		standby := l.connect()
		l.exec("UPDATE schema_version SET version = 99")
		_, connecting := store.Connect(ctx, l.url())
		for _, err := range []error{connecting, standby.Lead(ctx, "old", func(context.Context, *store.Store) error { return nil })} {
			if !strings.Contains(fmt.Sprint(err), "upgrade xcloud") {
				t.Errorf("got %v", err)
			}
		}
		expect(t, got(standby.Leader(ctx)), "")
	})
}

func TestNoErrorHasThePassword(t *testing.T) {
	for _, url := range []string{
		"postgres://nobody:hunter2@127.0.0.1:%d/postgres", "postgres://nobody:hunter2@127.0.0.1:%d/postgres?sslmode=wrong",
		"postgres://nobody:%%zzhunter2@127.0.0.1:%d/postgres", "postgres://127.0.0.1:%d/hunter2@127.0.0.1/postgres",
		"host=127.0.0.1 port=%d password='a hunter2",
	} {
		if _, err := store.Connect(ctx, fmt.Sprintf(url, servers["postgres"].Port)); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v", url, err)
		}
	}
}

func TestASessionPoolerWorks(t *testing.T) {
	l := newLedger(t, servers["postgres"])
	bouncer, err := pgtest.StartBouncer(ctx, l.server.Port, []string{pgtest.Superuser}, "pool_mode = session")
	if errors.Is(err, pgtest.ErrNoBouncer) {
		t.Skip(err)
	}
	must(t, err)
	t.Cleanup(func() { bouncer.Close() })
	leader := lead(t, connect(t, strings.Replace(l.url(), fmt.Sprint(l.server.Port), fmt.Sprint(bouncer.Port), 1), store.LeaseTime), "me")
	must(t, leader.Commit(ctx, setting("pooled")))
	expect(t, got(l.connect().State(ctx, "x")), []byte("pooled"))
}

func TestALargeCommitTakesFewRoundTrips(t *testing.T) {
	onPostgres(t, func(t *testing.T, l ledger) {
		w := newWire(t, l)
		leader := lead(t, connect(t, w.url, store.LeaseTime), "me")
		must(t, leader.Commit(ctx, &store.Change{Windows: windows(10_000)}))
		if turns := w.turns.Load(); turns > 500 {
			t.Errorf("it took %d", turns)
		}
		stored, err := leader.Windows(ctx, everyWindow)
		expect(t, got(len(stored), err), 10_000)
	})
}
