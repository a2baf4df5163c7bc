// Package simulate answers "what would each policy have cost?". It runs a
// workload through a sched.Queue on simulated time, and has a monitor bill the result.
package simulate

import (
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/sched"
)

// A Workload is contracts, and the traffic that they are put to.
type Workload struct {
	Name    string
	Program *compiler.Program
	Metrics *annotate.Metrics // may be nil
	Start   time.Time
	Servers int     // one if zero
	Slots   int     // of each server
	Load    float64 // the work that arrives, as a share of what the slots can do
	// Arrivals gives the traffic in order of time. It is the same for the same seed.
	Arrivals func(seed uint64) []Arrival

	// What suits the workload, unless the Options say otherwise.
	Policies []string
	Beta     time.Duration
	Hint     float64
	Drains   bool // only the default policy lets queries expire
}

// An Arrival is one query or update.
type Arrival struct {
	At   time.Duration // after the Start
	Runs time.Duration // once it has a slot, however many others are running
	Kind *Kind
}

// A Kind is what can be seen of an arrival before it runs.
type Kind struct {
	Query  collect.Query // the simulation sets its End and Latency
	Shape  sched.Shape
	Known  sched.Estimate // the true distribution of its run time, or zero
	Writes string         // the table that an update refreshes
}
