package promql_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect/promql"
	"github.com/xcloud-sla/xcloud/internal/promtest"
)

// ask gives the samples or the error as text. It logs in with a password, which must not show.
func ask(t *testing.T, url string, timeout time.Duration, query string, keys ...string) string {
	t.Helper()
	client, err := promql.New(strings.Replace(url, "//", "//hunter2:hunter2@", 1))
	if err != nil {
		t.Fatal(err)
	}
	client.Timeout = timeout
	samples, err := client.Query(t.Context(), query, keys)
	if err != nil {
		if strings.Contains(err.Error(), "hunter2") {
			t.Errorf("the credentials show in %q", err)
		}
		return err.Error()
	}
	var text strings.Builder
	for _, s := range samples {
		fmt.Fprintf(&text, "%v=%v;", s.Labels, s.Value)
	}
	return text.String() + "."
}

func TestRealPrometheus(t *testing.T) {
	server := promtest.New(t, "")
	const orders = `label_replace(vector(3), "relation", "orders", "", "")`
	for _, c := range []struct{ query, keys, want string }{
		{"1 + 1", "relation", "[]=2;."},
		{"vector(2)", "relation", "[]=2;."},
		{orders, "relation host", "[{relation orders}]=3;."},
		{orders, "", "[]=3;."},
		{orders, "table", "a series has no label `table`"},
		{"nothing", "", "."},
		{"nothing[1m]", "", "the query must give a scalar or an instant vector"},
		{"sum(", "", "the server answered: invalid parameter"},
	} {
		if got := ask(t, server.URL, time.Minute, c.query, strings.Fields(c.keys)...); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.query, got, c.want)
		}
	}
	server.Stop()
	if got := ask(t, server.URL, time.Minute, "1"); !strings.HasPrefix(got, "cannot query Prometheus") {
		t.Errorf("got %q from a stopped server", got)
	}
}

func TestBadAnswers(t *testing.T) {
	const series = `{"metric":{},"value":[1,"1"]}`
	vector := func(extra, list string) string {
		return `{"status":"success",` + extra + `"data":{"resultType":"vector","result":[` + list + `]}}`
	}
	for want, body := range map[string][]byte{
		"over 16 MiB":             bytes.Repeat([]byte(" "), promql.MaxBytes+1),
		"more than 10000 series":  []byte(vector("", strings.Repeat(series+",", promql.MaxSeries)+series)),
		"partial":                 []byte(vector(`"warnings":["a store is down"],`, series)),
		"not one of Prometheus's": []byte("<html>hunter2"),
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if _, password, _ := r.BasicAuth(); password == "hunter2" {
				_, _ = w.Write(body)
			}
		}))
		if got := ask(t, server.URL, time.Minute, "1"); !strings.Contains(got, want) {
			t.Errorf("got %.100q, want %q", got, want)
		}
		server.Close()
	}
}

func TestSilenceTimesOut(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}))
	defer server.Close()
	if got := ask(t, server.URL, 50*time.Millisecond, "1"); got != "no answer from Prometheus in 50ms" {
		t.Errorf("got %q", got)
	}
}
