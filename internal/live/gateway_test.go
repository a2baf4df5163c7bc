package live

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAGatewayThatDidNotDrainLeavesADoubt(t *testing.T) {
	r := newRig(t, hourly, Config{Relayed: true})
	r.post(query("2027-01-30 10:10:00", "a", 5))
	_, err := r.Submit(ctx, Post{Final: true})
	r.must(err)
	r.restart()
	r.post(query("2027-01-30 11:10:00", "a", 5))
	r.restart()
	r.post(query("2027-01-30 12:10:00", "a", 5))
	r.expect(r.verdicts(), "01-30 10:00 api met 1 0.00  01-30 11:00 api unknown 1 0.00  01-30 12:00 api met 1 0.00")
}

func TestQueueTimeIsShownApart(t *testing.T) {
	r := newRig(t, hourly, Config{Relayed: true})
	waited := query("2027-01-30 10:10:00", "a", 500)
	waited.QueueWait = 450 * time.Millisecond
	r.post(waited, query("2027-01-30 10:11:00", "a", 5))
	_, err := r.Submit(ctx, Post{Final: true})
	r.must(err)
	r.restart()
	r.wait("2027-01-30 12:00:00")
	if w := r.report().Windows[0]; w.Queued != 1 || w.QueueWait != 0.45 || *w.Metric != 0.5 || !strings.Contains(fmt.Sprint(w.Blame.Notes), "gateway's queue") {
		t.Errorf("%+v, %v", w, w.Blame.Notes)
	}
}

func TestAvailabilityIsUnknownWhileAGatewayIsStopped(t *testing.T) {
	r := newRig(t, hourly+`sla up { window 1h  require availability >= 99%  penalty $1 }`, Config{Relayed: true})
	r.post(query("2027-01-30 10:10:00", "a", 5))
	r.wait("2027-01-30 11:30:00")
	_, err := r.Submit(ctx, Post{Final: true})
	r.must(err)
	r.stop()
	r.now.Store(at("2027-01-30 12:05:00").UnixNano())
	r.restart()
	r.post(query("2027-01-30 12:10:00", "a", 5), query("2027-01-30 13:10:00", "a", 5))
	r.expect(r.verdicts(), `
		01-30 10:00 api met 1 0.00  01-30 10:00 up met 1 0.00
		01-30 11:00 up unknown 0 0.00
		01-30 12:00 api met 1 0.00  01-30 12:00 up unknown 1 0.00
		01-30 13:00 api met 1 0.00  01-30 13:00 up met 1 0.00`)
}

func TestAGatewayThatStoredNothingLeavesADoubt(t *testing.T) {
	r := newRig(t, hourly, Config{Relayed: true})
	r.wait("2027-01-30 10:05:00")
	r.restart()
	r.post(query("2027-01-30 10:10:00", "a", 5), query("2027-01-30 11:10:00", "a", 5))
	r.expect(r.verdicts(), "01-30 10:00 api unknown 1 0.00  01-30 11:00 api met 1 0.00")
}
