package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/calibrate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

const (
	shopFile    = "examples/advise/plan-shop.sql"
	trafficFile = "examples/advise/plan-traffic.sql"
	contract    = "sla reports { window 1m  require p95(latency) <= 100ms }"
	passes      = 5 // over the traffic
)

// startShop leaves every planner setting at its default.
func startShop(ctx context.Context) (*pgtest.Server, error) {
	script, err := os.ReadFile(shopFile)
	if err != nil {
		return nil, err
	}
	server, err := pgtest.Start(ctx, pgtest.Config{Programs: *programs, Settings: []string{
		"shared_buffers = 512MB", "autovacuum = off", "wal_level = minimal", "max_wal_senders = 0",
		"logging_collector = on", "log_destination = jsonlog", "log_filename = 'postgresql.log'",
	}})
	if err != nil {
		return nil, err
	}
	for _, step := range []string{string(script), "VACUUM ANALYZE", "CHECKPOINT"} {
		if err := server.Exec(ctx, step); err != nil {
			return nil, errors.Join(err, server.Close())
		}
	}
	return server, nil
}

// calibrated fits the stock model to a log of traffic that has none of the judged queries.
func calibrated(ctx context.Context, server *pgtest.Server, judged []string) (*compiler.Program, error) {
	traffic, err := readQueries(trafficFile)
	if err != nil {
		return nil, err
	}
	for i, sql := range judged {
		if slices.ContainsFunc(traffic, func(seen string) bool { return sqltext.Fingerprint(seen) == sqltext.Fingerprint(sql) }) {
			return nil, fmt.Errorf("query %d has the shape of one in %s", i+1, trafficFile)
		}
	}
	sample, err := logTraffic(ctx, server)
	if err != nil {
		return nil, err
	}
	stock, err := compiler.Compile("reports.sla", strings.NewReader(contract))
	if err != nil {
		return nil, err
	}
	result, err := calibrate.Run(stock, sample, nil)
	if err != nil {
		return nil, err
	}
	fmt.Println(strings.Join(result.Summary(), "\n"))
	return compiler.Compile("calibrated.sla", strings.NewReader(result.Source))
}

func logTraffic(ctx context.Context, server *pgtest.Server) (*calibrate.Sample, error) {
	args := slices.Concat(
		[]string{"--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--output=" + os.DevNull, "--file=" + trafficFile}, // warms the cache
		[]string{"--command=LOAD 'auto_explain'; SET auto_explain.log_min_duration = 0; SET log_min_duration_statement = 0"},
		slices.Repeat([]string{"--file=" + trafficFile}, passes))
	if output, err := server.Client(ctx, "psql", pgtest.Superuser, args...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("psql: %w\n%s", err, output)
	}
	var sample calibrate.Sample
	_, err := logs.Read([]string{filepath.Join(server.Dir, "log", "postgresql.json")}, logs.Options{}, func(batch []collect.Query) error {
		sample.Add(batch...)
		return nil
	})
	return &sample, err
}

func readQueries(path string) ([]string, error) {
	text, err := os.ReadFile(path)
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return sqltext.Command(line) == "" }), err
}
