package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/server"
)

const defaultAddress = "127.0.0.1:8432"

var (
	followFlag = &cli.StringFlag{Name: "log", Usage: "follow the PostgreSQL log at `PATH`: a file, a folder or a glob", TakesFile: true}
	dbFlag     = &cli.StringFlag{Name: "db", Usage: "sample and probe the PostgreSQL at `URL`; also read from $XCLOUD_DB"}
	noHostFlag = &cli.BoolFlag{Name: "no-host", Usage: "do not sample this machine, as the server runs on another", DisableDefaultText: true}
)

// serverFlags are those of every command that runs a server, but for its address.
var serverFlags = []cli.Flag{
	&cli.StringFlag{Name: "data", Value: "xcloud-data", Usage: "keep the ledger in `DIR`", TakesFile: true},
	dbFlag,
	&cli.StringFlag{Name: "prometheus", Usage: "ask the Prometheus at `URL` for properties from promql"},
	metricsFlag,
	&cli.StringFlag{Name: "grace", Usage: "keep a window open for `TIME` after its end", DefaultText: unit.Duration.Format(live.DefaultGrace.Seconds())},
	&cli.StringFlag{Name: "retain", Usage: "keep evidence and windows for `TIME`; statements are kept for good", DefaultText: fmt.Sprint(live.DefaultRetain.Hours()/24, "d")},
	&cli.StringFlag{Name: "max-evidence", Usage: "remove the oldest evidence beyond `SIZE`", DefaultText: unit.Bytes.Format(live.DefaultMaxEvidence)},
	&cli.StringFlag{Name: "tokens", Usage: "ask for a token from `FILE`, which has one and its role on each line", TakesFile: true},
	&cli.StringFlag{Name: "tls-cert", Usage: "offer TLS with the certificate in `FILE`", TakesFile: true},
	&cli.StringFlag{Name: "tls-key", Usage: "read the certificate's key from `FILE`", TakesFile: true},
	&cli.StringSliceFlag{Name: "allow-host", Usage: "also answer requests for the host `NAME`"},
	&cli.StringSliceFlag{Name: "webhook", Usage: "post alerts to `URL`, in Alertmanager's webhook format"},
	&cli.StringFlag{Name: "external-url", Usage: "link alerts to `URL`, where others reach this server"},
}

var serveCommand = &cli.Command{
	Name:        "serve",
	Usage:       "monitor a live server: a ledger, an HTTP API, a dashboard and metrics",
	ArgsUsage:   "FILE.sla",
	Description: "SIGHUP reloads the contract, the tokens and the certificate. SIGINT and SIGTERM stop it cleanly.",
	Flags: slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "listen", Value: defaultAddress, Usage: "serve HTTP at `ADDR`; any but a loopback one needs --tokens"},
		followFlag, noHostFlag, completeFlag,
	}, logFlags, serverFlags, []cli.Flag{
		&cli.StringFlag{Name: "store", Usage: "keep the ledger in the PostgreSQL at `URL`, which monitors can share; also read from $XCLOUD_STORE"},
		&cli.StringFlag{Name: "agent-timeout", Usage: "close windows as unknown once an agent has been silent for `TIME`", DefaultText: unit.Duration.Format(live.DefaultAgentTimeout.Seconds())},
	}, natsFlags),
	Action: func(c *cli.Context) error {
		config, err := serverConfig(c, c.String("listen"))
		if err != nil {
			return err
		}
		if err := joinFleet(c, &config); err != nil {
			return err
		}
		s, err := server.Listen(config)
		if err != nil {
			return err
		}
		return runServer(c.Context, s)
	},
}

func joinFleet(c *cli.Context, config *server.Config) (err error) {
	engine := &config.Engine
	timeout, badTimeout := durationFlag(c, "agent-timeout", "15m")
	config.Store, engine.AgentTimeout = secretFlag(c, "store"), timeout
	config.NATS, err = natsConfig(c)
	switch local := engine.Log != "" || engine.Sampling.DB != ""; {
	case local && config.NATS != nil && config.Store != "":
		return errors.New("any monitor may come to judge, so agents read the logs and the databases: give --log and --db (or $XCLOUD_DB) to `xcloud agent`")
	case !local && (config.NATS != nil || config.Store != "" || engine.Sampling.NoHost): // agents do the sampling
		engine.Sampling.NoHost, engine.Sampling.Leave = true, compiler.SQL
	}
	return cmp.Or(badTimeout, err)
}

func serverConfig(c *cli.Context, address string) (config server.Config, err error) {
	if err := needArgs(c, 1); err != nil {
		return config, err
	}
	contract := c.Args().First()
	if c.NArg() > 1 || contract == "-" {
		return config, fmt.Errorf("give one contract, as a file that can be reloaded, and all else by flags; %s", seeHelp(c))
	}
	engine := live.Config{
		Log: c.String("log"), Complete: c.Bool("complete"), Logger: newLogger(),
		Sampling: &sampling.Config{DB: secretFlag(c, "db"), Prometheus: c.String("prometheus"), NoHost: c.Bool("no-host")},
	}
	var badGrace, badRetain, badSize error
	engine.Grace, badGrace = durationFlag(c, "grace", "30s")
	engine.Retain, badRetain = durationFlag(c, "retain", "62d")
	engine.MaxEvidence, badSize = quantityFlag(c, "max-evidence", unit.Bytes, 1, "10GB")
	engine.LogOptions, err = logOptions(c, &progressBar{})
	if err := cmp.Or(badGrace, badRetain, badSize, err); err != nil {
		return config, err
	}
	if engine.Samples, err = readSamples(c.StringSlice("metrics")); err != nil {
		return config, err
	}
	engine.Load = func() (*compiler.Program, error) {
		program, err := loadProgram(contract)
		if err == nil {
			_, err = newMetrics(program, engine.Samples)
		}
		return program, err
	}
	return server.Config{
		Address: address, Data: c.String("data"), Engine: engine, Tokens: c.String("tokens"),
		CertFile: c.String("tls-cert"), KeyFile: c.String("tls-key"), Hosts: c.StringSlice("allow-host"), Webhooks: c.StringSlice("webhook"),
		ExternalURL: c.String("external-url"),
	}, nil
}

// runServer runs a server, and any tasks beside it, until a signal stops it.
func runServer(ctx context.Context, s *server.Server, tasks ...server.Task) error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(60) // a server shares its host with the database, and its heap is mostly long-lived
	}
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	ctx = untilSignalled(ctx)
	go func() {
		// A mistake in the contract or the folder should come in place of this line, but a long recovery should not hold it up.
		select {
		case <-s.Started():
		case <-time.After(2 * time.Second):
		}
		fmt.Fprintln(os.Stderr, "xcloud: serving on", s.URL())
		<-s.Started()
		for range hangups {
			_, _ = s.Reload(ctx) // it logs what went wrong
		}
	}()
	return s.Run(ctx, tasks...)
}

// untilSignalled ends at SIGINT or SIGTERM. A second one kills.
func untilSignalled(ctx context.Context) context.Context {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

func newLogger() *slog.Logger { return slog.New(slog.NewTextHandler(os.Stderr, nil)) }
