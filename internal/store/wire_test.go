package store_test

import (
	"bytes"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
)

// A wire carries connections to a ledger's server, and fails in chosen ways.
type wire struct {
	url string

	freezeAt    atomic.Value // text, before which the client falls silent as if it had been stopped
	frozen      atomic.Bool
	loseReplyTo atomic.Value // text, whose transaction commits without the client's hearing of it
	turns       atomic.Int64 // how often a client has spoken after the server
}

func newWire(t *testing.T, l ledger) *wire {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	address := fmt.Sprint("127.0.0.1:", l.server.Port)
	w := &wire{url: strings.Replace(l.url(), address, listener.Addr().String(), 1)}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer client.Close()
				if server, err := net.Dial("tcp", address); err == nil {
					defer server.Close()
					if w.carry(client, server); w.frozen.Load() {
						<-t.Context().Done()
					}
				}
			}()
		}
	}()
	return w
}

func (w *wire) carry(client, server net.Conn) {
	var doomed, deaf, answered atomic.Bool
	go func() {
		each(server, func(data []byte) {
			if answered.Store(true); deaf.Load() {
				client.Close()
			}
			_, _ = client.Write(data)
		})
		if !w.frozen.Load() {
			client.Close()
		}
	}()
	each(client, func(data []byte) {
		if w.frozen.Load() {
			return
		}
		if answered.Swap(false) {
			w.turns.Add(1)
		}
		if at := find(data, &w.freezeAt); at >= 0 {
			data = data[:at]
			w.frozen.Store(true)
		}
		if find(data, &w.loseReplyTo) >= 0 {
			doomed.Store(true)
			w.loseReplyTo.Store("")
		}
		deaf.Store(doomed.Load() && bytes.Contains(data, []byte("COMMIT\x00")))
		_, _ = server.Write(data)
	})
}

func find(data []byte, wanted *atomic.Value) int {
	if text, _ := wanted.Load().(string); text != "" {
		return bytes.Index(data, []byte(text))
	}
	return -1
}

func each(from net.Conn, handle func([]byte)) {
	for buffer := make([]byte, 1<<20); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		handle(buffer[:n])
	}
}
