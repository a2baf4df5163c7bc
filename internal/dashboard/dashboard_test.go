package dashboard_test

import (
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/live"
)

const (
	perMinute = `sla api { per user  window 1m  require max(latency) <= 50ms  penalty $2 }`
	perDay    = `sla gold { per user  window 1h  require max(latency) <= 50ms  period day in "UTC"
		credit if attainment < 50% then $100 else if attainment < 80% then $40 else $0 }`
)

func TestTheDemoOwesWhatCheckSays(t *testing.T) {
	t.Parallel()
	r := demoRig(t, "")
	r.want("/operator/", "3 of 3 open windows violated so far.", "Owed so far provisional $13.50", "cloud $13.19 98%", "unexplained $0.31 2%",
		"Out of bounds", "cloud.read_latency", "log working")
	r.want(r.follow("/operator/", "shop user=acme"), "$3.50", "2 violated, 3 met", "out of bounds", "Requires p95(latency) <= 60ms.")
	for path, body := range r.crawl("/operator/") {
		if strings.Contains(body, "NaN") || strings.Contains(body, "ZgotmplZ") {
			t.Errorf("%s holds a value that could not be drawn", path)
		}
	}
}

func TestATenantSeesOnlyItself(t *testing.T) {
	t.Parallel()
	r := demoRig(t, `sla rest { per user  where user != "birch"  window 5s  require count >= 1 }`)
	r.Note(t.Context(), "webhook", errors.New("/srv/secret does not answer"))
	r.want("/acme/", "user=acme", "Owed so far provisional $3.50", "!failing", "!Sources")
	r.want("/operator/", "The source webhook has been failing", "!Verdicts that depend on it")
	own := r.crawl("/acme/")
	for path, body := range own {
		for _, secret := range []string{"birch", "cobalt", "postgresql.json", "/srv/secret", "$13.50", "3 tenants"} {
			if strings.Contains(body, secret) {
				t.Errorf("%s holds %q", path, secret)
			}
		}
	}
	refused := 0
	for path, body := range r.crawl("/operator/") {
		if title, _, _ := strings.Cut(body, "</title>"); strings.Contains(title, "birch") || strings.Contains(title, "cobalt") {
			if status, _ := r.get("/acme/" + path); status != http.StatusNotFound {
				t.Errorf("%s: status %d", path, status)
			}
			refused++
		}
	}
	if len(own) < 15 || refused < 15 {
		t.Errorf("only %d pages were seen, and %d refused", len(own), refused)
	}
	for _, series := range r.Standing(t.Context()).Series(live.Filter{}) {
		if status, _ := r.get(fmt.Sprint("/acme/statements?series=", series.ID)); (status == http.StatusOK) != (series.Group()["user"] == "acme") {
			t.Errorf("the statements of %v: status %d", series.Labels, status)
		}
	}
}

func TestBeforeAnyQuery(t *testing.T) {
	t.Parallel()
	r := newRig(t, `sla api { where user == "acme"  window 1m  require max(latency) <= 50ms }`, "2027-03-01 10:00:00", live.Config{})
	r.want("/operator/", "No query has been seen yet.", "log_min_duration_statement")
	r.want("/acme/", "after your first query", "!--log")
	r.want("/operator/slas", "A tenant is listed from its first query.")
	r.want("/operator/statements", "There are none.")
	r.post(query(at("2027-03-01 10:00:00"), "Acme", 1))
	r.want("/operator/", "No SLA covers the queries so far.", "No query has matched sla api")
	r.post(query(at("2027-03-01 10:00:01"), "acme", 1))
	r.want("/operator/", "met No open window is violated.", "!Owed", "!At risk")
}

func TestAFailingLogIsNeverMet(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "missing.log")
	r := newRig(t, perMinute, "2027-03-01 10:00:30", live.Config{Log: log})
	must(r.Submit(t.Context(), live.Post{Queries: []collect.Query{query(at("2027-03-01 10:00:00"), "acme", 1), query(at("2027-03-01 10:00:00"), "birch", 99)}}))
	r.await(func(s *live.Standing) bool { return len(s.Open) == 2 && s.Open[0].Caveat != "" })
	r.want("/operator/", "The source log has been failing", "Verdicts that depend on it are unknown", log, "Owed so far provisional at least $2.00", "user=acme unknown", "! met ")
	r.want("/acme/", "Some evidence is not arriving.", "unknown 1 of 1 open window cannot be judged.", "an unknown amount", "! met ")
	for path, body := range r.crawl("/acme/") {
		if strings.Contains(body, "missing.log") {
			t.Errorf("%s names the log", path)
		}
	}
}

func TestAProblemKeepsItsLines(t *testing.T) {
	t.Parallel()
	r := newRig(t, perMinute, "2027-03-01 10:00:00", live.Config{})
	r.contract.Store(new("sla x {"))
	if _, err := r.Reload(t.Context()); err == nil {
		t.Fatal("the mistake was loaded")
	}
	if _, body := r.get("/operator/"); !strings.Contains(body, "never closed</p><pre> 1 | sla x {\n   |       ^\n") {
		t.Error(body)
	}
}

