package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// awaitOrders holds up a first start, since until then the agent cannot know what to keep of a query.
func (a *agent) awaitOrders(ctx context.Context) bool {
	for said := ""; a.orders.Load() == nil; {
		if err := a.fetchOrders(ctx); err != nil {
			if ctx.Err() == nil && err.Error() != said {
				said = err.Error()
				a.Logger.Warn("waiting for a monitor to say what to gather", "problem", said)
			}
			if !supervise.Pause(ctx, retryEvery) {
				return false
			}
		}
	}
	return true
}

func (a *agent) keepOrders(ctx context.Context) {
	orders := supervise.Health{Source: "orders"}
	for {
		if err := a.fetchOrders(ctx); ctx.Err() == nil {
			orders.Note(a.Logger, err)
		}
		if !supervise.Pause(ctx, ordersEvery) {
			return
		}
	}
}

func (a *agent) fetchOrders(ctx context.Context) error {
	orders, err := a.uplink.Orders(ctx, a.Host)
	if err != nil {
		return err
	}
	// Prometheus is the monitors' to ask.
	orders.Properties = slices.DeleteFunc(orders.Properties, func(p sampling.Property) bool { return p.Language == compiler.PromQL })
	was := a.orders.Swap(&orders)
	if was != nil && !reflect.DeepEqual(was.Properties, orders.Properties) {
		supervise.Nudge(a.changed)
	} else if was != nil && reflect.DeepEqual(was.Needs, orders.Needs) {
		return nil
	}
	lasting, err := json.Marshal(fleet.Orders{Needs: orders.Needs, Properties: orders.Properties})
	return cmp.Or(err, a.spool.Add(ctx, nil, store.Entry{Name: ordersEntry, Value: lasting}))
}
