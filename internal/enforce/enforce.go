// Package enforce joins a gateway to a live monitor.
package enforce

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/live"
)

const (
	feedEvery = 200 * time.Millisecond
	// lastChance is how long a gateway that has drained waits for a ledger that cannot be written.
	lastChance = 10 * time.Second
)

// Feed gives an engine all that a gateway measures, until drained is closed.
func Feed(g *gateway.Gateway, engine *live.Engine, metrics *Metrics, drained <-chan struct{}, logger *slog.Logger) error {
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	go func() {
		<-drained
		time.AfterFunc(lastChance, giveUp)
	}()
	var spare []collect.Query
	for last := false; !last; {
		select {
		case <-drained:
			last = true
		case <-time.After(feedEvery):
		}
		post := live.Post{Final: last}
		if post.Queries, post.Gaps = g.Collect(spare); len(post.Queries)+len(post.Gaps) == 0 && !last {
			spare = nil
			continue
		}
		metrics.observe(post.Queries)
		if err := submit(ctx, engine, post, logger); err != nil {
			return fmt.Errorf("the last queries could not be stored, and their windows will be unknown: %w", err)
		}
		spare = post.Queries
	}
	return nil
}

// submit tries until the ledger takes a post, or says that it never will.
func submit(ctx context.Context, engine *live.Engine, post live.Post, logger *slog.Logger) error {
	post.Key = "gateway " + rand.Text()
	for {
		_, err := engine.Submit(ctx, post)
		switch {
		case errors.Is(err, live.ErrRefused) && len(post.Queries) > 0: // the machine's clock has jumped
			logger.Error("queries were not counted", "problem", err)
			now := time.Now()
			post.Queries, post.Gaps = nil, append(post.Gaps, collect.Gap{From: now, To: now, Lost: true, Reason: "the gateway's clock jumped, and some queries were not counted"})
		case !errors.Is(err, live.ErrUnavailable):
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(feedEvery):
		}
	}
}
