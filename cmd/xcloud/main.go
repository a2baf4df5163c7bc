// Command xcloud checks PostgreSQL logs against latency contracts, and says
// what is owed and who is accountable.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	_ "time/tzdata" // zones must not depend on the host

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// An exitCode is an error that has been reported in full.
type exitCode int

const (
	exitViolated exitCode = 1
	exitUnusable exitCode = 2 // bad usage or input, or evidence too poor to judge
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

func main() { os.Exit(run(os.Args)) }

// Reading a log makes much garbage around a tiny heap. Memory that is never
// touched costs nothing, and spaces out collections by its size.
var ballast []byte

func run(args []string) int {
	ballast = make([]byte, 24<<20)
	defer runtime.KeepAlive(&ballast)

	app := newApp()
	err := app.Run(flagsFirst(app, args))
	var code exitCode
	if err != nil && !errors.As(err, &code) {
		code = complain(err)
	}
	return int(code)
}

// complain prints an error.
func complain(err error) exitCode {
	var diagnostics syntax.Diagnostics
	if errors.As(err, &diagnostics) {
		fmt.Fprintln(os.Stderr, diagnostics)
	} else {
		fmt.Fprintln(os.Stderr, "xcloud:", err)
	}
	return exitUnusable
}

func newApp() *cli.App {
	app := &cli.App{
		Name:        "xcloud",
		Usage:       "check PostgreSQL logs against latency contracts",
		Description: "Exit status: 0 fine, 1 an SLA was violated or a test failed, 2 bad usage or input, or evidence too poor to judge.",
		Commands: []*cli.Command{
			demoCommand, initCommand, checkCommand, serveCommand, agentCommand, gatewayCommand, adviseCommand, quoteCommand,
			compileCommand, testCommand, fmtCommand, calibrateCommand, simulateCommand, completionCommand, versionCommand, completeCommand,
		},
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		OnUsageError:              usageError,
		Action:                    unknownCommand,
	}
	app.Version, _ = built()
	cli.VersionPrinter = printVersion
	for _, command := range slices.Concat(app.Commands, adviseCommand.Subcommands) {
		command.OnUsageError, command.HideHelpCommand = usageError, true
	}
	return app
}
