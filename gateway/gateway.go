// Package gateway is a proxy for PostgreSQL's wire protocol. When the server's
// slots are full, it starts the waiting transactions in the order that costs least.
//
// Each client has a server connection of its own, and a goroutine for each
// direction. Bytes pass unchanged; the gateway only follows the conversation, to
// know where transactions start and end, and to time each statement.
package gateway

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/sched"
)

// The defaults of a Config.
const (
	DefaultMaxQueue   = 5_000
	DefaultMaxClients = 10_000
	DefaultLease      = 5 * time.Second
	defaultDrain      = 30 * time.Second
)

// Config describes a gateway. Only Upstream is needed.
type Config struct {
	Upstream string // host:port
	// UpstreamTLS is used if the server offers TLS, and with NeedsTLS the server must. Nil never asks.
	UpstreamTLS *tls.Config
	NeedsTLS    bool
	// Certificate lets clients use TLS, and then those on other hosts must. It may be nil.
	Certificate func() *tls.Certificate

	Policy  string // sched.Default if empty
	Slots   int    // transactions that run at once; zero finds the number that keeps the server busy
	Observe bool   // measure, and never queue

	MaxWait    time.Duration // in the queue; zero goes by the contract's limits
	MaxQueue   int
	MaxClients int
	Lease      time.Duration // the longest that one statement keeps others waiting for its slot
	Drain      time.Duration // how long transactions have to finish at the end; 30s if zero

	Logger *slog.Logger // may be nil
}

// A Gateway is safe for concurrent use.
type Gateway struct {
	config   Config
	gate     *gate
	clients  atomic.Int64
	draining atomic.Bool

	mu       sync.Mutex
	sessions map[*session]bool
	byKey    map[string]*session // for cancelling
	known    map[identity]bool   // who has logged in
}

// New returns a gateway that orders by a program's contracts.
func New(program *compiler.Program, config Config) (*Gateway, error) {
	host, _, err := net.SplitHostPort(config.Upstream)
	if err != nil {
		return nil, errors.New("the upstream must be HOST:PORT, such as localhost:5432")
	}
	if config.UpstreamTLS != nil && config.UpstreamTLS.ServerName == "" { // some hosts route by it
		config.UpstreamTLS = config.UpstreamTLS.Clone()
		config.UpstreamTLS.ServerName = host
	}
	if min(config.Slots, config.MaxQueue, config.MaxClients) < 0 || min(config.MaxWait, config.Lease, config.Drain) < 0 {
		return nil, errors.New("the slots and the limits cannot be negative")
	}
	config.Policy, config.Logger = cmp.Or(config.Policy, sched.Default), cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	config.MaxQueue, config.MaxClients = cmp.Or(config.MaxQueue, DefaultMaxQueue), cmp.Or(config.MaxClients, DefaultMaxClients)
	config.Lease, config.Drain = cmp.Or(config.Lease, DefaultLease), cmp.Or(config.Drain, defaultDrain)
	gate, err := newGate(program, config)
	if err != nil {
		return nil, err
	}
	return &Gateway{config: config, gate: gate, sessions: map[*session]bool{}, byKey: map[string]*session{}, known: map[identity]bool{}}, nil
}

// Serve takes clients until ctx ends. It then lets their transactions finish, and closes the listener.
func (g *Gateway) Serve(ctx context.Context, listener net.Listener) error {
	var handlers sync.WaitGroup
	logins, endLogins := context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		<-ctx.Done()
		g.drain() // during which cancel requests must still get through
		endLogins()
		listener.Close()
	}()
	for {
		conn, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed) && ctx.Err() == nil:
			return err
		case errors.Is(err, net.ErrClosed):
			handlers.Wait()
			return nil
		case err != nil: // such as having too many files open, which passes
			g.config.Logger.Error("a client cannot be accepted", "problem", err)
			time.Sleep(100 * time.Millisecond)
		case g.clients.Add(1) > int64(g.config.MaxClients+spareConnections):
			g.clients.Add(-1)
			conn.Close()
		default:
			handlers.Go(func() {
				defer g.clients.Add(-1)
				g.handle(logins, conn)
			})
		}
	}
}

// spareConnections are for cancel requests, and for telling clients that there are too many.
const spareConnections = 200

func (g *Gateway) handle(ctx context.Context, conn net.Conn) {
	if s := g.connect(ctx, conn); s != nil {
		s.run()
		g.forget(s)
	}
}

// remember reports false if it is too late for a new session.
func (g *Gateway) remember(s *session) bool {
	const mostKnown = 100_000
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.draining.Load() {
		return false
	}
	if g.sessions[s] = true; s.key != "" {
		g.byKey[s.key] = s
	}
	if len(g.known) < mostKnown {
		g.known[identity{s.who.User, s.who.Database}] = true
	}
	return true
}

func (g *Gateway) forget(s *session) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if delete(g.sessions, s); g.byKey[s.key] == s {
		delete(g.byKey, s.key)
	}
}

// drain ends each session when it is between transactions, and the rest when time is up.
// Replication has no such moment. It goes last, since commits may be waiting for a standby.
func (g *Gateway) drain() {
	g.draining.Store(true)
	for deadline := time.Now().Add(g.config.Drain); ; time.Sleep(20 * time.Millisecond) {
		g.mu.Lock()
		left, working := len(g.sessions), false
		for s := range g.sessions {
			working = working || !s.replicating
		}
		for s := range g.sessions {
			s.dismiss(!working || time.Now().After(deadline))
		}
		if g.mu.Unlock(); left == 0 {
			return
		}
	}
}
