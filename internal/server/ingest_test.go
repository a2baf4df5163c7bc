package server

import (
	"compress/gzip"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
)

const batches = api.Prefix + "/batches"

func gzipped(text string) string {
	var packed strings.Builder
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	w.Close()
	return packed.String()
}

func TestABatchCountsOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop).start()
	body := `{"queries": [{"end": "2025-03-01T01:00:00+01:00", "latency": 0.5, "user": "acme", "sql": "select 'hunter2'"},
		{"end": "2025-03-01T00:00:01Z", "outcome": "failed", "user": null}], "samples": [{"name": "app.typo", "value": 1}]}`
	r.expect(ask{path: batches, body: body}, 200, `{"queries":2,"samples":1,"repeated":false,"ignored":["app.typo"]}`)
	r.stop()
	r.start().expect(ask{path: batches, body: gzipped(body), headers: []string{"Content-Encoding: gzip"}}, 200, `"repeated":true`)
	r.expect(ask{path: batches, body: strings.Replace(body, "0.5", "0.6", 1)}, 409, "different batch")
	r.expect(ask{path: batches, body: strings.Replace(body, "2025", "2125", 1), headers: []string{api.KeyHeader + ": other"}}, 422, "in the future")
	if report, err := r.client.Report(t.Context()); err != nil || report.Queries != 1 || report.Failed != 1 || report.Total != "1.00" {
		t.Errorf("%+v %v", report.Summary, err)
	}
	if r.holds("hunter2") || strings.Contains(r.do(ask{path: api.Prefix + "/report"}).body, "hunter2") {
		t.Error("a literal was kept")
	}
}

func TestBadBatches(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop).start()
	const good = `"end": "2025-03-01T00:00:00Z", "latency": 1, "sql": "select 'hunter2'"`
	second := func(fields string) string { return `{"queries": [{` + good + `}, {` + fields + `}]}` }
	for body, message := range map[string]string{
		second(good + `, "usr": "a"`):                                  "queries[1].usr: there is no such field",
		second(good + `, "select 'hunter2'": 1`):                       "queries[1].?: there is no such field",
		second(good + `, "outcome": "hunter2"`):                        "queries[1].outcome: it must be completed",
		second(good + `, "tags": {"a": 1}`):                            "queries[1].tags.a: it must be a string",
		second(good + `, "plan": ["hunter2"]`):                         "queries[1].plan: it must be a string",
		second(good + `, "host": "` + strings.Repeat("x", 1025) + `"`): "queries[1].host: it is longer than 1024",
		second(`"end": "hunter2"`):                                     "queries[1].end: it must be a time",
		second(`"latency": 1`):                                         "queries[1].end: it is missing",
		second(`"end": "2025-03-01T00:00:00Z"`):                        "queries[1].latency: it is missing",
		second(`"latency": -0.1`):                                      "queries[1].latency: it must be a number of seconds",
		second(`"latency": "1"`):                                       "queries[1].latency: it must be a number of seconds",
		second(`"lock_wait": 1e999`):                                   "queries[1].lock_wait: it must be a number of seconds",
		second(`"latency": NaN`):                                       "not JSON",
		second(good + ", \"user\": \"\xff\""):                          "not JSON in UTF-8",
		`{"queries": [{` + good:                                        "at byte 84",
		strings.Repeat("[", 100_000):                                   "not JSON",
		`[{` + good + `}]`:                                             "must be an object",
		`{"queries": {}}`:                                              "queries: it must be an array",
		`{"queries": [null]}`:                                          "queries[0]: it must be an object",
		`{"query": []}`:                                                "query: there is no such field",
		`{"samples": [{"name": "a"}]}`:                                 "samples[0].value: it is missing",
		`{"samples": [{"value": 1}]}`:                                  "samples[0].name: it is missing",
		`{"samples": [{"value": 1e999}]}`:                              "samples[0].value: it must be a finite number",
	} {
		if got := r.expect(ask{path: batches, body: body}, 400, message); strings.Contains(got.body, "hunter2") {
			t.Errorf("the error quotes SQL: %s", got.body)
		}
	}
	long := "{}" + strings.Repeat(" ", longestBody-1)
	r.expect(ask{path: batches, body: long}, 413, "16 MiB")
	r.expect(ask{path: batches, body: gzipped(long), headers: []string{"Content-Encoding: gzip"}}, 413, "16 MiB")
	r.expect(ask{path: batches, body: "[" + strings.Repeat("0,", mostValues) + "0]"}, 413, "values")
	r.expect(ask{path: batches, body: "{}", headers: []string{"Content-Encoding: gzip"}}, 400, "cannot be read")
	r.expect(ask{path: batches, body: "{}", headers: []string{"Content-Encoding: br"}}, 415, "gzip")
	r.expect(ask{path: batches, body: "{}", headers: []string{"Content-Type:"}}, 415, jsonType)
	r.expect(ask{path: batches, body: "{}", headers: []string{api.KeyHeader + ":"}}, 400, api.KeyHeader)
	if report, err := r.client.Report(t.Context()); err != nil || report.Queries != 0 {
		t.Error("part of a bad batch counted", err)
	}
}

