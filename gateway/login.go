package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/collect"
)

const (
	loginTime       = time.Minute // PostgreSQL's own default
	maxLoginMessage = 64 << 10
)

var (
	errProtocol    = &refusal{"0A000", "xcloud gateway: only version 3 of the protocol is supported", ""}
	errTooMany     = &refusal{"53300", "xcloud gateway: too many clients already", ""}
	errClosing     = &refusal{"57P03", "the xcloud gateway is shutting down", ""}
	errUnreachable = &refusal{"08006", "xcloud gateway: the database server cannot be reached", "The gateway's log says why."}
	errPlaintext   = &refusal{"28000", "xcloud gateway: a client on another host must use TLS", "Connect with sslmode=require."}
	errTrusted     = &refusal{"28000", "xcloud gateway: the server asked for no password, and this client is on another host",
		"The server sees the gateway's address. Give that address a password method in pg_hba.conf."}
	errMethod  = &refusal{"28000", "xcloud gateway: GSSAPI and SSPI cannot be relayed", "Use scram-sha-256."}
	errBinding = &refusal{"28000", "xcloud gateway: channel binding cannot work while the gateway and the server have different certificates",
		"Connect with channel_binding=disable, or give the gateway the server's certificate."}
)

type identity struct{ user, database string }

// A login is a client on its way to a session.
type login struct {
	greeting
	*Gateway
	server net.Conn
	who    collect.Query
	remote bool
	key    string

	replicating bool
	challenged  bool // the server has asked for proof
	hidBinding  bool
	serverFault bool
}

// connect closes the connection and gives nil if it was for a cancel request, or has failed.
func (g *Gateway) connect(ctx context.Context, conn net.Conn) (made *session) {
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	_ = conn.SetDeadline(time.Now().Add(greetingTime)) // this fails only if reading will
	h, err := g.greet(ctx, conn)
	defer func() {
		if made == nil {
			h.conn.Close() // through TLS, or libpq would take its cancel request to have failed
		}
	}()
	if err != nil {
		return nil
	}
	if h.code() == cancelRequest {
		g.cancel(ctx, h.packet)
		return nil
	}
	l := &login{greeting: h, Gateway: g}
	if err = l.run(ctx); err == nil {
		if s := newSession(l); g.remember(s) {
			return s
		}
		err, l.serverFault = errDraining, true
	}
	if r := (*refusal)(nil); errors.As(err, &r) {
		_, _ = l.conn.Write(r.encode("FATAL"))
	}
	if l.server != nil {
		l.server.Close()
	}
	l.countFailure(err)
	return nil
}

func (l *login) run(ctx context.Context) (err error) {
	l.identify()
	switch {
	case l.code()>>16 != 3:
		return errProtocol
	case l.draining.Load():
		l.serverFault = true
		return errClosing
	case l.remote && l.leaf == nil && l.config.Certificate != nil: // or it would pass for one that pg_hba.conf's hostssl allows
		return errPlaintext
	case l.clients.Load() > int64(l.config.MaxClients):
		l.serverFault = true
		return errTooMany
	}
	if l.server, err = l.dial(ctx); err != nil {
		l.config.Logger.Error("the database server cannot be reached", "problem", err)
		l.serverFault = true
		return errUnreachable
	}
	defer context.AfterFunc(ctx, func() { l.server.Close() })()
	setDeadline := func(t time.Time) error { return errors.Join(l.conn.SetDeadline(t), l.server.SetDeadline(t)) }
	if err = setDeadline(time.Now().Add(loginTime)); err == nil {
		_, err = l.server.Write(l.packet)
	}
	for ready := false; err == nil && !ready; {
		ready, err = l.relay()
	}
	return cmp.Or(err, setDeadline(time.Time{}))
}

// identify reads the startup packet as the server will: the last of two values counts, and names are cut to 63 bytes.
func (l *login) identify() {
	const longestName = 63
	fields := strings.Split(string(l.packet[8:]), "\x00")
	for i := 0; i+1 < len(fields) && fields[i] != ""; i += 2 {
		switch value := strings.Clone(fields[i+1][:min(len(fields[i+1]), longestName)]); fields[i] {
		case "user":
			l.who.User = value
		case "database":
			l.who.Database = value
		case "application_name":
			l.who.Application = value
		case "replication": // which the server allows only to some roles
			l.replicating = value == "database" || isTrue(value)
		}
	}
	l.who.Database = cmp.Or(l.who.Database, l.who.User)
	l.remote = true
	if address, err := netip.ParseAddrPort(l.conn.RemoteAddr().String()); err == nil {
		l.who.Client, l.remote = address.Addr().Unmap().String(), !address.Addr().Unmap().IsLoopback()
	}
}

