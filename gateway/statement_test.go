package gateway

import "testing"

func TestAdvisoryLocksAreCountedFromTheText(t *testing.T) {
	for sql, want := range map[string]int{
		"SELECT pg_advisory_lock(1), pg_try_advisory_lock_shared(2)": 2,
		"SELECT pg_advisory_xact_lock(1)":                            0,
		"SELECT pg_advisory_unlock($1)":                              -1,
		"SELECT pg_advisory_unlock_all(); RESET ALL":                 -allLocks,
		"discard all;": -allLocks,
	} {
		if got := newStatement([]byte(sql)).advisoryLocks(); got != want {
			t.Errorf("%s: got %d, want %d", sql, got, want)
		}
	}
}
