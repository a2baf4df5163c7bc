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
}

func newHook(t *testing.T, status int32) *hook {
	h := &hook{}
	h.status.Store(status)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var m struct {
			Alerts []struct{ Labels struct{ User string } }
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
				h.users = append(h.users, alert.Labels.User)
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
