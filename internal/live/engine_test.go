package live

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
)

const hourly = `sla api { per user  window 1h  require max(latency) <= 100ms  penalty $1 }`

// However queries are split, ordered and interrupted, the report is that of one pass over them all.
func TestReportMatchesCheck(t *testing.T) {
	const contract = hourly + `
		sla quick { where user == "a"  window 10m  each query { penalty if latency > 150ms then $0.015 else $0 } }
		sla monthly {
			per user  window 30m  require p50(latency) <= 120ms  period day in "Europe/Berlin"  minimum run 2 windows
			exclude daily 03:00..04:10  credit if attainment < 90% then $50 else $0
		}
		sla up { window 20m  require availability >= 60%  period week  empty windows violated  credit if attainment < 5% then $7 else $0 }
		sla paging { window 1h every 20m  require avg(latency) <= 110ms }`
	rapid.Check(t, func(t *rapid.T) {
		r, now := newRig(t, contract, Config{}), at("2027-01-31 18:00:00")
		for step := range rapid.IntRange(1, 8).Draw(t, "steps") {
			now = now.Add(time.Duration(rapid.IntRange(0, 150).Draw(t, "minutes")) * time.Minute)
			r.now.Store(now.UnixNano())
			batch := make([]collect.Query, rapid.IntRange(1, 12).Draw(t, "queries"))
			delay := rapid.SampledFrom([]int{1, 40, 400}).Draw(t, "delay")
			for i := range batch {
				q := &batch[i]
				q.End, q.User = now.Add(-time.Duration(rapid.IntRange(0, delay).Draw(t, "ago"))*time.Minute), rapid.SampledFrom([]string{"a", "b"}).Draw(t, "user")
				if step+i > 0 {
					q.Outcome = rapid.SampledFrom([]collect.Outcome{0, 0, 0, 0, collect.Failed, collect.CutShort}).Draw(t, "outcome")
				}
				if q.Outcome == collect.Completed {
					q.Latency = time.Duration(rapid.IntRange(1, 200).Draw(t, "ms")) * time.Millisecond
				}
			}
			r.post(batch...)
			if next := rapid.IntRange(0, 9).Draw(t, "next"); next == 0 {
				r.crash()
			} else if next < 5 {
				r.settled()
			}
		}
		r.matchesCheckOfPosts()

		// The statements, which are kept up as it goes, are those of a server that is told everything at once.
		once := newRig(t, contract, Config{})
		once.post(slices.Clone(r.sent)...)
		gist := func(r *rig) (all []string) {
			r.wait("2027-02-09 00:00:00")
			for _, s := range r.statements() {
				all = append(all, fmt.Sprint(s.SLA, s.Group, s.Start, s.Frozen, substance(s)))
			}
			slices.Sort(all)
			return all
		}
		for _, r := range []*rig{r, once} {
			r.post(query("2027-02-08 23:59:00", "a", 1))
		}
		if got, want := gist(r), gist(once); !slices.Equal(got, want) {
			t.Fatalf("got\n%q\nwant\n%q", got, want)
		}
	})
}

func TestPostsCountOnce(t *testing.T) {
	r := newRig(t, hourly, Config{})
	submit := func(digest string) (bool, error) {
		return r.Submit(ctx, Post{Key: "k", Digest: []byte(digest), Queries: []collect.Query{query("2027-01-29 23:00:00", "a", 500)}})
	}
	for i := range 3 {
		if repeated, err := submit("same"); err != nil || repeated != (i > 0) {
			t.Fatalf("post %d: repeated %v, %v", i, repeated, err)
		}
		r.crash()
	}
	if _, err := submit("other"); !errors.Is(err, ErrConflict) {
		t.Errorf("another batch under the key gave %v", err)
	}
	if _, err := r.Submit(ctx, Post{Queries: []collect.Query{query("2027-01-29 23:00:00", "a", 1), query("2027-01-30 00:06:00", "a", 1)}}); !errors.Is(err, ErrRefused) {
		t.Errorf("a query from the future gave %v", err)
	}
	r.expect(r.verdicts(), "01-29 23:00 api violated 1 1.00")
}

func TestWindowsArePaged(t *testing.T) {
	r := newRig(t, hourly, Config{})
	for hour := range 5 {
		end := fmt.Sprintf("2027-01-30 0%d:30:00", hour)
		r.post(query(end, "a", 500), query(end, "b", 50+hour*20), query(end, "c", 5))
	}
	s := r.settled()
	for _, c := range []struct {
		q    WindowQuery
		want string
	}{
		{WindowQuery{Violated: true}, "4b* 4a* 3b 3a 2a 1a 0a"},
		{WindowQuery{Filter: Filter{Labels: []collect.Tag{{Key: "user", Value: "c"}}}}, "4c* 3c 2c 1c 0c"},
		{WindowQuery{From: at("2027-01-30 01:00:00"), To: at("2027-01-30 02:00:00")}, "1c 1b 1a"},
		{WindowQuery{Filter: Filter{SLA: "other"}}, ""},
	} {
		got := ""
		for c.q.Limit = 2; ; {
			page, err := s.Windows(ctx, c.q)
			r.must(err)
			for _, w := range page {
				got, c.q.After = got+fmt.Sprint(w.Start.Hour(), w.Group[0], map[bool]string{true: "*"}[w.Open], " "), w.ID()
				if found, _, err := s.Window(ctx, Filter{}, w.ID()); err != nil || found.ID() != w.ID() {
					t.Errorf("window %s: %v", w.ID(), err)
				}
				if _, _, err := s.Window(ctx, Filter{SLA: "other"}, w.ID()); !errors.Is(err, ErrNotFound) {
					t.Errorf("window %s passed another's filter: %v", w.ID(), err)
				}
			}
			if len(page) < c.q.Limit {
				break
			}
		}
		r.expect(got, c.want)
	}
	if got := len(r.events(api.Violation)); got != 5 {
		t.Errorf("%d events for the 5 closed violations", got)
	}
}

func TestLateSamplesAreJudgedAgainByTheMinute(t *testing.T) {
	r := newRig(t, hourly, Config{})
	r.post(query("2027-01-30 10:00:00", "a", 5))
	r.wait("2027-01-30 12:00:00")
	var samples []collect.Sample
	for second := range 600 {
		samples = append(samples, collect.Sample{Name: "cloud.read_latency", Time: at("2027-01-30 10:10:01").Add(time.Duration(second) * time.Second), Value: 0.001})
	}
	var dirty int
	r.must(r.do(ctx, func() { r.takeSamples(samples); dirty = len(r.Dirty) }))
	r.expect(fmt.Sprint(dirty), "1")
}
