package host

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

// clockTick is the unit of times in /proc/PID/stat, in seconds.
const clockTick = 0.01

// A CPU reading holds running totals, in seconds. Two of them give the figures for the time between.
type CPU struct {
	at      time.Time
	machine float64 // all cores
	own     float64 // this process
	reaped  float64 // the servers' processes that have exited
	members map[int]schedule
	roles   map[int]role // of every process on the machine
}

// schedule is how long a process has run, and waited for a CPU.
type schedule struct{ running, waiting float64 }

// A role is what a process is to the servers.
type role uint8

const (
	undecided role = iota
	stranger
	auxiliary // a postmaster, or one of its workers in the background
	backend
)

// ReadCPU covers the machine, this process, and the given servers with their children.
func ReadCPU(postmasters ...int) (CPU, error) { return CPU{}.next(postmasters) }

// next reads one small file for each of the servers' processes, and none for a stranger that c has met.
func (c CPU) next(postmasters []int) (CPU, error) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return CPU{}, err
	}
	processes, err := proc.AllProcs()
	if err != nil {
		return CPU{}, err
	}
	machine, err := proc.Stat()
	if err != nil {
		return CPU{}, err
	}
	total := machine.CPUTotal
	now := CPU{
		at:      time.Now(),
		machine: total.User + total.Nice + total.System + total.IRQ + total.SoftIRQ + total.Steal,
		members: map[int]schedule{},
		roles:   make(map[int]role, len(processes)),
	}
	for _, process := range processes {
		role := c.roles[process.PID]
		if role == undecided {
			role = roleOf(process, postmasters)
		}
		if now.roles[process.PID] = role; role == stranger {
			continue
		}
		if times, err := process.Schedstat(); err == nil { // else it has just exited
			now.members[process.PID] = schedule{float64(times.RunningNanoseconds) / 1e9, float64(times.WaitingNanoseconds) / 1e9}
		}
	}
	own, err := stat(os.Getpid())
	now.own = own.CPUTime()
	for _, pid := range postmasters {
		if postmaster, err := stat(pid); err == nil {
			now.reaped += float64(postmaster.CUTime+postmaster.CSTime) * clockTick
		}
	}
	return now, err
}

func stat(pid int) (procfs.ProcStat, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStat{}, err
	}
	return process.Stat()
}

// A backend's title names its client's address, as in "postgres: acme shop 10.0.0.7(51234) idle".
var backendTitle = regexp.MustCompile(`\(\d+\)|\[local\]|parallel worker`)

func roleOf(process procfs.Proc, postmasters []int) role {
	if slices.Contains(postmasters, process.PID) {
		return auxiliary
	}
	if stat, err := process.Stat(); err != nil || !slices.Contains(postmasters, stat.PPID) {
		return stranger
	}
	words, _ := process.CmdLine() // without a title it is asked again
	switch title := strings.Join(words, " "); {
	case !strings.HasPrefix(title, "postgres: "):
		return undecided
	case backendTitle.MatchString(title) && !strings.Contains(title, " walsender "):
		return backend
	}
	return auxiliary
}

// since is zero for a process that has exited, and all it has for one that is new.
func (c CPU) since(earlier CPU, pid int) schedule {
	now, then := c.members[pid], earlier.members[pid]
	return schedule{max(0, now.running-then.running), max(0, now.waiting-then.waiting)}
}

// OtherCores is the average number of cores that were used by neither the servers nor this process.
func (c CPU) OtherCores(earlier CPU) float64 {
	other := (c.machine - earlier.machine) - (c.own - earlier.own)
	for pid := range c.members {
		other -= c.since(earlier, pid).running
	}
	// Short sessions and parallel workers are seen only in what their postmaster reaps.
	exited := c.reaped - earlier.reaped
	for pid, then := range earlier.members {
		if _, alive := c.members[pid]; !alive {
			exited -= then.running
		}
	}
	return max(0, (other-max(0, exited))/c.at.Sub(earlier.at).Seconds())
}

// WaitShare is the share of the time that some backends were runnable in which they waited for a CPU.
func (c CPU) WaitShare(earlier CPU, backends []int) float64 {
	var running, waiting float64
	for _, pid := range backends {
		times := c.since(earlier, pid)
		running, waiting = running+times.running, waiting+times.waiting
	}
	if waiting == 0 {
		return 0
	}
	return waiting / (running + waiting)
}

// Backends lists the servers' processes that run clients' queries.
func (c CPU) Backends() (pids []int) {
	for pid := range c.members {
		if c.roles[pid] == backend {
			pids = append(pids, pid)
		}
	}
	return pids
}
