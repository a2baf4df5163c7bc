package main

import "github.com/urfave/cli/v2"

var adviseCommand = &cli.Command{
	Name:        "advise",
	Usage:       "choose a plan, a provider, a capacity or a table's layout by what each would cost",
	Action:      unknownCommand,
	Subcommands: []*cli.Command{advisePlanCommand, adviseProviderCommand, adviseCapacityCommand, adviseLayoutCommand},
}
