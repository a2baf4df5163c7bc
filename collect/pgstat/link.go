package pgstat

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

// A link is one connection, which may be closed.
type link struct {
	*Server
	conn     *pgx.Conn
	opened   time.Time
	rejected error // the last login's, if trying again soon would only fill the server's log
	retry    time.Time
}

// connect replaces the connection. If it fails, the old one stays.
func (l *link) connect(ctx context.Context) error {
	if time.Now().Before(l.retry) {
		return l.rejected
	}
	ctx, cancel := context.WithTimeout(ctx, l.Timeout)
	defer cancel()
	var accepted atomic.Bool // pgx dials again, from another goroutine, to cancel a query
	config := l.config.Copy()
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		socket, err := l.config.DialFunc(ctx, network, address)
		accepted.CompareAndSwap(false, err == nil)
		return socket, err
	}
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		err = explainLogin(err, accepted.Load())
		if accepted.Load() && !errors.Is(err, ErrDown) {
			l.rejected, l.retry = err, time.Now().Add(l.Renew)
		}
		return err
	}
	l.close()
	l.conn, l.opened = conn, time.Now()
	return nil
}

// answers makes a round trip that holds no statement, so that no log shows it.
func (l *link) answers(ctx context.Context) bool {
	if l.conn == nil || l.conn.IsClosed() {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, l.Timeout)
	defer cancel()
	pipeline := l.conn.PgConn().StartPipeline(ctx)
	return errors.Join(pipeline.Sync(), pipeline.Close()) == nil
}

func (l *link) close() {
	if l.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		_ = l.conn.Close(ctx) // the socket closes either way
		l.conn = nil
	}
}
