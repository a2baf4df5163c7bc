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

// Open opens the store in a folder, or makes one. Only one process can have it open.
func Open(ctx context.Context, folder string) (*Store, error) {
	db, err := openSQLite(folder, "ledger.db", 8, "journal_size_limit(67108864)", "cache_size(-32000)")
	if err != nil {
		return nil, err
	}
	if err := migrateLedger(ctx, db); err != nil {
		_ = db.close()
		return nil, fmt.Errorf("%s: %w", db.path, err)
	}
	return &Store{db: db}, nil
}

// sqlite is a file in a folder that this process has locked.
type sqlite struct {
	path            string
	writer, readers *sql.DB
	lock            *flock.Flock
}

// openSQLite gives the pragmas to the writer. With no readers, that one connection does everything.
func openSQLite(folder, name string, readers int, pragmas ...string) (*sqlite, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	db := &sqlite{path: filepath.Join(folder, name), lock: flock.New(filepath.Join(folder, "lock"))}
	if locked, err := db.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("%s is in use by another xcloud: stop that one, or give each its own --data", folder)
	}
	if err := db.connect(readers, pragmas); err != nil {
		_ = db.close()
		return nil, fmt.Errorf("%s: %w", db.path, err)
	}
	return db, nil
}

func (db *sqlite) connect(readers int, pragmas []string) error {
	// SQLite would make the file readable by all. Its other files take after this one.
	file, err := os.OpenFile(db.path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	file.Close()
	// With synchronous(full), a commit is on the disk when it returns. macOS needs fullfsync for that.
	db.writer, err = db.pool(1, append(pragmas, "journal_mode(wal)", "synchronous(full)", "fullfsync(on)")...)
	if db.readers = db.writer; err == nil && readers > 0 {
		db.readers, err = db.pool(readers, "query_only(on)")
	}
	return err
}

func (db *sqlite) pool(connections int, pragmas ...string) (*sql.DB, error) {
	options := url.Values{"_pragma": append(pragmas, "busy_timeout(10000)"), "_txlock": {"immediate"}}
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(db.path)+"?"+options.Encode())
	if err == nil {
		pool.SetMaxOpenConns(connections)
		pool.SetMaxIdleConns(connections)
	}
	return pool, err
}

func (db *sqlite) close() (err error) {
	for _, pool := range []*sql.DB{db.readers, db.writer} {
		if pool != nil {
			err = errors.Join(err, pool.Close())
		}
	}
	return errors.Join(err, db.lock.Unlock())
}

func (db *sqlite) read(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error {
	return readRows(ctx, db.readers, query, args, each)
}

func (*sqlite) version(t transaction) int { return int(t.number("PRAGMA user_version")) }

func (*sqlite) setVersion(t transaction, version int) {
	t.run(fmt.Sprint("PRAGMA user_version = ", version))
}

// transact takes no notice of a context: one that can be cancelled costs the driver a goroutine for each statement.
func (db *sqlite) transact(_ context.Context, _ lane, work func(transaction) error) error {
	tx, err := db.writer.Begin()
	if err != nil {
		return err
	}
	t := &sqliteTransaction{tx: tx, prepared: map[string]*sql.Stmt{}}
	if err = work(t); t.err != nil {
		err = t.err
	}
	if err != nil {
		_ = tx.Rollback() // a full disk has rolled it back already
		return err
	}
	return tx.Commit()
}

type sqliteTransaction struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
	err      error
}

func (t *sqliteTransaction) failed() bool { return t.err != nil }

func (t *sqliteTransaction) run(query string, args ...any) { t.changed(query, args...) }

func (t *sqliteTransaction) changed(query string, args ...any) (rows int64) {
	if t.err == nil && t.prepared[query] == nil {
		t.prepared[query], t.err = t.tx.Prepare(query)
	}
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.prepared[query].Exec(args...); t.err == nil {
		rows, t.err = result.RowsAffected()
	}
	return rows
}

func (t *sqliteTransaction) number(query string, args ...any) (n int64) {
	if t.err == nil {
		if err := t.tx.QueryRow(query, args...).Scan(&n); !errors.Is(err, sql.ErrNoRows) {
			t.err = err
		}
	}
	return n
}
