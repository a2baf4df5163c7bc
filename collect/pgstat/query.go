package pgstat

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/xcloud-sla/xcloud/collect"
)

// The bounds on one result.
const (
	maxRows     = 10_000
	maxKeyBytes = 1024
)

// A cursor takes nothing but a query, and lets the server stop at the bound.
const declareCursor = "DECLARE xcloud NO SCROLL CURSOR FOR "

// ReadOnly runs some statements in a read-only transaction, under the Timeout, and rolls it back.
func (s *Session) ReadOnly(ctx context.Context, statements func(context.Context, *pgx.Conn) error) error {
	return s.use(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		defer func() {
			if _, err := conn.Exec(ctx, "ROLLBACK"); err != nil {
				s.link.close()
			}
		}()
		begin := fmt.Sprintf("BEGIN READ ONLY; SET LOCAL statement_timeout = %d; SET LOCAL intervalstyle = postgres", s.link.Timeout.Milliseconds())
		if _, err := conn.Exec(ctx, begin); err != nil {
			return err
		}
		return statements(ctx, conn)
	})
}

// Query runs one SELECT in a read-only transaction. Each row holds the keys and then
// a value, and gives a sample with no Name or Time. A null value is NaN.
func (s *Session) Query(ctx context.Context, sql string, keys []string) (samples []collect.Sample, err error) {
	err = s.ReadOnly(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		// The extended protocol refuses a second statement.
		if _, err := conn.PgConn().ExecParams(ctx, declareCursor+sql, nil, nil, nil, nil).Close(); err != nil {
			return locate(err)
		}
		rows, _ := conn.Query(ctx, fmt.Sprintf("FETCH %d FROM xcloud", maxRows+1)) // CollectRows returns the error
		samples, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (collect.Sample, error) { return sample(row, keys) })
		if len(samples) > maxRows {
			return fmt.Errorf("the query gives more than %d rows", maxRows)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return samples, nil
}

// locate says where in the query the server found a mistake.
func locate(err error) error {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok && int(answer.Position) > len(declareCursor) {
		return fmt.Errorf("%s, at character %d", meaning(answer), int(answer.Position)-len(declareCursor))
	}
	return err
}

func sample(row pgx.CollectableRow, keys []string) (s collect.Sample, err error) {
	cells := row.RawValues()
	if len(cells) != len(keys)+1 {
		return s, fmt.Errorf("the query must give a column for each key and then the value, which makes %d, not %d", len(keys)+1, len(cells))
	}
	for i, key := range keys {
		// A sample with an empty key would hold for every value of it.
		if len(cells[i]) == 0 || len(cells[i]) > maxKeyBytes {
			return s, fmt.Errorf("column %d, the key `%s`, is null, empty or over %d bytes", i+1, key, maxKeyBytes)
		}
		s.Labels = append(s.Labels, collect.Tag{Key: key, Value: string(cells[i])})
	}
	var ok bool
	if s.Value, ok = number(cells[len(keys)], row.FieldDescriptions()[len(keys)].DataTypeOID); !ok {
		return s, errors.New("the last column must be a number, an interval or a boolean")
	}
	return s, nil
}

func number(cell []byte, oid uint32) (value float64, ok bool) {
	const day, month, year = 86400, 30, 365.25 // as extract(epoch FROM interval) counts
	switch text := string(cell); {
	case cell == nil:
		return math.NaN(), true
	case oid == pgtype.BoolOID && text == "t":
		return 1, true
	case oid == pgtype.BoolOID:
		return 0, true
	case oid == pgtype.IntervalOID && !strings.HasSuffix(text, "infinity"): // as one can be from PostgreSQL 17
		var i pgtype.Interval
		err := i.Scan(text)
		days := float64(i.Months/12)*year + float64(i.Months%12)*month + float64(i.Days)
		return days*day + float64(i.Microseconds)/1e6, err == nil
	default:
		value, err := strconv.ParseFloat(text, 64)
		return value, err == nil
	}
}
