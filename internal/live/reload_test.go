package live

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/api"
)

func changes(result api.Reload) (text string) {
	for _, c := range result.Changes {
		text += fmt.Sprintln(c.SLA, c.Kind, c.From.Format("01-02 15:04"))
	}
	return text + fmt.Sprint(result.Kept, " kept")
}

func TestReloadTracks(t *testing.T) {
	const kept = `sla kept { window 1h  require count <= 1  penalty $5 }` + "\n"
	r := newRig(t, kept+hourly+` sla gone { window 30m  require count <= 1 }`, Config{})
	r.post(query("2027-01-30 10:10:00", "a", 50))
	r.expect(changes(r.reload(`sla api { per user  window 20m  require max(latency) <= 10ms  penalty $2 }
		sla fresh { window 1h  require count <= 1 }  # a comment changes nothing
		`+kept)), "gone removed 01-30 10:30  api changed 01-30 11:00  fresh added 01-30 10:10  1 kept")
	r.post(query("2027-01-30 10:20:00", "a", 50), query("2027-01-30 10:50:00", "a", 50))
	r.crash()
	r.post(query("2027-01-30 11:05:00", "a", 50))
	r.wait("2027-01-30 13:00:00")
	r.post(query("2027-01-30 10:05:00", "a", 150)) // late, so it is the old version's
	r.expect(r.verdicts(), `
		01-30 10:00 gone violated 3 0.00
		01-30 10:00 api violated 4 1.00
		01-30 10:00 fresh violated 2 0.00
		01-30 10:00 kept violated 4 5.00
		01-30 11:00 api violated 1 2.00
		01-30 11:00 fresh met 1 0.00
		01-30 11:00 kept met 1 0.00`)
}

