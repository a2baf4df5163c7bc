package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// Connect opens the ledger in a PostgreSQL database, making or migrating its tables.
// They are in the first schema of the URL's search_path, or else in xcloud.
func Connect(ctx context.Context, url string) (*Store, error) { return connect(ctx, url, LeaseTime) }

func connect(ctx context.Context, url string, lease time.Duration) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	// The driver's error may quote the password. So would later ones, if a stray @ or / has put part of it in a name.
	if err != nil || strings.Contains(config.Host+config.Database, "@") {
		return nil, errors.New("the ledger's URL is not one such as postgres://user@host/database, or a file or parameter in it is wrong; " +
			"a password in one must be percent-encoded")
	}
	db := &postgres{schema: schemaOf(config), timing: timingOf(lease)}
	delete(config.RuntimeParams, "search_path") // which a pooler would refuse
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "xcloud ledger")
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, lease)
	if config.ValidateConnect == nil {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite // a replica's rows may be old
	}
	pool := func(connections int) *sql.DB {
		pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(db.configure))
		pool.SetMaxOpenConns(connections)
		pool.SetMaxIdleConns(connections)
		pool.SetConnMaxIdleTime(time.Minute)
		return pool
	}
	db.readers, db.watcher = pool(6), pool(1)
	db.lanes = []*sql.DB{ledgerLane: pool(1), inboxLane: pool(3), leaseLane: pool(1)}
	if err := migrateLedger(ctx, db); err != nil {
		_ = db.close()
		return nil, fmt.Errorf("the ledger in schema %s of PostgreSQL: %w", db.schema, err)
	}
	return &Store{db: db}, nil
}

var searchPathOption = regexp.MustCompile(`search[_-]path=(\S+)`)

func schemaOf(config *pgx.ConnConfig) string {
	path := config.RuntimeParams["search_path"]
	if option := searchPathOption.FindStringSubmatch(config.RuntimeParams["options"]); option != nil {
		path = cmp.Or(path, option[1])
	}
	first, _, _ := strings.Cut(path, ",")
	if first = strings.TrimSpace(first); !strings.HasPrefix(first, `"`) {
		first = strings.ToLower(first)
	}
	if first = strings.Trim(first, `"`); first == "$user" {
		return config.User
	}
	return cmp.Or(first, "xcloud")
}

// configure rules out scans, since a plan that was made for an empty table is kept while the table grows.
// Their high cost would then set off the compiler.
func (db *postgres) configure(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, fmt.Sprintf(`SET search_path = %s; SET enable_seqscan = off; SET jit = off;
		SET lock_timeout = 0; SET statement_timeout = %d; SET idle_in_transaction_session_timeout = %d`,
		pgx.Identifier{db.schema}.Sanitize(), db.patience.Milliseconds(), db.lease.Milliseconds()))
	return err
}
