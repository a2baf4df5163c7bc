package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/xcloud-sla/xcloud/internal/store"
)

func TestSpool(t *testing.T) {
	folder := t.TempDir()
	s, err := store.OpenSpool(ctx, folder)
	must(t, err)
	_, err = store.OpenSpool(ctx, folder)
	expect(t, err != nil, true)

	letters := []store.Letter{{1, make([]byte, 8<<20)}, {2, data}, {1 << 60, data}}
	must(t, s.Add(ctx, letters, store.Entry{Name: "at", Value: []byte("old")}))
	must(t, s.Add(ctx, letters[1:], store.Entry{Name: "at", Value: data}))
	expect(t, s.Size(), int64(8<<20+14))
	expect(t, got(s.After(ctx, 1, 1)), letters[1:2])
	must(t, s.Remove(ctx, 2))
	must(t, s.Remove(ctx, 2))
	expect(t, s.Size(), int64(7))
	must(t, s.Close())

	file, err := os.Stat(filepath.Join(folder, "spool.db"))
	if err != nil || file.Size() > 1<<20 {
		t.Errorf("the file has not shrunk: %v, %v", file, err)
	}
	s, err = store.OpenSpool(ctx, folder)
	must(t, err)
	defer s.Close()
	expect(t, s.Size(), int64(7))
	expect(t, got(s.After(ctx, 0, 5)), letters[2:])
	expect(t, got(s.State(ctx, "at")), data)
}
