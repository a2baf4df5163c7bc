package host

import (
	"slices"
	"time"

	"github.com/prometheus/procfs"
)

// Postmasters lists the PostgreSQL servers that run on this machine.
func Postmasters() (pids []int) {
	processes := postgresProcesses()
	for pid, process := range processes {
		if _, isChild := processes[process.PPID]; !isChild {
			pids = append(pids, pid)
		}
	}
	slices.Sort(pids)
	return pids
}

// PostmasterOf finds the server of a backend, if that runs on this machine. An
// address cannot tell: loopback may lead to a tunnel, and another to a container.
func PostmasterOf(backend int, started time.Time) (pid int, here bool) {
	const tolerance = 3 * time.Second // the kernel gives its boot time in whole seconds
	for _, process := range postgresProcesses() {
		if ownPID(process.PID) != backend {
			continue
		}
		if seconds, err := process.StartTime(); err == nil && started.Sub(time.Unix(int64(seconds), 0)).Abs() <= tolerance {
			return process.PPID, true
		}
	}
	return 0, false
}

// ownPID is the id that a process knows itself by, which differs in a container.
func ownPID(pid int) int {
	if process, err := procfs.NewProc(pid); err == nil {
		if status, err := process.NewStatus(); err == nil && len(status.NSpids) > 0 {
			return int(status.NSpids[len(status.NSpids)-1])
		}
	}
	return pid
}

func postgresProcesses() map[int]procfs.ProcStat {
	all, _ := procfs.AllProcs() // without /proc no server can be seen
	found := map[int]procfs.ProcStat{}
	for _, process := range all {
		if stat, err := process.Stat(); err == nil && isPostgres(stat) {
			found[stat.PID] = stat
		}
	}
	return found
}

func isPostgres(process procfs.ProcStat) bool {
	return (process.Comm == "postgres" || process.Comm == "postmaster") && process.State != "Z"
}
