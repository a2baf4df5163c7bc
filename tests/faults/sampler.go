//go:build linux

package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"os"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/collect/host"
)

// A sample is about the second that ends at its time.
type sample struct {
	at                time.Time
	cpuWait, cpuOther float64
	roundTrip         time.Duration
	activeConnections int
}

type sampler struct {
	conn        *pgx.Conn
	network     *network
	postmasters []int
	backends    []int
	previous    host.CPU
}

// sampleAt waits until a moment, and measures the time since the last call.
func (s *sampler) sampleAt(ctx context.Context, at time.Time) (sample, error) {
	if err := sleep(ctx, time.Until(at)); err != nil {
		return sample{}, err
	}
	cpu, err := host.ReadCPU(s.postmasters...)
	if err != nil {
		return sample{}, err
	}
	result := sample{at: at, cpuWait: cpu.WaitShare(s.previous, s.backends), cpuOther: cpu.OtherCores(s.previous)}
	s.previous = cpu
	if result.roundTrip, err = s.network.roundTrip(); err != nil {
		return sample{}, err
	}
	err = s.conn.QueryRow(ctx, "SELECT count(*) FROM pg_stat_activity WHERE state = 'active' AND pid = ANY($1)", s.backends).
		Scan(&result.activeConnections)
	return result, err
}

func writeMetrics(path string, samples []sample) error {
	type metric struct {
		Time  time.Time `json:"time"`
		Name  string    `json:"name"`
		Value float64   `json:"value"`
	}
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, s := range samples {
		for _, metric := range []metric{
			{s.at, "cloud.cpu_wait", s.cpuWait},
			{s.at, "cloud.cpu_other", s.cpuOther},
			{s.at, "cloud.rtt_ms", milliseconds(s.roundTrip)},
			{s.at, "db.connections_active", float64(s.activeConnections)},
		} {
			metric.Value = math.Round(metric.Value*1000) / 1000
			if err := encoder.Encode(metric); err != nil {
				return err
			}
		}
	}
	return os.WriteFile(path, lines.Bytes(), 0o644)
}
