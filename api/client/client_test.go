package client

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
)

// answering serves some statuses in turn, where 0 drops the connection. It records each request's key and body.
func answering(t *testing.T, statuses ...int) (*Client, chan string) {
	seen := make(chan string, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		status := statuses[min(len(seen), len(statuses)-1)]
		if seen <- r.Header.Get(api.KeyHeader) + " " + string(body); status == 0 {
			panic(http.ErrAbortHandler)
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, `{"error": "no", "samples": 1}`)
	}))
	t.Cleanup(server.Close)
	return &Client{URL: server.URL + "/"}, seen
}

var batch = api.Batch{Samples: []api.Sample{{Name: "app.x", Value: 1}}}

func TestARetryHasTheSameKeyAndBody(t *testing.T) {
	c, seen := answering(t, 0, 429, 503, 200)
	if receipt, err := c.Post(t.Context(), "k", batch); err != nil || receipt.Samples != 1 {
		t.Fatal(receipt, err)
	}
	got := []string{<-seen, <-seen, <-seen, <-seen}
	if want := `k {"samples":[{"name":"app.x","value":1}]}`; !slices.Equal(slices.Compact(got), []string{want}) {
		t.Errorf("sent %q", got)
	}
}

func TestARefusalIsFinal(t *testing.T) {
	c, seen := answering(t, 409, 200)
	_, err := c.Post(t.Context(), "k", batch)
	if refused, _ := errors.AsType[*api.Error](err); refused == nil || *refused != (api.Error{Status: 409, Message: "no"}) || len(seen) != 1 {
		t.Errorf("%v after %d requests", err, len(seen))
	}
}

func TestRetriesEnd(t *testing.T) {
	c, _ := answering(t, 503)
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := c.Post(ctx, "k", batch); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with a deadline: %v", err)
	}
	c.Patience = time.Millisecond
	if _, err := c.Post(t.Context(), "k", batch); err == nil || err.Error() != "no" {
		t.Errorf("with no patience: %v", err)
	}
}
