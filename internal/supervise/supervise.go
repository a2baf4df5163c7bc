// Package supervise has what a monitor and an agent both do to keep their sources running.
package supervise

import (
	"context"
	"log/slog"
	"time"
)

// Restart calls run until ctx ends. Each signal ends the context of the current call, which must return only then.
func Restart(ctx context.Context, signals <-chan struct{}, run func(context.Context)) {
	for ctx.Err() == nil {
		running, stop := context.WithCancel(ctx)
		go func() {
			defer stop()
			select {
			case <-signals:
			case <-ctx.Done():
			}
		}()
		run(running)
	}
}

// Pause waits for some time, and reports false if ctx ends first.
func Pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// Nudge signals on a channel, unless a signal is already waiting there.
func Nudge(signals chan<- struct{}) {
	select {
	case signals <- struct{}{}:
	default:
	}
}

// LogChange tells that a source is failing or, with no problem, that it has recovered.
func LogChange(logger *slog.Logger, source string, problem error) {
	if problem != nil {
		logger.Error("a source is failing", "source", source, "problem", problem.Error())
	} else {
		logger.Info("a source has recovered", "source", source)
	}
}

// A Health logs each new problem of a source, and its recovery.
type Health struct {
	Source  string
	problem string
}

// Note takes the result of one attempt.
func (h *Health) Note(logger *slog.Logger, err error) {
	problem := ""
	if err != nil {
		problem = err.Error()
	}
	if problem != h.problem {
		h.problem = problem
		LogChange(logger, h.Source, err)
	}
}
