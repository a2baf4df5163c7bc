package store

import (
	"context"
	"crypto/rand"
	"fmt"
)

// migrations take the schema from each version to the next. Never edit one that has been released.
// They are written for SQLite, and postgresQuery translates them.
// Times are Unix milliseconds, but for those of samples, which are nanoseconds.
var migrations = []string{`
CREATE TABLE state (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE contracts (hash TEXT PRIMARY KEY, files BLOB NOT NULL);

CREATE TABLE evidence (seq INTEGER PRIMARY KEY, starts BIGINT NOT NULL, ends BIGINT NOT NULL, size BIGINT NOT NULL, data BLOB NOT NULL);
CREATE INDEX evidence_by_time ON evidence (ends, starts, size);
CREATE TABLE receipts (key TEXT PRIMARY KEY, digest BLOB NOT NULL, received BIGINT NOT NULL);
CREATE INDEX receipts_by_time ON receipts (received);
CREATE TABLE gauges (id INTEGER PRIMARY KEY, name BLOB NOT NULL);
CREATE TABLE samples (gauge BIGINT, at BIGINT, value DOUBLE PRECISION, PRIMARY KEY (gauge, at)) WITHOUT ROWID;

CREATE TABLE series (id INTEGER PRIMARY KEY, name BLOB NOT NULL, since BIGINT NOT NULL);
CREATE TABLE windows (ends BIGINT, series BIGINT, term BIGINT, starts BIGINT NOT NULL, status TEXT NOT NULL, data BLOB NOT NULL,
	PRIMARY KEY (ends, series, term)) WITHOUT ROWID;
CREATE INDEX windows_by_series ON windows (series, ends, term);
CREATE INDEX violations ON windows (ends, series, term) WHERE status = 'violated';
CREATE INDEX violations_by_series ON windows (series, ends, term) WHERE status = 'violated';
CREATE TABLE plans (ends BIGINT, series BIGINT, term BIGINT, data BLOB NOT NULL, PRIMARY KEY (ends, series, term));
CREATE TABLE scenes (ends BIGINT, starts BIGINT, data BLOB NOT NULL, PRIMARY KEY (ends, starts));
CREATE TABLE fingerprints (fingerprint INTEGER PRIMARY KEY, since BIGINT NOT NULL);

CREATE TABLE statements (starts BIGINT, series BIGINT, revision BIGINT, document BLOB NOT NULL, PRIMARY KEY (starts, series, revision));
CREATE INDEX statements_by_series ON statements (series, starts);
CREATE TABLE events (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE, series BIGINT NOT NULL, recorded BIGINT NOT NULL, document BLOB NOT NULL);
`, `
CREATE TABLE ledger (id TEXT NOT NULL);
CREATE TABLE lease (epoch BIGINT NOT NULL, commits BIGINT NOT NULL, holder TEXT NOT NULL, expires BIGINT NOT NULL);
INSERT INTO lease VALUES (0, 0, '', 0);

CREATE TABLE inbox (number BIGINT, lookup TEXT, agent TEXT NOT NULL, follows BIGINT NOT NULL, skew BIGINT NOT NULL, size BIGINT NOT NULL,
	data BLOB NOT NULL, PRIMARY KEY (number, lookup));
CREATE TABLE rejects (number INTEGER PRIMARY KEY, lookup TEXT NOT NULL UNIQUE, key TEXT NOT NULL, agent TEXT NOT NULL, reason TEXT NOT NULL,
	received BIGINT NOT NULL, data BLOB NOT NULL);
`}

func migrateLedger(ctx context.Context, db database) error {
	return db.transact(ctx, ledgerLane, func(t transaction) error {
		err := migrate(db, t, migrations)
		if err == nil && t.number("SELECT count(*) FROM ledger") == 0 {
			t.run("INSERT INTO ledger VALUES ($1)", rand.Text())
		}
		return err
	})
}

func migrate(db database, t transaction, scripts []string) error {
	version := db.version(t)
	if version > len(scripts) {
		return newerSchemaError{version, len(scripts)}
	}
	for ; version < len(scripts); version++ {
		t.changed(scripts[version]) // run takes only a single statement
		db.setVersion(t, version+1)
	}
	return nil
}

type newerSchemaError struct{ found, known int }

func (e newerSchemaError) Error() string {
	return fmt.Sprintf("its schema is version %d, and this xcloud knows up to %d: upgrade xcloud", e.found, e.known)
}
