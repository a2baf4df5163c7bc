package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

const maxPlanMiB = 64

var compileCommand = &cli.Command{
	Name:      "compile",
	Usage:     "find the mistakes in a contract, and sum it up or apply its model to plans",
	ArgsUsage: "FILE.sla [PLAN...]",
	Description: fmt.Sprintf("A PLAN is a file of EXPLAIN output in text, JSON, YAML or XML, or - for standard input, of at most %d MiB.",
		maxPlanMiB),
	Flags: []cli.Flag{formatFlag("text", "json", "dot", "svg"), metricsFlag},
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 1); err != nil {
			return err
		}
		format, paths := c.String("format"), c.Args().Tail()
		if len(paths) == 0 && (format == "dot" || format == "svg") {
			return fmt.Errorf("--format %s draws plans, so name one after the contract; %s", format, seeHelp(c))
		}
		program, err := loadProgram(c.Args().First())
		if err != nil {
			return err
		}
		metrics, err := loadMetrics(program, c.StringSlice("metrics"))
		if err != nil {
			return err
		}
		sheet, err := annotatePlans(program, metrics, paths)
		switch {
		case err != nil:
			return err
		case format == "json":
			return writeCompiled(program, sheet)
		case format == "dot":
			return sheet.WriteDOT(os.Stdout)
		case format == "svg":
			return sheet.WriteSVG(os.Stdout)
		case len(paths) > 0:
			return sheet.WriteText(os.Stdout)
		}
		return report.WriteProgram(os.Stdout, program)
	},
}

// annotatePlans evaluates the model on every plan in some files, and warns of what it could not do.
func annotatePlans(program *compiler.Program, metrics *annotate.Metrics, paths []string) (*draw.Sheet, error) {
	sheet := &draw.Sheet{}
	for _, path := range paths {
		plans, err := readPlans(path)
		if err != nil {
			return nil, err
		}
		for _, p := range plans {
			g := annotate.NewGraph(program)
			g.Build(queryOf(p.Plan), p.Plan)
			g.Evaluate(g.Alone(metrics))
			doubts := g.Caveats()
			if g.CostUnknown() {
				doubts = slices.Concat(doubts, g.Missing())
			}
			for _, doubt := range doubts {
				fmt.Fprintf(os.Stderr, "xcloud: warning: %s: %s\n", p.name, show.Plain(doubt, 500))
			}
			sheet.Add(p.name, g)
		}
	}
	return sheet, nil
}

type namedPlan struct {
	*plan.Plan
	name string
}

func readPlans(path string) ([]namedPlan, error) {
	var plans []*plan.Plan
	text, err := readText(path)
	if err == nil {
		plans, err = postgres.Parse(text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(path), err)
	}
	named := make([]namedPlan, len(plans))
	for i, p := range plans {
		if named[i] = (namedPlan{p, inputName(path)}); len(plans) > 1 {
			named[i].name += fmt.Sprint(", plan ", i+1)
		}
	}
	return named, nil
}

func inputName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return path
}

// readText reads a file of plans or SQL, or standard input. The caller names the file in an error.
func readText(path string) (string, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return "", errors.Unwrap(err)
		}
		defer file.Close()
	}
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxPlanMiB<<20+1))
	if err == nil && len(text) > maxPlanMiB<<20 {
		return "", fmt.Errorf("a file of plans may hold at most %d MiB; for a log, use `xcloud check`", maxPlanMiB)
	}
	return string(text), err
}

// queryOf stands for the execution that a plan describes.
func queryOf(p *plan.Plan) *collect.Query {
	if nanoseconds := math.Round(p.ExecutionTime * 1e9); nanoseconds < math.MaxInt64 {
		return &collect.Query{Latency: time.Duration(nanoseconds)}
	}
	return &collect.Query{Outcome: collect.Planned}
}

func writeCompiled(program *compiler.Program, sheet *draw.Sheet) error {
	type slaJSON struct {
		Name   string   `json:"name"`
		Window float64  `json:"window"`
		Terms  []string `json:"terms"`
	}
	slas := make([]slaJSON, len(program.SLAs))
	for i, sla := range program.SLAs {
		slas[i] = slaJSON{sla.Name, sla.Window.Seconds(), report.Terms(program, sla)}
	}
	return show.WriteIndented(os.Stdout, struct {
		Model    string    `json:"model"`
		Currency string    `json:"currency,omitempty"`
		SLAs     []slaJSON `json:"slas"`
		draw.Document
	}{program.Model.Name, string(program.Currency), slas, sheet.Document()})
}
