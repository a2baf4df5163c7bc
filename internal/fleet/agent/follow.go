package agent

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

const (
	pollEvery = time.Second
	// updateBytes bounds the memory that a backlog takes.
	updateBytes = 1 << 20
	filesShown  = 3
)

var errStopped = errors.New("the agent is stopping")

// follow makes a message of each update of the log.
func (a *agent) follow(ctx context.Context) error {
	checkpoint, err := a.spool.State(ctx, checkpointEntry)
	if err != nil {
		return err
	}
	spare := make(chan []collect.Query, 1)
	options := logs.FollowOptions{
		Options: a.LogOptions, Checkpoint: checkpoint, Spare: spare, Every: pollEvery, UpdateBytes: updateBytes,
		Tags: func() []string { return a.orders.Load().Needs.Tags },
	}
	log, spool, asked := supervise.Health{Source: "log"}, supervise.Health{Source: "spool"}, time.Now()
	err = logs.Follow(ctx, a.Log, options, func(u logs.Update) error {
		log.Note(a.Logger, u.Problem)
		for {
			err := a.spoolUpdate(ctx, &u, asked)
			spool.Note(a.Logger, err)
			if err == nil {
				break
			}
			if !supervise.Pause(ctx, retryEvery) {
				return errStopped
			}
		}
		clear(u.Queries)
		select {
		case spare <- u.Queries:
		default:
		}
		asked = time.Now()
		return nil
	})
	if errors.Is(err, errStopped) {
		return nil
	}
	return err
}

// spoolUpdate takes one that was made after some time.
func (a *agent) spoolUpdate(ctx context.Context, u *logs.Update, after time.Time) error {
	if a.isFull() {
		return fmt.Errorf("it has reached its limit of %s, so the backlog waits in the log", unit.Bytes.Format(float64(a.MaxSpool)))
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	log := logStatus{clock: u.Clock, summary: u.Summary, pending: u.Pending, known: true}
	log.summary.Files = u.Summary.Files[max(0, len(u.Summary.Files)-filesShown):]
	if u.CaughtUp {
		log.readAt = after
	}
	if u.Problem != nil {
		log.problem = "its log cannot be read: " + u.Problem.Error()
	}
	return a.write(ctx, log, u.Queries, u.Checkpoint)
}

func (a *agent) isFull() bool { return a.spool.Size() >= a.MaxSpool }
