package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// flagsFirst moves a command's flags ahead of its arguments, since the cli
// package takes everything after the first argument for another.
func flagsFirst(app *cli.App, args []string) []string {
	command, named := &cli.Command{Subcommands: app.Commands}, 1
	for ; named < len(args) && command.Command(args[named]) != nil; named++ {
		command = command.Command(args[named])
	}
	if len(command.Subcommands) > 0 || named == len(args) {
		return args
	}
	flags, operands := slices.Clone(args[:named]), []string{"--"}
	for i := named; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return slices.Concat(flags, operands, args[i+1:])
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		case arg == "-h" || arg == "--help":
			return append(flags[:named], arg)
		case valueFlag(command, arg) == nil:
			flags = append(flags, arg)
		case i+1 == len(args):
			return append(flags, arg) // which the cli package will refuse
		default:
			flags = append(flags, arg, args[i+1])
			i++
		}
	}
	return append(flags, operands...)
}

// valueFlag finds the flag that an argument names, if it takes a value.
func valueFlag(command *cli.Command, arg string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), strings.TrimLeft(arg, "-")) && flag.(cli.DocGenerationFlag).TakesValue() {
			return flag
		}
	}
	return nil
}

func usageError(c *cli.Context, err error, _ bool) error {
	if flag, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -"); unknown {
		var names []string
		for _, known := range c.Command.Flags {
			names = append(names, "--"+known.Names()[0])
		}
		return fmt.Errorf("unknown flag --%s; %s", flag, cmp.Or(syntax.Suggest("--"+flag, names), seeHelp(c)))
	}
	if flag, bare := strings.CutPrefix(err.Error(), "flag needs an argument: -"); bare {
		return fmt.Errorf("--%s needs a value; %s", flag, seeHelp(c))
	}
	var value, flag string
	if _, other := fmt.Sscanf(err.Error(), "invalid value %q for flag -%s", &value, &flag); other == nil {
		flag, wanted := strings.TrimSuffix(flag, ":"), "a whole number"
		if _, fractional := valueFlag(c.Command, flag).(*cli.Float64Flag); fractional {
			wanted = "a number"
		}
		return fmt.Errorf("--%s %s: give %s; %s", flag, value, wanted, seeHelp(c))
	}
	return fmt.Errorf("%w; %s", err, seeHelp(c))
}

func seeHelp(c *cli.Context) string { return "see `" + c.Command.HelpName + " --help`" }

func unknownCommand(c *cli.Context) error {
	if !c.Args().Present() {
		showHelp := cli.ShowAppHelp
		if c.App.Writer = c.App.ErrWriter; c.Command.Name != c.App.Name {
			showHelp = cli.ShowSubcommandHelp
		}
		return cmp.Or(showHelp(c), error(exitUnusable))
	}
	var names []string
	for _, command := range c.Command.VisibleCommands() {
		names = append(names, command.Name)
	}
	return fmt.Errorf("unknown command %q; %s", c.Args().First(), cmp.Or(syntax.Suggest(c.Args().First(), names), seeHelp(c)))
}

func noArgs(c *cli.Context) error {
	if c.Args().Present() {
		return fmt.Errorf("%s takes no arguments; %s", c.Command.Name, seeHelp(c))
	}
	return nil
}

// needArgs refuses a call with fewer than some arguments.
func needArgs(c *cli.Context, count int) error {
	if c.NArg() < count {
		return fmt.Errorf("usage: %s %s; %s", c.Command.HelpName, c.Command.ArgsUsage, seeHelp(c))
	}
	// An error about such a file would print its password.
	if slices.ContainsFunc(c.Args().Slice(), func(arg string) bool { return strings.Contains(arg, "://") || strings.Contains(arg, "password=") }) {
		if valueFlag(c.Command, "--db") != nil {
			return errors.New("a database is given where a file is expected: put --db before it")
		}
		return errors.New("a URL is given where a file is expected")
	}
	inputs := slices.Concat(c.Args().Slice(), c.StringSlice("metrics"), []string{c.String("providers"), c.String("sample")})
	if i := slices.Index(inputs, "-"); i >= 0 && slices.Contains(inputs[i+1:], "-") {
		return errors.New("standard input (-) can be read only once")
	}
	return nil
}
