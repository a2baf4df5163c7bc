package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// postgres is a schema that other processes may be using.
type postgres struct {
	timing
	schema           string
	readers, watcher *sql.DB
	lanes            []*sql.DB
}

type timing struct {
	lease    time.Duration
	poll     time.Duration // between tries to take or renew the lease
	stall    time.Duration // for which a silent client may keep others waiting
	patience time.Duration // for one round trip
}

func timingOf(lease time.Duration) timing {
	return timing{lease: lease, poll: lease / 14, stall: lease / 2, patience: 5 * lease}
}

// The first halves of the keys of advisory locks. lockKey is the second.
const (
	writingLock   = 0x78636c77 // shared; it marks the transactions of this ledger
	migratingLock = 0x78636c6d
)

// IsOutage reports whether an error says only that PostgreSQL cannot be reached for now.
func IsOutage(err error) bool {
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		return strings.HasPrefix(refused.Code, "57P") || refused.Code == "53300" // it is starting or stopping, or is full
	}
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, io.ErrUnexpectedEOF)
}

func (db *postgres) lockKey() uint32 { return crc32.ChecksumIEEE([]byte(db.schema)) & math.MaxInt32 }

func (db *postgres) close() error {
	err := errors.Join(db.readers.Close(), db.watcher.Close())
	for _, pool := range db.lanes {
		err = errors.Join(err, pool.Close())
	}
	return err
}

func (db *postgres) read(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error {
	ctx, cancel := context.WithTimeout(ctx, db.patience)
	defer cancel()
	return readRows(ctx, db.readers, postgresQuery(query), postgresArgs(args), each)
}

const storedVersion = "SELECT version FROM schema_version"

// version looks before it makes anything, since even IF NOT EXISTS needs the right to create.
func (db *postgres) version(t transaction) int {
	t.changed("SELECT pg_advisory_xact_lock($1, $2)", migratingLock, db.lockKey())
	if t.number("SELECT count(*) FROM pg_namespace WHERE nspname = convert_from($1, 'UTF8')", db.schema) == 0 {
		t.changed("CREATE SCHEMA " + pgx.Identifier{db.schema}.Sanitize())
	}
	if t.number("SELECT count(*) FROM pg_tables WHERE schemaname = convert_from($1, 'UTF8') AND tablename = 'schema_version'", db.schema) == 0 {
		t.changed("CREATE TABLE schema_version AS SELECT 0 AS version")
	}
	return int(t.number(storedVersion))
}

func (*postgres) setVersion(t transaction, version int) {
	t.run("UPDATE schema_version SET version = $1", version)
}

func (db *postgres) transact(ctx context.Context, in lane, work func(transaction) error) error {
	defer db.watchForStalls(ctx)()
	connecting, cancel := context.WithTimeout(ctx, db.patience)
	defer cancel()
	conn, err := db.lanes[in].Conn(connecting)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		t := &postgresTransaction{ctx: ctx, conn: driver.(*stdlib.Conn).Conn(), patience: db.patience, translated: map[string]string{}}
		t.changed(fmt.Sprintf(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock_shared(%d, %d);
			SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') <> 'remote_apply'`, writingLock, db.lockKey()))
		return t.end(work(t))
	})
}

// batchSize is how many statements share a round trip.
const batchSize = 1000

type postgresTransaction struct {
	ctx        context.Context
	conn       *pgx.Conn
	patience   time.Duration
	translated map[string]string
	queued     pgx.Batch
	err        error
}

func (t *postgresTransaction) failed() bool { return t.err != nil }

func (t *postgresTransaction) run(query string, args ...any) {
	if t.translated[query] == "" {
		t.translated[query] = postgresQuery(query)
	}
	if t.queued.Queue(t.translated[query], postgresArgs(args)...); t.queued.Len() == batchSize {
		t.flush()
	}
}

func (t *postgresTransaction) changed(query string, args ...any) (rows int64) {
	t.flush()
	t.roundTrip(func(ctx context.Context) error {
		tag, err := t.conn.Exec(ctx, postgresQuery(query), postgresArgs(args)...)
		rows = tag.RowsAffected()
		return err
	})
	return rows
}

func (t *postgresTransaction) number(query string, args ...any) (n int64) {
	t.flush()
	t.roundTrip(func(ctx context.Context) error {
		if err := t.conn.QueryRow(ctx, postgresQuery(query), postgresArgs(args)...).Scan(&n); !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		return nil
	})
	return n
}

func (t *postgresTransaction) flush() {
	if t.queued.Len() > 0 {
		t.roundTrip(func(ctx context.Context) error { return t.conn.SendBatch(ctx, &t.queued).Close() })
		t.queued = pgx.Batch{}
	}
}

func (t *postgresTransaction) roundTrip(send func(context.Context) error) {
	if t.err == nil {
		ctx, cancel := context.WithTimeout(t.ctx, t.patience)
		defer cancel()
		t.err = send(ctx)
	}
}

// end sends COMMIT by itself. A transaction whose outcome is unknown thus holds all its locks already, and cannot land on top of a later one.
func (t *postgresTransaction) end(objection error) error {
	if t.err == nil {
		t.err = objection
	}
	if t.changed("COMMIT"); t.err != nil {
		ctx, cancel := context.WithTimeout(t.ctx, t.patience)
		defer cancel()
		if _, err := t.conn.Exec(ctx, "ROLLBACK"); err != nil {
			_ = t.conn.Close(ctx) // which rolls back too
		}
	}
	return t.err
}
