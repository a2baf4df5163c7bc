package plans

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/xcloud-sla/xcloud/collect/pgstat"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// A Database plans and times statements, each in a read-only transaction of its own.
type Database struct {
	User, Name string

	session  *pgstat.Session
	settings pgstat.Settings
	timeout  time.Duration
}

// Connect opens a database. The timeout bounds each statement. The caller must Close it.
func Connect(ctx context.Context, url string, timeout time.Duration) (*Database, error) {
	server, err := pgstat.Parse(url)
	if err != nil {
		return nil, err
	}
	server.Timeout = max(server.Timeout, timeout)
	db := &Database{session: server.Session(), timeout: timeout}
	if db.settings, err = db.session.Settings(ctx); err == nil {
		err = db.session.ReadOnly(ctx, func(ctx context.Context, conn *pgx.Conn) error {
			return conn.QueryRow(ctx, "SELECT session_user, current_database()").Scan(&db.User, &db.Name)
		})
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// Close ends the connection.
func (db *Database) Close() { db.session.Close() }

// under uses the connection with some settings and a timeout. Its errors quote nothing, since
// the server's may hold a literal, so the server's own answer is given beside them.
func (db *Database) under(ctx context.Context, settings Settings, timeout time.Duration, use func(context.Context, *pgconn.PgConn) error) (answer pgconn.PgError, err error) {
	err = db.session.ReadOnly(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		lines := settings.With("statement_timeout", fmt.Sprint(max(1, timeout.Milliseconds()))).SQL()
		if _, err := conn.Exec(ctx, strings.Join(lines, "")); err != nil {
			return err
		}
		conn.PgConn().Frontend().SetMaxBodyLen(1 << 30) // a plan or a row may be as long as PostgreSQL allows
		err := use(ctx, conn.PgConn())
		if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
			answer = *refusal
		}
		return err
	})
	return answer, err
}

// SQLSTATE codes.
const (
	timedOut     = "57014"
	syntaxError  = "42601"
	unknownTable = "42P01"
	untypedValue = "42P18"
	badDataClass = "22"
)

// describe has the server parse a statement, and checks that each parameter has a value.
func (db *Database) describe(ctx context.Context, s Statement) error {
	var described *pgconn.StatementDescription
	answer, err := db.under(ctx, nil, db.timeout, func(ctx context.Context, conn *pgconn.PgConn) (err error) {
		described, err = conn.Prepare(ctx, "", s.SQL, nil)
		return err
	})
	switch {
	case answer.Code == untypedValue:
		return errors.New("the type of a parameter cannot be told; number them from $1 with no gap, and cast any that is unclear, as in $1::int")
	case answer.Code == syntaxError && answer.Position > 0: // the session's own words allow only a SELECT
		return fmt.Errorf("%s: syntax error (SQLSTATE %s)%s%s", s.place(int(answer.Position)), syntaxError, s.placeholders(), s.pasted())
	case answer.Code == unknownTable && answer.Position > 0:
		return fmt.Errorf("%s: %w; give its schema, or a --db with the query's own database and role%s", s.place(int(answer.Position)), err, s.pasted())
	case answer.Position > 0:
		return fmt.Errorf("%s: %w%s", s.place(int(answer.Position)), err, s.pasted())
	case err != nil:
		return advised(answer, err, s)
	case len(described.ParamOIDs) != len(s.Values):
		return fmt.Errorf("it has %s and was given %s; give --param VALUE once for each of $1, $2 and so on, in order",
			show.Counted(len(described.ParamOIDs), "parameter"), show.Counted(len(s.Values), "value"))
	}
	return nil
}

// advised adds what to do about an error, where the command line can mend it.
func advised(answer pgconn.PgError, err error, s Statement) error {
	switch {
	case answer.Code == timedOut:
		return fmt.Errorf("%w; it may be waiting for a lock, or need a longer --timeout", err)
	case strings.HasPrefix(answer.Code, badDataClass) && len(s.Values) > 0:
		return fmt.Errorf("%w; check that each --param suits its type, and has no SQL quotes", err)
	}
	return err
}

// An explanation is what EXPLAIN says under some settings.
type explanation struct {
	settings Settings
	plan     *plan.Plan
	identity string // the same for the same plan, whatever its costs. It holds literals
	compiled bool
	opinion  opinion
}

// From PostgreSQL 18, a node that a setting forbids is marked, in place of costing more.
var costPattern = regexp.MustCompile(`"(Startup|Total) Cost": [\d.]+|"Disabled": \w+`)

func (db *Database) explain(ctx context.Context, s Statement, settings Settings) (*explanation, error) {
	var output []byte
	answer, err := db.under(ctx, settings, db.timeout, func(ctx context.Context, conn *pgconn.PgConn) error {
		// The extended protocol refuses a second statement, and no ANALYZE can follow the brackets.
		// Only VERBOSE shows that a subquery among the output columns is hashed.
		result := conn.ExecParams(ctx, "EXPLAIN (VERBOSE, FORMAT JSON) "+s.SQL, s.parameters(), nil, nil, nil).Read()
		if len(result.Rows) > 0 {
			output = result.Rows[0][0]
		}
		return result.Err
	})
	if err != nil {
		return nil, advised(answer, err, s)
	}
	var parts []struct{ Plan, JIT json.RawMessage }
	if json.Unmarshal(output, &parts) != nil || len(parts) != 1 {
		return nil, errors.New("a rule rewrites it into several statements or none; give one of those instead")
	}
	parsed, err := postgres.Parse(string(output))
	if err != nil {
		return nil, err
	}
	return &explanation{settings: settings, plan: parsed[0], identity: string(costPattern.ReplaceAll(parts[0].Plan, nil)), compiled: parts[0].JIT != nil}, nil
}

// run executes a statement and drops its rows. It avoids EXPLAIN ANALYZE, which
// sends no rows, and which lets SELECT INTO write in a read-only transaction.
func (db *Database) run(ctx context.Context, s Statement, settings Settings, timeout time.Duration) (took time.Duration, cutShort bool, err error) {
	answer, err := db.under(ctx, settings, timeout, func(ctx context.Context, conn *pgconn.PgConn) error {
		start := time.Now()
		_, err := conn.ExecParams(ctx, s.SQL, s.parameters(), nil, nil, nil).Close()
		took = time.Since(start)
		return err
	})
	if answer.Code == timedOut {
		return timeout, true, nil
	}
	return took, false, err
}
