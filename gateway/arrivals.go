package gateway

import "time"

// arrivals remember when a client's bytes came, while they wait behind a unit that is held back.
type arrivals []arrival

type arrival struct {
	end int64 // of the bytes, in the stream
	at  time.Time
}

// note takes the latest read. Beyond a limit it joins the one before, which can only lengthen a latency.
func (a *arrivals) note(in *inlet) {
	const most = 4096
	if n := len(*a); n == most || n > 0 && (*a)[n-1].end == in.total {
		(*a)[n-1].end = in.total
	} else {
		*a = append(*a, arrival{in.total, in.readAt})
	}
}

// of gives the time of the message that starts so many bytes before the end of what has been read, and forgets those before it.
func (a *arrivals) of(in *inlet, unread int) time.Time {
	for ; len(*a) > 0; *a = (*a)[1:] {
		if first := (*a)[0]; first.end > in.total-int64(unread) {
			return first.at
		}
	}
	*a = nil
	return in.readAt
}
