package host

import (
	"os"
	"path/filepath"
	"time"

	"github.com/prometheus/procfs/blockdevice"

	"github.com/xcloud-sla/xcloud/collect"
)

// disks turns the kernel's running totals into figures for the time between readings.
type disks struct {
	at          time.Time
	totals      map[string]blockdevice.IOStats
	read, write *collect.Sample // the latest latencies, which stand while the disks are idle
}

// readDisks leaves out partitions, and the devices with no hardware behind them, such as RAID and loops.
func readDisks() (map[string]blockdevice.IOStats, error) {
	block, err := blockdevice.NewDefaultFS()
	if err != nil {
		return nil, err
	}
	all, err := block.ProcDiskstats()
	totals := map[string]blockdevice.IOStats{}
	for _, disk := range all {
		if _, err := os.Stat(filepath.Join("/sys/block", disk.DeviceName, "device")); err == nil {
			totals[disk.DeviceName] = disk.IOStats
		}
	}
	return totals, err
}

// advance gives the latencies since boot at its first call.
func (d *disks) advance(at time.Time, totals map[string]blockdevice.IOStats) (samples []collect.Sample) {
	var reads, readTime, writes, writeTime, busiest float64
	for name, now := range totals {
		then, known := d.totals[name]
		wrapped := now.ReadTicks < then.ReadTicks || now.WriteTicks < then.WriteTicks || now.IOsTotalTicks < then.IOsTotalTicks
		if wrapped || !known && d.totals != nil {
			continue
		}
		reads, readTime = reads+float64(now.ReadIOs-then.ReadIOs), readTime+seconds(now.ReadTicks-then.ReadTicks)
		writes, writeTime = writes+float64(now.WriteIOs-then.WriteIOs), writeTime+seconds(now.WriteTicks-then.WriteTicks)
		busiest = max(busiest, seconds(now.IOsTotalTicks-then.IOsTotalTicks))
	}
	if reads > 0 {
		d.read = &collect.Sample{Name: diskReadLatency, Value: readTime / reads}
	}
	if writes > 0 {
		d.write = &collect.Sample{Name: diskWriteLatency, Value: writeTime / writes}
	}
	for _, latency := range []*collect.Sample{d.read, d.write} {
		if latency != nil {
			samples = append(samples, *latency)
		}
	}
	if len(d.totals) > 0 {
		samples = append(samples, collect.Sample{Name: diskBusy, Value: min(1, busiest/at.Sub(d.at).Seconds())})
	}
	d.at, d.totals = at, totals
	return samples
}

func seconds(milliseconds uint64) float64 { return float64(milliseconds) / 1000 }
