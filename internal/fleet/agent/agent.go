// Package agent follows one server's log, samples its host, and sends both to the monitors.
//
// Each message goes into a spool together with the log's position, and leaves it when
// the other end has it. So after a crash a message may be sent twice, but is never made twice.
package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// DefaultMaxSpool is in bytes.
const DefaultMaxSpool = 1e9

// An Uplink reaches the monitors.
type Uplink interface {
	// Send returns once the message is safe with the other end.
	Send(ctx context.Context, host string, message []byte) error
	Orders(ctx context.Context, host string) (fleet.Orders, error)
	Close()
}

// Config says what to watch.
type Config struct {
	Log        string // a file, folder or glob
	LogOptions logs.Options
	Sampling   sampling.Config
	Host       string // if empty, what it was before, or else this machine's name

	Data     string // the spool's folder
	MaxSpool int64  // bytes, beyond which the backlog waits in the log

	Connect func(host string) (Uplink, error)
	Logger  *slog.Logger // may be nil
}

// The entries of the spool's state.
const (
	chainEntry      = "chain"
	checkpointEntry = "checkpoint"
	ordersEntry     = "orders"
)

// A chain is where the agent's messages have come to.
type chain struct {
	Name   string      `json:"name"`
	Number int64       `json:"number"`
	Sent   fleet.Tally `json:"sent"`
}

type agent struct {
	Config
	spool  *store.Spool
	uplink Uplink

	orders  atomic.Pointer[fleet.Orders]
	changed chan struct{} // the properties to sample have
	spooled chan struct{}

	mu    sync.Mutex
	chain chain
	draft draft
	watch watch
}

// Run works until ctx ends, and then tries for a moment to send what it has.
func Run(ctx context.Context, config Config) (err error) {
	config.MaxSpool, config.Logger = cmp.Or(config.MaxSpool, DefaultMaxSpool), cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	if err := config.Sampling.Check(nil); err != nil {
		return err
	}
	a := &agent{Config: config, changed: make(chan struct{}, 1), spooled: make(chan struct{}, 1)}
	if a.spool, err = store.OpenSpool(ctx, config.Data); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.spool.Close()) }()
	if err := a.restore(ctx); err != nil {
		return err
	}
	if a.uplink, err = a.Connect(a.Host); err != nil {
		return err
	}
	defer a.uplink.Close()
	a.Logger.Info("started", "agent", a.chain.Name)
	if !a.awaitOrders(ctx) {
		return nil
	}
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	var sender sync.WaitGroup
	sender.Go(func() { a.send(sending) })

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return a.follow(ctx) })
	group.Go(func() error { supervise.Restart(ctx, a.changed, a.sample); return nil })
	group.Go(func() error { a.keepOrders(ctx); return nil })
	err = group.Wait()
	for deadline := time.Now().Add(2 * time.Second); a.spool.Size() > 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	stopSending()
	sender.Wait()
	return err
}

func (a *agent) restore(ctx context.Context) error {
	var orders *fleet.Orders
	if err := cmp.Or(store.ReadEntry(ctx, a.spool, chainEntry, &a.chain), store.ReadEntry(ctx, a.spool, ordersEntry, &orders)); err != nil {
		return fmt.Errorf("%s: %w", a.Data, err)
	}
	a.orders.Store(orders)
	switch was := fleet.HostOf(a.chain.Name); {
	case was != "" && a.Host != "" && a.Host != was:
		return fmt.Errorf("%s belongs to the host %s: under another name its log would be billed again", a.Data, was)
	case was != "":
		a.Host = was
		return nil
	case a.Host == "":
		a.Host, _ = os.Hostname() // one that is missing is refused below
	}
	path, err := filepath.Abs(a.Log)
	a.chain.Name = a.Host + ":" + path
	if !fleet.IsHost(a.Host) {
		return fmt.Errorf("%q cannot name the host: give --host a name of letters, digits, dots, - and _", a.Host)
	} else if !fleet.IsName(a.chain.Name) {
		return fmt.Errorf("--log %q: the path is too long, or is not printable", a.Log)
	}
	return err
}
