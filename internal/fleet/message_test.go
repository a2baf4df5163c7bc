package fleet

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

var fixture = flag.String("fixture", "", "write a message of today's format to testdata, under a new name such as format2")

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func exampleQueries() []collect.Query {
	return []collect.Query{
		{End: noon, Latency: 1500 * time.Microsecond, User: "acme", Database: "shop", Host: "db1", SQL: collect.Text{Raw: "select a from t"}},
		{End: noon.Add(time.Millisecond), Outcome: collect.Failed, User: "birch", Host: "db1"},
	}
}

func example() *Message {
	needs := evidence.Needs{SQL: true, Tags: []string{"shop"}}
	queries, host := evidence.Encode(exampleQueries(), &needs).Data, []collect.Tag{{Key: "host", Value: "db1"}}
	return &Message{
		Envelope: Envelope{Agent: "db1:/var/log/postgresql", Number: noon.UnixNano(), After: 7}, Queries: queries, Pending: queries, Running: queries,
		Status: Status{
			Earlier: Tally{3, 1, 2}, Kept: needs, Clock: noon, ReadAt: noon.Add(time.Second), Problem: "a problem",
			Summary: logs.Summary{
				Files: []logs.File{{Name: "a.log", Format: "stderr", Records: 5}}, Notes: []string{"A note."}, Lacks: []string{"application"},
				Gaps: []collect.Gap{{From: noon, To: noon, Reason: "a reason", Lost: true}},
			},
			Samples: []Sample{{noon, "cloud.rtt", host, new(0.5)}, {noon, "cloud.steal", nil, nil}}, Probing: true, Probes: []Probe{{1, sampling.Down}, {2, sampling.Up}},
			Failures: []string{"a failure"}, Advice: []string{"Advice."}, Crossings: []Crossing{{Bound{"cloud.rtt", host, nil, new(0.25)}, 0.5}},
		},
	}
}

func encoded(t testing.TB, m *Message) []byte {
	data, err := m.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Agents are upgraded after monitors, so a message of every format must decode for ever.
func TestFormat1Decodes(t *testing.T) {
	if *fixture != "" {
		if err := os.WriteFile("testdata/"+*fixture+".message", encoded(t, example()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile("testdata/format1.message")
	if err != nil {
		t.Fatal(err)
	}
	got, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(example().Status, got.Status) + cmp.Diff(example().Envelope, got.Envelope); diff != "" {
		t.Error(diff)
	}
	for _, part := range [][]byte{got.Queries, got.Pending, got.Running} {
		queries, err := evidence.Decode(part)
		if diff := cmp.Diff(exampleQueries(), queries); err != nil || diff != "" {
			t.Error(err, diff)
		}
	}
}

// withStatus gives a message whose status is any bytes.
func withStatus(status []byte) []byte {
	w := pack.Writer(magic)
	w.Text("db1:/log")
	w.Int(2)
	w.Int(1)
	w.Count(version)
	for _, part := range []string{string(pack.Compress(nil, status)), "", "", ""} {
		w.Text(part)
	}
	return w
}

func TestASmallMessageCannotTakeMuchMemory(t *testing.T) {
	var many pack.Writer
	many.Count(1 << 20)
	frame := pack.Compress(nil, make([]byte, 4<<20))
	for name, data := range map[string][]byte{
		"many queries": encoded(t, &Message{Envelope: example().Envelope, Pending: pack.Compress([]byte{1}, append(many, make([]byte, 5<<20)...))}),
		"many frames":  encoded(t, &Message{Envelope: example().Envelope, Queries: append([]byte{1}, bytes.Repeat(frame, 250)...)}),
		"many samples": withStatus([]byte(`{"samples":[` + string(bytes.Repeat([]byte("{},"), 2<<20)) + `{}]}`)),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(data)
		runtime.ReadMemStats(&after)
		if took := after.TotalAlloc - before.TotalAlloc; err == nil || len(data) > MaxMessage || took > 64<<20 {
			t.Errorf("%s: %d bytes took %d, and gave %v", name, len(data), took, err)
		}
	}
}

const unwritable = `{"summary":{"gaps":[{"From":"2027-01-02T12:00:00+24:00"}]}}`

func FuzzDecode(f *testing.F) {
	status, _ := json.Marshal(example().Status)
	f.Add(encoded(f, example()))
	f.Add(status)
	f.Add([]byte(unwritable))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, data := range [][]byte{input, withStatus(input)} { // few changes to compressed bytes leave them valid
			m, err := Decode(data)
			if err != nil {
				continue
			}
			if e, err := Peek(data); err != nil || e != m.Envelope {
				t.Errorf("a peek gave %v, %v, for %v", e, err, m.Envelope)
			}
			if _, err := json.Marshal(m.Summary); err != nil {
				t.Errorf("the ledger could not store it: %v", err)
			}
			for _, part := range [][]byte{m.Queries, m.Pending, m.Running} {
				if queries, _ := evidence.Decode(part); len(queries) > MaxQueries {
					t.Errorf("%d queries", len(queries))
				}
			}
		}
	})
}
