package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/fleet/agent"
	"github.com/xcloud-sla/xcloud/internal/fleet/bus"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

var natsFlags = []cli.Flag{
	&cli.StringFlag{Name: "nats", Usage: "join the fleet on the NATS servers at `URL`, with commas between; also read from $XCLOUD_NATS"},
	&cli.StringFlag{Name: "nats-creds", Usage: "log in to NATS with the credentials in `FILE`", TakesFile: true},
	&cli.StringFlag{Name: "nats-ca", Usage: "use TLS to NATS, trusting the authority in `FILE`", TakesFile: true},
	&cli.StringFlag{Name: "nats-cert", Usage: "show NATS the certificate in `FILE`", TakesFile: true},
	&cli.StringFlag{Name: "nats-key", Usage: "read that certificate's key from `FILE`", TakesFile: true},
}

// natsConfig is nil if there is no URL.
func natsConfig(c *cli.Context) (*bus.Config, error) {
	config := bus.Config{URL: secretFlag(c, "nats"), Credentials: c.String("nats-creds"), CA: c.String("nats-ca"), Cert: c.String("nats-cert"), Key: c.String("nats-key")}
	switch {
	case config == bus.Config{}:
		return nil, nil
	case config.URL == "":
		return nil, fmt.Errorf("the --nats-… flags need --nats; %s", seeHelp(c))
	}
	return &config, nil
}

var agentCommand = &cli.Command{
	Name:        "agent",
	Usage:       "follow one server's log and sample its host, for the monitors of a fleet",
	Description: "It holds no contracts, and sends no SQL literal. SIGINT and SIGTERM stop it cleanly.",
	Flags: slices.Concat([]cli.Flag{
		followFlag,
		&cli.StringFlag{Name: "data", Value: "xcloud-agent", Usage: "keep the log's position and the spool in `DIR`", TakesFile: true},
		&cli.StringFlag{Name: "host", Usage: "call the server `NAME` in contracts and blame", DefaultText: "this machine's name"},
		&cli.StringFlag{Name: "server", Usage: "send to the `URL` of one xcloud serve in place of NATS, with any token in $XCLOUD_TOKEN"},
		dbFlag, noHostFlag,
		&cli.StringFlag{Name: "max-spool", Usage: "hold `SIZE` of unsent messages, and then leave the rest in the log", DefaultText: unit.Bytes.Format(agent.DefaultMaxSpool)},
	}, natsFlags, logFlags),
	Action: func(c *cli.Context) error {
		if c.NArg() > 0 || c.String("log") == "" {
			return fmt.Errorf("an agent takes --log PATH, and no contract; %s", seeHelp(c))
		}
		config := agent.Config{
			Log: c.String("log"), Data: c.String("data"), Host: c.String("host"), Logger: newLogger(),
			Sampling: sampling.Config{DB: secretFlag(c, "db"), NoHost: c.Bool("no-host")},
		}
		var problems [3]error
		config.LogOptions, problems[0] = logOptions(c, &progressBar{})
		config.MaxSpool, problems[1] = quantityFlag(c, "max-spool", unit.Bytes, 1, "1GB")
		config.Connect, problems[2] = uplinkOf(c)
		if err := cmp.Or(problems[:]...); err != nil {
			return err
		}
		beFrugal()
		return agent.Run(untilSignalled(c.Context), config)
	},
}

// beFrugal suits the runtime to a guest on a database host, where each of many cores would cost it memory.
func beFrugal() {
	if ballast = nil; os.Getenv("GOGC") == "" {
		debug.SetGCPercent(20)
	}
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(min(runtime.GOMAXPROCS(0), 2))
	}
	runtime.GC()
}

func uplinkOf(c *cli.Context) (func(host string) (agent.Uplink, error), error) {
	nats, err := natsConfig(c)
	switch server := c.String("server"); {
	case err != nil:
		return nil, err
	case (nats == nil) == (server == ""):
		return nil, errors.New("give either --nats URL or --server URL; " + seeHelp(c))
	case nats == nil:
		return func(string) (agent.Uplink, error) { return agent.NewHTTPUplink(server, os.Getenv("XCLOUD_TOKEN")) }, nil
	}
	return func(host string) (agent.Uplink, error) {
		return bus.Connect(*nats, "xcloud agent "+host, "agents."+host)
	}, nil
}
