package live

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

var fixture = flag.String("fixture", "", "write a ledger of today's format to testdata, under a new name such as v2")

const fixtureContract = `sla shop { where database == "shop"  per user  window 5s  require p95(latency) <= 60ms  penalty $1.25  period day  credit if attainment < 90% then $40 else $0 }
sla whole { window 1d  require availability >= 99% }`

// gist is what must stay the same however a ledger is stored.
func (r *rig) gist() string {
	var text strings.Builder
	s, report := r.settled(), r.report()
	fmt.Fprintln(&text, report.Queries, report.LatencySum, report.Total, report.Slowest[0].Query, len(r.events(api.Violation)))
	for _, listed := range r.statements() {
		revisions, err := s.Revisions(ctx, Filter{}, listed.ID)
		r.must(err)
		for _, v := range revisions {
			fmt.Fprintln(&text, v.ID, v.SLA, v.Group, v.Amount, v.Revision, v.Reason, v.Contract)
		}
	}
	windows, err := s.Windows(ctx, WindowQuery{Limit: 1000})
	r.must(err)
	for _, listed := range windows {
		w, plans, err := s.Window(ctx, Filter{}, listed.ID())
		r.must(err)
		if fmt.Fprintln(&text, w.ID(), w.Series, w.Status, w.Queries, w.Metric.Float(), w.Outage, w.Bill.Total(), w.Open); len(plans) > 0 {
			fmt.Fprintln(&text, " ", w.Blame.Causes[0].Instance, w.Blame.Causes[0].Party, w.Blame.Causes[0].Operator, len(plans[0].Nodes))
		}
	}
	agents, err := r.Agents(ctx)
	r.must(err)
	for _, a := range agents {
		fmt.Fprintln(&text, a.Name, a.Heard, a.Watermark, a.CaughtUp, a.Retired, a.Problem)
	}
	if len(agents) > 0 {
		fmt.Fprintln(&text, s.Rejected, r.Uptime.Hosts)
		for _, gap := range s.doubts.Gaps {
			fmt.Fprintln(&text, gap.From, gap.To, gap.Reason)
		}
	}
	return text.String()
}

// addAgentsToFixture leaves one that had an outage and a message set aside, one that is silent with a query pending, and one that is retired.
func (r *rig) addAgentsToFixture() {
	r.settings.Log, r.settings.Grace, r.settings.AgentTimeout = "", tick, 2*tick
	r.restart()
	a, b, c := r.agent("db1"), r.agent("db2"), r.agent("db3")
	a.reach, b.holds = sampling.Up, true
	r.ticks(2, a, b, c)
	a.reach = sampling.Down
	r.ticks(2, a, b, c)
	_, err := r.Retire(ctx, "db3")
	r.must(err)
	r.deliver(tooNew(a.say(a.ran(5))))
	r.ticks(6, a)
	r.settled()
}

// Each ledger in testdata was written by some version of the schema, and must open for ever.
func TestOldLedgersOpen(t *testing.T) {
	testdata, _ := filepath.Abs("testdata")
	lines, samples := recording(t, "../../examples/demo")
	late := query("2027-01-02 07:01:01", "acme", 900) // which makes an old window be judged again, from its evidence and baselines
	late.Database = "shop"
	t.Chdir(t.TempDir())
	if *fixture != "" {
		r := newRig(t, strings.Replace(fixtureContract, "60ms", "70ms", 1), Config{Log: "postgresql.json"})
		_, err := r.Submit(ctx, Post{Key: "samples", Samples: samples})
		r.must(err)
		r.appendLog(bytes.Join(lines[:len(lines)/2], nil))
		r.awaitLog()
		r.reload(fixtureContract)
		r.appendLog(bytes.Join(lines[len(lines)/2:], nil))
		r.appendLog(bytes.Replace(lines[0], []byte("2027-01-02"), []byte("2027-01-04"), 1))
		r.appendLog(bytes.Replace(lines[1], []byte("2027-01-02 07:0"), []byte("2027-01-04 07:1"), 1))
		r.awaitLog()
		r.now.Store(at("2027-01-04 08:00:00").UnixNano())
		r.probeUntil("2027-01-04 08:00:10", sampling.Up)
		r.probeUntil("2027-01-04 08:00:30", sampling.Down)
		r.post(query("2027-01-02 07:01:00", "acme", 5))
		r.addAgentsToFixture()
		r.stop()
		ledger, err := os.ReadFile(r.path("data/ledger.db"))
		r.must(err)
		var packed bytes.Buffer
		w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		_, _ = w.Write(ledger)
		r.must(w.Close())
		r.must(os.WriteFile(filepath.Join(testdata, *fixture+".db.gz"), packed.Bytes(), 0o600))
	}
	ledgers, _ := filepath.Glob(filepath.Join(testdata, "*.db.gz"))
	if len(ledgers) == 0 {
		t.Fatal("testdata has no ledger")
	}
	for _, path := range ledgers {
		r := newRig(t, fixtureContract, Config{})
		r.stop()
		packed, err := os.ReadFile(path)
		r.must(err)
		unpacked, _ := gzip.NewReader(bytes.NewReader(packed))
		ledger, _ := io.ReadAll(unpacked)
		r.write("data/ledger.db", string(ledger))
		r.restart()
		got := r.gist()
		r.post(late)
		got += "after late evidence\n" + r.gist()
		expected := strings.TrimSuffix(path, ".db.gz") + ".txt"
		if filepath.Base(expected) == *fixture+".txt" {
			r.must(os.WriteFile(expected, []byte(got), 0o600))
		}
		want, err := os.ReadFile(expected)
		r.must(err)
		r.expect(got, string(want))
	}
}
