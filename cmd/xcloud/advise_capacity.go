package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/advise/capacity"
	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/replay"
	"github.com/xcloud-sla/xcloud/sched"
	"github.com/xcloud-sla/xcloud/simulate"
)

var adviseCapacityCommand = &cli.Command{
	Name:        "capacity",
	Usage:       "find how many slots or servers cost least in price plus penalties, as the logged traffic grows",
	ArgsUsage:   "FILE.sla LOG... --slot-price PRICE | --server-price PRICE --slots N",
	Description: dispatcherList(),
	Flags: slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "slot-price", Usage: "size the slots of one server, each at a `PRICE` such as 40/month"},
		&cli.StringFlag{Name: "server-price", Usage: "size the number of servers, each at a `PRICE` such as 0.45/hour"},
		&cli.IntFlag{Name: "slots", Usage: "each server runs `N` queries at once", DefaultText: "none"},
		&cli.StringFlag{Name: "growth", Value: "1x", Usage: "the traffic to size for, as a `FACTOR` such as 3x, or a rise such as 50%"},
		&cli.StringFlag{Name: "policy", Value: "fcfs", Usage: "order each queue by the policy `NAME`: fcfs as a plain pool does, auto as the gateway does, or any of simulate's"},
		&cli.StringFlag{Name: "dispatcher", Usage: "share the queries among servers only by `NAME`", DefaultText: "the best"},
		&cli.IntFlag{Name: "runs", Usage: "simulate each size on `N` resamplings of the log", DefaultText: "4 to 20, by its length"},
		&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "seed the first run with `N`"},
		expiryFlag,
		formatFlag("text", "json"), metricsFlag, completeFlag,
	}, logFlags),
	Action: func(c *cli.Context) error {
		program, err := loadPricedProgram(c)
		if err != nil {
			return err
		}
		question, err := capacityQuestion(c, program.Currency)
		if err != nil {
			return err
		}
		advice, err := withJob(c, program, func(job replay.Job) (*capacity.Advice, error) { return capacity.Advise(question, job) })
		if err != nil {
			return err
		}
		return writeAdvice(c, advice, advice.Doubts)
	},
}

func dispatcherList() string {
	list := "The dispatchers:"
	for _, d := range simulate.Dispatchers() {
		list += fmt.Sprintf("\n  %-12s %s", d.Name, d.Summary)
	}
	return list
}

func capacityQuestion(c *cli.Context, currency unit.Currency) (q capacity.Question, err error) {
	q = capacity.Question{ServerSlots: c.Int("slots"), Runs: c.Int("runs")}
	if q.Price, err = capacityPrice(c, currency); err != nil {
		return q, err
	}
	if q.Growth, err = growthFactor(c.String("growth")); err != nil {
		return q, err
	}
	if q.Policy, err = sched.Lookup(c.String("policy")); err != nil {
		return q, err
	}
	if q.Options, err = simulationOptions(c); err != nil {
		return q, err
	}
	if q.Options.Dispatcher = c.String("dispatcher"); c.IsSet("dispatcher") {
		_, err = simulate.LookupDispatcher(q.Options.Dispatcher)
	}
	return q, err
}

func capacityPrice(c *cli.Context, currency unit.Currency) (price expense.Price, err error) {
	flag := "server-price"
	switch {
	case c.IsSet("slot-price") == c.IsSet("server-price"):
		return price, errors.New("give either --slot-price 40/month, or --server-price 300/month with the --slots of a server")
	case c.IsSet("slot-price"):
		flag, err = "slot-price", refuseFlags(c, "is for sizing servers: give --server-price", "slots", "dispatcher")
	case !c.IsSet("slots"):
		err = errors.New("--server-price needs --slots: how many queries a server runs at once, which is about its cores")
	}
	if err != nil {
		return price, err
	}
	switch price, err = expense.ParsePrice(c.String(flag), currency, nil); {
	case err != nil:
		return price, fmt.Errorf("--%s: %w", flag, err)
	case price.Amount.Sign() == 0:
		return price, fmt.Errorf("--%s %s: give a price above zero; if it starts with $, put it in single quotes", flag, c.String(flag))
	case price.Per == 0:
		return price, fmt.Errorf("--%s: say what time it covers, as in %s/month or %[2]s/hour", flag, c.String(flag))
	}
	return price, nil
}

// growthFactor reads 3x, 3, or a rise of 50%.
func growthFactor(text string) (float64, error) {
	number, isRise := strings.CutSuffix(strings.TrimSuffix(text, "x"), "%")
	factor, err := strconv.ParseFloat(number, 64)
	if isRise {
		factor = 1 + factor/100
	}
	if err != nil || !(factor >= 0.01 && factor <= 1000) {
		return 0, fmt.Errorf("--growth %s: give a factor from 0.01x to 1000x, or a rise such as 50%%", text)
	}
	return factor, nil
}
