package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/xcloud-sla/xcloud/api"
)

// A hook records the users that it is told of, while its status is 200.
type hook struct {
	*httptest.Server
	status atomic.Int32

	mu    sync.Mutex
	users []string
	link  string // the latest
}

func newHook(t *testing.T, status int32) *hook {
	h := &hook{}
	h.status.Store(status)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var m struct {
			Alerts []struct {
				Labels       struct{ User string }
				GeneratorURL string
			}
		}
		if _, password, _ := r.BasicAuth(); json.NewDecoder(r.Body).Decode(&m) != nil || password != "hunter2" || r.RequestURI != "/hunter2?key=hunter2" {
			t.Errorf("a bad request for %s", r.RequestURI)
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		status := int(h.status.Load())
		w.Header().Set("Location", "/elsewhere")
		if w.WriteHeader(status); status == http.StatusOK {
			for _, alert := range m.Alerts {
				h.users, h.link = append(h.users, alert.Labels.User), alert.GeneratorURL
			}
		}
	}))
	t.Cleanup(h.Close)
	return h
}

func (h *hook) secretURL() string {
	return strings.Replace(h.URL, "//", "//me:hunter2@", 1) + "/hunter2?key=hunter2"
}

func (h *hook) awaitUsers(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	await(t, "an alert", func() bool {
		h.mu.Lock()
		defer h.mu.Unlock()
		got = slices.Compact(slices.Clone(h.users)) // a restart may repeat the last
		return slices.Contains(got, want[len(want)-1])
	})
	if !slices.Equal(got, want) {
		t.Errorf("told of %q, want %q", got, want)
	}
}

func TestWebhooks(t *testing.T) {
	t.Parallel()
	r, healthy, broken, added := newRig(t, shop), newHook(t, 200), newHook(t, 307), newHook(t, 200)
	r.config.Webhooks = []string{broken.secretURL(), healthy.secretURL()}
	r.start().violate(0, "a", "b")
	r.violate(1, "c")
	healthy.awaitUsers(t, "a", "b", "c")
	await(t, "a failing source", func() bool {
		sources, err := r.client.Sources(t.Context())
		return err == nil && slices.ContainsFunc(sources, func(s api.Source) bool { return s.Failing && strings.Contains(s.Problem, "307") })
	})

	r.stop()
	r.config.Webhooks = append(r.config.Webhooks, added.secretURL())
	r.start().violate(2, "d")
	healthy.awaitUsers(t, "a", "b", "c", "d")
	added.awaitUsers(t, "d")
	broken.status.Store(200)
	broken.awaitUsers(t, "a", "b", "c", "d")
	if r.holds("hunter2") {
		t.Error("a secret part of a URL was written down")
	}
}

func TestAlertsLinkToTheExternalURL(t *testing.T) {
	t.Parallel()
	r, h := newRig(t, shop), newHook(t, 200)
	r.config.Webhooks, r.config.ExternalURL = []string{h.secretURL()}, "https://ops.test:8443/xcloud/"
	r.start().violate(0, "a")
	h.awaitUsers(t, "a")
	want := "https://ops.test:8443/xcloud/api/v1/windows/" + all(t, r.client.Violations(t.Context(), nil))[0].ID
	r.expect(ask{path: "/healthz", headers: []string{"Host: ops.test:8443"}}, 200, "ok")
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.link != want {
		t.Errorf("the link is %s, want %s", h.link, want)
	}
}
