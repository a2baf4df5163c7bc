package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/xcloud-sla/xcloud/internal/fleet"
)

// Send returns once JetStream has stored an agent's message.
func (b *Bus) Send(ctx context.Context, host string, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout+time.Duration(len(message))*20*time.Microsecond)
	defer cancel()
	_, err := b.jetStream().PublishMsg(ctx, &nats.Msg{
		Subject: messagesSubject + host, Data: message, Header: nats.Header{fleet.SentHeader: {time.Now().Format(time.RFC3339Nano)}},
	})
	if errors.Is(err, nats.ErrMaxPayload) {
		err = fmt.Errorf("a message has %d bytes, and NATS's max_payload is %d: raise that to 1MB", len(message), b.conn().MaxPayload())
	} else if errors.Is(err, jetstream.ErrNoStreamResponse) {
		err = fmt.Errorf("no stream takes %s%s: JetStream is off or has no quorum, or no monitor has made the stream", messagesSubject, host)
	} else if _, refused := errors.AsType[*jetstream.APIError](err); refused {
		err = fmt.Errorf("the stream %s refuses the message: %w", streamName, err)
	}
	return b.explain(err)
}

// Orders asks the monitor that judges for a host's.
func (b *Bus) Orders(ctx context.Context, host string) (orders fleet.Orders, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answer, err := b.conn().RequestWithContext(ctx, ordersSubject+host, nil)
	if err != nil {
		return orders, b.explain(fmt.Errorf("no monitor answers: %w", err))
	}
	return orders, json.Unmarshal(answer.Data, &orders)
}

// GiveOrders answers agents until ctx ends.
func (b *Bus) GiveOrders(ctx context.Context, orders func(host string) fleet.Orders) error {
	stop, err := b.serve(ordersSubject+">", func(request *nats.Msg) {
		if answer, err := json.Marshal(orders(strings.TrimPrefix(request.Subject, ordersSubject))); err == nil {
			_ = request.Respond(answer) // the agent will ask again
		}
	})
	if err != nil {
		return err
	}
	defer stop()
	<-ctx.Done()
	return nil
}
