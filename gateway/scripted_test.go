package gateway_test

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/gateway"
)

// A scripted server does what a real one cannot be made to. A test plays its side of each connection.
type scripted struct {
	t        *testing.T
	accepted chan net.Conn
}

var (
	loginOK = encode(&pgproto3.AuthenticationOk{})
	ready   = encode(&pgproto3.ReadyForQuery{TxStatus: 'I'})
)

func startScripted(t *testing.T, config gateway.Config) (*rig, *scripted) {
	listener, peer := listen(t), &scripted{t, make(chan net.Conn, 10)}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			peer.accepted <- conn
		}
	}()
	config.Upstream = "localhost" + listener.Addr().String()[len("127.0.0.1"):]
	return start(t, nil, plainContract, config), peer
}

// accept takes a connection and its first packet.
func (s *scripted) accept() *client {
	server := newClient(s.t, <-s.accepted)
	var length uint32
	must(s.t, binary.Read(server.reader, binary.BigEndian, &length))
	_, err := io.CopyN(io.Discard, server.reader, int64(length)-4)
	must(s.t, err)
	return server
}

// greet gives both ends of a login that the server has yet to answer.
func (s *scripted) greet(r *rig) (c, server *client) {
	c = dial(s.t, r.port)
	c.send(startup)
	return c, s.accept()
}

func (s *scripted) login(r *rig, key []byte) (c, server *client) {
	c, server = s.greet(r)
	server.send(loginOK, key, ready)
	c.expectAnswers("Z:I")
	r.until("the session", func(s gateway.Stats) bool { return s.Clients == 1 })
	return c, server
}

// expectSilence can pass wrongly on a slow machine, but cannot fail wrongly.
func (c *client) expectSilence() {
	c.t.Helper()
	must(c.t, c.SetReadDeadline(time.Now().Add(50*time.Millisecond)))
	if data, err := c.reader.Peek(1); !errors.Is(err, os.ErrDeadlineExceeded) {
		c.t.Fatalf("got %q, %v", data, err)
	}
	must(c.t, c.SetReadDeadline(time.Now().Add(patience)))
}

func TestServerThatSendsNoKey(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{})
	c, server := peer.greet(r)
	server.send(loginOK, ready)
	c.expect("R Z:I")
}

func TestServerThatBreaksALogin(t *testing.T) {
	for name, test := range map[string]exchange{
		"error with no code": {[]byte("E\x00\x00\x00\x05\x00"), "E: EOF"},
		"huge message":       {[]byte("R\x7f\xff\xff\xff"), "E:08006 EOF"},
		"short challenge":    {[]byte("R\x00\x00\x00\x04"), "EOF"},
		"GSSAPI":             {encode(&pgproto3.AuthenticationGSS{}), "E:28000 EOF"},
	} {
		t.Run(name, func(t *testing.T) {
			r, peer := startScripted(t, gateway.Config{})
			c, server := peer.greet(r)
			server.send(test.send)
			c.expect(test.want)
			server.expect("EOF")
		})
	}
}

func TestLoginErrorIsBilledOnlyIfItIsTheServersFault(t *testing.T) {
	for code, want := range map[string]int{"53300": 1, "57P03": 1, "58P01": 1, "XX001": 1, "28P01": 0, "3D000": 0} {
		r, peer := startScripted(t, gateway.Config{})
		c, server := peer.greet(r)
		server.send(encode(&pgproto3.ErrorResponse{Severity: "FATAL", Code: code}))
		c.expect("E:" + code + " EOF")
		if got := len(r.queries()); got != want {
			t.Errorf("%s makes %d queries", code, got)
		}
	}
}

func TestOutcomeDoesNotDependOnTheServersLanguage(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{})
	c, server := peer.login(r, nil)
	for _, test := range []struct{ code, routine, want string }{
		{"55P03", "ProcessInterrupts", "cut "},
		{"55P03", "heap_lock_tuple", "failed "},
		{"40001", "ProcessRecoveryConflictInterrupt", "cut "},
		{"57014", "CopyGetData", "failed "},
	} {
		c.send(simple(test.routine))
		server.expect("Q")
		server.send(encode(&pgproto3.ErrorResponse{Code: test.code, Message: "Fehler", Routine: test.routine}), ready)
		c.answer()
		r.expectQueries(test.want + test.routine)
	}
}

func TestServerThatLosesItsFraming(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{})
	c, server := peer.login(r, nil)
	c.send(simple("SELECT 1"))
	server.expect("Q")
	server.send([]byte("T\x00\x00\x00\x00"))
	c.expect("EOF")
	r.untilRunning(0)
	r.expectQueries("cut SELECT 1")
}

func TestSessionEndsWhenTheLastAnswerComesWithTheClose(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{})
	for range 50 {
		c, server := peer.login(r, nil)
		c.send(simple("SELECT 1"))
		server.expect("Q")
		c.Close()
		server.expect("EOF")
		server.send(ready)
		server.Close()
		r.until("the session to end", func(s gateway.Stats) bool { return s.Clients == 0 })
	}
}
