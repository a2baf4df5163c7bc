package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamName   = "XCLOUD"
	consumerName = "monitors"
	ledgerKey    = "xcloud_ledger" // in the stream's metadata

	// ackWait is how long a monitor that has died or frozen keeps the messages that it was given.
	ackWait = 5 * time.Second
)

// ErrOtherLedger is returned for a stream whose messages are another ledger's. Each message goes to only one monitor.
var ErrOtherLedger = errors.New("--nats: the stream " + streamName + " feeds another ledger. Give every monitor the same --store; " +
	"for a separate fleet use another NATS account, or to start afresh remove the stream")

// The server's errors that the client has no name for.
var (
	errNotClustered = &jetstream.APIError{ErrorCode: 10074}
	errTooFewPeers  = &jetstream.APIError{ErrorCode: 10005}
)

// bind makes the stream and the consumer if they are missing. It leaves alone those that exist, so that they can be tuned.
func (b *Bus) bind(ctx context.Context, ledger string) error {
	stream, err := b.claimStream(ctx, ledger)
	if err == nil {
		_, err = stream.Consumer(ctx, consumerName)
		if errors.Is(err, jetstream.ErrConsumerNotFound) {
			_, err = stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
				Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxDeliver: -1, MaxAckPending: 20_000,
			})
		}
	}
	switch {
	case err == nil, errors.Is(err, ErrOtherLedger):
		return err
	case errors.Is(err, nats.ErrNoResponders):
		return b.explain(errors.New("JetStream is off: start nats-server with --jetstream"))
	}
	return b.explain(fmt.Errorf("JetStream: %w", err))
}

func (b *Bus) claimStream(ctx context.Context, ledger string) (jetstream.Stream, error) {
	js := b.jetStream()
	stream, err := js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = createStream(ctx, js, ledger)
	}
	if err != nil {
		return nil, err
	}
	switch config := stream.CachedInfo().Config; config.Metadata[ledgerKey] {
	case ledger:
		return stream, nil
	case "": // the operator made it
		if config.Metadata == nil {
			config.Metadata = map[string]string{}
		}
		config.Metadata[ledgerKey] = ledger
		return js.UpdateStream(ctx, config)
	}
	return nil, ErrOtherLedger
}

// createStream may run on several monitors at once, as the server takes the same request twice.
func createStream(ctx context.Context, js jetstream.JetStream, ledger string) (jetstream.Stream, error) {
	// When it is full it refuses more, and the agents keep them.
	config := jetstream.StreamConfig{
		Name: streamName, Subjects: []string{messagesSubject + ">"}, Retention: jetstream.WorkQueuePolicy, Discard: jetstream.DiscardNew,
		Storage: jetstream.FileStorage, Replicas: 3, MaxMsgSize: 1 << 20, Metadata: map[string]string{ledgerKey: ledger},
	}
	stream, err := js.CreateStream(ctx, config)
	switch {
	case errors.Is(err, errNotClustered):
		config.Replicas = 1
		return js.CreateStream(ctx, config)
	case errors.Is(err, errTooFewPeers): // to settle for fewer would leave a cluster that was still starting with no spare copy, for good
		return nil, fmt.Errorf("a cluster needs 3 servers up to make the stream %s; on a smaller one, make it yourself: %w", streamName, err)
	}
	return stream, err
}
