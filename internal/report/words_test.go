package report_test

import (
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
)

func compile(t *testing.T, contract string) *compiler.Program {
	t.Helper()
	program, err := compiler.Compile("shop.sla", strings.NewReader(contract))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestAnOutageIsNamed(t *testing.T) {
	program, start := compile(t, `sla up { window 1m  require availability >= 99% }`), pageEpoch.UnixMilli()
	m := monitor.New(program, monitor.Options{Uptime: &monitor.Uptime{Down: []calendar.Range{{Start: start, End: start + 12_000}}}})
	windows := m.CloseThrough(pageEpoch.Add(time.Minute))
	if len(windows) != 1 {
		t.Fatalf("%d windows", len(windows))
	}
	wantInPage(t, report.ExplainWindow(program, &windows[0]),
		"violated; availability was 80%, against `availability >= 99%`; the probe found the server down for 12s")
}

func TestAPropertySaysWhereItComesFrom(t *testing.T) {
	var text strings.Builder
	err := report.WriteProgram(&text, compile(t, perUserContract+`
		property app.jobs: number  from sql "select count(*) from jobs"
		property app.carts: number`))
	if err != nil {
		t.Fatal(err)
	}
	wantInPage(t, text.String(), "app.jobs: number, from sql", "app.carts: number, from --metrics")
}
