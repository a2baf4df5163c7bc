package sampling

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

func TestTrackerMarksWhereSeriesHaveNoValue(t *testing.T) {
	series := tracker{every: time.Second, properties: []string{"p"}}
	keyed := func(key string, value float64) collect.Sample {
		return collect.Sample{Name: "p", Labels: []collect.Tag{{Key: "k", Value: key}}, Value: value}
	}
	for i, step := range []struct {
		samples []collect.Sample
		failing bool
		want    string
	}{
		{nil, true, "[]@1=NaN"},
		{[]collect.Sample{keyed("a", 1), keyed("b", 2)}, false, "[{k a}]@1=NaN [{k a}]@2=1 [{k b}]@1=NaN [{k b}]@2=2"},
		{[]collect.Sample{keyed("a", math.Inf(1))}, false, "[{k a}]@3=NaN [{k b}]@3=NaN"},
		{nil, true, "[{k a}]@4=NaN []@4=NaN"},
		{nil, true, "[{k a}]@5=NaN []@5=NaN"},
		{[]collect.Sample{keyed("a", 3)}, false, "[{k a}]@6=3"},
		{nil, false, "[{k a}]@7=NaN"},
		{nil, false, ""},
	} {
		var got []string
		for _, s := range series.complete(step.samples, time.Unix(int64(i+1), 0), step.failing) {
			got = append(got, fmt.Sprintf("%v@%d=%v", s.Labels, s.Time.Unix(), s.Value))
		}
		if got := strings.Join(got, " "); got != step.want {
			t.Errorf("step %d: got %q, want %q", i+1, got, step.want)
		}
	}
}
