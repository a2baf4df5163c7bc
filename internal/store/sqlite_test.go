package store

import (
	"path/filepath"
	"testing"
)

// SQLite passes over a pragma that is misspelt or comes too late, and the driver chooses their order.
func TestPragmasTakeEffect(t *testing.T) {
	const folder = "a b?c#d%20"
	ledger, err := Open(t.Context(), filepath.Join(t.TempDir(), folder))
	if err != nil {
		t.Fatal(err)
	}
	defer ledger.Close()
	spool, err := OpenSpool(t.Context(), filepath.Join(t.TempDir(), folder))
	if err != nil {
		t.Fatal(err)
	}
	defer spool.Close()
	for db, wants := range map[*sqlite]map[string]string{
		ledger.db.(*sqlite): {"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "journal_size_limit": "67108864"},
		spool.db:            {"journal_mode": "wal", "synchronous": "2", "auto_vacuum": "1"},
	} {
		for pragma, want := range wants {
			var got string
			if err := db.writer.QueryRow("PRAGMA " + pragma).Scan(&got); got != want {
				t.Errorf("%s: %s is %q, want %q: %v", db.path, pragma, got, want, err)
			}
		}
	}
}
