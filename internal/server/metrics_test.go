package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/internal/promtest"
)

const deploy = "../../deploy/"

func TestMetricsAreBounded(t *testing.T) {
	t.Parallel()
	var contract strings.Builder
	var users []string
	for i := range 4 * mostSLALabels {
		users = append(users, fmt.Sprint("tenant", i))
		fmt.Fprintf(&contract, "sla s%d {\n where user == %q\n window 1m\n require max(latency) <= 100ms\n penalty $1\n}\n", i, users[i])
	}
	r := newRig(t, contract.String()).start()
	r.violate(0, users...)
	r.do(ask{path: "/tenant0"})
	r.do(ask{path: "/api/v1/windows/tenant0"})
	body := r.expect(ask{path: "/metrics"}, 200, fmt.Sprintf(`xcloud_owed{currency="USD",sla="(other)"} %d`, 3*mostSLALabels)).body
	if count := strings.Count(body, "xcloud_owed{"); count != mostSLALabels+1 || strings.Contains(body, "tenant") {
		t.Errorf("%d series of xcloud_owed in:\n%s", count, body)
	}
	await(t, "the violations to be counted", func() bool {
		return strings.Contains(r.do(ask{path: "/metrics"}).body, fmt.Sprintf(`xcloud_events_total{kind="violation"} %d`, len(users)))
	})
	promtool(t, body, "check", "metrics")
}

func TestAnSLAThatTheLogCannotServeIsAMetric(t *testing.T) {
	t.Parallel()
	r := newRig(t, `sla search { where application == "search"  window 1m  require max(latency) <= 100ms  penalty $1 }
		sla all { window 1m  require max(latency) <= 100ms }`)
	r.config.Engine.Log = r.write("postgresql.log", strings.Repeat("2025-03-01 00:00:00.000 UTC [7] LOG:  duration: 500.000 ms  statement: select 1\n", 3))
	r.start()
	await(t, "the metric", func() bool {
		body := r.do(ask{path: "/metrics"}).body
		return strings.Contains(body, `xcloud_unreadable_slas{sla="search"} 1`) && strings.Contains(body, `xcloud_unreadable_slas{sla="all"} 0`)
	})
}

func promtool(t *testing.T, input string, args ...string) {
	if _, err := exec.LookPath("promtool"); err != nil {
		t.Skip("promtool is not installed")
	}
	command := exec.Command("promtool", args...)
	command.Stdin = strings.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("promtool %s: %v\n%s", args, err, output)
	}
}

func TestAlertRules(t *testing.T) {
	t.Parallel()
	promtool(t, "", "check", "rules", deploy+"alerts.yml")
	promtool(t, "", "test", "rules", deploy+"alerts_test.yml")
}

func TestDeployedQueriesHaveData(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop)
	r.config.Tokens = ""
	r.start().violate(0, "acme")
	r.expect(ask{path: batches, body: "["}, 400, "")
	prometheus := promtest.New(t, promtest.Scraping(r.listener.Addr().String()))

	var grafana struct {
		Panels []struct {
			Type    string
			Targets []struct {
				Expr    string
				Instant bool
			}
		}
	}
	text, err := os.ReadFile(deploy + "grafana.json")
	must(t, err)
	must(t, json.Unmarshal(text, &grafana))
	rules, err := os.ReadFile(deploy + "alerts.yml")
	must(t, err)
	queries := regexp.MustCompile(`xcloud_\w+(\{.*?\})?`).FindAllString(string(rules), -1)
	if len(queries) == 0 || len(grafana.Panels) == 0 {
		t.Fatal("no queries")
	}
	for _, panel := range grafana.Panels {
		for _, target := range panel.Targets {
			if panel.Type == "stat" && !target.Instant {
				t.Errorf("%s would show its last value for as long as the server is down", target.Expr)
			}
			queries = append(queries, strings.NewReplacer("$instance", ".+", "$__rate_interval", "1m").Replace(target.Expr))
		}
	}
	for _, query := range queries {
		await(t, "data for "+query, func() bool {
			response, err := http.PostForm(prometheus.URL+"/api/v1/query", url.Values{"query": {query}})
			must(t, err)
			defer response.Body.Close()
			var answer struct {
				Error string
				Data  struct{ Result []json.RawMessage }
			}
			if must(t, json.NewDecoder(response.Body).Decode(&answer)); answer.Error != "" {
				t.Fatalf("%s: %s", query, answer.Error)
			}
			return len(answer.Data.Result) > 0
		})
	}
}
