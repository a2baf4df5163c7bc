package live

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAMisdatedQueryOwesNothing(t *testing.T) {
	for _, empty := range []string{"ignored", "violated"} {
		for _, together := range []bool{false, true} {
			r := newRig(t, monthly("empty windows "+empty), Config{})
			sound, misdated := query("2027-01-30 10:10:00", "a", 5), query("2026-11-30 10:20:00", "a", 500)
			if together {
				r.post(sound, misdated)
			} else {
				r.post(sound)
				r.settled()
				r.post(misdated)
			}
			r.crash()
			r.expect(r.amounts(), "2027-01-01 gold 0.00 0")
			if notes := fmt.Sprint(r.report().Notes); !strings.Contains(notes, "(1) may be misdated") {
				t.Errorf("the notes are %s", notes)
			}
		}
	}
}

func TestStraysCountOnceTheyAreBorneOut(t *testing.T) {
	for name, step := range map[string]time.Duration{"a backlog": 10 * time.Minute, "leading up to the start": 23 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, hourly+monthly("empty windows violated"), Config{})
			r.post(query("2027-01-30 10:10:00", "a", 5))
			for i := range backlogQueries {
				if end := at("2027-01-25 10:00:00").Add(time.Duration(i) * step); end.Before(r.settings.Now()) {
					r.post(query(end.Format(time.DateTime), "a", 500))
					r.crash()
				}
			}
			r.matchesCheckOfPosts()
		})
	}
}
