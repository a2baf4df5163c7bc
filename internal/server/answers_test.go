package server

import (
	"encoding/csv"
	"fmt"
	"net/url"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
)

func TestTheDemoThroughTheClient(t *testing.T) {
	t.Parallel()
	r, ctx := demoRig(t), t.Context()
	report, err := r.client.Report(ctx)
	if must(t, err); report.Total != "13.50" || len(report.Windows) != 15 {
		t.Fatalf("%s is owed for %d windows", report.Total, len(report.Windows))
	}
	violations := all(t, r.client.Violations(ctx, nil))
	if len(violations) != 6 || !violations[0].Open || violations[5].Open {
		t.Fatalf("violations: %+v", violations)
	}
	for _, v := range []api.Window{violations[0], violations[5]} {
		detail, err := r.client.Window(ctx, v.ID)
		must(t, err)
		guilty := slices.DeleteFunc(detail.Plans[0].Nodes, func(n api.Node) bool { return !n.Guilty })
		if cause := detail.Blame.Causes[0]; cause.Property != "cloud.read_latency" || len(guilty) != 1 || guilty[0].Label != cause.Operator {
			t.Errorf("%+v is marked at %+v", cause, guilty)
		}
	}
	slas := all(t, r.client.SLAs(ctx, url.Values{"user": {"acme"}}))
	if len(slas) != 1 || slas[0].Amount != "3.50" || slas[0].AtRisk != "1.00" || slas[0].OpenWindow.Penalty != "1.00" {
		t.Fatalf("acme: %+v", slas)
	}
	if contract, err := r.client.Contract(ctx, slas[0].Contract); err != nil || !strings.Contains(contract.Files[0].Text, "sla shop") {
		t.Error(contract, err)
	}

	two := url.Values{"limit": {"2"}}
	for name, lists := range map[string][2]any{
		"slas":       {all(t, r.client.SLAs(ctx, two)), all(t, r.client.SLAs(ctx, nil))},
		"windows":    {all(t, r.client.Windows(ctx, two)), all(t, r.client.Windows(ctx, nil))},
		"bounds":     {all(t, r.client.Bounds(ctx, two)), all(t, r.client.Bounds(ctx, nil))},
		"statements": {all(t, r.client.Statements(ctx, two)), all(t, r.client.Statements(ctx, nil))},
		"events":     {all(t, r.client.Events(ctx, two)), all(t, r.client.Events(ctx, nil))},
	} {
		if !reflect.DeepEqual(lists[0], lists[1]) || reflect.ValueOf(lists[0]).Len() < 3 {
			t.Errorf("%s by pages: %+v\nat once: %+v", name, lists[0], lists[1])
		}
	}
}

func TestBadRequests(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop).start()
	for path, message := range map[string]string{
		"/windows?usr=a": "did you mean `user`?", "/windows?limit=0": "from 1 to 1000", "/windows?limit=1001": "from 1 to 1000",
		"/windows?from=yesterday": "RFC 3339", "/windows?user=a&user=b": "more than once", "/windows?tags.=a": "unknown parameter",
		"/windows?user=%zz": "cannot be read", "/report?format=xml": "choose from json", "/slas?after=-1": "`next`", "/statements?format=csv&after=x": "`next`",
		"/statements?from=2027-02-01T00:00:00Z&to=2027-01-01T00:00:00Z": "later than to", "/statements?format=csv&sla=shpo": `an SLA named "shpo"`,
	} {
		r.expect(ask{path: api.Prefix + path}, 400, message)
	}
	r.expect(ask{path: api.Prefix + "/statements?sla=shop"}, 200, `"items":[]`)
	r.expect(ask{path: api.Prefix + "/statements?sla=shpo", token: acme}, 200, `"items":[]`)
	r.expect(ask{path: "/api/v2/report"}, 404, "no such route")
	r.expect(ask{path: api.Prefix + "/reload"}, 405, "only POST")
	r.expect(ask{path: "/", body: "{}"}, 405, "only GET")
}

func TestStatementsAsCSV(t *testing.T) {
	t.Parallel()
	r, users := newRig(t, shop).start(), []string{"=1+1"}
	for i := range highestLimit {
		users = append(users, fmt.Sprint("u", i))
	}
	r.violate(0, users...)
	rows, err := csv.NewReader(strings.NewReader(r.expect(ask{path: api.Prefix + "/statements?format=csv"}, 200, "").body)).ReadAll()
	must(t, err)
	var billed []string
	for _, row := range rows[1:] {
		if row[slices.Index(rows[0], "amount")] == "1.00" {
			billed = append(billed, row[slices.Index(rows[0], "user")])
		}
	}
	users[0] = "'=1+1"
	if slices.Sort(billed); !slices.Equal(billed, slices.Sorted(slices.Values(users))) {
		t.Errorf("%d rows for %d users, from %q", len(billed), len(users), billed[0])
	}
}

func TestTheManualsExportIsOneMonthInEveryZone(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/api.md")
	must(t, err)
	query, err := url.ParseQuery(string(regexp.MustCompile(`statements\?format=csv&([^"]*)`).FindSubmatch(manual)[1]))
	must(t, err)
	selected, err := readParameters(query.Encode(), timeParameters("", ""))
	must(t, err)
	for hours := -12; hours <= 14; hours++ {
		for month := time.Month(0); month <= time.February; month++ {
			start := time.Date(2027, month, 1, 0, 0, 0, 0, time.FixedZone("", hours*3600))
			if got := !start.Before(selected.from) && start.Before(selected.to); got != (month == time.January) {
				t.Errorf("the month from %v is selected: %v", start, got)
			}
		}
	}
}

func TestALatePostAmendsAStatement(t *testing.T) {
	t.Parallel()
	r, ctx := newRig(t, strings.Replace(shop, "window 1m", "window 1m\n  period day", 1)).start(), t.Context()
	r.violate(0, "acme")
	r.violate(1500, "acme")
	var frozen []api.Statement
	await(t, "a frozen statement", func() bool {
		frozen = all(t, r.client.Statements(ctx, url.Values{"to": {"2025-03-02T00:00:00Z"}}))
		return len(frozen) == 1 && frozen[0].Frozen
	})
	_, err := r.client.Post(ctx, "late", api.Batch{Queries: []api.Query{{End: frozen[0].Start.Add(time.Hour), Latency: 1, User: "acme"}}})
	must(t, err)
	await(t, "an amendment", func() bool {
		frozen, err = r.client.Revisions(ctx, frozen[0].ID)
		return err != nil || len(frozen) == 2
	})
	if must(t, err); frozen[0].Amount != "1.00" || frozen[1].Amount != "2.00" || frozen[1].Difference != "1.00" {
		t.Errorf("%+v", frozen)
	}
	doc := loadOpenAPI(r)
	for _, route := range routes {
		if route.needs == viewing || strings.HasSuffix(route.path, "/report") {
			r.conforms(doc, route, r.expect(r.example(route, "acme"), 200, ""))
		}
	}
}
