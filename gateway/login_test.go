package gateway_test

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

func expectCode(t *testing.T, err error, code string) {
	t.Helper()
	if e, ok := errors.AsType[*pgconn.PgError](err); !ok || e.Code != code {
		t.Errorf("got %v, want SQLSTATE %s", err, code)
	}
}

func (r *rig) expectTurnedAway(code, user string, options ...string) {
	r.t.Helper()
	conn, err := pgconn.Connect(r.t.Context(), address(r.port, user, options...))
	if expectCode(r.t, err, code); err == nil {
		conn.Close(r.t.Context())
	}
}

func TestPasswordsAreRelayed(t *testing.T) {
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		r := start(t, server, plainContract, gateway.Config{})
		for _, user := range []string{"scram", "md5", "clear"} {
			r.connect(user).expectValue("SELECT user", user)
			r.expectTurnedAway("28P01", user, "password=wrong")
		}
		r.until("failures to be counted", func(s gateway.Stats) bool { return s.FailedLogins == 3 && s.FailedConnections == 0 })
		r.expectQueries("SELECT user", "SELECT user", "SELECT user")
	})
}

func TestTLSAndChannelBinding(t *testing.T) {
	const isSecure = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
	var (
		same      = gateway.Config{Certificate: serverCertificate.get, UpstreamTLS: anyCertificate()}
		different = gateway.Config{Certificate: otherCertificate.get, UpstreamTLS: anyCertificate()}
	)
	onEachVersion(t, func(t *testing.T, server *pgtest.Server) {
		for _, test := range []struct {
			config        gateway.Config
			options, want string
		}{
			{gateway.Config{}, "sslmode=prefer", "f\n"},
			{gateway.Config{}, "sslmode=require", "does not support SSL"},
			{gateway.Config{UpstreamTLS: anyCertificate(), NeedsTLS: true}, "sslmode=disable", "t\n"},
			{gateway.Config{UpstreamTLS: &tls.Config{}}, "sslmode=disable", "cannot be reached"},
			{gateway.Config{Certificate: otherCertificate.get}, "sslmode=require", "f\n"},
			{same, "sslmode=require channel_binding=require", "t\n"},
			{same, "sslmode=disable", "t\n"},
			{different, "sslmode=require", "Connect with channel_binding=disable"},
			{different, "sslmode=require channel_binding=disable", "t\n"},
			{different, "sslmode=require channel_binding=require", "channel binding is required"},
		} {
			r := start(t, server, plainContract, test.config)
			output, _ := server.Client(t.Context(), "psql", "scram", "-XAtc", isSecure, address(r.port, "scram", test.options)).CombinedOutput()
			if got := string(output); got != test.want && (len(test.want) == 2 || !strings.Contains(got, test.want)) {
				t.Errorf("%s: got %q, want %q", test.options, got, test.want)
			}
		}
		start(t, server, plainContract, same).connect("scram", "sslmode=require channel_binding=require").expectInStep()
		start(t, server, plainContract, different).expectTurnedAway("28000", "scram", "sslmode=require")
	})
}

func TestDirectTLSAndProtocol32(t *testing.T) {
	server := server18(t)
	r := start(t, server, plainContract, gateway.Config{Certificate: serverCertificate.get, UpstreamTLS: anyCertificate()})
	const options = "sslmode=require sslnegotiation=direct channel_binding=require min_protocol_version=3.2 max_protocol_version=3.2"
	if output := r.program("psql", "-XAtc", "SELECT 1", address(r.port, "scram", options)); output != "1\n" {
		t.Errorf("got %q", output)
	}
	r.connect("scram", options).expectInStep()
}

func TestNewerProtocolIsNegotiatedDown(t *testing.T) {
	c := dial(t, startPlain(t, gateway.Config{}).port)
	newer := join(startup)
	newer[7] = 99
	c.send(newer)
	c.expect("v R K Z:I")
	c.expectInStep()
}

func TestDirectTLSNeedsALPN(t *testing.T) {
	r := startPlain(t, gateway.Config{Certificate: serverCertificate.get})
	c := newClient(t, tls.Client(dial(t, r.port).Conn, anyCertificate()))
	_, _ = c.Write(startup) // the gateway may already have closed
	c.expect("EOF")
}

