package simulate

import (
	"fmt"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

// onFourServers is the mean result of some runs on servers of one slot.
func onFourServers(t testing.TB, name string, load float64, duration time.Duration, options Options) Result {
	t.Helper()
	w, err := Named(name, Traffic{Load: load, Slots: 4, Duration: duration})
	if err != nil {
		t.Fatal(err)
	}
	w.Servers, w.Slots, w.Drains = 4, 1, false
	c, err := Compare(w, options)
	if err != nil {
		t.Fatal(err)
	}
	return c.Results[0]
}

func TestEachDispatcherImprovesOnTheLast(t *testing.T) {
	under := func(dispatcher string, load float64) Result {
		options := only("fcfs")
		options.Dispatcher = dispatcher
		return onFourServers(t, "dth:111", load, time.Second, options)
	}
	if turns, least := under("round-robin", 0.6), under("least-work", 0.6); least.MeanWait >= turns.MeanWait {
		t.Errorf("round-robin waits %v, least-work %v", turns.MeanWait, least.MeanWait)
	}
	if least, aware := under("least-work", 1.1), under("cost-aware", 1.1); aware.PenaltyPerQuery > 0.75*least.PenaltyPerQuery {
		t.Errorf("in overload least-work owes %v, cost-aware %v", least.PenaltyPerQuery, aware.PenaltyPerQuery)
	}
}

func TestOnlyRoundRobinQueuesBesideAnIdleServer(t *testing.T) {
	noon := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	var queries []collect.Query
	for i, latency := range []time.Duration{100 * ms, ms, ms} { // the third's turn is behind the first
		queries = append(queries, collect.Query{End: noon.Add(time.Duration(i)*10*ms + latency), Latency: latency})
	}
	w, err := record(t, "sla a { each query { deadline 1s } }", queries).Replay("a", 0, 1)
	if err != nil {
		t.Fatal(err)
	}
	w.Servers = 2
	for dispatcher, want := range map[string]time.Duration{"round-robin": 80 * ms, "least-work": 0, "cost-aware": 0} {
		c, err := Compare(w, Options{Policies: []string{"fcfs"}, Dispatcher: dispatcher})
		if err != nil || c.Results[0].WorstWait != want {
			t.Errorf("%s: %+v, %v; want a wait of %v", dispatcher, c, err, want)
		}
	}
}

// BenchmarkDispatchers gives the table in docs/advise-capacity.md. Its figures are money, not time.
func BenchmarkDispatchers(b *testing.B) {
	for _, name := range []string{"dth:111", "p95:tiered:1s"} {
		for _, policy := range []string{"fcfs", "auto"} {
			for _, load := range []float64{0.6, 0.85, 0.95} {
				b.Run(fmt.Sprint(name, "/", policy, "/", load), func(b *testing.B) {
					for _, d := range Dispatchers() {
						r := onFourServers(b, name, load, 5*time.Second, Options{Policies: []string{policy}, Dispatcher: d.Name, Seed: 1, Runs: 5})
						owed, _ := r.Penalty.Float64()
						b.ReportMetric(owed, "$/"+d.Name)
					}
					b.ReportMetric(0, "ns/op")
				})
			}
		}
	}
}
