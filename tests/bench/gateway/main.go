//go:build linux

// Command gateway measures what xcloud gateway saves and what it costs, against a real
// PostgreSQL and beside PgBouncer. Run it from the project's root, on a quiet machine.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"slices"
	"strings"
	"time"
)

var (
	parts       = flag.String("parts", "overhead,idle,queries,percentiles", "what to measure")
	only        = flag.String("systems", "", "bill only these, such as direct,auto")
	perQuery    = flag.String("workload", "dth:212:0%", "the simulator's workload for penalties on each query")
	connections = flag.Int("connections", 2000, "shared equally among the tenants")
	seeds       = flag.Int("seeds", 3, "how many runs of each load, with seeds from -first-seed")
	first       = flag.Uint64("first-seed", 1, "the seed of the first run")
	duration    = flag.Duration("duration", 6*time.Second, "of each run's arrivals; runs for percentiles take three times as long")
	chart       = flag.String("chart", "", "write the penalties for each query to this SVG `file`")
)

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) (err error) {
	r, err := newRig(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	for _, part := range []struct {
		name    string
		measure func(context.Context) error
	}{{"overhead", r.overhead}, {"idle", r.idleClients}, {"queries", r.queryPenalties}, {"percentiles", r.percentilePenalties}} {
		if slices.Contains(strings.Split(*parts, ","), part.name) {
			if err := part.measure(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}
