//go:build linux

package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/sched"
)

// The server has one core, and two slots keep that busy while an answer travels.
const slots = 2

// A system is a front with a name.
type system struct {
	name string
	open func(workload) (front, error)
}

func (r *rig) baselines(ctx context.Context) []system {
	return []system{
		{"direct", func(workload) (front, error) { return r.direct() }},
		{"pgbouncer", func(w workload) (front, error) { return r.pgBouncer(ctx, "transaction", slots, w.users) }},
	}
}

func (r *rig) policies(ctx context.Context, names ...string) (systems []system) {
	for _, name := range names {
		systems = append(systems, system{name, func(w workload) (front, error) {
			return r.gateway(ctx, w.contract, "--policy", name, fmt.Sprint("--slots=", slots), "--max-wait=2s")
		}})
	}
	return systems
}

func (r *rig) queryPenalties(ctx context.Context) error {
	untuned := system{"no flags", func(w workload) (front, error) { return r.gateway(ctx, w.contract) }}
	systems := append(append(r.baselines(ctx), r.policies(ctx, "fcfs", "priority", "sjf", "icbs-dh", sched.Default)...), untuned)
	loads := []float64{0.5, 0.85, 0.95, 1.1}
	outcomes, err := r.compare(ctx, *perQuery, systems, loads, *duration)
	if err != nil || *chart == "" || *only != "" {
		return err
	}
	return drawChart(*chart, systems, loads, outcomes)
}

func (r *rig) percentilePenalties(ctx context.Context) error {
	for _, fees := range []string{"equal", "tiered"} {
		name := fmt.Sprintf("p95:%s:%v", fees, *duration/stretch)
		if _, err := r.compare(ctx, name, r.policies(ctx, "icbs-dh", sched.Default), []float64{1.1}, 3**duration); err != nil {
			return err
		}
	}
	return nil
}

// compare gives the outcome of each system at each load, on the same arrivals.
func (r *rig) compare(ctx context.Context, name string, systems []system, loads []float64, length time.Duration) (outcomes [][]outcome, err error) {
	w, err := newWorkload(name)
	if err != nil {
		return nil, err
	}
	for _, user := range w.users {
		_ = r.server.Exec(ctx, "CREATE ROLE "+user+" LOGIN") // unless an earlier workload has
	}
	if err := r.pin(); err != nil {
		return nil, err
	}
	fmt.Printf("\n%s with its times x%d, %d runs of %v\n%-10s %5s %10s %9s %8s %8s %8s\n",
		name, stretch, *seeds, length, "system", "load", "$ a run", "$ a query", "refused", "starved", "worst")
	for _, s := range systems {
		if *only != "" && !slices.Contains(strings.Split(*only, ","), s.name) {
			continue
		}
		own, err := r.trySystem(ctx, w, s, loads, length)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
		for i, o := range own {
			share := func(count int) float64 { return 100 * float64(count) / float64(o.queries) }
			fmt.Printf("%-10s %5.2f %10.2f %9.4f %7.1f%% %7.1f%% %7.2fs\n",
				s.name, loads[i], o.owed/float64(*seeds), o.perQuery(), share(o.refused), share(o.starved), o.worst.Seconds())
		}
		outcomes = append(outcomes, own)
	}
	return outcomes, nil
}

func (o outcome) perQuery() float64 { return o.owed / float64(o.queries) }

func (r *rig) trySystem(ctx context.Context, w workload, s system, loads []float64, length time.Duration) ([]outcome, error) {
	// A virtual machine's speed drifts, so a load is set by the server's pace just before.
	p, err := r.measurePace(ctx)
	if err != nil {
		return nil, err
	}
	f, err := s.open(w)
	if err != nil {
		return nil, err
	}
	defer f.stop()
	from, err := openPools(ctx, f.port, w.users)
	if err != nil {
		return nil, err
	}
	defer from.close(ctx)
	outcomes := make([]outcome, len(loads))
	for i, load := range loads {
		for seed := range uint64(*seeds) {
			arrivals, err := w.arrivals(load, length, *first+seed)
			if err == nil {
				err = outcomes[i].play(ctx, w, p, from, arrivals)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return outcomes, nil
}
