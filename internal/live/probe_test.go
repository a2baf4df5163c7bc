package live

import (
	"fmt"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// probeUntil gives the engine one finding every five seconds.
func (r *rig) probeUntil(end string, reach sampling.Reach) {
	r.must(r.do(ctx, func() {
		for ; r.now.Load() < at(end).UnixNano(); r.now.Add(int64(5 * time.Second)) {
			r.takeProbe(nil, r.now.Load()/1e6, reach)
		}
	}))
}

func TestOutages(t *testing.T) {
	r := newRig(t, `sla up { per user  window 1m  require availability >= 90%  penalty $1 }
		sla fast { window 1h  require max(latency) <= 100ms }`, Config{})
	r.probeUntil("2027-01-30 00:01:00", sampling.Down) // it has never answered
	r.probeUntil("2027-01-30 00:01:30", sampling.Up)
	r.post(query("2027-01-30 00:01:10", "a", 5))
	r.probeUntil("2027-01-30 00:03:00", sampling.Up)
	r.settled()
	r.crash() // which forgets the probe, as the rig has no database
	r.probeUntil("2027-01-30 00:03:45", sampling.Up)
	r.probeUntil("2027-01-30 00:05:05", sampling.Down)
	r.post(query("2027-01-30 00:05:05", "a", 5))
	r.probeUntil("2027-01-30 00:06:10", sampling.Up)
	r.probeUntil("2027-01-30 00:06:20", sampling.Unsure)
	r.post(query("2027-01-30 00:06:20", "a", 5))
	r.probeUntil("2027-01-30 00:07:50", sampling.Up)
	r.now.Store(at("2027-01-30 00:08:30").UnixNano()) // the server was not running
	r.probeUntil("2027-01-30 00:11:00", sampling.Up)

	got := ""
	for _, w := range r.report().Windows {
		if got += fmt.Sprintln(w.Start.Format("15:04"), w.SLA, w.Status, w.Outage, w.Penalty); w.SLA == "up" && w.Outage == 15 && *w.Metric != 0.75 {
			t.Errorf("15 s of a minute left an availability of %v", *w.Metric)
		}
	}
	r.expect(got, `
		00:01 up met 0 0.00
		00:03 up violated 15 1.00
		00:04 up violated 60 1.00
		00:05 up met 5 0.00
		00:06 up unknown 0 0.00
		00:07 up unknown 0 0.00
		00:08 up unknown 0 0.00
		00:00 fast met 0 0.00`)
}

func TestAProbeThatHasNeverGotThroughIsNeverMet(t *testing.T) {
	for _, reach := range []sampling.Reach{sampling.Down, sampling.Unsure} {
		r := newRig(t, `sla up { window 1m  require availability >= 90%  penalty $1 }`, Config{})
		r.probeUntil("2027-01-30 00:01:10", reach)
		r.post(query("2027-01-30 00:01:10", "a", 5))
		r.probeUntil("2027-01-30 00:01:50", reach)
		r.probeUntil("2027-01-30 00:02:10", sampling.Up)
		r.post(query("2027-01-30 00:02:10", "a", 5))
		r.expect(r.verdicts(), "01-30 00:01 up unknown 1 0.00  01-30 00:02 up met 1 0.00")
	}
}
