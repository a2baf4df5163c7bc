package server

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xcloud-sla/xcloud/internal/fleet/bus"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// A link is a server's part in a fleet on NATS. Every monitor takes messages in, and passes requests to the one that judges.
type link struct {
	bus     *bus.Bus
	bound   chan struct{}         // closed once the stream is known to be this ledger's
	problem atomic.Pointer[error] // of the intake
}

var errConnecting = errors.New("connecting to NATS")

func newLink(config bus.Config) (l *link, err error) {
	l = &link{bound: make(chan struct{})}
	l.problem.Store(&errConnecting)
	l.bus, err = bus.Connect(config, "xcloud serve", "monitors")
	return l, err
}

func (s *Server) runIntake(ctx context.Context, ledger *store.Store) error {
	return bus.Intake{
		Bus: s.link.bus, Ledger: ledger, Bound: sync.OnceFunc(func() { close(s.link.bound) }),
		Note: func(err error) {
			was := *s.link.problem.Swap(&err)
			wasFailing := was != nil && !errors.Is(was, errConnecting)
			if wasFailing != (err != nil) && s.judging() == nil { // a judge's engine tells
				supervise.LogChange(s.logger, intakeSource, err)
			}
		},
	}.Run(ctx)
}

const intakeSource = "nats"

// tasks are those of the monitor that judges.
func (l *link) tasks() []Task {
	giveOrders := func(ctx context.Context, engine *live.Engine) error {
		select {
		case <-l.bound:
			return l.bus.GiveOrders(ctx, engine.Orders)
		case <-ctx.Done():
			return nil
		}
	}
	showIntake := func(ctx context.Context, engine *live.Engine) error {
		for tick := time.Tick(time.Second); ; {
			if err := *l.problem.Load(); !errors.Is(err, errConnecting) {
				engine.Note(ctx, intakeSource, err)
			}
			select {
			case <-tick:
			case <-ctx.Done():
				return nil
			}
		}
	}
	return []Task{giveOrders, showIntake}
}