func TestABadReloadChangesNothing(t *testing.T) {
	r := newRig(t, hourly, Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	before := r.settled().Contract
	for _, bad := range []string{"sla api { window", "", strings.Replace(hourly, "$1", "1 EUR", 1)} {
		r.write("a.sla", bad)
		if _, err := r.Reload(ctx); err == nil || r.settled().Contract != before || !r.Sources()[0].Failing {
			t.Errorf("%q gave %v, and sources %v", bad, err, r.Sources())
		}
	}
	r.expect(changes(r.reload(hourly)), "1 kept")
	r.expect(r.verdicts(), "01-30 10:00 api violated 1 1.00")
}

func TestAChangedSLAOwesOneCreditForItsPeriod(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.wait("2027-02-02 00:00:00")
	r.post(query("2027-02-02 10:10:00", "a", 500))
	r.reload(strings.NewReplacer("100ms", "10ms", "$400", "$500").Replace(monthly("")))
	r.post(query("2027-02-02 11:10:00", "a", 50))
	r.expect(r.amounts(), "2027-02-01 gold 500.00 0  2027-01-01 gold 400.00 1")

	// Windows of another length cannot join the month's, so they wait for the next.
	r.expect(changes(r.reload(strings.Replace(monthly(""), "1h", "5m", 1))), "gold changed 03-01 00:00  0 kept")
	r.post(query("2027-02-03 11:10:00", "a", 50), query("2027-03-01 00:10:00", "a", 500))
	r.restart()
	r.expect(r.amounts(), "2027-03-01 gold 400.00 0  2027-02-01 gold 500.00 1  2027-01-01 gold 400.00 1")
	r.expect(fmt.Sprint(r.statements()[1].Line.Windows.Violated), "3")
}

// Whatever is reloaded when, each query is in exactly one window, and no month has two credits.
func TestNoQueryIsMissedOrBilledTwice(t *testing.T) {
	version := func(t *rapid.T) string {
		return fmt.Sprintf("sla api { window %s  require max(latency) <= %dms  penalty $1  %s }",
			rapid.SampledFrom([]string{"20m", "1h"}).Draw(t, "window"), rapid.IntRange(1, 2).Draw(t, "limit"),
			rapid.SampledFrom([]string{"", "period day  credit if attainment < 50% then $1000 else $0"}).Draw(t, "period"))
	}
	rapid.Check(t, func(t *rapid.T) {
		r, now := newRig(t, version(t), Config{}), at("2027-01-31 20:00:00")
		for range rapid.IntRange(1, 8).Draw(t, "steps") {
			now = now.Add(time.Duration(rapid.IntRange(0, 100).Draw(t, "minutes")) * time.Minute)
			r.post(query(now.Format(time.DateTime), "a", 50))
			if rapid.Bool().Draw(t, "reloads") {
				if rapid.Bool().Draw(t, "removed first") {
					r.reload("sla other { where user == \"b\"  window 1h  require count < 9  penalty $1 }")
				}
				r.reload(version(t))
			}
		}
		r.crash()
		r.wait("2027-03-02 00:00:00")
		queries, credits := 0, map[string]int{}
		for _, s := range r.statements() {
			if queries += s.Line.Queries; s.Period != nil && s.Period.Credit != "0.00" {
				credits[s.Start.Format(time.DateOnly)]++
			}
		}
		if queries != len(r.sent) || credits["2027-01-31"] > 1 || credits["2027-02-01"] > 1 {
			t.Fatalf("%d of %d queries are billed, with credits %v:\n%s", queries, len(r.sent), credits, r.amounts())
		}
	})
}

func TestAFileChangedWhileStoppedTakesEffectFromTheStart(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-01-31 23:50:00", "a", 500))
	r.stop()
	r.now.Store(at("2027-02-01 00:10:00").UnixNano())
	r.write("a.sla", strings.Replace(monthly(""), "$400", "$900", 1))
	r.restart()
	if r.store.Shared() { // where only a reload changes the contract
		r.expect(fmt.Sprint(r.sources.problem(contractSource) != nil), "true")
		_, err := r.Reload(ctx)
		r.must(err)
	}
	r.post(query("2027-02-01 00:20:00", "a", 500))
	r.expect(r.amounts(), "2027-02-01 gold 900.00 0  2027-01-01 gold 400.00 1")
}

func TestARecordFromTheFutureDoesNotPutOffAReload(t *testing.T) {
	r := newRig(t, hourly, Config{Log: filepath.Join(t.TempDir(), "postgresql.log")})
	r.now.Store(at("2027-01-30 10:20:00").UnixNano())
	for _, date := range []string{"2027-01-30", "2099-01-30", "2099-02-28", "2027-01-30"} {
		r.appendLog([]byte(date + " 10:20:00.000 UTC [7] a@d LOG:  duration: 0.500 ms  statement: begin\n"))
	}
	r.awaitLog()
	if from := r.reload(strings.Replace(hourly, "$1", "$2", 1)).Changes[0].From; !from.Equal(at("2027-01-30 11:00:00")) {
		t.Errorf("it takes effect at %v", from)
	}
}

func TestAnSLAThatIsGivenAPastEndStopsLikeARemovedOne(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-02-15 10:10:00", "a", 5))
	r.expect(changes(r.reload(monthly("effective until 2027-02-10"))), "gold changed 02-15 11:00  0 kept")
	r.post(query("2027-02-16 10:10:00", "a", 500))
	r.expect(r.amounts(), "2027-02-01 gold 0.00 0")
}

func TestATenantThatMovesIsBilledOnceForTheWindow(t *testing.T) {
	const terms = ` { window 1h  require max(latency) <= 100ms  penalty $1 }`
	table := filepath.Join(t.TempDir(), "tenants.csv")
	tier := func(name string) string {
		return fmt.Sprintf("template tier() %s\nsla %s = tier from %q", terms, name, table)
	}
	for _, before := range []string{tier("silver"), "sla gold" + strings.Replace(terms, "{", "{ per user ", 1)} {
		if err := os.WriteFile(table, []byte("user\na\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		r := newRig(t, before, Config{})
		r.post(query("2027-01-30 10:10:00", "a", 500))
		r.reload(tier("gold"))
		r.post(query("2027-01-30 10:20:00", "a", 500), query("2027-01-30 11:20:00", "a", 500))
		r.expect(strings.Replace(r.verdicts(), "silver", "gold", 1), "01-30 10:00 gold violated 2 1.00  01-30 11:00 gold violated 1 1.00")
	}
}

func TestARenamedSLAIsNotBilledTwice(t *testing.T) {
	r := newRig(t, hourly+monthly(""), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.expect(changes(r.reload(strings.NewReplacer("api", "web", "gold", "silver").Replace(hourly+monthly("")))),
		"api removed 01-30 11:00  gold removed 02-01 00:00  web added 01-30 11:00  silver added 02-01 00:00  0 kept")
	r.post(query("2027-01-30 10:20:00", "a", 500), query("2027-01-30 11:20:00", "a", 500))
	r.expect(r.report().Total, "402.00")
}

func TestAnSLAThatTakesOverQueriesWaitsForTheOldOne(t *testing.T) {
	sla := func(name, where, penalty string) string {
		return fmt.Sprintf("sla %s { where %s  window 1h  require max(latency) <= 100ms  penalty %s }\n", name, where, penalty)
	}
	const a, b, both = `user == "a"`, `user == "b"`, `(user == "a" || user == "b")`
	for name, c := range map[string]struct {
		reloads []string
		want    string
	}{
		"renamed and changed":      {[]string{sla("web", a, "$2")}, "10:00 api 1.00  11:00 web 2.00"},
		"changed before it starts": {[]string{sla("web", a, "$2"), sla("web", a, "$3")}, "10:00 api 1.00  11:00 web 3.00"},
		"added by a later reload":  {[]string{sla("other", `user == "c"`, "$5"), sla("web", a, "$2")}, "10:00 api 1.00  11:00 web 2.00"},
		"renamed twice":            {[]string{sla("web", both, "$1"), sla("www", both, "$1")}, "10:00 api 1.00  11:00 www 1.00"},
		"split off":                {[]string{sla("web", a, "$2") + sla("api", b, "$1")}, "10:00 api 1.00  11:00 web 2.00"},
		"beside one that stays":    {[]string{sla("web", a, "$2") + sla("api", both, "$3")}, "10:00 web 2.00  10:00 api 1.00  11:00 web 2.00  11:00 api 3.00"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, sla("api", both, "$1"), Config{})
			r.post(query("2027-01-30 10:10:00", "a", 500))
			for _, contract := range c.reloads {
				r.reload(contract)
			}
			r.post(query("2027-01-30 10:20:00", "a", 500), query("2027-01-30 11:20:00", "a", 500))
			r.crash()
			got := ""
			for _, w := range r.report().Windows {
				got += fmt.Sprintln(w.Start.Format("15:04"), w.SLA, w.Penalty)
			}
			r.expect(got, c.want)
		})
	}

	r := newRig(t, sla("api", both, "$1"), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.expect(changes(r.reload(sla("rest", `user != "a" && user != "b"`, "$1"))), "api removed 01-30 11:00  rest added 01-30 10:10  0 kept")
}

func TestAPenaltyWaitsForNoCredit(t *testing.T) {
	r := newRig(t, hourly+monthly(""), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.expect(changes(r.reload(strings.NewReplacer("api", "web", "gold", "silver", "100ms", "90ms").Replace(hourly+monthly("")))),
		"api removed 01-30 11:00  gold removed 02-01 00:00  web added 01-30 11:00  silver added 02-01 00:00  0 kept")
}

func TestARenamedAndChangedSLAOwesOneCreditForItsPeriod(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.expect(changes(r.reload(strings.NewReplacer("gold", "silver", "$400", "$500").Replace(monthly("")))),
		"gold removed 02-01 00:00  silver added 02-01 00:00  0 kept")
	r.post(query("2027-01-31 10:20:00", "a", 500), query("2027-02-01 10:20:00", "a", 500))
	r.expect(r.amounts(), "2027-02-01 silver 500.00 0  2027-01-01 gold 400.00 1")
}

// However tenants move among SLAs that do not overlap, each query is in exactly one window.
func TestNoMovedQueryIsMissedOrBilledTwice(t *testing.T) {
	users := []string{"a", "b", "c"}
	version := func(t *rapid.T) (contract string) {
		members := map[string][]string{}
		for _, user := range users {
			name := rapid.SampledFrom([]string{"gold", "silver", "bronze"}).Draw(t, "tier")
			members[name] = append(members[name], `"`+user+`"`)
		}
		for _, name := range slices.Sorted(maps.Keys(members)) {
			contract += fmt.Sprintf("sla %s { where user in [%s]  per user  window %s  require max(latency) <= 1ms  penalty $1  %s }\n",
				name, strings.Join(members[name], ", "), rapid.SampledFrom([]string{"20m", "30m", "1h"}).Draw(t, "window"),
				rapid.SampledFrom([]string{"", "", "period day  credit if attainment < 50% then $1000 else $0"}).Draw(t, "period"))
		}
		return contract
	}
	rapid.Check(t, func(t *rapid.T) {
		r, now := newRig(t, version(t), Config{}), at("2027-01-31 22:30:00")
		for range rapid.IntRange(2, 8).Draw(t, "steps") {
			now = now.Add(time.Duration(rapid.IntRange(0, 35).Draw(t, "minutes")) * time.Minute)
			end := now.Format(time.DateTime)
			r.post(query(end, "a", 50), query(end, "b", 50), query(end, "c", 50))
			if rapid.Bool().Draw(t, "reloads") {
				r.reload(version(t))
			}
		}
		r.wait("2027-03-02 00:00:00")
		queries := 0
		for _, s := range r.statements() {
			queries += s.Line.Queries
		}
		if queries != len(r.sent) {
			t.Fatalf("%d of %d queries are billed:\n%s", queries, len(r.sent), r.verdicts())
		}
	})
}

func TestSLAsThatTradeATenantSwitchTogether(t *testing.T) {
	sla := func(name, users, terms string) string {
		return fmt.Sprintf("sla %s { where user in [%s]  require max(latency) <= 100ms  penalty $1  %s }\n", name, users, terms)
	}
	contract := func(gold, silver, goldTerms, silverTerms string) string {
		return sla("gold", gold, goldTerms) + sla("silver", silver, silverTerms)
	}
	r := newRig(t, contract(`"a", "b"`, `"c"`, "window 20m", "window 30m"), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.expect(changes(r.reload(contract(`"b"`, `"a", "c"`, "window 20m", "window 30m"))), "gold changed 01-30 11:00  silver changed 01-30 11:00  0 kept")
	r.post(query("2027-01-30 10:25:00", "a", 500), query("2027-01-30 11:05:00", "a", 500))
	r.expect(r.verdicts(), "01-30 10:00 gold violated 1 1.00  01-30 10:20 gold violated 1 1.00  01-30 11:00 silver violated 1 1.00")

	const utc, india = "window 1h  period day", `window 1h  period day in "Asia/Kolkata"`
	r = newRig(t, contract(`"a", "b"`, `"c"`, utc, india), Config{})
	r.post(query("2027-01-30 10:10:00", "a", 500))
	r.write("a.sla", contract(`"b"`, `"a", "c"`, utc, india))
	if _, err := r.Reload(ctx); err == nil || !strings.Contains(err.Error(), "a.sla:2:5: sla silver takes over queries from gold") {
		t.Fatalf("windows that never end together gave %v", err)
	}
	dated := func(users, terms, dates string) string {
		return strings.Replace(users, terms, terms+"  effective "+dates, 1)
	}
	r.reload(dated(sla("gold", `"a", "b"`, utc), utc, "until 2027-01-31T00:00:00Z") + dated(sla("gold", `"b"`, utc), utc, "from 2027-01-31T00:00:00Z") +
		dated(sla("silver", `"c"`, india), india, "until 2027-01-31T00:00:00Z") + dated(sla("silver", `"a", "c"`, india), india, "from 2027-01-31T00:00:00Z"))
}
