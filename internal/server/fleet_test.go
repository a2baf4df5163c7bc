package server

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/fleet/agent"
	"github.com/xcloud-sla/xcloud/internal/fleet/bus"
	"github.com/xcloud-sla/xcloud/internal/natstest"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// A site has a ledger, and a NATS server with the accounts of deploy/nats.conf.
type site struct {
	*testing.T
	store, nats string
}

func newSite(t *testing.T) site {
	config, err := os.ReadFile(deploy + "nats.conf")
	must(t, err)
	_, accounts, _ := strings.Cut(string(config), "\naccounts ")
	cluster := natstest.New(t, 1, "MONITOR_PASSWORD: secret", "DB1_PASSWORD: secret", "accounts "+accounts)
	return site{t, pgtest.New(t, pgtest.Config{}).URL(pgtest.Superuser), cluster[0].Address}
}

func (s site) login(user string) bus.Config {
	return bus.Config{URL: "nats://" + user + ":secret@" + s.nats}
}

// monitor starts one, which judges if it is the first.
func (s site) monitor(contract string, changes ...func(*rig)) *rig {
	r := newRig(s.T, contract)
	r.config.Store, r.config.NATS = s.store, new(s.login("monitor"))
	for _, change := range changes {
		change(r)
	}
	r.listen()
	r.run()
	await(s, "the ledger", func() bool { return r.ledger.Load() != nil })
	await(s, "a monitor", func() bool {
		problem := r.ready(s.Context())
		return problem == nil || problem == errStandingBy //nolint:errorlint // it is never wrapped
	})
	return r
}

// agent follows a log as the host db1.
func (s site) agent(log string) {
	config := agent.Config{
		Log: log, Host: "db1", Data: s.TempDir(), Sampling: sampling.Config{NoHost: true},
		Connect: func(host string) (agent.Uplink, error) { return bus.Connect(s.login(host), "agent", "agents."+host) },
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		if err := agent.Run(ctx, config); err != nil {
			s.Error(err)
		}
	})
	s.Cleanup(func() { cancel(); running.Wait() })
}

func (r *rig) awaitText(path, text string) {
	r.Helper()
	await(r, text+" at "+path, func() bool { return strings.Contains(r.do(ask{path: path}).body, text) })
}

