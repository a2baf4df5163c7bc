package simulate

import (
	"cmp"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

func TestResamplingGrowsTheTrafficAndKeepsItsShape(t *testing.T) {
	noon := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	var queries []collect.Query
	for at := time.Duration(0); at < 20*time.Second; at += 10 * ms { // the second half runs ten times as long
		latency := ms + 9*ms*(at/(10*time.Second))
		queries = append(queries, collect.Query{End: noon.Add(at + latency), Latency: latency})
	}
	for _, growth := range []float64{0.5, 1, 2.5} {
		traffic, err := record(t, "sla a { each query { deadline 1s } }", queries).Resample(growth)
		if err != nil {
			t.Fatal(err)
		}
		arrivals := traffic.Arrivals(1)
		if got := float64(len(arrivals)) / float64(len(queries)); math.Abs(got/growth-1) > 0.05 || math.Abs(traffic.Load/(0.55*growth)-1) > 0.01 {
			t.Errorf("growth %v gives %v times the queries, at load %v", growth, got, traffic.Load)
		}
		if !slices.IsSortedFunc(arrivals, func(a, b Arrival) int { return cmp.Compare(a.At, b.At) }) {
			t.Errorf("growth %v: the arrivals are out of order", growth)
		}
		if i := slices.IndexFunc(arrivals, func(a Arrival) bool { return (a.At < 10*time.Second) != (a.Runs == ms) || a.At > traffic.Length }); i >= 0 {
			t.Errorf("growth %v: a query of %v arrives at %v", growth, arrivals[i].Runs, arrivals[i].At)
		}
		if !slices.Equal(arrivals, traffic.Arrivals(1)) || slices.Equal(arrivals, traffic.Arrivals(2)) {
			t.Errorf("growth %v: the seed does not decide the arrivals", growth)
		}
	}
}
