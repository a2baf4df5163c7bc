package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/internal/starter"
)

var initCommand = &cli.Command{
	Name:        "init",
	Usage:       "print a starter contract that your own log meets, and the PostgreSQL settings that it lacks",
	ArgsUsage:   "LOG...",
	Description: "Save the result: xcloud init postgresql.log > service.sla",
	Flags:       slices.Concat([]cli.Flag{completeFlag}, logFlags),
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 1); err != nil {
			return err
		}
		bar := newProgressBar()
		options, err := logOptions(c, bar)
		if err != nil {
			return err
		}
		s, err := starter.New(c.Args().Slice(), options, c.Bool("complete"))
		if bar.clear(); s == nil {
			return err
		}
		if s.Doubtful {
			hint := " If it does not, pass --complete."
			if c.Bool("complete") {
				hint = ""
			}
			fmt.Fprintln(os.Stderr, "xcloud: warning: the limits are doubtful, since the log leaves statements out."+hint)
		}
		for _, note := range s.Notes {
			fmt.Fprintln(os.Stderr, "xcloud: note:", note)
		}
		for _, advice := range s.Advice {
			fmt.Fprintln(os.Stderr, "xcloud:", advice.Finding)
			for _, line := range advice.Lines {
				fmt.Fprintln(os.Stderr, "   ", line)
			}
		}
		if err == nil {
			_, err = fmt.Print(s.Contract)
		}
		return err
	},
}
