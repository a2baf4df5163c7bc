package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/api/client"
	samples "github.com/xcloud-sla/xcloud/collect/metrics"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/live"
)

const (
	shop = `sla shop {
  per user
  window 1m
  require max(latency) <= 100ms
  penalty $1
}`
	admin, reader, poster, acme = "admin-0123456789abcdef", "read-0123456789abcdef", "ingest-0123456789abcdef", "acme-0123456789abcdef"
	allTokens                   = admin + " admin\n" + reader + " read\n" + poster + " ingest\n" + acme + " user=acme\n"
)

// A rig is a server on a real port, with a real ledger.
type rig struct {
	testing.TB
	*Server
	dir    string
	config Config
	client *client.Client // an admin's
	stop   func()
}

func newRig(t testing.TB, contract string) *rig {
	r := &rig{TB: t, dir: t.TempDir()}
	path := r.write("contract.sla", contract)
	r.config = Config{Address: "127.0.0.1:0", Data: filepath.Join(r.dir, "data"), Tokens: r.write("tokens", allTokens), Engine: live.Config{
		Load: func() (*compiler.Program, error) { return compiler.Load(path) }, Grace: time.Second,
	}}
	return r
}

// demoRig has read the demo's recording, whose tenants are acme, birch and cobalt.
func demoRig(t *testing.T) *rig {
	const demo = "../../examples/demo/"
	contract, err := os.ReadFile(demo + "shop.sla")
	must(t, err)
	r := newRig(t, string(contract))
	r.config.Engine.Log = demo + "postgresql.json.gz"
	r.config.Engine.Now = func() time.Time { return time.Date(2027, 1, 2, 7, 1, 5, 0, time.UTC) } // within the last windows' grace
	r.config.Engine.Samples, err = samples.Read(demo+"metrics.jsonl", nil)
	must(t, err)
	r.start()
	await(t, "the demo's violations", func() bool {
		standing, err := r.judging().engine.Fresh(t.Context())
		return err == nil && !standing.Behind && standing.Totals.Completed == 1289 && len(all(t, r.client.Events(t.Context(), nil))) > 3
	})
	return r
}

func (r *rig) write(name, text string) string {
	path := filepath.Join(r.dir, name)
	must(r, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (r *rig) listen() {
	log, err := os.OpenFile(filepath.Join(r.dir, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	must(r, err)
	r.Cleanup(func() { log.Close() })
	r.config.Engine.Logger = slog.New(slog.NewTextHandler(log, nil))
	r.Server, err = Listen(r.config)
	must(r, err)
	r.client = &client.Client{URL: r.URL(), Token: admin, HTTP: &http.Client{Transport: &http.Transport{}}}
}

func (r *rig) run() {
	ctx, cancel := context.WithCancel(context.Background())
	s, c, done := r.Server, r.client, make(chan error)
	go func() { done <- s.Run(ctx) }()
	r.stop = sync.OnceFunc(func() {
		c.HTTP.CloseIdleConnections()
		cancel()
		if err := <-done; err != nil {
			r.Error(err)
		}
	})
	r.Cleanup(r.stop)
}

func (r *rig) start() *rig {
	r.listen()
	r.run()
	await(r, "the ledger", func() bool { return r.judging() != nil })
	return r
}

// An ask is a request. By default it is an admin's GET; with a body, it is a post of JSON.
type ask struct {
	method, path, token, body string
	headers                   []string // as in "Name: value"
}

type reply struct {
	*http.Response
	body string
}

func (r *rig) send(a ask) *http.Response {
	r.Helper()
	if a.body != "" {
		a.method, a.headers = post, append([]string{"Content-Type: " + jsonType, api.KeyHeader + ": key"}, a.headers...)
	}
	request, err := http.NewRequestWithContext(r.Context(), a.method, r.URL()+a.path, strings.NewReader(a.body))
	must(r, err)
	request.Header.Set("Authorization", "Bearer "+cmp.Or(a.token, admin))
	for _, header := range a.headers {
		name, value, _ := strings.Cut(header, ":")
		request.Header.Set(name, strings.TrimSpace(value))
	}
	request.Host = request.Header.Get("Host")
	response, err := r.client.HTTP.Do(request)
	must(r, err)
	return response
}

func (r *rig) do(a ask) reply {
	r.Helper()
	response := r.send(a)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(r, err)
	return reply{response, string(body)}
}

// expect checks an answer's status, and that its body or its error's message holds some text.
func (r *rig) expect(a ask, status int, text string) reply {
	r.Helper()
	got := r.do(a)
	var refused api.Error
	if got.StatusCode >= 400 {
		must(r, json.Unmarshal([]byte(got.body), &refused))
	}
	if got.StatusCode != status || !strings.Contains(cmp.Or(refused.Message, got.body), text) {
		r.Errorf("%.200q: got %d %.500s; want %d with %q", []any{a.method, a.path, a.token, a.headers, a.body}, got.StatusCode, got.body, status, text)
	}
	return got
}

// violate closes a violated window for each of some users. Each call needs a later minute.
func (r *rig) violate(minute int, users ...string) {
	r.Helper()
	at := time.Date(2025, 3, 1, 0, 2*minute, 0, 0, time.UTC)
	queries := convert(users, func(user string) api.Query { return api.Query{End: at, Latency: 0.5, User: user} })
	_, err := r.client.Post(r.Context(), at.String(), api.Batch{Queries: append(queries, api.Query{End: at.Add(90 * time.Second), User: users[0]})})
	must(r, err)
	_, err = r.judging().engine.Fresh(r.Context())
	must(r, err)
}

// holds reports whether some text is in the server's log or its store.
func (r *rig) holds(text string) bool {
	stored, _ := filepath.Glob(filepath.Join(r.config.Data, "*"))
	for _, path := range append(stored, filepath.Join(r.dir, "log")) {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(text)) {
			return true
		}
	}
	return false
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

func all[Item any](t testing.TB, list iter.Seq2[Item, error]) (items []Item) {
	t.Helper()
	for item, err := range list {
		must(t, err)
		items = append(items, item)
	}
	return items
}

func emptyMessage(t testing.TB) []byte {
	data, err := (&fleet.Message{Envelope: fleet.Envelope{Agent: "db1:/log", Number: 1}}).Encode()
	must(t, err)
	return data
}

// example gives a request that a route should accept, about one of a user's things.
func (r *rig) example(route route, user string) ask {
	a, filter := ask{method: route.method, path: route.path}, map[string][]string{"user": {user}}
	switch statement := all(r, r.client.Statements(r.Context(), filter))[0]; {
	case route.takes != nil:
		a.body = "{}"
	case route.takesRaw != "":
		a.body, a.headers = string(emptyMessage(r)), []string{"Content-Type: " + route.takesRaw}
	case strings.Contains(a.path, "/agents"):
		must(r, r.judging().engine.Deliver(r.Context(), emptyMessage(r), ""))
		await(r, "the agent", func() bool { return strings.Contains(r.do(ask{path: api.Prefix + "/agents"}).body, "db1") })
		a.path = strings.Replace(a.path, "{name}", url.PathEscape("db1:/log"), 1)
	case strings.Contains(a.path, "/windows/"):
		a.path = strings.Replace(a.path, "{id}", all(r, r.client.Violations(r.Context(), filter))[0].ID, 1)
	default:
		a.path = strings.NewReplacer("{id}", statement.ID, "{hash}", statement.Contract, "{host}", "db1").Replace(a.path)
	}
	return a
}
