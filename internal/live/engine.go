// Package live runs a monitor on evidence as it arrives, and keeps a ledger that survives a crash.
//
// One goroutine owns all the state. It counts each batch of queries, and commits the
// batch together with the log's position and the windows that have closed. Open windows
// are never stored: a restart or a reload makes them again from their evidence, and
// late evidence does the same for closed ones.
package live

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// The defaults of a Config.
const (
	DefaultGrace       = logs.MaxDelay
	DefaultRetain      = 62 * 24 * time.Hour
	DefaultMaxEvidence = 10e9
)

// Config says what to watch.
type Config struct {
	Load     func() (*compiler.Program, error) // called at the start, and for each reload
	First    *compiler.Program                 // if not nil, it is used at the start
	Reloaded func(*compiler.Program)           // may be nil

	Relayed bool // the posts come from a gateway in this process

	Log        string // a file, folder or glob, or empty
	LogOptions logs.Options
	Complete   bool // the user vouches that the log holds every statement
	Sampling   *sampling.Config
	Samples    []collect.Sample // from files

	Grace       time.Duration // how long a window stays open after its end
	Retain      time.Duration // how long evidence and windows are kept
	MaxEvidence int64         // bytes

	Now    func() time.Time // time.Now if nil
	Logger *slog.Logger     // may be nil
}

// An Engine is safe for concurrent use.
type Engine struct {
	config Config
	store  *store.Store

	batches  chan *batch          // not read while the store is failing
	spare    chan []collect.Query // for the log to fill again, which halves the garbage of catching up
	tasks    chan func()
	stopped  chan struct{}
	programs chan *compiler.Program // for the samplers, after a reload

	needs    atomic.Pointer[evidence.Needs]
	standing atomic.Pointer[Standing]
	outdated atomic.Bool // something has happened since the standing was made
	sources  sources
	news     signal // of events

	state // the loop's own
}

// Open takes up where the store left off. A contract that differs from the stored one is a reload.
func Open(ctx context.Context, s *store.Store, config Config) (*Engine, error) {
	config.Grace, config.Retain = cmp.Or(config.Grace, DefaultGrace), cmp.Or(config.Retain, DefaultRetain)
	config.MaxEvidence, config.Logger = cmp.Or(config.MaxEvidence, DefaultMaxEvidence), cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	e := &Engine{
		config: config, store: s, batches: make(chan *batch, 1), tasks: make(chan func()), stopped: make(chan struct{}),
		programs: make(chan *compiler.Program, 1), spare: make(chan []collect.Query, 2),
	}
	load := config.Load
	if config.First != nil {
		load = func() (*compiler.Program, error) { return config.First, nil }
	}
	program, err := e.load(load)
	if err != nil {
		return nil, err
	}
	if err := e.restore(ctx, program); err != nil {
		return nil, err
	}
	if _, err := e.adopt(ctx, program); err != nil {
		return nil, err
	}
	e.beginRelay()
	e.refresh(ctx)
	return e, nil
}

// Run collects and judges until ctx ends, and then commits what it has.
func (e *Engine) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	if e.config.Log != "" {
		checkpoint := e.log.checkpoint
		group.Go(func() error { return e.follow(ctx, checkpoint) })
	}
	if e.config.Sampling != nil {
		group.Go(func() error { e.sample(ctx); return nil })
	}
	group.Go(func() error { e.loop(ctx); return nil })
	return group.Wait()
}

func (e *Engine) loop(running context.Context) {
	defer close(e.stopped)
	ctx, ticker := context.WithoutCancel(running), time.NewTicker(250*time.Millisecond)
	defer ticker.Stop()
	for {
		batches := e.batches
		if e.storeErr != nil {
			batches = nil
		}
		select {
		case b := <-batches:
			e.takeWaiting(ctx, b)
		case task := <-e.tasks:
			task()
		case <-ticker.C:
		case <-running.Done():
			e.saveTotals()
			e.commit(ctx)
			return
		}
		e.step(ctx)
	}
}

// step does whatever has become due.
func (e *Engine) step(ctx context.Context) {
	if e.storeErr == nil {
		e.closeWindows()
	}
	if !e.commit(ctx) {
		e.outdated.Store(true)
	}
	e.settling.maybe(func() { e.settle(ctx) })
	if e.outdated.Load() {
		e.refreshing.maybe(func() { e.refresh(ctx) })
	}
	e.prune(ctx)
}

// ErrStopped is returned once Run has.
var ErrStopped = errors.New("the server is shutting down")

// do runs a task on the loop, and waits for it.
func (e *Engine) do(ctx context.Context, task func()) error {
	done := make(chan struct{})
	select {
	case e.tasks <- func() { task(); close(done) }:
		<-done
		return nil
	case <-e.stopped:
		return ErrStopped
	case <-ctx.Done():
		return ctx.Err()
	}
}

// A pace keeps some work to once a second, and to a tenth of the loop's time.
type pace struct{ next time.Time }

func (p *pace) maybe(work func()) {
	if start := time.Now(); start.After(p.next) {
		work()
		p.next = start.Add(max(time.Second, 10*time.Since(start)))
	}
}
