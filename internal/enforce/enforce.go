// Package enforce joins a gateway to a live monitor.
package enforce

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/live"
)

const (
	feedEvery = 200 * time.Millisecond
	mostSQL   = 32 << 20 // bytes in a post
	// firstChance is how long clients wait for the ledger. One that cannot be used says so sooner, and a long recovery goes on beside them.
	firstChance = time.Second
	// lastChance is how long a gateway that has drained waits for a ledger that cannot be written.
	lastChance = 10 * time.Second
)

// A Relay is a gateway that is serving clients.
type Relay struct {
	gateway *gateway.Gateway
	drain   func()
	drained chan struct{}
}

// Start takes clients once the ledger has opened, or has had time to refuse. The caller must Close it.
func Start(g *gateway.Gateway, listener net.Listener, opened <-chan struct{}) *Relay {
	serving, drain := context.WithCancel(context.Background())
	r := &Relay{g, drain, make(chan struct{})}
	go func() {
		defer close(r.drained)
		select {
		case <-opened:
		case <-time.After(firstChance):
		case <-serving.Done():
			listener.Close()
			return
		}
		_ = g.Serve(serving, listener) // it fails only if another closes the listener
	}()
	return r
}

// Close lets transactions finish. It fails if Feed has not taken all that was measured.
func (r *Relay) Close() error {
	r.drain()
	<-r.drained
	if lost, _ := r.gateway.Collect(nil); len(lost) > 0 {
		return fmt.Errorf("the ledger was not open, and lacks the gateway's last queries: %d", len(lost))
	}
	return nil
}

// Feed gives an engine all that the gateway measures. When running ends, it drains the gateway.
func (r *Relay) Feed(running context.Context, engine *live.Engine, metrics *Metrics, logger *slog.Logger) error {
	context.AfterFunc(running, r.drain)
	ctx, giveUp := context.WithCancel(context.WithoutCancel(running))
	defer giveUp()
	go func() {
		<-r.drained
		time.AfterFunc(lastChance, giveUp)
	}()
	var spare []collect.Query
	for last := false; !last; {
		select {
		case <-r.drained:
			last = true
		case <-time.After(feedEvery):
		}
		post := live.Post{Final: last}
		if post.Queries, post.Gaps = r.gateway.Collect(spare); len(post.Queries)+len(post.Gaps) == 0 && !last {
			spare = nil
			continue
		}
		metrics.observe(post.Queries)
		for _, part := range split(post) {
			if err := submit(ctx, engine, part, logger); err != nil {
				return fmt.Errorf("the last queries could not be stored, and their windows will be unknown: %w", err)
			}
		}
		spare = post.Queries
	}
	return nil
}

// split bounds the SQL of each post, since the engine may copy a text that many queries share.
// Only the last has the gaps, or is final.
func split(post live.Post) (parts []live.Post) {
	start, bytes := 0, 0
	for i := range post.Queries {
		if bytes >= mostSQL {
			parts, start, bytes = append(parts, live.Post{Queries: post.Queries[start:i]}), i, 0
		}
		bytes += len(post.Queries[i].SQL.Raw)
	}
	post.Queries = post.Queries[start:]
	return append(parts, post)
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
