package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/calibrate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/show"
)

var calibrateCommand = &cli.Command{
	Name:        "calibrate",
	Usage:       "fit a model's params to the latencies in logs",
	ArgsUsage:   "FILE.sla LOG...",
	Description: "It prints FILE.sla with the fitted values, and the error on queries left out of the fit. The logs must hold plans.",
	Flags:       slices.Concat([]cli.Flag{formatFlag("text", "json"), metricsFlag}, logFlags),
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 2); err != nil {
			return err
		}
		program, err := loadProgram(c.Args().First())
		if err != nil {
			return err
		}
		supplied, err := loadMetrics(program, c.StringSlice("metrics"))
		if err != nil {
			return err
		}
		sample, err := sampleLogs(c, c.Args().Tail())
		if err != nil {
			return err
		}
		result, err := calibrate.Run(program, sample, supplied)
		if err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, strings.Join(result.Summary(), "\n"))
		if c.String("format") == "json" {
			return show.WriteIndented(os.Stdout, result)
		}
		_, err = fmt.Print(result.Source)
		return err
	},
}

func sampleLogs(c *cli.Context, paths []string) (*calibrate.Sample, error) {
	bar := newProgressBar()
	options, err := logOptions(c, bar)
	if err != nil {
		return nil, err
	}
	var sample calibrate.Sample
	summary, err := logs.Read(paths, options, func(batch []collect.Query) error {
		sample.Add(batch...)
		return nil
	})
	bar.clear()
	for _, note := range summary.Notes {
		fmt.Fprintln(os.Stderr, "xcloud: note:", note)
	}
	if len(summary.Gaps) > 0 {
		fmt.Fprintln(os.Stderr, "xcloud: warning: the fit may be biased, since the log leaves statements out:", summary.Gaps[0].Reason)
	}
	return &sample, err
}
