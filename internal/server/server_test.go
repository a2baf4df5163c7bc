package server

import (
	"bufio"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/compiler"
)

func TestHealthDuringRecovery(t *testing.T) {
	t.Parallel()
	r, recovered := newRig(t, shop), make(chan struct{})
	load := r.config.Engine.Load
	r.config.Engine.Load = func() (*compiler.Program, error) { <-recovered; return load() }
	r.listen()
	r.run()
	r.expect(ask{path: "/healthz"}, 200, "ok")
	r.expect(ask{path: "/readyz"}, 503, "being opened")
	r.expect(ask{path: "/metrics"}, 200, "xcloud_ready 0")
	close(recovered)
	r.expect(ask{path: api.Prefix + "/slas"}, 200, "")
	r.expect(ask{path: "/readyz"}, 200, "ready")
}

func TestShutdownFinishesAPost(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop).start()
	body, writer := io.Pipe()
	stopped, s := make(chan struct{}), r.Server
	ctx := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{Got100Continue: func() { // the handler is reading
		go func() { r.stop(); close(stopped) }()
		<-s.stopping
		go func() {
			_, err := io.WriteString(writer, `{"queries": [{"end": "2025-03-01T00:00:00Z", "latency": 1}]}`)
			writer.CloseWithError(err)
		}()
	}})
	request, err := http.NewRequestWithContext(ctx, post, r.URL()+api.Prefix+"/batches", body)
	must(t, err)
	request.Header = http.Header{"Authorization": {"Bearer " + poster}, "Content-Type": {jsonType}, api.KeyHeader: {"k"}, "Expect": {"100-continue"}}
	response, err := (&http.Transport{ExpectContinueTimeout: time.Minute}).RoundTrip(request)
	must(t, err)
	response.Body.Close()
	<-stopped
	if report, err := r.start().client.Report(t.Context()); response.StatusCode != 200 || err != nil || report.Queries != 1 {
		t.Error(response.Status, report.Queries, err)
	}
}

// certify writes a new certificate, and gives a transport that trusts only that.
func (r *rig) certify() *http.Transport {
	public, private, err := ed25519.GenerateKey(nil)
	must(r, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), DNSNames: []string{"xcloud.test"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(r, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(r, err)
	certificate, roots := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), x509.NewCertPool()
	r.config.CertFile, r.config.KeyFile = r.write("cert", string(certificate)), r.write("key", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	roots.AppendCertsFromPEM(certificate)
	return &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}
}

func TestReload(t *testing.T) {
	t.Parallel()
	r, reload := newRig(t, shop), ask{method: post, path: api.Prefix + "/reload"}
	trusting := r.certify()
	r.start().client.HTTP.Transport = trusting
	r.expect(ask{path: "/healthz", headers: []string{"Host: xcloud.test"}}, 200, "")
	stream := r.openStream(ask{token: acme})

	// A broken contract holds up neither the tokens nor the certificate.
	r.write("contract.sla", "sla {")
	r.write("tokens", admin+" admin")
	trusting = r.certify()
	r.expect(reload, 422, "contract.sla:1")
	r.client.HTTP.Transport = trusting
	r.expect(ask{path: api.Prefix + "/slas", token: acme}, 401, "")
	r.violate(0, "acme")
	if rest, err := io.ReadAll(stream); err != nil || strings.Contains(string(rest), "acme") {
		t.Errorf("a revoked token's stream went on: %s %v", rest, err)
	}

	r.write("contract.sla", strings.Replace(shop, "$1", "$2", 1))
	r.write("tokens", "short admin")
	result, err := r.client.Reload(t.Context())
	if err != nil || len(result.Changes) != 1 || !strings.Contains(strings.Join(result.Warnings, ""), "tokens:1") {
		t.Error(result, err)
	}
	r.expect(ask{path: api.Prefix + "/sources"}, 200, `"name":"tokens","failing":true`)
}

func (r *rig) openStream(a ask) *bufio.Reader {
	a.path, a.headers = api.Prefix+"/events"+a.path, append(a.headers, "Accept: "+streamType)
	response := r.send(a)
	if r.Cleanup(func() { response.Body.Close() }); response.Header.Get("Content-Type") != streamType {
		r.Fatal(response.Status)
	}
	return bufio.NewReader(response.Body)
}

func nextEvent(t *testing.T, stream *bufio.Reader) (id, data string) {
	for {
		line, err := stream.ReadString('\n')
		must(t, err)
		switch field, value, _ := strings.Cut(strings.TrimSpace(line), ": "); field {
		case "id":
			id = value
		case "data":
			return id, value
		}
	}
}

func TestEventStreams(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop).start()
	r.violate(0, "before")
	everything, tenants := r.openStream(ask{}), r.openStream(ask{token: acme})
	r.violate(1, "birch")
	r.violate(2, "acme")
	id, data := nextEvent(t, everything)
	if !strings.Contains(data, `"user":"birch"`) {
		t.Errorf("the first event is %s", data)
	}
	for _, stream := range []*bufio.Reader{everything, tenants, r.openStream(ask{path: "?after=0", headers: []string{"Last-Event-ID: " + id}})} {
		if _, data := nextEvent(t, stream); !strings.Contains(data, `"user":"acme"`) {
			t.Errorf("after birch's comes %s", data)
		}
	}

	for range mostStreamsEach - 1 {
		r.openStream(ask{token: acme})
	}
	r.expect(ask{path: api.Prefix + "/events", token: acme, headers: []string{"Accept: " + streamType}}, 429, "streams")
	r.openStream(ask{token: reader})

	r.stop()
	if _, err := io.ReadAll(everything); err != nil || r.limits.streams.total != 0 {
		t.Errorf("after the server stopped: %v, with %d streams", err, r.limits.streams.total)
	}
}
