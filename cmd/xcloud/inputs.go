package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/metrics"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/replay"
)

var (
	metricsFlag = &cli.StringSliceFlag{Name: "metrics", Usage: "read samples of properties from `FILE`, in JSON Lines or CSV", TakesFile: true}
	logFlags    = []cli.Flag{
		&cli.StringFlag{Name: "log-prefix", Usage: "the server's log_line_prefix, as `PREFIX`, where it cannot be inferred"},
		&cli.StringFlag{Name: "log-timezone", Usage: "the server's log_timezone, as a `ZONE` such as Asia/Kolkata"},
	}
	completeFlag = &cli.BoolFlag{Name: "complete", Usage: "vouch that the log holds every statement", DisableDefaultText: true}
)

// loadProgram compiles a file, or standard input, and prints its warnings.
func loadProgram(path string) (program *compiler.Program, err error) {
	if path == "-" {
		program, err = compiler.Compile("stdin", os.Stdin)
	} else {
		program, err = compiler.Load(path)
	}
	if err == nil {
		warn(program.Warnings)
	}
	return program, err
}

func warn(warnings syntax.Diagnostics) {
	const most = 10
	if len(warnings) > 0 {
		fmt.Fprintln(os.Stderr, warnings[:min(most, len(warnings))])
	}
	if len(warnings) > most {
		fmt.Fprintf(os.Stderr, "There are %d more warnings.\n", len(warnings)-most)
	}
}

// slaFilesIn lists the .sla files under a folder, but for hidden ones and those in hidden folders. Any other path stands for itself.
func slaFilesIn(root string) (paths []string, err error) {
	if info, _ := os.Stat(root); root == "-" || info == nil || !info.IsDir() {
		return []string{root}, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && filepath.Ext(path) == ".sla" && !strings.HasPrefix(entry.Name(), "."): // an editor's lock is a hidden link
			paths = append(paths, filepath.Join(root, path))
		}
		return err
	})
	if err == nil && paths == nil {
		err = fmt.Errorf("%s holds no .sla file", root)
	}
	return paths, err
}

func readSamples(paths []string) (samples []collect.Sample, err error) {
	for _, path := range paths {
		read, err := metrics.Read(path, os.Stdin)
		if err != nil {
			return nil, err
		}
		samples = append(samples, read...)
	}
	return samples, nil
}

func loadMetrics(program *compiler.Program, paths []string) (*annotate.Metrics, error) {
	samples, err := readSamples(paths)
	if err != nil {
		return nil, err
	}
	return newMetrics(program, samples)
}

// newMetrics warns of the names that look misspelt.
func newMetrics(program *compiler.Program, samples []collect.Sample) (*annotate.Metrics, error) {
	supplied, err := annotate.NewMetrics(program, samples)
	if err != nil {
		return nil, err
	}
	for _, question := range supplied.Misspelt {
		fmt.Fprintln(os.Stderr, "xcloud: warning:", question)
	}
	return supplied, nil
}

// withJob reads the logs that follow the contract among the arguments, behind a progress bar.
func withJob[T any](c *cli.Context, program *compiler.Program, read func(replay.Job) (T, error)) (result T, err error) {
	bar := newProgressBar()
	defer bar.clear()
	job, err := newJob(c, program, c.Args().Tail(), c.StringSlice("metrics"), bar)
	if err != nil {
		return result, err
	}
	return read(job)
}

func newJob(c *cli.Context, program *compiler.Program, logPaths, metricsPaths []string, bar *progressBar) (job replay.Job, err error) {
	job = replay.Job{Program: program, Paths: logPaths, Complete: c.Bool("complete")}
	if job.Monitor.Metrics, err = loadMetrics(program, metricsPaths); err != nil {
		return job, err
	}
	job.Logs, err = logOptions(c, bar)
	return job, err
}

func logOptions(c *cli.Context, bar *progressBar) (logs.Options, error) {
	options := logs.Options{Prefix: c.String("log-prefix"), Stdin: os.Stdin, Progress: bar.show}
	if name := c.String("log-timezone"); name != "" {
		zone, err := time.LoadLocation(name)
		if err != nil {
			return options, fmt.Errorf("--log-timezone: %w; give an IANA name, such as America/Chicago", err)
		}
		options.Zone = zone
	}
	return options, nil
}
