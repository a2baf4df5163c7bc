package gateway_test

import (
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/gateway"
)

func TestCancelOfAQueuedStatement(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, unit func(string) []byte) {
		r := startPlain(t, gateway.Config{})
		c, release := r.connect("gold"), r.occupy()
		c.send(unit("SELECT 1"))
		r.untilWaiting(1)
		c.cancel()
		c.expect("E:57014 Z:I")
		release()
		c.expectInStep()
		r.expectQueries("cut SELECT 1", "SELECT 'next'")
		if s := r.Stats(); s.Cancelled != 1 {
			t.Errorf("%+v", s)
		}
	})
}

func TestCancelOfARunningStatement(t *testing.T) {
	for name, through := range map[string]func(*rig) int{
		"this gateway":    func(r *rig) int { return r.port },
		"another gateway": func(r *rig) int { return startPlain(r.t, gateway.Config{}).port },
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlain(t, gateway.Config{MaxClients: 2})
			sql, _ := r.barrier()
			c := r.connect("gold")
			c.send(synced(sql))
			r.untilBlocked(c)
			waiter := r.enqueue("postgres", "SELECT 1") // so there is no room for a client either
			c.port = through(r)
			c.cancel()
			c.expectAnswers("E:57014 Z:I")
			waiter.expectAnswers("D:1 Z:I")
			r.expectQueries("cut " + sql)
		})
	}
}

func TestCancelNeedsTheWholeKey(t *testing.T) {
	r := start(t, server18(t), plainContract, gateway.Config{})
	release := r.occupy()
	c := r.enqueue("gold", "SELECT 1", "max_protocol_version=3.2")
	if len(c.key) != 32 {
		t.Fatalf("the key has %d bytes", len(c.key))
	}
	impostor := *c
	impostor.key = c.key[:4]
	if impostor.cancel(); r.Stats().Waiting != 1 {
		t.Error("part of the key was enough")
	}
	c.cancel()
	c.expect("E:57014 Z:I")
	release()
}

func TestCancelOverTLS(t *testing.T) {
	r := startPlain(t, gateway.Config{Certificate: serverCertificate.get, UpstreamTLS: anyCertificate()})
	sql, _ := r.barrier()
	conn, err := pgconn.Connect(t.Context(), address(r.port, "gold", "sslmode=require"))
	must(t, err)
	defer conn.Close(t.Context())
	result := conn.Exec(t.Context(), sql)
	r.untilBlocked(&client{pid: conn.PID()})
	must(t, conn.CancelRequest(t.Context()))
	expectCode(t, result.Close(), "57014")
}

func TestLateCancelCannotHitTheNextStatement(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{})
	c, server := peer.login(r, encode(&pgproto3.BackendKeyData{ProcessID: 1, SecretKey: []byte("abcd")}))
	c.port, c.pid, c.key = r.port, 1, []byte("abcd")
	c.send(simple("first"))
	server.expect("Q")
	request := c.beginCancel()
	slow := peer.accept()
	server.send(ready)
	c.expect("Z:I")

	c.send(simple("second"))
	server.expectSilence()
	slow.Close()
	request.expect("EOF")
	server.expect("Q")
	server.Close()
}

func TestCancelOfAnIdleSessionGoesNowhere(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{})
	c, server := peer.login(r, encode(&pgproto3.BackendKeyData{ProcessID: 1, SecretKey: []byte("abcd")}))
	c.port, c.pid, c.key = r.port, 1, []byte("abcd")
	c.cancel()
	if len(peer.accepted) > 0 {
		t.Error("it was sent to the server")
	}
	server.Close()
}
