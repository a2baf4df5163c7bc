package bus

import (
	"context"
	"net"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

// A tunnel is a connection between two monitors, made of NATS messages, so that they need no route to each other.
// Each chunk is a request that is answered once it has been read, which keeps the order and bounds the memory.
// An empty request ends the stream, and a message that asks for no answer shows that its sender is alive.

const (
	tunnelSubject = "xcloud.monitors."
	chunkSize     = 32 << 10 // as much as net/http writes at once
	dialTimeout   = time.Second
	pulseEvery    = time.Second
	pulseTimeout  = 4 * time.Second
	chunkTimeout  = time.Minute
)

// Dial connects to the monitor that listens under a name.
func (b *Bus) Dial(ctx context.Context, name string) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn := b.conn()
	incoming, err := conn.SubscribeSync(conn.NewInbox())
	if err != nil {
		return nil, b.explain(err)
	}
	accepted, err := conn.RequestWithContext(ctx, tunnelSubject+name, []byte(incoming.Subject))
	if err != nil {
		_ = incoming.Unsubscribe() // it fails only if the connection is gone
		return nil, b.explain(err)
	}
	return splice(conn, incoming, string(accepted.Data)), nil
}

// Listen takes the connections that are dialled to a name.
func (b *Bus) Listen(name string) (net.Listener, error) {
	l := &listener{accepted: make(chan net.Conn), closed: make(chan struct{})}
	stop, err := b.serve(tunnelSubject+name, func(call *nats.Msg) {
		conn := b.conn()
		incoming, err := conn.SubscribeSync(conn.NewInbox())
		if err != nil {
			return
		}
		near := splice(conn, incoming, string(call.Data))
		_ = call.Respond([]byte(incoming.Subject)) // or the tunnel times out
		select {
		case l.accepted <- near:
		case <-l.closed:
			near.Close()
		}
	})
	if err != nil {
		return nil, err
	}
	l.close = sync.OnceFunc(func() { close(l.closed); stop() })
	return l, nil
}

// splice gives the near end of a tunnel.
func splice(conn *nats.Conn, incoming *nats.Subscription, peer string) net.Conn {
	near, far := net.Pipe()
	ctx, end := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() { _, _ = far.Close(), incoming.Unsubscribe() })
	go func() {
		defer end()
		for {
			m, err := incoming.NextMsg(pulseTimeout)
			if err != nil {
				return
			} else if m.Reply == "" {
				continue
			}
			if len(m.Data) > 0 {
				_, _ = far.Write(m.Data) // if the near end is closed, what it wrote last must still go out
			}
			if m.Respond(nil) != nil || len(m.Data) == 0 {
				return
			}
		}
	}()
	go func() {
		defer end()
		for chunk, n := make([]byte, min(chunkSize, conn.MaxPayload())), 1; n > 0; {
			n, _ = far.Read(chunk)
			waiting, cancel := context.WithTimeout(ctx, chunkTimeout)
			_, err := conn.RequestWithContext(waiting, peer, chunk[:n])
			cancel()
			if err != nil {
				return
			}
		}
	}()
	go func() {
		for pulse := time.Tick(pulseEvery); ; {
			select {
			case <-pulse:
				_ = conn.Publish(peer, nil) // the peer notices if it is not sent
			case <-ctx.Done():
				return
			}
		}
	}()
	return near
}

type listener struct {
	accepted chan net.Conn
	closed   chan struct{}
	close    func()
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error { l.close(); return nil }
func (*listener) Addr() net.Addr { return &net.UnixAddr{Net: "nats", Name: tunnelSubject} }
