package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xcloud-sla/xcloud/internal/fleet/bus"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// A link is a server's part in a fleet on NATS. Every monitor takes messages in, and passes requests to the one that judges.
type link struct {
	bus     *bus.Bus
	bound   chan struct{}         // closed once the stream is known to be this ledger's
	problem atomic.Pointer[error] // of the intake
}

var errConnecting = errors.New("connecting to NATS")

func newLink(config bus.Config) (l *link, err error) {
	l = &link{bound: make(chan struct{})}
	l.problem.Store(&errConnecting)
	l.bus, err = bus.Connect(config, "xcloud serve", "monitors")
	return l, err
}

func (s *Server) runIntake(ctx context.Context, ledger *store.Store) error {
	return bus.Intake{
		Bus: s.link.bus, Ledger: ledger, Bound: sync.OnceFunc(func() { close(s.link.bound) }),
		Note: func(err error) {
			switch was := *s.link.problem.Swap(&err); {
			case s.judging() != nil: // its engine tells
			case err != nil && (was == nil || errors.Is(was, errConnecting)):
				s.logger.Error("a source is failing", "source", intakeSource, "problem", err)
			case err == nil && was != nil && !errors.Is(was, errConnecting):
				s.logger.Info("a source has recovered", "source", intakeSource)
			}
		},
	}.Run(ctx)
}

const intakeSource = "nats"

// tasks are those of the monitor that judges.
func (l *link) tasks() []Task {
	giveOrders := func(ctx context.Context, engine *live.Engine) error {
		select {
		case <-l.bound:
			return l.bus.GiveOrders(ctx, engine.Orders)
		case <-ctx.Done():
			return nil
		}
	}
	showIntake := func(ctx context.Context, engine *live.Engine) error {
		for tick := time.Tick(time.Second); ; {
			if err := *l.problem.Load(); !errors.Is(err, errConnecting) {
				engine.Note(ctx, intakeSource, err)
			}
			select {
			case <-tick:
			case <-ctx.Done():
				return nil
			}
		}
	}
	return []Task{giveOrders, showIntake}
}

// relayHeader marks a request from another monitor, and says whether that one asks for tokens.
const relayHeader, relayOpen, relayGuarded = "Xcloud-Relayed", "open", "guarded"

// awaitJudge finds this server's tenure, or else a connection to the monitor that has one.
func (s *Server) awaitJudge(c *call) (*tenure, net.Conn, error) {
	relayed := c.Header.Get(relayHeader)
	if relayed == relayGuarded && s.config.Tokens == "" { // a tenant would be shown everything
		return nil, nil, refusal(http.StatusServiceUnavailable, "the monitor that judges has no --tokens; give every monitor the same file")
	}
	for deadline := time.Now().Add(patience); ; {
		if t := s.judging(); t != nil {
			return t, nil, nil
		}
		if judge := s.otherJudge(c.Context()); judge != "" {
			if s.link == nil || relayed != "" {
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
	clear(c.w.Header()) // the judge sets them
	c.allow(streamLife)
	proxy := httputil.ReverseProxy{
		Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }, DisableKeepAlives: true, DisableCompression: true},
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host, r.Out.Host = "http", "localhost", "localhost"
			r.Out.Header.Del("Origin")
			r.Out.Header.Set(relayHeader, map[bool]string{false: relayOpen, true: relayGuarded}[s.config.Tokens != ""])
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { setSafetyHeaders(c.w.Header()); err = errNoJudge },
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

// streamLife is how long a relayed answer may take. A client of the event stream resumes after that.
const streamLife = time.Hour
