package server

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/natstest"
)

var eventStream = ask{path: api.Prefix + "/events", headers: []string{"Accept: " + streamType}}

func (r *rig) awaitStreams(count int) {
	await(r, fmt.Sprint(count, " streams"), func() bool {
		r.limits.streams.mu.Lock()
		defer r.limits.streams.mu.Unlock()
		return r.limits.streams.total == count
	})
}

func TestAStandbyAnswersAsTheJudgeDoes(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	judge, standby := s.monitor(shop), s.monitor(shop)
	users := make([]string, 500)
	for i := range users {
		users[i] = fmt.Sprint("tenant", i)
	}
	judge.violate(0, users...)
	if direct := judge.do(ask{path: api.Prefix + "/report"}).body; len(direct) < 300_000 || standby.do(ask{path: api.Prefix + "/report"}).body != direct {
		t.Errorf("the report of %d bytes differs", len(direct))
	}
	judge.expect(ask{path: "/metrics"}, 200, `xcloud_http_requests_total{code="200",route="/api/v1/report"} 1`+"\n")

	for _, method := range []string{get, http.MethodHead} {
		got := standby.expect(ask{method: method, path: "/", headers: []string{"Origin: " + standby.URL()}}, 200, "")
		if len(got.Header.Values("Content-Security-Policy")) != 1 || strings.Contains(got.body, "tenant") != (method == get) {
			t.Error(method, got.Header)
		}
	}
	standby.expect(ask{path: api.Prefix + "/windows/none"}, 404, "")

	largest, asCurl := "{}"+strings.Repeat(" ", longestBody-2), []string{"Expect: 100-continue"}
	standby.expect(ask{path: batches, body: largest, headers: asCurl}, 200, `"repeated":false`)
	standby.expect(ask{path: batches, body: largest + " ", headers: asCurl}, 413, "split this one")

	stream := standby.send(eventStream)
	judge.violate(1, "acme")
	for lines := bufio.NewScanner(stream.Body); !strings.Contains(lines.Text(), "acme"); {
		if !lines.Scan() {
			t.Fatal("the stream ended: ", lines.Err())
		}
	}
	stream.Body.Close()
	judge.awaitStreams(0)

	defer standby.send(eventStream).Body.Close()
	if standby.stop(); standby.holds("cut off") {
		t.Error("a stream held up the shutdown")
	}
	judge.awaitStreams(0)
}

func TestMonitorsWithAndWithoutTokens(t *testing.T) {
	t.Parallel()
	s, noTokens := newSite(t), func(r *rig) { r.config.Tokens = "" }
	judge, guarded := s.monitor(shop, noTokens), s.monitor(shop)
	guarded.expect(ask{path: "/", token: acme, headers: []string{"Connection: " + guardedHeader}}, 503, "has no --tokens")
	judge.stop()
	await(t, "the other to judge", func() bool { return guarded.judging() != nil })
	open := s.monitor(shop, noTokens)
	open.expect(ask{path: "/", headers: []string{"Authorization:"}}, 401, "")
	open.expect(ask{path: api.Prefix + "/sources", token: acme}, 403, "")
	open.expect(ask{path: api.Prefix + "/sources"}, 200, "")
}

func TestRelayingUnderHTTPS(t *testing.T) {
	t.Parallel()
	_, cert, key := natstest.Certificate(t)
	s, secure := newSite(t), func(r *rig) { r.config.CertFile, r.config.KeyFile = cert, key }
	for _, r := range []*rig{s.monitor(shop, secure), s.monitor(shop, secure)} {
		trusted := x509.NewCertPool()
		trusted.AddCert(r.Certificate().Leaf)
		r.client.HTTP.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}, ForceAttemptHTTP2: true}
		if got := r.expect(ask{path: batches, body: "{}"}, 200, "repeated"); got.ProtoMajor != 2 {
			t.Error(got.Proto)
		}
		r.send(eventStream).Body.Close()
	}
}

// A wire leads to a NATS server. Once it is frozen, it drops what the client says.
type wire struct{ frozen atomic.Bool }

func (w *wire) lead(t *testing.T, to string) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", to); err == nil {
				go func() { defer near.Close(); _, _ = io.Copy(near, far) }()
				go func() { defer far.Close(); _, _ = io.Copy(wireEnd{w, far}, near) }()
			}
		}
	}()
	return listener.Addr().String()
}

type wireEnd struct {
	*wire
	to io.Writer
}

func (e wireEnd) Write(p []byte) (int, error) {
	if e.frozen.Load() {
		return len(p), nil
	}
	return e.to.Write(p)
}

// To a standby, a judge that has died looks the same as one that has frozen.
func TestACutAnswerDoesNotLookWhole(t *testing.T) {
	t.Parallel()
	s, w := newSite(t), new(wire)
	wired := s
	wired.nats = w.lead(t, s.nats)
	wired.monitor(shop)
	begun := s.monitor(shop).send(eventStream)
	defer begun.Body.Close()
	w.frozen.Store(true)
	if _, err := io.ReadAll(begun.Body); err == nil {
		t.Error("it ended as if whole")
	}
	w.frozen.Store(false)
}