func TestAFleetUnderTheShippedPermissions(t *testing.T) {
	t.Parallel()
	const demo = "../../examples/demo/"
	contract, err := os.ReadFile(demo + "shop.sla")
	must(t, err)
	s := newSite(t)
	judge, standby := s.monitor(string(contract)), s.monitor(string(contract))
	log, err := filepath.Abs(demo + "postgresql.json.gz")
	must(t, err)
	s.agent(log)
	standby.awaitText(api.Prefix+"/report", `"queries": 1289`)

	t.Run("bad messages are shown, and stop nothing", func(t *testing.T) {
		uplink, err := bus.Connect(s.login("db1"), "agent", "agents.db1")
		must(t, err)
		defer uplink.Close()
		for _, data := range []string{"junk", strings.Replace(string(emptyMessage(t)), "db1", "db2", 1)} {
			must(t, uplink.Send(t.Context(), "db1", []byte(data)))
		}
		judge.awaitText("/metrics", "xcloud_rejected_messages_total 2\n")
		rejects, err := standby.client.Rejects(t.Context())
		if text := fmt.Sprint(rejects); err != nil || rejects.Count != 2 || !strings.Contains(text, "not its host's subject") || !strings.Contains(text, "not a message") {
			t.Error(rejects, err)
		}
		if agents, err := standby.client.Agents(t.Context()); err != nil || len(agents) != 1 || agents[0].Problem != "" {
			t.Error(agents, err)
		}
	})

	t.Run("a tenant learns of no other, and of no host", func(t *testing.T) {
		paths := []string{"/", "/slas", "/statements", api.Prefix + "/statements?format=csv"}
		for _, route := range routes {
			if route.needs == viewing {
				paths = append(paths, standby.example(route, "acme").path)
			}
		}
		paths = append(paths, "/window?id="+all(t, standby.client.Violations(t.Context(), url.Values{"user": {"acme"}}))[0].ID)
		for _, path := range paths {
			got := standby.expect(ask{path: path, token: acme}, 200, "").body
			for _, secret := range []string{"birch", `"db1"`, "db1:", "db1 ", "postgresql.json"} {
				if strings.Contains(got, secret) {
					t.Errorf("%s shows %s", path, secret)
				}
			}
		}
		standby.expect(ask{path: api.Prefix + "/agents", token: acme}, http.StatusForbidden, "")
	})

	t.Run("an agent is held to its own subjects", func(t *testing.T) {
		conn, err := nats.Connect(s.login("db1").URL, nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
		must(t, err)
		defer conn.Close()
		refused := func(subject string, err error) {
			must(t, err)
			if must(t, conn.FlushTimeout(time.Minute)); !strings.Contains(fmt.Sprint(conn.LastError()), fmt.Sprintf("to %q", subject)) {
				t.Errorf("%s: %v", subject, conn.LastError())
			}
		}
		for _, subject := range []string{
			"xcloud.messages.db2", "xcloud.orders.db2", "xcloud.monitors." + judge.name, "xcloud.replies.monitors.x",
			"$JS.API.CONSUMER.MSG.NEXT.XCLOUD.monitors", "$JS.API.STREAM.MSG.GET.XCLOUD", "$JS.API.CONSUMER.CREATE.XCLOUD.mine",
		} {
			refused(subject, conn.Publish(subject, nil))
		}
		for _, subject := range []string{"xcloud.messages.>", "xcloud.orders.db1", "xcloud.monitors.*", "xcloud.replies.monitors.>", "xcloud.replies.agents.db2.*.*"} {
			_, err := conn.SubscribeSync(subject)
			refused(subject, err)
		}
	})

	if retired, err := standby.client.Retire(t.Context(), "db1:"+log); err != nil || len(retired) != 1 || !retired[0].Retired {
		t.Error(retired, err)
	}
	// The stream is empty only if the monitors may acknowledge.
	monitor, err := nats.Connect(s.login("monitor").URL, nats.CustomInboxPrefix("xcloud.replies.monitors"))
	must(t, err)
	defer monitor.Close()
	await(t, "an empty stream", func() bool {
		info, err := monitor.Request("$JS.API.STREAM.INFO.XCLOUD", nil, time.Minute)
		return err == nil && strings.Contains(string(info.Data), `"messages":0,`)
	})
}

func TestMonitorsWithoutNATS(t *testing.T) {
	t.Parallel()
	s, alone := site{T: t, store: pgtest.New(t, pgtest.Config{}).URL(pgtest.Superuser)}, func(r *rig) { r.config.NATS = nil }
	judge, standby := s.monitor(shop, alone), s.monitor(shop, alone)
	judge.violate(0, "acme")
	standby.expect(ask{path: "/readyz"}, 503, "stands by")
	standby.expect(ask{path: api.Prefix + "/violations"}, 503, "stands by")
	standby.expect(ask{path: "/metrics"}, 200, "xcloud_ready 1")
	judge.stop()
	if holder, err := standby.ledger.Load().Leader(t.Context()); err != nil || holder == judge.name {
		t.Error("the lease was not given up: ", err)
	}
	standby.awaitText(api.Prefix+"/violations", "acme")
	standby.expect(ask{path: "/metrics"}, 200, "xcloud_judging 1")
}

func TestReloadsInAFleet(t *testing.T) {
	t.Parallel()
	s, dearer := newSite(t), strings.Replace(shop, "$1", "$2", 1)
	hasProblem := func(r *rig) bool {
		return strings.Contains(r.expect(ask{path: api.Prefix + "/sources"}, 200, "").body, "not the contract in force")
	}
	first, second := s.monitor(shop), s.monitor(shop)
	first.violate(0, "acme")

	// As on SIGHUP, a standby reads its tokens, and leaves the contract.
	second.write("contract.sla", dearer)
	second.write("tokens", admin+" admin\n"+reader+" read")
	if _, err := second.Reload(t.Context()); err == nil {
		t.Error("a standby reloaded the contract")
	}
	second.expect(ask{path: "/", token: acme}, 401, "")

	// A post reloads the judge, and the tokens of the monitor that it came to.
	first.write("contract.sla", dearer)
	second.write("tokens", admin+" admin")
	if result, err := second.client.Reload(t.Context()); err != nil || len(result.Changes) != 1 {
		t.Error(result, err)
	}
	second.expect(ask{path: "/metrics", token: reader}, 401, "")

	// A successor goes by its files as they are now.
	second.write("tokens", allTokens)
	first.stop()
	await(t, "the second to judge", func() bool { return second.judging() != nil })
	if second.expect(ask{path: "/metrics", token: reader}, 200, ""); hasProblem(second) {
		t.Error("a file that was brought up to date is said to differ")
	}

	third := s.monitor(shop)
	second.stop()
	await(t, "the third to judge", func() bool { return third.judging() != nil })
	if !hasProblem(third) {
		t.Error("a file that differs is not shown")
	}
	if result, err := third.client.Reload(t.Context()); err != nil || len(result.Changes) != 1 || hasProblem(third) {
		t.Error(result, err)
	}
}
