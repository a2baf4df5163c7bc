package expense

import (
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

func TestMonthlyPenalty(t *testing.T) {
	const slow, each = "require max(latency) <= 1ms ", "each query { penalty $0.01 } "
	from := time.Date(2027, 1, 31, 23, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		name, contract string
		minutes        int // with a slow query in each
		want           string
	}{
		{"each query", "sla a { " + each + "}", 10, "438.00"},
		{"short windows", "sla a { window 1m " + slow + "penalty $1 }", 10, "43800.00"},
		{"part of a window is a whole one", "sla a { window 1h " + slow + "penalty $1 }", 10, "730.00"},
		{"both", "sla a { window 1h " + slow + "penalty $1 " + each + "}", 10, "1168.00"},
		{"a monthly credit", "sla a { window 1m " + slow + "period month credit $500 }", 10, "500.00"},
		{"across two months", "sla a { window 1m " + slow + "period month credit $500 }", 120, "500.00"},
		{"a daily credit", "sla a { window 1m " + slow + "period day credit $24 }", 10, "730.00"},
		{"a cap that the log does not reach", "sla a { window 1m " + slow + "penalty $1 period month cap $100 }", 10, "100.00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			program, err := compiler.Compile("a.sla", strings.NewReader(c.contract))
			if err != nil {
				t.Fatal(err)
			}
			b := Basis{From: from, To: from.Add(time.Duration(c.minutes)*time.Minute - time.Millisecond)}
			m, ledger := monitor.New(program, monitor.Options{}), monitor.NewLedger(program, from, nil)
			for minute := range c.minutes {
				m.AddLate(collect.Query{End: from.Add(time.Duration(minute) * time.Minute), Latency: time.Second})
			}
			for _, w := range m.Close() {
				ledger.Add(&w)
			}
			if got := program.Currency.Decimal(b.MonthlyPenalty(ledger.Close(b.To))); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
