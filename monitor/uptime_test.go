package monitor

import (
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
)

func TestALongOutageIsJudgedInStrides(t *testing.T) {
	program, err := compiler.Compile("a.sla", strings.NewReader(`sla up { window 1s  require availability >= 90% }`))
	if err != nil {
		t.Fatal(err)
	}
	const seconds = 2*strideWindows + 7
	m := New(program, Options{Uptime: &Uptime{Blind: []calendar.Range{{Start: 0, End: seconds * 1000}}}})
	if shown, _ := m.Preview(nil); len(shown) != strideWindows {
		t.Errorf("a preview has %d windows", len(shown))
	}
	for _, want := range []int{strideWindows, strideWindows, 7} {
		if closed := m.CloseThrough(time.UnixMilli(m.Stride())); len(closed) != want || closed[0].Status != Unknown {
			t.Fatalf("%d windows closed, and not %d unknown ones", len(closed), want)
		}
	}
}
