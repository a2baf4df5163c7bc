// Package bus carries a fleet's traffic on NATS: agents' messages through JetStream, and orders and relayed requests beside it.
package bus

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/xcloud-sla/xcloud/internal/fleet"
)

// Each subject ends in a host's name, so that credentials can hold an agent to its own.
const (
	messagesSubject = "xcloud.messages."
	ordersSubject   = "xcloud.orders."
)

const requestTimeout = 3 * time.Second

// Config says how to reach NATS. All but the URL are optional files.
type Config struct {
	URL         string // or several, with commas between
	Credentials string
	CA          string
	Cert, Key   string
}

// A Bus is a connection that mends itself.
type Bus struct {
	conn    *nats.Conn
	js      jetstream.JetStream
	dropped atomic.Pointer[error] // why it last failed to connect
}

// Connect returns without waiting for a server. replies starts the subjects of the answers that it gets.
func Connect(config Config, name, replies string) (b *Bus, err error) {
	b = new(Bus)
	drop := func(_ *nats.Conn, err error) {
		if err != nil {
			b.dropped.Store(&err)
		}
	}
	options := []nats.Option{
		nats.Name(name), nats.CustomInboxPrefix("xcloud.replies." + replies),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond), nats.IgnoreAuthErrorAbort(),
		nats.PingInterval(2 * time.Second), nats.MaxPingsOutstanding(2), // so that a frozen server is left in seconds
		nats.ReconnectBufSize(-1), // what cannot be sent now stays in the spool
		nats.ReconnectErrHandler(drop), nats.DisconnectErrHandler(drop),
		nats.ErrorHandler(func(c *nats.Conn, _ *nats.Subscription, err error) { drop(c, err) }),
	}
	if (config.Cert == "") != (config.Key == "") {
		return nil, errors.New("--nats-cert and --nats-key go together")
	}
	if config.Credentials != "" {
		options = append(options, nats.UserCredentials(config.Credentials))
	}
	if config.CA != "" {
		options = append(options, nats.RootCAs(config.CA))
	}
	if config.Cert != "" {
		options = append(options, nats.ClientCert(config.Cert, config.Key))
	}
	if b.conn, err = nats.Connect(config.URL, options...); err != nil {
		if bad, ok := errors.AsType[*url.Error](err); ok && bad.Op == "parse" { // it would quote the password
			err = errors.New("give a URL such as nats://host:4222, or several with commas between")
		}
		return nil, fmt.Errorf("--nats: %w", err)
	}
	b.js, err = jetstream.New(b.conn)
	return b, err
}

// Close ends the connection.
func (b *Bus) Close() { b.conn.Close() }

// explain puts the cause in place of an error that only follows from it.
func (b *Bus) explain(err error) error {
	switch last := b.conn.LastError(); {
	case err == nil:
		return nil
	case !b.conn.IsConnected():
		return fmt.Errorf("NATS cannot be reached: %w", cmp.Or(*cmp.Or(b.dropped.Load(), &last), nats.ErrNoServers))
	case errors.Is(last, nats.ErrPermissionViolation):
		return last
	}
	return err
}

// Send returns once JetStream has stored an agent's message.
func (b *Bus) Send(ctx context.Context, host string, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout+time.Duration(len(message))*20*time.Microsecond)
	defer cancel()
	_, err := b.js.PublishMsg(ctx, &nats.Msg{
		Subject: messagesSubject + host, Data: message, Header: nats.Header{fleet.SentHeader: {time.Now().Format(time.RFC3339Nano)}},
	})
	return b.explain(err)
}

// Orders asks the monitor that judges for a host's.
func (b *Bus) Orders(ctx context.Context, host string) (orders fleet.Orders, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answer, err := b.conn.RequestWithContext(ctx, ordersSubject+host, nil)
	if errors.Is(err, nats.ErrNoResponders) || errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("no monitor answers")
	}
	if err != nil {
		return orders, b.explain(err)
	}
	return orders, json.Unmarshal(answer.Data, &orders)
}

// GiveOrders answers agents until ctx ends.
func (b *Bus) GiveOrders(ctx context.Context, orders func(host string) fleet.Orders) error {
	subscription, err := b.conn.Subscribe(ordersSubject+">", func(request *nats.Msg) {
		if answer, err := json.Marshal(orders(strings.TrimPrefix(request.Subject, ordersSubject))); err == nil {
			_ = request.Respond(answer) // the agent will ask again
		}
	})
	if err != nil {
		return err
	}
	<-ctx.Done()
	_ = subscription.Unsubscribe() // it fails only if the connection is gone
	return nil
}
