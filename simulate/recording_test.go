package simulate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/simulate"
)

func TestARecordingKeepsApartWhatTheContractsRead(t *testing.T) {
	program, err := compiler.Compile("a.sla", strings.NewReader(`
		sla tagged { where tags.shop == "a"  each query { penalty $1 } }
		sla named { where user == "b"  each query { penalty $10 } }
		sla locked { where lock_wait > 0s  each query { penalty $100 } }
		sla broken { each query { penalty if failed then $1000 else $0 } }`))
	if err != nil {
		t.Fatal(err)
	}
	queries := []collect.Query{{}, {SQL: collect.Text{Raw: "select 1 /*shop='a'*/"}}, {User: "b"}, {LockWait: time.Millisecond}, {Outcome: collect.Failed}, {}}
	for i := range queries {
		q := &queries[i]
		if q.End, q.Latency = time.Unix(int64(i), 0), 2*time.Millisecond; q.SQL.Raw == "" {
			q.SQL.Raw = "select 1 /*shop='z'*/"
		}
	}
	recording := simulate.NewRecording(program, nil)
	if err := recording.Add(queries); err != nil {
		t.Fatal(err)
	}
	w, err := recording.Replay("log", 0, 1)
	if err != nil {
		t.Fatal(err)
	}
	c, err := simulate.Compare(w, simulate.Options{Policies: []string{"fcfs"}})
	if err != nil || c.Results[0].Penalty.RatString() != "1111" {
		t.Errorf("got %+v, %v", c, err)
	}
}
