package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/internal/dashboard"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// A tenure is one spell as the ledger's judge. A server with a ledger of its own has just one.
type tenure struct {
	engine    *live.Engine
	ledger    *store.Store
	dashboard http.Handler
	ending    <-chan struct{}
}

// judging is nil while the ledger is being opened, or is another monitor's to judge.
func (s *Server) judging() *tenure {
	if t := s.tenure.Load(); t != nil && t.ledger.Leads() {
		return t
	}
	return nil
}

// contend judges whenever this server has the ledger's lease.
func (s *Server) contend(ctx context.Context, ledger *store.Store, drained <-chan struct{}, tasks []Task) error {
	for {
		err := ledger.Lead(ctx, s.name, func(leading context.Context, ledger *store.Store) error {
			t, err := s.open(leading, ledger)
			if err != nil {
				return err
			}
			return s.judge(leading, t, drained, tasks)
		})
		switch lost := errors.Is(err, store.ErrDeposed) || ledger.Shared() && store.IsOutage(err); {
		case ctx.Err() != nil && (lost || errors.Is(err, context.Canceled)):
			return nil
		case !lost:
			return err
		}
		s.logger.Warn("this monitor has lost the ledger's lease, and stands by", "problem", err)
	}
}

func (s *Server) open(ctx context.Context, ledger *store.Store) (t *tenure, err error) {
	t = &tenure{ledger: ledger}
	config := s.config.Engine
	if ledger.Shared() { // a reload may have reached only the last judge
		s.reloadCredentials(ctx, nil)
		afresh := config
		afresh.First = nil
		if program, err := afresh.Start(); err == nil {
			config.First = program
		} else {
			s.logger.Warn("the contract's file cannot be loaded, so it is taken as it was at the start", "problem", err)
		}
	}
	if t.engine, err = live.Open(ctx, ledger, config); err != nil {
		return nil, err
	}
	if s.metrics.counted, err = t.engine.LastEvent(ctx); err != nil {
		return nil, err
	}
	for _, r := range s.receivers {
		if err := r.Resume(ctx, t.engine); err != nil {
			return nil, err
		}
	}
	t.dashboard = dashboard.New(t.engine, scopeOf)
	if ledger.Shared() {
		s.logger.Info("this monitor now judges the ledger")
	}
	return t, nil
}

// judge runs the engine, and stops it last: after the tasks and, unless the lease was lost, the requests under way.
func (s *Server) judge(leading context.Context, t *tenure, drained <-chan struct{}, tasks []Task) error {
	engineCtx, stopEngine := context.WithCancel(context.WithoutCancel(leading))
	var back errgroup.Group
	back.Go(func() error {
		err := t.engine.Run(engineCtx)
		if err != nil {
			s.stop()
		}
		return err
	})
	front, ctx := errgroup.WithContext(leading)
	t.ending = ctx.Done()
	s.tenure.Store(t)
	s.announce()

	base := cmp.Or(strings.TrimRight(s.config.ExternalURL, "/"), s.URL())
	for _, r := range s.receivers {
		front.Go(func() error { r.Deliver(ctx, t.engine, base); return nil })
	}
	for _, task := range tasks {
		front.Go(func() error { return task(ctx, t.engine) })
	}
	front.Go(func() error { s.metrics.countEvents(ctx, t.engine); return nil })
	err := front.Wait()
	if !errors.Is(context.Cause(leading), store.ErrDeposed) {
		s.stop()
		<-drained
	}
	s.tenure.Store(nil)
	stopEngine()
	return cmp.Or(back.Wait(), err)
}
