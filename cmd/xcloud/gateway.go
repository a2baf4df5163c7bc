package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/url"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/enforce"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/server"
	"github.com/xcloud-sla/xcloud/sched"
)

var gatewayCommand = &cli.Command{
	Name:      "gateway",
	Usage:     "stand between clients and PostgreSQL, and run the waiting queries in the order that costs least",
	ArgsUsage: "FILE.sla",
	Description: "It also does all that serve does, from its own timings. SIGHUP reloads. SIGINT and SIGTERM let transactions finish first.\n" +
		"`xcloud simulate --help` lists the policies.",
	Flags: slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "listen", Value: "127.0.0.1:6543", Usage: "take PostgreSQL clients at `ADDR`"},
		&cli.StringFlag{Name: "upstream", Value: "127.0.0.1:5432", Usage: "the server, as `HOST:PORT`"},
		&cli.IntFlag{Name: "slots", Usage: "run `N` transactions at once", DefaultText: "as many as keep the server busy"},
		&cli.StringFlag{Name: "policy", Value: sched.Default, Usage: "order the queue by the policy `NAME`"},
		&cli.BoolFlag{Name: "observe", Usage: "measure, and never queue", DisableDefaultText: true},
		&cli.StringFlag{Name: "max-wait", Usage: "refuse a statement that has waited for `TIME`", DefaultText: "100 times the longest limit, from 10s to 1m"},
		&cli.IntFlag{Name: "max-queue", Value: gateway.DefaultMaxQueue, Usage: "refuse a statement when `N` are waiting"},
		&cli.IntFlag{Name: "max-clients", Value: gateway.DefaultMaxClients, Usage: "refuse a client when `N` are connected"},
		&cli.StringFlag{Name: "lease", Usage: "give a statement's slot to another after `TIME`", DefaultText: gateway.DefaultLease.String()},
		oneOf(&cli.StringFlag{Name: "upstream-tls", Usage: "use TLS to the server by libpq's ssl `MODE`", DefaultText: "disable on loopback, else prefer"},
			"disable", "prefer", "require", "verify-ca", "verify-full"),
		&cli.StringFlag{Name: "upstream-ca", Usage: "check the server's certificate against those in `FILE`", TakesFile: true},
		&cli.StringFlag{Name: "http", Usage: "serve the dashboard and the API at `ADDR`", DefaultText: defaultAddress + ", or any free port"},
		&cli.StringFlag{Name: "log", Usage: "estimate new queries by the plans in the PostgreSQL log at `PATH`", TakesFile: true},
	}, logFlags, serverFlags),
	Action: runGateway,
}

func runGateway(c *cli.Context) error {
	config, err := serverConfig(c, cmp.Or(c.String("http"), defaultAddress))
	if err != nil {
		return err
	}
	settings, err := gatewayConfig(c)
	if err != nil {
		return err
	}
	var web *server.Server
	if settings.Logger = config.Engine.Logger; config.CertFile != "" {
		settings.Certificate = func() *tls.Certificate { return web.Certificate() }
	}
	engine := &config.Engine
	plans := engine.Log
	engine.Log, engine.Relayed = "", true
	engine.Sampling.NoHost = true // only blame on plans would read that
	ballast = nil                 // it would let the heap grow for nothing
	program, err := engine.Load()
	if err != nil {
		return err
	}
	g, err := gateway.New(program, settings)
	if err != nil {
		return err
	}
	warnOfDistrust(program, engine.Logger)
	engine.First, engine.Load = program, schedulable(engine.Load, engine.Logger)
	engine.Reloaded = func(p *compiler.Program) { _ = g.Reload(p) } // Load has checked it
	metrics := enforce.NewMetrics(g)
	config.Collectors = append(config.Collectors, metrics)

	listener, err := g.Listen(c.String("listen"))
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	if web, err = server.Listen(config); errors.Is(err, syscall.EADDRINUSE) && !c.IsSet("http") {
		config.Address = "127.0.0.1:0"
		web, err = server.Listen(config)
	}
	if err != nil {
		return err
	}
	if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() && config.CertFile == "" {
		engine.Logger.Warn("clients' queries will cross the network in the clear: give --tls-cert and --tls-key")
	}
	fmt.Fprintf(os.Stderr, "xcloud: gateway on %s, for %s\n", listener.Addr(), settings.Upstream)

	relay := enforce.Start(g, listener, web.Started())
	tasks := []server.Task{func(ctx context.Context, e *live.Engine) error { return relay.Feed(ctx, e, metrics, engine.Logger) }}
	if plans != "" {
		tasks = append(tasks, func(ctx context.Context, e *live.Engine) error {
			return enforce.LearnPlans(ctx, g, e, plans, engine.LogOptions, engine.Samples)
		})
	}
	return errors.Join(runServer(c.Context, web, tasks...), relay.Close())
}

// schedulable adds the gateway's own checks to a reload, so that the ledger never takes a contract that the queue refuses.
func schedulable(load func() (*compiler.Program, error), logger *slog.Logger) func() (*compiler.Program, error) {
	return func() (*compiler.Program, error) {
		program, err := load()
		if err != nil {
			return nil, err
		}
		warnOfDistrust(program, logger)
		return program, gateway.Check(program)
	}
}

func warnOfDistrust(program *compiler.Program, logger *slog.Logger) {
	if fields := strings.Join(gateway.Distrusted(program), ", "); fields != "" {
		logger.Warn("a client can set " + fields + " to anything, so that earns no place in the queue: if your clients are your own, add `trust " + fields + "` to the contract")
	}
}

func gatewayConfig(c *cli.Context) (config gateway.Config, err error) {
	config = gateway.Config{
		Upstream: c.String("upstream"), Policy: c.String("policy"), Slots: c.Int("slots"), Observe: c.Bool("observe"),
		MaxQueue: c.Int("max-queue"), MaxClients: c.Int("max-clients"),
	}
	for _, name := range []string{"slots", "max-queue", "max-clients"} {
		if err := needPositive(c, name, math.MaxInt32); err != nil {
			return config, err
		}
	}
	var badWait, badLease error
	config.MaxWait, badWait = durationFlag(c, "max-wait", "10s")
	config.Lease, badLease = durationFlag(c, "lease", "5s")
	return config, cmp.Or(badWait, badLease, upstreamTLS(c, &config))
}

func upstreamTLS(c *cli.Context, config *gateway.Config) error {
	host, _, err := net.SplitHostPort(config.Upstream)
	if err != nil {
		return fmt.Errorf("--upstream %s: give HOST:PORT, such as localhost:5432", config.Upstream)
	}
	mode := "prefer"
	if c.IsSet("upstream-ca") {
		mode = "verify-full"
	} else if host == "localhost" || host == "" || net.ParseIP(host).IsLoopback() {
		mode = "disable"
	}
	mode = cmp.Or(c.String("upstream-tls"), mode)
	// The server must never see a certificate of the gateway's, or any client could log in by it.
	options := url.Values{"sslmode": {mode}, "sslrootcert": {c.String("upstream-ca")}, "sslcert": {""}, "sslkey": {""}}
	parsed, err := pgconn.ParseConfig((&url.URL{Scheme: "postgres", Host: config.Upstream, RawQuery: options.Encode()}).String())
	if err != nil {
		return fmt.Errorf("--upstream and --upstream-ca: %w", cmp.Or(errors.Unwrap(err), err))
	}
	if config.UpstreamTLS, config.NeedsTLS = parsed.TLSConfig, mode != "prefer"; parsed.TLSConfig != nil {
		config.UpstreamTLS.Certificates = nil
	}
	return nil
}
