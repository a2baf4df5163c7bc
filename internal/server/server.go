// Package server runs a live monitor behind HTTP: its API, dashboard, metrics and webhooks.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/internal/dashboard"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/server/webhook"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// Config says where to listen, and what to monitor.
type Config struct {
	Address string
	Data    string // the store's folder
	Engine  live.Config

	Tokens            string // a file, or empty to trust every caller
	CertFile, KeyFile string // both or neither
	Hosts             []string
	Webhooks          []string
	ExternalURL       string // where others reach the server, if not at its Address

	Collectors []prometheus.Collector // for /metrics, beside the server's own
}

// A Task runs beside the server until ctx ends. The engine outlasts it, and its error stops the server.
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

	opened    chan struct{} // closed once engine and dashboard are set
	engine    *live.Engine
	dashboard http.Handler
	stopping  chan struct{}
}

// Listen checks a configuration, and takes its port.
func Listen(config Config) (s *Server, err error) {
	s = &Server{
		config: config, logger: cmp.Or(config.Engine.Logger, slog.New(slog.DiscardHandler)),
		limits: newLimits(), opened: make(chan struct{}), stopping: make(chan struct{}),
	}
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

// Run opens the ledger and serves until ctx ends. It then lets requests and tasks finish, and stops the engine.
func (s *Server) Run(ctx context.Context, tasks ...Task) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	front, ctx := errgroup.WithContext(ctx)
	front.Go(func() error { return s.serve(ctx) })

	ledger, err := store.Open(ctx, s.config.Data)
	if err == nil {
		defer func() { err = cmp.Or(err, ledger.Close()) }()
		err = s.open(ctx, ledger)
	}
	if err != nil {
		if ctx.Err() != nil { // it was told to stop
			err = nil
		}
		stop()
		return cmp.Or(err, front.Wait())
	}

	engineCtx, stopEngine := context.WithCancel(context.WithoutCancel(ctx))
	var back errgroup.Group
	back.Go(func() error { defer stop(); return s.engine.Run(engineCtx) })
	base := cmp.Or(strings.TrimRight(s.config.ExternalURL, "/"), s.URL())
	for _, r := range s.receivers {
		front.Go(func() error { r.Deliver(ctx, s.engine, base); return nil })
	}
	for _, task := range tasks {
		front.Go(func() error { return task(ctx, s.engine) })
	}
	front.Go(func() error { s.metrics.countEvents(ctx, s.engine); return nil })
	err = front.Wait()
	stopEngine()
	return cmp.Or(back.Wait(), err)
}

func (s *Server) open(ctx context.Context, ledger *store.Store) (err error) {
	if s.engine, err = live.Open(ctx, ledger, s.config.Engine); err != nil {
		return err
	}
	if s.metrics.counted, err = s.engine.LastEvent(ctx); err != nil {
		return err
	}
	for _, r := range s.receivers {
		if err := r.Resume(ctx, s.engine); err != nil {
			return err
		}
	}
	s.dashboard = dashboard.New(s.engine, scopeOf)
	close(s.opened)
	return nil
}

func (s *Server) isOpen() bool {
	select {
	case <-s.opened:
		return true
	default:
		return false
	}
}

func (s *Server) serve(ctx context.Context) error {
	web := &http.Server{
		Handler: s.handler(), ErrorLog: slog.NewLogLogger(s.logger.Handler(), slog.LevelWarn), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: 2 * time.Minute,
		TLSConfig: &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return s.certificate.Load(), nil }},
	}
	failed := make(chan error, 1)
	go func() {
		if s.config.CertFile != "" {
			failed <- web.ServeTLS(s.listener, "", "")
		} else {
			failed <- web.Serve(s.listener)
		}
	}()
	var err error
	select {
	case err = <-failed:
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
