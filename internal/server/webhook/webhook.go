// Package webhook posts a live monitor's events as Alertmanager would, each at least once.
package webhook

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

const (
	sourcePrefix     = "webhook "
	alertmanagerPath = "/api/v2/alerts"

	batchSize      = 100
	attemptTimeout = 10 * time.Second
	shortestPause  = 250 * time.Millisecond
	longestPause   = time.Minute
)

// A Ledger is what a receiver needs of a live.Engine.
type Ledger interface {
	Events(ctx context.Context, f live.Filter, after int64, limit int) ([]api.Event, int64, error)
	LastEvent(ctx context.Context) (int64, error)
	News() <-chan struct{}
	Bookmark(ctx context.Context, name string) (id int64, set bool, err error)
	SetBookmark(ctx context.Context, name string, id int64) error
	Note(ctx context.Context, name string, problem error)
}

// A Receiver is one URL, and how far through the events it is.
type Receiver struct {
	name  string // all that is stored or shown of the URL, any other part of which may be a secret
	url   string
	login *url.Userinfo
	after int64
}

// Receivers checks some URLs, and drops repeats.
func Receivers(urls []string) (all []*Receiver, err error) {
	for i, raw := range urls {
		u, err := url.Parse(raw)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
			return nil, fmt.Errorf("--webhook number %d is not an http:// or https:// URL", i+1)
		}
		if strings.HasSuffix(u.Path, alertmanagerPath) { // which answers 400 to every message
			return nil, fmt.Errorf("--webhook number %d is Alertmanager's own API, which takes no webhooks; reach it through Prometheus, with deploy/alerts.yml", i+1)
		}
		r := &Receiver{login: u.User}
		u.User = nil // so a new password keeps its place
		r.url = u.String()
		r.name = fmt.Sprintf("%s%s %.4x", sourcePrefix, u.Host, sha256.Sum256([]byte(r.url)))
		if !slices.ContainsFunc(all, func(other *Receiver) bool { return other.url == r.url }) {
			all = append(all, r)
		}
	}
	return all, nil
}

// Resume finds the receiver's place. A new one starts at the latest event, so call it before the engine runs.
func (r *Receiver) Resume(ctx context.Context, ledger Ledger) (err error) {
	var set bool
	if r.after, set, err = ledger.Bookmark(ctx, r.name); set || err != nil {
		return err
	}
	if r.after, err = ledger.LastEvent(ctx); err != nil {
		return err
	}
	return ledger.SetBookmark(ctx, r.name, r.after)
}

// Deliver sends events in order until ctx ends. The alerts link to the server at a base URL.
func (r *Receiver) Deliver(ctx context.Context, ledger Ledger, base string) {
	ledger.Note(ctx, r.name, nil)
	for {
		news := ledger.News()
		events, next, err := ledger.Events(ctx, live.Filter{}, r.after, batchSize)
		if err != nil || next == r.after {
			select {
			case <-news:
				continue
			case <-time.After(longestPause): // in case the store could not be read
				continue
			case <-ctx.Done():
				return
			}
		}
		for _, m := range messages(events, base) {
			if !r.insist(ctx, ledger, m) {
				return
			}
		}
		r.after = next
		_ = ledger.SetBookmark(context.WithoutCancel(ctx), r.name, next) // at worst a restart sends these again
	}
}

// insist sends a message until it is taken, and reports false if ctx ends first.
func (r *Receiver) insist(ctx context.Context, ledger Ledger, m message) bool {
	for pause := shortestPause; ; pause = min(2*pause, longestPause) {
		err := r.send(ctx, m)
		if ctx.Err() == nil {
			ledger.Note(ctx, r.name, err)
		}
		if err == nil {
			return true
		}
		if !supervise.Pause(ctx, pause/2+rand.N(pause/2)) {
			return false
		}
	}
}

func (r *Receiver) send(ctx context.Context, m message) error {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	body, err := json.Marshal(m)
	if err != nil {
		return err
	}
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, r.url, bytes.NewReader(body)) // the URL has been parsed
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "xcloud")
	if r.login != nil {
		password, _ := r.login.Password()
		request.SetBasicAuth(r.login.Username(), password)
	}
	// Unlike a client, a transport follows no redirect, and leaves the URL out of its errors.
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 64<<10) // to use the connection again
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return nil
}