func TestBudgetsAndStatements(t *testing.T) {
	t.Parallel()
	r := newRig(t, perDay, "2027-03-01 00:00:00", live.Config{})
	hours := func(from, to, ms int) (queries []collect.Query) {
		for hour := from; hour < to; hour++ {
			queries = append(queries, query(at("2027-03-01 00:00:00").Add(time.Duration(hour)*time.Hour+time.Minute), "acme", ms))
		}
		return queries
	}
	r.post(append(hours(0, 4, 99), hours(4, 6, 1)...)...)
	r.want("/operator/", "At risk now $40.00", "1 period near a higher credit.", "0 windows left before $40.00", "credit $0.00 if the rest is met")
	r.want("/operator/statements", "2027-03-01 provisional")

	r.post(hours(6, 26, 1)...)
	r.await(func(s *live.Standing) bool { return len(s.Lines) == 1 })
	r.want("/operator/statements", "2027-03-02 provisional", "2027-03-01 frozen")
	r.want("/operator/statements?by=2027-03-01", "2027-03-01 frozen", "!2027-03-02 provisional")

	r.post(hours(7, 8, 99)...)
	r.await(func(s *live.Standing) bool {
		return must(s.Statements(t.Context(), live.StatementQuery{Limit: 2}))[1].Revision == 2
	})
	r.want(r.follow("/operator/statements", "2027-03-01"), "$40.00 is owed.", "Revision 2 amended", "Amended by +$40.00 , since evidence came late.",
		"Revision 1 superseded", r.Standing(t.Context()).Contract)
}

func TestAPeriodIsNamedInItsZone(t *testing.T) {
	t.Parallel()
	var contract string
	for name, period := range map[string]string{
		"monthly": `month in "Europe/Berlin"`, "short": `day in "Europe/Berlin"`, "weekly": `week in "America/New_York"`, "quarterly": `quarter in "UTC"`,
	} {
		contract += fmt.Sprintf("sla %s { window 1h  require max(latency) <= 50ms  period %s }\n", name, period)
	}
	r := newRig(t, contract, "2027-03-28 10:00:00", live.Config{})
	r.post(query(at("2027-03-28 10:00:00"), "acme", 1))
	r.want("/operator/statements", "March 2027 in Europe/Berlin provisional monthly", "2027-03-28 in Europe/Berlin provisional short",
		"2027-03-22 to 2027-03-28 in America/New_York provisional weekly", "2027-01-01 to 2027-03-31 provisional quarterly")
	r.want(r.follow("/operator/slas", "monthly"), "The open period March 2027 in Europe/Berlin")
}

func TestASeriesOverTime(t *testing.T) {
	t.Parallel()
	r := newRig(t, perMinute, "2027-03-01 10:00:00", live.Config{})
	minutes := func(from, to, ms int) (queries []collect.Query) {
		for minute := from; minute < to; minute++ {
			queries = append(queries, query(at("2027-03-01 10:00:30").Add(time.Duration(minute)*time.Minute), "acme", ms))
		}
		return queries
	}
	r.post(append(minutes(0, 20, 99), minutes(20, 100, 1)...)...)
	series := r.follow("/operator/", "api user=acme")
	r.want(series, ": 61 met", "!Violations in this range")
	r.want(r.follow(series, "← Earlier"), ": 20 violated, 19 met")
	r.want(r.follow(r.follow(series, "6h"), "10 earlier violations"), ": 10 violated")
	r.want(r.follow(series, "max(latency) 99ms"), "max(latency) was 99ms over 1 query", "Penalty $2.00", "!still open")

	r.contract.Store(new(strings.Replace(perMinute, "50ms", "70ms", 1)))
	must(r.Reload(t.Context()))
	r.post(minutes(100, 105, 60)...)
	r.want(series, "max(latency) <= 50ms", "max(latency) <= 70ms", "From another version of the SLA.")
}

func TestManyTenants(t *testing.T) {
	t.Parallel()
	r := newRig(t, perMinute, "2027-03-01 10:00:00", live.Config{})
	var queries []collect.Query
	for i := range 10_000 {
		queries = append(queries, query(at("2027-03-01 10:00:30"), fmt.Sprintf("t%04d", i), 1+i%10*6))
	}
	r.post(queries...)
	r.want("/operator/", "1,000 of 10,000 open windows", "At risk now $2000.00", "the 8 worst off of 10,000 tenants", "a green bar may hide some")
	r.want("/operator/slas", "1 to 50 of 10,000", "user=t0009 violated", "!user=t0000")
	r.want(r.follow("/operator/slas?q=API+T12", "Next"), "51 to 100 of 100", "!Next")
	r.want("/operator/slas?page=999", "9,951 to 10,000")
	r.want(r.follow("/operator/statements", "Next"), "user=t9949", "!user=t9950")
	for _, path := range []string{"", "slas", "statements", "series?id=1"} {
		if _, body := r.get("/operator/" + path); len(body) > 100_000 {
			t.Errorf("/%s has %d bytes", path, len(body))
		}
	}
}

func TestBadAddresses(t *testing.T) {
	t.Parallel()
	r := newRig(t, perMinute, "2027-03-01 10:00:00", live.Config{})
	r.post(query(at("2027-03-01 10:00:00"), "acme", 1))
	for path, want := range map[string]int{
		"series": 404, "series?id=0": 404, "series?id=2": 404, "window?id=1-1-1": 404, "window?id=x": 404, "statement?id=1-9": 404,
		"statements?after=x": 404, "statements?series=": 404, "nowhere": 404,
		"series?id=1&range=9999d&until=soon": 200, "series?id=1&until=0001-01-02T00:00:00Z": 200, "slas?page=-1": 200, "statements?by=x": 200,
	} {
		if status, body := r.get("/operator/" + path); status != want || !strings.Contains(body, "Overview") {
			t.Errorf("%s: status %d, want %d", path, status, want)
		}
	}
	response := must(http.Post(r.server.URL+"/operator/", "", nil))
	if response.Body.Close(); response.StatusCode != http.StatusMethodNotAllowed {
		t.Errorf("a post: status %d", response.StatusCode)
	}
}
