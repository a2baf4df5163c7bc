package main

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/advise"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/replay"
)

var quoteCommand = &cli.Command{
	Name:        "quote",
	Usage:       "price a template on past traffic: credits, profit and risk over a range of limits",
	ArgsUsage:   "FILE.sla LOG...",
	Description: "The risk is the share of tenant-periods that owe something, or of windows if the contract has no period.",
	Flags: slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "template", Usage: "quote the template or sla called `NAME`", DefaultText: "the first"},
		&cli.StringFlag{Name: "risk", Value: "5%", Usage: "the greatest risk to accept, as a `PERCENTAGE`"},
		&cli.StringFlag{Name: "vary", Usage: "try these `VALUES`: limit, limit=10ms..1s or limit=20ms,50ms", DefaultText: "a limit, within its bounds"},
		&cli.StringSliceFlag{Name: "set", Usage: "fix a parameter for all tenants, as `NAME=VALUE`: fee=4000USD"},
		&cli.StringFlag{Name: "per", Usage: "take each value of `FIELD` for a tenant, in place of the file's instances"},
		&cli.StringFlag{Name: "fee", Usage: "the `PARAMETER` that a tenant pays each period", DefaultText: "the one called fee or price"},
		formatFlag("text", "json"), metricsFlag, completeFlag,
	}, logFlags),
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 2); err != nil {
			return err
		}
		q, err := quote(c)
		if err != nil {
			return err
		}
		if err := writeAdvice(c, q, nil); err != nil || q.Doubts == nil {
			return err
		}
		return fmt.Errorf("no confident quote: %s", q.Doubts[0])
	},
}

func quote(c *cli.Context) (*advise.Quote, error) {
	risk, err := unit.Parse(c.String("risk"))
	if err != nil || risk.Dimension != unit.Number || risk.Value.Sign() < 0 || risk.Value.Cmp(big.NewRat(1, 1)) >= 0 {
		return nil, fmt.Errorf("--risk %s: give a share from 0%% to under 100%%, such as 5%%", c.String("risk"))
	}
	program, err := loadProgram(c.Args().First())
	if err != nil {
		return nil, err
	}
	names := program.Offers()
	if names == nil {
		return nil, fmt.Errorf("%s has no template or sla to quote", c.Args().First())
	}
	offer, err := program.Offer(cmp.Or(c.String("template"), names[0]), c.String("per"))
	if err != nil {
		return nil, err
	}
	terms := advise.Terms{Risk: risk.Value, Vary: c.String("vary"), Set: c.StringSlice("set"), Fee: c.String("fee")}
	q, err := withJob(c, offer.Program, func(job replay.Job) (*advise.Quote, error) { return advise.NewQuote(offer, terms, job) })
	if err == nil && len(names) > 1 && !c.IsSet("template") {
		q.Notes = append(q.Notes, "Not quoted: "+strings.Join(names[1:], ", ")+". Choose one with --template.")
	}
	return q, err
}
