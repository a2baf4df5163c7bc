package main

import (
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/compiler"
)

var adviseCommand = &cli.Command{
	Name:        "advise",
	Usage:       "choose a plan, a provider, a capacity or a table's layout by what each would cost",
	Action:      unknownCommand,
	Subcommands: []*cli.Command{advisePlanCommand, adviseProviderCommand, adviseCapacityCommand, adviseLayoutCommand},
}

// loadPricedProgram loads the contract that comes before some logs, if anything can be owed under it.
func loadPricedProgram(c *cli.Context) (*compiler.Program, error) {
	if err := needArgs(c, 2); err != nil {
		return nil, err
	}
	program, err := loadProgram(c.Args().First())
	if err != nil {
		return nil, err
	}
	return program, expense.NeedMoney(program, c.Args().First())
}

type writable interface {
	WriteText(io.Writer) error
	WriteJSON(io.Writer) error
}

// writeAdvice prints what was found, and fails if the evidence was too poor for advice.
func writeAdvice(c *cli.Context, advice writable, doubts []string) error {
	write := advice.WriteText
	if c.String("format") == "json" {
		write = advice.WriteJSON
	}
	if err := write(os.Stdout); err != nil || doubts == nil {
		return err
	}
	return fmt.Errorf("no advice: %s", doubts[0])
}
