package live

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/monitor"
)

const uptime = `window 1m  require availability >= 90%  penalty $1`

// outage takes the first agent's server down for most of the second minute.
func (r *rig) outage(agents ...*fakeAgent) {
	for _, a := range agents {
		a.reach = sampling.Up
	}
	r.ticks(6, agents...)
	for _, a := range agents {
		a.quiet = true
	}
	agents[0].reach = sampling.Down
	r.ticks(3, agents...)
	r.crash()
	agents[0].reach = sampling.Up
	r.ticks(4, agents...)
}

func TestAnOutageIsBilledWhereItIsKnownWhoseItWas(t *testing.T) {
	for _, c := range []struct {
		sla, second, want string
		alias             bool
	}{
		{sla: "", want: "23:58 met 6  23:59 violated 0"},
		{sla: "", second: "db2", want: "23:58 met 12  23:59 unknown 0"},
		{sla: "per host", second: "db2", want: "23:58 db1 met 6  23:58 db2 met 6  23:59 db1 violated 0"},
		{sla: `where host == "db1"`, second: "db2", want: "23:58 met 6  23:59 violated 0"},
		{sla: `where host == "db2"`, second: "db2", want: "23:58 met 6"},
		{sla: `where host == "db1.example"`, second: "db2", alias: true, want: "23:58 met 1  23:59 unknown 0"},
	} {
		r := newFleet(t, "sla up { "+c.sla+"  "+uptime+" }")
		agents := []*fakeAgent{r.agent("db1")}
		if c.second != "" {
			agents = append(agents, r.agent(c.second))
		}
		if c.alias {
			r.deliver(agents[0].say(collect.Query{End: r.settings.Now(), Host: "db1.example"}))
		}
		r.outage(agents...)
		r.expect(r.minutes(), c.want)
	}
}

func TestAProbeThatWasLostOrHangsIsNeverMet(t *testing.T) {
	r := newFleet(t, "sla up { "+uptime+" }")
	a := r.agent("db1")
	a.reach = sampling.Up
	r.ticks(8, a)
	r.deliver(malformed(a.say()))
	r.ticks(5, a)
	a.amended = func(m *fleet.Message) { m.Probes = nil }
	r.ticks(8, a)
	r.expect(r.minutes(), "23:58 met 6  23:59 unknown 6  00:00 unknown 6  00:01 unknown 3*")
}

func TestEachHostHasItsOwnBlameAndBounds(t *testing.T) {
	r := newFleet(t, `property cloud.delay: duration
		property db.delay: duration
		model flat { Query { cost = cloud.delay + db.delay } }
		sla shop { per host  window 1m  require p50(latency) <= 100ms  penalty $1 }
		sla whole { window 1m  require max(latency) <= 100ms  penalty $1 }`)
	const plan = "Query Text: select * from t\nSeq Scan on t  (cost=0.00..1.00 rows=1 width=4) (actual time=0.010..0.020 rows=1 loops=1)"
	faulty, sound := r.agent("db1"), r.agent("db2")
	run := func(a *fakeAgent, cloud, db int) envelope {
		a.amended = func(m *fleet.Message) {
			for name, ms := range map[string]int{"cloud.delay": cloud, "db.delay": db} {
				m.Samples = append(m.Samples, fleet.SampleOf(collect.Sample{
					Time: a.clock().Add(-time.Second), Name: name, Labels: []collect.Tag{{Key: "host", Value: a.host}}, Value: float64(ms) / 1000,
				}))
			}
		}
		q := a.ran(cloud + db)
		q.SQL.Raw, q.Plan.Raw = "select * from t", plan
		return a.say(q)
	}
	for step := range 19 {
		r.now.Add(int64(tick))
		r.deliver(run(faulty, map[bool]int{false: 10, true: 300}[step >= 12], 10), run(sound, 10, 60))
	}
	var blamed []string
	for _, w := range r.report().Windows {
		if w.Status == monitor.Violated && w.Start.Minute() == 0 {
			cause := w.Blame.Causes[0]
			blamed = append(blamed, fmt.Sprintf("%s %s %s %.2f from %.2f", w.SLA, w.Group["host"], cause.Property, *cause.Observed, *cause.Baseline))
		}
	}
	r.expect(fmt.Sprint(blamed), "[shop db1 cloud.delay 0.30 from 0.01 whole cloud.delay 0.30 from 0.01]")

	high := func(host string) float64 {
		bounds := r.Orders(host).Bounds
		return *bounds[slices.IndexFunc(bounds, func(b fleet.Bound) bool { return b.Property == "db.delay" })].High
	}
	if high("db1") >= 0.06 || high("db2") <= 0.06 || r.Orders("db3").Bounds != nil {
		t.Errorf("db.delay may reach %v on one host and %v on the other", high("db1"), high("db2"))
	}
	warnings := r.events(api.Warning)
	if len(warnings) == 0 || slices.ContainsFunc(warnings, func(e api.Event) bool { return e.Host != "db1" || e.Property != "cloud.delay" }) {
		t.Errorf("the warnings are %+v", warnings)
	}
}

func TestAHostThatNamesNoUserLeavesItsTimeUnknown(t *testing.T) {
	r := newFleet(t, `sla tenant { per user  window 1m  require max(latency) <= 100ms }
		sla whole { window 1m  require max(latency) <= 100ms  period day  empty windows violated }
		sla absent { where user == "b"  window 1m  require max(latency) <= 100ms  period day  empty windows violated }`)
	named, unnamed := r.agent("db1"), r.agent("db2")
	unnamed.quiet, unnamed.amended = true, func(m *fleet.Message) { m.Summary.Lacks = []string{"user"} }
	r.ticks(8, named, unnamed)
	r.deliver(unnamed.say(collect.Query{End: r.settings.Now(), Host: "db2"}))
	r.ticks(1, named, unnamed)
	unnamed.amended = nil // which mends nothing that is past
	r.ticks(6, named, unnamed)
	for range 2 {
		r.expect(r.verdicts(), `
			01-30 23:58 tenant met 6 0.00      01-30 23:58 whole met 6 0.00
			01-30 23:59 tenant unknown 1 0.00  01-30 23:59 tenant unknown 6 0.00  01-30 23:59 whole met 7 0.00
			01-31 00:00 tenant met 3 0.00      01-31 00:00 whole met 3 0.00`)
		got := ""
		for _, s := range r.statements() {
			if s.Frozen {
				got += fmt.Sprintln(s.SLA, s.Period.Judged)
			}
		}
		r.expect(got, "absent 1  whole 2")
		r.crash()
	}
}
