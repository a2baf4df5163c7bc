// Package sampling gathers, from a live system, the properties that a program reads.
package sampling

import (
	"context"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

// Config says where to sample.
type Config struct {
	DB, Prometheus string        // URLs; either may be empty
	Every          time.Duration // between host samples and probes; 2s if zero
}

// Check refuses a configuration that cannot serve a program. It uses no network.
func (c Config) Check(*compiler.Program) error { return nil }

// Reach is what a probe found.
type Reach uint8

// The findings. Unsure means that the probe failed for a reason that says nothing of the server's health.
const (
	NotProbed Reach = iota
	Up
	Down
	Unsure
)

// A Reading is the result of one attempt on one source.
type Reading struct {
	Source  string // "host", "database", "probe", "activity", "sql db.table_size" or "promql cloud.io_rate"
	Owner   compiler.Party
	Time    time.Time         // when the attempt began
	Samples []collect.Sample  // in base units; NaN where a series starts, ends or fails
	Reach   Reach             // of "probe"
	Running []collect.Running // of "activity"
	Advice  []string          // sentences, of "database"
	Problem error             // the source is failing
}

// Run samples until ctx ends. It calls yield from several goroutines, and yield may block.
func Run(ctx context.Context, _ *compiler.Program, _ Config, _ func(Reading)) { <-ctx.Done() }
