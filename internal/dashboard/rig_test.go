package dashboard_test

import (
	"context"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/metrics"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/dashboard"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// A rig serves an engine's pages under /operator/, and as the user acme sees them under /acme/.
type rig struct {
	*live.Engine
	t        *testing.T
	server   *httptest.Server
	now      atomic.Int64
	contract atomic.Pointer[string]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func at(text string) time.Time { return must(time.Parse(time.DateTime, text)) }

func newRig(t *testing.T, contract, now string, config live.Config) *rig {
	r := &rig{t: t}
	r.now.Store(at(now).UnixNano())
	r.contract.Store(&contract)
	config.Grace, config.Now = time.Second, func() time.Time { return time.Unix(0, r.now.Load()) }
	config.Load = func() (*compiler.Program, error) {
		return compiler.Compile("a.sla", strings.NewReader(*r.contract.Load()))
	}
	s := must(store.Open(t.Context(), t.TempDir()))
	r.Engine = must(live.Open(t.Context(), s, config))
	done := make(chan error)
	go func() { done <- r.Run(t.Context()) }()

	mux := http.NewServeMux()
	for prefix, scope := range map[string]live.Filter{"/operator": {}, "/acme": {Labels: []collect.Tag{{Key: "user", Value: "acme"}}}} {
		mux.Handle(prefix+"/", http.StripPrefix(prefix, dashboard.New(r.Engine, func(*http.Request) live.Filter { return scope })))
	}
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Security-Policy", "script-src 'self'")
		mux.ServeHTTP(w, request)
	}))
	t.Cleanup(func() {
		r.server.Close()
		if err := <-done; err != nil {
			t.Error(err)
		}
		s.Close()
	})
	return r
}

// demoRig has read the demo's log, whose last window is still open.
func demoRig(t *testing.T, moreContract string) *rig {
	const demo = "../../examples/demo/"
	config := live.Config{Log: demo + "postgresql.json.gz", Samples: must(metrics.Read(demo+"metrics.jsonl", nil))}
	r := newRig(t, string(must(os.ReadFile(demo+"shop.sla")))+moreContract, "2027-01-02 07:01:05", config)
	r.await(func(s *live.Standing) bool { return !s.Behind && len(s.Open) > 0 && !s.Closed.IsZero() })
	return r
}

func (r *rig) await(reached func(*live.Standing) bool) {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 2*time.Minute)
	defer cancel()
	for !reached(must(r.Fresh(ctx))) {
		if time.Sleep(10 * time.Millisecond); ctx.Err() != nil {
			r.t.Fatal("the engine never got there")
		}
	}
}

func query(end time.Time, user string, ms int) collect.Query {
	return collect.Query{End: end, User: user, Latency: time.Duration(ms) * time.Millisecond}
}

// post moves the clock on to the latest of some queries, and waits until they are judged.
func (r *rig) post(queries ...collect.Query) {
	r.t.Helper()
	for _, q := range queries {
		r.now.Store(max(r.now.Load(), q.End.UnixNano()))
	}
	must(r.Submit(r.t.Context(), live.Post{Queries: queries}))
	r.await(func(s *live.Standing) bool {
		return !s.Behind && time.Unix(0, r.now.Load()).Sub(s.Closed) < 3*time.Second
	})
}

func (r *rig) get(path string) (status int, body string) {
	response := must(http.Get(r.server.URL + path))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

var (
	markup = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)
	links  = regexp.MustCompile(`<a [^>]*href="([^"]*)`)
)

func target(href string) string {
	address, _, _ := strings.Cut(html.UnescapeString(href), "#")
	return address
}

// want checks that a page reads some phrases, and none of those that start with "!".
func (r *rig) want(path string, phrases ...string) {
	r.t.Helper()
	status, body := r.get(path)
	text := strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(body, " "))), " ")
	for _, phrase := range phrases {
		if phrase, unwanted := strings.CutPrefix(phrase, "!"); status != http.StatusOK || strings.Contains(text, phrase) == unwanted {
			r.t.Errorf("%s: status %d; holding %q is %v in:\n%s", path, status, phrase, unwanted, text)
		}
	}
}

// follow gives the address behind the first link on a page whose text starts with some words.
func (r *rig) follow(path, words string) string {
	r.t.Helper()
	_, body := r.get(path)
	match := regexp.MustCompile(`href="([^"]*)[^>]*>` + regexp.QuoteMeta(words)).FindStringSubmatch(body)
	if match == nil {
		r.t.Fatalf("%s has no link %q", path, words)
	}
	return path[:strings.LastIndex(path, "/")+1] + target(match[1])
}

// crawl gives every page that a root leads to, by its relative address.
func (r *rig) crawl(root string) map[string]string {
	r.t.Helper()
	pages := map[string]string{}
	for queue := []string{"./"}; len(queue) > 0; queue = queue[1:] {
		if _, seen := pages[queue[0]]; seen {
			continue
		}
		status, body := r.get(root + strings.TrimPrefix(queue[0], "./"))
		if pages[queue[0]] = body; status != http.StatusOK {
			r.t.Errorf("%s%s: status %d", root, queue[0], status)
		}
		for _, match := range links.FindAllStringSubmatch(body, -1) {
			queue = append(queue, target(match[1]))
		}
	}
	return pages
}
