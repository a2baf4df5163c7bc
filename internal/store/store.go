// Package store keeps a live monitor's evidence, verdicts and statements: in SQLite, or in a PostgreSQL database that several monitors share.
// It knows the rows, and nothing of what is in their data.
package store

import (
	"context"
	"database/sql"
	"sync/atomic"
)

// A Store is safe for concurrent use. Reads see what has been committed, and do not wait for a writer.
type Store struct {
	db     database
	tenure *tenure      // on PostgreSQL, if Lead gave this store
	holder atomic.Value // on SQLite, who is inside Lead
}

// A database runs statements that are written for SQLite.
type database interface {
	// read calls each for every row that a query finds.
	read(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error
	// transact commits what work has run, unless some of it failed or work returns an error.
	transact(ctx context.Context, in lane, work func(transaction) error) error
	// version and setVersion are those of the schema. The first shuts out other migrations.
	version(t transaction) int
	setVersion(t transaction, version int)
	close() error
}

// A lane is a kind of transaction. On PostgreSQL each has its own connections, so that none can starve another.
type lane int

const (
	ledgerLane lane = iota
	inboxLane
	leaseLane
)

// A transaction runs statements until one fails. After that they give 0.
type transaction interface {
	run(query string, args ...any)           // now or later, but in order
	changed(query string, args ...any) int64 // gives the number of rows changed
	number(query string, args ...any) int64  // gives the single value found, or 0
	failed() bool
}

// A key is a string that is indexed, and never read back. A database may keep a digest of a long one.
type key string

// Shared reports whether the ledger is in PostgreSQL, where other processes may have it open.
func (s *Store) Shared() bool {
	_, private := s.db.(*sqlite)
	return !private
}

// ID is random, and fixed when the ledger is made or migrated.
func (s *Store) ID(ctx context.Context) (string, error) {
	return one[string](ctx, s.db, "SELECT id FROM ledger")
}

// Close releases the store, and any that Lead has given.
func (s *Store) Close() error { return s.db.close() }

// list gives a query's rows. fields says where in a Row each column goes.
func list[Row any](ctx context.Context, db database, fields func(*Row) []any, query string, args ...any) (all []Row, err error) {
	var row Row
	columns := fields(&row)
	err = db.read(ctx, query, args, func(rows *sql.Rows) error {
		err := rows.Scan(columns...)
		all = append(all, row)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// one gives the single value that a query finds, or the zero value if it finds none.
func one[Value any](ctx context.Context, db database, query string, args ...any) (v Value, err error) {
	err = db.read(ctx, query, args, func(rows *sql.Rows) error { return rows.Scan(&v) })
	return v, err
}

func readRows(ctx context.Context, db *sql.DB, query string, args []any, each func(*sql.Rows) error) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// notNull keeps a driver from taking no data for NULL.
func notNull(data []byte) []byte {
	if data == nil {
		return []byte{}
	}
	return data
}
