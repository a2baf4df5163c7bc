package gateway

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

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

func TestCatalogueFollowsDeallocation(t *testing.T) {
	for sql, want := range map[string]string{
		"DEALLOCATE a":             ",B",
		"deallocate prepare A;":    ",B",
		`DEALLOCATE "B"; SELECT a`: ",a",
		"DEALLOCATE B":             ",B,a",
		`DEALLOCATE "all"`:         ",B,a",
		`DEALLOCATE ""`:            ",B,a",
		"DEALLOCATE ;":             ",B,a",
		"SELECT 'DEALLOCATE' AS a": ",B,a",
		"DEALLOCATE PREPARE ALL":   "",
		"discard all":              "",
	} {
		var c catalogue
		for _, name := range []string{"", "a", "B"} {
			c.prepare([]byte(name), new(statement))
		}
		c.deallocate(newStatement([]byte(sql)))
		if got := strings.Join(slices.Sorted(maps.Keys(c.prepared)), ","); got != want {
			t.Errorf("%s leaves %q, want %q", sql, got, want)
		}
	}
}
