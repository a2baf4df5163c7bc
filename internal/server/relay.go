package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"time"
)

// guardedHeader marks a request from a monitor that asks for tokens.
const guardedHeader = "Xcloud-Guarded"

// isRelayed reports whether a request came through a tunnel.
func isRelayed(r *http.Request) bool {
	_, direct := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return !direct
}

// awaitJudge finds this server's tenure, or else a connection to the monitor that has one.
func (s *Server) awaitJudge(c *call) (*tenure, net.Conn, error) {
	if c.Header.Get(guardedHeader) != "" && s.config.Tokens == "" { // a tenant would be shown everything
		return nil, nil, refusal(http.StatusServiceUnavailable, "the monitor that judges has no --tokens; give every monitor the same file")
	}
	for deadline := time.Now().Add(patience); ; {
		if t := s.judging(); t != nil {
			return t, nil, nil
		}
		if judge := s.otherJudge(c.Context()); judge != "" {
			if s.link == nil || isRelayed(c.Request) {
				return nil, nil, errStandingBy
			} else if conn, err := s.link.bus.Dial(c.Context(), judge); err == nil {
				return nil, conn, nil
			}
		}
		select {
		case <-time.After(50 * time.Millisecond):
			if time.Now().Before(deadline) {
				continue
			}
		case <-s.stopping:
		case <-c.Context().Done():
		}
		if ledger := s.ledger.Load(); ledger != nil && ledger.Shared() {
			return nil, nil, errNoJudge
		}
		return nil, nil, errOpening
	}
}

// otherJudge names the monitor that has the lease, unless it is this one or none.
func (s *Server) otherJudge(ctx context.Context) string {
	if ledger := s.ledger.Load(); ledger != nil {
		if judge, err := ledger.Leader(ctx); err == nil && judge != s.name {
			return judge
		}
	}
	return ""
}

var (
	errOpening    = refusal(http.StatusServiceUnavailable, "the ledger is being opened")
	errStandingBy = refusal(http.StatusServiceUnavailable, "this monitor stands by while another judges the ledger")
	errNoJudge    = refusal(http.StatusServiceUnavailable, "the ledger is being taken over, or it or the monitor that judges it cannot be reached")
)

// relay passes on a request that has been admitted here. The judge checks its token again.
func (s *Server) relay(c *call, conn net.Conn) (err error) {
	defer conn.Close()
	c.allow(exportTimeout)
	proxy := httputil.ReverseProxy{
		Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }, DisableKeepAlives: true, DisableCompression: true},
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host, r.Out.Host = "http", "localhost", "localhost"
			r.Out.Header.Del("Origin")
			r.Out.Header.Del("Expect") // or the judge would hang up on a body that it refuses, and its answer be lost
			if s.config.Tokens != "" {
				r.Out.Header.Set(guardedHeader, "yes")
			}
		},
		ModifyResponse: func(r *http.Response) error {
			clear(c.w.Header()) // the judge has set them
			r.Body = pacedBody{r.Body, c}
			return nil
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { err = errNoJudge },
		ErrorLog:     s.errorLog(),
	}
	ctx, cancel := context.WithCancel(c.Context())
	defer cancel()
	if strings.Contains(c.Header.Get("Accept"), streamType) { // it would hold up a shutdown
		go func() {
			select {
			case <-s.stopping:
				cancel()
			case <-ctx.Done():
			}
		}()
	}
	proxy.ServeHTTP(c.w, c.WithContext(ctx))
	return err
}

// A pacedBody gives the judge time for each part of its answer, and then the client, so that one who stops reading is let go.
type pacedBody struct {
	io.ReadCloser
	call *call
}

func (b pacedBody) Read(p []byte) (int, error) {
	b.call.allow(exportTimeout)
	defer b.call.allow(writeTimeout)
	return b.ReadCloser.Read(p)
}
