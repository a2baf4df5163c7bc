package table

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
)

// maxText is how many characters of a text are fetched. Its start settles its order.
const maxText = 100

var kindOfType = map[string]Kind{
	"int2": Number, "int4": Number, "int8": Number, "numeric": Number, "float4": Number, "float8": Number,
	"date": Time, "time": Time, "timestamp": Time, "timestamptz": Time,
	"text": Text, "varchar": Text, "bpchar": Text, "uuid": Text,
}

// Fetch takes a sample from a server. It reads the table twice, in a read-only transaction.
func Fetch(ctx context.Context, session *pgstat.Session, name pgx.Identifier, zone *time.Location) (*Sample, error) {
	var sample Sample
	var rows []row
	err := session.ReadOnly(ctx, func(ctx context.Context, conn *pgx.Conn) (err error) {
		if err = sample.describe(ctx, conn, name.Sanitize()); err == nil {
			rows, err = sample.draw(ctx, conn, name.Sanitize())
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("sample %s: %w", name.Sanitize(), err)
	}
	sample.Rows = len(rows)
	for i, c := range sample.Columns {
		// A column with a value that cannot be placed, such as a date BC, is left out.
		if values, misfit := parseCells(rows, i, c.Kind.parser(zone)); misfit == nil && c.Kind != Unordered {
			sample.Columns[i] = newColumn(c.Name, c.Kind, values)
		} else {
			c.Kind = Unordered
		}
	}
	return &sample, nil
}

func (s *Sample) describe(ctx context.Context, conn *pgx.Conn, name string) error {
	var stored bool
	err := conn.QueryRow(ctx, `SELECT relkind IN ('r', 'm'), pg_relation_size(oid) / current_setting('block_size')::int
		FROM pg_class WHERE oid = $1::text::regclass`, name).Scan(&stored, &s.Pages)
	if err != nil {
		return err
	}
	if !stored {
		return errors.New("it is a view, or a partitioned or foreign table, and has no order of its own: name a plain table")
	}
	// A domain is ordered as its base type, which may be another domain.
	rows, _ := conn.Query(ctx, `WITH RECURSIVE typed AS (
			SELECT attnum, attname, atttypid FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0
			UNION ALL SELECT attnum, attname, typbasetype FROM typed JOIN pg_type t ON t.oid = atttypid WHERE typtype = 'd')
		SELECT attname, CASE typtype WHEN 'b' THEN typname ELSE '' END
		FROM typed JOIN pg_type t ON t.oid = atttypid WHERE typtype <> 'd' ORDER BY attnum`, name) // ForEachRow returns the error
	var column, typeName string
	_, err = pgx.ForEachRow(rows, []any{&column, &typeName}, func() error {
		s.Columns = append(s.Columns, &Column{Name: column, Kind: kindOfType[typeName]})
		return nil
	})
	return err
}

// draw counts the rows, since the planner's estimate may be stale or missing.
func (s *Sample) draw(ctx context.Context, conn *pgx.Conn, name string) ([]row, error) {
	if _, err := conn.Exec(ctx, "SET LOCAL datestyle = ISO; SET LOCAL timezone = UTC"); err != nil {
		return nil, err
	}
	cells := make([]string, len(s.Columns))
	for i, c := range s.Columns {
		if cells[i] = "NULL"; c.Kind != Unordered {
			cells[i] = fmt.Sprintf("left(%s::text, %d)", pgx.Identifier{c.Name}.Sanitize(), maxText)
		}
	}
	rows, _ := conn.Query(ctx, fmt.Sprintf( // Err returns the error
		"SELECT %[1]s FROM ONLY %[2]s TABLESAMPLE BERNOULLI ((SELECT 100.0 * %[3]d / greatest(%[3]d, count(*)) FROM ONLY %[2]s)) REPEATABLE (1) ORDER BY ctid",
		strings.Join(cells, ", "), name, MaxRows))
	kept := newReservoir()
	for rows.Next() {
		cells := make([]string, len(s.Columns))
		for i, raw := range rows.RawValues() {
			cells[i] = string(raw)
		}
		kept.offer(collect.Place{}, cells)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return kept.inOrder()
}
