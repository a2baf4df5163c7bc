package pgstat

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/xcloud-sla/xcloud/collect"
)

// A BuiltIn is a property that needs no `from`.
type BuiltIn struct {
	Keys []string
	Unit string // its base unit: B, s or none
	// Open returns what reads it, which may keep totals between calls. The samples have no Name or Time.
	Open func(*Session) Reader
}

// A Reader gives the samples of one property.
type Reader = func(context.Context) ([]collect.Sample, error)

// BuiltIns holds them by name. Settings are apart: see Settings.Value.
var BuiltIns = map[string]BuiltIn{
	"db.buffer_pool": fromSQL("B", `SELECT pg_size_bytes(current_setting('shared_buffers'))`),
	// pg_relation_size would wait for a table that is locked. pg_locks covers every database, and their tables can share an id.
	"db.table_size": perRelation("B", `SELECT relname, CASE
		  WHEN oid IN (SELECT relation FROM pg_locks JOIN pg_database d ON d.oid = database
		    WHERE mode = 'AccessExclusiveLock' AND datname = current_database()) THEN relpages * current_setting('block_size')::int8
		  ELSE pg_relation_size(oid) END
		FROM pg_class WHERE relkind IN ('r', 'm') AND relpersistence <> 't'
		  AND relnamespace NOT IN ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)`),
	"db.live_rows": rowCount("n_live_tup"),
	"db.dead_rows": rowCount("n_dead_tup"),
	// A role sees the type of only its own backends.
	"db.connections": fromSQL("", `SELECT count(*) FROM pg_stat_activity
		WHERE coalesce(backend_type = 'client backend', datid IS NOT NULL AND usesysid IS NOT NULL) AND `+notOurs),
	"db.connections_active": fromSQL("", `SELECT CASE WHEN pg_has_role('pg_read_all_stats', 'usage') THEN count(*) END
		FROM pg_stat_activity WHERE backend_type = 'client backend' AND state = 'active' AND `+notOurs),
	// A standby that has caught up with an idle primary has no replay_lag, and an old last transaction.
	// pg_receivewal replays nothing, so its replay_lag grows for ever.
	"db.replication_lag": fromSQL("s", `SELECT CASE
		WHEN NOT pg_is_in_recovery() THEN (SELECT max(coalesce(replay_lag, '0')) FROM pg_stat_replication
		  WHERE state IN ('streaming', 'catchup') AND replay_lsn IS NOT NULL)
		WHEN pg_last_wal_receive_lsn() <= pg_last_wal_replay_lsn() AND EXISTS (SELECT FROM pg_stat_wal_receiver) THEN '0'
		ELSE now() - pg_last_xact_replay_timestamp() END`),
	"db.hit_rate":     {Open: hitRate},
	"cloud.probe_rtt": {Unit: "s", Open: roundTrip},
}

func fromSQL(unit, sql string, keys ...string) BuiltIn {
	return BuiltIn{keys, unit, func(s *Session) Reader {
		return func(ctx context.Context) ([]collect.Sample, error) { return s.Query(ctx, sql, keys) }
	}}
}

// perRelation keeps the largest values. Plans name a table without its schema, so a name in several is left unknown.
func perRelation(unit, sql string) BuiltIn {
	return fromSQL(unit, fmt.Sprintf(`SELECT name, max(value) FROM (%s) AS tables (name, value)
		GROUP BY name HAVING count(*) = 1 ORDER BY 2 DESC NULLS LAST, 1 LIMIT %d`, sql, maxRows), "relation")
}

// rowCount is unknown on a standby, whose statistics count no row that it replays.
func rowCount(column string) BuiltIn {
	return perRelation("", "SELECT relname, CASE WHEN NOT pg_is_in_recovery() THEN "+column+" END FROM pg_stat_user_tables")
}

// hitRate covers the time since its last call, or at first all that the statistics do. It stands while no table is read.
func hitRate(s *Session) Reader {
	const totals = `SELECT sum(coalesce(heap_blks_hit, 0) + coalesce(idx_blks_hit, 0)),
		sum(coalesce(heap_blks_read, 0) + coalesce(idx_blks_read, 0)) FROM pg_statio_user_tables`
	var hitsBefore, missesBefore float64
	rate := math.NaN()
	return func(ctx context.Context) ([]collect.Sample, error) {
		var hits, misses pgtype.Float8 // null with no tables
		err := s.use(ctx, func(ctx context.Context, conn *pgx.Conn) error {
			return conn.QueryRow(ctx, totals).Scan(&hits, &misses)
		})
		if err != nil {
			return nil, err
		}
		// The totals fall when a table is dropped or the statistics are reset.
		if hit, missed := hits.Float64-hitsBefore, misses.Float64-missesBefore; hit >= 0 && missed >= 0 && hit+missed > 0 {
			rate = hit / (hit + missed)
		}
		hitsBefore, missesBefore = hits.Float64, misses.Float64
		return []collect.Sample{{Value: rate}}, nil
	}
}

func roundTrip(s *Session) Reader {
	return func(ctx context.Context) (samples []collect.Sample, err error) {
		err = s.use(ctx, func(ctx context.Context, _ *pgx.Conn) error {
			sent := time.Now()
			if !s.link.answers(ctx) {
				return errors.New("the connection was lost")
			}
			samples = []collect.Sample{{Value: time.Since(sent).Seconds()}}
			return nil
		})
		return samples, err
	}
}