func (c *client) expectByte(want byte) {
	c.t.Helper()
	if got, err := c.reader.ReadByte(); got != want {
		c.t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

func TestGSSEncryptionIsDeclined(t *testing.T) {
	c := dial(t, startPlain(t, gateway.Config{}).port)
	for _, request := range []pgproto3.Message{&pgproto3.GSSEncRequest{}, &pgproto3.SSLRequest{}} {
		c.send(encode(request))
		c.expectByte('N')
	}
	c.send(startup)
	c.expect("R K Z:I")
}

func TestPlaintextSentWithATLSRequestIsNotTaken(t *testing.T) {
	r, peer := startScripted(t, gateway.Config{Certificate: serverCertificate.get})
	c := dial(t, r.port)
	c.send(encode(&pgproto3.SSLRequest{}), startup)
	_, _ = io.Copy(io.Discard, c) // until it is closed or reset
	if len(peer.accepted) > 0 {
		t.Error("it reached the server")
	}
}

func TestUpstreamTLS(t *testing.T) {
	config := gateway.Config{UpstreamTLS: anyCertificate(), NeedsTLS: true}
	for name, reply := range map[string][]byte{"is declined": []byte("N"), "follows plaintext": join([]byte("S"), loginOK, ready)} {
		t.Run(name, func(t *testing.T) {
			r, peer := startScripted(t, config)
			c, server := peer.greet(r)
			server.send(reply)
			c.expect("E:08006 EOF")
		})
	}
	t.Run("names the host", func(t *testing.T) {
		r, peer := startScripted(t, config)
		_, server := peer.greet(r)
		server.send([]byte("S"))
		secured := tls.Server(server.Conn, &tls.Config{Certificates: []tls.Certificate{*serverCertificate.get()}})
		must(t, secured.Handshake())
		if name := secured.ConnectionState().ServerName; name != "localhost" {
			t.Errorf("got %q", name)
		}
	})
}

func TestRemoteClientNeverInheritsTrust(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	r.remote.Store(true)
	r.expectTurnedAway("28000", "gold")
	r.expectTurnedAway("28000", "gold", "replication=true")

	table, eager := r.table(), dial(t, r.port)
	eager.send(startup, simple("INSERT INTO "+table+" VALUES (1)"))
	if answer := eager.answer(); !strings.HasSuffix(answer, "EOF") {
		t.Errorf("got %q", answer)
	}
	r.direct().expectValue("SELECT count(*) FROM "+table, "0")

	r.connect("scram").expectInStep()
	if q := r.queries(); len(q) != 1 || q[0].Client != "192.0.2.1" {
		t.Errorf("%+v", q)
	}
}

func TestRemoteClientMustUseTLSIfItCan(t *testing.T) {
	r := startPlain(t, gateway.Config{Certificate: otherCertificate.get})
	r.remote.Store(true)
	r.expectTurnedAway("28000", "scram")
	r.connect("scram", "sslmode=require").expectInStep()
}

func TestLengthsAreBoundedBeforeLogin(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	for packet, want := range map[string]string{
		"\x7f\xff\xff\xff\x00\x03\x00\x00":                     "EOF",
		"\x00\x00\x00\x00\x00\x03\x00\x00":                     "EOF",
		"\x00\x00\x00\x08\x00\x02\x00\x00":                     "E:0A000 EOF",
		strings.Replace(string(startup), "gold", "md5\x00", 1): "E:08P01 EOF",
	} {
		c := dial(t, r.port)
		c.send([]byte(packet))
		if got := c.answer(); got != want {
			t.Errorf("%q: got %q, want %q", packet, got, want)
		}
	}
	c := dial(t, r.port)
	c.send(encode(&pgproto3.StartupMessage{ProtocolVersion: pgproto3.ProtocolVersion30, Parameters: map[string]string{"user": "scram"}}))
	c.expect("R")
	c.send([]byte("p\x7f\xff\xff\xff"))
	c.expect("EOF")
}

func TestIdentityIsTheOneThatTheServerChecked(t *testing.T) {
	r := startPlain(t, gateway.Config{})
	const fields = "\x00\x03\x00\x00user\x00gold\x00database\x00postgres\x00replication\x00on\x00user\x00bronze\x00replication\x000\x00\x00"
	c := dial(t, r.port)
	c.send([]byte{0, 0, 0, byte(4 + len(fields))}, []byte(fields))
	c.expect("R K Z:I")
	c.expectValue("SELECT user", "bronze")
	c.run("SET ROLE gold")
	c.expectValue("SELECT user", "gold")
	if q := r.queries(); len(q) != 3 || q[0].User != "bronze" || q[2].User != "bronze" {
		t.Errorf("%+v", q)
	}
}

func TestFailedConnectionsCountOnlyForKnownTenants(t *testing.T) {
	r := startPlain(t, gateway.Config{MaxClients: 1})
	r.connect("gold").expectInStep()
	r.queries()
	for i, user := range []string{"gold", "bronze"} {
		r.expectTurnedAway("53300", user, "application_name=shop")
		r.until("it to be counted", func(s gateway.Stats) bool { return s.FailedConnections == i+1 })
	}
	var got []string
	for _, q := range r.queries() {
		got = append(got, fmt.Sprintf("%s@%s,%s,%s,%v", q.User, q.Database, q.Application, q.Client, q.Outcome == collect.Failed))
	}
	if got := strings.Join(got, " "); got != "gold@postgres,shop,127.0.0.1,true @,,,true" {
		t.Error(got)
	}
}

func TestBadConfigsAreRefused(t *testing.T) {
	const upstream = "localhost:1"
	for want, config := range map[string]gateway.Config{
		"HOST:PORT":      {Upstream: "localhost"},
		"negative":       {Upstream: upstream, Slots: -1},
		"unknown policy": {Upstream: upstream, Policy: "best"},
	} {
		if _, err := gateway.New(compile(t, plainContract), config); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
