package enforce

import (
	"context"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/live"
)

// LearnPlans follows a log from its start, for the gateway's estimates alone: the gateway counts those queries itself.
func LearnPlans(ctx context.Context, g *gateway.Gateway, engine *live.Engine, path string, options logs.Options, samples []collect.Sample) error {
	var pending int
	return logs.Follow(ctx, path, logs.FollowOptions{Options: options}, func(u logs.Update) error {
		if len(u.Queries) > 0 || len(u.Pending) != pending {
			pending = len(u.Pending)
			g.Learn(append(u.Queries, u.Pending...), samples)
		}
		engine.Note(ctx, "plans", u.Problem)
		return nil
	})
}
