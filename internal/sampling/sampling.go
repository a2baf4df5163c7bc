// Package sampling gathers, from a live system, the properties that a program reads.
package sampling

import (
	"context"
	"sync"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// Config says where to sample.
type Config struct {
	DB, Prometheus string // URLs; either may be empty
	NoHost         bool   // this machine is not the server's, whatever PostgreSQL runs on it
	Leave          string // the language, if any, of the `from` clauses that another process fetches
	// Every is the time between samples of the host, probes and lists of running queries; 2s if zero.
	// The database's statistics, and a `from` with no `every`, are read a fifth as often.
	Every time.Duration
}

// Check refuses a configuration that cannot sample some properties. It uses no network.
func (c Config) Check(properties []Property) error {
	_, err := newPlan(properties, c)
	return err
}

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
	Advice  []string          // sentences, of "database" and "host"
	Problem error             // the source is failing
}

// Run samples until ctx ends. It calls yield from several goroutines, and yield may block.
// If Check would fail, it yields only that Problem, from the source "configuration".
func Run(ctx context.Context, properties []Property, config Config, yield func(Reading)) {
	plan, err := newPlan(properties, config)
	if err != nil {
		yield(Reading{Source: "configuration", Owner: compiler.Nobody, Time: time.Now(), Problem: err})
		<-ctx.Done()
		return
	}
	var running sync.WaitGroup
	for _, s := range plan.sources {
		running.Go(func() { s.run(ctx, yield) })
	}
	<-ctx.Done()
	running.Wait()
	plan.close()
}

// A source is something that is read at intervals.
type source struct {
	name       string
	owner      compiler.Party
	every      time.Duration
	properties []string // those that are unknown while it fails, even if it never gave them
	read       func(context.Context) Reading
}

func (s source) run(ctx context.Context, yield func(Reading)) {
	series := tracker{every: s.every, properties: s.properties}
	for {
		began := time.Now()
		reading := s.read(ctx)
		if ctx.Err() != nil {
			return // an attempt that was cut short says nothing
		}
		reading.Source, reading.Owner, reading.Time = s.name, s.owner, began
		reading.Samples = series.complete(reading.Samples, time.Now(), reading.Problem != nil)
		yield(reading)
		// Unlike a ticker, this never follows a late attempt with an early one, whose interval would be too short to measure.
		if !supervise.Pause(ctx, time.Until(began.Add(s.every))) {
			return
		}
	}
}
