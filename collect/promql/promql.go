// Package promql reads samples from Prometheus. Its errors never quote the URL, which may hold a password.
package promql

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/prometheus/client_golang/api"
	v1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"

	"github.com/xcloud-sla/xcloud/collect"
)

// The bounds on one answer.
const (
	MaxSeries = 10_000
	MaxBytes  = 16 << 20
)

// A Client asks one server. Goroutines may share it.
type Client struct {
	Timeout time.Duration // of one query

	api v1.API
}

// New checks a URL, and uses no network.
func New(address string) (*Client, error) {
	errURL := errors.New("this is not a URL such as http://localhost:9090; a password in one must be percent-encoded")
	u, err := url.Parse(address)
	// An @ past the host is what a password with a bare /, ? or # leaves there.
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return nil, errURL
	}
	client, err := api.NewClient(api.Config{Address: address, Client: &http.Client{
		Transport:     bounded{api.DefaultRoundTripper},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}})
	if err != nil {
		return nil, errURL
	}
	return &Client{Timeout: 5 * time.Second, api: v1.NewAPI(client)}, nil
}

type bounded struct{ http.RoundTripper }

func (b bounded) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := b.RoundTripper.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, MaxBytes)
	}
	return response, err
}

// Query runs an instant query, and gives a sample for each series, with the labels
// that keys names. The samples have no Name or Time.
func (c *Client) Query(ctx context.Context, query string, keys []string) ([]collect.Sample, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	result, warnings, _, err := c.api.Query(ctx, query, time.Time{}, v1.WithTimeout(c.Timeout), v1.WithLimit(MaxSeries+1))
	if err != nil {
		return nil, c.explain(err)
	}
	for _, warning := range warnings {
		if !strings.HasPrefix(warning, "PromQL info") { // advice on style, which some versions put here
			return nil, errors.New("the answer may be partial: Prometheus gave it with a warning")
		}
	}
	switch result := result.(type) {
	case *model.Scalar:
		return []collect.Sample{{Value: float64(result.Value)}}, nil
	case model.Vector:
		return samples(result, keys)
	}
	return nil, errors.New("the query must give a scalar or an instant vector")
}

func samples(vector model.Vector, keys []string) ([]collect.Sample, error) {
	if len(vector) > MaxSeries {
		return nil, fmt.Errorf("the query gives more than %d series", MaxSeries)
	}
	all := make([]collect.Sample, len(vector))
	for i, series := range vector {
		if series.Histogram != nil {
			return nil, errors.New("the query gives a histogram; take a number from it, as histogram_quantile does")
		}
		all[i].Value = float64(series.Value)
		for _, key := range keys {
			// A sample without a key holds for all its values, which a misnamed label must not bring about.
			if value := series.Metric[model.LabelName(key)]; value != "" {
				all[i].Labels = append(all[i].Labels, collect.Tag{Key: key, Value: string(value)})
			} else if key != "host" && len(series.Metric) > 0 {
				return nil, fmt.Errorf("a series has no label `%s`; add it with label_replace", key)
			}
		}
	}
	return all, nil
}

// explain words an error anew, since those of net/http quote the URL.
func (c *Client) explain(err error) error {
	if answer, ok := errors.AsType[*v1.Error](err); ok {
		if answer.Type == v1.ErrBadResponse {
			return errors.New("the answer is not one of Prometheus's; check the URL")
		}
		return fmt.Errorf("the server answered: %.300s", answer.Msg)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fmt.Errorf("the answer is over %d MiB", MaxBytes>>20)
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Errorf("cannot look up Prometheus's host: %s", lookup.Err)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("no answer from Prometheus in %v", c.Timeout)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot query Prometheus: %w", err)
}
