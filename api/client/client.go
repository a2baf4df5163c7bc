// Package client calls the API of `xcloud serve`. docs/api.md describes the routes.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
)

// A Client is safe for concurrent use. It tries a request again while the server is
// busy or out of reach, and gives what the server refuses as an *api.Error.
type Client struct {
	URL      string        // such as http://127.0.0.1:8432
	Token    string        // may be empty
	HTTP     *http.Client  // http.DefaultClient if nil
	Patience time.Duration // how long to go on trying; a minute if zero
}

type request struct {
	method, path string
	key          string
	body         []byte
}

func call[Answer any](ctx context.Context, c *Client, r request) (Answer, error) {
	giveUp := time.Now().Add(cmp.Or(c.Patience, time.Minute))
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, 5*time.Second) {
		var answer Answer
		body, asked, err := c.attempt(ctx, r)
		if err == nil {
			return answer, json.Unmarshal(body, &answer)
		}
		wait := asked + pause/2 + rand.N(pause/2)
		if !isPassing(err) || time.Until(giveUp) < wait {
			return answer, err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return answer, fmt.Errorf("%w, after: %w", ctx.Err(), err)
		}
	}
}

func (c *Client) attempt(ctx context.Context, r request) (body []byte, retryAfter time.Duration, err error) {
	sent, err := http.NewRequestWithContext(ctx, r.method, strings.TrimSuffix(c.URL, "/")+api.Prefix+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, 0, err
	}
	if c.Token != "" {
		sent.Header.Set("Authorization", "Bearer "+c.Token)
	}
	if r.body != nil {
		sent.Header.Set("Content-Type", "application/json")
		sent.Header.Set(api.KeyHeader, r.key)
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(sent)
	if err != nil {
		return nil, 0, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	if err != nil || response.StatusCode == http.StatusOK {
		return body, 0, err
	}
	refused := &api.Error{Message: response.Status}
	_ = json.Unmarshal(body, refused) // a proxy's errors are not JSON
	refused.Status = response.StatusCode
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	return nil, time.Duration(seconds) * time.Second, refused
}

func isPassing(err error) bool {
	if refused, ok := errors.AsType[*api.Error](err); ok {
		return refused.Status == http.StatusTooManyRequests || refused.Status >= http.StatusBadGateway && refused.Status <= http.StatusGatewayTimeout
	}
	_, isNetwork := errors.AsType[*net.OpError](err)
	return isNetwork || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
