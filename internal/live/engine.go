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
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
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

	Grace        time.Duration // how long a window stays open after its end
	Retain       time.Duration // how long evidence and windows are kept
	MaxEvidence  int64         // bytes
	AgentTimeout time.Duration // how long windows stay open for an agent that has stalled

	Now    func() time.Time // time.Now if nil
	Logger *slog.Logger     // may be nil
}

// Start gives the contract to start with, checked against the rest of the configuration.
func (c *Config) Start() (*compiler.Program, error) {
	if c.First != nil {
		return c.First, c.check(c.First)
	}
	return c.load()
}

func (c *Config) load() (*compiler.Program, error) {
	program, err := c.Load()
	if err != nil {
		return nil, err
	}
	return program, c.check(program)
}

func (c *Config) check(program *compiler.Program) error {
	if len(program.SLAs) == 0 {
		return fmt.Errorf("%s has no sla to monitor", program.Source.Name)
	}
	if _, err := annotate.NewMetrics(program, c.Samples); err != nil || c.Sampling == nil {
		return err
	}
	return c.Sampling.Check(sampling.PropertiesOf(program))
}

// An Engine is safe for concurrent use.
type Engine struct {
	config Config
	store  *store.Store

	batches  chan *batch          // not read while the store is failing
	spare    chan []collect.Query // for the log to fill again, which halves the garbage of catching up
	tasks    chan func()
	stopped  chan struct{}
	reloaded chan struct{} // which restarts the samplers

	needs    atomic.Pointer[evidence.Needs]
	sampled  atomic.Pointer[[]sampling.Property]
	standing atomic.Pointer[Standing]
	outdated atomic.Bool // something has happened since the standing was made
	sources  sources
	news     signal // of events

	state // the loop's own
}

// Open takes up where the store left off. A contract that differs from the stored one is a reload, unless
// the store is shared: there, which monitor happens to take over must not decide what is billed.
func Open(ctx context.Context, s *store.Store, config Config) (*Engine, error) {
	config.Grace, config.Retain = cmp.Or(config.Grace, DefaultGrace), cmp.Or(config.Retain, DefaultRetain)
	config.MaxEvidence, config.Logger = cmp.Or(config.MaxEvidence, DefaultMaxEvidence), cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	config.AgentTimeout = cmp.Or(config.AgentTimeout, DefaultAgentTimeout)
	if config.Now == nil {
		config.Now = time.Now
	}
	e := &Engine{
		config: config, store: s, batches: make(chan *batch, 1), tasks: make(chan func()), stopped: make(chan struct{}),
		reloaded: make(chan struct{}, 1), spare: make(chan []collect.Query, 2),
	}
	program, err := config.Start()
	if err != nil {
		return nil, err
	}
	if err := e.restore(ctx, program); err != nil {
		return nil, err
	}
	if s.Shared() && e.hasEvidence() && program.Files.Hash() != e.book.hash {
		e.note(contractSource, "", fmt.Errorf("%s is not the contract in force, which is %.12s: reload to change that", program.Source.Name, e.book.hash), nil)
		program = e.book.current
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
		group.Go(func() error { supervise.Restart(ctx, e.reloaded, e.sample); return nil })
	}
	group.Go(func() error { e.loop(ctx); return nil })
	return group.Wait()
}

func (e *Engine) loop(running context.Context) {
	defer close(e.stopped)
	ctx, ticker := context.WithoutCancel(running), time.NewTicker(250*time.Millisecond)
	defer ticker.Stop()
	for {
		batches, tick := e.batches, ticker.C
		if e.storeErr != nil {
			batches = nil
		} else if e.fleet.backlog {
			tick = time.After(0)
		}
		select {
		case b := <-batches:
			e.takeWaiting(ctx, b)
		case task := <-e.tasks:
			task()
		case <-tick:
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
		e.readInbox(ctx)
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
