package pgstat

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/collect"
)

// maxRunning bounds the queries that Running lists.
const maxRunning = 1000

// notOurs tests the role too, since any client may call itself anything.
const notOurs = `NOT (application_name = '` + Application + `' AND usename = session_user)`

// A cut that would split a character leaves up to three more bytes out.
const selectRunning = `SELECT coalesce(usename, ''), coalesce(datname, ''), application_name, coalesce(host(client_addr), '[local]'), query,
    octet_length(query) >= pg_size_bytes(current_setting('track_activity_query_size')) - 4,
    greatest(0, extract(epoch FROM clock_timestamp() - query_start))::float8
  FROM pg_stat_activity WHERE state = 'active' AND backend_type = 'client backend' AND ` + notOurs + `
  ORDER BY query_start LIMIT $1`

// Running lists the clients' queries that the role may see, oldest first. Their SQL is as sent.
func (s *Session) Running(ctx context.Context) (running []collect.Running, err error) {
	err = s.use(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		rows, _ := conn.Query(ctx, selectRunning, maxRunning) // CollectRows returns the error
		running, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (r collect.Running, err error) {
			var elapsed float64
			err = row.Scan(&r.User, &r.Database, &r.Application, &r.Client, &r.SQL.Raw, &r.Truncated, &elapsed)
			r.Outcome, r.Elapsed = collect.Planned, duration(elapsed)
			return r, err
		})
		return err
	})
	return running, err
}
