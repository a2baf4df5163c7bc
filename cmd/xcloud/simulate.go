package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/replay"
	"github.com/xcloud-sla/xcloud/sched"
	"github.com/xcloud-sla/xcloud/simulate"
)

var expiryFlag = &cli.StringFlag{Name: "max-wait", Usage: "a query expires once it has waited for `TIME`; 0 for never", DefaultText: "100 times the longest limit"}

var simulateCommand = &cli.Command{
	Name:        "simulate",
	Usage:       "replay a log through a queue, to see what each scheduling policy would have cost",
	ArgsUsage:   "FILE.sla LOG... | --workload NAME",
	Description: policyList(),
	Flags: slices.Concat([]cli.Flag{
		formatFlag("text", "json", "html"),
		&cli.StringFlag{Name: "policy", Usage: "compare these `POLICIES`, separated by commas, or all"},
		&cli.Float64Flag{Name: "load", Usage: "the work that arrives, as a `SHARE` of what the slots can do", DefaultText: "as recorded"},
		&cli.IntFlag{Name: "slots", Usage: "run `N` queries at once", DefaultText: "enough for the log"},
		&cli.StringFlag{Name: "workload", Usage: "in place of a log, use the workload `NAME`: dth:113, p95:equal, p95:tiered, qos:steady, qos:rush, or papers for all the papers' experiments"},
		&cli.StringFlag{Name: "arrivals", Usage: "the `PATTERN` of a workload's arrivals: burst or plain"},
		&cli.StringFlag{Name: "duration", Usage: "the `TIME` for which a workload's queries arrive", DefaultText: "the workload's"},
		&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "seed the first run with `N`"},
		&cli.IntFlag{Name: "runs", Usage: "take the mean of `N` runs, with successive seeds", DefaultText: "1"},
		expiryFlag,
		oneOf(&cli.StringFlag{Name: "estimator", Usage: "learn run times by `METHOD`"}, "mean", "recent"),
		&cli.StringFlag{Name: "beta", Usage: "the `TIME` that cbs, icbs and icbs-dh look ahead", DefaultText: "to suit the workload"},
		&cli.Float64Flag{Name: "hint", Usage: "the `AMOUNT` that icbs-dh puts on a deadline", DefaultText: "to suit the workload"},
		&cli.StringFlag{Name: "candidates", Usage: "the `POLICIES` that adaptive draws from"},
		&cli.StringFlag{Name: "prefer", Usage: "the `GOALS` of adaptive, such as min:penalty=3,max:throughput=1"},
		metricsFlag, completeFlag,
	}, logFlags),
	Action: func(c *cli.Context) error {
		options, err := simulationOptions(c)
		if err != nil {
			return err
		}
		run := simulateLogs
		if c.IsSet("workload") {
			run = simulateWorkload
		}
		simulation, err := run(c, options)
		if err != nil {
			return err
		}
		return simulation.Write(os.Stdout, report.Format(c.String("format")), wantsColour())
	},
}

func policyList() string {
	list := "The policies:"
	for _, p := range sched.Policies() {
		list += fmt.Sprintf("\n  %-12s %s", p.Name, p.Summary)
	}
	return list
}

func simulationOptions(c *cli.Context) (options simulate.Options, err error) {
	options = simulate.Options{
		Policies: commaList(c.String("policy")), Seed: c.Uint64("seed"), Runs: c.Int("runs"),
		Queue: sched.Options{Hint: c.Float64("hint"), Candidates: commaList(c.String("candidates"))},
	}
	var badWait, badBeta error
	if wait, err := unit.Parse(c.String("max-wait")); err == nil && wait.Value.Sign() == 0 {
		options.NoExpiry = true
	} else {
		options.Queue.MaxWait, badWait = durationFlag(c, "max-wait", "10s")
	}
	options.Queue.Beta, badBeta = durationFlag(c, "beta", "1ms")
	// Far beyond these, a simulation seems to hang.
	badSize := cmp.Or(needPositive(c, "load", 100), needPositive(c, "slots", 10_000), needPositive(c, "runs", 1000))
	if err := cmp.Or(badWait, badBeta, badSize, needPositive(c, "hint", 1e18)); err != nil {
		return options, err
	}
	if c.String("policy") == "all" {
		options.Policies = nil
		for _, p := range sched.Policies() {
			options.Policies = append(options.Policies, p.Name)
		}
	}
	switch c.String("estimator") {
	case "mean":
		options.Estimator = sched.NewMeanEstimator
	case "recent":
		options.Estimator = sched.NewRecentEstimator
	}
	options.Queue.Preferences, err = preferences(c.String("prefer"))
	return options, err
}

func commaList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

func preferences(text string) (all []sched.Preference, err error) {
	for _, goal := range commaList(text) {
		direction, rest, _ := strings.Cut(goal, ":")
		metric, number, _ := strings.Cut(rest, "=")
		weight, err := strconv.ParseFloat(cmp.Or(number, "1"), 64)
		if err != nil || direction != "min" && direction != "max" {
			return nil, fmt.Errorf("--prefer: %q is not a goal such as min:penalty or max:throughput=2", goal)
		}
		all = append(all, sched.Preference{Metric: sched.Metric(metric), Maximise: direction == "max", Weight: weight})
	}
	return all, nil
}

func simulateWorkload(c *cli.Context, options simulate.Options) (*report.Simulation, error) {
	if c.Args().Present() {
		return nil, errors.New("give either --workload, or a contract and logs")
	}
	duration, err := durationFlag(c, "duration", "30s")
	if err != nil {
		return nil, err
	}
	traffic := simulate.Traffic{Pattern: simulate.Pattern(c.String("arrivals")), Load: c.Float64("load"), Slots: c.Int("slots"), Duration: duration}
	if c.String("workload") == "papers" {
		if err := refuseFlags(c, "is set by each of the papers' experiments", "policy", "load", "slots"); err != nil {
			return nil, err
		}
		answer, err := simulate.Papers(traffic.Pattern, traffic.Duration, options)
		return &report.Simulation{Answer: answer}, err
	}
	workload, err := simulate.Named(c.String("workload"), traffic)
	if err != nil {
		return nil, err
	}
	comparison, err := simulate.Compare(workload, options)
	return &report.Simulation{Answer: &simulate.Answer{Comparison: comparison}}, err
}

func simulateLogs(c *cli.Context, options simulate.Options) (*report.Simulation, error) {
	if err := cmp.Or(needArgs(c, 2), refuseFlags(c, "is for a --workload; a log has its own", "arrivals", "duration")); err != nil {
		return nil, err
	}
	contract := c.Args().First()
	program, err := loadProgram(contract)
	if err != nil {
		return nil, err
	}
	if len(program.SLAs) == 0 {
		return nil, fmt.Errorf("%s has no sla to simulate", contract)
	}
	if _, err := penalty.NewPricer(program, false); err != nil { // before a long read
		return nil, err
	}
	return withJob(c, program, func(job replay.Job) (*report.Simulation, error) {
		recording := simulate.NewRecording(program, job.Monitor.Metrics)
		summary, err := logs.Read(job.Paths, job.Logs, recording.Add)
		if err != nil {
			return nil, err
		}
		summary.Gaps = replay.DoubtsOf(program, summary, job.Complete).Gaps
		answer, err := recording.Answer(filepath.Base(contract), c.Float64("load"), c.Int("slots"), options)
		return &report.Simulation{Answer: answer, Logs: summary}, err
	})
}
