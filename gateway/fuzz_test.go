package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A tape is a connection that plays some bytes and records the rest.
type tape struct {
	net.Conn
	unread, written []byte
	most            int // for each read
}

func (c *tape) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return 0, io.EOF
	}
	n := copy(p[:min(len(p), c.most)], c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *tape) Write(p []byte) (int, error) {
	c.written = append(c.written, p...)
	return len(p), nil
}

func (*tape) RemoteAddr() net.Addr             { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)} }
func (*tape) Close() error                     { return nil }
func (*tape) CloseWrite() error                { return nil }
func (*tape) SetReadDeadline(time.Time) error  { return nil }
func (*tape) SetWriteDeadline(time.Time) error { return nil }

func encodeAll(messages ...pgproto3.Message) (data []byte) {
	for _, m := range messages {
		data, _ = m.Encode(data)
	}
	return data
}

// gateways gives a maker of them. None is served, so none dials.
func gateways(f *testing.F) func(*testing.T) *Gateway {
	program, err := compiler.Compile("a.sla", strings.NewReader(`sla a { window 1m  require p95(latency) < 20ms  penalty $1 }`))
	if err != nil {
		f.Fatal(err)
	}
	return func(t *testing.T) *Gateway {
		g, err := New(program, Config{Upstream: "127.0.0.1:0", Slots: 1, Lease: time.Hour})
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
}

// The moves of a fuzzed session. The rest of a move's byte says how much to read.
const (
	readClient = iota
	readServer
	toggleRival // another session asks for the slot, or gives it up
	cancelNow
	moveKinds
)

// FuzzSession plays both directions at once, in an order that the moves give.
func FuzzSession(f *testing.F) {
	ready := &pgproto3.ReadyForQuery{TxStatus: outside}
	unit := func(sql string) []byte {
		return encodeAll(&pgproto3.Parse{Query: sql}, &pgproto3.Bind{}, &pgproto3.Execute{}, &pgproto3.Sync{})
	}
	bound := encodeAll(&pgproto3.ParseComplete{}, &pgproto3.BindComplete{})
	for _, moves := range [][]byte{nil, {toggleRival, 252, cancelNow, 252, toggleRival}, {4, 5, 40, 41, toggleRival, 80, 81, cancelNow}} {
		f.Add(encodeAll(&pgproto3.Query{String: "BEGIN"}, &pgproto3.Query{String: "ROLLBACK"}, &pgproto3.FunctionCall{}),
			encodeAll(&pgproto3.ReadyForQuery{TxStatus: 'T'}, &pgproto3.ErrorResponse{Code: "57014"}, ready, ready), moves)
		f.Add(slices.Concat(unit("BEGIN"), unit("SELECT pg_advisory_lock(1)"), encodeAll(&pgproto3.Execute{}, &pgproto3.Flush{}, &pgproto3.Close{ObjectType: 'S'})),
			slices.Concat(bound, encodeAll(&pgproto3.CommandComplete{}, ready), bound, encodeAll(&pgproto3.PortalSuspended{}, ready)), moves)
		f.Add(slices.Concat(unit("COPY"), encodeAll(&pgproto3.CopyData{}, &pgproto3.CopyDone{}, &pgproto3.Sync{})),
			slices.Concat(bound, encodeAll(&pgproto3.CopyInResponse{}, &pgproto3.ErrorResponse{}, ready)), moves)
	}
	newGateway := gateways(f)
	f.Fuzz(func(t *testing.T, fromClient, fromServer, moves []byte) {
		g, client, server := newGateway(t), &tape{unread: fromClient}, &tape{unread: fromServer}
		s := newSession(&login{Gateway: g, greeting: greeting{conn: client}, server: server})
		rival, contending := &turn{wake: func() {}}, false
		dropRival := func() {
			g.gate.withdraw(rival, errGone)
			g.gate.depart(rival)
		}
		var next step
		var err error
		for _, move := range slices.Concat(moves, slices.Repeat([]byte{252 + readClient, 252 + readServer}, 8)) {
			client.most, server.most = 1+int(move/moveKinds), 1+int(move/moveKinds)
			switch move % moveKinds {
			case readClient:
				// The server's side may be in the middle of a message, for whose end a refusal would wait.
				if _ = s.client.read(); !s.writingLocked && (next != blocked || len(s.woken) > 0) {
					if next == blocked {
						<-s.woken
					}
					next, err = s.fromClient()
				}
			case readServer:
				_ = s.server.read()
				_, err = s.fromServer()
			case toggleRival:
				if contending = !contending; contending {
					g.gate.enter(rival, new(collect.Query), &request{statement: new(statement)})
				} else {
					dropRival()
				}
			case cancelNow:
				if s.beginCancel() {
					s.endCancel()
				}
			}
			if err != nil {
				break
			}
		}
		// Only a cancelled statement lets the gateway speak for itself.
		if !s.cancelled && g.Stats().Cancelled == 0 && (!bytes.HasPrefix(fromClient, server.written) || !bytes.HasPrefix(fromServer, client.written)) {
			t.Errorf("the server was sent %q, and the client %q", server.written, client.written)
		}
		if err == nil && len(server.unread) == 0 && len(client.written) < len(fromServer)-headerSize-backendBytes(errorResponse) {
			t.Errorf("only %d of the server's bytes were passed on", len(client.written))
		}

		client.unread, server.unread, s.client.data, s.server.data = nil, nil, nil, nil
		s.run()
		dropRival()
		if stats := g.Stats(); stats.Running+stats.Waiting+g.gate.lockers != 0 {
			t.Errorf("left %+v, and %d lockers", stats, g.gate.lockers)
		}
	})
}

// FuzzLogin plays a remote client and a server, from the first byte of each.
func FuzzLogin(f *testing.F) {
	startup := &pgproto3.StartupMessage{ProtocolVersion: pgproto3.ProtocolVersion30, Parameters: map[string]string{"user": "a"}}
	accepted := encodeAll(&pgproto3.AuthenticationOk{}, &pgproto3.ParameterStatus{Name: "application_name"}, &pgproto3.BackendKeyData{}, &pgproto3.ReadyForQuery{})
	f.Add(encodeAll(&pgproto3.GSSEncRequest{}, startup), accepted, false)
	f.Add(encodeAll(&pgproto3.SSLRequest{}, startup), encodeAll(&pgproto3.ErrorResponse{Code: "53300"}), true)
	f.Add(encodeAll(startup, &pgproto3.SASLInitialResponse{AuthMechanism: "SCRAM-SHA-256", Data: []byte("n,,")}),
		append(encodeAll(&pgproto3.AuthenticationSASL{AuthMechanisms: []string{"SCRAM-SHA-256-PLUS", "SCRAM-SHA-256"}}), accepted...), false)
	f.Add(encodeAll(startup), encodeAll(&pgproto3.ReadyForQuery{}), false)
	newGateway := gateways(f)
	f.Fuzz(func(t *testing.T, fromClient, fromServer []byte, offersTLS bool) {
		g, client, server := newGateway(t), &tape{unread: fromClient, most: 7}, &tape{unread: fromServer, most: 7}
		if offersTLS {
			g.config.Certificate = func() *tls.Certificate { return new(tls.Certificate) }
		}
		h, err := g.greet(context.Background(), client)
		if err != nil {
			return
		}
		read := fromClient[:len(fromClient)-len(client.unread)]
		if !bytes.HasSuffix(read, h.packet) || len(h.packet) > maxStartup {
			t.Fatalf("the packet is %q", h.packet)
		}
		l := &login{greeting: h, Gateway: g, server: server}
		l.identify()
		for ready := false; err == nil && !ready; {
			ready, err = l.relay()
		}
		if !bytes.HasPrefix(fromClient[len(read):], server.written) {
			t.Errorf("the server was sent %q", server.written)
		}
		if err == nil && len(server.written) == 0 {
			t.Error("a remote client got in without a password")
		}
	})
}
