package store

import (
	"context"

	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// The server's own timeouts miss a client that froze halfway through a message, or has stopped reading.
const endStalledSessions = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
	WHERE datname = current_database() AND wait_event_type = 'Client' AND state_change < now() - $3 * interval '1 millisecond'
	AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid = $1 AND objid = $2 AND objsubid = 2)
	AND pid IN (SELECT unnest(pg_blocking_pids(pid)) FROM pg_locks WHERE NOT granted)`

// watchForStalls lasts as long as a transaction. If that is slow, it ends the sessions of this ledger
// that keep another waiting while they themselves wait for a silent client.
func (db *postgres) watchForStalls(ctx context.Context) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	go func() {
		for supervise.Pause(ctx, db.poll/2) {
			// Not cut short by stop, as that would cost the connection.
			trying, cancel := context.WithTimeout(context.WithoutCancel(ctx), db.stall)
			_, _ = db.watcher.ExecContext(trying, endStalledSessions, writingLock, db.lockKey(), db.stall.Milliseconds()) // the transaction has a timeout too
			cancel()
		}
	}()
	return stop
}
