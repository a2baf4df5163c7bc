package layout

import (
	"testing"
	"time"
)

func TestShiftKeepsToTheMonth(t *testing.T) {
	for _, test := range []struct {
		from, interval string
		earlier        bool
		want           string
	}{
		{"2025-03-31 10:00:00", "1 month", true, "2025-02-28 10:00:00"},
		{"2025-01-31 10:00:00", "2 days 1 month", false, "2025-03-02 10:00:00"},
		{"2024-02-29 10:00:00", "1 year", false, "2025-02-28 10:00:00"},
		{"2024-02-29 10:00:00", "1 year 1 mon", false, "2025-03-29 10:00:00"},
		{"2025-03-15 10:00:00", "1 week 90 minutes", true, "2025-03-08 08:30:00"},
	} {
		from, _ := time.Parse(time.DateTime, test.from)
		if got, ok := shift(from, test.interval, test.earlier); !ok || got.Format(time.DateTime) != test.want {
			t.Errorf("%+v: got %v, %v", test, got, ok)
		}
	}
}
