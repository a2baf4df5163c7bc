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
		late           int // further minutes, after the log's end
		want           string
	}{
		{"each query", "sla a { " + each + "}", 10, 0, "438.00"},
		{"short windows", "sla a { window 1m " + slow + "penalty $1 }", 10, 0, "43800.00"},
		{"a queue that drains late", "sla a { window 1m " + slow + "penalty $1 }", 10, 2, "43800.00"},
		{"part of a window is a whole one", "sla a { window 1h " + slow + "penalty $1 }", 10, 0, "730.00"},
		{"both", "sla a { window 1h " + slow + "penalty $1 " + each + "}", 10, 0, "1168.00"},
		{"a monthly credit", "sla a { window 1m " + slow + "period month credit $500 }", 10, 0, "500.00"},
		{"across two months", "sla a { window 1m " + slow + "period month credit $500 }", 120, 0, "500.00"},
		{"a daily credit", "sla a { window 1m " + slow + "period day credit $24 }", 10, 0, "730.00"},
		{"a cap that the log does not reach", "sla a { window 1m " + slow + "penalty $1 period month cap $100 }", 10, 0, "100.00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			program, err := compiler.Compile("a.sla", strings.NewReader(c.contract))
			if err != nil {
				t.Fatal(err)
			}
			b := Basis{Queries: c.minutes, From: from, To: from.Add(time.Duration(c.minutes-1) * time.Minute)}
			m, ledger := monitor.New(program, monitor.Options{}), monitor.NewLedger(program, from, nil)
			for minute := range c.minutes + c.late {
				m.AddLate(collect.Query{End: from.Add(time.Duration(minute) * time.Minute), Latency: time.Second})
			}
			for _, w := range m.Close() {
				ledger.Add(&w)
			}
			if got := program.Currency.Decimal(b.MonthlyPenalty(ledger.Close(from.Add(time.Duration(c.minutes+c.late)*time.Minute - time.Millisecond)))); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
