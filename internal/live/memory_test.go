package live

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

func TestSamplesDoNotPileUpWhileTheStoreFails(t *testing.T) {
	r := newRig(t, hourly, Config{})
	sample := func(second int) []collect.Sample {
		return []collect.Sample{{Name: "cloud.read_latency", Time: r.settings.Now().Add(time.Duration(second) * time.Second), Value: 1}}
	}
	var got string
	r.must(r.do(ctx, func() {
		r.takeSamples(sample(0))
		r.commit(ctx)
		r.storeErr = ErrUnavailable
		for second := range 2 * mostUnsaved {
			r.takeSamples(sample(second + 1))
		}
		held := r.change.Samples
		got = fmt.Sprint(len(held) <= mostUnsaved+1, math.IsNaN(held[len(held)-1].Value))

		r.storeErr, r.change.Samples = nil, nil
		r.takeSamples(sample(2*mostUnsaved + 1))
		got += fmt.Sprint(" ", r.change.Samples[0].Value, r.change.Samples[1].Value)
	}))
	r.expect(got, "true true NaN 1")
}

func TestFingerprintsThatNoLongerRunAreForgotten(t *testing.T) {
	r := newRig(t, hourly, Config{Retain: 48 * time.Hour})
	planned := func(end time.Time, table string) collect.Query {
		q := query(end.Format(time.DateTime), "a", 5)
		q.SQL.Raw = "select * from " + table
		q.Plan.Raw = "Query Text: " + q.SQL.Raw + "\nSeq Scan on t  (cost=0.00..1.00 rows=1 width=4) (actual time=0.010..0.020 rows=1 loops=1)"
		return q
	}
	end := at("2027-01-30 10:00:00")
	var steady uint64
	r.post(planned(end, "steady"))
	r.must(r.do(ctx, func() {
		for steady = range r.fingerprints.since {
			break
		}
	}))
	for i := range 26 {
		end = end.AddDate(0, 0, 1)
		r.post(planned(end, "steady"), planned(end, fmt.Sprintf("once_%c", 'a'+i)))
		r.settled()
		if i == 12 {
			r.crash()
		}
		var held int
		var isOld bool
		r.must(r.do(ctx, func() {
			since, known := r.fingerprints.since[steady]
			held, isOld = len(r.fingerprints.since), known && since < r.EvidenceFrom
		}))
		stored, err := r.store.Fingerprints(ctx)
		r.must(err)
		if held > 10 || len(stored) != held || i > 3 && !isOld {
			t.Fatalf("on day %d, %d are held and %d stored; the steady one is old: %v", i, held, len(stored), isOld)
		}
	}
}