func TestEveryFieldIsDecoded(t *testing.T) {
	at, place := time.Date(2025, 3, 1, 0, 0, 0, 1, time.UTC), collect.Place{File: "batch", Line: 1}
	tags, labels := map[string]string{"b": "2", "a": "é\n"}, []collect.Tag{{Key: "a", Value: "é\n"}, {Key: "b", Value: "2"}}
	batch := api.Batch{
		Queries: []api.Query{{
			End: at, Latency: 0.1, LockWait: 1e-7, Outcome: api.Completed, User: "u", Database: "d", Application: "a", Host: "h", Client: "c", Tags: tags, SQL: "a < b", Plan: "p",
		}},
		Samples: []api.Sample{{Time: at, Name: "n", Labels: tags, Value: 0.1, Unit: "ms"}},
	}
	for _, item := range []reflect.Value{reflect.ValueOf(batch.Queries[0]), reflect.ValueOf(batch.Samples[0])} {
		for field, value := range item.Fields() {
			if value.IsZero() {
				t.Errorf("%s is not tested", field.Name)
			}
		}
	}
	body, err := json.Marshal(batch)
	must(t, err)
	post, err := decodeBatch(body)
	must(t, err)
	clear(body)
	_, _ = decodeBatch([]byte(`"` + strings.Repeat("x", len(body)-2) + `"`)) // over the parser's own copy
	if !reflect.DeepEqual(post.Queries, []collect.Query{{
		End: at, Latency: 100 * time.Millisecond, LockWait: 100, User: "u", Database: "d", Application: "a", Host: "h", Client: "c",
		Labels: labels, SQL: collect.Text{Raw: "a < b"}, Plan: collect.Text{Raw: "p"}, Place: place,
	}}) || !reflect.DeepEqual(post.Samples, []collect.Sample{{Time: at, Name: "n", Labels: labels, Value: 0.1, Unit: "ms", Place: place}}) {
		t.Errorf("%+v", post)
	}
}

func TestSecondsAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := time.Duration(rapid.Int64Range(0, int64(longestDuration)).Draw(t, "nanoseconds"))
		for _, number := range []string{
			fmt.Sprintf("%d.%09d", int64(want/time.Second), int64(want%time.Second)), fmt.Sprintf("%de-9", int64(want)), strconv.FormatFloat(want.Seconds(), 'e', -1, 64),
		} {
			post, err := decodeBatch([]byte(`{"queries": [{"end": "2025-03-01T00:00:00Z", "latency": ` + number + `}]}`))
			if err != nil || post.Queries[0].Latency != want {
				t.Fatalf("%s: %+v %v", number, post, err)
			}
		}
	})
}

// BenchmarkIngest runs the client and the server in one process, with durable batches.
func BenchmarkIngest(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			r := newRig(b, strings.Replace(shop, "max(", "p95(", 1)).start()
			b.SetParallelism(2)
			b.ResetTimer()
			b.RunParallel(func(turns *testing.PB) {
				queries := make([]api.Query, size)
				for i := range queries {
					queries[i] = api.Query{Latency: float64(i%977) / 1e5, User: fmt.Sprint("tenant", i%100), Database: "shop"}
				}
				for turns.Next() {
					now := time.Now()
					for i := range queries {
						queries[i].End = now.Add(time.Duration(i) * time.Microsecond)
					}
					if _, err := r.client.Post(b.Context(), rand.Text(), api.Batch{Queries: queries}); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N*size)/b.Elapsed().Seconds(), "queries/s")
		})
	}
}
