package live

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// follow reads, encodes and judges on a goroutine each, so that a backlog keeps every core busy.
func (e *Engine) follow(ctx context.Context, checkpoint []byte) error {
	read := make(chan *batch)
	defer close(read)
	go func() {
		for b := range read {
			b.encode(e.needs.Load())
			select {
			case e.batches <- b:
			case <-ctx.Done():
				return
			}
		}
	}()
	options := logs.FollowOptions{Options: e.config.LogOptions, Checkpoint: checkpoint, Spare: e.spare, Tags: func() []string { return e.needs.Load().Tags }}
	err := logs.Follow(ctx, e.config.Log, options, func(update logs.Update) error {
		select {
		case read <- &batch{Post: Post{Queries: update.Queries}, update: &update}:
			return nil
		case <-ctx.Done():
			return ErrStopped
		}
	})
	if errors.Is(err, ErrStopped) {
		return nil
	}
	return err
}

func (e *Engine) takeUpdate(b *batch) {
	u, log := b.update, &e.log
	log.Timed = log.Timed || hasTimed(u.Queries) || hasTimed(u.Pending)
	if len(u.Queries) > 0 || !slices.EqualFunc(u.Pending, log.pending, sameQuery) || !slices.Equal(u.Summary.Gaps, log.Summary.Gaps) {
		e.Live = e.isRecent(u.Clock)
		e.outdated.Store(true)
	}
	if u.CaughtUp && !log.caughtUp && e.standing.Load().Behind {
		e.refreshing = pace{} // the end of a backlog is worth showing at once
	}
	if (u.Problem == nil) != (log.problem == nil) || u.CaughtUp != log.caughtUp {
		e.outdated.Store(true)
	}
	log.Summary, log.pending, log.clock, log.caughtUp, log.problem = u.Summary, u.Pending, u.Clock, u.CaughtUp, u.Problem
	e.noteUnnamed(u.Queries, u.Summary.Lacks)
	e.takeQueries(b)
	if u.Checkpoint != nil {
		e.change.Set(checkpointEntry, u.Checkpoint)
		e.change.Set(logEntry, encode(log))
		e.outdated.Store(true)
	}
	clear(u.Queries)
	select {
	case e.spare <- u.Queries:
	default:
	}
	e.updateDoubts()
	e.note(logSource, compiler.Database.String(), u.Problem, nil)
}

func hasTimed(queries []collect.Query) bool {
	return slices.ContainsFunc(queries, func(q collect.Query) bool { return q.Outcome == collect.Completed })
}

func sameQuery(a, b collect.Query) bool {
	return a.End.Equal(b.End) && a.Latency == b.Latency && a.Place == b.Place && len(a.Plan.Raw) == len(b.Plan.Raw)
}

func (e *Engine) isRecent(t time.Time) bool { return e.config.Now().Sub(t) < time.Minute }

// sample runs the samplers of the current program.
func (e *Engine) sample(ctx context.Context) {
	defer e.sources.forgetSamplers()
	sampling.Run(ctx, *e.sampled.Load(), *e.config.Sampling, func(r sampling.Reading) {
		_ = e.do(ctx, func() { e.takeReading(r) }) // it fails only when sampling is to stop
	})
}

func (e *Engine) takeReading(r sampling.Reading) {
	if r.Source == "host" && e.config.Log == "" && len(e.fleet.agents) > 0 { // its samples name no host, so they would stand for every agent's
		return
	}
	if r.Reach != sampling.NotProbed {
		e.takeProbe(nil, r.Time.UnixMilli(), r.Reach)
	}
	if r.Source == "activity" {
		if len(r.Running)+len(e.running) > 0 {
			e.outdated.Store(true)
		}
		e.running = r.Running
	}
	e.takeSamples(r.Samples)
	e.note(r.Source, r.Owner.String(), r.Problem, r.Advice)
}
