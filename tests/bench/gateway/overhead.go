//go:build linux

package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/prometheus/procfs"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

const plainContract = `sla api { per user  window 1m  require p99(latency) <= 50ms  penalty $1 }`

var tps = regexp.MustCompile(`tps = ([\d.]+)`)

// overhead runs pgbench -S through each front by turns, with more slots than clients.
func (r *rig) overhead(ctx context.Context) error {
	if output, err := r.server.Client(ctx, "pgbench", pgtest.Superuser, "-i", "-q", "-s", "5").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	fronts := []func() (front, error){
		r.direct,
		func() (front, error) { return r.pgBouncer(ctx, "session", 100, []string{pgtest.Superuser}) },
		func() (front, error) { return r.gateway(ctx, plainContract, "--slots=100") },
	}
	fmt.Printf("pgbench -S, transactions a second, medians of %d\n%7s %9s %9s %9s %s\n", 2**seeds+1, "clients", "direct", "pgbouncer", "gateway", "gateway/pgbouncer")
	for _, clients := range []int{1, 8, 32} {
		rates := make([][]float64, len(fronts))
		for range 2**seeds + 1 {
			for i, open := range fronts {
				f, err := open()
				if err != nil {
					return err
				}
				output, err := r.server.Client(ctx, "pgbench", pgtest.Superuser, "-S", "-n", "-T", "2", "-c", fmt.Sprint(clients), "-p", fmt.Sprint(f.port)).CombinedOutput()
				if f.stop(); err != nil {
					return fmt.Errorf("%w: %s", err, output)
				}
				rate, _ := strconv.ParseFloat(string(tps.FindSubmatch(output)[1]), 64)
				rates[i] = append(rates[i], rate)
			}
		}
		fmt.Printf("%7d %9.0f %9.0f %9.0f %.2f\n", clients, median(rates[0]), median(rates[1]), median(rates[2]), median(rates[2])/median(rates[1]))
	}
	return nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// idleClients gives the gateway's memory once 2,000 have each run a query.
func (r *rig) idleClients(ctx context.Context) error {
	const clients = 2000
	f, err := r.gateway(ctx, plainContract)
	if err != nil {
		return err
	}
	defer f.stop()
	for range clients {
		conn, err := connect(ctx, f.port, pgtest.Superuser)
		if err != nil {
			return err
		}
		defer conn.Close(ctx)
		if _, err := conn.Exec(ctx, "SELECT 1").ReadAll(); err != nil {
			return err
		}
	}
	time.Sleep(2 * time.Second)
	process, err := procfs.NewProc(f.pid)
	if err != nil {
		return err
	}
	status, err := process.NewStatus()
	fmt.Printf("\n%d idle clients: %d MB at the peak\n", clients, status.VmHWM/1e6)
	return err
}
