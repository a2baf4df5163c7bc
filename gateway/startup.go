package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"time"
)

// The codes that a first packet has in place of a protocol version.
const (
	cancelRequest = 80877102
	tlsRequest    = 80877103
	gssRequest    = 80877104
)

const (
	maxStartup   = 10_000 // bytes, as in PostgreSQL
	greetingTime = 10 * time.Second
	alpn         = "postgresql"
)

// A greeting is a client's first packet, after any about encryption.
type greeting struct {
	conn   net.Conn
	packet []byte
	leaf   []byte // the certificate that the gateway showed, or nil without TLS
}

func (h *greeting) code() uint32 { return binary.BigEndian.Uint32(h.packet[4:]) }

// greet reads no byte beyond each packet, so none sent before a TLS handshake can pass for one sent after it.
func (g *Gateway) greet(ctx context.Context, conn net.Conn) (h greeting, err error) {
	const tlsHandshake = 0x16 // no packet is long enough to start with it
	h.conn = conn
	for asked := map[uint32]bool{}; ; asked[h.code()] = true {
		h.packet = make([]byte, 8)
		if _, err := io.ReadFull(h.conn, h.packet); err != nil {
			return h, err
		}
		if h.packet[0] == tlsHandshake && len(asked) == 0 && g.config.Certificate != nil {
			h.conn = prefixed{conn, io.MultiReader(bytes.NewReader(h.packet), conn)}
			if err := g.secure(ctx, &h, true); err != nil {
				return h, err
			}
			continue
		}
		length := binary.BigEndian.Uint32(h.packet)
		if length < 8 || length > maxStartup {
			return h, errFraming
		}
		h.packet = append(h.packet, make([]byte, length-8)...)
		if _, err := io.ReadFull(h.conn, h.packet[8:]); err != nil {
			return h, err
		}
		switch code := h.code(); {
		case code != tlsRequest && code != gssRequest:
			return h, nil
		case asked[code] || h.leaf != nil:
			return h, errors.New("encryption was asked for twice")
		case code == gssRequest || g.config.Certificate == nil:
			_, err = conn.Write([]byte{'N'})
		default:
			if _, err = conn.Write([]byte{'S'}); err == nil {
				err = g.secure(ctx, &h, false)
			}
		}
		if err != nil {
			return h, err
		}
	}
}

// secure starts TLS. A client that did so without asking must name the protocol, lest it be one that meant to reach another service.
func (g *Gateway) secure(ctx context.Context, h *greeting, direct bool) error {
	certificate := g.config.Certificate()
	conn := tls.Server(h.conn, &tls.Config{Certificates: []tls.Certificate{*certificate}, NextProtos: []string{alpn}, SessionTicketsDisabled: true})
	if err := conn.HandshakeContext(ctx); err != nil {
		return err
	}
	if direct && conn.ConnectionState().NegotiatedProtocol != alpn {
		return errors.New("direct TLS needs ALPN")
	}
	h.conn, h.leaf = conn, certificate.Certificate[0]
	return nil
}

// A prefixed connection has had some bytes put back.
type prefixed struct {
	net.Conn
	from io.Reader
}

func (c prefixed) Read(p []byte) (int, error) { return c.from.Read(p) }

// dial connects to the server, with TLS as configured.
func (g *Gateway) dial(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, greetingTime)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", g.config.Upstream)
	if err != nil || g.config.UpstreamTLS == nil {
		return conn, err
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	answer := make([]byte, 1)
	if _, err = conn.Write(binary.BigEndian.AppendUint32([]byte{0, 0, 0, 8}, tlsRequest)); err == nil {
		_, err = io.ReadFull(conn, answer)
	}
	switch {
	case err != nil:
	case answer[0] == 'S':
		secured := tls.Client(conn, g.config.UpstreamTLS)
		if err = secured.HandshakeContext(ctx); err == nil {
			return secured, nil
		}
	case answer[0] == 'N' && !g.config.NeedsTLS:
		return conn, nil
	default:
		err = errors.New("the server does not offer TLS")
	}
	conn.Close()
	return nil, err
}
