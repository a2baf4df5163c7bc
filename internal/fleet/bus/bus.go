// Package bus carries a fleet's traffic on NATS: agents' messages through JetStream, and orders and relayed requests beside it.
package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// An agent's subjects have its host's name, so that credentials can hold it to its own.
const (
	messagesSubject = "xcloud.messages."
	ordersSubject   = "xcloud.orders."
	repliesSubject  = "xcloud.replies."
)

const requestTimeout = 3 * time.Second

// A Bus is a connection that mends itself.
type Bus struct {
	dial    func() (*nats.Conn, error)
	dropped atomic.Pointer[error] // why it last failed to connect

	mu       sync.Mutex
	current  *nats.Conn
	services map[string]*service // by subject; nil once it is closed
}

// A service is a subscription that outlasts a connection.
type service struct {
	*nats.Subscription
	handle nats.MsgHandler
}

// Connect returns without waiting for a server. replies starts the subjects of the answers that it gets.
func Connect(config Config, name, replies string) (*Bus, error) {
	options, err := config.options()
	if err != nil {
		return nil, err
	}
	b := &Bus{services: map[string]*service{}}
	drop := func(_ *nats.Conn, err error) {
		if err != nil {
			b.dropped.Store(&err)
		}
	}
	options = append(options,
		nats.Name(name), nats.CustomInboxPrefix(repliesSubject+replies),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(250*time.Millisecond), nats.IgnoreAuthErrorAbort(),
		nats.PingInterval(2*time.Second), nats.MaxPingsOutstanding(2), // so that a frozen server is left in seconds
		nats.ReconnectBufSize(-1), // what cannot be sent now stays in the spool
		nats.ReconnectErrHandler(drop), nats.DisconnectErrHandler(drop),
		nats.ErrorHandler(func(c *nats.Conn, _ *nats.Subscription, err error) { drop(c, err) }),
	)
	b.dial = func() (*nats.Conn, error) { return nats.Connect(config.URL, options...) }
	if b.current, err = b.dial(); err != nil {
		return nil, fmt.Errorf("--nats: %w", err)
	}
	return b, nil
}

// Close ends the connection.
func (b *Bus) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.current.Close()
	b.services = nil
}

// conn replaces a connection that the client has given up, as it does after any error from the server that it does not know.
func (b *Bus) conn() *nats.Conn {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.services == nil || !b.current.IsClosed() {
		return b.current
	}
	fresh, err := b.dial()
	if err != nil {
		b.dropped.Store(&err)
		return b.current
	}
	b.current = fresh
	for subject, s := range b.services {
		s.Subscription, _ = fresh.Subscribe(subject, s.handle) // it fails only if this one is closed too
	}
	return fresh
}

// serve handles a subject's messages, one at a time, until stop is called.
func (b *Bus) serve(subject string, handle nats.MsgHandler) (stop func(), err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.services == nil {
		return nil, nats.ErrConnectionClosed
	}
	s := &service{handle: handle}
	s.Subscription, err = b.current.Subscribe(subject, handle)
	if err != nil && !b.current.IsClosed() {
		return nil, err
	}
	b.services[subject] = s
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.services, subject)
		_ = s.Unsubscribe() // it fails only if the connection is gone
	}, nil
}

func (b *Bus) jetStream() jetstream.JetStream {
	js, _ := jetstream.New(b.conn()) // only an option can fail
	return js
}

// explain puts the cause in place of an error that only follows from it.
func (b *Bus) explain(err error) error {
	if err == nil {
		return nil
	}
	switch conn := b.conn(); {
	case !conn.IsConnected():
		return fmt.Errorf("NATS cannot be reached: %w", cmp.Or(*cmp.Or(b.dropped.Load(), new(conn.LastError())), nats.ErrNoServers))
	// What is forbidden gets no answer. The last error is never cleared, so it cannot explain any other failure.
	case errors.Is(err, context.DeadlineExceeded) && errors.Is(conn.LastError(), nats.ErrPermissionViolation):
		return fmt.Errorf("%w, after %w", err, conn.LastError())
	}
	return err
}
