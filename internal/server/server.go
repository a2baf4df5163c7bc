// Package server runs a live monitor behind HTTP: its API, dashboard, metrics and webhooks.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/internal/fleet/bus"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/server/webhook"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// Config says where to listen, and what to monitor.
type Config struct {
	Address string
	Data    string      // the ledger's folder
	Store   string      // or the URL of its PostgreSQL database
	NATS    *bus.Config // or nil
	Engine  live.Config

	Tokens            string // a file, or empty to trust every caller
	CertFile, KeyFile string // both or neither
	Hosts             []string
	Webhooks          []string
	ExternalURL       string // where others reach the server, if not at its Address

	Collectors []prometheus.Collector // for /metrics, beside the server's own
}

// A Task runs beside the engine until ctx ends. The engine outlasts it, and its error stops the server.
type Task func(ctx context.Context, engine *live.Engine) error

// A Server has a port, from Listen until Run returns.
type Server struct {
	config    Config
	logger    *slog.Logger
	listener  net.Listener
	receivers []*webhook.Receiver
	metrics   *metrics
	limits    limits

	tokens      atomic.Pointer[tokens] // nil if there is no file
	certificate atomic.Pointer[tls.Certificate]

	name   string // among the monitors that share a ledger
	link   *link  // or nil
	ledger atomic.Pointer[store.Store]
	tenure atomic.Pointer[tenure]

	started  chan struct{}
	announce func() // closes that
	stop     func()
	stopping chan struct{}
}

// Listen checks a configuration, and takes its port.
func Listen(config Config) (s *Server, err error) {
	s = &Server{
		config: config, logger: cmp.Or(config.Engine.Logger, slog.New(slog.DiscardHandler)),
		limits: newLimits(), name: rand.Text(), stopping: make(chan struct{}), started: make(chan struct{}),
	}
	s.announce = sync.OnceFunc(func() { close(s.started) })
	if (config.CertFile == "") != (config.KeyFile == "") {
		return nil, errors.New("--tls-cert and --tls-key go together")
	}
	for _, c := range s.credentials() {
		if err := c.load(); err != nil {
			return nil, err
		}
	}
	if s.receivers, err = webhook.Receivers(config.Webhooks); err != nil {
		return nil, err
	}
	if config.ExternalURL != "" {
		u, err := url.Parse(config.ExternalURL)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.ContainsAny(config.ExternalURL, "@?#") {
			return nil, errors.New("--external-url takes a URL such as https://example.com/xcloud, with no login or query")
		}
		s.config.Hosts = append(slices.Clip(config.Hosts), u.Host)
	}
	s.metrics = newMetrics(s)
	address, err := net.ResolveTCPAddr("tcp", config.Address)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w; give an address such as 127.0.0.1:8432", err)
	case !address.IP.IsLoopback() && config.Tokens == "":
		return nil, fmt.Errorf("other machines can reach %q, so it needs --tokens; or listen on 127.0.0.1", config.Address)
	case !address.IP.IsLoopback() && config.CertFile == "":
		s.logger.Warn("tokens will cross the network in the clear: give --tls-cert and --tls-key, or use a proxy that has TLS")
	}
	if len(s.receivers) > 0 && config.ExternalURL == "" && (address.IP == nil || address.IP.IsUnspecified()) {
		s.logger.Warn("the links in alerts will not work from other machines: give --external-url")
	}
	network := "tcp"
	if address.IP.To4() != nil { // or 0.0.0.0 would open IPv6 too, which a firewall may not cover
		network = "tcp4"
	}
	if s.listener, err = net.ListenTCP(network, address); err != nil {
		return nil, err
	}
	return s, nil
}

// URL is where the server listens.
func (s *Server) URL() string {
	if s.config.CertFile != "" {
		return "https://" + s.listener.Addr().String()
	}
	return "http://" + s.listener.Addr().String()
}

// Started is closed once the server judges its ledger, or has reached one that is shared.
func (s *Server) Started() <-chan struct{} { return s.started }

// Run opens the ledger and serves until ctx ends. It then lets requests and tasks finish, and stops the engine.
func (s *Server) Run(ctx context.Context, tasks ...Task) (err error) {
	var relayed net.Listener
	if s.config.NATS != nil {
		if s.link, err = newLink(*s.config.NATS); err == nil {
			defer s.link.bus.Close()
			relayed, err = s.link.bus.Listen(s.name)
		}
		if err != nil {
			return errors.Join(err, s.listener.Close())
		}
		tasks = append(s.link.tasks(), tasks...)
	}
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	group, ctx := errgroup.WithContext(ctx)
	drained := make(chan struct{})
	group.Go(func() error { defer close(drained); return s.serve(ctx, relayed) })
	group.Go(func() error {
		ledger, err := s.openLedger(ctx)
		if err != nil && ctx.Err() != nil {
			return nil //nolint:nilerr // it was told to stop
		} else if err != nil {
			return err
		}
		s.ledger.Store(ledger)
		if s.link != nil {
			group.Go(func() error { return s.runIntake(ctx, ledger) })
		}
		return s.contend(ctx, ledger, drained, tasks)
	})
	err = group.Wait()
	if ledger := s.ledger.Load(); ledger != nil {
		err = cmp.Or(err, ledger.Close())
	}
	return err
}

func (s *Server) openLedger(ctx context.Context) (ledger *store.Store, err error) {
	if s.config.Store == "" {
		return store.Open(ctx, s.config.Data)
	}
	// A mistake must show now, and not when this monitor has to take over.
	if s.config.Engine.First, err = s.config.Engine.Start(); err != nil {
		return nil, err
	}
	for warned := false; ; warned = true {
		switch ledger, err = store.Connect(ctx, s.config.Store); {
		case err == nil:
			s.announce()
			return ledger, nil
		case !store.IsOutage(err) || ctx.Err() != nil:
			return nil, fmt.Errorf("--store: %w", err)
		case !warned:
			s.logger.Warn("waiting for the ledger's database", "problem", err)
		}
		time.Sleep(500 * time.Millisecond)
	}
}

func (s *Server) errorLog() *log.Logger { return slog.NewLogLogger(s.logger.Handler(), slog.LevelWarn) }

// serve also takes any requests that other monitors relay.
func (s *Server) serve(ctx context.Context, relayed net.Listener) error {
	web := &http.Server{
		Handler: s.handler(), ErrorLog: s.errorLog(), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: 2 * time.Minute,
		TLSConfig: &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return s.certificate.Load(), nil }, NextProtos: []string{"h2", "http/1.1"}},
	}
	failed := make(chan error, 2)
	go func() {
		if s.config.CertFile != "" {
			failed <- web.ServeTLS(s.listener, "", "")
		} else {
			failed <- web.Serve(s.listener)
		}
	}()
	if relayed != nil {
		go func() { failed <- web.Serve(relayed) }()
	}
	var err error
	select {
	case err = <-failed:
		s.stop()
	case <-ctx.Done():
	}
	close(s.stopping)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if web.Shutdown(ctx) != nil {
		s.logger.Warn("some requests were cut off")
		web.Close()
	}
	return err
}
