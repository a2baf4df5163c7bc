package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
)

const (
	streamName   = "XCLOUD"
	consumerName = "monitors"
	ledgerKey    = "xcloud_ledger" // in the stream's metadata

	// ackWait is how long a monitor that has died or frozen keeps the messages that it was given.
	ackWait    = 5 * time.Second
	fetchBytes = 8 << 20
	fetchWait  = 200 * time.Millisecond
	retryEvery = 500 * time.Millisecond
)

// ErrOtherLedger is returned for a stream whose messages are another ledger's. Each message goes to only one monitor.
var ErrOtherLedger = errors.New("--nats: the stream " + streamName + " feeds another ledger. Give every monitor the same --store; " +
	"for a separate fleet use another NATS account, or to start afresh remove the stream")

// An Intake moves messages from JetStream to a ledger's inbox. Every monitor has one, on the same consumer.
type Intake struct {
	Bus    *Bus
	Ledger *store.Store
	Bound  func()      // is called each time that the stream is found to be this ledger's
	Note   func(error) // is told how each attempt went
}

// Run works until ctx ends. It fails only with ErrOtherLedger.
func (in Intake) Run(ctx context.Context) error {
	var consumer jetstream.Consumer
	for checked := time.Now(); ctx.Err() == nil; {
		var err error
		// A fetch from a consumer that has lost its quorum looks like one from an empty stream.
		if consumer == nil || time.Since(checked) > 5*time.Second {
			consumer, err = in.bind(ctx)
			checked = time.Now()
		}
		if errors.Is(err, ErrOtherLedger) {
			return err
		} else if err == nil {
			err = in.move(ctx, consumer)
		}
		if ctx.Err() == nil {
			in.Note(err)
		}
		if err != nil {
			consumer = nil
			select {
			case <-time.After(retryEvery):
			case <-ctx.Done():
			}
		}
	}
	return nil
}

// bind makes the stream and the consumer if they are missing. It leaves alone those that exist, so that they can be tuned.
func (in Intake) bind(ctx context.Context) (jetstream.Consumer, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	id, err := in.Ledger.ID(ctx)
	if err != nil {
		return nil, err
	}
	stream, err := in.Bus.js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = in.Bus.createStream(ctx, id)
	}
	if err != nil {
		return nil, in.Bus.explain(fmt.Errorf("JetStream: %w", err))
	}
	config := stream.CachedInfo().Config
	switch config.Metadata[ledgerKey] {
	case id:
	case "": // the operator made it
		if config.Metadata == nil {
			config.Metadata = map[string]string{}
		}
		config.Metadata[ledgerKey] = id
		if _, err := in.Bus.js.UpdateStream(ctx, config); err != nil {
			return nil, fmt.Errorf("JetStream: %w", err)
		}
	default:
		return nil, ErrOtherLedger
	}
	in.Bound()
	consumer, err := stream.Consumer(ctx, consumerName)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		consumer, err = stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
			Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxDeliver: -1, MaxAckPending: 20_000,
		})
	}
	if err != nil {
		return nil, in.Bus.explain(fmt.Errorf("JetStream: %w", err))
	}
	return consumer, nil
}

func (b *Bus) createStream(ctx context.Context, ledger string) (jetstream.Stream, error) {
	replicas := 1
	if b.conn.ConnectedClusterName() != "" {
		replicas = 3
	}
	// When it is full it refuses more, and the agents keep them.
	return b.js.CreateStream(ctx, jetstream.StreamConfig{
		Name: streamName, Subjects: []string{messagesSubject + ">"}, Retention: jetstream.WorkQueuePolicy, Discard: jetstream.DiscardNew,
		Storage: jetstream.FileStorage, Replicas: replicas, MaxMsgSize: 1 << 20, Metadata: map[string]string{ledgerKey: ledger},
	})
}

// move acknowledges messages only once the ledger has them.
func (in Intake) move(ctx context.Context, consumer jetstream.Consumer) error {
	fetched, err := consumer.FetchBytes(fetchBytes, jetstream.FetchMaxWait(fetchWait))
	if err != nil {
		return in.Bus.explain(err)
	}
	var messages []jetstream.Msg
	var arrivals []store.Arrival
	var rejects []store.Reject
	for m := range fetched.Messages() {
		about, err := m.Metadata()
		if err != nil {
			return err
		}
		arrival, err := fleet.Arrive(m.Data(), m.Headers().Get(fleet.SentHeader), about.Timestamp)
		if err == nil && m.Subject() != messagesSubject+fleet.HostOf(arrival.Agent) {
			err = fmt.Errorf("it came on %.300s, which is not its host's subject", m.Subject())
		}
		if messages = append(messages, m); err == nil {
			arrivals = append(arrivals, arrival)
			continue
		}
		rejects = append(rejects, store.Reject{
			Key: fmt.Sprint(about.Sequence.Stream, " ", about.Timestamp.UnixNano()), Agent: arrival.Agent, Reason: err.Error(), Received: time.Now().UnixMilli(), Data: m.Data(),
		})
	}
	if len(messages) > 0 {
		if err := in.Ledger.Deliver(ctx, arrivals, rejects); err != nil {
			return fmt.Errorf("the ledger cannot be written: %w", err)
		}
	}
	for _, m := range messages {
		err = cmp.Or(err, m.Ack())
	}
	return in.Bus.explain(cmp.Or(err, fetched.Error()))
}
