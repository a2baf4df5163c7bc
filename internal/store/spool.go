package store

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

var spoolMigrations = []string{`
CREATE TABLE state (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE letters (number INTEGER PRIMARY KEY, data BLOB NOT NULL);
`}

// A Spool keeps an agent's messages until a monitor has them. It is safe for concurrent use.
type Spool struct {
	db      *sqlite
	writing sync.Mutex
	size    atomic.Int64
}

// A Letter is a message in a spool.
type Letter struct {
	Number int64
	Data   []byte
}

// OpenSpool opens the spool in a folder, or makes one. Only one process can have it open.
func OpenSpool(ctx context.Context, folder string) (*Spool, error) {
	db, err := openSQLite(folder, "spool.db", 0, "auto_vacuum(full)", "journal_size_limit(4194304)", "cache_size(-256)")
	if err != nil {
		return nil, err
	}
	s := &Spool{db: db}
	err = db.transact(ctx, ledgerLane, func(t transaction) error {
		err := migrate(db, t, spoolMigrations)
		if err == nil {
			s.size.Store(t.number("SELECT coalesce(sum(length(data)), 0) FROM letters"))
		}
		return err
	})
	if err != nil {
		_ = db.close()
		return nil, fmt.Errorf("%s: %w", db.path, err)
	}
	return s, nil
}

// Add returns once the letters and the entries are on the disk, together.
// An entry replaces any with its name. A letter with the number of one that is held is dropped.
func (s *Spool) Add(ctx context.Context, letters []Letter, state ...Entry) error {
	return s.write(ctx, "full", func(t transaction) (growth int64) {
		for _, l := range letters {
			growth += int64(len(l.Data)) * t.changed("INSERT INTO letters VALUES ($1, $2) ON CONFLICT DO NOTHING", l.Number, notNull(l.Data))
		}
		writeState(t, state)
		return growth
	})
}

// Remove drops the letters up to and including a number. It does not wait for the disk, so a power cut may bring them back.
func (s *Spool) Remove(ctx context.Context, through int64) error {
	return s.write(ctx, "normal", func(t transaction) int64 {
		size := t.number("SELECT coalesce(sum(length(data)), 0) FROM letters WHERE number <= $1", through)
		t.run("DELETE FROM letters WHERE number <= $1", through)
		return -size
	})
}

func (s *Spool) write(ctx context.Context, synchronous string, work func(transaction) (growth int64)) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	var growth int64
	_, err := s.db.writer.Exec("PRAGMA synchronous = " + synchronous)
	if err == nil {
		err = s.db.transact(ctx, ledgerLane, func(t transaction) error { growth = work(t); return nil })
	}
	if err == nil {
		s.size.Add(growth)
	}
	return err
}

// State gives an entry's value, or nil.
func (s *Spool) State(ctx context.Context, name string) ([]byte, error) {
	return readState(ctx, s.db, name)
}

// After gives the letters that follow a number, oldest first.
func (s *Spool) After(ctx context.Context, number int64, limit int) ([]Letter, error) {
	return list(ctx, s.db, func(l *Letter) []any { return []any{&l.Number, &l.Data} },
		"SELECT number, data FROM letters WHERE number > $1 ORDER BY number LIMIT $2", number, limit)
}

// Size is the bytes of the letters held.
func (s *Spool) Size() int64 { return s.size.Load() }

// Close releases the spool.
func (s *Spool) Close() error { return s.db.close() }
