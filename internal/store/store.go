// Package store keeps a live monitor's evidence, verdicts and statements in SQLite.
// It knows the rows, and nothing of what is in their data.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// A Store is safe for concurrent use. Reads see what has been committed, and do not wait for a writer.
type Store struct {
	writer, readers *sql.DB
	lock            *flock.Flock
}

// Open opens the store in a folder, or makes one. Only one process can have it open.
func Open(ctx context.Context, folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	s := &Store{lock: flock.New(filepath.Join(folder, "lock"))}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("%s is in use by another xcloud: stop that one, or give each its own --data", folder)
	}
	path := filepath.Join(folder, "ledger.db")
	if err := s.connect(ctx, path); err != nil {
		s.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func (s *Store) connect(ctx context.Context, path string) error {
	// SQLite would make the file readable by all. Its other files take after this one.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	file.Close()
	open := func(connections int, pragmas ...string) (*sql.DB, error) {
		options := url.Values{"_pragma": append(pragmas, "busy_timeout(10000)"), "_txlock": {"immediate"}}
		db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+options.Encode())
		if err == nil {
			db.SetMaxOpenConns(connections)
			db.SetMaxIdleConns(connections)
		}
		return db, err
	}
	// With synchronous(full), a commit is on the disk when it returns. macOS needs fullfsync for that.
	if s.writer, err = open(1, "journal_mode(wal)", "synchronous(full)", "fullfsync(on)", "journal_size_limit(67108864)", "cache_size(-32000)"); err != nil {
		return err
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	s.readers, err = open(8, "query_only(on)")
	return err
}

// Close releases the store.
func (s *Store) Close() (err error) {
	for _, db := range []*sql.DB{s.readers, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return errors.Join(err, s.lock.Unlock())
}

// A transaction runs statements until one fails.
type transaction struct {
	ctx      context.Context
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
	err      error
}

// run gives the number of rows changed.
func (t *transaction) run(query string, args ...any) (rows int64) {
	if t.err == nil && t.prepared[query] == nil {
		t.prepared[query], t.err = t.tx.PrepareContext(t.ctx, query)
	}
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.prepared[query].ExecContext(t.ctx, args...); t.err == nil {
		rows, t.err = result.RowsAffected()
	}
	return rows
}

func (s *Store) transact(ctx context.Context, work func(*transaction)) error {
	// A context that can be cancelled costs the driver a goroutine for each statement.
	ctx = context.WithoutCancel(ctx)
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	t := &transaction{ctx: ctx, tx: tx, prepared: map[string]*sql.Stmt{}}
	if work(t); t.err != nil {
		_ = tx.Rollback() // a full disk has rolled it back already
		return t.err
	}
	return tx.Commit()
}

// list gives a query's rows. fields says where in a Row each column goes.
func list[Row any](ctx context.Context, s *Store, fields func(*Row) []any, query string, args ...any) (all []Row, err error) {
	rows, err := s.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var row Row
	for columns := fields(&row); rows.Next(); all = append(all, row) {
		if err := rows.Scan(columns...); err != nil {
			return nil, err
		}
	}
	return all, rows.Err()
}

// one gives the single value that a query finds, or the zero value if it finds none.
func one[Value any](ctx context.Context, s *Store, query string, args ...any) (v Value, err error) {
	if err = s.readers.QueryRowContext(ctx, query, args...).Scan(&v); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return v, err
}
