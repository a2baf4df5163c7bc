package agent

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/fleet"
)

// An HTTPUplink reaches a single `serve`.
type HTTPUplink struct {
	base, token string
	client      *http.Client
}

// NewHTTPUplink takes the server's URL, and a token if it needs one.
func NewHTTPUplink(base, token string) (*HTTPUplink, error) {
	if u, err := url.Parse(base); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(base, "@?#") {
		return nil, errors.New("--server takes a URL such as https://monitor:8432, with no login or query; give a token in $XCLOUD_TOKEN")
	}
	client := &http.Client{
		Timeout:       30 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // a login page's 200 is no receipt
	}
	return &HTTPUplink{strings.TrimRight(base, "/") + api.Prefix, token, client}, nil
}

// Close ends its idle connections.
func (u *HTTPUplink) Close() { u.client.CloseIdleConnections() }

// Send posts a message.
func (u *HTTPUplink) Send(ctx context.Context, _ string, message []byte) error {
	_, err := call[api.Delivered](ctx, u, http.MethodPost, "/messages", message)
	return err
}

// Orders asks for a host's.
func (u *HTTPUplink) Orders(ctx context.Context, host string) (fleet.Orders, error) {
	return call[fleet.Orders](ctx, u, http.MethodGet, "/orders/"+host, nil)
}

func call[Answer any](ctx context.Context, u *HTTPUplink, method, path string, body []byte) (answer Answer, err error) {
	request, err := http.NewRequestWithContext(ctx, method, u.base+path, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Content-Type", fleet.MediaType)
	request.Header.Set(fleet.SentHeader, time.Now().Format(time.RFC3339Nano))
	if u.token != "" {
		request.Header.Set("Authorization", "Bearer "+u.token)
	}
	response, err := u.client.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if refusal := new(api.Error); response.StatusCode != http.StatusOK {
		_ = json.Unmarshal(text, refusal) // or the status is all there is to say
		return answer, fmt.Errorf("%s: %s", response.Status, refusal.Message)
	}
	return answer, cmp.Or(err, json.Unmarshal(text, &answer))
}
