package live

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"
)

const unrelated = `sla other { where user == "z"  window 1h  require count < 9  penalty $1 }`

func dearer(contract string) string { return strings.Replace(contract, "$400", "$900", 1) }

func TestAVersionDoesNotPriceAPeriodThatEndsBeforeItStarts(t *testing.T) {
	for _, now := range []string{"2027-01-31 23:30:00", "2027-02-01 00:00:00"} {
		r := newRig(t, monthly(""), Config{})
		r.post(query("2027-01-31 23:10:00", "a", 500))
		r.wait(now)
		r.expect(changes(r.reload(dearer(monthly("")))), "gold changed 02-01 00:00  0 kept")
		r.restart()
		r.post(query("2027-02-01 10:10:00", "a", 500))
		r.expect(r.amounts(), "2027-02-01 gold 900.00 0  2027-01-01 gold 400.00 1")
	}
}

func TestAMovedTenantIsOwedOneCreditForThePeriod(t *testing.T) {
	tier := func(name, users, period, fee string) string {
		return fmt.Sprintf("sla %s { where user in [%s]  per user  window 1h  require max(latency) <= 100ms  period %s  credit if attainment < 60%% then %s else $0 }\n",
			name, users, period, fee)
	}
	gold := func(users string) string { return tier("gold", users, "month", "$400") }
	silver := func(users string) string { return tier("silver", users, "month", "$100") }
	for name, contracts := range map[string][]string{
		"between two that stay": {gold(`"a", "b", "e"`) + silver(`"c", "d"`), dearer(gold(`"b", "e"`)) + silver(`"a", "c", "d"`)},
		"to one that is added":  {gold(`"a", "b", "e"`), gold(`"b", "e"`) + silver(`"a", "c"`)},
		"by two reloads":        {gold(`"a", "b"`), unrelated, silver(`"a", "b"`)},
		"beside a daily credit": {gold(`"a", "b"`) + tier("bronze", `"c", "d"`, "day", "$1"), silver(`"a", "b", "c", "d"`)},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, contracts[0], Config{})
			r.post(query("2027-01-30 10:10:00", "a", 500))
			for _, contract := range contracts[1:] {
				r.reload(contract)
			}
			r.post(query("2027-01-31 10:10:00", "a", 500))
			r.post(query("2027-02-01 10:10:00", "a", 500))
			r.restart()
			r.expect(strings.Replace(r.amounts(), "2027-02-01 gold 0.00 0", "", 1), "2027-02-01 silver 100.00 0  2027-01-01 gold 400.00 1")
		})
	}
}

func TestExclusionsOutliveTheirSLA(t *testing.T) {
	for _, window := range []string{"1h", "5m"} { // the second never comes into force
		r := newRig(t, monthly(""), Config{})
		r.post(query("2027-01-30 10:10:00", "a", 500))
		r.wait("2027-02-02 00:10:00")
		r.reload(strings.Replace(dearer(monthly("exclude 2027-01-30")), "1h", window, 1))
		r.wait("2027-02-03 00:10:00")
		r.reload(unrelated)
		r.restart()
		r.post(query("2027-01-30 10:20:00", "a", 500))
		r.expect(r.amounts(), "2027-02-01 gold 0.00 0  2027-01-01 gold 0.00 3") // for the count of queries
	}
}

func TestAnExclusionStaysUntilItsPeriodCannotBeAmended(t *testing.T) {
	r := newRig(t, monthly("empty windows violated  exclude 2027-01-30"), Config{Retain: 48 * time.Hour})
	r.post(query("2027-01-30 10:10:00", "a", 5))
	r.wait("2027-02-02 20:10:00")
	r.write("a.sla", monthly("empty windows violated"))
	if _, err := r.Reload(ctx); err == nil || !strings.Contains(err.Error(), "put it back") {
		t.Fatalf("taking it out gave %v", err)
	}
	r.wait("2027-02-10 00:00:00")
	r.reload(monthly("empty windows violated"))
	r.expect(fmt.Sprint(r.statements()[1].Period.Judged, r.statements()[1].Revision), "24 1")
}

func TestGreatestOfKeepsItsRivalsAcrossReloads(t *testing.T) {
	sla := func(name, user, fee string) string {
		return strings.NewReplacer("gold", name, `"a"`, `"`+user+`"`, "$400", fee).Replace(monthly("")) + "\n"
	}
	acme := sla("a1", "a", "$400") + sla("a2", "a", "$300") + "greatest of a1, a2\n"
	birch := func(name, fee string) string {
		return sla("b1", "b", "$40") + sla(name, "b", fee) + "greatest of b1, " + name + "\n"
	}
	for next, want := range map[string]string{
		birch("b2", "$30"):        "440.00",
		birch("b3", "$90") + acme: "440.00", // b3 starts in March
		birch("b2", "$90") + acme: "490.00",
	} {
		r := newRig(t, acme+birch("b2", "$30"), Config{})
		r.post(query("2027-01-30 10:10:00", "a", 500), query("2027-01-30 10:10:00", "b", 500))
		r.post(query("2027-02-02 10:10:00", "a", 500), query("2027-02-02 10:10:00", "b", 500))
		r.settled()
		r.reload(next)
		for range 2 {
			owed := map[time.Month]float64{}
			for _, s := range r.statements() {
				amount, err := strconv.ParseFloat(s.Amount, 64)
				r.must(err)
				owed[s.Start.Month()] += amount
			}
			r.expect(fmt.Sprintf("%.2f %.2f", owed[time.January], owed[time.February]), "440.00 "+want)
			r.restart()
		}
	}
}

func TestAnOldVersionStopsAtTheNewOnesEnd(t *testing.T) {
	r := newRig(t, monthly(""), Config{})
	r.post(query("2027-02-02 10:10:00", "a", 5))
	r.expect(changes(r.reload(strings.Replace(monthly("effective until 2027-02-10"), "1h", "5m", 1))), "gold changed 02-10 00:00  0 kept")
	r.post(query("2027-02-20 10:10:00", "a", 500))
	r.expect(r.amounts(), "2027-02-01 gold 0.00 0")
}

func TestARunGoesOnIntoTheNextVersion(t *testing.T) {
	contract := monthly("minimum run 2 windows")
	r := newRig(t, contract, Config{})
	r.post(query("2027-01-31 23:10:00", "a", 500), query("2027-02-01 00:10:00", "a", 500))
	r.wait("2027-02-02 00:00:00")
	r.reload(strings.Replace(contract, "$400", "$900", 1))
	r.expect(r.amounts(), "2027-02-01 gold 900.00 0  2027-01-01 gold 400.00 1")
}
