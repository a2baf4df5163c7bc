package evidence

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/pack"
)

func TestRoundTrip(t *testing.T) {
	nanos := rapid.Custom(func(t *rapid.T) int64 {
		return rapid.Int64Range(0, 4e9).Draw(t, "count") * rapid.SampledFrom([]int64{1, 1e3, 1e6, 1e9}).Draw(t, "unit")
	})
	name := rapid.SampledFrom([]string{"", "a", "\xff\x00", "ü"})
	rapid.Check(t, func(t *rapid.T) {
		queries := make([]collect.Query, rapid.IntRange(1, 20).Draw(t, "queries"))
		for i := range queries {
			queries[i] = collect.Query{
				End: time.Unix(0, nanos.Draw(t, "end")).UTC(), Latency: time.Duration(nanos.Draw(t, "latency")), LockWait: time.Duration(nanos.Draw(t, "wait")),
				QueueWait: time.Duration(nanos.Draw(t, "queue")),
				Outcome:   collect.Outcome(rapid.IntRange(0, 2).Draw(t, "outcome")), User: name.Draw(t, "user"), Host: name.Draw(t, "host"),
				SQL: collect.Text{Raw: rapid.SampledFrom([]string{"", "begin", "select $1"}).Draw(t, "sql")},
			}
			if rapid.Bool().Draw(t, "labelled") {
				queries[i].Labels = []collect.Tag{{Key: "Shop", Value: name.Draw(t, "label")}}
			}
		}
		batch := Encode(queries, &Needs{SQL: true, Tags: []string{"shop"}})
		got, err := Decode(batch.Data)
		if err != nil || !reflect.DeepEqual(got, queries) {
			t.Fatalf("got %+v, %v", got, err)
		}
		for _, q := range queries {
			if !batch.During.Holds(q.End.UnixMilli()) {
				t.Fatalf("%v is outside %v", q.End, batch.During)
			}
		}
	})
}

func TestOnlyWhatIsNeededIsKept(t *testing.T) {
	for want, needs := range map[string]*Needs{"": {}, " /*shop='x'*/": {Tags: []string{"shop"}}, "select ''": {SQL: true}} {
		q := collect.Query{End: time.Unix(1, 0), SQL: collect.Text{Raw: "select 42 /*shop='x',mail='y'*/"}, Labels: []collect.Tag{{Key: "mail", Value: "y"}}}
		if got, err := Decode(Encode([]collect.Query{q}, needs).Data); err != nil || got[0].SQL.Raw != want || got[0].Labels != nil {
			t.Errorf("%+v kept %+v, %v", needs, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	seed := Encode([]collect.Query{{End: time.Unix(1, 0), User: "a", SQL: collect.Text{Raw: "x"}, Plan: collect.Text{Raw: "Result"}}}, &Needs{})
	plain, _ := pack.Decompress(seed.Data[1:])
	f.Add(plain)
	f.Fuzz(func(t *testing.T, plain []byte) {
		if queries, _ := Decode(pack.Compress([]byte{version}, plain)); len(queries) > len(plain) {
			t.Errorf("%d queries from %d bytes", len(queries), len(plain))
		}
	})
}