// isTrue reads a setting as PostgreSQL does.
func isTrue(value string) bool {
	return slices.Contains([]string{"t", "tr", "tru", "true", "y", "ye", "yes", "on", "1"}, strings.ToLower(value))
}

// serverFaults are the classes of SQLSTATE for a server that is full, stopping or broken.
var serverFaults = []string{"53", "57", "58", "XX"}

var errTurnedAway = errors.New("the server turned the client away")

// relay passes on one message of the server's, and the client's answer if it needs one.
func (l *login) relay() (ready bool, err error) {
	data, err := readMessage(l.server, maxLoginMessage)
	if err != nil {
		l.serverFault = true
		return false, errUnreachable
	}
	body, asks := data[headerSize:], false
	switch data[0] {
	case authentication:
		data, asks, err = l.challenge(data)
	case readyForQuery:
		err = l.vouch()
	case backendKey:
		l.key = string(body)
	case parameterStatus:
		if name, value := texts(body); string(name) == "application_name" {
			l.who.Application = string(value)
		}
	case errorResponse:
		code := errorField(body, 'C')
		l.serverFault = slices.ContainsFunc(serverFaults, func(class string) bool { return strings.HasPrefix(code, class) })
		_, _ = l.conn.Write(data)
		return false, errTurnedAway
	}
	if err == nil {
		_, err = l.conn.Write(data)
	}
	if err == nil && asks {
		err = l.answer()
	}
	return data[0] == readyForQuery, err
}

// challenge vets an authentication request, and reports whether the client must answer it.
func (l *login) challenge(data []byte) (forward []byte, asks bool, err error) {
	if len(data) < headerSize+4 {
		return data, false, errFraming
	}
	switch binary.BigEndian.Uint32(data[headerSize:]) {
	case pgproto3.AuthTypeOk:
		return data, false, l.vouch()
	case pgproto3.AuthTypeSASLFinal:
		return data, false, nil
	case pgproto3.AuthTypeCleartextPassword, pgproto3.AuthTypeMD5Password, pgproto3.AuthTypeSASLContinue:
	case pgproto3.AuthTypeSASL:
		var offer pgproto3.AuthenticationSASL
		if err := offer.Decode(data[headerSize:]); err != nil {
			return data, false, err
		}
		if binds := func(mechanism string) bool { return strings.HasSuffix(mechanism, "-PLUS") }; !l.canBind() && slices.ContainsFunc(offer.AuthMechanisms, binds) {
			l.hidBinding, offer.AuthMechanisms = true, slices.DeleteFunc(offer.AuthMechanisms, binds)
			data, _ = offer.Encode(nil) // it has only shrunk
		}
	default:
		return data, false, errMethod
	}
	l.challenged = true
	return data, true, nil
}

// vouch refuses a client that the server has trusted for having the gateway's address.
func (l *login) vouch() error {
	if l.remote && !l.challenged {
		return errTrusted
	}
	return nil
}

// canBind reports whether the client sees the same certificate that the server will check its proof against.
func (l *login) canBind() bool {
	server, secured := l.server.(*tls.Conn)
	return secured && l.leaf != nil && bytes.Equal(l.leaf, server.ConnectionState().PeerCertificates[0].Raw)
}

func (l *login) answer() error {
	data, err := readMessage(l.conn, maxLoginMessage)
	if err != nil || data[0] != password {
		return cmp.Or(err, errFraming)
	}
	// With "y", a client says that it would have used binding if it had been offered. The server takes that for an attack.
	var first pgproto3.SASLInitialResponse
	if l.hidBinding && first.Decode(data[headerSize:]) == nil && bytes.HasPrefix(first.Data, []byte("y,")) {
		return errBinding
	}
	l.hidBinding = false
	_, err = l.server.Write(data)
	return err
}

// countFailure makes a failed query of a connection that the server could not take. Anyone can
// claim any name before logging in, so it counts for a tenant only if that one has logged in before.
func (l *login) countFailure(err error) {
	var r *refusal
	if !l.serverFault {
		if errors.Is(err, errTurnedAway) || errors.As(err, &r) {
			l.gate.count(func(s *Stats) { s.FailedLogins++ })
		}
		return
	}
	q := collect.Query{End: time.Now(), Outcome: collect.Failed}
	l.mu.Lock()
	if l.known[identity{l.who.User, l.who.Database}] {
		q.User, q.Database, q.Application, q.Client = l.who.User, l.who.Database, l.who.Application, l.who.Client
	}
	l.mu.Unlock()
	l.gate.count(func(s *Stats) { s.FailedConnections++; l.gate.backlog.add(&q) })
}
