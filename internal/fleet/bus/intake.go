package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

const (
	retryEvery = 500 * time.Millisecond
	bindEvery  = 5 * time.Second
)

// An Intake moves messages from JetStream to a ledger's inbox. Every monitor has one, on the same consumer.
type Intake struct {
	Bus    *Bus
	Ledger *store.Store
	Bound  func()      // is called each time that the stream is found to be this ledger's
	Note   func(error) // is told how each attempt went
}

// Run works until ctx ends. It fails only with ErrOtherLedger.
func (in Intake) Run(ctx context.Context) error {
	for bound := (time.Time{}); ctx.Err() == nil; {
		var err error
		// A fetch from a consumer that has lost its quorum looks like one from an empty stream.
		if time.Since(bound) > bindEvery {
			err, bound = in.bind(ctx), time.Now()
		}
		if errors.Is(err, ErrOtherLedger) {
			return err
		} else if err == nil {
			err = in.move(ctx)
		}
		if ctx.Err() == nil {
			in.Note(err)
		}
		if err != nil {
			bound = time.Time{}
			supervise.Pause(ctx, retryEvery)
		}
	}
	return nil
}

func (in Intake) bind(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	id, err := in.Ledger.ID(ctx)
	if err != nil {
		return fmt.Errorf("the ledger cannot be read: %w", err)
	}
	if err = in.Bus.bind(ctx, id); err == nil {
		in.Bound()
	}
	return err
}

// move acknowledges messages only once the ledger has them.
func (in Intake) move(ctx context.Context) error {
	messages, failure := in.Bus.fetch()
	if len(messages) > 0 {
		arrivals, rejects := sift(messages)
		// It outlasts a stop, or the other monitors would get these only after ackWait.
		if err := in.Ledger.Deliver(context.WithoutCancel(ctx), arrivals, rejects); err != nil {
			return fmt.Errorf("the ledger cannot be written: %w", err)
		}
	}
	for _, m := range messages {
		failure = cmp.Or(failure, m.Ack())
	}
	return in.Bus.explain(failure)
}

func sift(messages []delivery) (arrivals []store.Arrival, rejects []store.Reject) {
	for _, m := range messages {
		arrival, err := fleet.Arrive(m.Data, m.Header.Get(fleet.SentHeader), m.Timestamp)
		if err == nil && m.Subject != messagesSubject+fleet.HostOf(arrival.Agent) {
			// Quoted, as a subject need not be text that the ledger can hold.
			err = fmt.Errorf("it came on %.300q, which is not its host's subject", m.Subject)
		}
		if err == nil {
			arrivals = append(arrivals, arrival)
			continue
		}
		rejects = append(rejects, store.Reject{
			Key: fmt.Sprint(m.Sequence.Stream, " ", m.Timestamp.UnixNano()), Agent: arrival.Agent, Reason: err.Error(), Received: time.Now().UnixMilli(), Data: m.Data,
		})
	}
	return arrivals, rejects
}
