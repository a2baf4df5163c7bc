// Package host measures, through /proc, the machine that PostgreSQL runs on.
// Where there is no /proc it finds no server.
package host

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

const (
	cpuWait          = "cloud.cpu_wait"
	cpuOther         = "cloud.cpu_other"
	diskReadLatency  = "cloud.disk_read_latency"
	diskWriteLatency = "cloud.disk_write_latency"
	diskBusy         = "cloud.disk_busy"
)

// Units gives the base unit of each property that a Meter measures.
var Units = map[string]string{cpuWait: "", cpuOther: "", diskReadLatency: "s", diskWriteLatency: "s", diskBusy: ""}

// ErrExited means that a Meter's server is gone.
var ErrExited = errors.New("the PostgreSQL server on this machine has exited")

// A Meter measures the machine around some servers. It belongs to one goroutine.
type Meter struct {
	Postmasters []int
	Wanted      []string // among Units

	cpu   CPU
	disks disks
}

// Sample measures the time since its last call, so the first gives little. The samples have no Time.
func (m *Meter) Sample() ([]collect.Sample, error) {
	for _, pid := range m.Postmasters {
		if postmaster, err := stat(pid); err != nil || !isPostgres(postmaster) {
			return nil, ErrExited
		}
	}
	cpu, cpuErr := m.sampleCPU()
	disks, diskErr := m.sampleDisks()
	unwanted := func(s collect.Sample) bool { return !m.wants(s.Name) }
	return slices.DeleteFunc(append(cpu, disks...), unwanted), errors.Join(cpuErr, diskErr)
}

func (m *Meter) wants(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(m.Wanted, name) })
}

func (m *Meter) sampleCPU() (_ []collect.Sample, err error) {
	if !m.wants(cpuWait, cpuOther) {
		return nil, nil
	}
	earlier := m.cpu
	switch m.cpu, err = earlier.next(m.Postmasters); {
	case err != nil:
		return nil, fmt.Errorf("read CPU times: %w", err)
	case len(m.cpu.members) == 0:
		return nil, errors.New("read CPU times: this kernel has no /proc/PID/schedstat")
	case earlier.at.IsZero():
		return nil, nil
	}
	return []collect.Sample{
		{Name: cpuWait, Value: m.cpu.WaitShare(earlier, m.cpu.Backends())},
		{Name: cpuOther, Value: m.cpu.OtherCores(earlier)},
	}, nil
}

func (m *Meter) sampleDisks() ([]collect.Sample, error) {
	if !m.wants(diskReadLatency, diskWriteLatency, diskBusy) {
		return nil, nil
	}
	totals, err := readDisks()
	if err != nil {
		return nil, fmt.Errorf("read disk times: %w", err)
	}
	if len(totals) == 0 {
		return nil, errors.New("read disk times: /proc/diskstats lists no disk")
	}
	return m.disks.advance(time.Now(), totals), nil
}
