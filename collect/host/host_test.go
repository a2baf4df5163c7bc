package host

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/procfs/blockdevice"
)

func TestCPUFiguresCountProcessesThatCameAndWent(t *testing.T) {
	const stays, left, came = 1, 2, 3
	at := time.Unix(0, 0)
	before := CPU{at: at, members: map[int]schedule{stays: {100, 10}, left: {50, 5}}}
	after := CPU{
		at: at.Add(2 * time.Second), machine: 8, own: 0.5,
		members: map[int]schedule{stays: {101, 11}, came: {0.5, 3.5}},
		reaped:  50 + 1 + 2, // the one that left ran for 1s more, and others were never seen
	}
	if got := after.OtherCores(before); got != (8-0.5-1.5-3)/2 {
		t.Errorf("others used %v cores", got)
	}
	if got := after.WaitShare(before, []int{stays, left, came}); got != 0.75 {
		t.Errorf("the backends waited for %v of the time", got)
	}
}

func TestDiskLatencyStandsWhileIdle(t *testing.T) {
	var d disks
	for i, step := range []struct {
		a, b blockdevice.IOStats
		want []float64 // read latency, then busy
	}{
		{blockdevice.IOStats{ReadIOs: 10, ReadTicks: 10}, blockdevice.IOStats{}, []float64{0.001}},
		{blockdevice.IOStats{ReadIOs: 11, ReadTicks: 20, IOsTotalTicks: 100}, blockdevice.IOStats{ReadIOs: 3, ReadTicks: 10, IOsTotalTicks: 500}, []float64{0.005, 0.5}},
		{blockdevice.IOStats{ReadIOs: 11, ReadTicks: 20, IOsTotalTicks: 100}, blockdevice.IOStats{ReadIOs: 4, ReadTicks: 1}, []float64{0.005, 0}}, // b has wrapped
	} {
		var got []float64
		for _, s := range d.advance(time.Unix(int64(i), 0), map[string]blockdevice.IOStats{"a": step.a, "b": step.b}) {
			got = append(got, s.Value)
		}
		if !slices.EqualFunc(got, step.want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("step %d: got %v, want %v", i, got, step.want)
		}
	}
}
