package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/advise/provider"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/replay"
)

var adviseProviderCommand = &cli.Command{
	Name:      "provider",
	Usage:     "rank offers of hosting by their price plus what the logged workload would owe on each",
	ArgsUsage: "FILE.sla LOG... --providers FILE.csv",
	Description: "The table has the columns name, price and one for each property, such as cloud.read_latency with values such as 0.2ms.\n" +
		"An empty cell keeps the recorded value. A price may name its time, as 400/month does; one that does not is for the log.",
	Flags: slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "providers", Usage: "read the offers from `FILE`", TakesFile: true},
		&cli.StringFlag{Name: "per", Usage: "the `TIME` that a price covers if the table does not say: hour, day, week, month, quarter or year", DefaultText: "the log"},
		formatFlag("text", "json"), metricsFlag, completeFlag,
	}, logFlags),
	Action: func(c *cli.Context) error {
		program, err := loadPricedProgram(c)
		if err != nil {
			return err
		}
		offers, err := loadOffers(c, program)
		if err != nil {
			return err
		}
		ranking, err := withJob(c, program, func(job replay.Job) (*provider.Ranking, error) { return provider.Rank(offers, job) })
		if err != nil {
			return err
		}
		return writeAdvice(c, ranking, ranking.Doubts)
	},
}

func loadOffers(c *cli.Context, program *compiler.Program) (offers []*provider.Offer, err error) {
	var per time.Duration
	if c.IsSet("per") {
		if per, err = expense.Term(c.String("per")); err != nil {
			return nil, fmt.Errorf("--per: %w", err)
		}
	}
	switch path := c.String("providers"); path {
	case "":
		return nil, errors.New("--providers is needed: a CSV file with the columns name, price and one for each property, such as cloud.read_latency")
	case "-":
		return provider.ReadOffers(inputName(path), os.Stdin, program, per)
	default:
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return provider.ReadOffers(path, file, program, per)
	}
}
