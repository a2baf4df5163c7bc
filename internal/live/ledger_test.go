package live

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
)

func monthly(clauses string) string {
	return `sla gold { where user == "a"  window 1h  require max(latency) <= 100ms  period month  credit if attainment < 60% then $400 else $0  ` + clauses + ` }`
}

func TestAmendments(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500), query("2027-01-30 11:10:00", "a", 5), query("2027-01-30 12:10:00", "a", 5))
	r.expect(r.amounts(), "2027-01-01 gold 0.00 0")
	r.wait("2027-02-01 00:01:00")
	r.expect(r.amounts(), "2027-01-01 gold 0.00 1")
	first := r.statements()[0]

	r.post(query("2027-01-30 11:20:00", "a", 900))
	r.crash()
	r.expect(r.amounts(), "2027-01-01 gold 400.00 2")

	changed := r.reload(monthly(`exclude 2027-01-30 11:15..2027-01-30 11:30 because "agreed"`))
	r.expect(fmt.Sprint(changed.Kept, changed.Changes[0].Kind), "1exclusions")
	r.expect(r.amounts(), "2027-01-01 gold 0.00 3")
	r.matchesCheckOfPosts()

	r.restart()
	revisions, err := r.settled().Revisions(ctx, Filter{}, first.ID)
	r.must(err)
	got := ""
	for _, s := range revisions {
		got += fmt.Sprintln(s.Amount, s.Difference, s.Reason, s.Contract == first.Contract)
	}
	r.expect(got, `0.00 true
		400.00 400.00 evidence came late true
		0.00 -400.00 the exclusions changed false`)
	if files, err := r.Contract(ctx, first.Contract); err != nil || files[0].Text != monthly("") {
		t.Errorf("the frozen contract is %v, %v", files, err)
	}
	if frozen, amended := len(r.events(api.Frozen)), len(r.events(api.Amended)); frozen != 1 || amended != 2 {
		t.Errorf("%d frozen and %d amended events", frozen, amended)
	}
}

func TestARunAcrossTheEndOfAPeriodIsWaitedFor(t *testing.T) {
	r := newRig(t, monthly("minimum run 2 windows"), Config{})
	r.post(query("2027-01-31 23:10:00", "a", 500))
	r.wait("2027-02-01 00:05:00")
	r.post(query("2027-02-01 00:10:00", "a", 500))
	r.wait("2027-02-01 01:05:00")
	r.expect(r.amounts(), "2027-02-01 gold 400.00 0  2027-01-01 gold 400.00 1")
}

func TestNearTier(t *testing.T) {
	r := newRig(t, strings.Replace(monthly(""), "60%", "90%", 1), Config{}) // of 48 hours, 4 may be violated
	for hour := range 4 {
		r.post(query(fmt.Sprintf("2027-01-30 0%d:10:00", hour), "a", 500))
		line := r.settled().Lines[0]
		if near := hour >= 2; line.NearTier() != near || line.AtRisk().Sign() > 0 != near {
			t.Errorf("after %d hours: near %v, at risk %v", hour+1, line.NearTier(), line.AtRisk())
		}
	}
	if r.restart(); len(r.events(api.NearTier)) != 1 {
		t.Errorf("events: %v", r.events(api.NearTier))
	}
}

func TestRetention(t *testing.T) {
	r := newRig(t, hourly+monthly(""), Config{Retain: 48 * time.Hour})
	for _, day := range []string{"01-30", "02-10", "03-10", "03-20", "03-21"} {
		r.post(query("2027-"+day+" 10:10:00", "a", 500))
		r.settled()
	}
	const owed = `2027-03-01 gold 400.00 0  2027-03-01 api 3.00 0
		2027-02-01 gold 400.00 1  2027-02-01 api 1.00 1
		2027-01-01 gold 400.00 1  2027-01-01 api 1.00 1`
	r.expect(r.amounts(), owed)
	r.restart()
	r.expect(r.amounts(), owed)
	if report := r.report(); len(report.Windows) != 6 || report.Total != "403.00" || !strings.Contains(fmt.Sprint(report.Notes), "Retention has removed") {
		t.Errorf("only March should be left: %+v", report)
	}
	if batches, err := r.store.Evidence(ctx, representable, 1<<60); len(batches) != 2 || err != nil {
		t.Errorf("%d batches are left, %v", len(batches), err)
	}
	if _, err := r.Submit(ctx, Post{Queries: []collect.Query{query("2027-03-10 10:20:00", "a", 5)}}); !errors.Is(err, ErrRefused) {
		t.Errorf("a query for a window with no evidence gave %v", err)
	}
	r.write("a.sla", hourly+monthly("exclude 2027-03-10"))
	if _, err := r.Reload(ctx); err == nil || !strings.Contains(err.Error(), "retention has removed") {
		t.Errorf("an exclusion of it gave %v", err)
	}
}

func TestEvidenceIsBoundedBySize(t *testing.T) {
	r := newRig(t, hourly, Config{MaxEvidence: 200})
	for hour := range 20 {
		r.post(query(fmt.Sprintf("2027-01-30 %02d:10:00", hour), "a", 500))
		r.settled()
	}
	if size, err := r.store.EvidenceSize(ctx); size == 0 || size > 200 || err != nil {
		t.Errorf("the evidence takes %d bytes, %v", size, err)
	}
	r.crash()
	r.matchesCheckOfPosts()
}

func TestAPeriodCanBeAmendedWhileItHasEvidence(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-01-02 10:10:00", "a", 5))
	r.post(query("2027-01-30 10:10:00", "a", 5))
	r.wait("2027-03-20 00:00:00")
	r.post(query("2027-01-30 11:10:00", "a", 500), query("2027-01-30 12:10:00", "a", 500))
	r.restart()
	r.expect(r.amounts(), "2027-03-01 gold 0.00 0  2027-01-01 gold 400.00 2")
}

func TestRetentionLetsNewQueriesIn(t *testing.T) {
	r := newRig(t, `sla trend { window 90d every 1d  require max(latency) <= 100ms }`, Config{})
	for day := at("2027-01-30 10:00:00"); day.Year() == 2027; day = day.AddDate(0, 0, 20) {
		r.post(query(day.Format(time.DateTime), "a", 5))
		r.settled()
	}

	r = newRig(t, hourly, Config{Retain: time.Hour})
	r.post(query("2027-01-30 01:10:00", "a", 5))
	r.wait("2027-01-30 10:00:00")
	r.reload(hourly + ` sla daily { window 1d  require count <= 1 }`)
	r.restart()
	r.post(query("2027-01-30 10:10:00", "a", 5))
}

func TestAMisdatedQueryDoesNotOpenDecadesOfPeriods(t *testing.T) {
	r := newRig(t, monthly("empty windows violated"), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 5))
	r.settled()
	if _, err := r.Submit(ctx, Post{Queries: []collect.Query{query("1971-01-30 10:20:00", "a", 5)}}); !errors.Is(err, ErrRefused) {
		t.Errorf("it gave %v, and %d statements", err, len(r.statements()))
	}
}
