package gateway

import "time"

// arrivals remember when a client's bytes came, while they wait behind a unit that is held back.
type arrivals struct {
	reads  []arrival
	waited time.Duration // by the session in the queue, in all, without any present wait
	joined time.Time     // the start of that, or zero
}

type arrival struct {
	end    int64 // of the bytes, in the stream
	at     time.Time
	waited time.Duration // by the session until then
}

// waitedBy is the session's time in the queue, up to a moment after its last wait ended.
func (a *arrivals) waitedBy(now time.Time) time.Duration {
	if a.joined.IsZero() {
		return a.waited
	}
	return a.waited + max(now.Sub(a.joined), 0)
}

func (a *arrivals) endWait(now time.Time) { a.waited, a.joined = a.waitedBy(now), time.Time{} }

// note takes the latest read. Beyond a limit it joins the one before, which can only lengthen a latency.
func (a *arrivals) note(in *inlet) {
	const most = 4096
	if n := len(a.reads); n == most || n > 0 && a.reads[n-1].end == in.total {
		a.reads[n-1].end = in.total
	} else {
		a.reads = append(a.reads, arrival{in.total, in.readAt, a.waitedBy(in.readAt)})
	}
}

// of is for the message that starts so many bytes before the end of what has been read. It forgets those before it.
func (a *arrivals) of(in *inlet, unread int) (at time.Time, waited time.Duration) {
	for ; len(a.reads) > 0; a.reads = a.reads[1:] {
		if first := a.reads[0]; first.end > in.total-int64(unread) {
			return first.at, first.waited
		}
	}
	a.reads = nil
	return in.readAt, a.waited
}
