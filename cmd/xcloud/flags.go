package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// A choiceFlag keeps its values for the shell to complete.
type choiceFlag struct {
	*cli.StringFlag
	choices []string
}

// oneOf limits a flag to some values, and lists them in its help.
func oneOf(flag *cli.StringFlag, choices ...string) cli.Flag {
	list := strings.Join(choices, ", ")
	flag.Usage += ": " + list
	flag.Action = func(_ *cli.Context, value string) error {
		if !slices.Contains(choices, value) {
			return fmt.Errorf("--%s %s: choose from %s", flag.Name, value, list)
		}
		return nil
	}
	return choiceFlag{flag, choices}
}

// formatFlag offers some formats, of which the first is the default.
func formatFlag(formats ...string) cli.Flag {
	return oneOf(&cli.StringFlag{Name: "format", Value: formats[0], Usage: "write the result as `FORMAT`"}, formats...)
}

// durationFlag reads a time as a contract would. It is 0 if the flag has no value.
func durationFlag(c *cli.Context, name, example string) (time.Duration, error) {
	nanoseconds, err := quantityFlag(c, name, unit.Duration, 1e9, example)
	return time.Duration(nanoseconds), err
}

// timeoutFlag reads --timeout, within what PostgreSQL's statement_timeout can hold.
func timeoutFlag(c *cli.Context) (time.Duration, error) {
	timeout, err := durationFlag(c, "timeout", "30s")
	if err == nil && (timeout < time.Millisecond || timeout > 24*time.Hour) {
		err = fmt.Errorf("--timeout %s: give a time from 1ms to 24h", c.String("timeout"))
	}
	return timeout, err
}

// quantityFlag gives a flag's value in some parts of the base unit, or 0 if it has none.
func quantityFlag(c *cli.Context, name string, dimension unit.Dimension, parts float64, example string) (int64, error) {
	if !c.IsSet(name) && c.String(name) == "" {
		return 0, nil
	}
	if q, err := unit.Parse(c.String(name)); err == nil && q.Dimension == dimension {
		if value, _ := q.Value.Float64(); value*parts >= 1 && value*parts < math.MaxInt64 {
			return int64(math.Round(value * parts)), nil
		}
	}
	return 0, fmt.Errorf("--%s %s: give an amount above zero with its unit, such as %s", name, c.String(name), example)
}

// needPositive refuses a number that is not above zero, or is above the most.
func needPositive(c *cli.Context, name string, most float64) error {
	switch value := c.Float64(name); {
	case !c.IsSet(name) || value > 0 && value <= most:
		return nil
	case value > most:
		return fmt.Errorf("--%s %s: give a number of at most %.0f", name, c.String(name), most)
	}
	return fmt.Errorf("--%s %s: give a number above zero", name, c.String(name))
}

// refuseFlags refuses those that would have no effect.
func refuseFlags(c *cli.Context, reason string, names ...string) error {
	if i := slices.IndexFunc(names, c.IsSet); i >= 0 {
		return fmt.Errorf("--%s %s", names[i], reason)
	}
	return nil
}

// secretFlag reads a URL from a flag, or else from the environment, where other accounts cannot see its password.
func secretFlag(c *cli.Context, name string) string {
	return cmp.Or(c.String(name), os.Getenv("XCLOUD_"+strings.ToUpper(name)))
}
