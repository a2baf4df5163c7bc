package enforce

import (
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil/promlint"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/gateway"
)

func TestMetricsFollowPrometheusRules(t *testing.T) {
	program, err := compiler.Compile("a.sla", strings.NewReader(""))
	if err != nil {
		t.Fatal(err)
	}
	g, err := gateway.New(program, gateway.Config{Upstream: "localhost:1"}) // which is never dialled
	if err != nil {
		t.Fatal(err)
	}
	registry := prometheus.NewPedanticRegistry()
	registry.MustRegister(NewMetrics(g))
	families, err := registry.Gather()
	if err != nil || len(families) == 0 {
		t.Fatal(families, err)
	}
	if problems, err := promlint.NewWithMetricFamilies(families).Lint(); err != nil || len(problems) > 0 {
		t.Error(problems, err)
	}
}
