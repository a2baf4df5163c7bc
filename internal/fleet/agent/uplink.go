package agent

import (
	"cmp"
	"context"
	"time"

	"github.com/xcloud-sla/xcloud/internal/supervise"
)

const (
	ordersEvery = 2 * time.Second
	retryEvery  = 500 * time.Millisecond
)

// send empties the spool, in order.
func (a *agent) send(ctx context.Context) {
	uplink, sent := supervise.Health{Source: "uplink"}, int64(0)
	for {
		letters, err := a.spool.After(ctx, sent, 8)
		for _, l := range letters {
			if err = a.uplink.Send(ctx, a.Host, l.Data); err != nil {
				break
			}
			sent = l.Number
		}
		if len(letters) > 0 && sent >= letters[0].Number {
			err = cmp.Or(err, a.spool.Remove(ctx, sent))
		}
		if ctx.Err() != nil {
			return
		}
		uplink.Note(a.Logger, err)
		if err != nil {
			supervise.Pause(ctx, retryEvery)
		} else if len(letters) == 0 {
			select {
			case <-a.spooled:
			case <-ctx.Done():
			}
		}
	}
}
