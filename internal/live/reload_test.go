package live

import (
	"fmt"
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
		`+kept)), "api changed 01-30 11:00  fresh added 01-30 10:10  gone removed 01-30 10:30  1 kept")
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
